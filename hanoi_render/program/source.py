"""A user's source file, parsed: its functions and the calls of them."""

import textwrap
from collections import defaultdict
from functools import cached_property
from importlib import import_module

import tree_sitter
from tree_sitter import Node as Raw

from .syntax import Broken, CannotFollow, Definition, Node, PastLimit
from .translate import (
    CALLS,
    FUNCTIONS,
    Translator,
    callee_name,
    function_name,
    lines_of,
    text_of,
    within,
)

MAX_FUNCTIONS = 500
MAX_OWN_CALLS = 20  # as they are written in one function
MAX_WORK = 400_000  # values that are worked out for one file, which takes about a second
TAB_WIDTH = 4
_HARMLESS_DECORATORS = {"@staticmethod", "@classmethod"}


class Source:
    """The text of a program in one of our languages. It is parsed, and never run."""

    def __init__(self, name: str, text: str, language: str) -> None:
        self.name = name
        # The grammar of C stumbles over a space at the end of an #include.
        self.data = b"".join(line.rstrip() + b"\n" for line in text.encode().splitlines())
        self.language = language
        self.work = 0
        grammar = tree_sitter.Language(import_module(f"tree_sitter_{language}").language())
        self._parser = tree_sitter.Parser(grammar)
        self.root = self._parser.parse(self.data).root_node
        self._functions: list[tuple[str, Raw]] = []
        self._calls: defaultdict[str, list[Raw]] = defaultdict(list)
        self._named: dict[str, list[Definition]] = {}
        for raw in within(self.root):
            if raw.type in CALLS:
                self._calls[callee_name(raw)].append(raw)
            elif raw.type in FUNCTIONS and raw.child_by_field_name("body"):
                self._functions.append((function_name(raw), raw))
            if len(self._functions) > MAX_FUNCTIONS:
                raise PastLimit(f"has more than {MAX_FUNCTIONS} functions")

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise PastLimit(f"takes more than {MAX_WORK:,} steps to follow")

    def text(self, span: slice) -> str:
        """A piece of the program, on one line."""
        return " ".join(line.strip() for line in self.data[span].decode().splitlines())

    def listing(self, function: Definition) -> list[str]:
        """The lines of a function, without tabs or the indent that they share."""
        start = self.data.rfind(b"\n", 0, function.span.start) + 1
        text = self.data[start : function.span.stop].decode().expandtabs(TAB_WIDTH)
        return textwrap.dedent(text).split("\n")

    @cached_property
    def recursive(self) -> list[Definition]:
        found = []
        for name, raw in self._functions:
            self.spend(len(self._calls[name]))
            inside = range(*raw.byte_range)
            if calls := [call for call in self._calls[name] if call.start_byte in inside]:
                _require_plain(raw, calls)
                self._require_kept(name, raw)
                found.append(self._translated(raw))
        return [function for function in found if function.own_calls]

    def _require_kept(self, name: str, function: Raw) -> None:
        """Without overloads, the last function of a name is the one that runs."""
        namesakes = (raw for other, raw in self._functions if other == name)
        *_, last = (raw for raw in namesakes if raw.parent == function.parent)
        recurs = any(call.start_byte in range(*last.byte_range) for call in self._calls[name])
        if self.language in ("python", "javascript") and not recurs:
            reason = f"replaces {name} with another function"
            raise Broken(lines_of(last).start, reason, "Rename one of the two.")

    def named(self, name: str) -> list[Definition]:
        if name not in self._named:
            matching = (raw for other, raw in self._functions if other == name)
            self._named[name] = [self._translated(raw) for raw in matching if not raw.has_error]
        return self._named[name]

    def reached(self, function: Definition) -> list[Definition]:
        """A function, and those of the file that it calls, directly or not."""
        reached, names = [function], {function.name}
        for each in reached:
            self.spend(len(each.lines))
            called = each.body.called - names
            names |= called
            reached += [helper for name in sorted(called) for helper in self.named(name)]
        return reached

    def rewritten(self, function: Definition, text: bytes) -> Definition:
        """A function as it would be with another text. Its spans are not those of the file."""
        original = self.root.descendant_for_byte_range(function.span.start, function.span.stop)
        is_method = original is not None and original.type == "method_definition"
        alone = b"class X {%b}" % text if is_method else text
        root = self._parser.parse(alone).root_node
        raw = next((each for each in within(root) if each.type in FUNCTIONS), None)
        if raw is None or raw.has_error:
            raise CannotFollow(function.lines.start, "has a syntax error")
        return self._translated(raw, function.name)

    def calls_from_outside(self, function: Definition) -> list[Node]:
        """The calls by the name of a function from outside it, as in `main`."""
        namesakes = [each.span for each in self.recursive if each.name == function.name]
        calls = []
        for raw in self._calls[function.name]:
            is_inner = any(span.start <= raw.start_byte < span.stop for span in namesakes)
            if not is_inner and not raw.has_error:
                self.spend(raw.descendant_count)
                calls.append(Translator(self.language).node(raw))
        return calls

    def _translated(self, function: Raw, name: str = "") -> Definition:
        self.spend(2 * function.descendant_count)
        return Translator(self.language).definition(function, name or function_name(function))


def syntax_error_in(raw: Raw) -> Broken | None:
    """The first place that the grammar does not allow."""
    if not raw.has_error:
        return None
    while not raw.is_error and (inner := [each for each in raw.children if each.has_error]):
        raw = inner[0]
    advice = f"Put that right. If it is right: {CannotFollow.advice}"
    return Broken(lines_of(raw).start, "has a syntax error", advice)


def _require_plain(function: Raw, calls: list[Raw]) -> None:
    """Every call must run at once, and to its end."""
    if len(calls) > MAX_OWN_CALLS:
        raise PastLimit(f"has a function that calls itself in more than {MAX_OWN_CALLS} places")
    if error := syntax_error_in(function):
        raise error
    is_async = any(child.type == "async" for child in function.children)
    for call in calls:
        around = [each.type for each in call.parent.children] if call.parent else []
        if is_async and "await" not in around:
            raise CannotFollow(lines_of(call).start, "does not await its call")
        if around == ["yield", call.type]:
            raise CannotFollow(lines_of(call).start, "yields its call, and not the moves from it")
    before = function.prev_named_sibling
    while before and before.type == "decorator":
        if text_of(before) not in _HARMLESS_DECORATORS:
            reason = "has a decorator, which may change the calls"
            raise CannotFollow(lines_of(before).start, reason, "Leave it out.")
        before = before.prev_named_sibling

"""A user's source file, parsed: its functions and the calls of them."""

import re
import textwrap
from collections import defaultdict
from functools import cached_property
from importlib import import_module

import tree_sitter
from tree_sitter import Node as Raw

from . import translate
from .syntax import Broken, CannotFollow, Definition, Node, PastLimit
from .translate import CALLS, FUNCTIONS, field, lines_of, parts_of, text_of, translated, within

MAX_FUNCTIONS = 500
MAX_OWN_CALLS = 20  # as they are written in one function
MAX_WORK = 400_000  # values that are worked out for one file, which takes about a second
TAB_WIDTH = 4
_HARMLESS_DECORATORS = ("@staticmethod", "@classmethod")
_MAIN_WITHOUT_TYPE = re.compile(rb"(?<!int\n)(?<!void\n)^[ \t]*main\s*\(", re.MULTILINE)


class Source:
    """The text of a program in one of our languages. It is parsed, and never run."""

    def __init__(self, name: str, text: str, language: str) -> None:
        self.name = name
        self.language = language
        self.work = 0
        # The grammar of C stumbles over a space at the end of an #include, and over old `main()`.
        self.data = b"".join(line.rstrip() + b"\n" for line in text.encode().splitlines())
        if language == "c":
            self.data = _MAIN_WITHOUT_TYPE.sub(b"int main(", self.data)
        grammar = tree_sitter.Language(import_module(f"tree_sitter_{language}").language())
        self._parser = tree_sitter.Parser(grammar)
        self.root = self._parser.parse(self.data).root_node
        self._functions: defaultdict[str, list[Raw]] = defaultdict(list)
        self._calls: defaultdict[str, list[Raw]] = defaultdict(list)
        self._named: dict[str, list[Definition]] = {}
        for raw in within(self.root):
            if raw.type in CALLS:
                self._calls[translate.callee_name(raw)].append(raw)
            elif raw.type in FUNCTIONS and field(raw, "body"):
                # JavaScript may give a function to a variable, whose name it then has.
                owner = field(raw, "name", "declarator") or raw.parent or raw
                self._functions[translate.declared_name(owner)].append(raw)
        if sum(map(len, self._functions.values())) > MAX_FUNCTIONS:
            raise PastLimit(f"has more than {MAX_FUNCTIONS} functions")

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise PastLimit(f"takes more than {MAX_WORK:,} steps to follow")

    def listing(self, function: Definition) -> list[str]:
        """The lines of a function, without tabs or the indent that they share."""
        start = self.data.rfind(b"\n", 0, function.span.start) + 1
        text = self.data[start : function.span.stop].decode().expandtabs(TAB_WIDTH)
        return textwrap.dedent(text).split("\n")

    @cached_property
    def recursive(self) -> list[Definition]:
        found = []
        for name, namesakes in self._functions.items():
            for raw in namesakes:
                if calls := self._calls_within(raw, name):
                    _require_plain(raw, calls)
                    found.append(self._definition(raw, name))
                    last = [each for each in namesakes if each.parent == raw.parent][-1]
                    has_overloads = self.language not in ("python", "javascript")
                    if not has_overloads and not self._calls_within(last, name):
                        reason = f"replaces {name} with another function"
                        raise Broken(lines_of(last).start, reason, "Rename one of the two.")
        return [function for function in found if function.own_calls]

    def named(self, name: str) -> list[Definition]:
        if name not in self._named:
            sound = (raw for raw in self._functions.get(name, ()) if not raw.has_error)
            self._named[name] = [self._definition(raw, name) for raw in sound]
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

    def rewritten(self, function: Definition, text: bytes) -> Definition | None:
        """A function as it would be with another text, if that parses. Its spans are its own."""
        original = self.root.descendant_for_byte_range(function.span.start, function.span.stop)
        if original and original.type == "method_definition":
            text = b"class X {%b}" % text
        everything = within(self._parser.parse(text).root_node)
        raw = next((each for each in everything if each.type in FUNCTIONS), None)
        return self._definition(raw, function.name) if raw and not raw.has_error else None

    def calls_from_outside(self, name: str) -> list[Node]:
        """The calls of a recursive function from elsewhere, as in `main`."""
        namesakes = [each.span for each in self.recursive if each.name == name]
        calls = []
        for raw in self._calls[name]:
            is_inner = any(span.start <= raw.start_byte < span.stop for span in namesakes)
            if not is_inner and not raw.has_error:
                self.spend(raw.descendant_count)
                calls.append(translated(raw))
        return calls

    def _calls_within(self, function: Raw, name: str) -> list[Raw]:
        self.spend(len(self._calls[name]))
        return [
            each for each in self._calls[name] if each.start_byte in range(*function.byte_range)
        ]

    def _definition(self, function: Raw, name: str) -> Definition:
        self.spend(2 * function.descendant_count)
        if self.language == "javascript":
            _require_valid_javascript(function)
        return translate.definition(function, name, self.language)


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
    for sibling in parts_of(function.parent):
        if sibling.type == "decorator" and text_of(sibling) not in _HARMLESS_DECORATORS:
            reason = "has a decorator, which may change the calls"
            raise CannotFollow(lines_of(sibling).start, reason, "Leave it out.")


def _require_valid_javascript(function: Raw) -> None:
    """The grammar reads on where a `return` ends with its line, and lets a constant change."""
    constants: set[str] = set()
    for raw in within(function):
        line, keyword = lines_of(raw).start, raw.children[0].type if raw.children else ""
        first = next(iter(parts_of(raw)), raw)
        if keyword in ("return", "yield") and lines_of(first).start > line:
            advice = "Start the value on that line."
            raise Broken(line, f"has `{keyword}` alone, which gives nothing", advice)
        if keyword == "const":
            constants |= translated(raw).assigned
        elif keyword in ("let", "var"):
            constants -= translated(raw).assigned
        elif raw.type in translate.ASSIGNMENTS and text_of(first) in constants:
            raise Broken(line, "changes a constant, which raises an error")

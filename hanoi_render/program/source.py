"""A user's source file, parsed: its functions and the calls of them."""

import ast
import textwrap
import warnings
from functools import cached_property
from importlib import import_module

import tree_sitter
from tree_sitter import Node as Raw

from .syntax import Definition, Node, Unclear
from .translate import (
    CALLS,
    Translator,
    callee_name,
    function_name,
    lines_of,
    text_of,
    within,
)

TAB_WIDTH = 4
_FUNCTIONS = {
    "function_definition",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "arrow_function",
    "lambda",
    "method_declaration",
    "method_definition",
}
_HARMLESS_DECORATORS = {"@staticmethod", "@classmethod"}


class Source:
    """The text of a program in one of our languages. It is parsed, and never run."""

    def __init__(self, data: bytes, language: str) -> None:
        self.data = data
        self.language = language
        grammar = tree_sitter.Language(import_module(f"tree_sitter_{language}").language())
        self._parser = tree_sitter.Parser(grammar)
        self._root = self._parser.parse(data).root_node
        self._named: dict[str, list[Definition]] = {}

    def text(self, span: slice) -> str:
        """A piece of the program, on one line."""
        return " ".join(line.strip() for line in self.data[span].decode().splitlines())

    @cached_property
    def recursive(self) -> list[Definition]:
        """The functions that call themselves."""
        if self.language == "python":
            _require_even_indents(self.data.decode())
        found = [raw for raw in self._functions if _own_calls(raw)]
        for raw in found:
            _require_plain(raw)
            if self.language in ("python", "javascript"):
                self._require_kept(raw)
        if not found:
            _require_sound(self._root)
        definitions = (self._translated(raw) for raw in found)
        return [definition for definition in definitions if definition.own_calls()]

    def _require_kept(self, function: Raw) -> None:
        """Without overloads, the last function of a name is the one that runs."""
        name = function_name(function)
        siblings = (raw for raw in self._functions if raw.parent == function.parent)
        *_, last = (raw for raw in siblings if function_name(raw) == name)
        if not _own_calls(last):
            raise Unclear(lines_of(last).start, f"replaces {name} with another function")

    def named(self, name: str) -> list[Definition]:
        """The functions of a name."""
        if name not in self._named:
            sound = (raw for raw in self._functions if not raw.has_error)
            matching = (raw for raw in sound if function_name(raw) == name)
            self._named[name] = [self._translated(raw) for raw in matching]
        return self._named[name]

    def rewritten(self, function: Definition, text: bytes) -> Definition:
        """A function as it would be with another text. Its spans are not those of the file."""
        # Only the top-level statement around it is parsed again.
        around = next(raw for raw in self._root.children if raw.end_byte > function.span.start)
        before = self.data[around.start_byte - around.start_point[1] : function.span.start]
        after = self.data[function.span.stop : around.end_byte]
        root = self._parser.parse(before + text + after).root_node
        raw = root.descendant_for_byte_range(len(before), len(before) + 1)
        while raw is not None and not (raw.is_named and raw.type in _FUNCTIONS):
            raw = raw.parent
        if raw is None or raw.has_error:
            raise Unclear(function.lines.start, "has a syntax error")
        return self._translated(raw)

    def calls_from_outside(self, function: Definition) -> list[Node]:
        """The calls by the name of a function from outside it, as in `main`."""
        namesakes = [each.span for each in self.recursive if each.name == function.name]
        calls = []
        for raw in within(self._root):
            if raw.type not in CALLS or raw.has_error or callee_name(raw) != function.name:
                continue
            if not any(span.start <= raw.start_byte < span.stop for span in namesakes):
                calls.append(Translator(self.language).node(raw))
        return calls

    def listing(self, function: Definition) -> list[str]:
        """The lines of a function, without tabs or the indent that they share."""
        start = self.data.rfind(b"\n", 0, function.span.start) + 1
        text = self.data[start : function.span.stop].decode().expandtabs(TAB_WIDTH)
        return textwrap.dedent(text).split("\n")

    def _translated(self, function: Raw) -> Definition:
        return Translator(self.language).definition(function)

    @cached_property
    def _functions(self) -> list[Raw]:
        functions = (raw for raw in within(self._root) if raw.type in _FUNCTIONS)
        return [raw for raw in functions if raw.child_by_field_name("body")]


def _own_calls(function: Raw) -> list[Raw]:
    name = function_name(function)
    return [raw for raw in within(function) if raw.type in CALLS and callee_name(raw) == name]


def _require_sound(raw: Raw) -> None:
    if raw.has_error:
        errors = (each for each in within(raw) if each.is_error or each.is_missing)
        raise Unclear(lines_of(next(errors, raw)).start, "has a syntax error")


def _require_even_indents(text: str) -> None:
    """tree-sitter forgives indents that Python does not."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(textwrap.dedent(text))
    except IndentationError as error:
        raise Unclear(error.lineno or 1, "is indented wrongly") from None
    except (SyntaxError, MemoryError):
        return  # Python 2, or a fault that tree-sitter finds if it is in the function


def _require_plain(function: Raw) -> None:
    """Every call must run at once, and to its end."""
    _require_sound(function)
    is_async = any(child.type == "async" for child in function.children)
    for call in _own_calls(function):
        around = [each.type for each in call.parent.children] if call.parent else []
        if is_async and "await" not in around:
            raise Unclear(lines_of(call).start, "does not await its call")
        if around == ["yield", call.type]:
            raise Unclear(lines_of(call).start, "yields its call, and not the moves from it")
    for sibling in function.parent.children if function.parent else ():
        if sibling.type == "decorator" and text_of(sibling) not in _HARMLESS_DECORATORS:
            raise Unclear(lines_of(sibling).start, "has a decorator, which may change the calls")

"""Finding a name that a user's program uses where it is not in scope.

Headers and imports are not read. So the function and its helpers may use only the best-known names
of the library, and in the rest of the file any unknown function or class is taken for one of it.
"""

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pyflakes import checker, messages
from tree_sitter import Node as Raw

from .source import Source, syntax_error_in
from .syntax import Broken, Definition, Tag
from .translate import CALLS, FUNCTIONS, callee_name, kinds, lines_of, text_of

_C_LIBRARY = (
    r"\w*(print|scan)f(_s)?|f?put(s|c|char)|fflush|getch(ar)?|exit|abort|assert|abs|pow|u?sleep|Sleep"
    r"|system|malloc|free|str(len|cmp|cpy)|std(in|out|err)|errno|[A-Z_]{3,}|w?c(in|out|err|log)"
    r"|endl|flush|fixed|left|right|ws|setw|string|to_string|make_(pair|tuple)|swap|min|max|time"
)
_LIBRARY = {
    "python": "raw_input|xrange|unicode",  # of Python 2
    "c": _C_LIBRARY,
    "cpp": _C_LIBRARY,
    "java": "System|String|Math|Integer|Character|Thread|Arrays|Collections|List|StdOut|javax?",
    "javascript": "console|location|document|window|process|module|exports|arguments|alert|setTimeout"
    "|parseInt|Math|String|Number|Array|Object|JSON|Promise|\\w*Error",
}
_PYTHON_2_PRINT = re.compile(r"\bprint(?: *>>|(?= *[\w'\"]))")

_NAMES = kinds("identifier field_identifier type_identifier shorthand_property_identifier_pattern")
_CLASSES = kinds("class_body field_declaration_list enum_body interface_body")
_WITH_HEADS = kinds(
    "for_statement for_in_statement for_range_loop enhanced_for_statement catch_clause "
    "lambda_expression constructor_declaration"
)
_SCOPES = FUNCTIONS | _CLASSES | _WITH_HEADS | kinds("block compound_statement statement_block")
# All names within these are declared by them.
_LISTS_OF_NAMES = kinds(
    "formal_parameters inferred_parameters parameter_declaration array_pattern object_pattern rest_pattern"
    " reference_declarator parenthesized_declarator structured_binding_declarator import_clause "
    "namespace_import labeled_statement scoped_identifier"
)
# Besides `name` and `declarator`, these fields declare a name.
_DECLARING_FIELDS = {
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
    "pair_pattern": "value",
    "for_in_statement": "left",
    "arrow_function": "parameter",
    "catch_clause": "parameter",
    "lambda_expression": "parameters",
    "import_specifier": "alias",
}
_WITHOUT_VARIABLES = kinds(
    "qualified_identifier package_declaration using_declaration annotation marker_annotation "
    "method_reference switch_label break_statement continue_statement preproc_params "
    "preproc_defined template_argument_list attribute_specifier"
)


class _Use(NamedTuple):
    """A name that is not in scope. It `may_be_imported` if it is called, or looks like a class."""

    line: int
    name: str
    may_be_imported: bool


def slip_in_names(source: Source, function: Definition) -> Broken | None:
    """The first name that may not be in scope. Raises if the function surely fails for it."""
    reached = source.reached(function)
    try:
        uses = _in_python(source) if source.language == "python" else list(_in_braces(source))
    except IndentationError as error:  # which tree-sitter forgives
        raise Broken(error.lineno or 1, "is indented wrongly") from None
    except SyntaxError as error:
        return Broken(error.lineno or 1, "has a syntax error")
    is_uncalled = not source.calls_from_outside(function)  # perhaps for a misspelt name
    slips = [syntax_error_in(source.root)]
    for line, name, may_be_imported in sorted([*uses, *_never_set(source, reached)]):
        reason = f"uses `{name}`, which the file does not define there"
        if line in function.lines and name in (function.name, *function.variables):
            raise Broken(line, reason, _advice(source, name == function.name))
        is_reached = any(line in each.lines or name == each.name for each in reached)
        if (is_reached or is_uncalled or not may_be_imported) and not re.fullmatch(
            _LIBRARY[source.language], name
        ):
            slips.append(Broken(line, reason, "Define it, or put its spelling right."))
    return next(filter(None, slips), None)


def _advice(source: Source, is_method: bool) -> str:
    if source.language == "python":
        return "Put `self.` before it." if is_method else "Declare it `global`, or set it first."
    return "Put `this.` before it." if is_method else "Declare it outside the block that sets it."


def _in_python(source: Source) -> list[_Use]:
    text = _PYTHON_2_PRINT.sub("print, ", textwrap.dedent(source.data.decode()))
    with warnings.catch_warnings(action="ignore"):
        found = checker.Checker(ast.parse(text)).messages
    unknown = (messages.UndefinedName, messages.UndefinedLocal, messages.ImportStarUsage)
    return [
        _Use(each.lineno, each.message_args[0], isinstance(each, messages.ImportStarUsage))
        for each in found
        if isinstance(each, unknown)
    ]


def _never_set(source: Source, reached: list[Definition]) -> Iterator[_Use]:
    """Members of `self`, and Python's global counters, that no other part of the file mentions."""
    inside = {line for each in reached for line in each.lines}
    lines = enumerate(source.data.decode().split("\n"), 1)
    known = {word for at, text in lines if at not in inside for word in re.findall(r"\w+", text)}
    known |= {each.name for each in reached}
    for function in reached:
        for node in function.body.walk(Tag.ASSIGNMENT, Tag.MEMBER, Tag.CALL):
            first = node.children[0]
            if node.tag is not Tag.ASSIGNMENT:
                if first.text in ("self", "this") and node.text not in known:
                    yield _Use(node.line, f"{first.text}.{node.text}", False)
            elif not node.text:
                known.add(first.text)
            elif first.tag is Tag.NAME and first.text not in known | function.variables:
                yield _Use(node.line, first.text, False)


@dataclass
class _Scope:
    """A block, a function, a class or the file, and the names that it declares."""

    raw: Raw
    outer: "_Scope | None"
    names: dict[str, Raw] = field(default_factory=dict)

    def outwards(self) -> Iterator["_Scope"]:
        scope: _Scope | None = self
        while scope:
            yield scope
            scope = scope.outer


def _in_braces(source: Source) -> Iterator[_Use]:
    """For Java, C, C++ and JavaScript."""
    uses: list[tuple[Raw, Raw, _Scope]] = []
    members: set[str] = set()
    waiting = [(source.root, _Scope(source.root, None))]
    while waiting:
        raw, scope = waiting.pop()
        if raw.type == "parameter_list" and scope.raw.type not in (*FUNCTIONS, *_WITH_HEADS):
            continue  # of a prototype
        if raw.type in _SCOPES:
            scope = _Scope(raw, scope)
        declared = {child.id for child in _declared_by(raw, source.language)}
        for child in reversed(raw.named_children):
            if child.type in _NAMES and child.id in declared:
                home = _home(raw, scope)
                home.names.setdefault(text_of(child), child)
                if home.raw.type in _CLASSES:
                    members.add(text_of(child))
            elif child.type in ("identifier", "shorthand_property_identifier"):
                uses.append((child, raw, scope))
            elif child.type not in _WITHOUT_VARIABLES:
                waiting.append((child, scope))
    for raw, parent, scope in uses:
        name, scopes = text_of(raw), list(scope.outwards())
        source.spend(len(scopes))
        is_called = parent.type in CALLS and callee_name(parent) == name
        is_hoisted = source.language == "javascript" or (source.language == "c" and is_called)
        homes = (each for each in scopes if name in each.names)
        is_declared = any(is_hoisted or _is_visible(each, name, raw) for each in homes)
        is_inherited = name in members and any(_may_inherit(each.raw) for each in scopes)
        is_after_dot = raw.prev_sibling is not None and raw.prev_sibling.type == "."
        if not (is_declared or is_inherited or is_after_dot):
            yield _Use(lines_of(raw).start, name, is_called or bool(re.match("[A-Z_$].", name)))


def _is_visible(home: _Scope, name: str, use: Raw) -> bool:
    """In a class the order does not count, but Java's static code sees only what is static."""
    declaration = home.names[name]
    if home.raw.type == "class_body" and name[0].islower():
        return _is_static(declaration, home.raw) or not _is_static(use, home.raw)
    return home.raw.type in (*_CLASSES, "program") or declaration.start_byte <= use.start_byte


def _is_static(raw: Raw, class_body: Raw) -> bool:
    member = class_body.child_with_descendant(raw) or raw
    return any("static" in text_of(each) for each in member.children if each.type == "modifiers")


def _declared_by(raw: Raw, language: str) -> list[Raw]:
    if raw.type in _LISTS_OF_NAMES:
        return raw.named_children
    if raw.type == "method_invocation":
        return []
    fields = ["name", "declarator", _DECLARING_FIELDS.get(raw.type, "name")]
    if raw.type == "assignment_expression" and language == "javascript":
        fields.append("left")
    return [child for each in fields for child in raw.children_by_field_name(each)]


def _home(declaration: Raw, scope: _Scope) -> _Scope:
    """The scope to which a declaration adds its name."""
    *inner, file = scope.outwards()
    if declaration.type == "assignment_expression":
        return file  # JavaScript makes a global
    names_a_function = declaration.type in (FUNCTIONS | {"function_declarator"}) - {
        "arrow_function"
    }
    if names_a_function and scope.raw.type in FUNCTIONS:
        return scope.outer or file
    if declaration.parent and declaration.parent.type == "variable_declaration":  # with `var`
        return next((each for each in inner if each.raw.type in FUNCTIONS), file)
    return scope


def _may_inherit(scope: Raw) -> bool:
    """Whether a scope is that of a class with a base, or of a method outside its class."""
    if scope.type in _CLASSES and scope.parent:
        heads = {each.type for each in scope.parent.named_children}
        return not heads.isdisjoint(("superclass", "super_interfaces", "base_class_clause"))
    head = scope.child_by_field_name("declarator")
    return head is not None and "::" in text_of(head).partition("(")[0]

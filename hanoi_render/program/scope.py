"""Finding a name that a user's program uses where it is not in scope.

Headers and imports are not read. So the function and its helpers may use only the names in
library.toml, and in the rest of the file any unknown function or class is taken to be imported.
"""

import ast
import re
import textwrap
import tomllib
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pyflakes import checker, messages
from tree_sitter import Node as Raw

from .source import Source, syntax_error_in
from .syntax import Broken, CannotFollow, Definition, Tag
from .translate import CALLS, FUNCTIONS, LOOPS, callee_name, kinds, lines_of, text_of

_LIBRARY = tomllib.loads(Path(__file__).with_name("library.toml").read_text("utf-8"))
_PYTHON_2_PRINT = re.compile(r"\bprint\b(?: *>>|(?= *[\w'\"]))")

_NAMES = kinds("identifier field_identifier type_identifier shorthand_property_identifier_pattern")
_JAVA_MEMBERS = kinds("field_access method_invocation")
_CLASSES = kinds("class_body field_declaration_list enum_body interface_body")
_BODIES = _CLASSES | kinds("program translation_unit block compound_statement statement_block")
_SCOPES = FUNCTIONS | LOOPS | _BODIES
_SCOPES |= kinds("catch_clause lambda_expression constructor_declaration")
# These declare all the names that they have.
_DECLARING = kinds(
    "formal_parameters inferred_parameters parameter_declaration array_pattern object_pattern "
    "rest_pattern pair_pattern assignment_pattern object_assignment_pattern reference_declarator "
    "parenthesized_declarator structured_binding_declarator import_clause import_specifier "
    "namespace_import scoped_identifier labeled_statement"
)
_WITHOUT_VARIABLES = kinds(
    "qualified_identifier package_declaration using_declaration annotation marker_annotation "
    "method_reference switch_label break_statement continue_statement preproc_params "
    "preproc_defined template_argument_list attribute_specifier"
)

_Use = tuple[int, str, bool]  # the line, the name, and whether it may come from a library
_Scopes = tuple[Raw, ...]  # from the file inwards


def slip_in_names(source: Source, function: Definition) -> Broken | None:
    """The first name that may not be in scope. Raises if the function surely fails for it."""
    is_python, reached = source.language == "python", source.reached(function)
    try:
        uses = [*(_in_python if is_python else _in_braces)(source), *_never_set(source, reached)]
    except IndentationError as error:  # which tree-sitter forgives
        raise Broken(error.lineno or 1, "is indented wrongly") from None
    except SyntaxError as error:
        return Broken(error.lineno or 1, "has a syntax error")
    is_called = bool(source.calls_from_outside(function.name))  # if not, a call may be misspelt
    slips = [syntax_error_in(source.root)]
    lacks_std = re.search(rb"<iostream>|stdc\+\+", source.data) and b"using" not in source.data
    library = "" if lacks_std else _LIBRARY["names"][source.language]
    if source.language == "cpp":
        library += _LIBRARY["names"]["c"]
    for line, name, may_be_imported in sorted(uses):
        reason = f"uses `{name}`, which the file does not define there"
        if line in function.lines and name == function.name:
            raise Broken(line, reason, f"Put `{'self' if is_python else 'this'}.` before it.")
        if line in function.lines and name in function.variables:
            advice = "Declare it `global`, or set it first." if is_python else "Declare it earlier."
            raise Broken(line, reason, advice)
        matters = any(line in each.lines or name == each.name for each in reached)
        is_excused = may_be_imported and is_called and not matters
        if not is_excused and not _is_among(library, name):
            advice = f"Define it, or mend its spelling. If it is imported: {CannotFollow.advice}"
            slips.append(Broken(line, reason, advice))
    return next(filter(None, slips), None)


def _is_among(patterns: str, name: str) -> bool:
    return any(re.fullmatch(pattern, name) for pattern in patterns.split())


def _never_set(source: Source, reached: list[Definition]) -> Iterator[_Use]:
    """Members of `self`, and global counters, that no other part of the file mentions."""
    inside = {line for each in reached for line in each.lines}
    lines = enumerate(source.data.decode().split("\n"), 1)
    known = {word for at, text in lines if at not in inside for word in re.findall(r"\w+", text)}
    known |= {each.name for each in reached}
    for function in reached:
        for node in function.body.walk(Tag.ASSIGNMENT, Tag.MEMBER, Tag.CALL):
            first = node.children[0]
            mentions = [each.text for each in node.walk(Tag.NAME, Tag.MEMBER)]
            is_set_afresh = not node.text and mentions.count(first.text) == 1
            if node.tag is not Tag.ASSIGNMENT:
                member = f"{first.code}.{node.text}"
                is_foreign = _is_among(_LIBRARY["no_members"].get(source.language, ""), member)
                if (is_foreign or first.text in ("self", "this")) and node.text not in known:
                    yield node.line, member, False
            elif is_set_afresh or first.text in function.variables:
                known.add(first.text)
            elif first.tag is Tag.NAME and first.text not in known:
                yield node.line, first.text, False


def _in_python(source: Source) -> Iterator[_Use]:
    text = _PYTHON_2_PRINT.sub("print, ", textwrap.dedent(source.data.decode()))
    with warnings.catch_warnings(action="ignore"):
        found = checker.Checker(ast.parse(text)).messages
    for each in found:
        is_starred = isinstance(each, messages.ImportStarUsage)
        if is_starred or isinstance(each, messages.UndefinedName | messages.UndefinedLocal):
            yield each.lineno, each.message_args[0], is_starred


def _in_braces(source: Source) -> Iterator[_Use]:
    """For Java, C, C++ and JavaScript."""
    declared: dict[tuple[str, Raw], Raw] = {}  # by name and scope
    declared_by = cache(_declared_by)  # one list may have thousands of names
    uses = []
    for raw, parent, scopes in _names(source.root):
        follows_a_dot = parent.type in _JAVA_MEMBERS and raw != parent.child(0)
        if raw in declared_by(parent, source.language):
            declared.setdefault((text_of(raw), _home(parent, scopes)), raw)
        elif raw.type.startswith(("identifier", "shorthand")) and not follows_a_dot:
            uses.append((raw, parent, scopes))
    members = {name for name, scope in declared if scope.type in _CLASSES}
    for raw, parent, scopes in uses:
        name = text_of(raw)
        source.spend(len(scopes))
        is_called = parent.type in CALLS and callee_name(parent) == name
        is_hoisted = source.language == "javascript" or (source.language == "c" and is_called)
        homes = [scope for scope in scopes if (name, scope) in declared]
        if any(is_hoisted or _is_visible(declared[name, home], home, raw) for home in homes):
            continue
        if name not in members or not any(map(_may_inherit, scopes)):
            yield lines_of(raw).start, name, is_called or bool(re.match("[A-Z_$].", name))


def _names(root: Raw) -> Iterator[tuple[Raw, Raw, _Scopes]]:
    """Each name of a file in order, with its parent and the scopes around it."""
    waiting: list[tuple[Raw, Raw, _Scopes]] = [(root, root, ())]
    while waiting:
        raw, parent, scopes = waiting.pop()
        is_of_prototype = raw.type == "parameter_list" and scopes[-1].type in _BODIES
        if raw.type in _NAMES or raw.type == "shorthand_property_identifier":
            yield raw, parent, scopes
        elif raw.type not in _WITHOUT_VARIABLES and not is_of_prototype:
            inner = (*scopes, raw) if raw.type in _SCOPES or not scopes else scopes
            waiting += [(child, raw, inner) for child in reversed(raw.named_children)]


def _declared_by(parent: Raw, language: str) -> set[Raw]:
    if parent.type in _DECLARING:
        return set(parent.named_children) - set(parent.children_by_field_name("right"))
    fields = ["declarator", "parameter", "parameters"]
    if parent.type not in CALLS:
        fields.append("name")
    if language == "javascript" and parent.type in ("assignment_expression", "for_in_statement"):
        fields.append("left")
    return {name for field in fields for name in parent.children_by_field_name(field)}


def _home(declaration: Raw, scopes: _Scopes) -> Raw:
    """The scope to which a declaration adds its name."""
    if declaration.type == "assignment_expression":
        return scopes[0]  # JavaScript makes a global
    if declaration.type in (*FUNCTIONS, "function_declarator") and scopes[-1].type in FUNCTIONS:
        return scopes[-1 if declaration.type == "arrow_function" else -2]  # which has no name
    if declaration.parent and declaration.parent.type == "variable_declaration":  # with `var`
        return next((each for each in reversed(scopes) if each.type in FUNCTIONS), scopes[0])
    return scopes[-1]


def _is_visible(declaration: Raw, home: Raw, use: Raw) -> bool:
    """In a class the order does not count, but Java's static code sees only what is static."""
    if home.type == "class_body" and text_of(use)[0].islower():
        return _is_static(declaration, home) or not _is_static(use, home)
    return home.type in (*_CLASSES, "program") or declaration.start_byte <= use.start_byte


def _is_static(raw: Raw, class_body: Raw) -> bool:
    modifiers = (class_body.child_with_descendant(raw) or raw).child(0)
    return modifiers is not None and "static" in text_of(modifiers).split()


def _may_inherit(scope: Raw) -> bool:
    """Whether a scope is that of a class with a base, or of a method outside its class."""
    if scope.type in _CLASSES and scope.parent:
        heads = {each.type for each in scope.parent.named_children}
        return not heads.isdisjoint(("superclass", "super_interfaces", "base_class_clause"))
    head = scope.child_by_field_name("declarator")
    return head is not None and "::" in text_of(head).partition("(")[0]

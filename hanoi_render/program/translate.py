"""From tree-sitter's tree of a function, in any of its five grammars, to our syntax."""

import re
from collections.abc import Iterator

from tree_sitter import Node as Raw

from .syntax import NOTHING, Broken, Definition, Node, Tag


def kinds(names: str) -> frozenset[str]:
    """Some of the types that the grammars give their nodes."""
    return frozenset(names.split())


MAX_NESTING = 500  # tree-sitter looks for a parent from the root down
FUNCTIONS = kinds(
    "function_definition function_declaration function_expression generator_function lambda "
    "generator_function_declaration arrow_function method_declaration method_definition"
)
_NUMBERS = kinds("integer number number_literal decimal_integer_literal")
_CHARACTERS = kinds("char_literal character_literal")
_STRINGS = kinds("string string_literal template_string")
_INSERTIONS = kinds("interpolation template_substitution")
CALLS = kinds("call call_expression method_invocation")
_STRING_PIECES = kinds("string_content string_fragment escape_sequence")
_NAMES = kinds("identifier field_identifier property_identifier this")
_MEMBERS = kinds("attribute field_access field_expression member_expression qualified_identifier")
_OPERATIONS = kinds(
    "binary_operator boolean_operator comparison_operator binary_expression unary_operator "
    "not_operator unary_expression"
)
_ASSIGNMENTS = kinds(
    "assignment augmented_assignment assignment_expression augmented_assignment_expression"
)
_DECLARATIONS = kinds(
    "declaration local_variable_declaration lexical_declaration variable_declaration"
)
_LOOPS = kinds(
    "for_statement for_in_statement for_range_loop enhanced_for_statement while_statement "
    "do_statement list_comprehension set_comprehension generator_expression"
)
# These hand on the value of their last child.
_WRAPPERS = kinds(
    "parenthesized_expression condition_clause cast_expression pointer_expression await "
    "await_expression spread_element list_splat subscript_argument_list"
)
_GROUPS = kinds(
    "list tuple expression_list pattern_list tuple_pattern dictionary array array_pattern object "
    "initializer_list array_initializer argument_list arguments concatenated_string "
    "object_creation_expression array_creation_expression new_expression "
    "compound_literal_expression comma_expression sequence_expression"
)
# These are their children, and no more.
_PLAIN = {
    **dict.fromkeys(_GROUPS, Tag.GROUP),
    **dict.fromkeys(kinds("subscript array_access subscript_expression"), Tag.INDEX),
    **dict.fromkeys(kinds("block compound_statement statement_block else_clause"), Tag.BLOCK),
    **dict.fromkeys(kinds("expression_statement pass_statement empty_statement"), Tag.STATEMENT),
}
_SAME_OPERATORS = {"&&": "and", "||": "or", "!": "not", "===": "==", "!==": "!=", "is": "=="}
_ONE = NOTHING._replace(value=1)


def text_of(raw: Raw) -> str:
    return (raw.text or b"").decode()


def lines_of(raw: Raw) -> range:
    """The lines of a node, from 1."""
    return range(raw.start_point[0] + 1, raw.end_point[0] + 2)


def within(raw: Raw) -> Iterator[Raw]:
    """A node and the named ones below it, in the order of the text."""
    waiting = [(raw, 0)]
    while waiting:
        node, depth = waiting.pop()
        if depth > MAX_NESTING:
            raise RecursionError
        yield node
        waiting += [(child, depth + 1) for child in reversed(node.named_children)]


def declared_name(raw: Raw) -> str:
    """The name in a declaration, without the types, stars and scopes around it."""
    while raw.named_children:
        fields = map(raw.child_by_field_name, ("name", "declarator", "left", "property"))
        raw = next(filter(None, fields), raw.named_children[0])
    return text_of(raw)


def function_name(raw: Raw) -> str:
    """A function's own name or, in JavaScript, that of the variable which is given it."""
    owner = raw.child_by_field_name("name") or raw.child_by_field_name("declarator") or raw.parent
    assert owner is not None
    return declared_name(owner)


def callee_name(call: Raw) -> str:
    """The last name before the arguments of a call."""
    callee = call.child_by_field_name("function") or call.child_by_field_name("name")
    while callee is not None and callee.type in _MEMBERS:
        callee = callee.named_children[-1]
    return "" if callee is None else text_of(callee)


def _children(raw: Raw) -> list[Raw]:
    return [child for child in raw.named_children if not child.is_extra]


def _parameter_list(function: Raw) -> Raw | None:
    """In C the list lies within the declarator."""
    head = function.child_by_field_name("declarator")
    owners = within(head) if head else [function]
    return next(filter(None, (each.child_by_field_name("parameters") for each in owners)), None)


class Translator:
    """Translates one function, and notes on the way which variables are its own."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._python = language == "python"
        self._own: set[str] = set()
        self._shared: set[str] = set()
        self._constants: set[str] = set()

    def definition(self, raw: Raw, name: str) -> Definition:
        listed = _parameter_list(raw)
        written = _children(listed) if listed else []
        parameters, defaults = [], {}
        for parameter in written:
            declared = declared_name(parameter)
            if declared in ("self", "cls", "void", "*", "/"):
                continue
            parameters.append(declared)
            for field in ("value", "default_value", "right"):
                if default := parameter.child_by_field_name(field):
                    defaults[declared] = self.node(default)
        body = self._field(raw, "body")
        if body.tag is not Tag.BLOCK:  # a lambda or an arrow function
            body = body._replace(tag=Tag.RETURN, children=(body,))
        lines = lines_of(raw)
        return Definition(
            name=name,
            parameters=tuple(parameters),
            defaults=defaults,
            variables=frozenset({*parameters, *self._own} - self._shared),
            copies=frozenset(declared_name(each) for each in written if self._is_copy(each, raw)),
            body=body,
            span=slice(*raw.byte_range),
            lines=lines,
            head=range(lines.start, lines_of(listed).stop if listed else lines.start + 1),
        )

    def _is_copy(self, parameter: Raw, function: Raw) -> bool:
        """C++ copies a list without `&`, and Python's `moves or []` replaces an empty one."""
        if self._language == "cpp":
            return not re.search(r"[&*\[]", text_of(parameter))
        name = declared_name(parameter)
        is_replaced = self._python and name in self._own
        return is_replaced and not re.search(rf"\b{name}\s*(is|==)\s*None", text_of(function))

    def node(self, raw: Raw) -> Node:
        if raw.type in _PLAIN:
            return _node(_PLAIN[raw.type], raw, *self._all(raw))
        if found := self._leaf(raw) or self._expression(raw) or self._statement(raw):
            return found
        word = "a loop" if raw.type in _LOOPS else f"the construct '{raw.type.replace('_', ' ')}'"
        return _node(Tag.OTHER, raw, *self._all(raw), text=word)

    def _all(self, raw: Raw) -> list[Node]:
        return [self.node(child) for child in _children(raw)]

    def _field(self, raw: Raw, name: str) -> Node:
        found = raw.child_by_field_name(name)
        return NOTHING if found is None else self.node(found)

    def _leaf(self, raw: Raw) -> Node | None:
        kind = raw.type
        if kind in _NAMES:
            return _node(Tag.NAME, raw, text=text_of(raw))
        if kind in _NUMBERS:
            whole = re.fullmatch(r"(-?\d{1,20})[uUlLn]*", text_of(raw))
            return _constant(raw, int(whole[1]) if whole else None)
        if kind in ("none", "null", "null_literal", "undefined"):
            return _constant(raw, None)
        if kind in ("true", "false"):
            return _constant(raw, 1 if kind == "true" else 0)
        if kind in _CHARACTERS:
            letter = text_of(raw)[1:-1]
            return _constant(raw, ord(letter) if len(letter) == 1 else " ")
        if kind in _STRING_PIECES:
            return _constant(raw, re.sub(r"\\.", " ", text_of(raw)))
        if kind in _STRINGS:
            return self._string(raw)
        if kind == "shorthand_property_identifier":
            name = _node(Tag.NAME, raw, text=text_of(raw))
            return _node(Tag.LABELLED, raw, name, text=name.text)
        return None

    def _string(self, raw: Raw) -> Node:
        pieces = []
        for child in _children(raw):
            if child.type in _INSERTIONS:
                pieces.append(self.node(_children(child)[0]))
            elif child.type in _STRING_PIECES:
                pieces.append(self.node(child))
        if any(child.type in _INSERTIONS for child in raw.children):
            return _node(Tag.GROUP, raw, *pieces)
        return _constant(raw, "".join(str(piece.value) for piece in pieces))

    def _expression(self, raw: Raw) -> Node | None:
        kind = raw.type
        if kind in _WRAPPERS:
            return self._all(raw)[-1] if _children(raw) else None
        if kind in _MEMBERS:
            owner, name = raw.named_children[0], raw.named_children[-1]
            return _node(Tag.MEMBER, raw, self.node(owner), text=text_of(name))
        if kind in CALLS:
            return self._call(raw)
        if kind in ("keyword_argument", "pair"):
            label, value = _children(raw)
            return _node(Tag.LABELLED, raw, self.node(value), text=text_of(label).strip("'\""))
        if kind in _OPERATIONS and len(_children(raw)) <= 2:
            return _node(Tag.OPERATION, raw, *self._all(raw), text=self._operators(raw)[0])
        if kind in ("conditional_expression", "ternary_expression"):
            first, second, *otherwise = self._all(raw)
            if self._python:
                return _node(Tag.CHOICE, raw, second, first, *otherwise)
            return _node(Tag.CHOICE, raw, first, second, *otherwise) if otherwise else None
        if kind in ("yield", "yield_expression"):
            return _node(Tag.YIELD, raw, _node(Tag.GROUP, raw, self._handed_back(raw)))
        if kind in _ASSIGNMENTS:
            return self._assignment(raw)
        if kind == "update_expression":
            return self._update(raw)
        return None

    def _operators(self, raw: Raw) -> list[str]:
        signs = [child.type for child in raw.children if not child.is_named]
        if self._python:  # whose remainder is never negative
            signs = ["modulo" if sign == "%" else sign for sign in signs]
        return [_SAME_OPERATORS.get(sign, sign) for sign in signs]

    def _call(self, raw: Raw) -> Node:
        callee = self._field(raw, "function")
        receiver = callee.children[0] if callee.tag is Tag.MEMBER else self._field(raw, "object")
        arguments = self._field(raw, "arguments")
        listed = arguments.children if arguments.tag is Tag.GROUP else (arguments,)
        return _node(Tag.CALL, raw, receiver, *listed, text=callee_name(raw))

    def _assignment(self, raw: Raw) -> Node:
        target, value = self._field(raw, "left"), self._field(raw, "right")
        if self._python and target.tag in (Tag.NAME, Tag.GROUP):
            self._own |= target.names
        if target.tag is Tag.NAME and target.text in self._constants:
            return _node(Tag.RAISE, raw)  # as JavaScript would
        sign = raw.child_by_field_name("operator")
        operator = text_of(sign).removesuffix("=") if sign else ""
        return _node(Tag.ASSIGNMENT, raw, target, value, text=operator)

    def _update(self, raw: Raw) -> Node:
        """`--n` is `n -= 1`, and `n--` is `(n -= 1) + 1`."""
        sign, undo = ("+", "-") if self._operators(raw) == ["++"] else ("-", "+")
        change = _node(Tag.ASSIGNMENT, raw, *self._all(raw), _ONE, text=sign)
        if raw.children[0].is_named:
            return _node(Tag.OPERATION, raw, change, _ONE, text=undo)
        return change

    def _statement(self, raw: Raw) -> Node | None:
        kind = raw.type
        if kind == "print_statement":  # Python 2
            call = _node(Tag.CALL, raw, NOTHING, *self._all(raw), text="print")
            return _node(Tag.STATEMENT, raw, call)
        if kind in _DECLARATIONS:
            return self._declaration(raw)
        if kind == "if_statement":
            return self._if(raw, raw.children_by_field_name("alternative"))
        if kind == "return_statement":
            return _node(Tag.RETURN, raw, self._handed_back(raw))
        if kind in ("raise_statement", "throw_statement"):
            return _node(Tag.RAISE, raw)
        if kind == "assert_statement":
            condition = self._all(raw)[0]
            return _node(Tag.IF, raw, condition, _node(Tag.BLOCK, raw), _node(Tag.RAISE, raw))
        if kind in ("global_statement", "nonlocal_statement"):
            self._shared |= set(map(text_of, _children(raw)))
            return _node(Tag.BLOCK, raw)
        return None

    def _handed_back(self, raw: Raw) -> Node:
        """JavaScript ends a `return` or a `yield` with its line. The grammar may read on."""
        values = _children(raw)
        if not values:
            return NOTHING
        line = lines_of(raw).start
        if self._language == "javascript" and lines_of(values[0]).start > line:
            advice = "Start the value on that line."
            raise Broken(line, f"has `{raw.children[0].type}` alone, which gives nothing", advice)
        return self.node(values[0])

    def _if(self, raw: Raw, alternatives: list[Raw]) -> Node:
        if not alternatives:
            otherwise = _node(Tag.BLOCK, raw)
        elif alternatives[0].type == "elif_clause":
            otherwise = self._if(alternatives[0], alternatives[1:])
        else:
            otherwise = self.node(alternatives[0])
        condition, then = self._field(raw, "condition"), self._field(raw, "consequence")
        return _node(Tag.IF, raw, condition, then, otherwise)

    def _declaration(self, raw: Raw) -> Node:
        is_static = any(text_of(child) == "static" for child in raw.children)
        assignments = []
        for child in _children(raw):
            if not child.type.endswith("_declarator") and child.type != "identifier":
                continue
            target = self._field(child, "name")
            if target is NOTHING:
                target = _node(Tag.NAME, child, text=declared_name(child))
            (self._shared if is_static else self._own).update(target.names)
            if self._language == "javascript" and raw.children[0].type == "const":
                self._constants |= target.names
            else:
                self._constants -= target.names
            value = self._field(child, "value")
            if value is NOTHING:
                value = _node(Tag.GROUP, child)
            assignments.append(_node(Tag.ASSIGNMENT, child, target, value))
        return _node(Tag.STATEMENT, raw, *assignments)


def _node(tag: Tag, raw: Raw, *children: Node, text: str = "") -> Node:
    return Node(tag, slice(*raw.byte_range), lines_of(raw), children, text)


def _constant(raw: Raw, value: int | str | None) -> Node:
    return _node(Tag.CONSTANT, raw)._replace(value=value)

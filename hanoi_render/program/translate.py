"""From tree-sitter's tree of a function, in any of its five grammars, to our syntax."""

import re
from collections.abc import Iterator

from tree_sitter import Node as Raw

from .syntax import NOTHING, Definition, Node, Tag


def kinds(names: str) -> frozenset[str]:
    """Some of the types that the grammars give their nodes."""
    return frozenset(names.split())


MAX_NESTING = 500  # tree-sitter looks for a parent from the root down
FUNCTIONS = kinds(
    "function_definition function_declaration function_expression generator_function lambda "
    "generator_function_declaration arrow_function method_declaration method_definition"
)
CALLS = kinds("call call_expression method_invocation")
ASSIGNMENTS = kinds(
    "assignment augmented_assignment assignment_expression augmented_assignment_expression"
)
_DECLARATIONS = kinds(
    "declaration local_variable_declaration lexical_declaration variable_declaration"
)
_LITERALS = kinds(
    "integer number number_literal decimal_integer_literal char_literal character_literal "
    "true false none null null_literal undefined"
)
_TEXTS = kinds("string_content string_fragment escape_sequence")
_INSERTIONS = kinds("interpolation template_substitution")
_MEMBERS = kinds("attribute field_access field_expression member_expression qualified_identifier")
_OPERATIONS = kinds(
    "binary_operator boolean_operator comparison_operator binary_expression unary_operator "
    "not_operator unary_expression"
)
LOOPS = kinds(
    "for_statement for_in_statement for_range_loop enhanced_for_statement while_statement "
    "do_statement list_comprehension set_comprehension generator_expression"
)
# These hand on the value of their expression, or of their last child.
_WRAPPERS = _INSERTIONS | kinds(
    "parenthesized_expression condition_clause cast_expression pointer_expression await "
    "await_expression subscript_argument_list"
)
_GROUPS = kinds(
    "tuple expression_list pattern_list tuple_pattern dictionary array_pattern object "
    "initializer_list array_initializer argument_list arguments concatenated_string "
    "object_creation_expression array_creation_expression new_expression spread_element "
    "list_splat compound_literal_expression comma_expression sequence_expression"
)
# These are their children, and no more.
_PLAIN = {
    **dict.fromkeys(_GROUPS, Tag.GROUP),
    **dict.fromkeys(kinds("subscript array_access subscript_expression"), Tag.INDEX),
    **dict.fromkeys(kinds("block compound_statement statement_block else_clause"), Tag.BLOCK),
    **dict.fromkeys(kinds("expression_statement pass_statement empty_statement"), Tag.STATEMENT),
    **dict.fromkeys(kinds("raise_statement throw_statement"), Tag.RAISE),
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


def parts_of(raw: Raw | None) -> list[Raw]:
    """The named children, without comments."""
    return [child for child in raw.named_children if not child.is_extra] if raw else []


def field(raw: Raw, *names: str) -> Raw | None:
    """The child in the first of some fields that a node has."""
    return next(filter(None, map(raw.child_by_field_name, names)), None)


def declared_name(raw: Raw) -> str:
    """The name in a declaration, without the types, stars and scopes around it."""
    while raw.named_children:
        raw = field(raw, "name", "declarator", "left", "property") or raw.named_children[0]
    return text_of(raw)


def callee_name(call: Raw) -> str:
    """The last name before the arguments of a call."""
    callee = field(call, "function", "name") or call
    while callee.type in _MEMBERS:
        callee = callee.named_children[-1]
    return text_of(callee)


def definition(raw: Raw, name: str, language: str) -> Definition:
    head = field(raw, "declarator")  # in C, the parameters lie within it
    lists = (field(owner, "parameters") for owner in (within(head) if head else [raw]))
    listed = next(filter(None, lists), None)
    written = {declared_name(each): each for each in parts_of(listed)}
    parameters = tuple(each for each in written if each not in ("self", "cls", "void", "*", "/"))
    defaults = {each: field(written[each], "value", "default_value", "right") for each in written}
    body = translated(field(raw, "body"))
    if body.tag is not Tag.BLOCK:  # a lambda or an arrow function
        body = body._replace(tag=Tag.RETURN, children=(body,))
    own = body.assigned if language == "python" else _declared_in(body, "own")
    copies = set()
    if language == "cpp":
        copies = {each for each in parameters if not re.search(r"[&*\[]", text_of(written[each]))}
    elif language == "python":  # `moves or []` replaces an empty list, and not just None
        copies = own - set(re.findall(r"\b(\w+)\s*(?:is|==)\s*None", body.code))
    return Definition(
        name=name,
        parameters=parameters,
        defaults={each: translated(default) for each, default in defaults.items() if default},
        variables=own.union(parameters) - _declared_in(body, "shared"),
        copies=copies.intersection(parameters),
        body=body,
        span=slice(*raw.byte_range),
        lines=lines_of(raw),
        head=range(lines_of(raw).start, lines_of(listed or raw.children[0]).stop),
    )


def _declared_in(body: Node, how: str) -> set[str]:
    statements = (each for each in body.walk(Tag.STATEMENT) if each.text == how)
    return {name for each in statements for name in each.assigned or each.names}


def translated(raw: Raw | None) -> Node:
    """A statement or an expression."""
    if raw is None:
        return NOTHING
    kind, parts = raw.type, parts_of(raw)
    if kind in _PLAIN:
        return _node(_PLAIN[kind], raw, *map(translated, parts))
    if found := _operand(raw, parts) or _expression(raw, parts) or _statement(raw, parts):
        return found
    word = "a loop" if kind in LOOPS else f"the construct '{kind.replace('_', ' ')}'"
    return _node(Tag.OTHER, raw, *map(translated, parts), text=word)


def _node(tag: Tag, raw: Raw, *children: Node, text: str = "") -> Node:
    return Node(tag, slice(*raw.byte_range), lines_of(raw), raw.text or b"", children, text)


def _operand(raw: Raw, parts: list[Raw]) -> Node | None:
    kind = raw.type
    if kind in ("identifier", "field_identifier", "property_identifier", "this"):
        return _node(Tag.NAME, raw, text=text_of(raw))
    if kind in _LITERALS or kind in _TEXTS:
        return _node(Tag.CONSTANT, raw)._replace(value=_literal(raw))
    if kind in ("string", "string_literal", "template_string"):
        pieces = [translated(part) for part in parts if part.type in _TEXTS | _INSERTIONS]
        if any(piece.tag is not Tag.CONSTANT for piece in pieces):
            return _node(Tag.GROUP, raw, *pieces)
        return _node(Tag.CONSTANT, raw)._replace(value="".join(str(p.value) for p in pieces))
    if kind in ("list", "array"):
        return _node(Tag.GROUP, raw, *map(translated, parts), text="[]")
    if kind == "shorthand_property_identifier":
        return _node(Tag.LABELLED, raw, _node(Tag.NAME, raw, text=text_of(raw)), text=text_of(raw))
    if kind in ("keyword_argument", "pair"):
        return _node(Tag.LABELLED, raw, translated(parts[1]), text=text_of(parts[0]).strip("'\""))
    if kind in _MEMBERS:
        return _node(Tag.MEMBER, raw, translated(parts[0]), text=text_of(parts[-1]))
    return None


def _literal(raw: Raw) -> int | str | None:
    text = text_of(raw)
    if raw.type in _TEXTS:
        return re.sub(r"\\.", " ", text)
    if raw.type.startswith("char"):
        return ord(text[1]) if len(text) == len("'A'") else " "
    whole = re.fullmatch(r"(-?\d{1,20})[uUlLn]*", text)
    return int(whole[1]) if whole else {"true": 1, "false": 0}.get(raw.type)


def _expression(raw: Raw, parts: list[Raw]) -> Node | None:
    kind = raw.type
    sign = next((child.type for child in raw.children if not child.is_named), "")
    if kind in _WRAPPERS and parts:
        return translated(field(raw, "expression") or parts[-1])
    if kind in CALLS:
        callee, given = translated(field(raw, "function")), translated(field(raw, "arguments"))
        owner = callee.children[0] if callee.tag is Tag.MEMBER else translated(field(raw, "object"))
        arguments = given.children if given.tag is Tag.GROUP else (given,)
        return _node(Tag.CALL, raw, owner, *arguments, text=callee_name(raw))
    if kind in _OPERATIONS and len(parts) <= 2:
        if (kind, sign) == ("binary_operator", "%"):
            sign = "modulo"  # that of Python, which is never negative
        operands = map(translated, parts)
        return _node(Tag.OPERATION, raw, *operands, text=_SAME_OPERATORS.get(sign, sign))
    if kind in ("conditional_expression", "ternary_expression") and len(parts) == 3:
        in_order = (parts[1], parts[0], parts[2]) if sign == "if" else parts
        return _node(Tag.CHOICE, raw, *map(translated, in_order))
    if kind in ("yield", "yield_expression"):
        return _node(Tag.YIELD, raw, _node(Tag.GROUP, raw, *map(translated, parts)))
    if kind in ASSIGNMENTS:
        target, value = translated(field(raw, "left")), translated(field(raw, "right"))
        return _node(Tag.ASSIGNMENT, raw, target, value, text=sign.rstrip(":="))
    if kind == "update_expression":  # `--n` is `n -= 1`, and `n--` is `(n -= 1) + 1`
        change = _node(Tag.ASSIGNMENT, raw, translated(parts[0]), _ONE, text=sign[0])
        undone = _node(Tag.OPERATION, raw, change, _ONE, text="-" if sign == "++" else "+")
        return undone if raw.children[0].is_named else change
    return None


def _statement(raw: Raw, parts: list[Raw]) -> Node | None:
    kind = raw.type
    if kind == "print_statement":  # Python 2
        call = _node(Tag.CALL, raw, NOTHING, *map(translated, parts), text="print")
        return _node(Tag.STATEMENT, raw, call)
    if kind in _DECLARATIONS:
        how = "shared" if "static" in map(text_of, raw.children) else "own"
        declarators = (
            each for each in parts if re.fullmatch(".*_declarator|identifier", each.type)
        )
        return _node(Tag.STATEMENT, raw, *map(_declared, declarators), text=how)
    if kind == "if_statement":
        return _if(raw, *raw.children_by_field_name("alternative"))
    if kind == "return_statement":
        return _node(Tag.RETURN, raw, translated(parts[0] if parts else None))
    if kind == "assert_statement":
        branches = _node(Tag.BLOCK, raw), _node(Tag.RAISE, raw)
        return _node(Tag.IF, raw, translated(parts[0]), *branches)
    if kind in ("global_statement", "nonlocal_statement"):
        return _node(Tag.STATEMENT, raw, *map(translated, parts), text="shared")
    return None


def _declared(raw: Raw) -> Node:
    """A variable without a value starts as an empty list."""
    name, value = field(raw, "name"), field(raw, "value")
    target = translated(name) if name else _node(Tag.NAME, raw, text=declared_name(raw))
    return _node(Tag.ASSIGNMENT, raw, target, translated(value) if value else _node(Tag.GROUP, raw))


def _if(raw: Raw, *alternatives: Raw) -> Node:
    if not alternatives:
        otherwise = _node(Tag.BLOCK, raw)
    elif alternatives[0].type == "elif_clause":
        otherwise = _if(*alternatives)
    else:
        otherwise = translated(alternatives[0])
    condition, then = translated(field(raw, "condition")), translated(field(raw, "consequence"))
    return _node(Tag.IF, raw, condition, then, otherwise)

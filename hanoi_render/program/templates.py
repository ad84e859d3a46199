"""The text that a program builds: from a template and its values, or by adding."""

import re
from collections.abc import Sequence

from .symbols import Count, Peg, Value, atoms, pegs_in, plain
from .syntax import Broken, Node, Tag

# A place in a template: %d, %2$s, %(name)s, {}, {0} or {name:>3}.
_PLACE = re.compile(
    r"%(?:(?P<nth>\d{1,3})\$|\((?P<key>\w+)\))?[-+,\d.*]*[lhz]*(?P<type>[bcdfgiprsux])"
    r"|\{(?P<field>\w*)(?:[!:.][^{}]*)?\}"
)


def require_addable(addition: Node, left: Value, right: Value) -> None:
    """Python does not add a number of disks or a numbered peg to a text."""
    has_text = any(isinstance(atom, str) for atom in atoms(left, right))
    known = (plain(value) for value in (left, right) if isinstance(value, Count | Peg))
    is_plain = all(operand.tag is not Tag.CALL for operand in addition.children)
    if is_plain and has_text and any(isinstance(value, int) for value in known):
        raise Broken(addition.line, "adds a number to a text, which raises an error")


def message_of(call: Node, receiver: Value, values: list[Value], language: str) -> Value:
    """All that a call is given, with any template filled in."""
    if pegs_in(receiver):
        return atoms(receiver, call.text, *values)  # as in `source.moveTo(target)`
    given = [receiver, *values]
    is_formatter = call.text.endswith(("printf", "format"))
    for at, value in enumerate(given, 1):
        if isinstance(value, str) and _PLACE.search(value):
            try:
                return filled(value, call, call.children[at:], given[at:], language)
            except Broken:
                if is_formatter:
                    raise
    return atoms(*(value for value in given if value is not None)) or None


def filled(
    template: str, user: Node, arguments: Sequence[Node], values: list[Value], language: str
) -> Value:
    """A template with values in its places, as printf, format and Python's `%` put them."""
    misfit = Broken(user.line, "has a format that does not fit its values")
    template = re.sub(r"%%|\{\{", " ", template)
    places = list(_PLACE.finditer(template))
    pairs = zip(arguments, values, strict=True)
    in_order = [value for argument, value in pairs if argument.tag is not Tag.LABELLED]
    if len(in_order) == 1 and len(places) > 1:
        in_order = list(atoms(*in_order))  # a tuple that is unpacked
    known = by_keyword(arguments, values)
    known |= {str(index): value for index, value in enumerate(in_order)}
    pieces: list[Value] = []
    at = used = 0
    for place in places:
        key = place["key"] or place["field"] or (place["nth"] and str(int(place["nth"]) - 1))
        if not key:
            used += 1 + place[0].count("*")  # a star takes the width from a value
            key = str(used - 1)
        if key not in known or not _fits(known[key], place["type"], language):
            raise misfit
        pieces += [template[at : place.start()], known[key]]
        at = place.end()
    if user.text == "modulo" and used < len(in_order):
        raise misfit
    return atoms(*pieces, template[at:])


def _fits(value: Value, conversion: str | None, language: str) -> bool:
    """Whether a peg or a count can stand in a place such as %d."""
    if conversion is None or not isinstance(value, Peg | Count):
        return True
    is_text = isinstance(plain(value), str)
    if language in ("c", "cpp"):
        return is_text == (conversion == "s")
    return not (is_text and conversion in "di")


def by_keyword(arguments: Sequence[Node], values: list[Value]) -> dict[str, Value]:
    """The values of those arguments that have a keyword."""
    given = zip(arguments, values, strict=True)
    return {each.text: _unlabelled(value) for each, value in given if each.tag is Tag.LABELLED}


def _unlabelled(value: Value) -> Value:
    """The first atom of a keyword argument is the keyword."""
    _, *rest = atoms(value)
    return rest[0] if len(rest) == 1 else tuple(rest)

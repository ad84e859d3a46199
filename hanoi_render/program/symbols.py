"""The values in a followed function, and the arithmetic and the formats that combine them.

Only numbers, texts, disks and pegs are known. Any other value is None, and a list, an object or
a message is the flat tuple of the atoms that went into it.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .syntax import Broken, Node, Tag

# What a program calls a peg, such as 1 or 'A'.
Code = int | str
# In Java and C a letter is a number.
SPELLINGS: list[tuple[Code, ...]] = [
    (1, 2, 3),
    (0, 1, 2),
    tuple(b"ABC"),
    tuple(b"abc"),
    *map(tuple, ("ABC", "abc", "123", "012")),
]
# What a function that takes a direction calls a turn to the right, and one to the left.
DIRECTIONS: list[tuple[Code, ...]] = [(0, 1), (1, 0), (1, -1), (-1, 1), ("right", "left")]
LARGEST_NUMBER = 2**80


@dataclass(frozen=True)
class Count:
    """A number that comes from the number of disks."""

    number: int


@dataclass(frozen=True)
class Peg:
    """A peg. Adding to one, as in `print(peg + 1)`, changes only how it is spelt."""

    code: Code
    added: int = 0


@dataclass(frozen=True)
class Top:
    """The disk that is read or taken from a peg's list."""

    peg: Peg


@dataclass(frozen=True)
class Result:
    """What one of the steps of the running call gives back."""

    step: int


@dataclass(frozen=True)
class Labelled:
    """An argument with its keyword, or an entry with its key."""

    label: str
    value: "Value"


Atom = int | str | Count | Peg | Top | Result | None
Value = Atom | Labelled | tuple[Atom, ...]

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "^": operator.xor,
    "&": operator.and_,
    "|": operator.or_,
    "modulo": operator.mod,
    "%": lambda a, b: a % abs(b) if a >= 0 else -(-a % abs(b)),
}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# A place in a template: %d, %2$s, %(name)s, {}, {0} or {name:>3}.
_PLACE = re.compile(
    r"%(?:(?P<nth>\d{1,3})\$|\((?P<key>\w+)\))?[-+,\d.*]*[lhz]*(?P<type>[bcdfgiprsux])"
    r"|\{(?P<field>\w*)(?:[!:.][^{}]*)?\}"
)


def atoms(*values: Value) -> tuple[Atom, ...]:
    """Some values as one."""
    flat: list[Atom] = []
    for value in values:
        if isinstance(value, Labelled):
            value = atoms(value.label, value.value)
        flat += value if isinstance(value, tuple) else (value,)
    return tuple(flat)


def pegs_in(*values: Value) -> list[Peg]:
    return [atom for atom in atoms(*values) if isinstance(atom, Peg)]


def plain(value: Value) -> int | str | None:
    """The number or text that the real program would have, if it is known."""
    if isinstance(value, Count):
        return value.number
    if isinstance(value, Peg):
        return value.code + value.added if isinstance(value.code, int) else value.code
    return value if isinstance(value, int | str) else None


def truth(value: Value) -> bool | None:
    """Whether a condition holds, or None if that is not known."""
    return bool(plain(value)) if isinstance(value, int | Count) else None


def operate(sign: str, left: Value, right: Value) -> Value:
    a, b = plain(left), plain(right)
    if sign in _COMPARISONS:
        comparable = a is not None and isinstance(a, str) == isinstance(b, str) and b is not None
        return _COMPARISONS[sign](a, b) if comparable else None
    if sign in _ARITHMETIC and isinstance(a, int) and isinstance(b, int):
        if max(abs(a), abs(b)) > LARGEST_NUMBER or (b == 0 and sign in ("%", "modulo")):
            return None
        return _of_same_kind(_ARITHMETIC[sign](a, b), sign, left, right)
    if sign in ("+", "<<"):
        return atoms(left, right)
    # What is left is no longer the peg or the count, but a result may still be in it.
    return tuple(atom for atom in atoms(left, right) if isinstance(atom, Result)) or None


def _of_same_kind(number: int, sign: str, left: Value, right: Value) -> Value:
    """The result of arithmetic, as a peg or a count if one went into it."""
    if pegs := pegs_in(left, right):
        code = pegs[0].code
        respelt = len(pegs) == 1 and (sign == "+" or (sign == "-" and left is pegs[0]))
        return Peg(code, number - code) if respelt and isinstance(code, int) else Peg(number)
    return Count(number) if isinstance(left, Count) or isinstance(right, Count) else number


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
    if call.code.startswith("System.out.") and call.text in ("print", "println") and values[1:]:
        raise Broken(call.line, f"gives {call.text} more than one value", "Join them with +.")
    given = [receiver, *values]
    is_formatter = call.text.endswith(("printf", "format"))
    for at, value in enumerate(given, 1):
        if isinstance(value, str) and (is_formatter or _PLACE.search(value)):
            try:
                return filled(value, call, given[at:], language)
            except Broken:
                if is_formatter:
                    raise
    return atoms(*(value for value in given if value is not None)) or None


def filled(template: str, user: Node, values: list[Value], language: str) -> Value:
    """A template with values in its places, as printf, format and Python's `%` put them."""
    misfit = Broken(user.line, "has a format that does not fit its values")
    template = re.sub(r"%%|\{\{", " ", template)
    places = list(_PLACE.finditer(template))
    in_order = [value for value in values if not isinstance(value, Labelled)]
    if len(in_order) == 1 and len(places) > 1:
        in_order = list(atoms(*in_order))  # a tuple that is unpacked
    known = by_keyword(values) | {str(index): value for index, value in enumerate(in_order)}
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


def by_keyword(values: list[Value]) -> dict[str, Value]:
    return {each.label: each.value for each in values if isinstance(each, Labelled)}

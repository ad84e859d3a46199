"""The values in a followed function, and arithmetic on them.

Only numbers, texts, disks and pegs are known. Any other value is None, and a list, an object or
a message is the flat tuple of the atoms that went into it.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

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


Atom = int | str | Count | Peg | Top | Result | None
Value = Atom | tuple[Atom, ...]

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


def atoms(*values: Value) -> tuple[Atom, ...]:
    """Some values as one."""
    flat: list[Atom] = []
    for value in values:
        flat += value if isinstance(value, tuple) else (value,)
    return tuple(flat)


def pegs_in(*values: Value) -> list[Peg]:
    """The pegs that some values mention, in order."""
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
    """The result of a binary operator."""
    a, b = plain(left), plain(right)
    if sign in _COMPARISONS:
        comparable = a is not None and isinstance(a, str) == isinstance(b, str) and b is not None
        return _COMPARISONS[sign](a, b) if comparable else None
    if sign in _ARITHMETIC and isinstance(a, int) and isinstance(b, int):
        return _calculate(sign, left, right, a, b)
    if sign in ("+", "<<"):
        return atoms(left, right)
    # What is left is no longer the peg or the count, but a result may still be in it.
    return tuple(atom for atom in atoms(left, right) if isinstance(atom, Result)) or None


def _calculate(sign: str, left: Value, right: Value, a: int, b: int) -> Value:
    if b == 0 and sign in ("%", "modulo"):
        return None
    number = _ARITHMETIC[sign](a, b)
    if abs(number) > LARGEST_NUMBER:
        return None
    if pegs := pegs_in(left, right):
        code = pegs[0].code
        respelt = len(pegs) == 1 and (sign == "+" or (sign == "-" and left is pegs[0]))
        return Peg(code, number - code) if respelt and isinstance(code, int) else Peg(number)
    if isinstance(left, Count) or isinstance(right, Count):
        return Count(number)
    return number

"""Checks that turn a typed string, or the matching Python value, into an option's value."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from .errors import InputError, quoted, unknown

Check = Callable[[Any], Any]
Size = tuple[int, int]

NAMED_SIZES = {"480p": (854, 480), "720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160)}
MIN_SIDE, MAX_SIDE = 32, 4096
MAX_SECONDS = 86_400
MAX_TEXT = 300


def whole(low: int, high: int | None = None) -> Callable[[Any], int]:
    """A whole number within bounds."""

    def check(value: Any) -> int:
        try:
            number = int(value) if isinstance(value, str) else operator.index(value)
        except (TypeError, ValueError):
            number = low - 1
        if isinstance(value, bool) or number < low or (high is not None and number > high):
            bounds = f"from {low} up" if high is None else f"from {low} to {high}"
            raise InputError(f"{quoted(value)} is not a whole number {bounds}.")
        return number

    return check


def seconds(value: Any) -> float:
    """A finite time of at most a day."""
    try:
        time = float(value)
    except (TypeError, ValueError, OverflowError):
        time = -1
    if not 0 <= time <= MAX_SECONDS:
        raise InputError(f"{quoted(value)} is not a number of seconds from 0 to {MAX_SECONDS}.")
    return time


def flag(value: Any) -> bool:
    """True or false, and nothing that merely resembles them."""
    if not isinstance(value, bool):
        raise InputError(f"{quoted(value)} is neither true nor false.")
    return value


def one_of(kind: str, names: Iterable[str]) -> Callable[[Any], str]:
    """One of the names, in any letter case."""

    def check(value: Any) -> str:
        name = str(value).strip().lower()
        if name not in names:
            raise unknown(kind, value, names)
        return name

    return check


def text(value: Any) -> str:
    """One line to draw, composed so that a font needs no combining marks for it."""
    if isinstance(value, bool):
        raise InputError(f"{value} is not a text. An empty text hides the line.")
    line = unicodedata.normalize("NFC", re.sub(r"[\t\r\n]+", " ", str(value)))
    if len(line) > MAX_TEXT:
        raise InputError(f"{len(line)} characters are too many; the limit is {MAX_TEXT}.")
    return line


def items(value: Any) -> list[Any]:
    """The parts of 'a,b', or of a Python sequence."""
    if isinstance(value, str):
        return [part.strip() for part in re.split("[,、，]", value)]
    return list(value) if isinstance(value, Iterable) else [value]


def names(value: Any) -> tuple[str, ...]:
    """Peg names, all different."""
    pegs = tuple(map(text, items(value)))
    if not all(pegs) or len(set(pegs)) < len(pegs):
        raise InputError("give each peg a name of its own, as in Left,Middle,Right.")
    return pegs


def size(value: Any) -> Size:
    """Width and height in pixels."""
    if isinstance(value, str):
        name = value.strip().lower()
        value = NAMED_SIZES.get(name) or re.split("[x×]", name)
    try:
        width, height = map(whole(MIN_SIDE, MAX_SIDE), value)
    except (TypeError, ValueError):
        raise InputError(
            f"give WIDTHxHEIGHT, each from {MIN_SIDE} to {MAX_SIDE} pixels, "
            f"or one of {', '.join(NAMED_SIZES)}."
        ) from None
    return width, height


def steps(value: Any) -> slice | tuple[int, ...]:
    """A span whose stop, unlike Python's, is included; or single steps."""
    step = whole(0)
    if isinstance(value, range) and value and value.step == 1:
        value = f"{value[0]}:{value[-1]}"
    if isinstance(value, str):
        value = re.sub(r"(?<=\d)(?:-|\.\.)(?=\d)", ":", value)  # as DISKS may be written
    if isinstance(value, str) and ":" in value:
        first, last = (step(end) if end.strip() else None for end in value.split(":", 1))
        if first is not None and last is not None and first > last:
            raise InputError(f"{first}:{last} runs backwards. Write {last}:{first}.")
        return slice(first, last)
    chosen = tuple(dict.fromkeys(map(step, items(value))))
    if not chosen:
        raise InputError("name at least one step.")
    return slice(chosen[0], chosen[0]) if len(chosen) == 1 else chosen

"""Checks that turn a typed string, or the matching Python value, into an option's value."""

import math
import operator
import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from .errors import InputError, quoted, unknown

Check = Callable[[Any], Any]

NAMED_SIZES = {"480p": (854, 480), "720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160)}
PAPERS, PAPER_DPI = {"a4": (1240, 1754), "letter": (1275, 1650)}, 150
NAMED_SIZES |= PAPERS
MIN_SIDE, MAX_SIDE = 32, 4096
MAX_SECONDS = 86_400
MOST_FPS = 120
MAX_TEXT = 300


def checked(name: str, check: Check | None, value: Any) -> Any:
    """Run a check, and put the name of what was checked in front of its complaint."""
    if check is None or value is None:
        return value
    try:
        return check(value)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def whole(low: int, high: int | None = None) -> Callable[[Any], int]:
    """A whole number within bounds."""
    bounds = f"from {low} up" if high is None else f"from {low} to {high}"
    highest = math.inf if high is None else high

    def check(value: Any) -> int:
        with suppress(TypeError, ValueError):
            number = int(value) if isinstance(value, str) else operator.index(value)
            if low <= number <= highest and not isinstance(value, bool):
                return number
        raise InputError(f"{quoted(value)} is not a whole number {bounds}.")

    return check


def seconds(value: Any) -> float:
    """A finite time of at most a day."""
    with suppress(TypeError, ValueError, OverflowError):
        time = float(value)
        if 0 <= time <= MAX_SECONDS:
            return time
    raise InputError(f"{quoted(value)} is not a number of seconds from 0 to {MAX_SECONDS}.")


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


def encoding(value: Any) -> str:
    """The name of an encoding of text."""
    try:
        "a".encode(str(value))
    except (LookupError, ValueError):
        raise InputError(
            f"{quoted(value)} is no encoding. Give one such as cp1252, cp1251, cp932 or gbk."
        ) from None
    return str(value)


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


def size(value: Any) -> tuple[int, int]:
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
    if isinstance(value, range) and value and value.step == 1:
        return _span(str(value[0]), str(value[-1]))
    if isinstance(value, str):
        # 3:9, or 3-9 and 3..9 as DISKS may be written
        ends = re.split(r":|(?<=\d)(?:-|\.\.)(?=\d)", value, maxsplit=1)
        if len(ends) == 2:
            return _span(*ends)
    chosen = tuple(dict.fromkeys(map(whole(0), items(value))))
    if not chosen:
        raise InputError("name at least one step.")
    if len(chosen) == 1:
        return slice(chosen[0], chosen[0])
    return chosen


def _span(start: str, stop: str) -> slice:
    """Either end may be left out."""
    first = whole(0)(start) if start.strip() else None
    last = whole(0)(stop) if stop.strip() else None
    if first is not None and last is not None and first > last:
        raise InputError(f"{first}:{last} runs backwards. Write {last}:{first}.")
    return slice(first, last)


def at_home(path: str) -> str:
    """A path with its leading ~ spelt out, which cmd.exe, quotes and Python leave undone."""
    if path.startswith(("~/", "~\\")):
        return os.path.join(os.path.expanduser("~"), path[2:].lstrip("/\\"))
    return path

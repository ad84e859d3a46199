"""Moves that come as data: the JSON of --print, and tuples from Python."""

import json
import re
from collections.abc import Iterable
from numbers import Integral
from typing import Any

from ...errors import InputError, quoted
from ...puzzle.model import Puzzle, stacks_of
from ...puzzle.stored import FORMAT, stored_puzzle
from ..listing import Form, Listing, Snapshot, Stated, Unclear, Unreadable

REPLY = re.compile(r"(?:(?:model|llm|raw)_?)?(?:response|reply|output|completion|prediction)")


def read_json(text: str) -> Listing | None:
    """A stored move list."""
    mark = f'"{FORMAT}"'
    if mark not in text or "{" not in text:
        return None
    if text.count(mark) > 1:
        second = text.index(mark, text.index(mark) + 1)
        cause = "a second move list starts here. Give each a file of its own."
        raise Unclear(cause, text.count("\n", 0, second) + 1)
    try:
        stored, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"the JSON is damaged: {error}.") from None
    try:
        puzzle = stored_puzzle(stored)
    except InputError as error:
        raise Unreadable(str(error)) from None
    listing = Listing(Form.DATA, stated=stated_by(puzzle), from_zero=True)
    try:
        for disk, source, target in stored["moves"]:
            listing.add(0, (f"{disk:d}", f"{source:d}", f"{target:d}"))
    except (KeyError, TypeError, ValueError):
        raise Unreadable('"moves" must be a list of [disk, source, target] numbers.') from None
    return listing


def replies_in(text: str) -> dict[str, str]:
    """The fields of a JSON record that hold what a model gave, by their names."""
    try:
        fields = json.loads(text).items() if text.startswith("{") else ()
    except (ValueError, RecursionError):
        return {}
    return {name: str(value) for name, value in fields if REPLY.fullmatch(name)}


def read_tuples(moves: Iterable[Any]) -> Listing:
    """Python's (source, target) or (disk, source, target)."""
    listing = Listing(Form.DATA, from_zero=True)
    for number, move in enumerate(moves, 1):
        match tuple(move) if isinstance(move, Iterable) else ():
            case (source, target) as pair if all(map(_is_name, pair)):
                listing.add(0, (None, str(source), str(target)))
            case (disk, source, target) as parts if all(map(_is_name, parts)):
                listing.add(0, (str(disk), str(source), str(target)))
            case _:
                expected = "(source, target) or (disk, source, target)"
                raise Unreadable(f"move {number} is {quoted(move)}, not {expected}.")
    return listing


def _is_name(value: Any) -> bool:
    return isinstance(value, int | str | Integral)


def stated_by(puzzle: Puzzle) -> Stated:
    """The task of moves that bring their puzzle with them."""
    start = Snapshot(0, (), stacks_of(puzzle.start, puzzle.pegs))
    goal = Snapshot(0, (), stacks_of(puzzle.goal, puzzle.pegs))
    return Stated(puzzle.disks, puzzle.pegs, puzzle.arcs, start, goal)

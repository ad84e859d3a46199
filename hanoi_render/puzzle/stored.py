"""Moves as JSON, with their puzzle: `--print json` writes it, and a check reads it."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from ..errors import InputError, quoted
from ..options import PUZZLE_OPTIONS, read_options
from .model import Puzzle, stacks_of
from .moves import Route
from .notation import read_puzzle

FORMAT = "hanoi-moves"
VERSION = 1
MOVES_IN_A_PIECE = 4096


def as_json(route: Route, first: int, last: int) -> Iterator[str]:
    """The moves from one step to another, streamed in pieces."""
    puzzle = route.puzzle
    head = {
        "format": FORMAT,
        "version": VERSION,
        "disks": puzzle.disks,
        "pegs": puzzle.pegs,
        "rules": puzzle.rules,
        "start": stacks_of(route.position(first), puzzle.pegs),
        "goal": stacks_of(puzzle.goal, puzzle.pegs),
    }
    yield json.dumps(head).removesuffix("}") + ', "moves": ['
    moves, comma = map(cache(json.dumps), route.between(first, last)), ""
    while piece := ", ".join(islice(moves, MOVES_IN_A_PIECE)):
        yield comma + piece
        comma = ", "
    yield "]}\n"


def from_json(text: str) -> tuple[Puzzle, list[Any]]:
    """The puzzle and the moves of the first object in a text."""
    try:
        stored, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"the JSON is damaged: {error}.") from None
    version = str(stored.get("version"))
    if version.isdecimal() and version not in ("0", str(VERSION)):
        raise InputError(f"this is version {quoted(version)} of the format. Upgrade hanoi-render.")
    if version != str(VERSION):
        raise InputError(f'the JSON needs "version": {VERSION}.')
    if not isinstance(stored.get("moves"), list):
        raise InputError('"moves" must be a list of [disk, source, target] numbers.')
    try:
        options = read_options({key: stored[key] for key in PUZZLE_OPTIONS if key in stored})
        return read_puzzle(stored.get("disks"), options.puzzle), stored["moves"]
    except InputError as error:
        raise InputError(f"the stored puzzle is wrong: {str(error).rstrip('.')}.") from None

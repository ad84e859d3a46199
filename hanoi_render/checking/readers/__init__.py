"""Text to a listing. Each reader returns None for text that is not its kind."""

from collections.abc import Iterable
from itertools import chain, islice
from numbers import Integral
from typing import Any

from ...errors import InputError, quoted
from ...puzzle.model import stacks_of
from ...puzzle.moves import Moves, Route
from ..listing import Listing, Unreadable
from .brackets import read_brackets
from .lines import read_lines
from .printed import read_boards, read_json
from .records import cleaned, lines_of
from .supports import read_supports

MAX_MOVES = 50_000_000


def read_list(text: str) -> Listing:
    """The moves in whatever a program printed."""
    text = cleaned(text)
    for reader in (read_json, read_boards):
        if listing := reader(text):
            return listing
    for reader in (read_brackets, read_supports, read_lines):
        if listing := reader(text):
            listing.skipped = _lines_without_moves(text, listing)
            return listing
    raise Unreadable(
        "no moves were found. Each move needs the peg that it leaves and the peg that it reaches, "
        "as in 'A -> C' or 'Move disk 1 from A to C'."
    )


def read_tuples(moves: Iterable[Any]) -> Listing:
    """Python's (source, target) or (disk, source, target), or lines of text."""
    if isinstance(moves, bytes) or not isinstance(moves, Iterable):
        raise InputError("give the moves as text, as a Path, or as (source, target) pairs.")
    listing = Listing(from_zero=True)
    if isinstance(moves, Moves) and moves.count > MAX_MOVES:
        raise InputError(f"{moves.count:,} moves are too many; the limit is {MAX_MOVES:,}.")
    if isinstance(moves, Route):
        pegs, arcs, *ends = moves.puzzle
        start, goal = (stacks_of(end, pegs) for end in ends)
        listing.told = {"rules": arcs, "start": start, "goal": goal}
    first = list(islice(moves := iter(moves), 1))
    if first and isinstance(first[0], str):
        return read_list("\n".join(str(line).rstrip("\n") for line in chain(first, moves)))
    for number, move in enumerate(chain(first, moves), 1):
        parts = tuple(move) if isinstance(move, Iterable) else ()
        if len(parts) not in (2, 3) or not all(isinstance(p, int | str | Integral) for p in parts):
            raise Unreadable(
                f"move {number} is {quoted(move)}, not (source, target) or (disk, source, target)."
            )
        listing.add(0, (None, *map(str, parts))[-3:])
    return listing


def _lines_without_moves(text: str, listing: Listing) -> int:
    lines = listing.lines
    return sum(1 for _ in lines_of(text)) - 1 - sum(map(int.__ne__, lines, lines[1:]))

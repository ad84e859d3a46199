"""The task that a list is held to: from the options, then from stored moves, else the usual one."""

from itertools import accumulate
from typing import Any, NamedTuple

from ..notation import drawn_ends, read_puzzle, write_position
from ..options import PuzzleOptions
from ..puzzle.model import LETTERS, MAX_DISKS, Puzzle
from .transcript import USUAL_PEGS, Entry, Transcript, key, peg_row, unclear, unreadable

NO_PEG = -1


class Task(NamedTuple):
    """A puzzle, each entry of the list in its numbers, and how much of it somebody said."""

    puzzle: Puzzle
    names: tuple[str, ...]
    numbered: dict[Entry, tuple[int | None, int, int]]
    is_ordered: bool  # whether the names tell where each peg stands
    given: set[str]  # of 'disks', 'pegs', 'rules', 'start' and 'goal'


def read_task(moves: Transcript, disks: Any, options: PuzzleOptions) -> Task:
    """With no word on the start, the tower stands where the first move leaves."""
    drawn = list(drawn_ends(options).values())
    pegs = options.pegs or len(drawn[0] if drawn else options.peg_names or ()) or moves.pegs
    row, is_ordered = _row(moves, pegs, options)
    spelt = {key(peg): peg for entry in reversed(moves.tally) for peg in entry[1:]}
    names = [peg.upper() if len(peg) == 1 else spelt.get(peg, peg) for peg in row]
    places, sizes = {peg: place for place, peg in enumerate(row)}, moves.disk_numbers()
    numbered = {}
    for entry in moves.tally:
        source, target = (places.get(key(peg), NO_PEG) for peg in entry[1:])
        numbered[entry] = sizes.get(entry[0]), source, target

    if (stored := moves.puzzle) and stored.pegs == len(row):
        options = options._replace(
            rules=options.rules or stored.rules,
            start=write_position(stored.start, names) if options.start is None else options.start,
            goal=write_position(stored.goal, names) if options.goal is None else options.goal,
        )
    said = {**options._asdict(), "disks": disks or drawn or moves.disks, "pegs": pegs}
    given = {part for part, value in said.items() if value is not None}
    if disks is None and not drawn:
        disks = moves.disks or _disks_moved(moves, len(row))
        if disks > MAX_DISKS:
            raise unreadable(f"the moves imply {disks} disks, and the limit is {MAX_DISKS}.")
    puzzle = read_puzzle(disks, options._replace(pegs=len(row)), names)
    if "start" not in given and moves.entries:
        puzzle = puzzle._replace(start=(max(numbered[moves.entries[0]][1], 0),) * puzzle.disks)

    # Numbers from Python, or from our own forms, are pegs that people know by their letters.
    if moves.from_zero and row[0] == "0":
        names = list(LETTERS[: len(row)])
    return Task(puzzle, options.peg_names or tuple(names), numbered, is_ordered, given)


def _row(moves: Transcript, pegs: int | None, options: PuzzleOptions) -> tuple[list[str], bool]:
    named = [key(name) for name in options.peg_names or ()]
    if len(named) == pegs and moves.uses.keys() <= set(named):
        return named, True
    row, is_ordered = peg_row(moves, pegs)
    ends = {key(str(end)) for end in (options.start, options.goal) if end is not None}
    restricted = str(options.rules or "classic").lower() != "classic"
    if not is_ordered and (restricted or not ends <= set(row)):
        raise unclear(
            f"nothing tells in which order the pegs {', '.join(row)} stand. Write --start and "
            "--goal in those names, or list them from left to right with --peg-names."
        )
    return row, is_ordered


def _disks_moved(moves: Transcript, pegs: int) -> int:
    """The largest disk named, but for a stray number, or as many as leave the first peg."""
    if not moves.entries:
        raise unreadable("there are no moves.")
    named = set(moves.disk_numbers().values())
    largest = max((disk for disk in named if 1 <= disk <= len(named) + 1), default=1)
    if moves.names_disks:
        return largest
    home = key(moves.entries[0][1])
    leaving = {each: int(key(each[1]) == home) - int(key(each[2]) == home) for each in moves.tally}
    taken = max(accumulate(map(leaving.__getitem__, moves.entries)))
    if pegs == USUAL_PEGS:
        # One wrong move must not make a whole answer for n disks a part of one for n + 1.
        taken = min(taken, len(moves.entries).bit_length())
    return max(largest, taken)

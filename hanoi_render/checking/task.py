"""The task that a list is held to: from the options, then from stored moves, else the usual one."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from ..judging.vocabulary import Role, role_in
from ..options import PuzzleOptions
from ..puzzle.model import LETTERS, MAX_DISKS, Position, Puzzle, is_tower
from ..puzzle.notation import drawn_ends, read_puzzle
from .transcript import (
    USUAL_PEGS,
    Entry,
    PegRow,
    Snapshot,
    Transcript,
    key,
    peg_row,
    unclear,
    unreadable,
)

NO_PEG = -1
FEW_MOVES = 7  # below this, the length of a list says nothing of its disks


@dataclass(frozen=True)
class Task:
    """A puzzle, each entry of the list in its numbers, and how much of it somebody said."""

    puzzle: Puzzle
    names: tuple[str, ...]
    numbered: dict[Entry, tuple[int | None, int, int]]
    disk_names: dict[str, int]
    row: PegRow
    given: frozenset[str]  # of 'disks', 'pegs', 'rules', 'start' and 'goal'

    def position(self, shown: Snapshot) -> Position:
        """With its pegs in the order of the task, where it has their names."""
        pegs = [key(shown.labels[peg]) for peg in shown.position]
        is_named = set(map(key, shown.labels)) == set(self.row.keys)
        return tuple(map(self.row.keys.index, pegs)) if is_named else shown.position


def read_task(moves: Transcript, disks: Any, options: PuzzleOptions) -> Task:
    """The task. Only the numbers of disks and pegs are ever taken from the moves."""
    stored, tally = moves.puzzle, moves.tally
    drawn = list(drawn_ends(options).values())
    pegs = options.pegs or len(drawn[0] if drawn else options.peg_names or ()) or moves.pegs
    row = _row(moves, pegs, options)
    spelt = {key(peg): peg for entry in reversed(tally) for peg in entry[1:]}
    names = [peg.upper() if len(peg) == 1 else spelt.get(peg, peg) for peg in row.keys]
    places = {peg: place for place, peg in enumerate(row.keys)}
    sizes = moves.disk_numbers()
    numbered = {}
    for entry in tally:
        disk, source, target = entry
        size = None if disk is None else sizes[disk]
        numbered[entry] = size, places.get(key(source), NO_PEG), places.get(key(target), NO_PEG)

    if disks is None and not drawn:
        disks = moves.disks
    said = {**options._asdict(), "disks": drawn or disks, "pegs": pegs}
    if said["disks"] is None:
        disks = _disks_moved(moves, set(sizes.values()), len(names))
    puzzle = read_puzzle(disks, options._replace(pegs=len(names)), names)
    if stored and stored.pegs == puzzle.pegs:
        puzzle = _completed(puzzle, stored, options)
        said |= {"rules": stored.arcs, "start": puzzle.start, "goal": puzzle.goal}
    if row.ordered and role_in(row.keys[-1]) is Role.TARGET:
        said["goal"] = puzzle.goal  # a peg called Destination

    # Numbers from Python, or from our own forms, are pegs that people know by their letters.
    if moves.from_zero and row.keys[0] == "0":
        names = list(LETTERS[: len(names)])
    given = frozenset(part for part, value in said.items() if value is not None)
    return Task(puzzle, options.peg_names or tuple(names), numbered, sizes, row, given)


def _completed(puzzle: Puzzle, stored: Puzzle, options: PuzzleOptions) -> Puzzle:
    """What the options leave open comes from the stored puzzle, where it fits."""

    def end(option: Any, ours: Position, theirs: Position) -> Position:
        if is_tower(theirs):
            theirs = theirs[:1] * puzzle.disks
        return theirs if option is None and len(theirs) == puzzle.disks else ours

    return puzzle._replace(
        arcs=stored.arcs if options.rules is None else puzzle.arcs,
        start=end(options.start, puzzle.start, stored.start),
        goal=end(options.goal, puzzle.goal, stored.goal),
    )


def _row(moves: Transcript, pegs: int | None, options: PuzzleOptions) -> PegRow:
    given = [key(name) for name in options.peg_names or ()]
    if given and len(given) == pegs and moves.uses.keys() <= set(given):
        return PegRow(given, ordered=True)
    row = peg_row(moves, pegs)
    ends = [key(str(end)) for end in (options.start, options.goal) if end is not None]
    restricted = str(options.rules or "classic").lower() != "classic"
    if not row.ordered and (restricted or not set(ends) <= set(row.keys)):
        raise unclear(
            f"nothing tells in which order the pegs {', '.join(row.keys)} stand. Write --start and "
            "--goal in those names, or list them from left to right with --peg-names."
        )
    return row


def _disks_moved(moves: Transcript, named: set[int], pegs: int) -> int:
    """The largest disk named, but for a stray number, or as many as leave the first peg."""
    if not moves.entries:
        raise unreadable("there are no moves.")
    disks = max((disk for disk in named if 1 <= disk <= len(named) + 1), default=1)
    if any(disk is None for disk, _, _ in moves.tally):
        home, count = key(moves.entries[0][1]), len(moves.entries)
        leaves = {each: 1 for each in moves.tally if key(each[1]) == home}
        change = leaves | {each: -1 for each in moves.tally if key(each[2]) == home}
        taken = max(accumulate(change.get(entry, 0) for entry in moves.entries))
        if pegs == USUAL_PEGS and count >= FEW_MOVES:
            # One wrong move must not make a whole answer for n disks a part of one for n + 1.
            taken = min(taken, count.bit_length())
        disks = max(disks, taken)
    if disks > MAX_DISKS:
        raise unreadable(f"the moves imply {disks} disks, and the limit is {MAX_DISKS}.")
    return disks

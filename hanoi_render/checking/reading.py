"""Working out the puzzle that a list is about, wherever neither user nor list says."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from ..options import PUZZLE_OPTIONS, Options
from ..puzzle.model import LETTERS, MAX_DISKS, Puzzle
from ..puzzle.notation import drawn_ends, read_puzzle
from .listing import Entry, Listing, Unreadable
from .naming import disk_numbers, key, peg_names

NO_PEG = -1


class Reading(NamedTuple):
    """A puzzle, and each entry in its numbers. An open goal is any tower but the start."""

    puzzle: Puzzle
    names: tuple[str, ...]
    numbered: dict[Entry, tuple[int | None, int, int]]
    open_goal: bool


def interpret(listing: Listing, disks: Any, options: Options) -> Reading:
    """The user's word comes first, then the list's, then what the moves imply."""
    unsaid = {
        name: listing.told.get(name) for name in PUZZLE_OPTIONS if getattr(options, name) is None
    }
    options = replace(options, **unsaid)
    disks = listing.told.get("disks") if disks is None else disks
    drawn = list(drawn_ends(options).values())
    if not listing.entries and disks is None and not drawn:
        raise Unreadable("there are no moves.")

    tally = Counter(listing.entries)
    peg_uses, disk_uses, spellings = Counter[str](), Counter[str](), dict[str, str]()
    for (disk, *ends), times in tally.items():
        for name in ends:
            peg_uses[key(name)] += times
            spellings.setdefault(key(name), name)
        if disk is not None:
            disk_uses[key(disk)] += times
    if isinstance(listing.told.get("start"), str):
        peg_uses[listing.told["start"]] += 2
    depths, balance = _flow(listing.entries, {name: key(name) for e in tally for name in e[1:]})
    # A tower stands where most disks are taken from that no move has put there.
    first = max(depths, key=depths.__getitem__, default="")
    last = max(balance, key=balance.__getitem__, default="")
    pegs = options.pegs or (
        len(drawn[0]) if drawn else options.peg_names and len(options.peg_names)
    )
    given = [key(name) for name in options.peg_names or ()]
    if given and peg_uses.keys() <= set(given) and len(given) == pegs:
        keys = given
    else:
        keys = peg_names(peg_uses, pegs or None, listing.from_zero, first, last)
    written = [
        k.upper() if len(k) == 1 else k if k.isdigit() else spellings.get(k, k) for k in keys
    ]

    numbers = disk_numbers(disk_uses)
    if disks is None and not drawn:
        disks = _disk_count(set(numbers.values()), depths[first], len(listing.entries), len(keys))
    start = keys.index(first) if first in keys else 0
    if options.start is None and not drawn:
        options = replace(options, start=start)
    puzzle = read_puzzle(disks, replace(options, pegs=len(keys)), written)

    def peg(name: str) -> int:
        return keys.index(key(name)) if key(name) in keys else NO_PEG

    numbered = {
        entry: (entry.disk and numbers[key(entry.disk)], peg(entry.source), peg(entry.target))
        for entry in tally
    }
    # Numbers from Python, or from our own JSON, are pegs that people know by their letters.
    names = options.peg_names or (
        LETTERS[: len(keys)] if listing.from_zero and keys[0] == "0" else written
    )
    return Reading(puzzle, tuple(names), numbered, options.goal is None)


def _flow(entries: list[Entry], keys: dict[str, str]) -> tuple[dict[str, int], dict[str, int]]:
    """For each peg, the most disks that it ever owes, and what it has gained at the end."""
    balance = dict.fromkeys(keys.values(), 0)
    depths = balance.copy()
    for _, source, target in entries:
        balance[source := keys[source]] -= 1
        if -balance[source] > depths[source]:
            depths[source] += 1
        balance[keys[target]] += 1
    return depths, balance


def _disk_count(named: set[int], taken: int, moves: int, pegs: int) -> int:
    """The largest disk named, but for a stray number; or else as many as leave the first peg."""
    if named:
        disks = max((disk for disk in named if 1 <= disk <= len(named) + 1), default=1)
    elif pegs == 3:
        # One wrong move must not make a whole answer for n disks into a part of one for n + 1.
        disks = min(taken, moves.bit_length() + (moves < 7))
    else:
        disks = taken
    if disks > MAX_DISKS:
        raise Unreadable(f"the moves imply {disks} disks, and the limit is {MAX_DISKS}.")
    return disks

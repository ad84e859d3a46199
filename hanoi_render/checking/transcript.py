"""What a move list says, and how its names for pegs and disks become numbers."""

import re
from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

from ..errors import quoted
from ..judging.report import Verdict
from ..judging.vocabulary import Role, place_of
from ..puzzle.board import FaultKind
from ..puzzle.model import LETTERS, MAX_PEGS, Position, Puzzle

# The disk, the source and the target of one move, as written.
Entry = tuple[str | None, str, str]
WAY_OUT = "Write it like the others, remove it, or give the wording with --pattern."
USUAL_PEGS = 3
WHOLE_NUMBER = re.compile(r"(-?\d{1,20})(?:\.0+(?:e\+00)?)?")
SMALL_LETTERS = [letter.lower() for letter in LETTERS]


class NoVerdict(Exception):
    """The text cannot be judged without guessing."""

    def __init__(self, verdict: Verdict, cause: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause[0].upper() + cause[1:])
        self.verdict, self.line = verdict, line or None


unreadable = partial(NoVerdict, "unreadable")  # there are no moves, or some are missing or damaged
unclear = partial(NoVerdict, "unclear")  # the text can be read in more than one way


def damaged(text: str, line: int) -> NoVerdict:
    cause = f"{quoted(text)} stands among the moves, but cannot be read as one."
    return unreadable(f"{cause} {WAY_OUT}", line)


class Snapshot(NamedTuple):
    """A position as a text shows it. Stacks with no labels are numbered from 0."""

    line: int
    labels: tuple[str, ...]
    position: Position


@dataclass(eq=False)
class Transcript:
    """One list of moves, as it is written."""

    wording: str | None = None  # as --pattern takes it
    entries: list[Entry] = field(default_factory=list)
    lines: "array[int]" = field(default_factory=lambda: array("I"))  # 0 where there is no text
    label: str | None = None  # the name before its '=', or its JSON key
    is_cited: bool = False  # whether it stands in a sentence, or starts at a later step than 1
    doubtful: list[int] = field(default_factory=list)  # skipped lines that resemble moves
    flaw: NoVerdict | None = None  # why it cannot be judged, should it be the answer
    fault: tuple[int, FaultKind, str] | None = None  # in a plan: which move, why, and at what
    from_zero: bool = False  # whether pegs count from 0 even if no peg 0 is named
    puzzle: Puzzle | None = None  # of stored moves
    disks: int | None = None  # where its form tells, as a board does
    pegs: int | None = None
    origin: Snapshot | None = None  # the first of a list of positions
    _shared: dict[Entry, Entry] = field(default_factory=dict)

    def add(self, line: int, entry: Entry) -> None:
        """Equal entries share one object, which keeps long lists small."""
        self.entries.append(self._shared.setdefault(entry, entry))
        self.lines.append(line)

    def refuse(self, flaw: NoVerdict) -> None:
        """Note a flaw. The first one is reported."""
        self.flaw = self.flaw or flaw

    @cached_property
    def tally(self) -> Counter[Entry]:
        """How often each entry comes, once the list is whole. A long list has few of them."""
        return Counter(self.entries)

    @property
    def span(self) -> range:
        """The lines from the first move to the last."""
        return range(self.lines[0], self.lines[-1] + 1) if self.lines else range(0)

    @property
    def uses(self) -> Counter[str]:
        """How often each peg is named, by its key."""
        uses = Counter[str]()
        for (_, source, target), times in self.tally.items():
            uses[key(source)] += times
            uses[key(target)] += times
        return uses

    @property
    def names_disks(self) -> bool:
        return all(disk is not None for disk, _, _ in self.tally)

    def disk_numbers(self) -> dict[str | None, int]:
        """The size of each disk by its name. They count from 0 if disk 0 moves often."""
        uses = Counter[str]()
        for (name, _, _), times in self.tally.items():
            if name is not None and not WHOLE_NUMBER.fullmatch(name):
                raise unreadable(f"disk {quoted(name)} is no number. Write {{}} in a --pattern.")
            uses[key(name or "")] += times
        shift = 1 if uses["0"] and uses["0"] >= uses["1"] / 2 else 0
        return {name: int(key(name)) + shift for name, _, _ in self.tally if name}


def key(name: str) -> str:
    """The same for 'a' and 'A', and for '1', '01' and '1.0'."""
    number = WHOLE_NUMBER.fullmatch(name)
    return str(int(number[1])) if number else name.casefold()


def peg_row(moves: Transcript, pegs: int | None = None) -> tuple[list[str], bool]:
    """The keys of the pegs from left to right, and whether their names tell that order.

    Other names in the list are mistakes. Names with no order go from first source to last target.
    """
    uses = moves.uses
    names = sorted(uses, key=lambda name: (-uses[name], len(name)))
    # A disk that visits a peg names it twice. A fourth name that is used once is a slip.
    if pegs is None and len(names) > USUAL_PEGS:
        names = names[:USUAL_PEGS] + [name for name in names[USUAL_PEGS:] if uses[name] > 1]
    names = names[:pegs]
    if len(names) > MAX_PEGS:
        raise unreadable(f"the moves name {len(names)} pegs, and the limit is {MAX_PEGS}.")
    width = pegs or max(len(names), USUAL_PEGS)
    lowest = 0 if "0" in names or (moves.from_zero and str(width) not in names) else 1
    numbers = [str(lowest + peg) for peg in range(MAX_PEGS)]
    for row in (numbers, SMALL_LETTERS, _following(min(names, default=""), width)):
        if set(names) <= set(row):
            reached = max(map(row.index, names), default=0) + 1
            return row[: pegs or max(reached, USUAL_PEGS)], True
    row = _by_place(names, width)
    ordered = bool(row)
    if not row:
        first, last = key(moves.entries[0][1]), key(moves.entries[-1][2])
        row = sorted(names, key=lambda name: (name != first, name == last))
        row[-1:-1] = [""] * (width - len(names))
    unused = (letter for letter in SMALL_LETTERS[1:] + SMALL_LETTERS if letter not in names)
    return [name or next(unused) for name in row], ordered


def _following(name: str, count: int) -> list[str]:
    """X, Y, Z from X, and rodA, rodB, rodC from rodA."""
    return [name[:-1] + chr(ord(name[-1]) + peg) for peg in range(count)] if name else []


def _by_place(names: list[str], width: int) -> list[str]:
    """Names such as left or source. An empty name is a peg that no move visits."""
    places = {name: place_of(name) for name in names}
    if "d" in places:  # then T and E are temporary and extra, not target and end
        places |= dict.fromkeys(places.keys() & {"t", "e"}, Role.SPARE)
    firsts = [name for name in names if places[name] == Role.SOURCE]
    lasts = [name for name in names if places[name] == Role.TARGET]
    if len(firsts) != 1 or len(lasts) != 1:
        return []
    middle = sorted(set(names) - {*firsts, *lasts})
    return [*firsts, *middle, *[""] * (width - len(names)), *lasts]

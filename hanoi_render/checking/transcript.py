"""What a move list says, and how its names for pegs and disks become numbers."""

import re
from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from ..errors import quoted
from ..judging.vocabulary import Role, place_of
from ..puzzle.board import Fault
from ..puzzle.model import LETTERS, MAX_PEGS, Position, Puzzle

# The disk, the source and the target of one move, as written.
Entry = tuple[str | None, str, str]
WAY_OUT = "Write it like the others, remove it, or give the wording with --pattern."
USUAL_PEGS = 3
WHOLE_NUMBER = re.compile(r"(-?\d{1,20})(?:\.0+)?")
SMALL_LETTERS = [letter.lower() for letter in LETTERS]


class NoVerdict(Exception):
    """The text cannot be judged without guessing."""

    def __init__(
        self, verdict: Literal["unreadable", "unclear"], cause: str, line: int | None
    ) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause[0].upper() + cause[1:])
        self.verdict, self.line = verdict, line or None


def unreadable(cause: str, line: int | None = None) -> NoVerdict:
    """There are no moves, or some are missing or damaged."""
    return NoVerdict("unreadable", cause, line)


def unclear(cause: str, line: int | None = None) -> NoVerdict:
    """The text can be read in more than one way."""
    return NoVerdict("unclear", cause, line)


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
    fault: tuple[int, Fault] | None = None  # a move that only its wording shows to be illegal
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

    def disk_numbers(self) -> dict[str, int]:
        """The size of each disk by its name. They count from 0 if disk 0 moves often."""
        numbers, uses = {}, Counter[int]()
        for (name, _, _), times in self.tally.items():
            if name is None:
                continue
            if WHOLE_NUMBER.fullmatch(name):
                numbers[name] = int(key(name))
            elif len(name) == 1 and name.isascii() and name.isalpha():
                numbers[name] = ord(key(name)) - ord("a") + 1
            else:
                advice = "Number the disks from 1, smallest first."
                raise unreadable(f"disk {quoted(name)} has no number. {advice}")
            uses[numbers[name]] += times
        if uses[0] and uses[0] >= uses[1] / 2:
            return {name: number + 1 for name, number in numbers.items()}
        return numbers


class PegRow(NamedTuple):
    """The keys of the pegs from left to right, and whether their names tell that order."""

    keys: list[str]
    ordered: bool


def key(name: str) -> str:
    """The same for 'a' and 'A', and for '1', '01' and '1.0'."""
    number = WHOLE_NUMBER.fullmatch(name)
    return str(int(number[1])) if number else name.casefold()


def peg_row(moves: Transcript, pegs: int | None = None) -> PegRow:
    """The pegs that a list is about. Other names in it are mistakes.

    Names with no order of their own are put between the first source and the last target.
    """
    uses = moves.uses
    labels = [key(label) for label in moves.origin.labels] if moves.origin else []
    uses.update(labels * 2)
    names = [name for name, _ in uses.most_common()]
    # A disk that visits a peg names it twice. A fourth name that is used once is a slip.
    if pegs is None and len(names) > USUAL_PEGS and uses[names[USUAL_PEGS - 1]] > 1:
        names = [name for name in names if uses[name] > 1]
    if pegs is None and len(names) > MAX_PEGS:
        raise unreadable(f"the moves name {len(names)} pegs, and the limit is {MAX_PEGS}.")
    if counted := _counted_row(names, pegs, moves.from_zero):
        return PegRow(counted, ordered=True)
    names = names[: pegs or MAX_PEGS]
    width = pegs or max(len(names), USUAL_PEGS)
    row = _in_turn(names, width) or _by_place(names, width) or labels
    ordered = bool(row)
    if not row:
        first, last = key(moves.entries[0][1]), key(moves.entries[-1][2])
        row = sorted(names, key=lambda name: (name != first, name == last))
        row[-1:-1] = [""] * (width - len(names))
    unused = (letter for letter in SMALL_LETTERS[1:] + SMALL_LETTERS if letter not in names)
    return PegRow([name or next(unused) for name in row], ordered)


def _counted_row(names: list[str], pegs: int | None, from_zero: bool) -> list[str]:
    """0, 1, 2 or 1, 2, 3 or A, B, C, if the names are those, but for a few slips."""
    most_used = names[: pegs or MAX_PEGS]
    has_zero = "0" in most_used or (from_zero and str(pegs or USUAL_PEGS) not in most_used)
    lowest = 0 if has_zero else 1
    numbers = [str(lowest + peg) for peg in range(MAX_PEGS)]
    for row in (numbers, SMALL_LETTERS):
        known = [row.index(name) for name in names if name in row]
        width = max(known, default=0) + 1
        mostly = 2 * len(known) > len(names) and (pegs or width <= len(known))
        placed = all(map(place_of, most_used))  # S, A, D
        if len(known) == len(names) or (mostly and len(known) >= USUAL_PEGS and not placed):
            return row[: pegs or max(width, USUAL_PEGS)]
    return []


def _in_turn(names: list[str], width: int) -> list[str]:
    """X, Y, Z and rodA, rodB, rodC follow each other. S, A, D do not."""
    if len({name[:-1] for name in names}) != 1 or not all(names):
        return []
    lowest = min(names)
    row = [lowest[:-1] + chr(ord(lowest[-1]) + peg) for peg in range(width)]
    return row if set(names) <= set(row) else []


def _by_place(names: list[str], width: int) -> list[str]:
    """Names such as left or source. An empty name is a peg that no move visits."""
    places = {name: place_of(name) for name in names}
    if "d" in places:  # then T and E are temporary and extra, not target and end
        places |= dict.fromkeys(places.keys() & {"t", "e"}, Role.SPARE)
    firsts = [name for name in names if places[name] == Role.SOURCE]
    lasts = [name for name in names if places[name] == Role.TARGET]
    if len(firsts) > 1 or len(lasts) > 1 or (None in places.values() and not (firsts and lasts)):
        return []
    middle = sorted(set(names) - {*firsts, *lasts})
    if len(middle) > width - 2:
        return []
    middle += [""] * (width - 2 - len(middle))
    return [*(firsts or [""]), *middle, *(lasts or [""])]

"""Which slots of a shape are the pegs, the disk and the step. Legality has no say in it."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from operator import itemgetter
from typing import NamedTuple

from ...puzzle.model import MAX_DISKS, MAX_PEGS
from .. import vocabulary as hints
from .cues import Cues
from .shapes import Shape

MOST_SLOTS = 8  # in a shape with no cues

Column = Sequence[str]
Row = tuple[str | None, ...]  # disk, source, target, step


class Roles(NamedTuple):
    """Slot numbers."""

    disk: int | None
    source: int
    target: int
    step: int | None = None

    def picker(self) -> Callable[[tuple[str | None, ...]], Row]:
        """Takes a record's values, with one None after them for the roles that it lacks."""
        return itemgetter(*(-1 if slot is None else slot for slot in self))


def number(value: str) -> int:
    """'3' and '3.0' alike."""
    return int(value.partition(".")[0])


def roles_of(shape: Shape, cued: Cues, rows: Sequence[Sequence[str]]) -> Roles | None:
    """The roles in the rows of values that share a shape, if they are moves."""
    columns = [[value.casefold() for value in column] for column in zip(*rows, strict=True)]
    if cued.crowded or len(columns) < 2 or (not cued.pairs and len(columns) > MOST_SLOTS):
        return None
    free = [k for k in range(len(columns)) if k != cued.disk and k not in sum(cued.pairs, ())]
    # In a few rows a column of pegs can count up too, so only the first may be the step.
    counters = [k for k in free if shape.numeric[k] and (len(rows) > 3 or k == free[0])]
    counters = [k for k in counters if _counts(columns[k])] if cued.pairs or len(free) > 2 else []
    free = [k for k in free if k not in counters]
    pegs = cued.pairs[0] if cued.pairs else _peg_slots(shape, columns, free)
    if not pegs or _is_no_source(columns[pegs[0]]):
        return None
    spare = [k for k in free if k not in pegs]
    disk = _disk_slot(shape, columns, spare, pegs) if cued.disk is None else cued.disk
    # Seconds on a clock count up too, but they neither lead the line nor start at 1.
    steps = (k for k in counters if not k or number(columns[k][0]) <= 1)
    return Roles(
        disk, *pegs, next((k for k in steps if _share_rising(columns[k], 1, 1) > 0.6), None)
    )


def _is_no_source(column: Column) -> bool:
    """These are disks or steps: such a list says where a disk goes, but not where from."""
    return list(column[:7]) in (list("1213121"), list("1234567"))


def _counts(column: Column) -> bool:
    """Whether numbers run up or down, as steps and clocks do, and as disks do not."""
    if len(column) < 12 and len(set(column)) < len(column):
        return False
    down = len(column) > 3 and _share_rising(column, -1, -1) > 0.7
    return down or _share_rising(column, 1, 10**20) > 0.7


def _share_rising(column: Column, least: int, most: int) -> float:
    rises = sum(least <= b - a <= most for a, b in pairwise(map(number, column)))
    return rises / max(len(column) - 1, 1)


def _peg_slots(shape: Shape, columns: Sequence[Column], free: list[int]) -> tuple[int, int] | None:
    """Two slots over the same few names. The last two, unless the values speak against them."""

    def doubts(pair: tuple[int, int]) -> tuple[object, ...]:
        first, second = (columns[k] for k in pair)
        same, rows = sum(map(str.__eq__, first, second)), len(first)
        varies_by = 8 if shape.numeric[pair[0]] else 3
        fixed = (len(set(first)) == 1) + (len(set(second)) == 1) if rows >= varies_by else 0
        return fixed, shape.numeric[pair[0]], same >= 2 and same > 0.12 * rows, -pair[0], pair[1]

    def possible(a: int, b: int) -> bool:
        first, second, rows = set(columns[a]), set(columns[b]), len(columns[a])
        if shape.numeric[a] != shape.numeric[b] or len(first | second) > MAX_PEGS + 1:
            return False
        if shape.numeric[a] and rows < 7 and any(number(v) > MAX_PEGS for v in first | second):
            return False
        return rows <= 3 or len(first) == 1 or bool(first & second)

    return min(
        (pair for pair in combinations(free, 2) if possible(*pair)), key=doubts, default=None
    )


def _disk_slot(
    shape: Shape, columns: Sequence[Column], spare: list[int], pegs: tuple[int, int]
) -> int | None:
    """The one slot left that could name a disk."""
    if not shape.numeric[pegs[0]]:
        spare = [k for k in spare if shape.numeric[k]]
    varying = [k for k in spare if len(set(columns[k])) > 1]
    if len(varying or spare) != 1:
        return None
    (slot,) = varying or spare
    if not shape.numeric[slot]:
        return slot if varying else None
    after, numbers = shape.gaps[slot + 1], sorted(map(number, columns[slot]))
    # 'Move 1 disk' and 'of 15' are counts, and '1.' on every line is a Markdown list.
    listed = not slot and after[:1] in (".", ")")
    count = not varying and (hints.COUNTED.match(after) or listed or numbers[0] > 2)
    return None if count or numbers[len(numbers) // 2] > MAX_DISKS else slot

"""Learning the wordings of moves from a sample of records. Legality has no say in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

from ..judging.vocabulary import DISK, SEVERAL
from ..puzzle.model import MAX_PEGS
from .records import CODE, LONGEST, RECURS, WORD, Cues, Cutter, Skeleton, cues_of

MOST_WORDINGS = 40
HEADER_REACH = 3  # lines above a table in which its header may be
MOST_SLOTS = 8  # in a shape with no cues
MOSTLY = 0.6
# A column that opens like one of these holds disks or steps. Such a list names no source.
NO_SOURCES = ("1213121", "1234567")
LIST_NUMBER = re.compile(r"[.)\]]")
# Output that follows the program's own steps: 'n=2', 'hanoi(2'.
DEBUGGING = re.compile(r"\w\s?=(?![=>])|\w\(")

Values = Sequence[str]
Columns = Sequence[Values]


class Sampled(NamedTuple):
    place: int
    record: str
    shape: Skeleton
    values: Values


@dataclass(eq=False)
class Wording:
    """A shape that moves share, and what its slots mean."""

    shape: Skeleton
    slots: Cues
    regex: re.Pattern[str]
    example: str
    cued: bool  # whether words, arrows or a header tell source from target
    moves: dict[int, tuple[str, str]]  # the source and target at each place in the sample

    @property
    def pattern(self) -> str:
        """The wording as --pattern takes it."""
        names = {slot: part for part, slot in self.slots._asdict().items()}
        *gaps, ending = self.shape.gaps
        text = "".join(f"{gap}{{{names.get(slot, '')}}}" for slot, gap in enumerate(gaps))
        return " ".join((text + ending).split())


def number(value: str) -> int:
    """'3' and '3.0' alike."""
    return int(value.partition(".")[0])


def learn(cutter: Cutter, sample: Sequence[str]) -> list[Wording]:
    """The wordings of moves in a sample, the likeliest first."""
    groups = sorted(_alike(cutter, sample), key=len, reverse=True)
    # Too few records to show a pattern need cues, or to be half of the text.
    enough = min(RECURS, len(sample) / 2)
    groups = [rows for rows in groups if len(rows) >= enough or cues_of(rows[0].shape)]
    found = [_wording(cutter, rows, sample) for rows in groups[:MOST_WORDINGS]]
    wordings = sorted(filter(None, found), key=_strength, reverse=True)
    recurring = [wording for wording in wordings if len(wording.moves) >= RECURS]
    if any(wording.cued for wording in recurring):
        return recurring
    return wordings[: len(recurring) + 1]


def _strength(wording: Wording) -> tuple[object, ...]:
    rows = len(wording.moves)
    is_plain = not DEBUGGING.search(wording.example)
    return rows >= RECURS, is_plain, wording.cued, rows, -len(wording.shape.words)


def _alike(cutter: Cutter, sample: Sequence[str]) -> Iterator[list[Sampled]]:
    """The records that share a shape, but for spaces and for what follows the move."""
    groups: dict[tuple[object, ...], list[Sampled]] = defaultdict(list)
    for place, record in enumerate(sample):
        if len(record) > LONGEST or CODE.search(record):
            continue
        shape, values = cutter.cut(record)
        core = shape.cut_after(cues) if (cues := cues_of(shape)) else shape
        if len(values) > len(core.numeric) + 1:  # one more value may be the disk; more are a remark
            shape, values = core, values[: len(core.numeric)]
        spelling = tuple("".join(gap.split()) for gap in shape.gaps[:-1])
        groups[spelling, shape.numeric].append(Sampled(place, record, shape, values))
    return iter(groups.values())


def _wording(cutter: Cutter, rows: list[Sampled], sample: Sequence[str]) -> Wording | None:
    shape = Counter(row.shape for row in rows).most_common(1)[0][0]
    above = sample[: rows[0].place][-HEADER_REACH:]
    cues = cues_of(shape) or _header_cues(cutter, above, shape)
    slots = _slots(shape, cues, [row.values for row in rows])
    if slots is None:
        return None
    regex = cutter.regex(shape)
    cores = [match[0] for row in rows if (match := regex.match(row.record))]
    if not cores or any(map(SEVERAL.search, cores)):
        return None
    moves = {row.place: (row.values[slots.source], row.values[slots.target]) for row in rows}
    example = next(row.record for row in rows if row.shape == shape)
    return Wording(shape, slots, regex, example, cues is not None, moves)


def _header_cues(cutter: Cutter, above: Sequence[str], shape: Skeleton) -> Cues | None:
    """A table's column names, read as if each stood before its value."""
    slots = range(len(shape.numeric))
    for header in reversed(above):
        if len(cutter.cut(header)[1]) > 1 or not slots:
            continue
        names = re.findall(r"[^\s,;|]+", header)
        for separator in ",;|\t":
            if separator in header and separator in shape.gaps[1]:
                cells = header.split(separator)
                columns = ["".join(shape.gaps[: k + 1]).count(separator) for k in slots]
                names = [cells[column] for column in columns if column < len(cells)]
        if len(names) == len(slots) and (cues := cues_of(Skeleton((*names, ""), shape.numeric))):
            return cues
    return None


def _slots(shape: Skeleton, cues: Cues | None, rows: Sequence[Sequence[str]]) -> Cues | None:
    """Which values of some rows are the pegs, the disk and the step, if the rows are moves."""
    columns = [[value.casefold() for value in column] for column in zip(*rows, strict=True)]
    if not cues and not 2 <= len(columns) <= MOST_SLOTS:
        return None
    free = [k for k in range(len(columns)) if k not in (cues or ())]
    counters = [k for k in free if shape.numeric[k] and _is_counter(shape, k, columns[k])]
    if not cues:
        counters = counters[: len(free) - 2]
    free = [k for k in free if k not in counters]

    pegs = (cues.source, cues.target) if cues else _peg_slots(shape, columns, free)
    if not pegs or "".join(columns[pegs[0]]).startswith(NO_SOURCES):
        return None
    disk = cues.disk if cues else None
    if disk is None:
        disk = _disk_slot(shape, columns, [k for k in free if k not in pegs], pegs[0])
    # Seconds on a clock go up by one too, but they neither lead the line nor start at 1.
    steps = [k for k in counters if k == 0 or number(columns[k][0]) <= 1]
    steps = [k for k in steps if len(rows) == 1 or _goes_up_by_one(columns[k])]
    return Cues(disk, *pegs, step=steps[0] if steps else None)


def _is_counter(shape: Skeleton, slot: int, column: Values) -> bool:
    """Whether numbers run up, as steps and clocks do, and as disks do not."""
    numbers = list(map(number, column))
    if slot == 0 and LIST_NUMBER.match(shape.gaps[1]) and numbers == sorted(set(numbers)):
        return True
    is_listed = LIST_NUMBER.match(shape.gaps[slot + 1]) or WORD.search(shape.gaps[slot])
    if not is_listed and len(numbers) > 2 and numbers.count(1) > len(numbers) / 3:
        return False  # the smallest disk moves that often
    if shape.gaps[0] == "[" and "," in shape.gaps[1] and len(shape.numeric) == 3:
        return False  # [disk, source, target]
    return _goes_up_by_one(column)


def _goes_up_by_one(column: Values) -> bool:
    rises = [(a, b) for a, b in pairwise(map(number, column)) if b == a + 1]
    return len(rises) > MOSTLY * (len(column) - 1)


def _peg_slots(shape: Skeleton, columns: Columns, free: list[int]) -> tuple[int, int] | None:
    """Two slots over the same few names. The last two, unless the values speak against them."""
    rows = len(columns[0])
    names = {k: set(columns[k]) for k in free}
    if len([k for k in free if not shape.numeric[k] and len(names[k]) > 1]) > 2:
        return None  # a call, which names the spare peg too
    if rows < RECURS and len(columns) > 3:
        return None  # too few rows to choose among so many values

    def possible(a: int, b: int) -> bool:
        if shape.numeric[a] != shape.numeric[b] or len(names[a] | names[b]) > MAX_PEGS + 1:
            return False
        if shape.numeric[a] and max(map(number, names[a] | names[b])) > min(rows + 2, MAX_PEGS):
            return False
        return rows < RECURS or len(names[a]) == 1 or bool(names[a] & names[b])

    def objections(pair: tuple[int, int]) -> tuple[object, ...]:
        a, b = pair
        constant = [k for k in pair if len(names[k]) == 1 and rows >= RECURS]
        to_itself = [x for x, y in zip(columns[a], columns[b], strict=True) if x == y]
        return len(constant), shape.numeric[a], len(to_itself) > max(1, rows / 8), -a, b

    pairs = [pair for pair in combinations(free, 2) if possible(*pair)]
    return min(pairs, key=objections, default=None)


def _disk_slot(shape: Skeleton, columns: Columns, spare: list[int], peg: int) -> int | None:
    """The one slot left that could name a disk."""
    if not shape.numeric[peg]:
        spare = [k for k in spare if shape.numeric[k]]
    varying = [k for k in spare if len(set(columns[k])) > 1]
    if len(varying or spare) != 1:
        return None
    (slot,) = varying or spare
    # 'Move 1 disk' and 'of 7' are counts, and '1.' or '[1]' opens each line in Markdown or R.
    after, is_total = shape.gaps[slot + 1], shape.gaps[slot].strip() in ("of", "/")
    is_count = is_total or DISK.match(after.lstrip(" 个")) or LIST_NUMBER.match(after)
    return slot if varying or (shape.numeric[slot] and not is_count) else None

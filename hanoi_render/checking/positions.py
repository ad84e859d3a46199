"""Positions, as stacks of numbers or as the pictures of --print boards, and the moves between."""

import re
from collections.abc import Iterator
from heapq import merge
from itertools import chain, pairwise

from ..judging.vocabulary import place_of
from ..puzzle.model import MAX_DISKS, MAX_PEGS, Position, position_of
from .records import blanked
from .transcript import Entry, Snapshot, Transcript, unreadable

HEAD = 20_000  # characters within which the first position must come
BRACKETED = r"[\[(][\d, ]{0,300}+[\])]"
# '[3, 2] [] [1]', on one line or on three
ROW_OF_STACKS = re.compile(
    rf"{BRACKETED}(?:(?:[ ,;|]*+{BRACKETED}){{2,9}}+|(?:[ ,]*+\n[ \t]*+{BRACKETED}){{2}})"
)
# 'A: [3, 2]', "'left': []", 'Peg 1 = 3 2', 'Rod B: empty'
NAMED_STACK = re.compile(
    r"\b(?:(?P<noun>[^\W\d]{2,20}+)[ _]?(?=\w\b))?(?P<name>\w{1,20}+)['\"*]*+"
    rf"(?:[ \t]*+(?:[:=|]|->)?[ \t*]*+(?P<bracketed>{BRACKETED})"
    r"|(?:[ \t]*+[:=]|(?<=^[A-Z]) ?\|)"
    r"(?P<bare>(?:[ \t,*]*+\d++(?![ \t]*[:=]))*+)(?:[ \t]*+(?:-+|\(?empty\)?)(?!>))?)",
    re.MULTILINE,
)
BETWEEN = re.compile(r"[\s,;|'\"*`-]{0,40}")
# Rows of '|' and '#' above a line of dashes
PICTURE = re.compile(r"^((?: *+[|#][ |#]*+\n\n?)++)-{5,} *$", re.MULTILINE)

# Where a position is in the text, the names of its pegs, and their stacks as written.
Sighting = tuple[tuple[int, int], tuple[str, ...], list[list[int]]]


def read_positions(text: str) -> tuple[Transcript, str]:
    """The moves from each position to the next, and the text without the positions."""
    # Most texts have none, so a notation is looked for only if the head of the text uses it.
    notations = [_pictures, _rows_of_stacks, _named_stacks]
    used = [find for find in notations if any(_position(s) for _, _, s in find(text[:HEAD]))]
    moves, spans = Transcript(), list[tuple[int, int]]()
    line, counted, before = 1, 0, None
    for (start, end), labels, stacks in merge(*(find(text) for find in used)):
        overlaps = spans and start < spans[-1][1]
        if overlaps or not (position := _position(stacks)):
            continue
        line += text.count("\n", counted, start)
        counted = start
        after = Snapshot(line, labels or tuple(map(str, range(len(stacks)))), position)
        if before is None:
            moves.origin, moves.from_zero = after, not labels
            moves.disks, moves.pegs = len(position), len(stacks)
        elif entry := _move(before, after):
            moves.add(line, entry)
        elif before.position != position:
            cause = "this position is not one move after the one before. Give each in its turn."
            moves.refuse(unreadable(cause, line))
        before = after
        spans.append((start, end))
    return moves, blanked(text, spans)


def _position(stacks: list[list[int]]) -> Position:
    """Empty unless there is a stack for each peg, and the sizes of the disks are evenly spaced."""
    unpadded = [[disk for disk in stack if disk] for stack in stacks]
    if set(map(len, stacks)) == {sum(map(len, unpadded))}:  # arrays have 0 where there is no disk
        stacks = unpadded
    sizes = sorted(chain(*stacks))
    steps = {larger - smaller for smaller, larger in pairwise(sizes)}
    if not 3 <= len(stacks) <= MAX_PEGS or len(sizes) > MAX_DISKS or len(steps) > 1 or 0 in steps:
        return ()
    return position_of(stacks)


def _move(before: Snapshot, after: Snapshot) -> Entry | None:
    if before.labels != after.labels or len(before.position) != len(after.position):
        return None
    pegs = enumerate(zip(before.position, after.position, strict=True), 1)
    moves = [(str(disk), after.labels[a], after.labels[b]) for disk, (a, b) in pegs if a != b]
    return moves[0] if len(moves) == 1 else None


def _stack(written: str) -> list[int]:
    return [int(disk) for disk in re.findall(r"\d{1,9}", written)]


def _rows_of_stacks(text: str) -> Iterator[Sighting]:
    for row in ROW_OF_STACKS.finditer(text):
        yield row.span(), (), list(map(_stack, re.findall(BRACKETED, row[0])))


def _named_stacks(text: str) -> Iterator[Sighting]:
    """Stacks that follow each other, until a name comes again."""
    group: dict[str, re.Match[str]] = {}
    for stack in NAMED_STACK.finditer(text):
        name = stack["name"]
        if not (stack["bracketed"] or len(name) == 1 or place_of(name)):
            continue
        last = next(reversed(group.values()), stack)
        is_next = BETWEEN.fullmatch(text, last.end(), stack.start())
        if group and (name in group or not is_next or _heads(last, stack) or _heads(stack, last)):
            yield _sighting(group)
            group = {}
        group[name] = stack
    if group:
        yield _sighting(group)


def _heads(one: re.Match[str], other: re.Match[str]) -> bool:
    """'Step 1:' beside 'Peg 1: 3 2', or 'Start:' beside 'A: 3 2', is a heading and no stack."""
    if one["name"].isdigit():
        return not other["name"].isdigit() or one["noun"] != other["noun"]
    is_bare_word = one[0].endswith(":") and len(one["name"]) > 1
    return is_bare_word and bool(other["bracketed"] or len(other["name"]) == 1)


def _sighting(group: dict[str, re.Match[str]]) -> Sighting:
    found = list(group.values())
    stacks = [_stack(stack["bracketed"] or stack["bare"]) for stack in found]
    return (found[0].start("name"), found[-1].end()), tuple(group), stacks


def _pictures(text: str) -> Iterator[Sighting]:
    """Disks drawn with '#', whose size is their width."""
    for picture in PICTURE.finditer(text):
        rows = [row.split() for row in picture[1].splitlines() if row]
        columns = zip(*rows, strict=False)
        yield picture.span(), (), [[len(cell) for cell in peg if "#" in cell] for peg in columns]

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
BETWEEN_STACKS = re.compile(r"[\s,;|'\"*`-]{0,40}")
PICTURE = re.compile(r"^((?: *+[|#][ |#]*+\n\n?)++)-{5,} *$", re.MULTILINE)

# Where a position is in the text, the names of its pegs, and their stacks as written.
Sighting = tuple[tuple[int, int], tuple[str, ...], list[list[int]]]


def read_positions(text: str) -> tuple[Transcript, str]:
    """The moves from each position to the next, and the text without the positions."""
    moves = Transcript()
    return moves, blanked(text, _follow(text, moves))


def _follow(text: str, moves: Transcript) -> Iterator[tuple[int, int]]:
    """Takes in each position, and gives its span."""
    # Most texts have none, so a notation is looked for only if the head of the text uses it.
    finders = [_pictures, _rows_of_stacks, _named_stacks]
    used = [find for find in finders if any(_position(s) for _, _, s in find(text[:HEAD]))]
    line, counted, covered, before = 1, 0, 0, None
    for (start, end), labels, stacks in merge(*(find(text) for find in used)):
        if start < covered or not (position := _position(stacks)):
            continue
        line += text.count("\n", counted, start)
        counted, covered = start, end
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
        yield start, end


def _position(stacks: list[list[int]]) -> Position:
    """Empty unless there is a stack for each peg, and the sizes of the disks are evenly spaced."""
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


def _stacks(written: list[str]) -> list[list[int]]:
    stacks = [[int(disk) for disk in re.findall(r"\d{1,9}", stack)] for stack in written]
    unpadded = [[disk for disk in stack if disk] for stack in stacks]
    disks = sum(map(len, unpadded))
    # Arrays of a fixed length have 0 where there is no disk.
    return unpadded if disks > 2 and all(len(stack) == disks for stack in stacks) else stacks


def _rows_of_stacks(text: str) -> Iterator[Sighting]:
    for row in ROW_OF_STACKS.finditer(text):
        yield row.span(), (), _stacks(re.findall(BRACKETED, row[0]))


def _named_stacks(text: str) -> Iterator[Sighting]:
    """Stacks that follow each other, until a name comes again."""
    group: list[re.Match[str]] = []
    for stack in NAMED_STACK.finditer(text):
        name = stack["name"]
        if not (stack["bracketed"] or len(name) == 1 or place_of(name)):
            continue
        if group and not _belongs(stack, group):
            yield _sighting(group)
            group = []
        group.append(stack)
    if group:
        yield _sighting(group)


def _belongs(stack: re.Match[str], group: list[re.Match[str]]) -> bool:
    last = group[-1]
    if stack["name"] in [each["name"] for each in group] or len(group) > MAX_PEGS:
        return False
    numbered = {each["name"].isdigit() for each in (last, stack)}
    if len(numbered) > 1 or (True in numbered and stack["noun"] != last["noun"]):
        return False  # 'Step 1:' is no peg
    for one, other in ((last, stack), (stack, last)):
        is_caption = one[0].endswith(":") and len(one["name"]) > 1
        if is_caption and (other["bracketed"] or len(other["name"]) == 1):
            return False  # nor is 'Start:'
    return bool(BETWEEN_STACKS.fullmatch(stack.string, last.end(), stack.start()))


def _sighting(group: list[re.Match[str]]) -> Sighting:
    names = tuple(stack["name"] for stack in group)
    stacks = _stacks([stack["bracketed"] or stack["bare"] for stack in group])
    return (group[0].start("name"), group[-1].end()), names, stacks


def _pictures(text: str) -> Iterator[Sighting]:
    """Disks drawn with '#', whose size is their width."""
    for picture in PICTURE.finditer(text):
        rows = [row.split() for row in picture[1].splitlines() if row]
        columns = zip(*rows, strict=False)
        yield picture.span(), (), [[len(cell) for cell in peg if "#" in cell] for peg in columns]

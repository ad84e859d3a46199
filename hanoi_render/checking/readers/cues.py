"""What 'from', 'to', arrows and 'disk' say about the slots of a shape."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .. import vocabulary as hints
from .shapes import Shape

SOURCE, TARGET, DISK = "source", "target", "disk"


class Cues(NamedTuple):
    """Each (source, target) pair of slots, the disk's slot, and whether there are several moves."""

    pairs: tuple[tuple[int, int], ...]
    disk: int | None
    crowded: bool


@lru_cache(maxsize=1024)
def cues(shape: Shape) -> Cues:
    """The cues of a shape, read on past the slots that are really words."""
    slots = [k for k, kind in enumerate(shape.numeric) if kind is not None]
    spans = pairwise([-1, *slots, len(shape.numeric)])
    gaps = [" ".join(shape.gaps[a + 1 : b + 1]) for a, b in spans]
    numeric = [bool(shape.numeric[k]) for k in slots]
    tags = [_tag(*around, number) for around, number in zip(pairwise(gaps), numeric, strict=True)]
    pairs = list(_pairs(gaps, numeric, tags)) or list(_source_last(numeric, tags))
    paired = {k for pair in pairs for k in pair}
    disks = [slots[k] for k, tag in enumerate(tags) if tag == DISK and k not in paired]
    sources = [number for tag, number in zip(tags, numeric, strict=True) if tag == SOURCE]
    crowded = (
        max(len(pairs), len(disks), sources.count(True), sources.count(False)) > 1
        or any(len(hints.ARROW.findall(gaps[max(pair)])) > 1 for pair in pairs)  # A->CA->B
    )
    return Cues(tuple((slots[a], slots[b]) for a, b in pairs), min(disks, default=None), crowded)


def _tag(before: str, after: str, numeric: bool) -> str | None:
    """Of 'from' and 'to' before a value, the nearer counts."""
    source, target, disk = (
        max((match.end() for match in cue.finditer(before)), default=0)
        for cue in (hints.FROM, hints.TO, hints.DISK)
    )
    if hints.FROM_AFTER.match(after) or 0 < source >= target:
        return SOURCE
    if hints.TO_AFTER.match(after) or target:
        return TARGET
    return DISK if disk and numeric and len(before) - disk <= 8 else None


def _pairs(
    gaps: list[str], numeric: list[bool], tags: list[str | None]
) -> Iterator[tuple[int, int]]:
    """Neighbouring slots of one kind, with perhaps a disk between them, that a cue joins."""
    taken = -1
    for a in range(len(numeric) - 1):
        b = a + 1 + (numeric[a] != numeric[a + 1] and numeric[a : a + 1] == numeric[a + 2 : a + 3])
        if numeric[a] != numeric[b] or a <= taken:
            continue
        backwards = hints.BACK_ARROW.search(gaps[b]) or (tags[a], tags[b]) == (TARGET, SOURCE)
        if b == a + 1 and tags[b] != SOURCE and hints.ARROW.search(gaps[b]):
            # In '1 -> 1 -> 3' the first is not a peg.
            forwards = not (numeric[a] and b + 1 < len(numeric) and hints.ARROW.search(gaps[b + 1]))
        else:
            forwards = tags[b] == TARGET and (tags[a] == SOURCE or (b == a + 1 and tags[a] != DISK))
        if backwards or forwards:
            taken = b
            yield (b, a) if backwards else (a, b)


def _source_last(numeric: list[bool], tags: list[str | None]) -> Iterator[tuple[int, int]]:
    """'Peg C receives disk 1 from peg A'."""
    if SOURCE in tags:
        kind = numeric[source := tags.index(SOURCE)]
        pegs = [k for k, tag in enumerate(tags) if numeric[k] == kind and tag != DISK]
        if len(pegs) > 1 and pegs[-1] == source:
            yield source, pegs[-2]

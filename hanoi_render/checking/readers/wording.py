"""The wording that most of a text's moves share, learnt from a sample of its records."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from .. import vocabulary as hints
from .roles import Roles, roles_of
from .shapes import LONGEST, Cues, Cutter, Shape, cues

SAMPLE = 3000


class Wording(NamedTuple):
    """The main shape, what its slots mean, and the pegs that the sample names."""

    cutter: Cutter
    shape: Shape
    roles: Roles
    pegs: frozenset[str]
    weight: float


def family(shape: Shape) -> tuple[object, ...]:
    """Equal for shapes whose slots mean the same: by their cues or, with none, by their words."""
    return shape.numeric, cues(shape), None if cues(shape).pairs else shape.words


def learn(records: Iterable[str]) -> Wording | None:
    """The family with most records, where cues count for much and signs of prose against."""
    sample = [record for record in islice(records, SAMPLE) if len(record) <= LONGEST]
    cutter = Cutter(sample)
    families: dict[tuple[object, ...], list[tuple[int, Shape, list[str]]]] = defaultdict(list)
    for index, record in enumerate(sample):
        shape, values = cutter.cut(record)
        families[family(shape)].append((index, shape, values))
    found = []
    for members in families.values():
        indices, shapes, rows = zip(*members, strict=True)
        shape = Counter(shapes).most_common(1)[0][0]
        cued = cues(shape)
        if not cued.pairs and indices[0]:
            cued = _header_cues(sample[max(indices[0] - 3, 0) : indices[0]], shape) or cued
        if not (roles := roles_of(shape, cued, rows)):
            continue
        pegs = frozenset(row[k].casefold() for row in rows for k in (roles.source, roles.target))
        summary = cued.disk is None and hints.SUMMARY.search(" ".join(shape.gaps))
        named = {value.casefold() for value in rows[0] if not value[-1].isdigit()}
        trace = len(named & pegs) > 2  # a recursive call lists all three pegs
        weight = len(rows) * (8 if cued.pairs else 1) / (10 if summary or trace else 1)
        # With no cue, one sentence that happens to hold two values is not a move.
        if cued.pairs or not shape.words or len(rows) > 2 or len(sample) == len(rows) > 1:
            found.append(Wording(cutter, shape, roles, pegs, weight))
    return max(found, key=lambda wording: wording.weight, default=None)


def _header_cues(above: list[str], shape: Shape) -> Cues | None:
    """A table's column names, read as if each stood before its value."""
    for header in reversed(above):
        for separator in (r"[,;|\t]", r"\s+"):
            cells = [cell for cell in re.split(separator, header) if cell.strip()]
            if len(cells) == len(shape.numeric):
                labelled = Shape((*cells, ""), shape.numeric)
                if cues(labelled).pairs:
                    return cues(labelled)
    return None

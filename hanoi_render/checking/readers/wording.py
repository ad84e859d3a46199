"""The wording that most of a text's moves share, learnt from a sample of its records."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from .. import vocabulary as hints
from .cues import Cues, cues
from .roles import Roles, roles_of
from .shapes import LONGEST, Cutter, Shape

SAMPLE = 3000


class Wording(NamedTuple):
    """The main shape, what its slots mean, and the pegs and rows that the sample has."""

    cutter: Cutter
    shape: Shape
    others: list[Shape]  # frequent variants, as where a base case is worded its own way
    roles: Roles
    pegs: frozenset[str]
    rows: int


def family(shape: Shape) -> tuple[object, ...]:
    """Equal for shapes whose slots mean the same: by their cues or, with none, by their words."""
    return shape.numeric, cues(shape), None if cues(shape).pairs else shape.words


def learn(records: Iterable[str]) -> Wording | None:
    """The family with most records, where cues count for much and signs of prose against."""
    sample = [record for record in islice(records, SAMPLE) if len(record) <= LONGEST]
    sample = [record for record in sample if not hints.CODE.search(record)]
    plain = [record for record in sample if not hints.HEADING.search(record)]
    sample = plain if 2 * len(plain) > len(sample) else sample
    cutter = Cutter(sample)
    families: dict[tuple[object, ...], list[tuple[int, Shape, list[str]]]] = defaultdict(list)
    for index, record in enumerate(sample):
        shape, values = cutter.cut(record)
        families[family(shape)].append((index, shape, values))
    found = []
    for members in families.values():
        indices, shapes, rows = zip(*members, strict=True)
        (shape, _), *rarer = Counter(shapes).most_common(4)
        others, above = [each for each, count in rarer if count > 20], sample[: indices[0]][-3:]
        cued = cues(_spelled_out(shape, rows))
        if not cued.pairs:
            cued = _header_cues((h for h in above if len(cutter.cut(h)[1]) < 2), shape) or cued
        roles = roles_of(shape, cued, rows)
        if roles and (cued.pairs or _regular(shapes, len(sample))):
            pegs = frozenset(
                row[k].casefold() for row in rows for k in (roles.source, roles.target)
            )
            summary = cued.disk is None and hints.SUMMARY.search(" ".join(shape.gaps))
            # A line that traces a recursive call names all three pegs.
            trace = len({value.casefold() for value in rows[0] if value.isalpha()} & pegs) > 2
            trust = min(len(rows) + 0.5, 8) if cued.pairs else 1
            weight = len(rows) * trust / (10 if summary or trace else 1)
            found.append((weight, Wording(cutter, shape, others, roles, pegs, len(rows))))
    return max(found, key=itemgetter(0))[1] if found else None


def _regular(shapes: Sequence[Shape], records: int) -> bool:
    """Whether records with no cues are alike enough, and not a stray sentence with two values."""
    layouts = {"".join("_".join(shape.gaps).split()) for shape in shapes}
    enough = not shapes[0].words or len(shapes) > 2 or len(shapes) == records > 1
    return enough and len(layouts) <= 1 + len(shapes) // 3


def _spelled_out(shape: Shape, rows: Sequence[Sequence[str]]) -> Shape:
    """The 'a' of 'de A a C' never varies, so it is a word: its slot gets no kind, and no role."""
    fixed = [len(set(column)) == 1 for column in zip(*rows, strict=True)]
    letters = [k for k, number in enumerate(shape.numeric) if not number]
    if sum(not fixed[k] for k in letters) < 2:
        return shape
    kinds = (None if k in letters and fixed[k] else kind for k, kind in enumerate(shape.numeric))
    return shape._replace(numeric=tuple(kinds))


def _header_cues(above: Iterable[str], shape: Shape) -> Cues | None:
    """A table's column names, read as if each stood before its value."""
    for header in above:
        for separator in (r"[,;|\t]", r"\s+"):
            cells = [cell for cell in re.split(separator, header) if cell.strip()]
            if len(cells) == len(shape.numeric):
                labelled = Shape((*cells, ""), shape.numeric)
                if cues(labelled).pairs:
                    return cues(labelled)
    return None

"""Restricted rules, as quiet arrows between the peg names."""

from collections.abc import Sequence

from ..puzzle.model import Arcs, Puzzle
from .look import Look
from .shapes import Lines, Point, arrowhead


def lanes(puzzle: Puzzle) -> dict[tuple[int, int], int]:
    """For each joined pair of pegs, 0 if they are neighbours, or else a free lane underneath."""
    pairs = {(min(arc), max(arc)) for arc in puzzle.arcs} if puzzle.rules != "classic" else set()
    taken: dict[tuple[int, int], int] = {}
    for a, b in sorted(pairs, key=lambda pair: (pair[1] - pair[0], pair)):
        crossed = {lane for (c, d), lane in taken.items() if c < b and a < d}
        taken[a, b] = b - a > 1 and min(set(range(1, len(pairs) + 1)) - crossed)
    return taken


def arrows(
    look: Look,
    arcs: Arcs,
    lanes: dict[tuple[int, int], int],
    xs: Sequence[int],
    size: int,
    baseline: int,
    lane_height: int,
) -> Lines:
    """Arrows for peg names of `size` that stand on `baseline`, centred on `xs`."""
    strokes: list[tuple[Point, ...]] = []
    column, head = xs[1] - xs[0], look.px(7)
    middle, under = baseline - round(0.36 * size), baseline + look.px(8)
    for (a, b), lane in lanes.items():
        if lane:
            # Longer arrows leave nearer the name, so that those around them need not cross.
            aside = round(column * 0.42 * (len(xs) - 1 - (b - a) + 0.3 * (len(xs) > 3)) / len(xs))
            left, right, low = xs[a] + aside, xs[b] - aside, under + head + lane * lane_height
            path: tuple[Point, ...] = ((left, under), (left, low), (right, low), (right, under))
        else:
            room = [
                look.measure(look.names[peg], "bold") * size / 2 + column / 10 for peg in (a, b)
            ]
            path = ((round(xs[a] + room[0]), middle), (round(xs[b] - room[1]), middle))
        strokes.append(path)
        if (a, b) in arcs:
            strokes.append(arrowhead(path[-2], path[-1], head))
        if (b, a) in arcs:
            strokes.append(arrowhead(path[1], path[0], head))
    return Lines(tuple(strokes), look.px(2), look.theme.muted)

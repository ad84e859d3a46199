"""What never changes on a board: the base, the pegs, their names and the rule arrows."""

from ...puzzle.model import Puzzle
from ...text.shaping import measure
from ..look import MIN_TEXT, Look, fitting_size, label, too_small
from ..shapes import HALF_CAPITAL, Box, Group, Lines, Point, Scene, arrowhead, group
from .geometry import Geometry
from .rules import NEIGHBOURS, lanes


def furniture(look: Look, geometry: Geometry, puzzle: Puzzle) -> Scene:
    """The empty board."""
    groups = [_chart(look, geometry) if look.theme.frame else _stand(look, geometry)]
    if geometry.name_size:
        restricted = puzzle.rules != "classic"
        room = geometry.column * (0.56 if restricted else 0.94)
        size = fitting_size(look.peg_names, look.bold, room, geometry.name_size)
        if size < MIN_TEXT:
            raise too_small("the peg names", "shorten them")
        groups.append(_names(look, geometry, size))
        if restricted:
            groups.append(group("rules", _arrows(look, geometry, puzzle, size)))
    return (tuple(groups),)


def peg_box(look: Look, geometry: Geometry, peg: int) -> Box:
    """A peg, down to the floor."""
    half, top = geometry.half_peg, geometry.peg_top
    radius = half if look.theme.roundness else 0
    return Box(geometry.xs[peg] - half, top, 2 * half, geometry.floor - top, radius, look.theme.peg)


def _pegs(look: Look, geometry: Geometry) -> list[Box]:
    if not look.theme.pegs:
        return []
    return [peg_box(look, geometry, peg) for peg in range(len(geometry.xs))]


def _stand(look: Look, geometry: Geometry) -> Group:
    area, height = geometry.area, geometry.base_height
    radius = height // 2 if look.theme.roundness else 0
    base = Box(area.x, geometry.floor, area.width, height, radius, look.theme.peg)
    # The round foot of a peg is hidden in the base.
    pegs = [peg._replace(height=peg.height + peg.radius) for peg in _pegs(look, geometry)]
    return group("pegs", *pegs, base)


def _chart(look: Look, geometry: Geometry) -> Group:
    """The frame and the ticks of a plot."""
    area, floor, thickness = geometry.area, geometry.floor, geometry.base_height
    ink = look.theme.text
    top = geometry.top - thickness
    frame = Box(area.x, top, area.width, floor + thickness - top, 0).outlined(ink, thickness)
    length = thickness + look.px(8)
    ticks = [Box(x - thickness // 2, floor, thickness, length, 0, ink) for x in geometry.xs]
    return group("pegs", frame, *_pegs(look, geometry), *ticks)


def _names(look: Look, geometry: Geometry, size: int) -> Group:
    face, colour = look.bold, look.theme.muted
    if look.theme.frame:
        face, colour, size = look.regular, look.theme.text, min(size, look.px(26))
    names = [
        label(x, geometry.names_baseline, name, size, colour, face, anchor=0.5)
        for x, name in zip(geometry.xs, look.peg_names, strict=True)
    ]
    return group("peg names", *names)


def _arrows(look: Look, geometry: Geometry, puzzle: Puzzle, name_size: int) -> Lines:
    strokes: list[tuple[Point, ...]] = []
    head = look.px(7)
    for (left, right), lane in lanes(puzzle).items():
        if lane == NEIGHBOURS:
            path = _between_names(look, geometry, left, name_size)
        else:
            path = _under_names(look, geometry, left, right, lane)
        strokes.append(path)
        if (left, right) in puzzle.arcs:
            strokes.append(arrowhead(path[-2], path[-1], head))
        if (right, left) in puzzle.arcs:
            strokes.append(arrowhead(path[1], path[0], head))
    return Lines(tuple(strokes), look.px(2), look.theme.muted)


def _between_names(look: Look, geometry: Geometry, left: int, size: int) -> tuple[Point, ...]:
    def clearance(peg: int) -> int:
        return round(measure(look.peg_names[peg], look.bold) * size / 2 + geometry.column / 10)

    y = geometry.names_baseline - round(HALF_CAPITAL * size)
    right = left + 1
    return (geometry.xs[left] + clearance(left), y), (geometry.xs[right] - clearance(right), y)


def _under_names(
    look: Look, geometry: Geometry, left: int, right: int, lane: int
) -> tuple[Point, ...]:
    # Longer arrows leave nearer the name, so that those within them need not cross.
    pegs = len(geometry.xs)
    shorter_by = pegs - 1 - (right - left)
    aside = 0 if pegs == 3 else round(geometry.column * 0.42 * (shorter_by + 0.3) / pegs)
    start, end = geometry.xs[left] + aside, geometry.xs[right] - aside
    high = geometry.names_baseline + look.px(9)
    low = high + look.px(7) + lane * geometry.lane_height
    return (start, high), (start, low), (end, low), (end, high)

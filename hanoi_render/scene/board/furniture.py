"""A board without its disks: the base, the pegs, their names, the rules and the goal."""

from collections.abc import Mapping

from ...puzzle.model import Puzzle, stacks_of
from ...text.shaping import measure
from ..area import Area
from ..look import MIN_TEXT, Look, centred, fitting_size, label, too_small
from ..shapes import (
    HALF_CAPITAL,
    Box,
    Group,
    Layer,
    Lines,
    Point,
    Scene,
    Span,
    arrowhead,
    group,
    pill,
)
from .disks import Disks
from .geometry import NAME, NEIGHBOURS, Geometry, Needs, lanes

GOAL_SCALE = 0.3
ROLE, ROLE_HEIGHT, ROLE_GAP = 22, 32, 8  # at 720p
ROLE_PADDING = 1.1  # as a share of the size of its letters


def stand(look: Look, geometry: Geometry) -> Layer:
    """The empty board."""
    return (_chart(look, geometry) if look.theme.frame else _on_base(look, geometry),)


class PegNames:
    """The names of the pegs, with the rule arrows, and with the parameters that hold the pegs."""

    def __init__(self, look: Look, geometry: Geometry, puzzle: Puzzle) -> None:
        self._look = look
        self._geometry = geometry
        self._size = 0
        self.plain: Layer = ()
        if geometry.name_size:
            restricted = puzzle.rules != "classic"
            room = geometry.column * (0.56 if restricted else 0.94)
            self._size = fitting_size(look.peg_names, look.bold, room, geometry.name_size)
            if self._size < MIN_TEXT:
                raise too_small("the peg names", "shorten them")
            self.plain = (_names(look, geometry, self._size),)
            if restricted:
                self.plain += (group("rules", _arrows(look, geometry, puzzle, self._size)),)

    def with_roles(self, roles: Mapping[int, str]) -> Layer:
        """Each name with its parameter: under it if that has a row, or else beside it."""
        look, geometry = self._look, self._geometry
        is_under = geometry.roles_top < geometry.area.bottom
        size = role_size(look, roles, geometry.column, beside_names=not is_under)
        if not roles or size < MIN_TEXT:
            return self.plain
        names, tags = self.plain, []
        height, gap = look.px(ROLE_HEIGHT), look.px(ROLE_GAP)
        widths = {
            peg: round((measure(role, look.mono) + ROLE_PADDING) * size)
            for peg, role in roles.items()
        }
        shift = (max(widths.values()) + gap) // 2
        if not is_under:
            names = tuple(each._replace(x=-shift) for each in names)
        for peg, width in widths.items():
            x, y = geometry.xs[peg] - width // 2, geometry.area.bottom - height
            if not is_under:
                name_width = measure(look.peg_names[peg], look.bold) * self._size
                x = geometry.xs[peg] - shift + round(name_width / 2) + gap
                y = geometry.names_baseline - round(HALF_CAPITAL * self._size + height / 2)
            tag = pill(x, y, width, height, look.theme.highlight)
            spans = (Span(roles[peg], look.theme.on(tag.fill).text, look.mono),)
            tags.append(group(f"parameter {peg + 1}", tag, centred(tag, spans, size)))
        return (*names, *tags)


def role_size(look: Look, roles: Mapping[int, str], column: int, beside_names: bool) -> int:
    """The size at which the names of parameters fit the room for one peg."""
    room = column * 0.96
    if beside_names:
        widest_name = measure(look.peg_names[look.widest_peg], look.bold) * look.px(NAME)
        room -= widest_name + 2 * look.px(ROLE_GAP)
    widest = max((measure(role, look.mono) for role in roles.values()), default=0)
    return int(min(look.px(ROLE), room / (widest + ROLE_PADDING)))


def goal_inset(look: Look, area: Area, puzzle: Puzzle) -> Scene:
    """A goal that is no tower, as a small board under the word for it."""
    size = look.px(22)
    theme = look.theme._replace(labels=False, frame=False, pegs=True)
    small = look._replace(theme=theme, peg_names=()).scaled(GOAL_SCALE)
    needs = Needs(puzzle.disks, puzzle.pegs)
    geometry = Geometry(small, area.below(area.y + size), puzzle.pegs, needs)
    disks = Disks(small, geometry, puzzle.disks, "goal ")
    layers = stand(small, geometry), disks.resting(stacks_of(puzzle.goal, puzzle.pegs))
    if size < MIN_TEXT:
        return layers
    y = geometry.peg_top - look.px(8)
    word = label(area.centre, y, look.words.say("goal"), size, theme.muted, look.bold, anchor=0.5)
    return (*layers, (group("goal", word),))


def peg_box(look: Look, geometry: Geometry, peg: int) -> Box:
    """A peg, down to the floor."""
    half, top = geometry.half_peg, geometry.peg_top
    radius = half if look.theme.roundness else 0
    return Box(geometry.xs[peg] - half, top, 2 * half, geometry.floor - top, radius, look.theme.peg)


def _pegs(look: Look, geometry: Geometry) -> list[Box]:
    if not look.theme.pegs:
        return []
    return [peg_box(look, geometry, peg) for peg in range(len(geometry.xs))]


def _on_base(look: Look, geometry: Geometry) -> Group:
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

"""A board without its disks: the base, the pegs, their names and the rules."""

from collections.abc import Mapping

from ...puzzle.model import Puzzle
from ...text.shaping import measure
from ..look import MIN_TEXT, Look, centred, fitting_size, label, too_small
from ..shapes import HALF_CAPITAL, Area, Box, Group, Layer, Lines, Point, arrowhead, group, pill
from .geometry import NAME, NEIGHBOURS, Geometry, lanes

ROLE, ROLE_HEIGHT, ROLE_GAP = 22, 32, 8  # at 720p
ROLE_PADDING = 1.1  # as a share of the size of its letters


class Furniture:
    """`stand` is the base with its pegs, and `names` the peg names with the rule arrows."""

    def __init__(self, geometry: Geometry, puzzle: Puzzle) -> None:
        self._look = look = geometry.look
        self._geometry = geometry
        pegs = [self.peg(peg) for peg in range(puzzle.pegs) if look.theme.pegs]
        self.stand = self._chart(pegs) if look.theme.frame else self._base(pegs)
        self.names: Layer = ()
        if geometry.name_size:
            restricted = puzzle.rules != "classic"
            room = geometry.column * (0.56 if restricted else 0.94)
            self._size = fitting_size(look.peg_names, look.bold, room, geometry.name_size)
            if self._size < MIN_TEXT:
                raise too_small("the peg names", "shorten them")
            self._halves = [measure(name, look.bold) * self._size / 2 for name in look.peg_names]
            names = self._names({})
            self.names = (names, self._rules(puzzle)) if restricted else (names,)

    def peg(self, peg: int) -> Box:
        theme, geometry = self._look.theme, self._geometry
        half, top = geometry.half_peg, geometry.peg_top
        radius = half if theme.roundness else 0
        return Box(geometry.xs[peg] - half, top, 2 * half, geometry.floor - top, radius, theme.peg)

    def names_with(self, roles: Mapping[int, str]) -> Layer:
        """Each name with its parameter: under it if that has a row, or else beside it."""
        look, geometry = self._look, self._geometry
        is_beside = not geometry.needs.roles
        size = _role_size(look, roles, geometry.column, is_beside)
        if not roles or size < MIN_TEXT or not self.names:
            return self.names
        height, gap = look.px(ROLE_HEIGHT), look.px(ROLE_GAP)
        shift = (round(_widest_role(look, roles) * size) + gap) // 2 if is_beside else 0
        groups = [self._names(dict.fromkeys(roles, shift))] if is_beside else list(self.names)
        for peg, role in roles.items():
            width = round((measure(role, look.mono) + ROLE_PADDING) * size)
            x, y = geometry.xs[peg] - width // 2, geometry.area.bottom - height
            if is_beside:
                x = geometry.xs[peg] - shift + round(self._halves[peg]) + gap
                y = geometry.names_baseline - round(HALF_CAPITAL * self._size + height / 2)
            tag = pill(x, y, width, height, look.theme.highlight)
            text = centred(tag, role, size, look.theme.on(tag.fill).text, look.mono)
            groups.append(group(f"parameter {peg + 1}", tag, text))
        return tuple(groups)

    def _base(self, pegs: list[Box]) -> Group:
        theme, geometry = self._look.theme, self._geometry
        area, height = geometry.area, geometry.base_height
        radius = height // 2 if theme.roundness else 0
        base = Box(area.x, geometry.floor, area.width, height, radius, theme.peg)
        # The round foot of a peg is hidden in the base.
        return group("pegs", *(peg._replace(height=peg.height + peg.radius) for peg in pegs), base)

    def _chart(self, pegs: list[Box]) -> Group:
        """The frame and the ticks of a plot."""
        ink, geometry = self._look.theme.text, self._geometry
        area, floor, thickness = geometry.area, geometry.floor, geometry.base_height
        top, length = geometry.top - thickness, thickness + self._look.px(8)
        frame = Box(area.x, top, area.width, floor + thickness - top, 0).outlined(ink, thickness)
        ticks = [Box(x - thickness // 2, floor, thickness, length, 0, ink) for x in geometry.xs]
        return group("pegs", frame, *pegs, *ticks)

    def _names(self, shifts: Mapping[int, int]) -> Group:
        look, xs, y = self._look, self._geometry.xs, self._geometry.names_baseline
        face, colour, size = look.bold, look.theme.muted, self._size
        if look.theme.frame:
            face, colour, size = look.regular, look.theme.text, min(size, look.px(26))
        names = [
            label(xs[peg] - shifts.get(peg, 0), y, name, size, colour, face, anchor=0.5)
            for peg, name in enumerate(look.peg_names)
        ]
        return group("peg names", *names)

    def _rules(self, puzzle: Puzzle) -> Group:
        look = self._look
        strokes: list[tuple[Point, ...]] = []
        for (left, right), lane in lanes(puzzle).items():
            path = self._path(left, right, lane)
            strokes.append(path)
            if (left, right) in puzzle.arcs:
                strokes.append(arrowhead(path[-2], path[-1], look.px(7)))
            if (right, left) in puzzle.arcs:
                strokes.append(arrowhead(path[1], path[0], look.px(7)))
        return group("rules", Lines(tuple(strokes), look.px(2), look.theme.muted))

    def _path(self, left: int, right: int, lane: int) -> tuple[Point, ...]:
        """From one name to another: straight between neighbours, or else in a lane under them."""
        px, geometry = self._look.px, self._geometry
        xs, column = geometry.xs, geometry.column
        if lane == NEIGHBOURS:
            y = geometry.names_baseline - round(HALF_CAPITAL * self._size)
            after, before = (round(self._halves[peg] + column / 10) for peg in (left, right))
            return (xs[left] + after, y), (xs[right] - before, y)
        # Longer arrows leave nearer the name, so that those within them need not cross.
        shorter_by = len(xs) - 1 - (right - left)
        aside = 0 if len(xs) == 3 else round(column * 0.42 * (shorter_by + 0.3) / len(xs))
        start, end = xs[left] + aside, xs[right] - aside
        high = geometry.names_baseline + px(9)
        low = high + px(7) + lane * geometry.lane_height
        return (start, high), (start, low), (end, low), (end, high)


def roles_fit_beside(look: Look, area: Area, puzzle: Puzzle, roles: Mapping[int, str]) -> bool:
    """Whether the parameters can stand beside the names, and do without a row of their own."""
    if puzzle.rules != "classic" or look.theme.frame:
        return False  # arrows run between the names, or ticks point at them
    return _role_size(look, roles, area.width // puzzle.pegs, is_beside=True) >= look.legible


def _role_size(look: Look, roles: Mapping[int, str], column: int, is_beside: bool) -> int:
    room = column * 0.96
    if is_beside:
        widest_name = measure(look.peg_names[look.widest_peg], look.bold) * look.px(NAME)
        room -= widest_name + 2 * look.px(ROLE_GAP)
    return int(min(look.px(ROLE), room / _widest_role(look, roles)))


def _widest_role(look: Look, roles: Mapping[int, str]) -> float:
    return ROLE_PADDING + max((measure(role, look.mono) for role in roles.values()), default=0)

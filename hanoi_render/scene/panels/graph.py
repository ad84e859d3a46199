"""The Sierpinski graph of all positions, with the path so far."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import product
from math import ceil, sqrt

from ...beats.story import Beat, Kind
from ...errors import InputError
from ...puzzle.model import Position, Puzzle, position_of
from ...text.shaping import measure
from ..layout import Room, readable_size
from ..look import Look, fitting_size, label
from ..shapes import Area, Group, Layer, Lines, Point, Scene, arrowhead, baseline, dot, group, line
from ..subject import Subject

MOST_DISKS = 7
RISE = sqrt(3) / 2  # of a triangle with equal sides
# Lengths at 720p.
MARGIN, SMALLEST, USUAL = 14, 130, 230
ROOM_FOR_DOTS, ROOM_FOR_ARROWS = 20, 14  # between positions
STRETCH = 64  # edges of the trail in one layer; a finished one costs nothing more to draw


class GraphPanel:
    """The towers on the three pegs are the corners, and a ring marks the goal."""

    def __init__(self, look: Look, subject: Subject) -> None:
        puzzle = subject.story.puzzle
        if puzzle.pegs != 3 or puzzle.disks > MOST_DISKS:
            raise InputError(
                f"the graph panel shows 3 pegs and at most {MOST_DISKS} disks; "
                f"{puzzle.pegs}^{puzzle.disks} positions make no readable triangle. Leave it out."
            )
        self.heading = look.words.say("graph")
        self._look = look
        self._story = subject.story

    def room(self, size: int, within: Area) -> Room:
        px = self._look.px
        margins = 2 * px(MARGIN)
        side = min(within.width - margins, (within.height - size - margins) / RISE)
        names = max(measure(name, self._look.bold) for name in self._look.peg_names) * size
        width = ceil(max(side + margins, 2 * (names + margins)))
        most = max(ceil(side * RISE) + margins + size, px(SMALLEST))
        return Room(width, [px(SMALLEST), min(px(USUAL), most), most])

    def place(self, size: int, area: Area) -> None:
        look, puzzle, margin = self._look, self._story.puzzle, self._look.px(MARGIN)
        side = min(area.width - 2 * margin, (area.height - size - 2 * margin) / RISE)
        floor = area.y + (area.height - size + side * RISE) / 2
        middle = area.x + area.width / 2
        left, right = middle - side / 2, middle + side / 2
        corners = (left, floor), (middle, floor - side * RISE), (right, floor)
        spacing = side / (2**puzzle.disks - 1)
        # Whole pixels are sharper, where there is room to round.
        decimals = 0 if spacing > 12 else 1
        positions = product(range(3), repeat=puzzle.disks)
        self._spots = {position: _spot(position, corners, decimals) for position in positions}

        ring = dot(*self._spots[puzzle.goal], look.px(10), look.theme.background)
        goal = group("goal", ring.outlined(look.theme.muted, look.px(3)))
        self._fixed = (self._web(spacing), self._names(corners, size, area)), (goal,)
        self._first_steps, trail = self._trail(look.px(4 if spacing > look.px(6) else 3))
        self._stretches = [trail[at : at + STRETCH] for at in range(0, len(trail), STRETCH)]

    def draw(self, beat: Beat) -> Scene:
        theme, px = self._look.theme, self._look.px
        whole, rest = divmod(bisect_right(self._first_steps, beat.step), STRETCH)
        last = self._stretches[whole][:rest] if rest else ()
        fill = theme.text
        if beat.move and beat.kind is not Kind.ILLEGAL:
            fill = theme.disk(beat.move.disk)
        x, y = self._spots[position_of(beat.stacks)]
        marker = group("position", dot(x, y, px(10), fill).outlined(theme.text, px(2)))
        return *self._fixed, *self._stretches[:whole], last, (marker,)

    def _web(self, spacing: float) -> Group:
        """The allowed moves, with an arrowhead on those that go one way only."""
        theme, px, spots = self._look.theme, self._look.px, self._spots
        legal = {(spots[before], spots[after]) for before, after in edges(self._story.puzzle)}
        strokes: list[tuple[Point, ...]] = sorted({(min(edge), max(edge)) for edge in legal})
        if spacing >= px(ROOM_FOR_ARROWS):
            for tail, head in sorted(edge for edge in legal if edge[::-1] not in legal):
                x, y = (round(a * 0.4 + b * 0.6, 1) for a, b in zip(tail, head, strict=True))
                strokes.append(arrowhead(tail, (x, y), min(px(7), spacing / 5)))
        if spacing <= px(ROOM_FOR_DOTS):
            thin = round(min(px(1), max(spacing / 5, 0.5)), 1)
            return group("moves", Lines(tuple(strokes), thin, theme.muted))
        radius = min(px(5), int(spacing / 5))
        dots = [dot(x, y, radius, theme.peg) for x, y in spots.values()]
        return group("moves", Lines(tuple(strokes), px(2), theme.peg), *dots)

    def _names(self, corners: tuple[Point, ...], size: int, area: Area) -> Group:
        look, margin = self._look, self._look.px(MARGIN)
        size = fitting_size(look.peg_names, look.bold, area.width / 2 - 2 * margin, size)
        size = readable_size(size)
        (left, floor), (apex, top), (right, _) = corners
        first, _, last = (measure(name, look.bold) * size / 2 for name in look.peg_names)
        under = baseline(floor + margin + size / 2, size)
        places = [
            (max(min(left, apex - margin - first), area.x + first), under, 0.5),
            (apex + 1.4 * margin, baseline(top, size), 0),
            (min(max(right, apex + margin + last), area.right - last), under, 0.5),
        ]
        names = [
            label(round(x), y, name, size, look.theme.muted, look.bold, anchor)
            for name, (x, y, anchor) in zip(look.peg_names, places, strict=True)
        ]
        return group("corners", *names)

    def _trail(self, width: int) -> tuple[list[int], Layer]:
        """Each edge that is walked, once, and the step at which it first is."""
        pegs = list(self._story.puzzle.start)
        here = self._spots[tuple(pegs)]
        first_steps: dict[tuple[Point, Point], int] = {}
        for step, (disk, _, target) in enumerate(self._story.route, 1):
            pegs[disk - 1] = target
            there = self._spots[tuple(pegs)]
            first_steps.setdefault((min(here, there), max(here, there)), step)
            here = there
        ink = self._look.theme.text
        trail = tuple(group("trail", line(*edge, width=width, colour=ink)) for edge in first_steps)
        return list(first_steps.values()), trail


def edges(puzzle: Puzzle) -> Iterator[tuple[Position, Position]]:
    """Every legal move, as the positions before and after it."""
    for position in product(range(3), repeat=puzzle.disks):
        for source, target in puzzle.arcs:
            # Only the smallest disk on the two pegs can pass between them.
            index = next((k for k, peg in enumerate(position) if peg in (source, target)), None)
            if index is not None and position[index] == source:
                yield position, (*position[:index], target, *position[index + 1 :])


def corner_weights(position: Position) -> list[int]:
    """How near a position is to each corner. Positions one move apart become neighbours."""
    weights, corners = [0, 0, 0], [0, 1, 2]
    for index in reversed(range(len(position))):
        peg = position[index]
        weights[corners[peg]] += 2**index
        # Within a smaller triangle the other two corners change places.
        corners[peg - 1], corners[peg - 2] = corners[peg - 2], corners[peg - 1]
    return weights


def _spot(position: Position, corners: tuple[Point, ...], decimals: int) -> Point:
    weights = corner_weights(position)
    spot = sum(weight * complex(*corner) for weight, corner in zip(weights, corners, strict=True))
    return round(spot.real / sum(weights), decimals), round(spot.imag / sum(weights), decimals)

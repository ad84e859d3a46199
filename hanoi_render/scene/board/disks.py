"""The disks of a board, and what explains them: arrows, outlines, rings and brackets."""

from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import cos, dist, pi, sin, sqrt

from ...puzzle.model import Stacks, position_of
from ...style.colours import contrast, mix
from ...style.words import Phrase
from ..look import MIN_NUMBER, MIN_TEXT, fitting_size
from ..shapes import Box, Group, Layer, Lines, Point, Shape, Text, arrowhead, group, line
from ..typesetting import width_of
from .geometry import Geometry

CORNER_POINTS = 12
FAINTEST_OUTLINE = 1.6  # as a contrast with the background
DASH, HATCH, BRACKET_LABEL = 10, 16, 28  # at 720p

Strokes = tuple[tuple[Point, ...], ...]


class Disks:
    """Each disk and mark as a group. Names start with `prefix`, which tells boards apart."""

    def __init__(self, geometry: Geometry, prefix: str = "") -> None:
        self._look = geometry.look
        self._geometry = geometry
        self._prefix = prefix
        self._number_size = _number_size(geometry)
        self._chip = cache(self._look.numbered_chip)
        self.placed = cache(self._placed)
        self.arrow = cache(self._arrow)

    def resting(
        self, stacks: Stacks, lifted: Container[int] = (), bright: Container[int] | None = None
    ) -> Layer:
        """The disks on their pegs, but for the lifted ones. With `bright`, all others are dim."""
        return tuple(
            self.placed(disk, peg, level, bright is not None and disk not in bright)
            for peg, stack in enumerate(stacks)
            for level, disk in enumerate(stack)
            if disk not in lifted
        )

    def left_place(self, disk: int, peg: int, level: int) -> Group:
        """Where a disk was: a dashed line in grey."""
        look, box = self._look, self._geometry.disk_box(disk)
        width, grey = self._line_width(2), mix(look.theme.muted, look.theme.background, 0.3)
        edge = Lines(_dashes(box, width, look.px(DASH)), width, grey)
        return self._at(peg, level, f"place of disk {disk}", edge)

    def goal_place(self, disk: int, peg: int, level: int) -> Group:
        """Where a disk must go: hatched in its colour."""
        theme, box, width = self._look.theme, self._geometry.disk_box(disk), self._line_width(3)
        colour = theme.disk(disk)
        if contrast(colour, theme.background) < FAINTEST_OUTLINE:
            colour = theme.muted
        strokes = _hatching(box, width, self._look.px(HATCH))
        pale = mix(colour, theme.background, 0.55)
        lines = [Lines(strokes, self._line_width(2), pale)] if strokes else []
        return self._at(peg, level, f"goal of disk {disk}", *lines, box.outlined(colour, width))

    def ring(self, disk: int, peg: int, level: int, outset: int) -> Group:
        """A ring in the colour of errors, around a disk or, with no outset, along its edge."""
        box = self._geometry.disk_box(disk)
        width = max(1, min(self._look.px(4), box.height // 5))
        ring = box.grown(outset).outlined(self._look.theme.error, width)
        return self._at(peg, level, f"ring of disk {disk}", ring)

    def bracket(self, stacks: Stacks, disks: range, labels: Sequence[Phrase]) -> Group:
        """A bracket over some disks, with the first label that can be read.

        The label stands beside the peg, which may be taller than the disks.
        """
        look, geometry, largest = self._look, self._geometry, max(disks)
        box = geometry.disk_box(largest)
        half = min(box.width // 2 + look.px(8), geometry.column // 2)
        top, bottom = -(len(disks) - 1) * geometry.pitch - look.px(7), box.height - look.px(4)
        corners = (-half, bottom), (-half, top), (half, top), (half, bottom)
        shapes: list[Shape] = [line(*corners, width=look.px(2), colour=look.theme.muted)]
        x = geometry.half_peg + look.px(5)
        for words in labels:
            spans = look.spans(words, look.theme.text)
            size = int(min(look.px(BRACKET_LABEL), (geometry.column / 2 - x) / width_of(spans)))
            if size >= (MIN_TEXT if words is labels[-1] else look.legible):
                shapes.append(Text(x, top - look.px(8), spans, size, 0, words.right_to_left))
                break
        peg = position_of(stacks)[largest - 1]
        return self._at(peg, stacks[peg].index(largest), "bracket", *shapes)

    def _placed(self, disk: int, peg: int, level: int, dimmed: bool = False) -> Group:
        chip = self._chip(self._geometry.disk_box(disk), disk, str(disk), self._number_size, dimmed)
        return self._at(peg, level, f"disk {disk}", *chip)

    def _arrow(self, source: int, target: int) -> Layer:
        """From the tip of one peg, through the sky, to the tip of another."""
        if source == target:
            return ()
        look, geometry = self._look, self._geometry
        width = min(look.px(5), max(2, geometry.half_peg))
        top = geometry.arrow_top + width
        foot = geometry.peg_top - look.px(12)
        start, end = geometry.xs[source], geometry.xs[target]
        radius = max(1, min(foot - top - look.px(8), abs(end - start) // 2, look.px(56)))
        reach = radius if end > start else -radius
        rising = _corner(start + reach, top + radius, -reach, radius)
        falling = _corner(end - reach, top + radius, reach, radius)[::-1]
        path = (start, foot), *rising, *falling, (end, foot)
        # The head lies along the last part of the curve.
        head = arrowhead((end - reach * 0.12, foot - radius), (end, foot), max(3, 3.2 * width))
        return (group(f"{self._prefix}arrow", Lines((path, head), width, look.theme.muted)),)

    def _at(self, peg: int, level: int, name: str, *shapes: Shape) -> Group:
        return Group(self._prefix + name, shapes, *self._geometry.spot(peg, level))

    def _line_width(self, at_720p: int) -> int:
        return max(1, min(self._look.px(at_720p), self._geometry.disk_height // 6))


def _number_size(geometry: Geometry) -> int:
    """One size for the numbers of all disks, or 0 where they would be too small to read."""
    look, height = geometry.look, geometry.disk_height
    size = max(round(height * 0.52), min(round(height * 0.9), max(look.px(24), 14)))
    for disk in (1, min(geometry.needs.disks, 10)):  # the narrowest with one digit, and with two
        size = fitting_size([str(disk)], look.bold, geometry.disk_box(disk).width * 0.75, size)
    return size if look.theme.labels and size >= max(look.px(12), MIN_NUMBER) else 0


def _corner(x: float, y: float, across: float, up: float) -> list[Point]:
    """A quarter circle around a point, from beside it to above it."""
    angles = (pi / 2 * index / CORNER_POINTS for index in range(CORNER_POINTS + 1))
    return [(round(x + across * cos(a), 1), round(y - up * sin(a), 1)) for a in angles]


@lru_cache(maxsize=256)
def _dashes(box: Box, width: int, dash: int) -> Strokes:
    """The edge of a box: its four corners, and dashes between them."""
    radius = max(box.radius - width / 2, 1)
    left, top = box.x + radius + width / 2, box.y + radius + width / 2
    right, bottom = 2 * box.x + box.width - left, 2 * box.y + box.height - top
    corners = [
        _corner(left, top, -radius, radius),
        _corner(right, top, radius, radius)[::-1],
        _corner(right, bottom, radius, -radius),
        _corner(left, bottom, -radius, -radius)[::-1],
    ]
    strokes = [tuple(corner[::3]) for corner in corners]
    for before, after in pairwise([*corners, corners[0]]):
        (x, y), (to_x, to_y) = before[-1], after[0]
        parts = 1 + 2 * int(dist(before[-1], after[0]) / (2 * dash))
        shares = (index / parts for index in range(1, parts))
        ends = [(round(x + (to_x - x) * s, 1), round(y + (to_y - y) * s, 1)) for s in shares]
        strokes += zip(ends[::2], ends[1::2], strict=True)
    return tuple(strokes)


@lru_cache(maxsize=256)
def _hatching(box: Box, outline: int, spacing: int) -> Strokes:
    _, top, width, height, radius, *_ = box.grown(-outline)

    def reach(row: int) -> float:
        into_corner = max(0, top + radius - row, row - (top + height - radius))
        return width / 2 - radius + sqrt(radius**2 - into_corner**2)

    strokes = []
    for start in range(box.x, box.x + box.width + box.height, spacing):
        rows = [row for row in range(top, top + height + 1) if abs(start - row) <= reach(row)]
        if len(rows) > 1:
            strokes.append(((start - rows[0], rows[0]), (start - rows[-1], rows[-1])))
    return tuple(strokes)

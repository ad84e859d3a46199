"""What a picture is made of. Coordinates are pixels from the top left, and colours '#rrggbb'."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from ..text import Face

Point = tuple[float, float]
Size = tuple[int, int]

# From the baseline to the middle of capitals and digits, as a share of the text's size.
HALF_CAPITAL = 0.365
DESCENT = 0.25  # how far letters such as g reach below the baseline


class Area(NamedTuple):
    """Room to lay something out in. `right` and `bottom` are just past it."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    def inset(self, across: int, down: int) -> "Area":
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def below(self, y: int) -> "Area":
        return Area(self.x, y, self.width, self.bottom - y)

    def part(self, width: int, height: int, across: float, down: float) -> "Area":
        """A part of the area, with shares of the spare room to its left and above it."""
        x = self.x + int((self.width - width) * across)
        return Area(x, self.y + int((self.height - height) * down), width, height)

    def cells(self, columns: int, rows: int, gap: int = 0) -> list["Area"]:
        across = (self.width + gap) // columns
        down = (self.height + gap) // rows
        return [
            Area(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def widest_in(self, count: int, columns: int, shape: float) -> float:
        """How wide some things can be in a grid, if each is `shape` times as wide as high."""
        return min(self.width / columns, self.height / ceil(count / columns) * shape)


def evenly(count: int, most: int) -> int:
    """How many go in each group, if the groups are as few and as equally full as can be."""
    groups = (count - 1) // most + 1
    return (count - 1) // groups + 1


def around(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*((a.x, a.y, a.right, a.bottom) for a in areas), strict=True)
    return Area(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class Box(NamedTuple):
    """A rectangle with round corners; with the largest radius, a dot.

    The outline lies within the rectangle. With no fill, what is behind shows through.
    """

    x: int
    y: int
    width: int
    height: int
    radius: int
    fill: str = ""
    outline: str = ""
    outline_width: int = 0

    def grown(self, by: int) -> "Box":
        width, height = self.width + 2 * by, self.height + 2 * by
        radius = min(max(self.radius + by, 0), width // 2, height // 2) if self.radius else 0
        return Box(self.x - by, self.y - by, width, height, radius, *self[5:])

    def filled(self, colour: str) -> "Box":
        return self._replace(fill=colour)

    def outlined(self, colour: str, width: int) -> "Box":
        return self._replace(outline=colour, outline_width=width)


class Lines(NamedTuple):
    """Strokes through points, with round ends and joints."""

    strokes: tuple[tuple[Point, ...], ...]
    width: float
    colour: str


class Span(NamedTuple):
    text: str
    colour: str
    face: Face


Spans = tuple[Span, ...]


class Text(NamedTuple):
    """One line on a baseline. `anchor` is the share of its width that lies left of x.

    Spans follow each other in the direction of the line, and each is as wide as `measure` says.
    Letters are ordered within their own span, so a peg name in Hebrew cannot reorder our words.
    """

    x: int
    y: int
    spans: Spans
    size: int
    anchor: float = 0
    right_to_left: bool = False

    @property
    def text(self) -> str:
        return text_of(self.spans)


Shape = Box | Lines | Text


class Group(NamedTuple):
    """Shapes that appear and move as one, drawn in order and shifted by x and y.

    The name, such as 'disk 3', stays the same from scene to scene. It is never drawn.
    """

    name: str
    shapes: tuple[Shape, ...]
    x: int = 0
    y: int = 0


# Layers are drawn in order, and two scenes may differ in their number. The groups within a layer
# do not cover each other. A layer that stays as it is tends to be the very same object.
Layer = tuple[Group, ...]
Scene = tuple[Layer, ...]


def text_of(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def group(name: str, *shapes: Shape) -> Group:
    return Group(name, shapes)


def pill(x: int, y: int, width: int, height: int, fill: str = "") -> Box:
    return Box(x, y, width, height, min(width, height) // 2, fill)


def dot(x: float, y: float, radius: int, fill: str = "") -> Box:
    return pill(round(x) - radius, round(y) - radius, 2 * radius, 2 * radius, fill)


def line(*points: Point, width: float, colour: str) -> Lines:
    return Lines((points,), width, colour)


def arrowhead(tail: Point, tip: Point, size: float) -> tuple[Point, ...]:
    """The stroke that points an arrow from `tail` at `tip`."""
    end = complex(*tip)
    back = complex(*tail) - end
    ends = (end + back / abs(back) * size * turn for turn in (1 + 0.7j, 1 - 0.7j))
    left, right = ((round(each.real, 1), round(each.imag, 1)) for each in ends)
    return left, tip, right


def baseline(middle: float, size: int) -> int:
    """The baseline that centres capitals and digits on a height."""
    return round(middle + HALF_CAPITAL * size)

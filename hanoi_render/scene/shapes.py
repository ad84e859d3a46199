"""What a picture is made of. Coordinates are pixels from the top left, and colours '#rrggbb'."""

from collections.abc import Iterable
from typing import NamedTuple

from ..text import Face

Point = tuple[float, float]

# From the baseline to the middle of capitals and digits, as a share of the text's size.
HALF_CAPITAL = 0.365
DESCENT = 0.25  # how far letters such as g reach below the baseline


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
        """The box that is larger, or smaller, by so much on each side."""
        width = self.width + 2 * by
        height = self.height + 2 * by
        radius = 0
        if self.radius:
            radius = min(max(self.radius + by, 0), width // 2, height // 2)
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
        """The words in reading order."""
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
    """A group that stays where its shapes are."""
    return Group(name, shapes)


def pill(x: int, y: int, width: int, height: int, fill: str = "") -> Box:
    """A box with fully round ends."""
    return Box(x, y, width, height, min(width, height) // 2, fill)


def dot(x: float, y: float, radius: int, fill: str = "") -> Box:
    """A circle around a point."""
    return pill(round(x) - radius, round(y) - radius, 2 * radius, 2 * radius, fill)


def line(*points: Point, width: float, colour: str) -> Lines:
    return Lines((points,), width, colour)


def arrowhead(tail: Point, tip: Point, size: float) -> tuple[Point, ...]:
    """The stroke that points an arrow from `tail` at `tip`."""
    end = complex(*tip)
    back = complex(*tail) - end
    left, right = (end + back / abs(back) * size * turn for turn in (1 + 0.7j, 1 - 0.7j))
    return (
        (round(left.real, 1), round(left.imag, 1)),
        tip,
        (round(right.real, 1), round(right.imag, 1)),
    )


def baseline(middle: float, size: int) -> int:
    """The baseline that centres capitals and digits on a height."""
    return round(middle + HALF_CAPITAL * size)

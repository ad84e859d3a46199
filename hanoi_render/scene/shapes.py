"""What a picture is made of. Coordinates are pixels from the top left."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A filled rectangle with round corners; with the largest radius, a dot."""

    x: int
    y: int
    width: int
    height: int
    radius: int
    colour: str

    def grown(self, by: int, colour: str) -> "Box":
        """The concentric box that is larger, or smaller, by so much on each side."""
        width, height = self.width + 2 * by, self.height + 2 * by
        radius = min(max(self.radius + by, 0), width // 2, height // 2) if self.radius else 0
        return Box(self.x - by, self.y - by, width, height, radius, colour)


class Lines(NamedTuple):
    """Strokes through points, with round ends and joints."""

    strokes: tuple[tuple[Point, ...], ...]
    width: float
    colour: str


class Text(NamedTuple):
    """One line on a baseline. `anchor` is the share of its width that lies left of x."""

    x: int
    y: int
    text: str
    size: int
    colour: str
    face: str = "regular"  # or "bold", "mono"
    anchor: float = 0


Shape = Box | Lines | Text


class Piece(NamedTuple):
    """Shapes that appear and move as one. `key` tells apart pieces that look alike."""

    shapes: tuple[Shape, ...]
    x: int = 0
    y: int = 0
    key: int = 0


# Layers are drawn in order. The pieces within one do not cover each other, and a piece always
# comes back in front of the same things, so a vector format can keep one element for it.
Layer = tuple[Piece, ...]
Scene = tuple[Layer, ...]


def piece(*shapes: Shape) -> Piece:
    """A piece that never moves."""
    return Piece(shapes)


def pill(x: int, y: int, width: int, height: int, colour: str) -> Box:
    """A box with fully round ends."""
    return Box(x, y, width, height, min(width, height) // 2, colour)


def dot(x: float, y: float, radius: int, colour: str) -> Box:
    """A circle around a point."""
    return pill(round(x) - radius, round(y) - radius, 2 * radius, 2 * radius, colour)


def line(*points: Point, width: float, colour: str) -> Lines:
    """A single stroke."""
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
    return round(middle + 0.365 * size)

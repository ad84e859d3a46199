"""What explains a board: arrows, outlines, rings and brackets."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, pi, sin

from ...style.colours import contrast, mix
from ...style.phrases import Phrase
from ..look import MIN_TEXT, Look
from ..shapes import (
    Box,
    Group,
    Lines,
    Point,
    Shape,
    Text,
    arrowhead,
    line,
)
from ..typesetting import width_of
from .geometry import Geometry

CORNER_POINTS = 12
FAINTEST_OUTLINE = 1.6  # as a contrast with the background
DASH, HATCH, BRACKET_LABEL = 10, 16, 28  # at 720p


def arrow(look: Look, geometry: Geometry, source: int, target: int) -> Lines:
    """From the tip of one peg, through the sky, to the tip of another."""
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
    return Lines((path, head), width, look.theme.muted)


def _corner(x: float, y: float, across: float, up: float) -> list[Point]:
    """A quarter circle around a point, from beside it to above it."""
    angles = (pi / 2 * index / CORNER_POINTS for index in range(CORNER_POINTS + 1))
    return [(round(x + across * cos(a), 1), round(y - up * sin(a), 1)) for a in angles]


def dashed(look: Look, box: Box) -> Lines:
    """The edge of a box: its four corners, and dashes between them."""
    width = _line_width(look, box, 2)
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
        parts = 1 + 2 * int(dist(before[-1], after[0]) / (2 * look.px(DASH)))
        shares = (index / parts for index in range(1, parts))
        ends = [(round(x + (to_x - x) * s, 1), round(y + (to_y - y) * s, 1)) for s in shares]
        strokes += zip(ends[::2], ends[1::2], strict=True)
    return Lines(tuple(strokes), width, mix(look.theme.muted, look.theme.background, 0.3))


def hatched(look: Look, box: Box, disk: int) -> tuple[Shape, ...]:
    """A box that is hatched and outlined in a disk's colour."""
    theme, colour = look.theme, look.theme.disk(disk)
    if contrast(colour, theme.background) < FAINTEST_OUTLINE:
        colour = theme.muted
    width = _line_width(look, box, 3)
    outline, inner = box.outlined(colour, width), box.grown(-width)
    rows = range(inner.y, inner.y + inner.height + 1)
    strokes = []
    for start in range(box.x, box.x + box.width + box.height, look.px(HATCH)):
        points = [(start - y, y) for y in rows if _is_within(inner, start - y, y)]
        if len(points) > 1:
            strokes.append((points[0], points[-1]))
    if not strokes:
        return (outline,)
    pale = mix(colour, theme.background, 0.55)
    return Lines(tuple(strokes), _line_width(look, box, 2), pale), outline


def _is_within(box: Box, x: int, y: int) -> bool:
    nearest_x = min(max(x, box.x + box.radius), box.x + box.width - box.radius)
    nearest_y = min(max(y, box.y + box.radius), box.y + box.height - box.radius)
    return dist((x, y), (nearest_x, nearest_y)) <= box.radius


def _line_width(look: Look, box: Box, at_720p: int) -> int:
    return max(1, min(look.px(at_720p), box.height // 6))


def ring(look: Look, disk: Group, outset: int) -> Group:
    """A ring in the colour of errors, around a disk or, with no outset, along its edge."""
    body = disk.shapes[0]
    assert isinstance(body, Box)
    width = max(1, min(look.px(4), body.height // 5))
    shape = body.grown(outset).filled("").outlined(look.theme.error, width)
    return disk._replace(name=f"ring of {disk.name}", shapes=(shape,))


def bracket(
    look: Look, geometry: Geometry, largest: Group, disks: int, labels: Sequence[Phrase]
) -> Group:
    """A bracket over the disks from `largest` up, with the first label that can be read.

    The label stands beside the peg, which may be taller than the disks.
    """
    body = largest.shapes[0]
    assert isinstance(body, Box)
    half = min(body.width // 2 + look.px(8), geometry.column // 2)
    top = -(disks - 1) * geometry.pitch - look.px(7)
    bottom = body.height - look.px(4)
    corners = (-half, bottom), (-half, top), (half, top), (half, bottom)
    shapes: list[Shape] = [line(*corners, width=look.px(2), colour=look.theme.muted)]
    x = geometry.half_peg + look.px(5)
    for words in labels:
        spans = look.spans(words, look.theme.text)
        size = int(min(look.px(BRACKET_LABEL), (geometry.column / 2 - x) / width_of(spans)))
        if size >= (MIN_TEXT if words is labels[-1] else look.legible):
            shapes.append(Text(x, top - look.px(8), spans, size, 0, words.right_to_left))
            break
    return largest._replace(name="bracket", shapes=tuple(shapes))

"""What explains a board: arrows, rings, brackets and the names of parameters."""

from collections.abc import Mapping
from math import cos, pi, sin

from ...style.phrases import Phrase
from ..look import MIN_TEXT, Look, centred, fitting_size
from ..shapes import Box, Group, Lines, Point, Shape, Span, arrowhead, group, line, pill
from ..typesetting import width_of
from .geometry import BRACKET_ROW, ROLE_ROW, Geometry

CORNER_POINTS = 12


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


def _corner(x: int, y: int, reach: int, radius: int) -> list[Point]:
    """A quarter circle around a point, from beside it to above it."""
    angles = (pi / 2 * index / CORNER_POINTS for index in range(CORNER_POINTS + 1))
    return [(round(x + reach * cos(a), 1), round(y - radius * sin(a), 1)) for a in angles]


def ring(look: Look, disk: Group, outset: int) -> Group:
    """A ring in the colour of errors, around a disk or, with no outset, along its edge."""
    body = disk.shapes[0]
    assert isinstance(body, Box)
    width = max(1, min(look.px(4), body.height // 5))
    shape = body.grown(outset).filled("").outlined(look.theme.error, width)
    return disk._replace(name=f"ring of {disk.name}", shapes=(shape,))


def bracket(look: Look, geometry: Geometry, largest: Group, disks: int, words: Phrase) -> Group:
    """A bracket over the block that stands on a disk, with its words on top."""
    body = largest.shapes[0]
    assert isinstance(body, Box)
    theme, row = look.theme, look.px(BRACKET_ROW)
    half = min(body.width // 2 + look.px(8), geometry.column // 2)
    top = -(disks - 1) * geometry.pitch - row // 2 - look.px(3)
    bottom = body.height - look.px(4)
    corners = (-half, bottom), (-half, top), (half, top), (half, bottom)
    shapes: list[Shape] = [line(*corners, width=look.px(2), colour=theme.muted)]
    spans = look.spans(words, theme.on(theme.highlight).text)
    size = int(min(look.px(24), geometry.column * 0.9 / (width_of(spans) + 1)))
    if size >= MIN_TEXT:
        tag = _tag(look, 0, top, spans, size, row - look.px(10))
        shapes += [tag, centred(tag, spans, size)._replace(right_to_left=words.right_to_left)]
    return largest._replace(name="bracket", shapes=tuple(shapes))


def roles(look: Look, geometry: Geometry, parameters: Mapping[int, str]) -> tuple[Group, ...]:
    """Under each peg, the parameter that holds it."""
    if not parameters:
        return ()
    theme, height = look.theme, look.px(ROLE_ROW - 12)
    padded = [f"{name}  " for name in parameters.values()]
    size = fitting_size(padded, look.mono, geometry.column * 0.96, look.px(22))
    if size < MIN_TEXT:
        return ()
    colour = theme.on(theme.highlight).text
    middle = geometry.area.bottom - (height + 1) // 2
    groups = []
    for peg, name in parameters.items():
        spans = (Span(name, colour, look.mono),)
        tag = _tag(look, geometry.xs[peg], middle, spans, size, height)
        groups.append(group(f"parameter {peg + 1}", tag, centred(tag, spans, size)))
    return tuple(groups)


def _tag(look: Look, x: int, y: int, spans: tuple[Span, ...], size: int, height: int) -> Box:
    """A pill around a point, with room for some words."""
    half = round((width_of(spans) + 1.1) * size / 2)
    return pill(x - half, y - height // 2, 2 * half, height, look.theme.highlight)

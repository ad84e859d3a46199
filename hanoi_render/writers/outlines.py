"""Boxes for the vector formats, whose strokes lie on both sides of their path."""

from typing import NamedTuple

from ..scene.shapes import Box


class Paint(NamedTuple):
    """A colour may be '' for none."""

    fill: str
    stroke: str
    stroke_width: int


def paint_of(box: Box) -> Paint:
    """How to paint a box. An outline that leaves no inside is a fill."""
    if not box.outline or not box.outline_width:
        return Paint(box.fill, "", 0)
    if 2 * box.outline_width >= min(box.width, box.height):
        return Paint(box.outline, "", 0)
    return Paint(box.fill, box.outline, box.outline_width)


def path_of(box: Box) -> tuple[float, float, float, float, float]:
    """x, y, width, height and radius: so far in that the stroke ends at the edge of the box."""
    inset = paint_of(box).stroke_width / 2
    radius = max(min(box.radius, box.width / 2, box.height / 2) - inset, 0)
    return box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset, radius

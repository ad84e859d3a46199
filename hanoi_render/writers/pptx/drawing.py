"""A scene's shapes as shapes that can be edited."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lxml import etree
from pptx.oxml.shapes.autoshape import CT_Shape
from pptx.oxml.shapes.groupshape import CT_GroupShape

from ...scene.area import Area, around
from ...scene.shapes import HALF_CAPITAL, Box, Group, Lines, Text, baseline
from ...values import Size
from ..outlines import paint_of
from .text import Xml, add, add_fill, room, set_lines, storable

WHOLE = 100_000  # a share of 100%
OFF_CENTRE = 0.12  # how far from the middle of a box its label may be, as a share of its size
PATH_STEPS = 10  # in a pixel
LINE_HEIGHT = 1.2  # times the size; PowerPoint takes this for every font
SPARE_WIDTH = 0.15  # of a text's width, for programs that wrap although they are told not to
# Screen readers pass over a shape that has this extension.
DECORATIVE = "{C183D7F6-B498-43B3-948B-1728B52AA6E4}"
DECORATIVE_TAG = "{http://schemas.microsoft.com/office/drawing/2017/decorative}decorative"


class Placement(NamedTuple):
    """Where pixel (0, 0) lies on the slide, how long a pixel is, and the area to keep within."""

    x: float
    y: float
    scale: float
    within: Area

    @classmethod
    def centred(cls, size: Size, area: Area) -> "Placement":
        """A picture as large as an area of the slide allows."""
        width, height = size
        scale = min(area.width / width, area.height / height)
        x = area.x + (area.width - width * scale) / 2
        y = area.y + (area.height - height * scale) / 2
        return cls(x, y, scale, area)

    def of(self, group: Group) -> "Placement":
        """The placement of a group's own shapes."""
        return self._replace(x=self.x + group.x * self.scale, y=self.y + group.y * self.scale)

    def area(self, x: float, y: float, width: float, height: float) -> Area:
        """A rectangle of pixels, on the slide."""
        lengths = (self.x + x * self.scale, self.y + y * self.scale)
        return Area(*map(round, (*lengths, width * self.scale, height * self.scale)))


def draw(group: Group, placement: Placement, ids: Iterator[int]) -> Xml | None:
    """One shape or a group of them, under the group's name. None if it shows nothing."""
    shapes = list(_shapes(group, placement.of(group)))
    if not shapes:
        return None
    drawn = shapes[0]
    if len(shapes) > 1:
        drawn = CT_GroupShape.new_grpSp(0, "")
        drawn.extend(shapes)
        area = around(Area(shape.x, shape.y, shape.cx, shape.cy) for shape in shapes)
        drawn.x, drawn.y, drawn.cx, drawn.cy = area
        drawn.chOff.x, drawn.chOff.y, drawn.chExt.cx, drawn.chExt.cy = area
        for number, shape in enumerate(shapes, 1):
            identify(shape, next(ids), f"{group.name}, part {number}")
    identity = identify(drawn, next(ids), group.name)
    if drawn.find(".//{*}t") is None:
        extension = add(add(identity, "a:extLst"), "a:ext", uri=DECORATIVE)
        etree.SubElement(extension, DECORATIVE_TAG, val="1")
    return drawn


def identify(shape: Xml, number: int, name: str, alt_text: str = "") -> Xml:
    """Give a shape its id and its name. Returns the element that holds them."""
    identity = shape.find("*/{*}cNvPr")
    identity.attrib.update({"id": str(number), "name": storable(name)})
    if alt_text:
        identity.set("descr", storable(alt_text))
    return identity


def text_area(lines: Sequence[Text], placement: Placement) -> Area:
    """The box for lines that share x, size and anchor. They stand in the middle of its height."""
    first, last = lines[0], lines[-1]
    size = first.size
    width = max(map(room, lines)) * size
    # The spare width ends at the edge of the picture's area.
    before = (placement.x - placement.within.x) / placement.scale + first.x
    after = placement.within.width / placement.scale - before
    sides = (before, first.anchor), (after, 1 - first.anchor)
    widest = min(space / share for space, share in sides if share)
    width = max(width, min(width * (1 + SPARE_WIDTH) + size, widest))
    top = first.y - (HALF_CAPITAL + LINE_HEIGHT / 2) * size
    height = last.y - first.y + LINE_HEIGHT * size
    return placement.area(first.x - first.anchor * width, top, width, height)


def _shapes(group: Group, placement: Placement) -> Iterator[Xml]:
    """A shape for each of the group's, except that a label goes inside its box."""
    waiting = list(reversed(group.shapes))
    while waiting:
        shape = waiting.pop()
        if isinstance(shape, Box):
            label = waiting[-1] if waiting else None
            if shape.width <= 0 or shape.height <= 0:
                continue
            drawn = _box(shape, placement)
            if isinstance(label, Text) and _is_centred(label, shape):
                set_lines(drawn, [label], placement.scale)
                waiting.pop()
            yield drawn
        elif isinstance(shape, Lines):
            if any(shape.strokes):
                yield _lines(shape, placement)
        elif shape.text.strip():
            drawn = CT_Shape.new_textbox_sp(0, "", *text_area([shape], placement))
            set_lines(drawn, [shape], placement.scale)
            yield drawn


def _is_centred(label: Text, box: Box) -> bool:
    across = label.x - (box.x + box.width / 2)
    down = label.y - baseline(box.y + box.height / 2, label.size)
    near = max(abs(across), abs(down)) <= max(1, OFF_CENTRE * label.size)
    return near and label.anchor == 0.5 and box.height >= label.size / 2


def _box(box: Box, placement: Placement) -> Xml:
    inside, stroke, stroke_width = paint_of(box)
    # On a slide an outline straddles the edge, and in a scene it lies within.
    inset = stroke_width / 2
    width, height, radius = box.width - stroke_width, box.height - stroke_width, box.radius - inset
    form = "roundRect" if radius > 0 else "rect"
    if width == height <= 2 * radius:
        form = "ellipse"
    area = placement.area(box.x + inset, box.y + inset, width, height)
    shape = CT_Shape.new_autoshape_sp(0, "", form, *area)
    if form == "roundRect":
        share = min(radius / min(width, height), 0.5)
        shape.prstGeom.rewrite_guides([("adj", round(share * WHOLE))])
    outline = _paint(shape, inside, stroke, stroke_width * placement.scale)
    add(outline, "a:miter", lim=8 * WHOLE)
    return shape


def _lines(lines: Lines, placement: Placement) -> Xml:
    """All strokes as one freeform. python-pptx's builder takes quadratic time for this."""
    xs, ys = zip(*(point for stroke in lines.strokes for point in stroke), strict=True)
    left, top = min(xs), min(ys)
    # A path is scaled to its bounds, so neither side may be 0.
    width = max(1, round((max(xs) - left) * PATH_STEPS))
    height = max(1, round((max(ys) - top) * PATH_STEPS))
    area = placement.area(left, top, width / PATH_STEPS, height / PATH_STEPS)
    shape: Xml = CT_Shape.new_freeform_sp(0, "", *area)
    path = shape.add_path(width, height)
    path.set("fill", "none")
    for start, *others in filter(None, lines.strokes):
        for index, (x, y) in enumerate([start, *(others or [start])]):
            step = add(path, "a:lnTo" if index else "a:moveTo")
            add(step, "a:pt", x=round((x - left) * PATH_STEPS), y=round((y - top) * PATH_STEPS))
    outline = _paint(shape, "", lines.colour, lines.width * placement.scale)
    outline.set("cap", "rnd")
    add(outline, "a:round")
    return shape


def _paint(shape: Xml, inside: str, stroke: str, stroke_width: float) -> Xml:
    """Colours of its own, and none of the theme's shadows. Returns the outline."""
    shape.remove(shape.find("{*}style"))
    add_fill(shape.spPr, inside)
    outline = add(shape.spPr, "a:ln", w=round(stroke_width))
    add_fill(outline, stroke)
    return outline

"""A scene's shapes as shapes that can be edited."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lxml import etree
from pptx.oxml.shapes.autoshape import CT_Shape
from pptx.oxml.slide import CT_Slide

from ...scene.shapes import HALF_CAPITAL, Area, Box, Group, Lines, Size, Text, baseline
from ...text.shaping import measure
from ..outlines import paint_of
from .text import LINE_HEIGHT, WHOLE, Xml, add, add_fill, set_line, storable

OFF_CENTRE = 0.12  # how far from the middle of a box its label may be, as a share of its size
THINNEST_PATH = 0.1  # pixels. A path is scaled to its bounds, so neither side may be 0
SPARE_WIDTH = 0.1  # of a text's width, for programs that wrap although they are told not to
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

    def area(self, x: float, y: float, width: float, height: float) -> Area:
        """A rectangle of pixels, on the slide."""
        lengths = (self.x + x * self.scale, self.y + y * self.scale)
        return Area(*map(round, (*lengths, width * self.scale, height * self.scale)))


def draw(group: Group, placement: Placement, ids: Iterator[int]) -> Xml | None:
    """One shape or a group of them, under the group's name. None if it shows nothing."""
    x, y, scale, within = placement
    shapes = _shapes(group, Placement(x + group.x * scale, y + group.y * scale, scale, within))
    if not shapes:
        return None
    drawn = shapes[0]
    if len(shapes) > 1:
        drawn = CT_Slide.new().cSld.spTree.add_grpSp()
        drawn.extend(shapes)
        drawn.recalculate_extents()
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


def _shapes(group: Group, placement: Placement) -> list[Xml]:
    """A shape for each of the group's that shows, except that a label goes inside its box."""
    drawn = []
    for before, shape in pairwise([None, *_pieces(group)]):
        if isinstance(shape, Box) and min(shape.width, shape.height) > 0:
            drawn.append(_box(shape, placement))
        elif isinstance(shape, Lines) and any(shape.strokes):
            drawn.append(_lines(shape, placement))
        elif isinstance(shape, Text) and shape.text.strip():
            if not (isinstance(before, Box) and _is_centred(shape, before)):
                drawn.append(CT_Shape.new_textbox_sp(0, "", *_text_area(shape, placement)))
            set_line(drawn[-1], shape, placement.scale)
    return drawn


def _pieces(group: Group) -> Iterator[Box | Lines | Text]:
    """Programs round the widths of letters, so code among boxes is placed span by span."""
    has_boxes = any(isinstance(shape, Box) for shape in group.shapes)
    for shape in group.shapes:
        if has_boxes and isinstance(shape, Text) and _is_code(shape):
            x = shape.x
            for span in shape.spans:
                yield (piece := shape._replace(x=x, spans=(span,)))
                x += round(_width(piece))
        else:
            yield shape


def _is_code(line: Text) -> bool:
    return not line.anchor and all(span.face.mono for span in line.spans)


def _width(line: Text) -> float:
    return line.size * sum(measure(storable(span.text), span.face) for span in line.spans)


def _text_area(line: Text, placement: Placement) -> Area:
    width = _width(line) * (1 + SPARE_WIDTH) + line.size / 2
    # The spare width ends at the edge of the picture's area.
    before = (placement.x - placement.within.x) / placement.scale + line.x
    after = placement.within.width / placement.scale - before
    sides = (before, line.anchor), (after, 1 - line.anchor)
    width = max(_width(line), min(width, *(room / share for room, share in sides if share)))
    top = line.y - (HALF_CAPITAL + LINE_HEIGHT / 2) * line.size
    return placement.area(line.x - line.anchor * width, top, width, LINE_HEIGHT * line.size)


def _is_centred(label: Text, box: Box) -> bool:
    across = label.x - (box.x + box.width / 2)
    down = label.y - baseline(box.y + box.height / 2, label.size)
    near = max(abs(across), abs(down)) <= max(1, OFF_CENTRE * label.size)
    return near and label.anchor == 0.5 and box.height >= label.size / 2 and box.width > 0


def _box(box: Box, placement: Placement) -> Xml:
    inside, stroke, stroke_width = paint_of(box)
    # On a slide an outline straddles the edge, and in a scene it lies within.
    inset = stroke_width / 2
    width, height, radius = box.width - stroke_width, box.height - stroke_width, box.radius - inset
    area = placement.area(box.x + inset, box.y + inset, width, height)
    shape = CT_Shape.new_autoshape_sp(0, "", "roundRect" if radius > 0 else "rect", *area)
    if radius > 0:
        share = radius / max(min(width, height), 2 * radius)
        shape.prstGeom.rewrite_guides([("adj", round(share * WHOLE))])
    return _painted(shape, inside, stroke, stroke_width * placement.scale)


def _lines(lines: Lines, placement: Placement) -> Xml:
    """All strokes as one freeform. python-pptx's builder takes quadratic time for this."""
    xs, ys = zip(*(point for stroke in lines.strokes for point in stroke), strict=True)
    left, top = min(xs), min(ys)
    width, height = max(max(xs) - left, THINNEST_PATH), max(max(ys) - top, THINNEST_PATH)
    area, scale = placement.area(left, top, width, height), placement.scale
    shape: Xml = CT_Shape.new_freeform_sp(0, "", *area)
    path = shape.add_path(area.width, area.height)
    path.set("fill", "none")
    for start, *others in filter(None, lines.strokes):
        for index, (x, y) in enumerate([start, *(others or [start])]):
            step = add(path, "a:lnTo" if index else "a:moveTo")
            add(step, "a:pt", x=round((x - left) * scale), y=round((y - top) * scale))
    return _painted(shape, "", lines.colour, lines.width * scale)


def _painted(shape: Xml, inside: str, stroke: str, stroke_width: float) -> Xml:
    """The shape with colours of its own, and none of the theme's shadows."""
    shape.remove(shape.find("{*}style"))
    add_fill(shape.spPr, inside)
    outline = add(shape.spPr, "a:ln", w=round(stroke_width), cap="rnd")
    add_fill(outline, stroke)
    add(outline, "a:round")
    return shape

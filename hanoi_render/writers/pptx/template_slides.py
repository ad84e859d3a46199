"""Slides in a user's template."""

import re
from collections.abc import Sequence
from copy import deepcopy
from math import ceil

from lxml import etree
from pptx.oxml.ns import qn
from pptx.oxml.shapes.autoshape import CT_Shape
from pptx.oxml.text import CT_TextBody
from pptx.util import Centipoints

from ...animation.animation import Animation, SlideTemplate, Still
from ...scene.shapes import Box, Group
from ...text import Face
from ...text.shaping import measure
from .drawing import LINE_HEIGHT, WHOLE, identify
from .scheme import FOOTERS, first, kind_of, text_styles
from .slides import Slides
from .text import SMALLEST_SIZE, Xml, add, storable

# These are no wider than Arial, nor is what stands in for them. Others may be as wide as Verdana.
NARROW_FONTS = {"Arial", "Calibri", "Cambria", "Helvetica", "Liberation Sans", "Times New Roman"}
IN_WIDE_FONT = 0.87  # the share of its size at which Verdana is as wide as Arial
WIDE_TITLE = 1.3  # how much wider than in our font a title may be, with its margins
NUMBER_FIELD = "{00000000-0000-4000-8000-000000000001}"  # any id will do
USUAL_TITLE = 4400  # hundredths of a point
SMALLEST_TITLE = 30  # percent


class TemplateSlides(Slides):
    """The picture is in the content area, and all else is as the layout has it."""

    def __init__(self, chapter: Animation, template: SlideTemplate) -> None:
        super().__init__(chapter, template.slide, template.area)
        self._template = template
        boxes = list(template.layout.placeholders)
        self._title_box = next(box for box in boxes if kind_of(box.element) == "title")
        self._sized_title = first(text_styles(template.layout, "title"), "self::*[@sz]")
        self._footers = [self._footer(box.element) for box in boxes if _is_footer(box.element)]

    def _shapes(self, still: Still, groups: list[Group]) -> list[Xml]:
        """A background that the user chose lies under the picture, and covers no band or logo."""
        backdrop = self._chapter.backdrop
        is_the_slides = self._template.is_flat and backdrop.colour == self._template.ground
        if not backdrop.see_through and not is_the_slides:
            card = Box(0, 0, *self._chapter.size, 0, backdrop.colour)
            groups = [Group("background", (card,)), *groups]
        return super()._shapes(still, groups)

    def _draw(self, group: Group) -> Xml | None:
        """Text refers to the template's font and colour, as the user's own text does."""
        shape, template = super()._draw(group), self._template
        if shape is None:
            return None
        for style in shape.xpath(".//a:rPr[not(a:latin)]"):
            add(style, "a:latin", typeface=template.typeface)
            if template.font not in NARROW_FONTS:
                style.sz = max(int(round(style.sz * IN_WIDE_FONT, -1)), SMALLEST_SIZE)
        in_text_box = ".//a:rPr[ancestor::p:sp/p:nvSpPr/p:cNvSpPr/@txBox]/a:solidFill"
        for fill in shape.xpath(f"{in_text_box}[*/@val='{template.text[1:].upper()}']"):
            fill[0] = deepcopy(template.ink)
        return shape

    def _title(self, words: str, alt_text: str = "") -> Xml:
        """The user's heading, or else the words, with the look of the layout's title."""
        words = self._chapter.title or words
        title, box = super()._title(words, alt_text), self._title_box
        title.ph.attrib.update(box.element.ph.attrib)
        title.ph.attrib.pop("hasCustomPrompt", None)
        sized = self._sized_title
        if sized is not None and sized.tag != qn("a:defRPr"):  # a sample's look is not inherited
            for style in title.xpath(".//a:rPr"):
                style.attrib.update({**sized.attrib, **style.attrib})
                style.extend(map(deepcopy, sized))
            title.txBody[-1][:0] = map(deepcopy, box.element.xpath("p:txBody/a:p[1]/a:pPr"))
        # PowerPoint shrinks a long title only once it is edited.
        size = Centipoints(USUAL_TITLE if sized is None else int(sized.get("sz")))
        percent = _fitting_percent(words, size, box.width, box.height)
        if percent < 100:
            add(title.txBody[0], "a:normAutofit", fontScale=percent * WHOLE // 100)
        return title

    def _footer(self, box: Xml) -> Xml:
        """A slide shows a footer or its number only if it has a copy of the layout's."""
        footer: Xml = CT_Shape.new_placeholder_sp(0, "", box.ph_type, "horz", box.ph_sz, box.ph_idx)
        identify(footer, next(self._ids), FOOTERS[kind_of(box)])
        body = CT_TextBody.new()
        if kind_of(box) == "sldNum" and not box.xpath(".//a:fld"):
            add(body[-1], "a:fld", id=NUMBER_FIELD, type="slidenum")
        else:
            body[2:] = map(deepcopy, box.txBody.p_lst)
        footer.append(body)
        etree.strip_elements(body, "{*}hlinkClick")  # only the layout has its link
        return footer

    def _slide(self, shapes: Sequence[Xml]) -> Xml:
        return super()._slide([*shapes, *self._footers])


def _is_footer(box: Xml) -> bool:
    """Whether it is one with something to show."""
    kind = kind_of(box)
    if kind == "dt" and box.xpath(".//a:fld"):
        return False  # a date that updates itself is in most layouts unasked
    words = "".join(box.xpath(".//a:t/text()")).strip()
    is_prompt = re.fullmatch("(<.*>)?", words)  # LibreOffice leaves '<footer>'
    return kind == "sldNum" or (kind in FOOTERS and not is_prompt)


def _fitting_percent(words: str, size: int, width: int, height: int) -> int:
    """How far a title must shrink to keep to its box."""
    ems = WIDE_TITLE * measure(storable(words), Face(bold=True))
    for percent in range(100, SMALLEST_TITLE, -5):
        em = size * percent / 100
        lines = ceil(ems * em / width)
        if lines == 1 or lines * em * LINE_HEIGHT <= height:
            return percent
    return SMALLEST_TITLE

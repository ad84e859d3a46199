"""The slides of a chapter."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import lru_cache
from io import BytesIO
from itertools import count, groupby
from pathlib import Path
from typing import Any

from lxml import etree
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.oxml.shapes.autoshape import CT_Shape
from pptx.oxml.shapes.picture import CT_Picture
from pptx.oxml.slide import CT_Slide
from pptx.oxml.text import CT_TextBody
from pptx.util import Centipoints

from ...animation.animation import Animation, Backdrop, Flight, Still
from ...errors import quoted
from ...scene.shapes import Area, Box, Group
from .drawing import Placement, draw, identify
from .template import FOOTERS, boxes_of, inherited, kind_of
from .text import COMMON_FONTS, Xml, add, add_fill, add_runs, refer_to, shrink

REMEMBERED_GROUPS = 1024
TIMING = Path(__file__).with_name("flights.xml").read_bytes()
GIF_LINK = "rId2"  # a slide's first link is to its layout
NUMBER_FIELD = "{00000000-0000-4000-8000-000000000001}"  # any id will do
USUAL_TITLE = "4400"  # hundredths of a point


class Slides:
    """The picture is centred in a template's content area, or else on the whole slide."""

    def __init__(self, chapter: Animation, deck: Any, layout: Any, master: Backdrop) -> None:
        self.notes: list[str] = []  # for the user
        self._chapter = chapter
        self._whole = Area(0, 0, deck.slide_width, deck.slide_height)
        template, backdrop = chapter.template, chapter.backdrop
        area = template.area if template else self._whole
        self._placement = Placement.centred(chapter.size, area)
        self._ids = count(2)  # 1 is the slide itself
        # Most groups recur from slide to slide. Each is drawn once, and keeps its id.
        self._drawn = lru_cache(REMEMBERED_GROUPS)(self._draw)
        (self._title_box,) = boxes_of(layout, "title")
        usual = etree.Element(qn("a:defRPr"), sz=USUAL_TITLE)
        self._title_style = inherited(layout, ["title"], ".[@sz]", usual)
        self._empty: Xml = CT_Slide.new()
        tree = self._empty.cSld.spTree
        tree.x = tree.y = tree.cx = tree.cy = 0
        tree.chOff.x = tree.chOff.y = tree.chExt.cx = tree.chExt.cy = 0
        tree.extend(self._footer(box) for box in boxes_of(layout, *FOOTERS) if _is_shown(box))
        if not template and not (backdrop.see_through and backdrop.colour == master.colour):
            background = self._empty.cSld.get_or_add_bgPr()
            background.clear()
            add_fill(background, backdrop.colour)
            add(background, "a:effectLst")

    def __iter__(self) -> Iterator[tuple[Xml, bytes]]:
        """Each slide, with the GIF that it shows, if any."""
        if self._chapter.click:
            return ((self._of_shapes(still), b"") for still in self._chapter.stills)
        return iter([self._of_gif()])

    def _of_gif(self) -> tuple[Xml, bytes]:
        """Of all clips, a GIF is the surest to play by itself."""
        from .. import gif

        chapter, file = self._chapter, BytesIO()
        self.notes += gif.encode(chapter, file, for_slides=True)
        area = self._placement.area(0, 0, *chapter.size)
        picture = CT_Picture.new_pic(0, "", "", GIF_LINK, *area)
        identify(picture, next(self._ids), "clip", chapter.description)
        return self._slide([self._title(chapter.description), picture]), file.getvalue()

    def _of_shapes(self, still: Still) -> Xml:
        groups = [*self._card(), *(group for layer in still.scene for group in layer)]
        # An id is unique on its slide: of two equal groups, the upper one stays.
        from_the_top = {group: self._drawn(group) for group in reversed(groups)}
        shapes = [shape for shape in reversed(from_the_top.values()) if shape is not None]
        drawn = {group.name: shape for group, shape in from_the_top.items()}
        shown = drawn.get("title")
        if self._chapter.template or shown is None or shown.tag != qn("p:sp"):
            title = self._title(still.title or still.description, still.description)
        else:
            shapes.remove(shown)
            title = _as_title(shown, still.description)
        slide = self._slide([title, *shapes])
        flights = [
            (drawn[flight.name], flight)
            for flight in still.flights
            if drawn.get(flight.name) is not None and len(set(flight.path)) > 1
        ]
        if flights:
            slide.append(self._timing(flights))
        return slide

    def _card(self) -> Iterator[Group]:
        """In a template, the user's background lies under the picture, clear of bands and logos."""
        template, backdrop = self._chapter.template, self._chapter.backdrop
        if not template or backdrop.see_through:
            return
        if not template.is_flat or backdrop.colour != template.ground:
            yield Group("background", (Box(0, 0, *self._chapter.size, 0, backdrop.colour),))

    def _draw(self, group: Group) -> Xml | None:
        shape = draw(group, self._placement, self._ids)
        if shape is None:
            return None
        for font in sorted(set(shape.xpath(".//a:latin/@typeface")) - COMMON_FONTS):
            advice = "Install it on the computer that you present from."
            self.notes.append(f"The deck names the font {quoted(font)}. {advice}")
        if self._chapter.template:
            refer_to(self._chapter.template, shape)
        return shape

    def _slide(self, shapes: Sequence[Xml]) -> Xml:
        slide = deepcopy(self._empty)
        slide.cSld.spTree[2:2] = map(deepcopy, shapes)  # before the footers
        return slide

    def _title(self, words: str, alt_text: str = "") -> Xml:
        title = self._heir(self._title_box, "slide title", alt_text)
        if self._chapter.template:
            self._fill_title(title, self._chapter.title or words)
        else:
            # Above the slide, the words still serve outlines and screen readers.
            add_runs(title.txBody[-1], words, self._chapter.words.language)
            _, _, width, height = self._whole
            title.x, title.y, title.cx, title.cy = 0, -height // 2, width, height // 4
            title.txBody[0].set("anchor", "b")  # many words grow upwards
        return title

    def _fill_title(self, title: Xml, words: str) -> None:
        box, look = self._title_box, self._title_style
        frame, _, paragraph = title.txBody
        styles = add_runs(paragraph, words, self._chapter.words.language)
        if look.tag != qn("a:defRPr"):  # the look of sample text is not inherited
            paragraph[:0] = map(deepcopy, box.element.xpath("p:txBody/a:p[1]/a:pPr"))
            for style in styles:
                style.attrib.update({**look.attrib, **style.attrib})
                style.extend(map(deepcopy, look))
        shrink(frame, words, Centipoints(int(look.get("sz"))), box.width, box.height)

    def _footer(self, box: Any) -> Xml:
        """A slide shows a footer or its number only if it has a copy of the layout's."""
        footer = self._heir(box, FOOTERS[kind_of(box)])
        if kind_of(box) == "sldNum" and not box.element.xpath(".//a:fld"):
            add(footer.txBody[-1], "a:fld", id=NUMBER_FIELD, type="slidenum")
        else:
            footer.txBody[2:] = map(deepcopy, box.element.txBody.p_lst)
        etree.strip_elements(footer, "{*}hlinkClick")  # only the layout has its link
        return footer

    def _heir(self, box: Any, name: str, alt_text: str = "") -> Xml:
        """An empty shape with the place and the look of a placeholder of the layout."""
        own = box.element
        heir: Xml = CT_Shape.new_placeholder_sp(0, "", own.ph_type, "horz", own.ph_sz, own.ph_idx)
        if heir.txBody is None:
            heir.append(CT_TextBody.new())
        identify(heir, next(self._ids), name, alt_text)
        return heir

    def _timing(self, flights: Sequence[tuple[Xml, Flight]]) -> Xml:
        """As the slide appears, each shape follows its path. python-pptx has no animations."""
        across = self._placement.scale / self._whole.width
        down = self._placement.scale / self._whole.height
        timing: Xml = parse_xml(TIMING)
        (effects,) = timing.findall(".//{*}cTn[@id='4']/{*}childTnLst")
        effects[:] = [deepcopy(effects[0]) for _ in flights]
        builds = add(timing, "p:bldLst")
        for (effect,), (shape, flight) in zip(effects, flights, strict=True):
            points = [f"{x * across:.5f} {y * down:.5f}" for (x, y), _ in groupby(flight.path)]
            motion = effect.find(".//{*}animMotion")
            motion.set("path", f"M {' L '.join(points)} E")
            motion.set("ptsTypes", "A" * len(points))
            motion.find(".//{*}cTn").set("dur", str(round(flight.seconds * 1000)))
            motion.find(".//{*}spTgt").set("spid", str(shape.shape_id))
            if shape.tag == qn("p:sp"):  # it can hold text, so say that it moves along with that
                effect.set("grpId", "0")
                add(builds, "p:bldP", spid=shape.shape_id, grpId=0, animBg=1)
        if not len(builds):
            timing.remove(builds)
        for number, node in enumerate(timing.iter("{*}cTn"), 1):
            node.set("id", str(number))
        return timing


def _as_title(text_box: Xml, alt_text: str) -> Xml:
    """The line that a picture shows as its title, made the slide's own title."""
    title: Xml = deepcopy(text_box)
    _, kind, role = title.nvSpPr
    del kind.attrib["txBox"]
    add(role, "p:ph", type="title")
    identify(title, title.shape_id, "title", alt_text)
    return title


def _is_shown(footer: Any) -> bool:
    """Most layouts have a date that updates itself unasked, and LibreOffice leaves '<footer>'."""
    if kind_of(footer) == "dt" and footer.element.xpath(".//a:fld"):
        return False
    return kind_of(footer) == "sldNum" or not re.fullmatch("(<.*>)?", footer.text.strip())

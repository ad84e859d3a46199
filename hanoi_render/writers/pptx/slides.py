"""The slides of a chapter."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import lru_cache
from io import BytesIO
from itertools import count, groupby
from pathlib import Path
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.oxml.shapes.autoshape import CT_Shape
from pptx.oxml.shapes.picture import CT_Picture
from pptx.oxml.slide import CT_Slide

from ...animation.animation import Animation, Backdrop, Flight, Still
from ...errors import quoted
from ...scene.area import Area
from ...scene.shapes import Group, Text
from .deck import GIF_LINK, Deck
from .drawing import Placement, draw, identify, text_area
from .text import COMMON_FONTS, Xml, add, add_fill, add_runs, family, set_lines

REMEMBERED_GROUPS = 1024
TIMING = Path(__file__).with_name("flights.xml").read_bytes()


class Slides:
    """What all slides have in common. The chapter's picture is centred in `area`."""

    def __init__(self, chapter: Animation, slide: Area, area: Area) -> None:
        self._chapter = chapter
        self._whole = slide
        self._placement = Placement.centred(chapter.size, area)
        self._ids = count(2)  # 1 is the slide itself
        self._fonts: set[str] = set()
        self._empty: Xml = CT_Slide.new()
        tree = self._empty.cSld.spTree
        tree.x = tree.y = tree.cx = tree.cy = 0
        tree.chOff.x = tree.chOff.y = tree.chExt.cx = tree.chExt.cy = 0
        # Most groups recur from slide to slide. Each is drawn once, and keeps its id.
        self._drawn = lru_cache(REMEMBERED_GROUPS)(self._draw)

    def add_to(self, deck: Deck) -> list[str]:
        """Returns notes for the user."""
        if not self._chapter.click:
            return self._add_gif(deck)
        for still in self._chapter.stills:
            deck.add_slide(self._of_shapes(still))
        advice = "Install it on the computer that you present from."
        rare = sorted(self._fonts - COMMON_FONTS - {""})
        return [f"The deck names the font {quoted(name)}. {advice}" for name in rare]

    def _add_gif(self, deck: Deck) -> list[str]:
        """Of all clips, a GIF is the surest to play by itself."""
        from .. import gif

        chapter, file = self._chapter, BytesIO()
        notes = gif.encode(chapter, file, for_slides=True)
        area = self._placement.area(0, 0, *chapter.size)
        picture = CT_Picture.new_pic(0, "", "", GIF_LINK, *area)
        identify(picture, next(self._ids), "clip", chapter.description)
        deck.add_slide(self._slide([self._title(chapter.description), picture]), file.getvalue())
        return notes

    def _of_shapes(self, still: Still) -> Xml:
        shapes = self._shapes(still, [group for layer in still.scene for group in layer])
        slide = self._slide(shapes)
        by_name = {shape.find("*/{*}cNvPr").get("name"): shape for shape in shapes}
        flights = [
            (by_name[flight.name], flight)
            for flight in still.flights
            if flight.name in by_name and len(set(flight.path)) > 1
        ]
        if flights:
            slide.append(self._timing(flights))
        return slide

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

    def _shapes(self, still: Still, groups: list[Group]) -> list[Xml]:
        """The title, which holds the alt text, and the picture."""
        title = self._title(still.title or still.description, still.description)
        return [title, *self._all_drawn(groups)]

    def _all_drawn(self, groups: Iterable[Group]) -> list[Xml]:
        # An id is unique on its slide: of two equal groups, the upper one stays.
        from_the_top = dict.fromkeys(reversed([self._drawn(group) for group in groups]))
        return [shape for shape in reversed(from_the_top) if shape is not None]

    def _draw(self, group: Group) -> Xml | None:
        self._note_fonts(_texts(group))
        return draw(group, self._placement, self._ids)

    def _note_fonts(self, lines: Sequence[Text]) -> None:
        self._fonts.update(family(span.face) for line in lines for span in line.spans)

    def _title(self, words: str, alt_text: str = "") -> Xml:
        """A title that has the place and the look that the layout gives it."""
        title: Xml = CT_Shape.new_placeholder_sp(0, "", PP_PLACEHOLDER.TITLE, "horz", "full", 0)
        identify(title, next(self._ids), "title", alt_text)
        add_runs(title.txBody[-1], words, self._chapter.words.language)
        return title

    def _slide(self, shapes: Sequence[Xml]) -> Xml:
        slide = deepcopy(self._empty)
        slide.cSld.spTree.extend(map(deepcopy, shapes))
        return slide


class PlainSlides(Slides):
    """The picture is the whole slide. `master` is what shows where a slide has no background."""

    def __init__(self, chapter: Animation, layout: Any, master: Backdrop) -> None:
        deck = layout.part.package.presentation_part.presentation
        whole = Area(0, 0, deck.slide_width, deck.slide_height)
        super().__init__(chapter, whole, whole)
        backdrop = chapter.backdrop
        if not backdrop.see_through or backdrop.colour != master.colour:
            background = self._empty.cSld.get_or_add_bgPr()
            background.clear()
            add_fill(background, backdrop.colour)
            add(background, "a:effectLst")

    def _shapes(self, still: Still, groups: list[Group]) -> list[Xml]:
        """The title that the scene shows is the slide's title."""
        named = next((group for group in groups if group.name == "title"), None)
        if not named or not (lines := _texts(named)):
            return super()._shapes(still, groups)
        self._note_fonts(lines)
        title = super()._title("", still.description)
        title.x, title.y, title.cx, title.cy = text_area(lines, self._placement.of(named))
        set_lines(title, lines, self._placement.scale)
        rest = named._replace(shapes=tuple(each for each in named.shapes if each not in lines))
        return [title, *self._all_drawn(rest if each is named else each for each in groups)]

    def _title(self, words: str, alt_text: str = "") -> Xml:
        """From above the slide it names it in outlines and screen readers, and is never seen."""
        title = super()._title(words, alt_text)
        _, _, width, height = self._whole
        title.x, title.y, title.cx, title.cy = 0, -height // 2, width, height // 4
        title.txBody[0].set("anchor", "b")  # many words grow upwards
        return title


def _texts(group: Group) -> list[Text]:
    return [shape for shape in group.shapes if isinstance(shape, Text)]

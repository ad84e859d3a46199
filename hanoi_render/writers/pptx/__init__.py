"""A deck: slides of real shapes for a presenter who clicks, or else a GIF for each chapter."""

from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.oxml.shapes.autoshape import CT_Shape
from pptx.oxml.shapes.picture import CT_Picture
from pptx.oxml.slide import CT_Slide

from ...animation.animation import Animation, Backdrop, Still
from ...errors import quoted
from ...scene.area import Area
from ...scene.shapes import Group, Text
from .deck import GIF_LINK, Deck, plain_layout
from .drawing import Placement, draw, identify, text_area
from .flights import timing
from .text import COMMON_FONTS, Xml, add, add_fill, add_runs, family, set_lines

REMEMBERED_GROUPS = 1024


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """Each chapter fills its slides, or is centred on its background if it has another shape."""
    chapters = animation.chapters
    language = animation.words.language
    # A see-through slide shows the master, so that is where its colour belongs.
    master = next((each for each in chapters if each.backdrop.see_through), chapters[0]).backdrop
    layout = plain_layout(master, language)
    notes, sections = [], []
    with TemporaryFile() as spool:
        deck = Deck(layout, spool)
        for chapter in chapters:
            first = len(deck.slide_ids)
            notes += Slides(chapter, layout, master).add_to(deck)
            sections.append((chapter.description, deck.slide_ids[first:]))
        if 1 < len(sections) < len(deck.slide_ids):
            deck.add_sections(sections)
        deck.save(paths[0], animation.description, language)
    return list(dict.fromkeys(notes))


class Slides:
    """The slides of one chapter. `master` is what shows behind a slide that has no background."""

    def __init__(self, chapter: Animation, layout: Any, master: Backdrop) -> None:
        self._chapter = chapter
        self._layout = layout
        self._master = master
        deck = layout.part.package.presentation_part.presentation
        self._whole = Area(0, 0, deck.slide_width, deck.slide_height)
        self._placement = Placement.centred(chapter.size, self._whole)
        self._ids = count(2)  # 1 is the slide itself
        self._fonts: set[str] = set()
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
        """A slide of shapes and text. Its title holds the alt text."""
        shapes, by_name, title = [], {}, None
        for group in (group for layer in still.scene for group in layer):
            lines = _texts(group) if group.name == "title" and title is None else []
            if lines:
                group = group._replace(shapes=tuple(s for s in group.shapes if s not in lines))
            if (drawn := self._drawn(group)) is not None:
                shapes.append(drawn)
                by_name[group.name] = drawn
            if lines:
                title = self._drawn_title(lines, self._placement.of(group), still.description)
                shapes.append(title)
        if title is None:
            shapes.insert(0, self._title(still.title or still.description, still.description))
        # An id is unique on its slide: of two equal groups, the upper one stays.
        slide = self._slide(list(dict.fromkeys(shapes[::-1]))[::-1])
        flights = [
            (by_name[flight.name], flight)
            for flight in still.flights
            if flight.name in by_name and len(set(flight.path)) > 1
        ]
        if flights:
            scale = self._placement.scale
            slide.append(timing(flights, (scale / self._whole.width, scale / self._whole.height)))
        return slide

    def _draw(self, group: Group) -> Xml | None:
        self._note_fonts(_texts(group))
        return draw(group, self._placement, self._ids)

    def _note_fonts(self, lines: Sequence[Text]) -> None:
        self._fonts.update(family(span.face) for line in lines for span in line.spans)

    def _drawn_title(self, lines: Sequence[Text], placement: Placement, alt_text: str) -> Xml:
        """The title, where and as the scene has it."""
        self._note_fonts(lines)
        title = self._title("", alt_text)
        title.x, title.y, title.cx, title.cy = text_area(lines, placement)
        set_lines(title, lines, placement.scale)
        return title

    def _title(self, words: str, alt_text: str = "") -> Xml:
        """From above the slide it names it in outlines and screen readers, and is never seen."""
        title: Xml = CT_Shape.new_placeholder_sp(0, "", PP_PLACEHOLDER.TITLE, "horz", "full", 0)
        identify(title, next(self._ids), "title", alt_text)
        frame, _, paragraph = title.txBody
        add_runs(paragraph, words, self._chapter.words.language)
        _, _, width, height = self._whole
        title.x, title.y, title.cx, title.cy = 0, -height // 2, width, height // 4
        frame.set("anchor", "b")  # many words grow upwards
        return title

    def _slide(self, shapes: Sequence[Xml]) -> Xml:
        slide: Xml = CT_Slide.new()
        tree = slide.cSld.spTree
        tree.x = tree.y = tree.cx = tree.cy = 0
        tree.chOff.x = tree.chOff.y = tree.chExt.cx = tree.chExt.cy = 0
        tree.extend(map(deepcopy, shapes))
        backdrop = self._chapter.backdrop
        if not backdrop.see_through or backdrop.colour != self._master.colour:
            background = slide.cSld.get_or_add_bgPr()
            background.clear()
            add_fill(background, backdrop.colour)
            add(background, "a:effectLst")
        return slide


def _texts(group: Group) -> list[Text]:
    return [shape for shape in group.shapes if isinstance(shape, Text)]

"""A text as glyphs in their places. Every format draws from this, so that they all agree."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from . import Face
from .font import Font
from .fonts import fonts_for

LATIN = "Latn"
LEFTWARD_CLASSES = {"R", "AL", "AN", "RLE", "RLO", "RLI"}

# A glyph's number in its font; x and y in ems from the start of its run, with y upwards;
# and where its characters start in the run's text.
Glyph = tuple[int, float, float, int]


class Run(NamedTuple):
    """Text of one font, script and direction. The glyphs are listed from left to right."""

    font: Font
    text: str
    glyphs: list[Glyph]
    width: float  # in ems
    script: str
    language: str
    direction: str  # 'ltr' or 'rtl'

    @property
    def is_plain(self) -> bool:
        """Whether it is just each character's own glyph, on the baseline and in order."""
        own = map(self.font.glyphs.get_nominal_glyph, map(ord, self.text))
        drawn = [(glyph, y, place) for glyph, _, y, place in self.glyphs]
        return drawn == [(glyph, 0, place) for place, glyph in enumerate(own)]


class Shaped(NamedTuple):
    """Runs from left to right, and their width in ems."""

    runs: list[Run]
    width: float


def measure(text: str, face: Face) -> float:
    """The width of a text at size 1. Refuses a character that no font has, and a bad --font."""
    return shaped(text, face, False).width


@lru_cache(maxsize=2048)
def shaped(text: str, face: Face, right_to_left: bool) -> Shaped:
    """A text on its own, on a line of that direction. Refuses a character that no font has."""
    fonts = fonts_for(text, face)
    if text.isascii() and not right_to_left and len(set(fonts)) == 1:
        # Nearly every text is such a single run, and a clip has thousands of them.
        run = _run(text, 0, len(text), (fonts[0], LATIN, 0), face.language)
        return Shaped([run], run.width)

    runs, start = [], 0
    levels = _levels(text, right_to_left)
    for manner, stretch in groupby(zip(fonts, _scripts(text), levels, strict=True)):
        end = start + len(list(stretch))
        runs.append((levels[start], _run(text, start, end, manner, face.language)))
        start = end
    if any(levels):
        from fpdf.bidi import reorder_by_level

        runs = reorder_by_level(runs, lambda each: each[0])
    return Shaped([run for _, run in runs], sum(run.width for _, run in runs))


def _run(text: str, start: int, end: int, manner: tuple[Font, str, int], language: str) -> Run:
    """Part of a text. HarfBuzz sees the rest too, so that letters join across fonts."""
    font, script, level = manner
    direction = "rtl" if level % 2 else "ltr"
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = direction
    buffer.script = script
    buffer.language = language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font.glyphs, buffer, font.features)

    glyphs, pen, units = [], 0, font.units
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        x = (pen + place.x_offset) / units
        glyphs.append((info.codepoint, x, place.y_offset / units, info.cluster - start))
        pen += place.x_advance
    return Run(font, text[start:end], glyphs, pen / units, script, language, direction)


def _levels(text: str, right_to_left: bool) -> list[int]:
    """How deeply each character is nested in changes of direction. Odd levels run leftwards.

    The first letter sets the text's direction. Without any, `right_to_left` does.
    """
    classes = set(map(unicodedata.bidirectional, text))
    if classes.isdisjoint(LEFTWARD_CLASSES) and ("L" in classes or not right_to_left):
        return [0] * len(text)

    # fpdf2 has Unicode's bidirectional algorithm. It is slow to load, and most clips need none.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    has_letters = not classes.isdisjoint({"L", "R", "AL"})
    direction = TextDirection.RTL if right_to_left and not has_letters else None
    paragraph = BidiParagraph(text, direction, preserve_bn_chars=True)
    return [each.embedding_level for each in paragraph.get_characters_with_embedding_level()]


def _scripts(text: str) -> list[str]:
    """The script of each character. Digits, signs and marks take that of their neighbours."""
    own = list(map(_script, text))
    current = next(filter(None, own), LATIN)
    scripts = []
    for script in own:
        current = script or current
        scripts.append(current)
    return scripts


@lru_cache(maxsize=4096)
def _script(character: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return "Kana" if script == "Hira" else script  # fonts treat the two as one

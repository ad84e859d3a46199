"""A text as glyphs in their places. Every format draws from this, so that they all agree."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from . import Face
from .font import Font
from .fonts import fonts_of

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

    def letters(self) -> Iterator[tuple[str, list[Glyph]]]:
        """From left to right, the characters that belong together, and their glyphs."""
        starts = sorted({start for *_, start in self.glyphs})
        ends = dict(pairwise([*starts, len(self.text)]))
        for start, glyphs in groupby(self.glyphs, key=lambda glyph: glyph[-1]):
            yield self.text[start : ends[start]], list(glyphs)


class Shaped(NamedTuple):
    """Runs from left to right, and their width in ems."""

    runs: list[Run]
    width: float


class _Manner(NamedTuple):
    """What the characters of a run have in common."""

    font: Font
    script: str
    level: int


def measure(text: str, face: Face) -> float:
    """The width of a text at size 1. Refuses a character that no font has, and a bad --font."""
    return shaped(text, face, False).width


@lru_cache(maxsize=2048)
def shaped(text: str, face: Face, right_to_left: bool) -> Shaped:
    """A text on its own, on a line of that direction. Refuses a character that no font has."""
    fonts = fonts_of(face).for_each(text)
    if text.isascii() and not right_to_left and len(set(fonts)) == 1:
        # Nearly every text is such a single run, and a clip has thousands of them.
        run = _run(text, 0, len(text), _Manner(fonts[0], LATIN, 0), face.language)
        return Shaped([run], run.width)

    runs, nesting, start = [], [], 0
    for manner, stretch in groupby(
        map(_Manner, fonts, _scripts(text), levels(text, right_to_left))
    ):
        end = start + len(list(stretch))
        runs.append(_run(text, start, end, manner, face.language))
        nesting.append(manner.level)
        start = end
    return Shaped([runs[place] for place in left_to_right(nesting)], sum(r.width for r in runs))


def _run(text: str, start: int, end: int, manner: _Manner, language: str) -> Run:
    """Part of a text. HarfBuzz sees the rest too, so that letters join across fonts."""
    font = manner.font
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if is_leftward(manner.level) else "ltr"
    buffer.script = manner.script
    buffer.language = language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font.glyphs, buffer, font.features)

    glyphs, pen, units = [], 0, font.units
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        x = (pen + place.x_offset) / units
        glyphs.append((info.codepoint, x, place.y_offset / units, info.cluster - start))
        pen += place.x_advance
    return Run(font, text[start:end], glyphs, pen / units)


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


def levels(text: str, right_to_left: bool) -> list[int]:
    """How deeply each character is nested in changes of direction. Odd levels run leftwards.

    The first letter sets the text's direction. Without any, `right_to_left` does.
    """
    classes = set(map(unicodedata.bidirectional, text))
    if classes.isdisjoint(LEFTWARD_CLASSES) and ("L" in classes or not right_to_left):
        return [0] * len(text)

    from bidi import get_display

    has_letters = not classes.isdisjoint({"L", "R", "AL"})
    direction = "R" if right_to_left and not has_letters else None
    report = str(get_display(text, base_dir=direction, debug=True))
    of_bytes = re.findall(r"Level\(\n\s*(\d+)", report)
    ends = accumulate(len(character.encode()) for character in text)
    return [int(of_bytes[end - 1]) for end in ends]


def is_leftward(level: int) -> bool:
    """Whether text at this level runs from right to left."""
    return level % 2 == 1


def left_to_right(nesting: list[int]) -> list[int]:
    """The places in reading order of runs with these levels, listed as they stand on the line."""
    order = list(range(len(nesting)))
    for level in range(max(nesting, default=0), 0, -1):
        stretches = groupby(order, key=lambda place: nesting[place] >= level)
        order = []
        for nested, stretch in stretches:
            order += reversed(list(stretch)) if nested else stretch
    return order

"""Lines of text in a shape, in fonts that a presenter has, at sizes that fit the scene's room."""

import os
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import uharfbuzz as hb
from lxml import etree
from pptx.oxml.ns import qn
from pptx.util import Pt

from ...scene.shapes import Span, Text
from ...text import Face
from ...text.font import Font
from ...text.shaping import LEFTWARD_CLASSES, measure

Xml = Any  # an element. lxml has no types

# Windows, macOS and Google Slides have these. Calibri and Consolas come to a Mac only with Office.
TEXT_FONT = "Arial"
CODE_FONT = "Courier New"  # as wide as the scenes' own
STAND_INS = {"DejaVu Sans": "Verdana"}  # the classic theme's font, and the common one most like it
COMMON_FONTS = {TEXT_FONT, CODE_FONT, *STAND_INS.values()}

# At this share of the size, Arial is as tall as the scenes' text face, and as wide in most lines.
ARIAL_SIZE = 0.9
# At equal sizes it is wider by these factors, and by so many ems more for some characters.
WIDER, WIDER_IN_BOLD = 1.05, 1.11
MORE_FOR_CAPITAL = 0.09
MORE_FOR = {" ": 0.06, "→": 0.35, "←": 0.35, "—": 0.15, **dict.fromkeys("0123456789=+−–", 0.03)}
SCRIPT_GAP = 0.3  # ems that LibreOffice puts between East Asian and other letters
OVERHANG = 0.4  # ems that a line may outgrow its room by, so that like lines keep one size
SMALLEST_SIZE, LARGEST_SIZE = 100, 400_000  # hundredths of a point

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
MARKS = {"L": LEFT_TO_RIGHT_MARK, "R": RIGHT_TO_LEFT_MARK, "AL": RIGHT_TO_LEFT_MARK}
CLOSERS = {
    **dict.fromkeys(("LRE", "RLE", "LRO", "RLO"), "\u202c"),
    **dict.fromkeys(("LRI", "RLI", "FSI"), "\u2069"),
}
# Office picks its dictionary and its East Asian font by a tag with a region.
REGIONS = {"en": "US", "ja": "JP", "es": "ES", "fr": "FR", "de": "DE", "zh": "CN"}
# Within one run, Office would read '_x0041_' as 'A'.
INSIDE_ESCAPE = re.compile(r"(?<=_)(?=x[0-9A-Fa-f]{4}_)")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_in_full = cache(qn)


def add(parent: Xml, tag: str, **attributes: object) -> Xml:
    """A new last child, for what python-pptx has no call for."""
    values = {name: str(value) for name, value in attributes.items()}
    return etree.SubElement(parent, _in_full(tag), values)


def add_fill(parent: Xml, colour: str) -> None:
    """A solid colour, or for '' none."""
    if colour:
        add(add(parent, "a:solidFill"), "a:srgbClr", val=colour[1:].upper())
    else:
        add(parent, "a:noFill")


def storable(text: str) -> str:
    """The text with a replacement character for each one that XML cannot hold."""
    return NOT_IN_XML.sub("\ufffd", text)


def language_tag(language: str) -> str:
    """'ja' as 'ja-JP'."""
    return storable(f"{language}-{REGIONS[language]}" if language in REGIONS else language)


def add_runs(paragraph: Xml, words: str, language: str) -> list[Xml]:
    """Add words in the style of their shape. Returns the properties of each new run."""
    styles = []
    for piece in filter(None, INSIDE_ESCAPE.split(storable(words))):
        run = add(paragraph, "a:r")
        styles.append(add(run, "a:rPr", lang=language_tag(language)))
        add(run, "a:t").text = piece
    return styles


def set_lines(shape: Xml, lines: Sequence[Text], scale: float) -> None:
    """One paragraph, which breaks only where the scene does. `scale` is the length of a pixel."""
    first, last = lines[0], lines[-1]
    frame, _, paragraph = shape.txBody
    frame.clear()
    frame.attrib.update({"wrap": "none", "anchor": "ctr"})
    frame.attrib.update(dict.fromkeys(("lIns", "tIns", "rIns", "bIns"), "0"))
    add(frame, "a:noAutofit")
    paragraph.clear()
    manner = add(paragraph, "a:pPr", algn=("l", "ctr", "r")[round(2 * first.anchor)])
    if first.right_to_left:
        manner.set("rtl", "1")
    if len(lines) > 1:
        pitch = (last.y - first.y) / (len(lines) - 1)
        add(add(manner, "a:lnSpc"), "a:spcPts", val=_hundredths(pitch * scale))
    size = first.size * scale * min(map(_shrinking, lines))
    for line in lines:
        if line is not first:
            add(paragraph, "a:br")
        for span in _kept_apart(line):
            for style in add_runs(paragraph, span.text, span.face.language):
                _set_style(style, span, size)


def _set_style(style: Xml, span: Span, size: float) -> None:
    face = span.face
    style.set("sz", str(_hundredths(size * _usual_size(face))))
    style.set("b", "1" if face.bold else "0")
    if face.mono:
        style.set("noProof", "1")
    add_fill(style, span.colour)
    if name := family(face):
        for script in ("a:latin", "a:cs") if face.mono else ("a:latin", "a:ea", "a:cs"):
            add(style, script, typeface=name)


def _hundredths(length: float) -> int:
    """A length in hundredths of a point, to the tenth of a point that PowerPoint shows."""
    return min(max(round(length / Pt(1) * 10) * 10, SMALLEST_SIZE), LARGEST_SIZE)


@lru_cache(maxsize=64)
def family(face: Face) -> str:
    """The font to name for a face, or '' for the deck's own. --font is a family or a file."""
    if face.mono:
        return CODE_FONT
    path = os.path.expanduser(face.font)
    if os.path.isfile(path):
        return storable(Font(path).tables.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "")
    return storable(STAND_INS.get(face.font, face.font))


def room(line: Text) -> float:
    """The width that the scene has for a line, at size 1."""
    return sum(measure(storable(span.text), span.face) for span in line.spans)


def _usual_size(face: Face) -> float:
    return 1 if family(face) else ARIAL_SIZE


def _shrinking(line: Text) -> float:
    """1, or less for a line that at its usual size would outgrow its room."""
    needed = sum(_width(span) * _usual_size(span.face) for span in line.spans)
    squares = map(_is_square, line.text.replace(" ", ""))
    needed += SCRIPT_GAP * sum(one != other for one, other in pairwise(squares))
    allowed = room(line) + OVERHANG
    return allowed / max(needed, allowed)


@lru_cache(maxsize=1024)
def _width(span: Span) -> float:
    """At size 1. In Arial it is an estimate, since this computer need not have that font."""
    ours = measure(storable(span.text), span.face)
    if family(span.face):
        return ours
    square = sum(map(_is_square, span.text))
    factor = WIDER_IN_BOLD if span.face.bold else WIDER
    more = sum(MORE_FOR_CAPITAL if c.isupper() else MORE_FOR.get(c, 0) for c in span.text)
    return square + (ours - square) * factor + more


def _is_square(character: str) -> bool:
    """Whether it is one em wide in any font, as Chinese and Japanese characters are."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def _kept_apart(line: Text) -> Sequence[Span]:
    """The spans between invisible marks, where they could otherwise reorder each other.

    Unicode's isolates would do the same, but marks are far older, and more programs know them.
    """
    is_mixed = not LEFTWARD_CLASSES.isdisjoint(map(unicodedata.bidirectional, line.text))
    if not is_mixed and not line.right_to_left:
        return line.spans
    outer = RIGHT_TO_LEFT_MARK if line.right_to_left else LEFT_TO_RIGHT_MARK
    spans = []
    for span in line.spans:
        kinds = [unicodedata.bidirectional(character) for character in span.text]
        inner = next((MARKS[kind] for kind in kinds if kind in MARKS), outer)
        # An override that the span leaves open must end with it.
        words = span.text + "".join(CLOSERS.get(kind, "") for kind in reversed(kinds))
        if inner != outer:
            words = inner + words + inner
        spans.append(span._replace(text=words + outer))
    return spans

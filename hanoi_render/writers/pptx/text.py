"""Text in a shape, in fonts that a presenter has, at sizes that fit the scene's room."""

import os
import re
import unicodedata
from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from math import ceil
from typing import Any

import uharfbuzz as hb
from lxml import etree
from pptx.oxml.ns import qn
from pptx.util import Centipoints, Pt

from ...animation.animation import SlideTemplate
from ...scene.shapes import Span, Text
from ...text import Face
from ...text.font import Font
from ...text.shaping import LEFTWARD_CLASSES, measure

Xml = Any  # an element. lxml has no types

# Windows, macOS and Google Slides have these. Calibri and Consolas come to a Mac only with Office.
CODE_FONT = "Courier New"  # as wide as the scenes' own
STAND_INS = {"DejaVu Sans": "Verdana"}  # the classic theme's font, and the common one most like it
COMMON_FONTS = {"Arial", CODE_FONT, *STAND_INS.values()}
# These are no wider than Arial, nor is what stands in for them. Others may be as wide as Verdana.
NARROW_FONTS = {"Arial", "Calibri", "Cambria", "Helvetica", "Liberation Sans", "Times New Roman"}
IN_ARIAL = 0.85  # the share of its size at which Arial keeps to the room of the scenes' text
IN_WIDE_FONT = 0.92  # the share of that for Verdana
WIDE_TITLE = 1.45  # how much wider than in our font a title is in bold Verdana, with its margins
SMALLEST_TITLE = 30  # percent
LINE_HEIGHT = 1.2  # times the size; PowerPoint takes this for every font
WHOLE = 100_000  # a share of 100%
SMALLEST_SIZE, LARGEST_SIZE = 100, 400_000  # hundredths of a point

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
MARKS = {"L": LEFT_TO_RIGHT_MARK, "R": RIGHT_TO_LEFT_MARK, "AL": RIGHT_TO_LEFT_MARK}
OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")  # one left open would reach our words
# Office picks its dictionary and its East Asian font by a tag with a region.
REGIONS = {"en": "US", "ja": "JP", "es": "ES", "fr": "FR", "de": "DE", "zh": "CN"}
# Within one run, Office would read '_x0041_' as 'A'.
INSIDE_ESCAPE = re.compile(r"(?<=_)(?=x[0-9A-Fa-f]{4}_)")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def add(parent: Xml, tag: str, **attributes: object) -> Xml:
    """A new last child, for what python-pptx has no call for."""
    values = {name: str(value) for name, value in attributes.items()}
    return etree.SubElement(parent, qn(tag), values)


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


def set_line(shape: Xml, line: Text, scale: float) -> None:
    """One line that never wraps. `scale` is the length of a pixel."""
    frame, _, paragraph = shape.txBody
    frame.clear()
    frame.attrib.update({"wrap": "none", "anchor": "ctr"})
    frame.attrib.update(dict.fromkeys(("lIns", "tIns", "rIns", "bIns"), "0"))
    add(frame, "a:noAutofit")
    paragraph.clear()
    manner = add(paragraph, "a:pPr", algn=("l", "ctr", "r")[round(2 * line.anchor)])
    if line.right_to_left:
        manner.set("rtl", "1")
    for span in _kept_apart(line):
        for style in add_runs(paragraph, span.text, span.face.language):
            _set_style(style, span, line.size * scale)


def refer_to(template: SlideTemplate, shape: Xml) -> None:
    """Let a shape's text refer to the template's font and colour, as the user's own text does."""
    for style in shape.xpath(".//a:rPr[not(a:latin)]"):
        add(style, "a:latin", typeface=template.typeface)
        if template.font not in NARROW_FONTS:
            style.sz = _hundredths(Centipoints(style.sz) * IN_WIDE_FONT)
    in_text_box = ".//a:rPr[ancestor::p:sp/p:nvSpPr/p:cNvSpPr/@txBox]/a:solidFill"
    for fill in shape.xpath(f"{in_text_box}[*/@val='{template.text[1:].upper()}']"):
        fill[0] = deepcopy(template.ink)


def shrink(frame: Xml, words: str, size: int, width: int, height: int) -> None:
    """Keep a title to its box. PowerPoint does so only once the title is edited."""
    ems = WIDE_TITLE * measure(storable(words), Face(bold=True))
    for percent in range(100, SMALLEST_TITLE - 1, -5):
        em = size * percent / 100
        lines = ceil(ems * em / width)
        if lines == 1 or lines * em * LINE_HEIGHT <= height:
            break
    if percent < 100:
        add(frame, "a:normAutofit", fontScale=percent * WHOLE // 100)


def _set_style(style: Xml, span: Span, size: float) -> None:
    face, name = span.face, _family(span.face)
    style.sz = _hundredths(size if name else size * IN_ARIAL)
    style.set("b", "1" if face.bold else "0")
    if face.mono:
        style.set("noProof", "1")
    add_fill(style, span.colour)
    if name:
        for script in ("a:latin", "a:cs") if face.mono else ("a:latin", "a:ea", "a:cs"):
            add(style, script, typeface=name)


def _hundredths(length: float) -> int:
    """A length in hundredths of a point, to the tenth of a point that PowerPoint shows."""
    return min(max(round(length / Pt(1) * 10) * 10, SMALLEST_SIZE), LARGEST_SIZE)


@lru_cache(maxsize=64)
def _family(face: Face) -> str:
    """The font to name for a face, or '' for the deck's own. --font is a family or a file."""
    if face.mono:
        return CODE_FONT
    path = os.path.expanduser(face.font)
    if os.path.isfile(path):
        return storable(Font(path).tables.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "")
    return storable(STAND_INS.get(face.font, face.font))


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
        words = OVERRIDES.sub("", span.text)
        kinds = map(unicodedata.bidirectional, words)
        inner = next((MARKS[kind] for kind in kinds if kind in MARKS), outer)
        if inner != outer:
            words = inner + words + inner
        spans.append(span._replace(text=words + outer))
    return spans

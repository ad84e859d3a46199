"""Our fonts as fpdf2 takes them: small TrueType files."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from string import ascii_letters, digits, punctuation
from zlib import crc32

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fpdf import FPDF

from ...scene.shapes import Text
from ...scene.typesetting import typeset
from ...text.font import Font, subset

LIKELY = frozenset(ascii_letters + digits + punctuation + " ·→−")  # most files then need one cut
TOLERANCE = 0.0005  # in ems: how far a converted curve may stray

# Or it would print remarks on a font's harmless oddities, such as a date in 1904.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class PdfFonts:
    """The fonts of one PDF. Each is cut down to the letters met so far, and anew for new ones."""

    def __init__(self, pdf: FPDF, folder: Path) -> None:
        self._pdf = pdf
        self._folder = folder
        self._letters: dict[Font, frozenset[str]] = {}
        self._families: dict[Font, str] = {}

    def admit(self, lines: Iterable[Text]) -> None:
        """Get ready for the texts of a page."""
        needed: dict[Font, set[str]] = defaultdict(set)
        for line in lines:
            for _, _, run in typeset(line):
                needed[run.font].update(run.text)
        for font, letters in needed.items():
            known = self._letters.get(font, frozenset())
            if not letters <= known:
                self._add(font, known | letters | LIKELY)

    def family(self, font: Font) -> str:
        """The name by which fpdf2 knows a font."""
        return self._families[font]

    def _add(self, font: Font, letters: frozenset[str]) -> None:
        family = f"font{len(self._pdf.fonts)}"
        path = self._folder / f"{family}.ttf"
        _truetype(subset(font, letters)).save(path)
        self._pdf.add_font(family, fname=path)
        self._letters[font] = letters
        self._families[font] = family


def _truetype(data: bytes) -> TTFont:
    """fpdf2 would embed PostScript outlines so that pypdf and pdfminer cannot read their text."""
    tables = TTFont(BytesIO(data), recalcTimestamp=False)
    builder = FontBuilder(font=tables)
    if "CFF " in tables:
        glyphs = {}
        for name, outline in tables.getGlyphSet().items():
            pen = TTGlyphPen(None)
            outline.draw(Cu2QuPen(pen, TOLERANCE * tables["head"].unitsPerEm, True))
            glyphs[name] = pen.glyph()
        del tables["CFF "]
        tables.sfntVersion = "\0\1\0\0"
        builder.isTTF = True
        builder.setupGlyf(glyphs)
        builder.setupMaxp()
        # TrueType places a glyph by its left bearing, which PostScript fonts need not have right.
        for name, glyph in glyphs.items():
            width, _ = tables["hmtx"][name]
            tables["hmtx"][name] = width, glyph.xMin
    # Programs that join or print PDFs may take two cuts of one name for the same font.
    family = "".join(filter(str.isalnum, tables["name"].getBestFamilyName() or ""))
    builder.setupNameTable({"fullName": f"{family}-{crc32(data):x}"}, mac=False)
    return tables

"""Vector PDF with real text, a page for each still."""

import logging
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from io import BytesIO
from itertools import chain, islice
from math import inf, isclose
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fpdf import FPDF
from fpdf.drawing_primitives import DeviceRGB

from ..animation.animation import Animation, Still
from ..scene.shapes import Box, Lines, Text
from ..scene.typesetting import typeset
from ..style.colours import channels
from ..text.font import Font, subset
from ..text.shaping import Run
from .outlines import paint_of, path_of

POINTS = 72  # in an inch
NO_DATE = datetime.fromtimestamp(0, UTC)  # so that the same clip gives the same bytes
CELL_BASELINE = 0.3  # how far fpdf2 sets the baseline below a cell's middle, in ems
BACKDROP = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}">'
    '<rect width="{0}" height="{1}" fill="{fill}"/></svg>'
)
BATCH = 256  # pages whose letters are gathered at once, so that most files cut a font only once
TOLERANCE = 0.0005  # in ems: how far a converted curve may stray

# Or it would print remarks on a font's harmless oddities, such as a date in 1904.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class PdfFonts:
    """Gives fpdf2 our fonts, cut down to the letters met so far, and cut anew for new ones."""

    def __init__(self, pdf: FPDF, folder: str) -> None:
        self._pdf = pdf
        self._folder = folder
        self._letters: frozenset[str] = frozenset()
        self._families: dict[bytes, str] = {}

    def admit(self, stills: Iterable[Still]) -> None:
        """Get ready for the letters of some pages."""
        groups = (group for still in stills for layer in still.scene for group in layer)
        texts = {each.text for group in groups for each in group.shapes if isinstance(each, Text)}
        self._letters = self._letters.union(*texts)

    def family(self, font: Font) -> str:
        """The name by which fpdf2 knows a font."""
        cut = subset(font, self._letters)
        if cut not in self._families:
            family = self._families[cut] = f"font{len(self._families)}"
            path = Path(self._folder, f"{family}.ttf")
            _truetype(cut).save(path)
            self._pdf.add_font(family, fname=path)
        return self._families[cut]


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """One file, in which a pixel of the scene measures 1 / `animation.dpi` inches."""
    pdf = FPDF(unit=POINTS / animation.dpi, format=animation.size)
    pdf.set_title(animation.description)
    pdf.set_lang(animation.words.language)
    pdf.set_creator("hanoi-render")
    pdf.set_creation_date(NO_DATE)
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # or {nb} in a title would become the number of pages
    pdf.c_margin = 0
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        fonts = PdfFonts(pdf, folder)
        stills = iter(animation.stills)
        while batch := list(islice(stills, BATCH)):
            fonts.admit(batch)
            for still in batch:
                _page(pdf, fonts, animation, still)
        paths[0].write_bytes(pdf.output())
    return []


def _page(pdf: FPDF, fonts: PdfFonts, animation: Animation, still: Still) -> None:
    pdf.add_page()
    # fpdf2 has alt text for images only, so the backdrop is drawn as one: in SVG, to stay vector.
    fill = "none" if animation.backdrop.see_through else animation.backdrop.colour
    backdrop = BACKDROP.format(*animation.size, fill=fill).encode()
    pdf.image(backdrop, 0, 0, *animation.size, alt_text=still.description)

    for group in chain.from_iterable(still.scene):
        for shape in group.shapes:
            if isinstance(shape, Box):
                _box(pdf, shape, group.x, group.y)
            elif isinstance(shape, Lines):
                _lines(pdf, shape, group.x, group.y)
            else:
                _text(pdf, fonts, shape, group.x, group.y)


def _box(pdf: FPDF, box: Box, x: int, y: int) -> None:
    fill, stroke, stroke_width = paint_of(box)
    style = ""
    if stroke:
        pdf.set_draw_color(_rgb(stroke))
        pdf.set_line_width(stroke_width)
        style += "D"
    if fill:
        pdf.set_fill_color(_rgb(fill))
        style += "F"
    if style:
        left, top, width, height, radius = path_of(box)
        pdf.rect(x + left, y + top, width, height, style, radius > 0, radius)


def _lines(pdf: FPDF, lines: Lines, x: int, y: int) -> None:
    pdf.set_draw_color(_rgb(lines.colour))
    pdf.set_line_width(lines.width)
    with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
        for stroke in lines.strokes:
            points = [(x + along, y + down) for along, down in stroke]
            pdf.polyline(points * 2 if len(points) == 1 else points)  # a lone point draws nothing


def _text(pdf: FPDF, fonts: PdfFonts, line: Text, x: int, y: int) -> None:
    for start, colour, run in typeset(line):
        pdf.set_font(fonts.family(run.font), size=line.size * pdf.k)
        pdf.set_text_color(_rgb(colour))
        if run.is_plain:
            for along, letters in _between_kerns(run):
                pdf.text(x + start + along * line.size, y + line.y, letters)
        elif run.glyphs:
            # fpdf2 shapes it again, which is ten times slower. It gets the glyphs that we got.
            pdf.set_text_shaping(True, run.font.features, run.direction, run.script, run.language)
            pdf.x = x + start
            pdf.y = y + line.y - CELL_BASELINE * line.size
            pdf.cell(h=0, text=run.text)


def _between_kerns(run: Run) -> list[tuple[float, str]]:
    """A plain run in parts that need no kerning, each with its place in ems."""
    parts: list[tuple[float, str]] = []
    pen = inf
    for glyph, x, _, place in run.glyphs:
        if isclose(x, pen):
            along, letters = parts.pop()
            parts.append((along, letters + run.text[place]))
        else:
            parts.append((x, run.text[place]))
        pen = x + run.font.advance(glyph)
    return parts


@lru_cache(maxsize=256)
def _rgb(colour: str) -> DeviceRGB:
    """A little above each level, since some readers round down and others to the nearest."""
    return DeviceRGB(*(min((level + 0.1) / 255, 1) for level in channels(colour)))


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

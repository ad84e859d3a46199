"""One font, read through HarfBuzz. Lengths are in ems, and y runs upwards."""

import unicodedata
from functools import cached_property, lru_cache

import uharfbuzz as hb

REGULAR = 400
BOLD = 700
WEIGHT_AXIS = "wght"
# Unicode's categories of letters, numbers, punctuation, symbols, and a font's own icons.
INKED = ("L", "N", "P", "S", "Co")
BLANKS = "\u2800\u3164\uffa0"  # in those categories, and yet empty

# A subset drops colours, mathematics, names of styles and vertical text.
UNUSED_TABLES = ("COLR", "CPAL", "SVG ", "MATH", "STAT", "BASE", "vhea", "vmtx", "VORG")
# Browsers narrow Japanese punctuation with these, unasked.
UNWANTED_FEATURES = {"halt": False, "chws": False}
# Other kinds of space are made from the plain one, and several Khmer vowels from this one.
BORROWED = " \u17c1"
KEPT_NAMES = (hb.OTNameIdPredefined.COPYRIGHT, hb.OTNameIdPredefined.FONT_FAMILY)


class Font:
    """A font of a file. A variable font is set to `weight`. Compared by identity, for speed."""

    def __init__(self, path: str, index: int = 0, weight: int | None = None) -> None:
        self.path = path
        self.index = index
        self.tables = hb.Face(hb.Blob.from_file_path(path), index)
        self.glyphs = hb.Font(self.tables)
        self.units: int = self.tables.upem  # in an em
        self.variable = any(axis.tag == WEIGHT_AXIS for axis in self.tables.axis_infos)
        if self.variable and weight:
            self.glyphs.set_variation(WEIGHT_AXIS, weight)

    @property
    def scalable(self) -> bool:
        """Whether its glyphs are outlines. Those of most colour emoji fonts are pictures."""
        outlines = {"glyf", "CFF ", "CFF2"}.intersection(self.tables.table_tags)
        return bool(outlines) and not self.tables.has_color_png

    @property
    def weight(self) -> float:
        """On the scale of REGULAR and BOLD."""
        return float(self.glyphs.get_style_value(hb.StyleTag.WEIGHT))

    @cached_property
    def features(self) -> dict[str, bool]:
        """How text is set: digits of one width, and no optional ligatures."""
        return {"tnum": True, "liga": False, "clig": False, "kern": self._kerns_well()}

    def draws(self, letter: str) -> bool:
        """Whether it has what a character and its marks need."""
        glyphs = [info.codepoint for info in self._shape(letter, {}).glyph_infos]
        if not all(glyphs):
            return False
        if is_inked(letter[0]):
            return any(map(self._has_ink, glyphs))
        return True

    def advance(self, glyph: int) -> float:
        """How far a glyph moves the pen, before kerning."""
        return float(self.glyphs.get_glyph_h_advance(glyph) / self.units)

    def height(self, character: str) -> float:
        """How far a character reaches above the baseline; 0 if the font lacks it."""
        glyph = self.glyphs.get_nominal_glyph(ord(character))
        extents = glyph and self.glyphs.get_glyph_extents(glyph)
        return float(extents.y_bearing / self.units) if extents else 0

    def outline(self, glyph: int) -> list[tuple[str, tuple[tuple[float, float], ...]]]:
        """A glyph's contours, as the calls to a pen that draw them, in the font's own units."""
        from fontTools.pens.recordingPen import RecordingPen

        pen = RecordingPen()
        self.glyphs.draw_glyph_with_pen(glyph, pen)
        return list(pen.value)

    def _has_ink(self, glyph: int) -> bool:
        """Damaged fonts have empty glyphs, and so have those that draw only in colour."""
        if self.tables.has_color_layers or self.tables.has_color_paint:
            return bool(self.outline(glyph))  # its extents would be those of the colours
        extents = self.glyphs.get_glyph_extents(glyph)
        return bool(extents and extents.width)

    def _kerns_well(self) -> bool:
        """Whether it has kerning that a subset keeps, and that does not make a counter jitter."""
        scripts = range(len(self.tables.get_table_script_tags("GPOS")))
        if not any("kern" in self.tables.get_language_feature_tags("GPOS", s) for s in scripts):
            return False
        pairs = "".join(f"{pair:02}" for pair in range(100))
        # The letter makes it Latin text, which is what fonts are kerned for.
        kerned, plain = (
            [place.x_advance for place in self._shape(f"{pairs} a", features).glyph_positions]
            for features in ({"tnum": True}, {"tnum": True, "kern": False})
        )
        return kerned[: len(pairs) - 1] == plain[: len(pairs) - 1]

    def _shape(self, text: str, features: dict[str, bool]) -> hb.Buffer:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self.glyphs, buffer, features)
        return buffer


def is_inked(character: str) -> bool:
    """Whether a character has a shape of its own, as a space or a joiner has not."""
    return unicodedata.category(character).startswith(INKED) and character not in BLANKS


@lru_cache(maxsize=32)
def subset(font: Font, characters: frozenset[str]) -> bytes:
    """A font file that sets any text of these characters as we do, at one weight, unhinted."""
    wanted = hb.SubsetInput()
    text = "".join(characters)
    parts = unicodedata.normalize("NFKD", text)  # a letter may be put together from these
    for character in text + parts + BORROWED:
        wanted.unicode_set.add(ord(character))
    for feature, used in (UNWANTED_FEATURES | font.features).items():
        if used:
            wanted.layout_feature_tag_set.add(_tag(feature))
        else:
            wanted.layout_feature_tag_set.discard(_tag(feature))
    wanted.name_id_set.clear()
    for name in KEPT_NAMES:
        wanted.name_id_set.add(name)
    for table in UNUSED_TABLES:
        wanted.drop_table_tag_set.add(_tag(table))
    wanted.flags |= hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
    if font.tables.has_var_data:
        wanted.flags |= hb.SubsetFlags.DOWNGRADE_CFF2
        wanted.pin_all_axes_to_default(font.tables)
    if font.variable:
        wanted.pin_axis_location(font.tables, WEIGHT_AXIS, font.weight)
    return bytes(hb.subset(font.tables, wanted).blob.data)


def _tag(name: str) -> int:
    """The four letters that name a table or a feature, as the number that HarfBuzz takes."""
    return int.from_bytes(name.encode())

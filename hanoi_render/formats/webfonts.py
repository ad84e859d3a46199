"""The letters that an SVG uses, embedded, so that its text looks the same on every machine."""

import io
import logging
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from zlib import crc32

from fontTools import subset
from fontTools.ttLib import TTFont

from ..raster.fonts import Font, Fonts, needs_shaping

FALLBACKS = {"regular": "sans-serif", "bold": "sans-serif;font-weight:700", "mono": "monospace"}
logging.getLogger("fontTools.subset").setLevel(logging.ERROR)  # it lists each table it drops


def style_sheet(fonts: Fonts, letters: Mapping[str, set[str]]) -> str:
    """CSS for the lines, and for the text of each face."""
    rules = [".hanoi-line{fill:none;stroke-linecap:round;stroke-linejoin:round}"]
    for face, used in letters.items():
        families = []
        for font in fonts.used(text := "".join(sorted(used)), face):
            data = _woff(font, "".join(c for c in text if fonts.glyph(c, face)[0] == font))
            families.append(family := f"hanoi-{crc32(data):x}")
            source = f"url(data:font/woff;base64,{b64encode(data).decode()})"
            rules.append(f"@font-face{{font-family:{family};font-weight:1 999;src:{source}}}")
        rules.append(
            f".hanoi-{face}{{font-family:{','.join(families)},{FALLBACKS[face]};white-space:pre;"
            "font-kerning:none;unicode-bidi:plaintext;text-rendering:geometricPrecision}"
        )
    return "\n".join(rules)


@lru_cache(maxsize=32)
def _woff(font: Font, letters: str) -> bytes:
    options = subset.Options(hinting=False, name_IDs=[0, 1, 2])
    if not needs_shaping(letters):
        options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "kern"]
    subsetter, file = subset.Subsetter(options), io.BytesIO()
    with TTFont(font.path, fontNumber=font.number, recalcTimestamp=False, lazy=True) as source:
        subsetter.populate(text=letters)
        subsetter.subset(source)
        source.flavor = "woff"
        source.save(file)
    return file.getvalue()

"""The letters that an SVG uses, embedded, so that its text looks the same on every machine."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping
from zlib import crc32

from ...text import Face
from ...text.font import Font, subset
from ...text.fonts import fonts_of

# Digits of one width, and no rounding of widths to pixels: as `measure` has it.
SETTING = "font-variant-numeric:tabular-nums;text-rendering:geometricPrecision"


def embedded(texts: Mapping[Face, set[str]]) -> tuple[str, dict[Face, str]]:
    """@font-face rules for the texts of each face, and the CSS declarations that choose a face.

    Any text that is made of the same letters is then as wide in a browser as `measure` says.
    The language is for the markup to state.
    """
    rules = {}
    declarations = {}
    for face, used in texts.items():
        families = []
        for font, characters in _shares(face, used).items():
            data = subset(font, frozenset(characters))
            family = f"hanoi-{crc32(data):x}"
            source = f"url(data:font/sfnt;base64,{b64encode(data).decode()})"
            # With every weight claimed, no browser thickens the letters of a bold face again.
            rules[family] = f"@font-face{{font-family:{family};font-weight:1 999;src:{source}}}"
            families.append(family)
        declarations[face] = _declarations(face, families)
    return "\n".join(rules.values()), declarations


def _shares(face: Face, texts: set[str]) -> dict[Font, set[str]]:
    """The characters that each font draws, with the fonts in order of preference."""
    fonts = fonts_of(face)
    shares = defaultdict(set)
    for text in texts:
        for character, font in zip(text, fonts.for_each(text), strict=True):
            shares[font].add(character)
    return {font: shares[font] for font in sorted(shares, key=fonts.rank)}


def _declarations(face: Face, families: list[str]) -> str:
    generic = "monospace" if face.mono else "sans-serif"
    declarations = [f"font-family:{','.join([*families, generic])}", SETTING]
    if face.bold:
        declarations.append("font-weight:700")
    return ";".join(declarations)

"""Which font draws each letter: the user's if any, then ours, then whatever is installed."""

import os
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import uharfbuzz as hb

from ..errors import InputError, printable
from . import Face
from .font import BOLD, REGULAR, Font, is_inked
from .installed import bundled, named, plainest_first

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
UNPRINTABLE = ("Cc", "Cs")  # control characters, and bytes that were not text
JOINERS = "\u200c\u200d"
EMOJI = (
    range(0x1F000, 0x1FB00),
    range(0x2300, 0x2400),
    range(0x2600, 0x27C0),
    range(0x2B00, 0x2C00),
)


class Fonts:
    """The fonts of a face. Each is opened only when those before it lack a letter."""

    def __init__(self, face: Face) -> None:
        self._face = face
        self._chosen = _chosen(face.font, face.bold) if face.font else None
        self._found: dict[str, Font] = {}
        self._ranks: dict[Font, int] = {}

    def for_each(self, text: str) -> list[Font]:
        """The font for each character. A letter and its marks share one, if any has them all."""
        if text.isascii():
            return [self._found.get(character) or self._needed(character) for character in text]
        fonts = []
        for letter in _letters(text):
            if font := self._first_with(letter):
                fonts += [font] * len(letter)
            else:
                fonts += map(self._needed, letter)
        return fonts

    def rank(self, font: Font) -> int:
        """Where a font that was found for a letter stands in the order of preference."""
        return self._ranks[font]

    def _preferred(self) -> Iterator[Font]:
        bold = self._face.bold
        if self._face.mono:
            yield bundled("DejaVu Sans Mono", bold)
            yield bundled("DejaVu Sans", bold)
        if self._chosen:
            yield self._chosen
        for family in ("Source Sans Pro", "DejaVu Sans", "Noto Sans CJK JP"):
            yield bundled(family, bold)
        yield from plainest_first(bold)

    def _first_with(self, letter: str) -> Font | None:
        if letter in self._found:
            return self._found[letter]
        if unicodedata.category(letter[0]) in UNPRINTABLE:
            return None
        for rank, font in enumerate(self._preferred()):
            if font.draws(letter):
                self._ranks[font] = rank
                self._found[letter] = font
                return font
        return None

    def _needed(self, character: str) -> Font:
        font = self._first_with(character)
        if font is None:
            raise _missing(character)
        return font


@lru_cache(maxsize=64)
def fonts_of(face: Face) -> Fonts:
    """The fonts of a face. Refuses a --font that cannot be used."""
    return Fonts(face)


def _letters(text: str) -> list[str]:
    """The characters, each with the marks and joiners that follow it."""
    letters: list[str] = []
    for character in text:
        attached = unicodedata.category(character).startswith("M") or character in JOINERS
        if attached and letters:
            letters[-1] += character
        else:
            letters.append(character)
    return letters


@lru_cache(maxsize=16)
def _chosen(name: str, bold: bool) -> Font:
    """The font that --font means."""
    path = os.path.expanduser(name)
    if os.path.isfile(path) or name.lower().endswith(FONT_SUFFIXES):
        return _from_file(path, bold)
    return named(name, bold)


def _from_file(path: str, bold: bool) -> Font:
    try:
        font = Font(os.path.abspath(path), weight=BOLD if bold else REGULAR)
    except hb.HarfBuzzError:
        advice = "Check the path, or give the name of an installed font."
        raise InputError(f"--font: cannot open {printable(path)}. {advice}") from None
    characters = filter(is_inked, map(chr, font.tables.unicodes))
    if not font.scalable or not any(map(font.draws, characters)):
        advice = "Give a whole .ttf, .otf or .ttc file with outlines, not colour pictures."
        raise InputError(f"--font: {printable(path)} is not a scalable font. {advice}")
    return font


def _missing(character: str) -> InputError:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f"'{printable(character)}' ({code})"
    if unicodedata.category(character) in UNPRINTABLE:
        return InputError(f"{shown} is not a letter, so no font can draw it. Leave it out.")
    advice = "Leave it out, or give a font that has it with --font."
    if any(ord(character) in block for block in EMOJI):
        advice = (
            "Colour emoji fonts cannot be used. "
            "Install an outline one, such as Noto Emoji or Symbola, or leave it out."
        )
    return InputError(f"no installed font has {shown}. {advice}")

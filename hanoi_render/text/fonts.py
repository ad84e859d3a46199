"""Which font draws each letter: the user's if any, then ours, then whatever is installed."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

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


def fonts_for(text: str, face: Face) -> list[Font]:
    """The font for each character. A letter and its marks share one, if any has them all."""
    if face.font:
        _chosen(face.font, face.bold)  # a bad one is refused, even if no letter needs it
    fonts = []
    for letter in text if text.isascii() else _letters(text):
        if font := _first_with(letter, face):
            fonts += [font] * len(letter)
        elif len(letter) > 1:
            fonts += [fonts_for(character, face)[0] for character in letter]
        else:
            raise _missing(letter)
    return fonts


def preferred(face: Face) -> Iterator[Font]:
    """The fonts of a face, best first. Each is opened only when it is reached."""
    if face.mono:
        yield bundled("DejaVu Sans Mono", face.bold)
        yield bundled("DejaVu Sans", face.bold)
    if face.font:
        yield _chosen(face.font, face.bold)
    for family in ("Source Sans Pro", "DejaVu Sans", "Noto Sans CJK JP"):
        yield bundled(family, face.bold)
    yield from plainest_first(face.bold)


@lru_cache(maxsize=4096)
def _first_with(letter: str, face: Face) -> Font | None:
    if unicodedata.category(letter[0]) in UNPRINTABLE:
        return None
    return next((font for font in preferred(face) if font.draws(letter)), None)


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


@cache
def _chosen(name: str, bold: bool) -> Font:
    """The font that --font means."""
    path = os.path.expanduser(name)
    if not os.path.isfile(path) and not name.lower().endswith(FONT_SUFFIXES):
        return named(name, bold)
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

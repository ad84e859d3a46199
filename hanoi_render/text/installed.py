"""The fonts on this machine: those that come with hanoi-render, and the system's."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from ..errors import unknown
from .font import BOLD, REGULAR, Font

MATPLOTLIB_FONTS = "matplotlib/mpl-data/fonts/ttf"
# The regular and the bold file of each family. A path starts with the package that has the file.
BUNDLED = {
    "Source Sans Pro": (
        "font_source_sans_pro/files/SourceSansPro-Regular.ttf",
        "font_source_sans_pro/files/SourceSansPro-Semibold.ttf",
    ),
    "DejaVu Sans": (
        f"{MATPLOTLIB_FONTS}/DejaVuSans.ttf",
        f"{MATPLOTLIB_FONTS}/DejaVuSans-Bold.ttf",
    ),
    "DejaVu Sans Mono": (
        f"{MATPLOTLIB_FONTS}/DejaVuSansMono.ttf",
        f"{MATPLOTLIB_FONTS}/DejaVuSansMono-Bold.ttf",
    ),
    "Noto Sans CJK JP": (
        "noto_cjk_sans_jp_regular/NotoSansCJKjp-Regular.otf",
        "noto_cjk_sans_jp_bold/NotoSansCJKjp-Bold.otf",
    ),
}
NORMAL_WIDTH = 100
NAME = hb.OTNameIdPredefined
# These have a box or a blank for every character.
PLACEHOLDERS = ("lastresort", "last resort", "adobe blank", "adobe notdef")


class Installed(NamedTuple):
    """A font, the family it belongs to, and the names that it goes by in any language."""

    font: Font
    family: str
    names: frozenset[str]
    slanted: bool
    width: float


@cache
def bundled(family: str, bold: bool) -> Font:
    """One weight of a family that comes with hanoi-render. Its file is opened only now."""
    regular_file, bold_file = BUNDLED[family]
    return Font(str(_packaged(bold_file if bold else regular_file)))


def plainest_first(bold: bool) -> Iterator[Font]:
    """Every font, starting with the upright sans-serifs of that weight."""
    weight = BOLD if bold else REGULAR
    for entry in sorted(_entries(), key=lambda entry: _oddness(entry, weight)):
        yield _at_weight(entry.font, weight)


def named(name: str, bold: bool) -> Font:
    """The font that a family name or a full name means, or the bold one that goes with it."""
    wanted = name.casefold()
    for ours in BUNDLED:
        if wanted == ours.casefold():
            return bundled(ours, bold)
    matches = [entry for entry in _entries() if wanted in map(str.casefold, entry.names)]
    if not matches:
        advice = "Give --font the name of an installed font, or a .ttf, .otf or .ttc file."
        raise unknown("font", name, [*BUNDLED, *(entry.family for entry in _entries())], advice)
    regular = min(matches, key=lambda entry: _oddness(entry, REGULAR))
    if not bold:
        return _at_weight(regular.font, REGULAR)

    def unlikeness(entry: Installed) -> tuple[bool, float, float, bool]:
        slant = entry.slanted != regular.slanted
        width = abs(entry.width - regular.width)
        return slant, width, _weight_off(entry.font, weight), entry not in matches

    weight = BOLD if regular.font.variable else max(BOLD, round(regular.font.weight))
    family = (entry for entry in _entries() if entry.family == regular.family)
    return _at_weight(min(family, key=unlikeness).font, weight)


def _oddness(entry: Installed, weight: int) -> tuple[bool, float, float, bool]:
    width = abs(entry.width - NORMAL_WIDTH)
    return entry.slanted, width, _weight_off(entry.font, weight), "Sans" not in entry.family


def _weight_off(font: Font, weight: int) -> float:
    return 0 if font.variable else abs(font.weight - weight)


@cache
def _at_weight(font: Font, weight: int) -> Font:
    return Font(font.path, font.index, weight) if font.variable else font


@cache
def _entries() -> list[Installed]:
    entries: list[Installed] = []
    for path in _files():
        with suppress(hb.HarfBuzzError):  # a dead link, or a file that may not be read
            fonts = [Font(path, index) for index in range(Font(path).tables.count)]
            entries += [_entry(font) for font in fonts if font.scalable]
    return [e for e in entries if not e.family.lower().lstrip(".").startswith(PLACEHOLDERS)]


def _files() -> list[str]:
    """The system's font files and matplotlib's, less its TeX fonts, whose letters are symbols."""
    from .. import mpl

    folder = _packaged(MATPLOTLIB_FONTS)
    matplotlibs = [str(path) for path in folder.glob("*.ttf") if not path.name.startswith("cm")]
    return sorted(mpl.system_fonts()) + sorted(matplotlibs)


def _packaged(path: str) -> Path:
    """Found without importing the package, which would be slow."""
    package, within = path.split("/", 1)
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent / within


def _entry(font: Font) -> Installed:
    tables = font.tables
    kinds = (NAME.TYPOGRAPHIC_FAMILY, NAME.FONT_FAMILY, NAME.FULL_NAME)
    names = [
        tables.get_name(kind, language) or ""
        for kind, language in tables.list_names()
        if kind in kinds
    ]
    family = tables.get_name(NAME.TYPOGRAPHIC_FAMILY) or tables.get_name(NAME.FONT_FAMILY)
    style = font.glyphs.get_style_value
    slanted = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
    width = style(hb.StyleTag.WIDTH)
    return Installed(font, family or min(names, default=""), frozenset(names), slanted, width)

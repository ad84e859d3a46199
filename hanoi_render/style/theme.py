"""Themes: built-in and users' TOML files, through one loader."""

import os
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from .. import values
from ..errors import InputError, printable, quoted, unknown
from ..options import Style, checked
from ..textfile import read_text
from .colours import (
    INK,
    READABLE,
    WHITE,
    contrast,
    mix,
    opposite,
    read_colour,
    read_palette,
    readable,
)
from .tomlfile import read_keys

BUILT_IN = ("light", "dark", "print", "classic")
SEE_THROUGH = ("none", "transparent")
EXAMPLE = 'background = "#fdf6e3"'
FAINTEST_DISK = 1.2  # the contrast below which a disk would melt into the background
DIMMING = 0.72  # the share of background in a dimmed colour
HIGHLIGHTER = "#ffc832"


class Theme(NamedTuple):
    """Every choice of look. All fields but the last are the keys of a theme file."""

    background: str
    text: str
    muted: str
    warning: str
    error: str
    keyword: str
    literal: str
    palette: tuple[str, ...]
    roundness: float
    align: Literal["left", "center"]
    font: str
    frame: bool
    pegs: bool
    labels: bool
    total: bool
    caption: bool
    progress: bool
    marks: bool
    edge: str = ""
    # Where a theme leaves these three out, they follow from the background.
    peg: str = ""
    panel: str = ""
    highlight: str = ""
    see_through: bool = False

    def disk(self, disk: int) -> str:
        """A disk's colour."""
        return self.palette[(disk - 1) % len(self.palette)]

    def outline(self, disk: int) -> str:
        """A disk's edge, if it has one. A disk that would melt into the background gets one."""
        if not self.edge and contrast(self.disk(disk), self.background) < FAINTEST_DISK:
            return self.muted
        return self.edge

    def dimmed(self, colour: str) -> str:
        """A colour that has stepped back."""
        return mix(colour, self.background, DIMMING)

    def on(self, ground: str) -> "Theme":
        """The same theme on another ground, with all text readable there."""
        text, muted = self.text, self.muted
        if contrast(text, ground) < READABLE:
            text = opposite(ground)
            muted = mix(text, ground, 0.3)
        return self._replace(
            background=ground,
            text=text,
            muted=readable(muted, ground),
            warning=readable(self.warning, ground),
            error=readable(self.error, ground),
            keyword=readable(self.keyword, ground),
            literal=readable(self.literal, ground),
        )


def read_theme(style: Style, disks: int) -> tuple[Theme, tuple[os.stat_result, ...]]:
    """The chosen theme with the options that override it, and the user's file if there is one."""
    checks = _checks(disks)
    keys, files = checked("--theme", partial(_load, checks=checks), style.theme or "light")
    overrides = {"palette": style.palette, "labels": style.labels, "font": style.font}
    if isinstance(style.background, str) and style.background.strip().lower() in SEE_THROUGH:
        keys["see_through"] = True
    else:
        overrides["background"] = style.background
    for key, value in overrides.items():
        if value is not None:
            keys[key] = checked(f"--{key}", checks[key], value)
    return _completed(Theme(**keys).on(keys["background"])), files


def _completed(theme: Theme) -> Theme:
    """The theme with the colours that follow from its background."""
    ground = theme.background
    is_dark = opposite(ground) == WHITE
    ink = WHITE if is_dark else INK
    # See-through pegs must stand out on more than one ground.
    peg_strength = 0.42 if theme.see_through else 0.22
    return theme._replace(
        peg=theme.peg or mix(ground, ink, peg_strength),
        panel=theme.panel or mix(ground, ink, 0.05),
        highlight=theme.highlight or mix(ground, HIGHLIGHTER, 0.22 if is_dark else 0.3),
    )


def _load(
    name: Any, checks: dict[str, values.Check]
) -> tuple[dict[str, Any], tuple[os.stat_result, ...]]:
    """A theme's keys, on top of those of its base."""
    files: tuple[os.stat_result, ...] = ()
    if isinstance(name, str) and name.lower() in BUILT_IN:
        name = name.lower()
        text = Path(__file__).with_name("themes").joinpath(f"{name}.toml").read_text("utf-8")
    elif str(name).lower().endswith(".toml") or os.path.isfile(str(name)):
        text, stat = read_text(name)
        files = (stat,)
    else:
        raise unknown("theme", name, BUILT_IN, f"Give {', '.join(BUILT_IN)} or a .toml file.")
    keys = checked(printable(name), partial(read_keys, checks=checks, example=EXAMPLE), text)
    if name == "light":
        return keys, files
    base, _ = _load(keys.pop("base", "light"), checks)
    return base | keys, files


def _checks(disks: int) -> dict[str, values.Check]:
    colours = ("background", "text", "muted", "warning", "error", "keyword", "literal")
    switches = ("frame", "pegs", "labels", "total", "caption", "progress", "marks")
    return {
        "base": values.one_of("theme", BUILT_IN),
        **dict.fromkeys((*colours, "peg", "panel", "highlight"), read_colour),
        **dict.fromkeys(switches, values.flag),
        "palette": partial(read_palette, disks=disks),
        "edge": _colour_or_nothing,
        "roundness": _share,
        "align": values.one_of("alignment", ("left", "center")),
        "font": str,
    }


def _colour_or_nothing(value: Any) -> str:
    return read_colour(value) if value else ""


def _share(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise InputError(f"{quoted(value)} is not a number from 0 to 1.")
    return value

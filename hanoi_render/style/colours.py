"""Colours, always held as '#rrggbb', and the arithmetic of keeping text readable on them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from .. import values
from ..errors import InputError, quoted, unknown

WHITE, BLACK, INK = "#ffffff", "#000000", "#1d212c"
READABLE = 4.5  # WCAG 2 level AA


def channels(colour: str) -> bytes:
    """Red, green and blue, from 0 to 255."""
    return bytes.fromhex(colour[1:])


def from_channels(levels: Iterable[float]) -> str:
    return "#" + bytes(map(round, levels)).hex()


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return from_channels(a + (b - a) * share for a, b in pairs)


@lru_cache(maxsize=512)
def _luminance(colour: str) -> float:
    r, g, b = (
        c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels(colour)
    )
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


def contrast(colour: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def opposite(ground: str) -> str:
    """Black or white, whichever stands out more. That is always readable."""
    return max(WHITE, BLACK, key=lambda pole: contrast(pole, ground))


def readable(colour: str, ground: str) -> str:
    """The colour, made just so much lighter or darker that it can be read on the ground."""
    shades = (mix(colour, opposite(ground), tenth / 10) for tenth in range(11))
    return next(shade for shade in shades if contrast(shade, ground) >= READABLE)


@lru_cache(maxsize=128)
def label_on(ground: str) -> str:
    return WHITE if contrast(WHITE, ground) >= READABLE else readable(INK, ground)


def read_colour(value: Any) -> str:
    """A CSS or matplotlib colour."""
    name = str(value).strip().lower()
    if isinstance(value, tuple | list) and any(isinstance(v, int) and v > 1 for v in value):
        name = f"rgb{tuple(value)}"
    if re.fullmatch("#?[0-9a-f]{6}", name):
        return "#" + name[-6:]
    from PIL import ImageColor

    try:
        levels: Iterable[float] = ImageColor.getrgb(name.replace(" ", ""))
    except ValueError:
        from .. import mpl

        try:
            spelled = name if isinstance(value, str) else value
            levels = [255 * level for level in mpl.to_rgba(spelled)]
        except (TypeError, ValueError):
            advice = "Give a name such as navy, or #rrggbb (in quotes, in a shell)."
            raise unknown("colour", value, ImageColor.colormap, advice) from None
    red, green, blue, *alpha = (min(level, 255) for level in levels)
    if alpha and alpha[0] < 255:
        raise InputError(f"{quoted(value)} is see-through. Give a solid colour, as #rrggbb.")
    return from_channels((red, green, blue))


def read_palette(value: Any, disks: int) -> tuple[str, ...]:
    """A list of colours, or a matplotlib colormap spread over the disks."""
    if hasattr(value, "N"):
        return _spread(value, disks)
    listed = re.split(r",(?![^(]*\))", value) if isinstance(value, str) else values.items(value)
    if not listed:
        raise InputError("give at least one colour.")
    try:
        return tuple(map(read_colour, listed))
    except InputError:
        if len(listed) > 1:
            raise
    from PIL import ImageColor

    from .. import mpl

    named = {name.lower(): name for name in mpl.colormaps}
    if not (name := named.get(str(listed[0]).strip().lower())):
        advice = "Give colours, as in '#e6194b,orange', or a matplotlib colormap such as viridis."
        raise unknown("colour or colormap", value, [*named.values(), *ImageColor.colormap], advice)
    return _spread(mpl.colormaps[name], disks)


def _spread(colormap: Any, disks: int) -> tuple[str, ...]:
    """A short colormap is a list of distinct colours; a long one is a gradient."""
    spots = range(colormap.N) if colormap.N <= 20 else [(k + 0.5) / disks for k in range(disks)]
    return tuple(from_channels(255 * level for level in colormap(spot)[:3]) for spot in spots)

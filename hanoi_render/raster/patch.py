"""Stamps, each a sprite in a colour at a place; patches of them; and their pixels."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from ..animation.animation import Backdrop
from ..style.colours import BLACK, channels
from .rects import Rect

Levels = tuple[int, ...]  # a pixel's value in each channel
Tile = tuple[Rect, Image.Image | None]  # a rectangle to fill: through a mask, or solid


class Sprite:
    """The pixels of a shape, with no colour. Compared by identity, which is quick.

    A `filled` sprite is a box, on which other sprites may lie.
    """

    __slots__ = ("filled", "tiles")

    def __init__(self, *tiles: Tile, filled: bool = False) -> None:
        self.tiles = tiles
        self.filled = filled


# A Rect, a colour, and what to fill it through. A plain tuple, because so many are made.
Stamp = tuple[int, int, int, int, str, Sprite]
# A width, a height, and all that is stamped within them, in order.
# Equal patches have equal pixels wherever they lie, so what is made from one can be remembered.
Patch = tuple[int, int, tuple[Stamp, ...]]

OPAQUE = 255
_ANY_COVER = [0] + [OPAQUE] * 255


@lru_cache(maxsize=512)
def levels_of(colour: str) -> Levels:
    """Red, green and blue."""
    return tuple(channels(colour))


def paint(patch: Patch, backdrop: Backdrop) -> Image.Image:
    """A patch in RGB, or in RGBA if the backdrop is see-through."""
    if not backdrop.see_through:
        return paint_on(patch, backdrop.colour)
    # On black, each colour comes out multiplied by its cover. Dividing that out leaves no fringe.
    cover = coverage(patch)
    drawn = Image.merge("RGBa", (*paint_on(patch, BLACK).split(), cover)).convert("RGBA")
    # A program that ignores alpha shows the backdrop's colour, on which the text can be read.
    image = Image.new("RGBA", drawn.size, (*levels_of(backdrop.colour), 0))
    image.paste(drawn, mask=cover.point(_ANY_COVER))
    return image


def paint_on(patch: Patch, ground: str, ink: Callable[[str], Levels] = levels_of) -> Image.Image:
    """A patch on a solid colour, in RGB. `ink` gives the levels that stand for a colour."""
    return _stamped("RGB", ink(ground), patch, ink)


def coverage(patch: Patch) -> Image.Image:
    """How much of each pixel is drawn on, from 0 to OPAQUE."""
    return _stamped("L", (0,), patch, lambda colour: (OPAQUE,))


def _stamped(mode: str, ground: Levels, patch: Patch, ink: Callable[[str], Levels]) -> Image.Image:
    width, height, stamps = patch
    image = Image.new(mode, (width, height), ground)
    for x, y, _, _, colour, sprite in stamps:
        levels = ink(colour)
        for (left, top, right, bottom), mask in sprite.tiles:
            if -right < x < width - left and -bottom < y < height - top:
                image.paste(levels, (x + left, y + top, x + right, y + bottom), mask)
    return image

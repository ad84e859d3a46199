"""Stamps, each a sprite in a colour at a place; patches of them; and what they paint."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

from PIL import Image

from ..animation.animation import Backdrop
from ..style.colours import BLACK, channels

Levels = tuple[int, ...]  # a pixel's value in each channel


class Sprite:
    """The pixels of a shape, with no colour. Compared by identity, which is quick.

    A `filled` sprite is a box, on which other sprites may lie.
    """

    __slots__ = ("filled", "height", "mask", "width")

    def __init__(self, mask: Image.Image, filled: bool = False) -> None:
        self.mask = mask
        self.width, self.height = mask.size
        self.filled = filled


# A Rect, a colour, and what to fill it through. A plain tuple, because so many are made.
Stamp = tuple[int, int, int, int, str, Sprite]
# A width, a height, and all that is stamped within them, in order.
# Equal patches have equal pixels wherever they lie, so what is made from one can be remembered.
Patch = tuple[int, int, tuple[Stamp, ...]]

OPAQUE = 255
_ANY_COVER = [0] + [OPAQUE] * 255
PATCH_BYTES = 500
STAMP_BYTES = 130
MOST_BYTES = 8_000_000  # in one Memo

Key = TypeVar("Key", bound=Hashable)
Made = TypeVar("Made")


class Memo(dict[Key, Made], Generic[Key, Made]):
    """`memo[key]` is `make(key)`, made once. When it has grown too large, it forgets all.

    A disk often takes the same path again, and a caption the same words, so most patches recur.
    `weigh` gives the bytes of a key and its value, roughly.
    """

    def __init__(self, make: Callable[[Key], Made], weigh: Callable[[Key, Made], int]) -> None:
        super().__init__()
        self._make = make
        self._weigh = weigh
        self._bytes = 0

    def __missing__(self, key: Key) -> Made:
        value = self._make(key)
        if self._bytes > MOST_BYTES:
            self.clear()
            self._bytes = 0
        self._bytes += self._weigh(key, value)
        self[key] = value
        return value


def weight(patch: Patch) -> int:
    """About how many bytes a patch takes as a key."""
    return PATCH_BYTES + len(patch[2]) * STAMP_BYTES


@lru_cache(maxsize=512)
def levels_of(colour: str) -> Levels:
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
    for left, top, right, bottom, colour, sprite in stamps:
        image.paste(ink(colour), (left, top, right, bottom), sprite.mask)
    return image

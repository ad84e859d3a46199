"""Boxes as stamps. Only the corners need a mask: a solid fill is many times faster."""

from functools import lru_cache
from math import hypot

from PIL import Image

from ..scene.shapes import Box
from .patch import Sprite, Stamp, Tile
from .rects import Rect


def boxes(box: Box, x: int, y: int) -> list[Stamp]:
    """A box with its outline, moved by x and y."""
    width, height, rim = box.width, box.height, box.outline_width
    if width <= 0 or height <= 0:
        return []
    left, top = x + box.x, y + box.y
    rect = left, top, left + width, top + height
    radius = min(box.radius, width // 2, height // 2)
    if not (box.outline and rim):
        return [(*rect, box.fill, _filled(width, height, radius))] if box.fill else []
    if box.fill or 2 * rim >= min(width, height):
        # Two soft edges side by side would leave a seam, so the fill lies on the outline's colour.
        inside = boxes(box.grown(-rim).outlined("", 0), x, y)
        return [(*rect, box.outline, _filled(width, height, radius)), *inside]
    return [(*rect, box.outline, _hollow(width, height, radius, rim))]


@lru_cache(maxsize=1024)
def _filled(width: int, height: int, radius: int) -> Sprite:
    top = radius, 0, width - radius, radius
    middle = 0, radius, width, height - radius
    bottom = radius, height - radius, width - radius, height
    corners = _corners(width, height, radius, radius)
    return Sprite(*_solids(top, middle, bottom), *corners, filled=True)


@lru_cache(maxsize=256)
def _hollow(width: int, height: int, radius: int, rim: int) -> Sprite:
    top = radius, 0, width - radius, rim
    bottom = radius, height - rim, width - radius, height
    left = 0, radius, rim, height - radius
    right = width - rim, radius, width, height - radius
    return Sprite(*_solids(top, bottom, left, right), *_corners(width, height, radius, rim))


def _solids(*rects: Rect) -> list[Tile]:
    return [(rect, None) for rect in rects if rect[0] < rect[2] and rect[1] < rect[3]]


def _corners(width: int, height: int, radius: int, rim: int) -> list[Tile]:
    if not radius:
        return []
    spots = [(x, y) for y in (0, height - radius) for x in (0, width - radius)]
    rects = [(x, y, x + radius, y + radius) for x, y in spots]
    return list(zip(rects, _quarters(radius, rim), strict=True))


@lru_cache(maxsize=128)
def _quarters(radius: int, rim: int) -> list[Image.Image]:
    """The quarters of a ring, in reading order. With a rim as wide as the radius, of a disc."""
    hole = radius - rim
    middles = [radius - 0.5 - pixel for pixel in range(radius)]
    distances = [hypot(x, y) for y in middles for x in middles]
    covers = [_cover(radius, each) - _cover(hole, each) for each in distances]
    top_left = Image.frombytes("L", (radius, radius), bytes(covers))
    turns = Image.Transpose
    others = turns.FLIP_LEFT_RIGHT, turns.FLIP_TOP_BOTTOM, turns.ROTATE_180
    return [top_left, *map(top_left.transpose, others)]


def _cover(radius: int, distance: float) -> int:
    """How much of a pixel a disc covers, of 255, from how far apart their middles are."""
    share = radius + 0.5 - distance
    if radius <= 0 or share <= 0:
        return 0
    return 255 if share >= 1 else round(255 * share)

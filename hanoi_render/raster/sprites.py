"""Shapes as stamps. A shape's sprite is drawn once, and stamped wherever the shape appears."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot, isqrt

import uharfbuzz as hb
from PIL import Image

from ..scene.shapes import Box, Group, Lines, Point, Text
from ..scene.typesetting import typeset
from ..text.font import Font
from .patch import OPAQUE, Sprite, Stamp

Stroke = tuple[Point, ...]
SpriteAt = tuple[Sprite, int, int]  # with the place of its top left corner

PHASES = 4  # places for a letter within a pixel; on whole pixels, words are unevenly spaced
ROUND_UP_FROM = 0.4  # of a pixel: small letters read better a little too tall than too short
LEAST_HEIGHT = 3  # in pixels; lower letters would be distorted by rounding
FEW = 8  # strokes that get a stamp each, so that one can change without the others
COARSEST, FINEST = 2, 8  # samples to a pixel, each way
MOST_SAMPLES = 6_000_000  # in one mask; a large one is drawn less finely


def stamps_of(group: Group) -> list[Stamp]:
    stamps = []
    for shape in group.shapes:
        if isinstance(shape, Box):
            stamps += _box(shape, group.x + shape.x, group.y + shape.y)
        elif isinstance(shape, Lines):
            stamps += _lines(shape, group.x, group.y)
        else:
            stamps += _letters(shape, group.x, group.y + shape.y)
    return stamps


def _stamp(sprite: Sprite, x: int, y: int, colour: str) -> Stamp:
    return x, y, x + sprite.width, y + sprite.height, colour, sprite


def _box(box: Box, x: int, y: int) -> list[Stamp]:
    width, height, rim = box.width, box.height, box.outline_width
    if width <= 0 or height <= 0:
        return []
    radius = min(box.radius, width // 2, height // 2)
    if not (box.outline and rim):
        return [_stamp(_rounded(width, height, radius), x, y, box.fill)] if box.fill else []
    if box.fill or 2 * rim >= min(width, height):
        # Two soft edges side by side would leave a seam, so the fill lies on the outline's colour.
        inside = _box(box.grown(-rim).outlined("", 0), x + rim, y + rim)
        return [_stamp(_rounded(width, height, radius), x, y, box.outline), *inside]
    return [_stamp(_rounded(width, height, radius, rim), x, y, box.outline)]


@lru_cache(maxsize=512)
def _rounded(width: int, height: int, radius: int, rim: int = 0) -> Sprite:
    """A box with round corners or, given a rim, only that."""
    mask = Image.new("L", (width, height), OPAQUE)
    if rim:
        mask.paste(0, (rim, rim, width - rim, height - rim))
    corner = _corner(radius, rim or radius)
    right, bottom = width - radius, height - radius
    for place in (0, 0), (0, bottom), (right, bottom), (right, 0):
        mask.paste(corner, place)
        corner = corner.transpose(Image.Transpose.ROTATE_90)
    return Sprite(mask, filled=not rim)


@lru_cache(maxsize=128)
def _corner(radius: int, rim: int) -> Image.Image:
    """The top left quarter of a ring. With a rim as wide as the radius, of a disc."""
    middles = [radius - 0.5 - pixel for pixel in range(radius)]
    distances = [hypot(x, y) for y in middles for x in middles]
    covers = [_cover(radius, each) - _cover(radius - rim, each) for each in distances]
    return Image.frombytes("L", (radius, radius), bytes(covers))


def _cover(radius: int, distance: float) -> int:
    """How much of a pixel a disc covers, from how far apart their middles are."""
    share = radius + 0.5 - distance
    if radius <= 0 or share <= 0:
        return 0
    return OPAQUE if share >= 1 else round(OPAQUE * share)


def _lines(lines: Lines, x: int, y: int) -> list[Stamp]:
    drawn = tuple(stroke for stroke in lines.strokes if stroke)
    bundles = [(stroke,) for stroke in drawn] if len(drawn) <= FEW else [drawn]
    placed = [_placed(bundle, lines.width) for bundle in bundles]
    return [_stamp(sprite, x + left, y + top, lines.colour) for sprite, left, top in placed]


@lru_cache(maxsize=1024)
def _placed(bundle: tuple[Stroke, ...], width: float) -> SpriteAt:
    """Strokes of one shape share a sprite, wherever they lie."""
    left = floor(min(x for stroke in bundle for x, _ in stroke) - width / 2)
    top = floor(min(y for stroke in bundle for _, y in stroke) - width / 2)
    cornered = tuple(tuple((x - left, y - top) for x, y in stroke) for stroke in bundle)
    return _strokes(cornered, width), left, top


@lru_cache(maxsize=512)
def _strokes(bundle: tuple[Stroke, ...], width: float) -> Sprite:
    """A dot at each point and a bar between each two, drawn large and then reduced.

    Pillow's own wide lines are uneven.
    """
    from PIL import ImageDraw  # spared where a clip has no lines

    right = ceil(max(x for stroke in bundle for x, _ in stroke) + width / 2)
    bottom = ceil(max(y for stroke in bundle for _, y in stroke) + width / 2)
    scale = min(max(isqrt(MOST_SAMPLES // max(right * bottom, 1)), COARSEST), FINEST)
    fine = Image.new("L", (right * scale, bottom * scale))
    pen = ImageDraw.Draw(fine)
    # Pillow fills the samples on an edge too, which adds half a sample on each side.
    reach = max(width * scale - 1, 0) / 2
    for stroke in bundle:
        points = [(x * scale, y * scale) for x, y in stroke]
        for x, y in points:
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), OPAQUE)
        for (x, y), (x2, y2) in pairwise(points):
            if length := hypot(x2 - x, y2 - y):
                dx, dy = (y2 - y) * reach / length, (x - x2) * reach / length
                bar = [(x + dx, y + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x - dx, y - dy)]
                pen.polygon(bar, OPAQUE)
    return Sprite(fine.reduce(scale))


def _letters(line: Text, x: int, y: int) -> list[Stamp]:
    """A stamp for each letter, so that only the letters that change are repainted."""
    stamps = []
    size = line.size
    for start, colour, run in typeset(line):
        for glyph, along, up, place in run.glyphs:
            pixel, phase = divmod(round((start + along * size) * PHASES), PHASES)
            if drawn := _glyph(run.font, glyph, run.text[place], size, phase):
                sprite, left, top = drawn
                stamps.append(_stamp(sprite, x + pixel + left, y - round(up * size) + top, colour))
    return stamps


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int, character: str, size: int, phase: int) -> SpriteAt | None:
    scale = size / font.units
    raster = hb.RasterDraw()
    raster.transform = (scale, 0, 0, -scale * _stretch(font, character, size), phase / PHASES, 0)
    raster.draw_glyph(font.glyphs, glyph)
    image = raster.render()
    left, top, width, height, stride = image.extents
    if not width or not height:
        return None
    mask = Image.frombytes("L", (width, height), image.buffer, "raw", "L", stride)
    return Sprite(mask), left, top


def _stretch(font: Font, character: str, size: int) -> float:
    """The change of height that puts the tops of letters on the edge of a pixel, to look crisp."""
    if character.islower():
        height = font.height("x") * size
    elif character.isupper():
        height = font.height("H") * size
    elif character.isdigit() and character.isascii():
        height = font.height("7") * size
    else:
        return 1
    if height < LEAST_HEIGHT:
        return 1
    return int(height + 1 - ROUND_UP_FROM) / height

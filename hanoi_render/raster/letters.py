"""Text as stamps, one for each letter, so that only the letters that change are repainted."""

from functools import lru_cache

import uharfbuzz as hb
from PIL import Image

from ..scene.shapes import Text
from ..scene.typesetting import typeset
from ..text.font import Font
from .patch import Sprite, Stamp
from .rects import Rect, moved

PHASES = 4  # places for a letter within a pixel; on whole pixels, words are unevenly spaced
ROUND_UP_FROM = 0.4  # of a pixel: small letters read better a little too tall than too short
LEAST_HEIGHT = 3  # in pixels; lower letters would be distorted by rounding


def letters(shape: Text, x: int, y: int) -> list[Stamp]:
    """A text, moved by x and y."""
    stamps = []
    size = shape.size
    for start, colour, run in typeset(shape):
        for glyph, along, up, place in run.glyphs:
            pixel, phase = divmod(round((start + along * size) * PHASES), PHASES)
            if cut := _cut(run.font, glyph, run.text[place], size, phase):
                (left, top, right, bottom), sprite = cut
                dx = x + pixel
                dy = y + shape.y - round(up * size)
                stamps.append((left + dx, top + dy, right + dx, bottom + dy, colour, sprite))
    return stamps


@lru_cache(maxsize=4096)
def _cut(
    font: Font, glyph: int, character: str, size: int, phase: int
) -> tuple[Rect, Sprite] | None:
    """A glyph's sprite, and where that lies from the point it is drawn at."""
    scale = size / font.units
    raster = hb.RasterDraw()
    raster.transform = (scale, 0, 0, -scale * _stretch(font, character, size), phase / PHASES, 0)
    raster.draw_glyph(font.glyphs, glyph)
    image = raster.render()
    left, top, width, height, stride = image.extents
    if not width or not height:
        return None
    mask = Image.frombytes("L", (width, height), image.buffer, "raw", "L", stride)
    if not (inked := mask.getbbox()):
        return None
    ink = mask.crop(inked)
    return moved(inked, left, top), Sprite(((0, 0, *ink.size), ink))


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

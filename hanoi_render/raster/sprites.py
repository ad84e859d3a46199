"""Each shape as antialiased masks, drawn once and stamped wherever it appears."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot
from typing import NamedTuple

from PIL import Image, ImageDraw

from ..scene.shapes import Box, Lines, Shape, Text
from .fonts import Font, Fonts, needs_shaping, sized

FINE = 4  # samples a pixel, each way
HINTED_FROM = 24  # smaller letters must be placed between pixels to be evenly spaced

Rect = tuple[int, int, int, int]  # left, top, right, bottom


class Sprite:
    """Rectangles to fill, each through a mask or solid. Compared by identity, which is quick."""

    __slots__ = ("parts",)

    def __init__(self, *parts: tuple[Rect, Image.Image | None]) -> None:
        self.parts = parts


Stamp = tuple[int, int, int, int, str, Sprite]  # a Rect, a colour, and what to fill it through


class _Cut(NamedTuple):
    """A sprite trimmed to its ink, and where that lies from the point it was drawn at."""

    left: int
    top: int
    right: int
    bottom: int
    sprite: Sprite


def stamps(shape: Shape, x: int, y: int, fonts: Fonts) -> list[Stamp]:
    """A shape, moved by x and y. Text has a stamp a letter, so only changed ones are repainted."""
    if isinstance(shape, Box):
        left, top, width, height, radius, colour = shape
        x, y = x + left, y + top
        return [(x, y, x + width, y + height, colour, _box(width, height, radius))]
    if isinstance(shape, Lines):
        cuts = [(0, _lines(shape.strokes, shape.width))]
    else:
        cuts, x, y = _letters(shape, fonts), x + shape.x, y + shape.y
    return [
        (x + at + cut[0], y + cut[1], x + at + cut[2], y + cut[3], shape.colour, cut[4])
        for at, cut in cuts
        if cut
    ]


def _letters(shape: Text, fonts: Fonts) -> list[tuple[int, _Cut | None]]:
    _, _, text, size, _, face, anchor = shape
    if needs_shaping(text):
        start = -round(anchor * size * fonts.measure(text, face))
        return [(start, _shaped(text, fonts.used(text, face), size))]
    offsets, phases = fonts.offsets(text, face), 1 if size >= HINTED_FROM else FINE
    start_at = anchor * offsets[-1]
    letters = []
    for character, offset in zip(text, offsets, strict=False):
        at, phase = divmod(round((offset - start_at) * size * phases), phases)
        letters.append((at, _glyph(fonts.glyph(character, face)[0], character, size, phase)))
    return letters


def _trim(mask: Image.Image, x: int, y: int) -> _Cut | None:
    """The ink of a mask whose corner lies at x, y."""
    if not (box := mask.getbbox()):
        return None
    ink = mask.crop(box)
    return _Cut(x + box[0], y + box[1], x + box[2], y + box[3], Sprite(((0, 0, *ink.size), ink)))


@lru_cache(maxsize=4096)
def _glyph(font: Font, character: str, size: int, phase: int) -> _Cut | None:
    scale = 1 if size >= HINTED_FROM else FINE
    face = sized(font, size * scale)
    left, top, right, bottom = (edge / scale for edge in face.getbbox(character, anchor="ls"))
    x, y = floor(left), floor(top)
    mask = Image.new("L", ((ceil(right) - x + 1) * scale, (ceil(bottom) - y + 1) * scale))
    ImageDraw.Draw(mask).text((phase - x * scale, -y * scale), character, 255, face, "ls")
    return _trim(mask.reduce(scale), x, y)


@lru_cache(maxsize=64)
def _shaped(text: str, fonts: tuple[Font, ...], size: int) -> _Cut | None:
    from .shaping import shaped_mask

    return _trim(shaped_mask(text, fonts, size), -size, -2 * size)


@lru_cache(maxsize=1024)
def _box(width: int, height: int, radius: int) -> Sprite:
    """Only the corners need a mask; a solid fill is many times faster."""
    r = min(radius, width // 2, height // 2)
    solids = [(r, 0, width - r, r), (0, r, width, height - r), (r, height - r, width - r, height)]
    spots = [(x, y, x + r, y + r) for y in (0, height - r) for x in (0, width - r)]
    return Sprite(
        *((rect, None) for rect in solids if rect[0] < rect[2] and rect[1] < rect[3]),
        *(zip(spots, _corners(r), strict=True) if r else ()),
    )


@lru_cache(maxsize=128)
def _corners(radius: int) -> list[Image.Image]:
    fine = Image.new("L", (2 * radius * 2 * FINE,) * 2)
    ImageDraw.Draw(fine).ellipse((0, 0, fine.width - 1, fine.height - 1), 255)
    disc = fine.reduce(2 * FINE)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


@lru_cache(maxsize=512)
def _lines(strokes: tuple[tuple[tuple[float, float], ...], ...], width: float) -> _Cut | None:
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    left, top = floor(min(xs) - width), floor(min(ys) - width)
    size = ceil(max(xs) + width) - left, ceil(max(ys) + width) - top
    scale = FINE if size[0] * size[1] < 500_000 else 2  # bounds the memory at 4k
    fine = Image.new("L", (size[0] * scale, size[1] * scale))
    pen, half = ImageDraw.Draw(fine), max(width * scale - 1, 0) / 2
    for stroke in strokes:
        points = [((x - left) * scale, (y - top) * scale) for x, y in stroke]
        for x, y in points:
            pen.ellipse((x - half, y - half, x + half, y + half), 255)
        for (x, y), (x2, y2) in pairwise(points):
            reach = half / (hypot(x2 - x, y2 - y) or 1)
            dx, dy = (y2 - y) * reach, (x - x2) * reach
            sides = [(x + dx, y + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x - dx, y - dy)]
            pen.polygon(sides, 255)
    return _trim(fine.reduce(scale), left, top)

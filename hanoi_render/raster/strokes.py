"""Lines as stamps: drawn large, then reduced, which gives smooth edges."""

from functools import lru_cache
from itertools import pairwise, product
from math import ceil, floor, hypot, isqrt

from PIL import Image, ImageDraw

from ..scene.shapes import Lines, Point
from .patch import Sprite, Stamp, Tile
from .rects import Rect, moved

Stroke = tuple[Point, ...]

FEW = 64  # strokes that get a stamp each, so that one can change without the others
COARSEST, FINEST = 2, 8  # samples to a pixel, each way
TILE = 64  # pixels; most of a line's rectangle is empty, and empty tiles cost nothing to paint
MOST_SAMPLES = 6_000_000  # in one mask; a large one is drawn less finely


def strokes(lines: Lines, x: int, y: int) -> list[Stamp]:
    """Lines, moved by x and y."""
    drawn = tuple(stroke for stroke in lines.strokes if stroke)
    bundles = [(stroke,) for stroke in drawn] if len(drawn) <= FEW else [drawn]
    placed = [_placed(bundle, lines.width) for bundle in bundles]
    return [(*moved(rect, x, y), lines.colour, sprite) for rect, sprite in placed if sprite.tiles]


@lru_cache(maxsize=1024)
def _placed(bundle: tuple[Stroke, ...], width: float) -> tuple[Rect, Sprite]:
    """Strokes of one shape share a sprite, wherever they lie."""
    left = floor(min(x for stroke in bundle for x, _ in stroke) - width / 2)
    top = floor(min(y for stroke in bundle for _, y in stroke) - width / 2)
    cornered = tuple(tuple((x - left, y - top) for x, y in stroke) for stroke in bundle)
    rect, sprite = _sprite(cornered, width)
    return moved(rect, left, top), sprite


@lru_cache(maxsize=512)
def _sprite(bundle: tuple[Stroke, ...], width: float) -> tuple[Rect, Sprite]:
    right = ceil(max(x for stroke in bundle for x, _ in stroke) + width / 2)
    bottom = ceil(max(y for stroke in bundle for _, y in stroke) + width / 2)
    scale = min(max(isqrt(MOST_SAMPLES // max(right * bottom, 1)), COARSEST), FINEST)
    fine = Image.new("L", (right * scale, bottom * scale))
    pen = ImageDraw.Draw(fine)
    for stroke in bundle:
        _draw(pen, [(x * scale, y * scale) for x, y in stroke], width * scale)
    return (0, 0, right, bottom), Sprite(*_tiles(fine.reduce(scale)))


def _draw(pen: ImageDraw.ImageDraw, points: list[Point], width: float) -> None:
    """A dot at each point and a bar between each two. Pillow's own wide lines are uneven."""
    # Pillow fills the samples on an edge too, which adds half a sample on each side.
    reach = max(width - 1, 0) / 2
    for x, y in points:
        pen.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    for (x, y), (x2, y2) in pairwise(points):
        if length := hypot(x2 - x, y2 - y):
            dx, dy = (y2 - y) * reach / length, (x - x2) * reach / length
            bar = [(x + dx, y + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x - dx, y - dy)]
            pen.polygon(bar, 255)


def _tiles(mask: Image.Image) -> list[Tile]:
    tiles: list[Tile] = []
    for x, y in product(range(0, mask.width, TILE), range(0, mask.height, TILE)):
        tile = mask.crop((x, y, x + TILE, y + TILE))
        if inked := tile.getbbox():
            tiles.append((moved(inked, x, y), tile.crop(inked)))
    return tiles

"""Scenes to pictures, by repainting only what changed."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from ..animation.animation import Backdrop
from ..scene.shapes import Layer, Scene, Size
from .patch import Patch, Stamp, paint
from .rects import Rect, merged, shared
from .sprites import stamps_of

NOWHERE = (0, 0, 0, 0)


class StampedLayer(NamedTuple):
    """A layer, its stamps in order, and the rectangle around them."""

    layer: Layer
    stamps: list[Stamp]
    bounds: Rect


StampedScene = list[StampedLayer]


class Canvas:
    """Shows one scene after another. `stamped` is the latest of them."""

    def __init__(self, size: Size) -> None:
        self.stamped: StampedScene = []
        self._whole: Rect = (0, 0, *size)
        self._blank = True
        self._stamps_of = lru_cache(maxsize=2048)(stamps_of)

    def changes(self, scene: Scene) -> list[Rect]:
        """Show a scene, and say where it differs from the one before: at first, everywhere."""
        before = self.stamped
        known = {id(each.layer): each for each in before}
        self.stamped = [known.get(id(layer)) or self._stamp(layer) for layer in scene]
        if self._blank:
            self._blank = False
            return [self._whole]
        rects = merged([stamp[:4] for stamp in _differences(before, self.stamped)])
        return [visible for rect in rects if (visible := shared(rect, self._whole))]

    def _stamp(self, layer: Layer) -> StampedLayer:
        within = [stamp for group in layer for stamp in self._stamps_of(group)]
        if not within:
            return StampedLayer(layer, within, NOWHERE)
        lefts, tops, rights, bottoms, _, _ = zip(*within, strict=True)
        return StampedLayer(layer, within, (min(lefts), min(tops), max(rights), max(bottoms)))


def picture(scene: Scene, size: Size, backdrop: Backdrop) -> Image.Image:
    """One scene as an image: RGB, or RGBA if the backdrop is see-through."""
    canvas = Canvas(size)
    (whole,) = canvas.changes(scene)
    return paint(patch_at(canvas.stamped, whole), backdrop)


def patch_at(stamped: StampedScene, rect: Rect) -> Patch:
    """What a scene has within a rectangle."""
    left, top, right, bottom = rect
    within = [
        (x - left, y - top, x2 - left, y2 - top, colour, sprite)
        for _, stamps, bounds in stamped
        if bounds[1] < bottom and bounds[3] > top and bounds[0] < right and bounds[2] > left
        for x, y, x2, y2, colour, sprite in stamps
        if y < bottom and y2 > top and x < right and x2 > left
    ]
    return right - left, bottom - top, tuple(within)


def _differences(before: StampedScene, after: StampedScene) -> set[Stamp]:
    """The stamps that came, went, or changed places with one that they overlap."""
    old, new = _unlike_parts(before, after)
    changed = set(old).symmetric_difference(new)
    if len(changed) < len(old) + len(new):
        old = [stamp for stamp in old if stamp not in changed]
        new = [stamp for stamp in new if stamp not in changed]
        if old != new:
            changed.update(_overtaken(old, new))
    return changed


def _unlike_parts(before: StampedScene, after: StampedScene) -> tuple[list[Stamp], list[Stamp]]:
    """The stamps of each, without the layers that both begin with or end with."""
    common = min(len(before), len(after))
    first = 0
    while first < common and before[first] is after[first]:
        first += 1
    last = 0
    while first + last < common and before[-1 - last] is after[-1 - last]:
        last += 1
    old = [stamp for layer in before[first : len(before) - last] for stamp in layer.stamps]
    new = [stamp for layer in after[first : len(after) - last] for stamp in layer.stamps]
    return old, new


def _overtaken(old: list[Stamp], new: list[Stamp]) -> list[Stamp]:
    """Of the same stamps in two orders, those that now lie on one that used to lie on them."""
    # Of two equal stamps, the later one is what shows.
    old_place = {stamp: place for place, stamp in enumerate(old)}
    topmost_first = dict.fromkeys(reversed(new))
    found = []
    above: list[tuple[int, Stamp]] = []
    lowest = len(old)
    for stamp in topmost_first:
        place = old_place[stamp]
        if place < lowest:
            lowest = place
        else:
            left, top, right, bottom = stamp[:4]
            found += [
                other
                for other_place, other in above
                if other_place < place
                if other[1] < bottom and other[3] > top and other[0] < right and other[2] > left
            ]
        above.append((place, stamp))
    return found

"""Frames as NumPy arrays, for imageio or MoviePy."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..animation.animation import Animation
from ..raster.canvas import Canvas, patch_at
from ..raster.patch import paint
from ..scene.shapes import Scene

Pixels = NDArray[np.uint8]


def arrays(animation: Animation, held: Iterable[tuple[Scene, int]] = ()) -> Iterator[Pixels]:
    """Every frame as an array of its own: RGB, or RGBA if the backdrop is see-through.

    `held` are scenes to show instead of the shots, each with its number of frames.
    """
    width, height = animation.size
    backdrop = animation.backdrop
    pixels = np.empty((height, width, 4 if backdrop.see_through else 3), np.uint8)
    canvas = Canvas(animation.size)
    for scene, frames in held or animation.held():
        for rect in canvas.changes(scene):
            left, top, right, bottom = rect
            painted = paint(patch_at(canvas.stamped, rect), backdrop)
            pixels[top:bottom, left:right] = np.asarray(painted)
        for _ in range(frames):
            yield pixels.copy()

"""Frames as NumPy arrays, for imageio or MoviePy."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..animation.animation import Animation
from ..raster.canvas import Canvas, patch_at
from ..raster.patch import paint
from ..scene.shapes import Scene

Pixels = NDArray[np.uint8]


class ArrayFrame:
    """`pixels` are those of the scene last shown: RGB, or RGBA if the backdrop is see-through."""

    def __init__(self, animation: Animation) -> None:
        width, height = animation.size
        self._backdrop = animation.backdrop
        self._canvas = Canvas(animation.size)
        self.pixels = np.empty((height, width, 4 if self._backdrop.see_through else 3), np.uint8)

    def show(self, scene: Scene) -> None:
        """Repaint what differs from the scene before."""
        for rect in self._canvas.changes(scene):
            left, top, right, bottom = rect
            painted = paint(patch_at(self._canvas.stamped, rect), self._backdrop)
            self.pixels[top:bottom, left:right] = np.asarray(painted)


def arrays(animation: Animation) -> Iterator[Pixels]:
    """Every frame as an array of its own."""
    frame = ArrayFrame(animation)
    for scene, frames in animation.held():
        frame.show(scene)
        for _ in range(frames):
            yield frame.pixels.copy()

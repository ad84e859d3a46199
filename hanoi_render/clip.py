"""What users hold: chapters, ready for any format."""

import operator
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .animation.chain import animation_of, picture_of, stories_of
from .animation.chapter import Chapter
from .puzzle.moves import Moves
from .saving.formats import GIF
from .saving.output import plan
from .scene.shapes import Size

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

    from .judging.report import Report

    from matplotlib.axes import Axes


@dataclass(eq=False, repr=False)
class Clip:
    """Made by `animate`, `beside` or `chain`. Nothing is drawn until it is asked for.

    `report` is the verdict on a move list. `inputs` are the files that the clip was made from,
    and `remarks` what the command says about it.
    """

    chapters: tuple[Chapter, ...]
    report: "Report | None" = None
    inputs: tuple[os.stat_result, ...] = ()
    remarks: tuple[str, ...] = ()

    @property
    def moves(self) -> Moves:
        """The legal moves that the clip is about. Of several puzzles, those of the first."""
        return self.chapters[0].subjects[0].story.route

    @property
    def size(self) -> Size:
        """The width and height of `image` and `frames`."""
        return picture_of(self.chapters, 0).size

    @property
    def fps(self) -> int:
        """The rate of `frames`."""
        return max(chapter.timing.fps or 0 for chapter in self.chapters) or GIF.medium.fps

    def save(self, path: str | os.PathLike[str]) -> list[Path]:
        """Write the format that the suffix names, and return the files written."""
        (output,) = plan([self.chapters], [os.fspath(path)], self.inputs)
        output.save()
        return output.targets

    def image(self, step: int = 0) -> "Image":
        """The board after `step` moves, as a Pillow image. -1 is the last step."""
        from .raster.canvas import picture

        return picture(*picture_of(self.chapters, operator.index(step)))

    def frames(self) -> Iterator["NDArray[np.uint8]"]:
        """Every frame at `fps`, lazily, as arrays of its own: RGB, or RGBA if see-through."""
        from .writers.arrays import arrays

        return arrays(animation_of(self.chapters, GIF.medium))

    def draw(self, step: int, ax: "Axes") -> "Axes":
        """Draw a step into a matplotlib Axes, as ordinary patches and texts."""
        from .writers.artists import fill_axes

        fill_axes(ax, *picture_of(self.chapters, operator.index(step)))
        return ax

    def slider(self) -> Any:
        """An ipywidgets slider that draws each step as it is chosen."""
        from .notebook import slider

        return slider(self.chapters)

    def _repr_html_(self) -> str | None:
        from .notebook import player

        return player(self.chapters)

    def _repr_png_(self) -> bytes:
        from .notebook import still

        return still(self.chapters)

    def __repr__(self) -> str:
        stories = stories_of(self.chapters)
        disks = ", ".join(str(story.puzzle.disks) for story in stories)
        moves = ", ".join(str(story.mistakes.total) for story in stories)
        return f"<Clip: {disks} disks, {moves} moves>"

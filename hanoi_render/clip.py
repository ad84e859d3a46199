"""What users hold: a story and its look, ready for any format."""

import operator
import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .formats import GIF
from .formats.content import Film
from .formats.output import plan
from .options import Options
from .puzzle.model import LETTERS
from .puzzle.moves import Moves
from .puzzle.story import Story
from .scene.layout import unit_for
from .scene.look import Look
from .scene.shapes import Scene
from .scene.stage import Stage
from .style.theme import read_theme
from .values import Size
from .words import LANGUAGES, fill

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

    from .checking.report import Report
    from .raster.canvas import Canvas
    from .raster.fonts import Fonts

    from matplotlib.axes import Axes


class Clip:
    """A puzzle, its moves and a look. Made by `animate`; nothing is drawn until it is asked for."""

    def __init__(self, story: Story, options: Options, report: "Report | None" = None) -> None:
        self.story, self.options, self.report = story, options, report
        self.beats = story.choose(options.steps)
        self.theme = read_theme(options, story.puzzle.disks)
        self.names = options.peg_names or LETTERS[: story.puzzle.pegs]
        self.words = LANGUAGES[options.lang]
        self._stages: dict[Size, Stage] = {}

    @property
    def moves(self) -> Moves:
        """The legal moves that the clip is about."""
        return self.story.route

    @property
    def size(self) -> Size:
        """The width and height of `image` and `frames`."""
        return self.options.size or GIF.size

    @property
    def fps(self) -> int:
        """The rate of `frames`."""
        return self.options.fps or GIF.fps

    def save(self, path: str | os.PathLike[str]) -> list[Path]:
        """Write the format that the suffix names, and return the files written."""
        (output,) = plan([self], [os.fspath(path)])
        output.save()
        return output.targets

    def image(self, step: int = 0) -> "Image":
        """The board after `step` moves, as a Pillow image. -1 is the last step."""
        return self._canvas.picture(self.scene(step))

    def frames(self) -> Iterator["NDArray[np.uint8]"]:
        """Every frame at `fps`, lazily, as RGB arrays of its own."""
        import numpy as np

        film, canvas = Film(self, GIF._replace(most_fps=self.fps)), self.canvas(self.size)

        def arrays() -> Iterator["NDArray[np.uint8]"]:
            pixels = np.empty((*self.size[::-1], 3), np.uint8)
            for scene, frames in film.held():
                for x, y, patch in canvas.changes(scene):
                    pixels[y : y + patch[1], x : x + patch[0]] = np.asarray(canvas.paint(patch))
                yield from (pixels.copy() for _ in range(frames))

        return arrays()

    def draw(self, step: int, ax: "Axes") -> "Axes":
        """Draw a step into a matplotlib Axes, as ordinary patches and texts."""
        from .formats.artists import fill_axes

        fill_axes(ax, self.scene(step), self.size, self.theme.background, self.fonts)
        return ax

    def slider(self) -> Any:
        """An ipywidgets slider that draws each step as it is chosen."""
        from .formats.notebook import slider

        return slider(self)

    def _repr_html_(self) -> str:
        from .formats.notebook import player

        return player(self)

    def __repr__(self) -> str:
        return f"<Clip: {self.story.puzzle.disks} disks, {self.story.slips.total} moves>"

    # The rest is for the writers.

    @property
    def description(self) -> str:
        """The clip in one line, for alt text and document titles."""
        puzzle = self.story.puzzle
        fields = {"n": puzzle.disks, "pegs": puzzle.pegs, "total": self.story.slips.total}
        lines = self.options.title, self.words["description"]
        return " – ".join(fill(line, fields) for line in lines if line)

    @cached_property
    def fonts(self) -> "Fonts":
        """Loaded on first use, so that text output needs no imaging library."""
        from .raster.fonts import Fonts

        return Fonts(self.options.font)

    @cached_property
    def look(self) -> Look:
        """What scenes are drawn with, at 720p."""
        return Look(self.theme, self.words, self.names, self.fonts.measure, 1)

    def stage(self, size: Size) -> Stage:
        """The layout at one size."""
        if size not in self._stages:
            look = self.look._replace(unit=unit_for(size))
            self._stages[size] = Stage(look, size, self.story, self.options)
        return self._stages[size]

    def scene(self, step: int) -> Scene:
        """A step at rest."""
        number, story = operator.index(step), self.story
        number += (story.last + 1) * (-story.last - 1 <= number < 0)
        story.beat(number)
        return self.stage(self.size).still(story.step(number))

    def canvas(self, size: Size, grid: int = 1) -> "Canvas":
        """An empty canvas."""
        from .raster.canvas import Canvas

        return Canvas(size, self.theme.background, self.fonts, grid)

    @cached_property
    def _canvas(self) -> "Canvas":
        return self.canvas(self.size)

    def __reduce__(self) -> tuple[Any, ...]:
        return Clip, (self.story, self.options, self.report)

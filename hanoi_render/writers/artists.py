"""Shapes as matplotlib artists, in a user's own Axes."""

import unicodedata
from collections.abc import Iterator

from ..animation.animation import Backdrop
from ..scene.shapes import Box, Lines, Point, Scene, Shape
from ..scene.typesetting import typeset
from ..text.shaping import LEFTWARD_CLASSES, Run
from ..values import Size
from .outlines import Contour, groups, painted

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.patheffects import Normal
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

POINTS = 72  # in an inch
LEAST_FONT_SIZE = 1  # in points: matplotlib takes no less
DOT_LENGTH = 0.01  # in pixels: matplotlib draws nothing for a stroke of no length
STEPS = {1: Path.LINETO, 2: Path.CURVE3, 3: Path.CURVE4}  # by their number of points


def fill_axes(ax: Axes, scene: Scene, size: Size, backdrop: Backdrop) -> None:
    """Make the Axes show the scene and nothing else. Its data coordinates are the scene's."""
    width, height = size
    ax.clear()
    ax.set(xlim=(0, width), ylim=(height, 0), aspect="equal")
    ax.set_axis_off()
    for group in groups(scene, size, backdrop):
        for shape in group.shapes:
            for artist in _artists(shape, group.x, group.y):
                artist.set_zorder(1)  # with one z-order, artists are drawn as they were added
                artist.set_in_layout(False)
                ax.add_artist(artist)


def _in_points(artist: Artist, pixels: float) -> float:
    """A length in the scene, as it is now. The figure may be laid out anew before each drawing."""
    (left, _), (right, _) = artist.get_transform().transform([(0, 0), (pixels, 0)])
    return float(abs(right - left) * POINTS / artist.figure.dpi)


class _Patch(PathPatch):
    """A patch whose line width follows the size of the Axes."""

    def __init__(self, path: Path, fill: str, stroke: str = "", stroke_width: float = 0) -> None:
        super().__init__(path, facecolor=fill or "none", edgecolor=stroke or "none", snap=False)
        self._stroke_width = stroke_width

    def draw(self, renderer: RendererBase) -> None:
        self.set_linewidth(_in_points(self, self._stroke_width))
        super().draw(renderer)


class _Label(Text):
    """A text whose size follows the size of the Axes."""

    def __init__(self, x: float, y: float, run: Run, size: int, colour: str) -> None:
        font = FontProperties(fname=run.font.path)
        super().__init__(x, y, run.text, color=colour, fontproperties=font)
        self.set(parse_math=False, usetex=False, snap=False)
        self._scene_size = size

    def draw(self, renderer: RendererBase) -> None:
        self.set_fontsize(max(_in_points(self, self._scene_size), LEAST_FONT_SIZE))
        effects = self.get_path_effects()
        if isinstance(renderer, RendererAgg) and not effects:
            # Agg rounds each letter's width to pixels, so that one span would run into the next.
            # With an effect, even this one that changes nothing, it keeps the true widths.
            self.set_path_effects([Normal()])
        super().draw(renderer)
        self.set_path_effects(effects)


def _artists(shape: Shape, x: int, y: int) -> Iterator[Artist]:
    shift = Affine2D().translate(x, y)
    if isinstance(shape, Box):
        contour, fill, stroke, stroke_width = painted(shape)
        yield _Patch(_closed([contour]).transformed(shift), fill, stroke, stroke_width)
    elif isinstance(shape, Lines):
        path = Path.make_compound_path(*map(_stroke, shape.strokes))
        strokes = _Patch(path.transformed(shift), "", shape.colour, shape.width)
        strokes.set(capstyle="round", joinstyle="round")
        yield strokes
    else:
        for start, colour, run in typeset(shape):
            if _is_plain(run):
                yield _Label(x + start, y + shape.y, run, shape.size, colour)
            else:
                to_scene = Affine2D().scale(shape.size, -shape.size).translate(start, shape.y)
                yield _Patch(_glyph_outlines(run).transformed(to_scene + shift), colour)


def _stroke(points: tuple[Point, ...]) -> Path:
    if len(set(points)) > 1:
        return Path(points)
    x, y = points[0]
    return Path([(x, y), (x + DOT_LENGTH, y)])


def _is_plain(run: Run) -> bool:
    """Whether any matplotlib draws the run as we do: each character's own glyph, left to right."""
    if run.font.index or run.font.variable or any(map(_stacks_or_turns, run.text)):
        return False
    if not all(map(run.font.draws, "lp")):  # matplotlib measures a line by these, or warns
        return False
    own = [run.font.glyphs.get_nominal_glyph(ord(character)) for character in run.text]
    drawn = [(glyph, place) for glyph, _, _, place in run.glyphs]
    return drawn == list(zip(own, range(len(own)), strict=True))


def _stacks_or_turns(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or unicodedata.bidirectional(character) in LEFTWARD_CLASSES


def _glyph_outlines(run: Run) -> Path:
    """In ems from the start of the run, with y upwards."""
    paths = []
    for glyph, x, y, _ in run.glyphs:
        placing = Affine2D().scale(1 / run.font.units).translate(x, y)
        if contours := run.font.outline(glyph).contours:
            paths.append(_closed(contours).transformed(placing))
    return Path.make_compound_path(*paths)


def _closed(contours: list[Contour]) -> Path:
    points, codes = [], []
    for (start,), *steps in contours:
        points.append(start)
        codes.append(Path.MOVETO)
        for step in steps:
            points += step
            codes += [STEPS[len(step)]] * len(step)
        points.append(start)
        codes.append(Path.CLOSEPOLY)
    return Path(points, codes)

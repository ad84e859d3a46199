"""Shapes as matplotlib artists, in a user's own Axes."""

import unicodedata
from collections.abc import Iterator

from ..animation.animation import Backdrop
from ..scene.shapes import Box, Lines, Point, Scene, Shape, Size, group
from ..scene.typesetting import typeset
from ..text.shaping import Run
from .outlines import paint_of, path_of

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
QUARTER_CIRCLE = [(1, 0), (1, 0.5523), (0.5523, 1), (0, 1)]  # as a Bézier curve
STEPS = {
    "moveTo": Path.MOVETO,
    "lineTo": Path.LINETO,
    "qCurveTo": Path.CURVE3,
    "curveTo": Path.CURVE4,
}


def fill_axes(ax: Axes, scene: Scene, size: Size, backdrop: Backdrop) -> None:
    """Make the Axes show the scene and nothing else. Its data coordinates are the scene's."""
    width, height = size
    ax.clear()
    ax.set(xlim=(0, width), ylim=(height, 0), aspect="equal")
    ax.set_axis_off()
    groups = [each for layer in scene for each in layer]
    if not backdrop.see_through:
        groups.insert(0, group("backdrop", Box(0, 0, *size, 0, backdrop.colour)))
    for _, shapes, x, y in groups:
        for shape in shapes:
            for artist in _artists(shape, x, y):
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
        yield _Patch(_rounded(*path_of(shape)).transformed(shift), *paint_of(shape))
    elif isinstance(shape, Lines):
        path = Path.make_compound_path(*map(_stroke, shape.strokes))
        strokes = _Patch(path.transformed(shift), "", shape.colour, shape.width)
        strokes.set(capstyle="round", joinstyle="round")
        yield strokes
    else:
        for start, colour, run in typeset(shape):
            if _suits_matplotlib(run):
                yield _Label(x + start, y + shape.y, run, shape.size, colour)
            else:
                to_scene = Affine2D().scale(shape.size, -shape.size).translate(start, shape.y)
                yield _Patch(_glyph_outlines(run).transformed(to_scene + shift), colour)


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> Path:
    """A quarter circle in each corner. matplotlib's own round boxes would make a dot squarish."""
    left, right = x + radius, x + width - radius
    top, bottom = y + radius, y + height - radius
    points: list[Point] = []
    for quarter, middle in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
        turn = Affine2D().rotate_deg(90 * quarter).scale(radius).translate(*middle)
        points += map(tuple, turn.transform(QUARTER_CIRCLE))
    codes = [Path.LINETO, Path.CURVE4, Path.CURVE4, Path.CURVE4] * 4
    return Path([*points, points[0]], [Path.MOVETO, *codes[1:], Path.CLOSEPOLY])


def _stroke(points: tuple[Point, ...]) -> Path:
    if len(set(points)) > 1:
        return Path(points)
    x, y = points[0]
    return Path([(x, y), (x + DOT_LENGTH, y)])


def _suits_matplotlib(run: Run) -> bool:
    """Whether any matplotlib draws the run as we do."""
    has_marks = any(unicodedata.category(each).startswith("M") for each in run.text)
    if run.font.index or run.font.variable or run.direction == "rtl" or has_marks:
        return False
    # matplotlib measures a line by an l and a p, and warns if the font lacks them.
    return run.is_plain and all(map(run.font.draws, "lp"))


def _glyph_outlines(run: Run) -> Path:
    """In ems from the start of the run, with y upwards."""
    units = run.font.units
    points, codes = [], []
    for glyph, x, y, _ in run.glyphs:
        for step, ends in run.font.outline(glyph):
            # The step that closes a contour has no point, and HarfBuzz has closed it already.
            for along, up in ends:
                points.append((x + along / units, y + up / units))
                codes.append(STEPS[step])
    return Path(points, codes) if points else Path.make_compound_path()

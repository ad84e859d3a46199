"""Many beats as a grid: a handout, or a figure."""

from collections.abc import Iterator
from math import ceil, sqrt

from ...beats.story import Chosen
from ...errors import InputError
from ...options import Style
from ...puzzle.moves import length
from ...values import MAX_SIDE, PAPERS
from ..header import Row
from ..layout import unit_for
from ..look import Look
from ..shapes import Area, Box, Layer, Scene, Size, evenly, group
from ..stage import Stage
from ..subject import Subjects, lead_of
from . import in_cells

PAPER = PAPERS["a4"]
NARROWEST_CELL, LOWEST_CELL = 150, 75
MOST_CELLS = (MAX_SIDE // NARROWEST_CELL) * (MAX_SIDE // LOWEST_CELL)
CELLS_IN_A_FIGURE = 36  # a bare sheet of more is a handout again, with pages
# For a board by itself, and for one with panels or other boards: the width of a cell over its
# height, its width where the sheet may grow, and how many fit A4.
BOARD_CELL, SLIDE_CELL = (1.5, 540.0, 18.0), (16 / 9, 1280.0, 3.0)
TALLER_FROM, TALLER_BY, TALLEST = 5, 0.06, 0.6  # more disks need height, to keep their numbers
# As shares of the page's shorter side, of a cell's width, and of the heading's height.
PAPER_MARGIN, MARGIN, GAP, FIGURE_GAP, UNDER_HEADING = 1 / 20, 1 / 60, 1 / 40, 1 / 10, 0.25
HEADING, HEADING_ROOM = 1 / 25, 0.07  # as shares of the page's width
# A handout is read close up, so a cell this small has the text of a whole slide.
FULL_CELL = 700, 560
CROP_MARGIN = 2


class Sheet:
    """A grid of the chosen beats: all on one image or, if `paged`, on the pages that they need."""

    def __init__(
        self, look: Look, subjects: Subjects, style: Style, beats: Chosen, paged: bool, marked: bool
    ) -> None:
        lead, count = lead_of(subjects), length(beats)
        self._story, self._beats, self._marked = lead.story, beats, marked
        heading = lead.heading(look.words)
        is_busy = bool(style.panel) or len(subjects) > 1
        is_figure = style.bare and count <= CELLS_IN_A_FIGURE
        is_paper = (paged and not is_figure) or style.size in PAPERS.values()
        size = style.size or (PAPER if is_paper else None)

        shape, cell_width, on_paper = SLIDE_CELL if is_busy else BOARD_CELL
        if not is_busy:
            share = max(TALLEST, 1 - TALLER_BY * max(0, lead.story.puzzle.disks - TALLER_FROM))
            shape, on_paper = shape * share, on_paper * share
        columns, cells = min(style.columns or 0, count), count
        if size and paged:
            cells = evenly(count, _most_on_a_page(size, columns, shape, on_paper))
        if cells > MOST_CELLS:
            raise _too_many(count, style)
        columns = columns or _best_columns(size, cells, shape)
        rows = ceil(cells / columns)
        tallness = rows / shape + (HEADING_ROOM * columns if heading.pieces else 0)
        cell_width = min(cell_width, MAX_SIDE / columns, MAX_SIDE / tallness)
        self.size = size or (int(cell_width * columns), int(cell_width * tallness))
        if self.size[0] < columns * NARROWEST_CELL or self.size[1] < rows * LOWEST_CELL:
            raise _too_many(count, style)
        self.page_count = (count - 1) // (columns * rows) + 1

        margin = int(min(self.size) * (PAPER_MARGIN if is_paper else MARGIN))
        page = Area(0, 0, *self.size).inset(margin, margin)
        heading_size = min(round(page.width * HEADING), page.height // 12)
        row = Row("heading", look, page, heading_size, [heading])
        self._heading = row.layer(heading)
        below = page.below(page.y + round(row.height * (1 + UNDER_HEADING)))
        self._cells = below.cells(columns, rows, round(page.width / columns * GAP))

        cell = self._cells[0]._replace(x=0, y=0)
        unit = min(cell.width / FULL_CELL[0], cell.height / FULL_CELL[1])
        if is_busy:
            unit = unit_for((cell.width, cell.height), bool(style.panel))
        look = look._replace(theme=look.theme._replace(progress=False), unit=unit)
        self._stage = Stage(look, cell, [each._replace(title="") for each in subjects], style)
        border = Box(*cell, look.rounded(20)).outlined(look.theme.peg, look.px(2))
        self._border: Layer = () if style.bare else (group("border", border),)
        if style.bare and not size and not heading.pieces:
            self._crop(columns, rows, gap=round(cell.width * FIGURE_GAP))

    def pages(self) -> Iterator[Scene]:
        acts = (self._stage.act(beat, self._marked) for beat in self._story.beats(self._beats))
        return in_cells((self._heading,), self._cells, (a.over(self._border).at(1) for a in acts))

    def _crop(self, columns: int, rows: int, gap: int) -> None:
        """Move the cells together, until only the part of each that is drawn on is left."""
        drawn = self._stage.extent(False, with_arrows=self._marked or self._story.shows_calls)
        width = columns * (drawn.width + gap) - gap
        height = rows * (drawn.height + gap) - gap
        self.size = width + 2 * CROP_MARGIN, height + 2 * CROP_MARGIN
        shifted = Area(CROP_MARGIN - drawn.x, CROP_MARGIN - drawn.y, width, height)
        self._cells = shifted.cells(columns, rows, gap)


def _most_on_a_page(size: Size, columns: int, shape: float, on_paper: float) -> int:
    width, height = size
    if columns:
        return columns * max(1, int(height * shape * columns / width))
    return max(1, round(on_paper * min(1, width * height / (PAPER[0] * PAPER[1]))))


def _best_columns(size: Size | None, cells: int, shape: float) -> int:
    """The columns that leave the fewest cells empty and, within a size, give the largest boards."""

    def filled(columns: int) -> float:
        return cells / (columns * ceil(cells / columns))

    if not size:  # from square to wide
        return max(range(ceil(sqrt(cells)), ceil(sqrt(2 * cells)) + 1), key=filled)
    page = Area(0, 0, *size)
    return max(range(1, cells + 1), key=lambda n: page.widest_in(cells, n, shape) * sqrt(filled(n)))


def _too_many(count: int, style: Style) -> InputError:
    if style.columns:
        return InputError(
            f"{count:,} steps in {style.columns} columns are too small to read. Change --columns, "
            "choose fewer --steps, or use a larger --size."
        )
    return InputError(
        f"{count:,} steps are too many for one sheet of this size. Choose fewer with --steps, use "
        "a larger --size, or write a .pdf, which has pages."
    )

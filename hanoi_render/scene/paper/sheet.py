"""Many beats as a grid: a handout, or a figure."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...beats.story import Chosen
from ...options import Style
from ...puzzle.moves import length
from ...values import Size
from ..area import Area
from ..header import Row
from ..layout import unit_for
from ..look import Look
from ..shapes import Box, Group, Layer, Scene, group
from ..stage import Stage
from ..subject import Subject, lead_of
from .grid import SLIDE_CELL, Grid, board_cell, grid_for

# As shares of the page's shorter side, of a cell's width, and of the heading's height.
PAPER_MARGIN, MARGIN, GAP, FIGURE_GAP, UNDER_HEADING = 1 / 20, 1 / 60, 1 / 40, 1 / 10, 0.25
HEADING = 1 / 25  # the size of its text, as a share of the page's width
# A handout is read close up, so a cell this small has the text of a whole slide.
FULL_CELL = 700, 560
CROP_MARGIN = 2


class Sheet:
    """A grid of the chosen beats: all on one image or, if `paged`, on the pages that they need."""

    def __init__(
        self,
        look: Look,
        subjects: Sequence[Subject],
        style: Style,
        chosen: Chosen,
        paged: bool,
        marked: bool,
    ) -> None:
        lead, count = lead_of(subjects), length(chosen)
        self._story, self._chosen, self._marked = lead.story, chosen, marked
        heading = lead.heading(look.words)
        is_busy = bool(style.panel) or len(subjects) > 1
        wanted = SLIDE_CELL if is_busy else board_cell(lead.story.puzzle.disks)
        grid = grid_for(count, wanted, style, paged, has_heading=bool(heading.pieces))
        self.size: Size = grid.size
        self.page_count = (count - 1) // (grid.columns * grid.rows) + 1

        margin = int(min(grid.size) * (PAPER_MARGIN if grid.is_paper else MARGIN))
        page = Area(0, 0, *grid.size).inset(margin, margin)
        heading_size = min(round(page.width * HEADING), page.height // 12)
        row = Row("heading", look, page, heading_size, [heading])
        self._heading = row.layer(heading)
        below = page.below(page.y + round(row.height * (1 + UNDER_HEADING)))
        self._cells = below.cells(grid.columns, grid.rows, round(page.width / grid.columns * GAP))

        cell = self._cells[0]._replace(x=0, y=0)
        if is_busy:
            unit = unit_for((cell.width, cell.height), bool(style.panel))
        else:
            unit = min(cell.width / FULL_CELL[0], cell.height / FULL_CELL[1])
        look = look._replace(theme=look.theme._replace(progress=False), unit=unit)
        self._stage = Stage(look, cell, [each._replace(title="") for each in subjects], style)

        self._border: Layer = ()
        if not style.bare:
            border = Box(*cell, look.rounded(20)).outlined(look.theme.peg, look.px(2))
            self._border = (group("border", border),)
        elif not (style.size or grid.is_paper or heading.pieces):
            has_arrows = marked or lead.story.shows_calls
            self._crop(grid, self._stage.extent(False, has_arrows), round(cell.width * FIGURE_GAP))

    def pages(self) -> Iterator[Scene]:
        remaining = self._story.beats(self._chosen)
        while page := list(islice(remaining, len(self._cells))):
            layers = [self._heading]
            for number, (cell, beat) in enumerate(zip(self._cells, page, strict=False), 1):
                scene = self._border, *self._stage.act(beat, self._marked).at(1)
                layers += [moved(layer, cell, f"cell {number} ") for layer in scene]
            yield tuple(layers)

    def _crop(self, grid: Grid, drawn: Area, gap: int) -> None:
        """Move the cells together, until only the part of each that is drawn on is left."""
        width = grid.columns * (drawn.width + gap) - gap
        height = grid.rows * (drawn.height + gap) - gap
        self.size = width + 2 * CROP_MARGIN, height + 2 * CROP_MARGIN
        shifted = Area(CROP_MARGIN - drawn.x, CROP_MARGIN - drawn.y, width, height)
        self._cells = shifted.cells(grid.columns, grid.rows, gap)


def moved(layer: Layer, cell: Area, prefix: str) -> Layer:
    """A layer that was drawn at the origin, in its cell and under names of its own."""
    return tuple(
        Group(prefix + name, shapes, x + cell.x, y + cell.y) for name, shapes, x, y in layer
    )

"""The size of a sheet, and its columns and rows."""

from math import ceil, sqrt
from typing import NamedTuple

from ...errors import InputError
from ...options import Style
from ...values import MAX_SIDE, PAPERS, Size

PAPER = PAPERS["a4"]
NARROWEST_CELL, LOWEST_CELL = 150, 75
MOST_CELLS = (MAX_SIDE // NARROWEST_CELL) * (MAX_SIDE // LOWEST_CELL)
CELLS_IN_A_FIGURE = 36  # a bare sheet of more is a handout again, with pages
HEADING_ROOM = 0.07  # as a share of the sheet's width
# The width of a cell over its height. More disks need taller cells, to keep their numbers.
WIDEST_SHAPE, TALLEST_SHAPE, TALLER_FROM, TALLER_BY = 1.5, 0.9, 5, 0.09


class Cell(NamedTuple):
    """What a cell would like: its shape, its width if the sheet may grow, and how many fit A4."""

    shape: float
    width: int
    on_paper: float


class Grid(NamedTuple):
    """One page of a sheet."""

    size: Size
    columns: int
    rows: int
    is_paper: bool


SLIDE_CELL = Cell(16 / 9, 1280, 3)  # for a board with panels, or for several boards


def board_cell(disks: int) -> Cell:
    """The cell for a board by itself."""
    shape = max(TALLEST_SHAPE, WIDEST_SHAPE - TALLER_BY * max(0, disks - TALLER_FROM))
    return Cell(shape, 540, 18 * shape / WIDEST_SHAPE)


def grid_for(count: int, cell: Cell, style: Style, paged: bool, has_heading: bool) -> Grid:
    """The grid for `count` cells: all on one image or, if `paged`, on as many pages as needed."""
    if not paged and count > MOST_CELLS:
        raise _too_many(count, style)
    is_figure = style.bare and count <= CELLS_IN_A_FIGURE
    is_paper = (paged and not is_figure) or style.size in PAPERS.values()
    asked = min(style.columns, count) if style.columns else None
    if style.size or is_paper:
        size = style.size or PAPER
        cells = _cells_a_page(count, cell, size, asked) if paged else count
        columns = asked or _columns_within(size, cells, cell)
        rows = ceil(cells / columns)
    else:
        columns = asked or _natural_columns(count)
        rows = ceil(count / columns)
        size = _natural_size(columns, rows, cell, has_heading)
    if size[0] < columns * NARROWEST_CELL or size[1] < rows * LOWEST_CELL:
        raise _too_many(count, style)
    return Grid(size, columns, rows, is_paper)


def _cells_a_page(count: int, cell: Cell, size: Size, columns: int | None) -> int:
    """Pages share the cells evenly, so that the last is about as full as the others."""
    width, height = size
    if columns:
        most = columns * max(1, int(height * cell.shape * columns / width))
    else:
        share_of_paper = min(1, width * height / (PAPER[0] * PAPER[1]))
        most = max(1, round(cell.on_paper * share_of_paper))
    pages = (count - 1) // most + 1
    return (count - 1) // pages + 1


def _columns_within(size: Size, cells: int, cell: Cell) -> int:
    """The columns that give the largest boards and the fewest empty cells."""
    width, height = size

    def merit(columns: int) -> float:
        rows = ceil(cells / columns)
        board = min(width / columns, height / rows * cell.shape)
        return board * sqrt(_filled(cells, columns))

    return max(range(1, cells + 1), key=merit)


def _natural_columns(cells: int) -> int:
    from_square_to_wide = range(ceil(sqrt(cells)), ceil(sqrt(2 * cells)) + 1)
    return max(from_square_to_wide, key=lambda columns: _filled(cells, columns))


def _filled(cells: int, columns: int) -> float:
    """The share of a grid that is not empty."""
    return cells / (columns * ceil(cells / columns))


def _natural_size(columns: int, rows: int, cell: Cell, has_heading: bool) -> Size:
    tallness = rows / cell.shape  # in widths of a cell
    if has_heading:
        tallness += HEADING_ROOM * columns
    width = min(cell.width, MAX_SIDE / columns, MAX_SIDE / tallness)
    return int(width * columns), int(width * tallness)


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

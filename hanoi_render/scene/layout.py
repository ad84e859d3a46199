"""Sharing a frame between the board and the panels."""

from math import ceil, sqrt

from ..values import Size
from .look import Area, Look


def unit_for(size: Size) -> float:
    """The scale of text and margins: 1 at 720p. Small frames keep their text relatively large."""
    width, height = size
    scale = min(sqrt(width * height / (1280 * 720)), width / 720, height / 620)
    return scale if scale >= 1 else float(scale**0.8)


def divide(look: Look, size: Size, panels: int) -> tuple[Area, list[Area]]:
    """The area for the header and the board, and one for each panel."""
    width, height = size
    side, top, gap = min(look.px(64), width // 16), min(look.px(42), height // 15), look.px(20)
    page = Area(side, top, width - 2 * side, height - 2 * top - look.px(6))
    if not panels:
        return page, []
    if width > 1.15 * height:
        columns = 1 if panels <= 2 else 2
        span = min(
            look.px(426) * columns + gap * (columns - 1),
            round(page.width * (0.39 if columns == 1 else 0.63)) + 1,
        )
        span = max(span, round(page.width * 0.3))
        main = page._replace(width=page.width - span - look.px(44 if columns == 1 else 28))
        rest = Area(page.right - span, top, span, height - 2 * top)
    else:
        columns = 2 if panels > 2 or (panels == 2 and width > 0.75 * height) else 1
        span = min(look.px(340) * ceil(panels / columns), round(page.height * 0.6))
        main = page._replace(height=page.height - span - look.px(30))
        rest = Area(side, height - top - span, page.width, span)
    return main, _grid(rest, panels, columns, gap)


def _grid(area: Area, cells: int, columns: int, gap: int) -> list[Area]:
    """Columns of equal width, each shared evenly by its cells."""
    width = (area.width - gap * (columns - 1)) // columns
    areas = []
    for column in range(columns):
        rows = len(range(column, cells, columns))
        height = (area.height - gap * (rows - 1)) // rows
        x = area.x + column * (width + gap)
        areas += [Area(x, area.y + row * (height + gap), width, height) for row in range(rows)]
    return areas

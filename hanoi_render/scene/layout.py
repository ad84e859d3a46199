"""The frame: its scale, its margins, and how the board and the panels share it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from ..errors import InputError
from ..values import Size
from .area import Area
from .cards import Cards
from .look import Look, too_small
from .panels.panel import Panel

WIDE = 1.15  # a frame this much wider than high has its panels beside the board
TALL = 0.75  # and one this narrow has them above each other
# A tall or square clip is watched on a phone, so its text is larger.
UPRIGHT_SCALE, UPRIGHT_SCALE_WITH_PANELS = 1.28, 1.1
MOST_IN_A_ROW = 3
STRIP = 3  # in a frame this much wider than high, no panel stands above another
BETWEEN, ABOVE_CODE = 28, 24  # the board and the cards, at 720p
# The most of the page that the panels take: in one column beside the board, in two, and below it.
ONE_COLUMN, TWO_COLUMNS = 0.48, 0.68
BELOW_IN_TALL, BELOW_IN_SQUARE = 0.58, 0.46
# For code that needs more: a broader column, or the page's width and a share of its height.
BROAD_COLUMN = 0.6
CODE_HEIGHTS = 0.48, 0.62
COMPACT = 0.8  # the scale of all that stands above such code


class Layout(NamedTuple):
    """The cards in their places, and the area and the scale of the header and the board."""

    cards: list[Cards]
    rest: Area
    scale: float = 1


def is_wide(width: int, height: int) -> bool:
    """Whether a frame is laid out as a slide is."""
    return width > WIDE * height


def unit_for(size: Size, has_panels: bool) -> float:
    """The scale of text and margins: 1 at 720p. Small frames keep their text relatively large."""
    width, height = size
    scale = sqrt(width * height / (1280 * 720))
    if not is_wide(width, height):
        scale *= UPRIGHT_SCALE_WITH_PANELS if has_panels else UPRIGHT_SCALE
    scale = min(scale, width / (640 if has_panels else 560), height / 640)
    return scale if scale >= 1 else float(scale**0.8)


def page_of(look: Look, frame: Area, has_panels: bool) -> Area:
    """The frame within its margins."""
    side = min(look.px(40 if has_panels else 64), frame.width // 20)
    return frame.inset(side, min(look.px(38), frame.height // 18))


def for_code(look: Look, page: Area, panels: Sequence[Panel], code: Panel, needed: int) -> Layout:
    """The layout that shows the code best. Above it, header and board have the `needed` height."""
    low, high = (min(int(share * page.height), page.height - needed) for share in CODE_HEIGHTS)
    ways = [
        partial(beside_board, look, page, panels),
        partial(_above_code, look, page, panels, code, low),
        partial(beside_board, look, page, panels, BROAD_COLUMN),
        partial(_above_code, look, page, panels, code, high),
    ]
    return _best(ways)


def without_board(look: Look, area: Area, panels: Sequence[Panel], framed: bool) -> Layout:
    """The cards in the middle of an area."""

    def in_columns(columns: int) -> Layout:
        cards = Cards(look, panels, columns, area, framed)
        cards.place(area._replace(x=area.centre - cards.width // 2, width=cards.width))
        return Layout([cards], area)

    usual = 2 if len(panels) > MOST_IN_A_ROW else 1
    if is_wide(area.width, area.height):
        usual = ceil(len(panels) / ceil(len(panels) / MOST_IN_A_ROW))
    return _best([partial(in_columns, usual), partial(in_columns, 1)])


def _best(ways: Sequence[Callable[[], Layout]]) -> Layout:
    """The first of the layouts in which the code has the fewest flaws."""
    rated = []
    for way in ways:
        with suppress(InputError):  # there is no room that way
            layout = way()
            flaws = layout.cards[0].flaws()
            if not any(flaws):
                return layout
            rated.append((flaws, layout))
    if not rated:
        raise too_small("the panels", "fewer of them")
    return min(rated, key=lambda each: each[0])[1]


def beside_board(
    look: Look, page: Area, panels: Sequence[Panel], one_column: float = ONE_COLUMN
) -> Layout:
    """The cards to the right of the board in a wide page, and below it in any other."""
    gap = look.px(BETWEEN)
    if not panels:
        return Layout([], page)
    if is_wide(page.width, page.height):
        columns = 1 if len(panels) <= 2 else 2
        if page.width > STRIP * page.height:
            columns = len(panels)
        share = one_column if columns == 1 else TWO_COLUMNS
        cards = Cards(look, panels, columns, page._replace(width=round(page.width * share)))
        cards.place(Area(page.right - cards.width, page.y, cards.width, page.height))
        return Layout([cards], page._replace(width=page.width - cards.width - gap))
    columns, share = min(len(panels), MOST_IN_A_ROW), BELOW_IN_SQUARE
    if page.width < TALL * page.height:
        columns, share = (2 if len(panels) > 2 else 1), BELOW_IN_TALL
    cards = Cards(look, panels, columns, page._replace(height=round(page.height * share)))
    cards.place(page.below(page.bottom - cards.height))
    return Layout([cards], page._replace(height=page.height - cards.height - gap))


def _above_code(
    look: Look, page: Area, panels: Sequence[Panel], code: Panel, height: int
) -> Layout:
    """The code across the bottom of the page, and all else above it."""
    look = look.scaled(COMPACT)
    card = Cards(look, [code], 1, page._replace(height=height))
    card.place(page.below(page.bottom - card.height))
    above = page._replace(height=page.height - card.height - look.px(ABOVE_CODE))
    cards, rest, _ = beside_board(look, above, [panel for panel in panels if panel is not code])
    if cards and rest.width < page.width:
        cards[0].place(cards[0].extent._replace(y=above.y, height=above.height), fills=True)
    return Layout([card, *cards], rest, COMPACT)

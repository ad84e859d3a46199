"""The frame: its scale, its margins, and how the board and the panels share it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import sqrt
from typing import NamedTuple

from ..errors import InputError
from ..values import Size
from .cards import Card, Columns, Panel
from .look import Look, too_small
from .shapes import Area, evenly

WIDE = 1.15  # a frame this much wider than high has its panels beside the board
TALL = 0.75  # and one this narrow has them above each other
# A tall or square clip is watched on a phone, so its text is larger.
UPRIGHT_SCALE, UPRIGHT_SCALE_WITH_PANELS = 1.28, 1.1
MOST_IN_A_ROW = 3
LOW = 2  # a page this much wider than high is short of height for code
STRIP = 3  # in a frame this much wider than high, no panel stands above another
BETWEEN = 28  # the board and the cards, at 720p
# The most of the page that the panels take: in one column beside the board, in two, and below it.
ONE_COLUMN, TWO_COLUMNS = 0.48, 0.68
BELOW_IN_TALL, BELOW_IN_SQUARE = 0.58, 0.46
# For code that needs more: a broader column, or the page's width and a share of its height.
BROAD_COLUMN = 0.6
CODE_HEIGHTS = 0.48, 0.62
COMPACT, COMPACT_IN_LOW = 0.8, 0.64  # the scale of all that stands above such code


class Layout(NamedTuple):
    """The cards in their places, and the area and the scale of the header and the board."""

    cards: list[Card]
    rest: Area
    scale: float = 1


def unit_for(size: Size, has_panels: bool) -> float:
    """The scale of text and margins: 1 at 720p. Small frames keep their text relatively large."""
    width, height = size
    scale = sqrt(width * height / (1280 * 720))
    if width <= WIDE * height:
        scale *= UPRIGHT_SCALE_WITH_PANELS if has_panels else UPRIGHT_SCALE
    scale = min(scale, width / (640 if has_panels else 560), height / 640)
    return scale if scale >= 1 else float(scale**0.8)


def page_of(look: Look, frame: Area, has_panels: bool) -> Area:
    side = min(look.px(40 if has_panels else 64), frame.width // 20)
    return frame.inset(side, min(look.px(38), frame.height // 18))


def with_board(
    look: Look, page: Area, panels: Mapping[str, Panel], needed: Callable[[Look], int]
) -> Iterator[Layout]:
    """Layouts, the best first. Above wide code, header and board have the `needed` height."""
    beside = partial(_beside_board, look, page, list(panels.values()))
    if "code" not in panels:
        return _ranked([beside])
    scale = COMPACT_IN_LOW if page.width > LOW * page.height else COMPACT
    compact = look.scaled(scale)

    def above_code(share: float) -> Layout:
        height = min(int(share * page.height), page.height - needed(compact))
        code = _below(compact, page, [panels["code"]], 1, height)
        others = [panel for name, panel in panels.items() if name != "code"]
        top = _beside_board(compact, code.rest, others, fills=True)
        return Layout(code.cards + top.cards, top.rest, scale)

    low, high = (partial(above_code, share) for share in CODE_HEIGHTS)
    return _ranked([beside, partial(beside, BROAD_COLUMN), low, high])


def without_board(look: Look, area: Area, panels: Sequence[Panel]) -> list[Card]:
    def in_columns(count: int) -> Layout:
        columns = Columns(look, panels, count, area)
        return Layout(columns.cards(area.part(columns.width, columns.height, 0.5, 0.5)), area)

    usual = 2 if len(panels) > MOST_IN_A_ROW else 1
    if area.width > WIDE * area.height:
        usual = evenly(len(panels), MOST_IN_A_ROW)
    return next(_ranked([partial(in_columns, usual), partial(in_columns, 1)])).cards


def _ranked(ways: Sequence[Callable[[], Layout]]) -> Iterator[Layout]:
    """The layouts that find room, by the flaws of their code. One without any is given at once."""
    rated = []
    for way in ways:
        with suppress(InputError):
            layout = way()
            flaws = max(card.panel.room(card.size, card.content).flaws for card in layout.cards)
            rated.append((flaws, layout))
            if not any(flaws):
                yield layout
    if not rated:
        raise too_small("the panels", "fewer of them")
    yield from (layout for flaws, layout in sorted(rated, key=lambda each: each[0]) if any(flaws))


def _beside_board(
    look: Look, page: Area, panels: Sequence[Panel], share: float = ONE_COLUMN, fills: bool = False
) -> Layout:
    """The cards to the right of the board in a wide page, and below it in any other.

    To the right they stand halfway down, unless each column `fills` the height.
    """
    if not panels:
        return Layout([], page)
    if page.width > WIDE * page.height:
        count = 1 if len(panels) <= 2 else 2
        if page.width > STRIP * page.height:
            count = len(panels)
        width = round(page.width * (share if count == 1 else TWO_COLUMNS))
        columns = Columns(look, panels, count, page._replace(width=width))
        area = page.part(columns.width, page.height if fills else columns.height, 1, 0.5)
        rest = page._replace(width=page.width - area.width - look.px(BETWEEN))
        return Layout(columns.cards(area), rest)
    count, share = min(len(panels), MOST_IN_A_ROW), BELOW_IN_SQUARE
    if page.width < TALL * page.height:
        count, share = (2 if len(panels) > 2 else 1), BELOW_IN_TALL
    return _below(look, page, panels, count, round(page.height * share))


def _below(look: Look, page: Area, panels: Sequence[Panel], count: int, height: int) -> Layout:
    """Some columns across the bottom of the page, up to a height."""
    columns = Columns(look, panels, count, page._replace(height=height))
    rest = page._replace(height=page.height - columns.height - look.px(BETWEEN))
    return Layout(columns.cards(page.below(page.bottom - columns.height)), rest)

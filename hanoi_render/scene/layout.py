"""The frame: its scale, its margins, and how the board and the panels share it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple, Protocol

from ..beats.story import Beat
from ..errors import InputError
from ..text.shaping import measure
from .look import MIN_TEXT, Look, fitting_size, label, too_small
from .shapes import Area, Box, Group, Scene, Size, evenly, group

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

# Cards take the room that their content needs, and leave the rest. Lengths at 720p.
GAP, SIDE, TOP, BOTTOM, HEADING, CORNER = 16, 22, 48, 12, 23, 16
# The size of text for a panel that has a column to itself, and for one that shares it. Down to
# COMFORTABLE the text shrinks; then panels leave out rows; only then does it shrink further.
ALONE, SHARED, COMFORTABLE = 30, 25, 22
NARROWEST = 90
LEAST, USUAL, MOST = range(3)


class Room(NamedTuple):
    width: int
    heights: list[int]  # the least, the usual and the most that a panel uses
    flaws: tuple[int, ...] = ()  # what the content loses, the worst first; all 0 if nothing


class Panel(Protocol):
    """`size` is the size of text that the layout offers. A panel may set its text otherwise."""

    heading: str

    def room(self, size: int, within: Area) -> Room:
        """The room that the content wants, of the room that its column has."""

    def place(self, size: int, area: Area) -> None:
        """Take the area that all beats are drawn in, or refuse it."""

    def draw(self, beat: Beat) -> Scene: ...


class Card(NamedTuple):
    panel: Panel
    size: int  # of the panel's text
    area: Area
    content: Area

    def drawn(self, look: Look) -> Group:
        look, heading, content = look.on(look.theme.panel), self.panel.heading, self.content
        size = max(1, fitting_size([heading], look.bold, content.width, look.px(HEADING)))
        anchor = 1 if look.words.right_to_left else 0
        x, y = content.x + content.width * anchor, self.area.y + look.px(34)
        words = label(x, y, heading, size, look.theme.muted, look.bold, anchor)
        return group("card", Box(*self.area, look.rounded(CORNER), look.theme.panel), words)


class CardColumns:
    """Cards in columns, with the `width` and `height` that they want of some room."""

    def __init__(self, look: Look, panels: Sequence[Panel], count: int, room: Area) -> None:
        self._look = look
        self._gap = look.px(GAP)
        each = ceil(len(panels) / count)
        stacks = [panels[first : first + each] for first in range(0, len(panels), each)]
        width = (room.width + self._gap) // len(stacks) - self._gap - 2 * look.px(SIDE)
        if width < look.px(NARROWEST):
            raise too_small("the panels", "fewer of them")
        self._columns = [self._column(stack, width, room.height) for stack in stacks]
        self.width = sum(column[0].area.width + self._gap for column in self._columns) - self._gap
        self.height = max(map(self._height_of, self._columns))

    def cards(self, area: Area) -> list[Card]:
        """The cards, grown until they fill an area. Their content grows only in width."""
        wider = (area.width - self.width) // len(self._columns)
        cards, x = [], area.x
        for column in self._columns:
            y, higher = area.y, (area.height - self._height_of(column)) // len(column)
            for panel, size, outer, inner in column:
                outer = Area(x, y, outer.width + wider, outer.height + higher)
                inner = Area(x + inner.x, y + inner.y, inner.width + wider, inner.height)
                cards.append(Card(panel, size, outer, inner))
                y = outer.bottom + self._gap
            x = outer.right + self._gap
        return cards

    def _height_of(self, column: list[Card]) -> int:
        return sum(card.area.height + self._gap for card in column) - self._gap

    def _column(self, panels: Sequence[Panel], width: int, height: int) -> list[Card]:
        """Each card at the origin, with the largest text at which they fit above each other."""
        px, bold = self._look.px, self._look.bold
        side, top, margins = px(SIDE), px(TOP), px(TOP) + px(BOTTOM)
        height -= len(panels) * (margins + self._gap) - self._gap
        for size in range(px(ALONE if len(panels) == 1 else SHARED), MIN_TEXT - 1, -1):
            rooms = [panel.room(size, Area(0, 0, width, height)) for panel in panels]
            if sum(r.heights[USUAL if size > px(COMFORTABLE) else LEAST] for r in rooms) <= height:
                break
        else:
            raise too_small("the panels", "fewer of them")
        headings = [ceil(measure(panel.heading, bold) * px(HEADING)) for panel in panels]
        width = min(width, max(*headings, *(room.width for room in rooms)))
        return [
            Card(panel, size, Area(0, 0, width + 2 * side, h + margins), Area(side, top, width, h))
            for panel, h in zip(panels, _shared(rooms, height), strict=True)
        ]


def readable_size(size: float) -> int:
    if size < MIN_TEXT:
        raise too_small("the panels", "fewer of them")
    return int(size)


def _shared(rooms: list[Room], height: int) -> list[int]:
    """Each panel gets its least, then as far as possible its usual, and then its most height."""
    heights = [room.heights[LEAST] for room in rooms]
    for wish in (USUAL, MOST):
        lacking = [max(0, r.heights[wish] - has) for r, has in zip(rooms, heights, strict=True)]
        # Those that lack least are served first, each with up to an equal share.
        for served, index in enumerate(sorted(range(len(rooms)), key=lacking.__getitem__)):
            heights[index] += min(lacking[index], (height - sum(heights)) // (len(rooms) - served))
    return heights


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
        columns = CardColumns(look, panels, count, area)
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
        columns = CardColumns(look, panels, count, page._replace(width=width))
        area = page.part(columns.width, page.height if fills else columns.height, 1, 0.5)
        rest = page._replace(width=page.width - area.width - look.px(BETWEEN))
        return Layout(columns.cards(area), rest)
    count, share = min(len(panels), MOST_IN_A_ROW), BELOW_IN_SQUARE
    if page.width < TALL * page.height:
        count, share = (2 if len(panels) > 2 else 1), BELOW_IN_TALL
    return _below(look, page, panels, count, round(page.height * share))


def _below(look: Look, page: Area, panels: Sequence[Panel], count: int, height: int) -> Layout:
    columns = CardColumns(look, panels, count, page._replace(height=height))
    rest = page._replace(height=page.height - columns.height - look.px(BETWEEN))
    return Layout(columns.cards(page.below(page.bottom - columns.height)), rest)

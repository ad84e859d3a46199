"""Panels on cards. A card is as large as its content; the room that is left goes to the board."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ..beats.beat import Beat
from ..text.shaping import measure
from .area import Area, around
from .look import MIN_TEXT, Look, fitting_size, label, too_small
from .panels.panel import Panel, Room
from .shapes import Box, Group, Layer, Scene, group

# Lengths at 720p.
GAP, SIDE, TOP, BOTTOM, HEADING, CORNER = 16, 22, 48, 12, 23, 16
# The size of text for a panel that has a column to itself, and for one that shares it. Down to
# COMFORTABLE the text shrinks; then panels leave out rows; only then does it shrink further.
ALONE, SHARED, COMFORTABLE = 30, 25, 22
NARROWEST = 90
GENEROUS = 1.4  # the most that a column may ask for, in equal shares of the width


class _Column(NamedTuple):
    """Panels above each other, with the size of their text and of their content."""

    panels: Sequence[Panel]
    size: int
    width: int
    heights: list[int]


class Cards:
    """The panels in columns, within a width and a height. Without `framed` they have no cards."""

    def __init__(
        self, look: Look, panels: Sequence[Panel], columns: int, room: Area, framed: bool = True
    ) -> None:
        self._look = look
        self._framed = framed
        px = look.px
        self._gap = px(GAP)
        self._side = px(SIDE) if framed else px(10)
        self._top = px(TOP) if framed else 0
        self._frame_height = self._top + px(BOTTOM) if framed else 0
        each = ceil(len(panels) / columns)
        stacks = [panels[first : first + each] for first in range(0, len(panels), each)]
        widths = self._widths(stacks, room)
        self._columns = [
            self._column(stack, width, room.height)
            for stack, width in zip(stacks, widths, strict=True)
        ]
        self.width = sum(map(self._width_of, self._columns)) + self._gap * (len(self._columns) - 1)
        self.height = max(map(self._height_of, self._columns))

    def place(self, area: Area, fills: bool = False) -> None:
        """Put the columns side by side in an area. They share any width that it has to spare.

        They stand halfway down, unless each one `fills` its height too.
        """
        spare = (area.width - self.width) // len(self._columns)
        self.fixed: Layer = ()
        self._contents = []
        self._painters = []
        cards = []
        x = area.x
        for column in self._columns:
            width = self._width_of(column) + spare
            y = area.y if fills else area.y + (area.height - self.height) // 2
            extra = (area.height - self._height_of(column)) // len(column.panels) if fills else 0
            for panel, height in zip(column.panels, column.heights, strict=True):
                card = Area(x, y, width, height + self._frame_height + extra)
                content = Area(x + self._side, y + self._top, width - 2 * self._side, height)
                self._contents.append((panel, column.size, content))
                self._painters.append(panel.drawing(column.size, content))
                if self._framed:
                    self.fixed += (self._card(panel.heading, card),)
                cards.append(card)
                y = card.bottom + self._gap
            x += width + self._gap
        self.extent = around(cards)

    def layers(self, beat: Beat) -> Scene:
        """What the panels show of a beat."""
        return tuple([layer for draw in self._painters for layer in draw(beat)])

    def flaws(self) -> tuple[int, ...]:
        """The worst that a panel's content loses in its place."""
        return max(panel.room(size, content).flaws for panel, size, content in self._contents)

    def _width_of(self, column: _Column) -> int:
        return column.width + 2 * self._side

    def _height_of(self, column: _Column) -> int:
        return sum(column.heights) + self._frames(len(column.panels))

    def _frames(self, cards: int) -> int:
        """The height of a column that is not content."""
        return cards * self._frame_height + (cards - 1) * self._gap

    def _widths(self, stacks: list[Sequence[Panel]], room: Area) -> list[int]:
        """The most width for the content of each column. One that needs more gets more."""
        count = len(stacks)
        total = room.width - (count - 1) * self._gap - count * 2 * self._side
        size = self._look.px(COMFORTABLE)
        if total < count * self._look.px(NARROWEST) or size < MIN_TEXT:
            raise too_small("the panels", "fewer of them")
        if count == 1:
            return [total]
        generous = room._replace(width=round(total / count * GENEROUS))
        wanted = [max(panel.room(size, generous).width for panel in stack) for stack in stacks]
        wanted = [max(width, generous.width // 2) for width in wanted]
        return [total * width // sum(wanted) for width in wanted]

    def _column(self, panels: Sequence[Panel], width: int, height: int) -> _Column:
        """The largest text at which the panels fit."""
        px = self._look.px
        height -= self._frames(len(panels))
        largest = px(ALONE if len(panels) == 1 else SHARED)
        for size in range(largest, MIN_TEXT - 1, -1):
            rooms = [panel.room(size, Area(0, 0, width, height)) for panel in panels]
            needed = sum(room.usual if size > px(COMFORTABLE) else room.least for room in rooms)
            if needed <= height:
                headings = [ceil(measure(p.heading, self._look.bold) * px(HEADING)) for p in panels]
                wanted = max(*headings, *(room.width for room in rooms))
                return _Column(panels, size, min(wanted, width), _shared(rooms, height))
        raise too_small("the panels", "fewer of them")

    def _card(self, heading: str, card: Area) -> Group:
        look = self._look.on(self._look.theme.panel)
        inner = card.inset(self._side, 0)
        size = max(1, fitting_size([heading], look.bold, inner.width, look.px(HEADING)))
        anchor = 1 if look.words.right_to_left else 0
        x, y = inner.x + inner.width * anchor, card.y + look.px(34)
        words = label(x, y, heading, size, look.theme.muted, look.bold, anchor)
        return group("card", Box(*card, look.rounded(CORNER), look.theme.panel), words)


def _shared(rooms: list[Room], height: int) -> list[int]:
    """Each panel gets its least, then as far as possible its usual, and then its most height."""
    heights = [room.least for room in rooms]
    for wanted in ([room.usual for room in rooms], [room.most for room in rooms]):
        lacking = [max(0, want - has) for want, has in zip(wanted, heights, strict=True)]
        spare = height - sum(heights)
        # Those that lack least are served first, each with up to an equal share.
        for served, index in enumerate(sorted(range(len(rooms)), key=lacking.__getitem__)):
            given = min(lacking[index], spare // (len(rooms) - served))
            heights[index] += given
            spare -= given
    return heights

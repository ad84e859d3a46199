"""Panels on cards. Cards take the room that their content needs, and leave the rest."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, Protocol

from ..beats.story import Beat
from ..text.shaping import measure
from .look import MIN_TEXT, Look, fitting_size, label, too_small
from .shapes import Area, Box, Group, Scene, group

# Lengths at 720p.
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
    """`size` is the size of text that the layout offers. A panel may set its text smaller."""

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
        """The ground and the heading, without the content."""
        look, heading, content = look.on(look.theme.panel), self.panel.heading, self.content
        size = max(1, fitting_size([heading], look.bold, content.width, look.px(HEADING)))
        anchor = 1 if look.words.right_to_left else 0
        x, y = content.x + content.width * anchor, self.area.y + look.px(34)
        words = label(x, y, heading, size, look.theme.muted, look.bold, anchor)
        return group("card", Box(*self.area, look.rounded(CORNER), look.theme.panel), words)


class Columns:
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

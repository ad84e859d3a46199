"""What a panel is."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ...beats.beat import Beat
from ..area import Area
from ..look import MIN_TEXT, too_small
from ..shapes import Scene

Painter = Callable[[Beat], Scene]


class Room(NamedTuple):
    """The width that a panel takes, and the least, the usual and the most height that it uses."""

    width: int
    least: int
    usual: int
    most: int
    flaws: tuple[int, ...] = ()  # what the content loses, the worst first; all 0 if nothing


class Panel(Protocol):
    """`size` is the size of text that the layout offers. A panel may set its text smaller."""

    heading: str

    def room(self, size: int, within: Area) -> Room:
        """The room that the content wants, of the room that its column has."""

    def drawing(self, size: int, area: Area) -> Painter:
        """The function that draws any beat within the area."""


def readable_size(size: float) -> int:
    """A size for text, provided that it can still be read."""
    if size < MIN_TEXT:
        raise too_small("the panels", "fewer of them")
    return int(size)

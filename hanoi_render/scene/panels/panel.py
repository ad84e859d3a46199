"""What a panel is."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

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


class Panel(Protocol):
    """`size` is the size of text that the layout offers. A panel may set its text smaller."""

    heading: str

    def room(self, size: int, within: Area) -> Room:
        """The room that the content wants, of the room that its column has."""

    def drawing(self, size: int, area: Area) -> Painter:
        """The function that draws any beat within the area."""


@runtime_checkable
class Demanding(Panel, Protocol):
    """A panel that has a say in the layout, as the code has."""

    def flaws(self, size: int, area: Area) -> tuple[int, ...]:
        """What its content loses in an area, the worst first. All are 0 if it reads well."""


def readable_size(size: float) -> int:
    """A size for text, provided that it can still be read."""
    if size < MIN_TEXT:
        raise too_small("the panels", "fewer of them")
    return int(size)

"""Rectangles to lay something out in."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple


class Area(NamedTuple):
    """A rectangle of whole pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column past the area."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row past the area."""
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    def inset(self, across: int, down: int) -> "Area":
        """The area within margins."""
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def below(self, y: int) -> "Area":
        """The part of the area from a row on."""
        return Area(self.x, y, self.width, self.bottom - y)

    def part(self, width: int, height: int, across: float, down: float) -> "Area":
        """A part of the area, with shares of the spare room to its left and above it."""
        x = self.x + int((self.width - width) * across)
        return Area(x, self.y + int((self.height - height) * down), width, height)

    def cells(self, columns: int, rows: int, gap: int = 0) -> list["Area"]:
        """A grid of equal areas, in reading order."""
        across = (self.width + gap) // columns
        down = (self.height + gap) // rows
        return [
            Area(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def widest_in(self, count: int, columns: int, shape: float) -> float:
        """How wide some things can be in a grid, if each is `shape` times as wide as high."""
        return min(self.width / columns, self.height / ceil(count / columns) * shape)


def evenly(count: int, most: int) -> int:
    """How many go in each group, if the groups are as few and as equally full as can be."""
    groups = (count - 1) // most + 1
    return (count - 1) // groups + 1


def around(areas: Iterable[Area]) -> Area:
    """The smallest area that holds them all."""
    lefts, tops, rights, bottoms = zip(*((a.x, a.y, a.right, a.bottom) for a in areas), strict=True)
    return Area(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

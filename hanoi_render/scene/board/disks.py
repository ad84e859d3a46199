"""The disks of a board: in colour, dimmed, or as the outline of a place."""

from collections.abc import Container
from functools import cache

from ...puzzle.model import Stacks
from ..look import MIN_NUMBER, Look, fitting_size
from ..shapes import Group, Layer, Shape
from .geometry import Geometry
from .marks import dashed, hatched


class Disks:
    """Each disk as a group. Every name starts with `prefix`, which tells boards apart."""

    def __init__(self, look: Look, geometry: Geometry, most: int, prefix: str = "") -> None:
        self._look = look
        self._geometry = geometry
        self._prefix = prefix
        self._number_size = _number_size(look, geometry, most)
        self._shapes = cache(self._drawn)
        self._dashed = cache(lambda disk: (dashed(look, geometry.disk_box(disk)),))
        self._hatched = cache(lambda disk: hatched(look, geometry.disk_box(disk), disk))
        self.placed = cache(self._placed)

    def resting(
        self, stacks: Stacks, lifted: Container[int] = (), bright: Container[int] | None = None
    ) -> Layer:
        """The disks on their pegs, but for the lifted ones. With `bright`, all others are dim."""
        placed = self.placed
        return tuple(
            [
                placed(disk, peg, level, bright is not None and disk not in bright)
                for peg, stack in enumerate(stacks)
                for level, disk in enumerate(stack)
                if disk not in lifted
            ]
        )

    def left_place(self, disk: int, peg: int, level: int) -> Group:
        """Where a disk was: a dashed line in grey."""
        name = f"{self._prefix}place of disk {disk}"
        return Group(name, self._dashed(disk), *self._geometry.spot(peg, level))

    def goal_place(self, disk: int, peg: int, level: int) -> Group:
        """Where a disk must go: hatched in its colour."""
        name = f"{self._prefix}goal of disk {disk}"
        return Group(name, self._hatched(disk), *self._geometry.spot(peg, level))

    def _placed(self, disk: int, peg: int, level: int, dimmed: bool = False) -> Group:
        name = f"{self._prefix}disk {disk}"
        return Group(name, self._shapes(disk, dimmed), *self._geometry.spot(peg, level))

    def _drawn(self, disk: int, dimmed: bool) -> tuple[Shape, ...]:
        box = self._geometry.disk_box(disk)
        return self._look.numbered_chip(box, disk, str(disk), self._number_size, dimmed)


def _number_size(look: Look, geometry: Geometry, most: int) -> int:
    """One size for the numbers of all disks, or 0 where they would be too small to read."""
    height = geometry.disk_height
    size = max(round(height * 0.52), min(round(height * 0.9), max(look.px(24), 14)))
    for disk in (1, min(most, 10)):  # the narrowest with one digit, and with two
        size = fitting_size([str(disk)], look.bold, geometry.disk_box(disk).width * 0.75, size)
    if not look.theme.labels or size < max(look.px(12), MIN_NUMBER):
        return 0
    return size

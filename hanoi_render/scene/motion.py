"""How a scene moves during a beat, from time 0 to time 1."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from .shapes import Group, Layer, Scene

Spot = tuple[int, int]

# The shares of a flight's time. They overlap, which rounds the corners of the path.
LIFT, GLIDE, DROP = (0, 0.33), (0.26, 0.74), (0.67, 1)


class Flyer(NamedTuple):
    """Groups at the place where they land, and how far from it they are at any time."""

    groups: Layer
    offset: Callable[[float], Spot]


class Motion(NamedTuple):
    """What stands still, and what flies in front of it."""

    still: Scene
    flyers: tuple[Flyer, ...] = ()

    def at(self, time: float) -> Scene:
        flying = []
        for groups, offset in self.flyers:
            right, down = offset(time)
            flying += [Group(name, shapes, x + right, y + down) for name, shapes, x, y in groups]
        return (*self.still, tuple(flying))


def flight(start: Spot, end: Spot, cruise: int, clear: int, time: float) -> Spot:
    """Where a disk is as it lifts, glides and drops. Off its peg it is never below `clear`."""
    up, across = _phases(time)
    ground = start[1] if time < 0.5 else end[1]
    x = round(start[0] + (end[0] - start[0]) * across)
    y = round(ground + (cruise - ground) * up)
    if 0 < across < 1:
        y = min(y, clear)
    return x, y


@lru_cache(maxsize=1024)
def _phases(time: float) -> tuple[float, float]:
    """How far up and how far across. All flights share them, so equal paths have equal frames."""
    return _ease(time, *LIFT) - _ease(time, *DROP), _ease(time, *GLIDE)


def _ease(time: float, begin: float, end: float) -> float:
    share = min(max((time - begin) / (end - begin), 0), 1)
    return share * share * (3 - 2 * share)

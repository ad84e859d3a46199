"""How a scene moves during a beat, from time 0, when the title goes up, to time 1."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .shapes import Group, Layer, Scene

Spot = tuple[int, int]

# The shares of a flight's time. They overlap, which rounds the corners of the path.
LIFT, GLIDE, DROP = (0, 0.33), (0.26, 0.74), (0.67, 1)


class Flyer(NamedTuple):
    """Groups at the place where they land. The first of them comes from `start`."""

    groups: Layer
    start: Spot
    cruise: int  # the height at which it glides
    clear: int  # off its peg it is never below this
    lasting: float = 1  # less cuts the flight short

    def offset(self, time: float) -> Spot:
        """How far the groups are from their place, as they lift, glide and drop."""
        time *= self.lasting
        (start_x, start_y), end = self.start, self.groups[0]
        up, across = _phases(time)
        ground = start_y if time < 0.5 else end.y
        x = round(start_x + (end.x - start_x) * across)
        y = round(ground + (self.cruise - ground) * up)
        if 0 < across < 1:
            y = min(y, self.clear)
        return x - end.x, y - end.y


class Act(NamedTuple):
    """What stands still in a beat, what flies in front of it, and its words as plain text."""

    still: Scene
    flyers: tuple[Flyer, ...] = ()
    sentences: Sequence[str] = ()

    def over(self, layer: Layer) -> "Act":
        return self._replace(still=(layer, *self.still))

    def at(self, time: float) -> Scene:
        flying = []
        for flyer in self.flyers:
            right, down = flyer.offset(time)
            for name, shapes, x, y in flyer.groups:
                flying.append(Group(name, shapes, x + right, y + down))
        return (*self.still, tuple(flying))


@lru_cache(maxsize=1024)
def _phases(time: float) -> tuple[float, float]:
    """How far up and how far across. All flights of a clip ask for the same few times."""
    return _ease(time, *LIFT) - _ease(time, *DROP), _ease(time, *GLIDE)


def _ease(time: float, begin: float, end: float) -> float:
    share = min(max((time - begin) / (end - begin), 0), 1)
    return share * share * (3 - 2 * share)

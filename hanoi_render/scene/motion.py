"""The path of a disk: lift, glide, drop."""

from functools import lru_cache

Spot = tuple[int, int]


def _ease(t: float, begin: float, end: float) -> float:
    t = min(max((t - begin) / (end - begin), 0), 1)
    return t * t * (3 - 2 * t)


@lru_cache(maxsize=1024)
def _phases(t: float) -> tuple[float, float]:
    """How far up and how far across. Fixed shares of the time make frames recur between moves."""
    return _ease(t, 0, 0.33) - _ease(t, 0.67, 1), _ease(t, 0.26, 0.74)


def flight(start: Spot, end: Spot, cruise: int, clear: int, t: float) -> Spot:
    """Where a disk is at time t, from 0 to 1. Off its peg it is never lower than `clear`."""
    up, across = _phases(t)
    ground = start[1] if t < 0.5 else end[1]
    x, y = round(start[0] + (end[0] - start[0]) * across), round(ground + (cruise - ground) * up)
    return x, (min(y, clear) if 0 < across < 1 else y)

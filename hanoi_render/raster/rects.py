"""Rectangles of whole pixels."""

from collections.abc import Iterable, Sequence

Rect = tuple[int, int, int, int]  # left, top, right, bottom

NEAR = 16  # pixels; changes that are closer in a row are cheaper as one patch


def area(rect: Rect) -> int:
    left, top, right, bottom = rect
    return (right - left) * (bottom - top)


def moved(rect: Rect, x: int, y: int) -> Rect:
    left, top, right, bottom = rect
    return left + x, top + y, right + x, bottom + y


def around(rects: Sequence[Rect]) -> Rect:
    if len(rects) == 1:
        return rects[0]
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def shared(one: Rect, other: Rect) -> Rect | None:
    """The part that lies in both, if there is any."""
    if holds(other, one):
        return one
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[2], other[2]), min(one[3], other[3])
    if left < right and top < bottom:
        return left, top, right, bottom
    return None


def holds(outer: Rect, inner: Rect) -> bool:
    left, top, right, bottom = outer
    return left <= inner[0] and top <= inner[1] and inner[2] <= right and inner[3] <= bottom


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """A few rectangles that cover all of these, whatever order they come in. They may overlap."""
    found: list[Rect] = []
    for left, top, right, bottom in sorted(rects):
        for other in found.copy():
            x, y, x2, y2 = other
            if left < x2 + NEAR and y < bottom and top < y2:
                found.remove(other)
                # Conditions are several times quicker here than min and max.
                left = x if x < left else left
                top = y if y < top else top
                right = x2 if x2 > right else right
                bottom = y2 if y2 > bottom else bottom
        found.append((left, top, right, bottom))
    return found

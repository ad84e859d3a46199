"""The frames of a GIF: one for each change, so that a pause is one long frame."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ...animation.animation import Animation, nearest_frame
from ...raster.canvas import Canvas, StampedScene, patch_at
from ...raster.patch import OPAQUE, Memo, Patch, coverage, weight
from ...raster.rects import Rect, aligned, area, around, holds, merged, moved, shared

LONGEST_DELAY = 60_000  # hundredths; the field holds 65,535
SHORTEST_DELAY = 2  # hundredths; browsers play less as a tenth of a second
WASTE = 25_000  # pixels, wiped for nothing, that cost as much as one more frame
LARGE = 200_000  # pixels
STRIP = 48  # rows
FLIGHT = 2  # changes: where a disk was, and where it is. So few are not worth a closer look.


class Frame(NamedTuple):
    """Within `rect`, the parts of a scene that are `painted`. All else stays as it was.

    A frame that `wipes` leaves its whole rectangle see-through when its delay is over.
    """

    rect: Rect
    painted: list[Rect]
    stamped: StampedScene
    delay: int  # hundredths of a second
    wipes: bool = False


def frames(animation: Animation, for_slides: bool) -> Iterator[Frame]:
    """The frames to write. A pause that is too long for one goes on in another."""
    planned = _changes(animation)
    if animation.backdrop.see_through and for_slides:
        planned = _whole_pictures(planned)
    elif animation.backdrop.see_through:
        planned = _wiping(planned, animation.loop)
    for frame in planned:
        while frame.delay >= LONGEST_DELAY + SHORTEST_DELAY:
            yield frame._replace(delay=LONGEST_DELAY, wipes=False)
            frame = frame._replace(painted=[], delay=frame.delay - LONGEST_DELAY)
        yield frame


def _changes(animation: Animation) -> Iterator[Frame]:
    """A frame for each shot that changes a pixel."""
    canvas = Canvas(animation.size)
    painted: list[Rect] = []
    stamped = canvas.stamped
    began = now = 0
    for shot in animation.shots:
        if changes := canvas.changes(shot.scene):
            if painted:
                yield Frame(around(painted), painted, stamped, now - began)
            painted, stamped, began = changes, canvas.stamped, now
        # The running time is rounded. Rounding each delay by itself would add up.
        now = nearest_frame(shot.end * 100 // animation.fps)
    yield Frame(around(painted), painted, stamped, now - began)


def _wiping(frames: Iterator[Frame], loop: bool) -> Iterator[Frame]:
    """The same pictures at the same times, with nothing left of one picture in the next.

    A frame cannot make a pixel see-through again. Only the frame before it can, by wiping its own
    rectangle as it leaves. So each frame reaches over what the next one uncovers, and the next one
    paints anew all that was wiped.
    """
    first = next(frames)
    whole = first.rect
    inked = Memo(_inked, lambda patch, _: weight(patch))
    is_solid = Memo(_is_solid, lambda patch, _: weight(patch))
    after_last = first if loop else first._replace(painted=[])
    wiped = None
    for frame, following in pairwise(chain([first], frames, [after_last])):
        if wiped:
            elsewhere = [rect for rect in frame.painted if not holds(wiped, rect)]
            painted = _repainted(frame.stamped, wiped, inked) + elsewhere
            frame = Frame(around([wiped, *elsewhere]), painted, frame.stamped, frame.delay)
        uncovered = _uncovered(following, is_solid)
        if not uncovered:
            wiped = None
            yield frame
            continue
        both = around([frame.rect, uncovered])
        if area(both) - area(uncovered) > WASTE and frame.delay >= 2 * SHORTEST_DELAY:
            # Else the rectangle could only grow. An empty frame takes over, and wipes less.
            wiped = _rounded(uncovered, whole)
            yield frame._replace(delay=frame.delay - SHORTEST_DELAY)
            yield Frame(wiped, [], frame.stamped, SHORTEST_DELAY, wipes=True)
        else:
            wiped = _rounded(both, whole)
            yield Frame(wiped, frame.painted, frame.stamped, frame.delay, wipes=True)


def _whole_pictures(frames: Iterator[Frame]) -> Iterator[Frame]:
    """Frames that each hold all of the picture: LibreOffice shows a frame that wipes alone."""
    first = next(frames)
    inked = Memo(_inked, lambda patch, _: weight(patch))
    for frame in chain([first], frames):
        painted = _repainted(frame.stamped, first.rect, inked)
        yield Frame(first.rect, painted, frame.stamped, frame.delay, wipes=True)


def _uncovered(frame: Frame, is_solid: Memo[Patch, bool]) -> Rect | None:
    """Where a frame may be more see-through than the one before: not on a card, for one."""
    rects = frame.painted
    if len(rects) > FLIGHT:
        rects = [rect for rect in rects if not is_solid[patch_at(frame.stamped, rect)]]
    return around(rects) if rects else None


def _is_solid(patch: Patch) -> bool:
    return coverage(patch).getextrema()[0] == OPAQUE


def _rounded(rect: Rect, whole: Rect) -> Rect:
    """A large rectangle in whole strips, so that they are the same ones from frame to frame."""
    if area(rect) < LARGE:
        return rect
    return shared(aligned(rect, STRIP), whole) or whole


def _repainted(stamped: StampedScene, wiped: Rect, inked: Memo[Patch, list[Rect]]) -> list[Rect]:
    """A large rectangle seldom recurs as a whole, but most of what is in its strips does."""
    if area(wiped) < LARGE:
        return [wiped]
    left, top, right, bottom = wiped
    rects = []
    for row in range(top, bottom, STRIP):
        strip = patch_at(stamped, (left, row, right, min(row + STRIP, bottom)))
        rects += [moved(rect, left, row) for rect in inked[strip]]
    return rects


def _inked(patch: Patch) -> list[Rect]:
    """The parts of a patch that are drawn on."""
    width, height, stamps = patch
    return merged(filter(None, [shared(stamp[:4], (0, 0, width, height)) for stamp in stamps]))

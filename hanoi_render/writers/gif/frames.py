"""The frames of a GIF: one for each change, so that a pause is one long frame."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ...animation.animation import Animation, nearest_frame
from ...raster.canvas import Canvas, StampedScene, patch_at
from ...raster.patch import OPAQUE, Memo, Patch, coverage, weight
from ...raster.rects import Rect, area, around, holds, merged, moved, shared
from ...scene.shapes import Size

LONGEST_DELAY = 60_000  # hundredths; the field holds 65,535
SHORTEST_DELAY = 2  # hundredths; browsers play less as a tenth of a second
WASTE = 25_000  # pixels, wiped for nothing, that cost as much as one more frame
STRIP = 48  # rows


class GifFrame(NamedTuple):
    """Within `rect`, the parts of a scene that are `painted`. All else stays as it was.

    A frame that `wipes` leaves its whole rectangle see-through when its delay is over.
    """

    rect: Rect
    painted: list[Rect]
    stamped: StampedScene
    delay: int  # hundredths of a second
    wipes: bool = False


def frames(animation: Animation, for_slides: bool) -> Iterator[GifFrame]:
    """The frames to write. A pause that is too long for one goes on in another."""
    planned = _changes(animation)
    if animation.backdrop.see_through and for_slides:
        planned = _whole_pictures(planned, animation.size)
    elif animation.backdrop.see_through:
        planned = _wiping(planned, animation.loop)
    for frame in planned:
        while frame.delay >= LONGEST_DELAY + SHORTEST_DELAY:
            yield frame._replace(delay=LONGEST_DELAY, wipes=False)
            frame = frame._replace(painted=[], delay=frame.delay - LONGEST_DELAY)
        yield frame


def _changes(animation: Animation) -> Iterator[GifFrame]:
    """A frame for each shot that changes a pixel."""
    canvas = Canvas(animation.size)
    painted: list[Rect] = []
    stamped = canvas.stamped
    began = now = 0
    for shot in animation.shots:
        if changes := canvas.changes(shot.scene):
            if painted:
                yield GifFrame(around(painted), painted, stamped, now - began)
            painted, stamped, began = changes, canvas.stamped, now
        # The running time is rounded. Rounding each delay by itself would add up.
        now = nearest_frame(shot.end * 100 // animation.fps)
    yield GifFrame(around(painted), painted, stamped, now - began)


def _wiping(frames: Iterator[GifFrame], loop: bool) -> Iterator[GifFrame]:
    """The same pictures at the same times, with nothing left of one picture in the next.

    A frame cannot make a pixel see-through again. Only the frame before it can, by wiping its own
    rectangle as it leaves. So each frame reaches over what the next one uncovers, and the next one
    paints anew all that was wiped.
    """
    first = next(frames)
    is_solid = Memo(_is_solid, lambda patch, _: weight(patch))
    after_last = first if loop else first._replace(painted=[])
    wiped = None
    for frame, following in pairwise(chain([first], frames, [after_last])):
        if wiped:
            elsewhere = [rect for rect in frame.painted if not holds(wiped, rect)]
            painted = [wiped, *elsewhere]
            frame = frame._replace(rect=around(painted), painted=painted)
        # What is painted solid, as on a card, uncovers nothing.
        stamped = following.stamped
        sheer = [rect for rect in following.painted if not is_solid[patch_at(stamped, rect)]]
        if not sheer:
            wiped = None
            yield frame
            continue
        uncovered = around(sheer)
        both = around([frame.rect, uncovered])
        if area(both) - area(uncovered) > WASTE and frame.delay >= 2 * SHORTEST_DELAY:
            # Else the rectangle could only grow. An empty frame takes over, and wipes less.
            wiped = uncovered
            yield frame._replace(delay=frame.delay - SHORTEST_DELAY)
            yield GifFrame(wiped, [], frame.stamped, SHORTEST_DELAY, wipes=True)
        else:
            wiped = both
            yield frame._replace(rect=wiped, wipes=True)


def _whole_pictures(frames: Iterator[GifFrame], size: Size) -> Iterator[GifFrame]:
    """Frames that each hold all of the picture: LibreOffice shows a frame that wipes alone.

    A picture seldom recurs as a whole, but most of what is in its strips does.
    """
    width, height = size
    inked = Memo(_inked, lambda patch, _: weight(patch))
    for frame in frames:
        painted = []
        for row in range(0, height, STRIP):
            strip = patch_at(frame.stamped, (0, row, width, min(row + STRIP, height)))
            painted += [moved(rect, 0, row) for rect in inked[strip]]
        yield frame._replace(rect=(0, 0, *size), painted=painted, wipes=True)


def _is_solid(patch: Patch) -> bool:
    return coverage(patch).getextrema()[0] == OPAQUE


def _inked(patch: Patch) -> list[Rect]:
    width, height, stamps = patch
    return merged(filter(None, [shared(stamp[:4], (0, 0, width, height)) for stamp in stamps]))

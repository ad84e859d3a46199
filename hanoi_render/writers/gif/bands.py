"""A frame's pixels, compressed in horizontal bands.

A frame that spans the title and the board is mostly unchanged pixels, and seldom recurs as a
whole. Its bands do recur, and the rows between them need no compressing at all.
"""

from PIL import Image

from ...animation.animation import Backdrop
from ...raster.canvas import patch_at
from ...raster.patch import OPAQUE, Memo, Patch, coverage, weight
from . import lzw
from .frames import GifFrame
from .palette import CLEAR, Palette

# Each band starts its compression afresh, which costs bytes. So a narrow gap parts no bands.
NARROW = 16  # rows
FAINT = 40  # the cover, of 255, under which a pixel of a see-through GIF is left out

Placed = tuple[int, int, Patch]  # a patch at x, y
Band = tuple[int, int, tuple[Placed, ...]]  # a width, a height, and all that changes within them

_UNCOVERED = [OPAQUE] * FAINT + [0] * (256 - FAINT)


class Bands:
    """Compresses one frame after another. `palette` is the one that the latest frame uses."""

    def __init__(self, backdrop: Backdrop) -> None:
        self._backdrop = backdrop
        self._start_palette()

    def image_data(self, frame: GifFrame) -> bytes:
        left, top, right, bottom = frame.rect
        placed = [(r[0] - left, r[1] - top, patch_at(frame.stamped, r)) for r in frame.painted]
        return self._frames[right - left, bottom - top, tuple(placed)]

    def _start_palette(self) -> None:
        self.palette = Palette(self._backdrop.colour)
        self._bits = self.palette.bits
        self._frames = Memo(self._join, lambda frame, data: _weight(frame) + len(data))
        self._pieces = Memo(self._compress, lambda band, piece: _weight(band) + piece.length // 8)
        self._indices = Memo(self._paint, lambda patch, _: weight(patch) + patch[0] * patch[1])

    def _join(self, frame: Band) -> bytes:
        width, height, placed = frame
        self._admit([patch for _, _, patch in placed])
        pieces = []
        row = 0
        for top, band in _split(frame):
            pieces += lzw.repeat(CLEAR, (top - row) * width, self._bits)
            pieces.append(self._pieces[band])
            row = top + band[1]
        pieces += lzw.repeat(CLEAR, (height - row) * width, self._bits)
        return lzw.image_data(pieces, self._bits)

    def _admit(self, patches: list[Patch]) -> None:
        """Get the palette ready for all the patches of a frame. A full one gives way to a new."""
        new = [patch for patch in patches if patch not in self._indices]
        if not new:
            return
        if not self.palette.has_room(new):
            self._start_palette()
            new = patches
        self.palette.admit(new)
        if self._bits != self.palette.bits:
            self._bits = self.palette.bits
            self._pieces.clear()

    def _compress(self, band: Band) -> lzw.Codes:
        width, height, placed = band
        indices = Image.new("P", (width, height), CLEAR)
        for x, y, patch in placed:
            indices.paste(self._indices[patch], (x, y))
        return lzw.compress(indices, self._bits)

    def _paint(self, patch: Patch) -> Image.Image:
        indices = self.palette.indices(patch)
        if self._backdrop.see_through:
            indices.paste(CLEAR, mask=coverage(patch).point(_UNCOVERED))
        return indices


def _split(frame: Band) -> list[tuple[int, Band]]:
    """A frame's bands from the top down, each with its first row."""
    width, _, placed = frame
    tops: list[int] = []
    bottoms: list[int] = []
    members: list[list[Placed]] = []
    for x, y, patch in sorted(placed, key=lambda each: each[1]):
        if not tops or y >= bottoms[-1] + NARROW or y == bottoms[-1]:
            tops.append(y)
            bottoms.append(y)
            members.append([])
        bottoms[-1] = max(bottoms[-1], y + patch[1])
        members[-1].append((x, y - tops[-1], patch))
    return [
        (top, (width, bottom - top, tuple(within)))
        for top, bottom, within in zip(tops, bottoms, members, strict=True)
    ]


def _weight(band: Band) -> int:
    return sum([weight(patch) for _, _, patch in band[2]])

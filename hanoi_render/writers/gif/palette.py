"""A GIF's palette, which grows as colours are drawn: each flat colour exactly, and shades between.

Pillow tells colours apart by their top six bits only, so it sees a grid of cells. Each entry
has a cell of its own, and a flat colour is painted in the levels of its cell.
"""

from collections.abc import Iterable, Sequence
from itertools import count, product
from math import dist
from typing import NamedTuple

from PIL import Image

from ...raster.patch import Levels, Patch, levels_of, paint_on
from ...style.colours import mix

SIZE = 256
CLEAR = 1  # the index of pixels that a frame leaves as they are
ROOMY = 200  # entries, up to which a new colour still gets smooth edges
CELL = 4  # levels, each way
NEAR = 18  # in levels; a shade is not needed if an entry is this near


class Shades(NamedTuple):
    """Some shades for soft edges: how far each lies from one colour towards the other."""

    shares: tuple[float, ...]
    least_contrast: int  # in levels; between nearer colours they would only cost bytes
    most_entries: int  # a fuller palette keeps its room for coarser shades and flat colours


SHADES = (
    Shades((1 / 2,), 36, 232),
    Shades((1 / 4, 3 / 4), 144, ROOMY),
    Shades((1 / 8, 3 / 8, 5 / 8, 7 / 8), 320, 160),
)

Edge = tuple[str, str]  # a colour, and one that is drawn on it


class Palette:
    """`colours` only grows, so an index keeps its meaning."""

    def __init__(self, ground: str) -> None:
        self._ground = ground
        self.colours: list[Levels] = []
        self._cells: list[Levels] = []
        self._inks: dict[str, Levels] = {}
        self._edges: set[Edge] = set()
        self._matcher: Image.Image | None = None
        self._add_flat(ground)
        # CLEAR repeats the first entry. Of two equals Pillow takes the first, so never CLEAR.
        self._add(self.colours[0], self._cells[0])

    @property
    def bits(self) -> int:
        """How many bits the highest index takes. GIF allows no fewer than 2."""
        return max(2, (len(self.colours) - 1).bit_length())

    def table(self, bits: int) -> bytes:
        return b"".join(map(bytes, self.colours)).ljust(3 << bits, b"\0")

    def has_room(self, patches: Sequence[Patch]) -> bool:
        """Whether the patches' new colours can be exact and smooth, as far as in any palette."""
        missing = len(self._missing(patches))
        is_fresh = not self._edges
        return is_fresh or not missing or len(self.colours) + missing < ROOMY

    def admit(self, patches: Sequence[Patch]) -> None:
        """Take in the colours of some patches. Those that find no room will get their nearest."""
        for colour in self._missing(patches)[: SIZE - len(self.colours)]:
            self._add_flat(colour)
        edges = {edge: None for patch in patches for edge in self._edges_in(patch)}
        self._add_shades([edge for edge in edges if edge not in self._edges])

    def indices(self, patch: Patch) -> Image.Image:
        """The pixels of an admitted patch, as indices into `colours`."""
        if self._matcher is None:
            self._matcher = Image.new("P", (1, 1))
            self._matcher.putpalette(b"".join(map(bytes, self._cells)))
        painted = paint_on(patch, self._ground, self._ink)
        return painted.quantize(palette=self._matcher, dither=Image.Dither.NONE)

    def _ink(self, colour: str) -> Levels:
        return self._inks.get(colour) or levels_of(colour)

    def _missing(self, patches: Sequence[Patch]) -> list[str]:
        inks = self._inks
        colours = [stamp[4] for _, _, stamps in patches for stamp in stamps if stamp[4] not in inks]
        return list(dict.fromkeys(colours))

    def _edges_in(self, patch: Patch) -> Iterable[Edge]:
        """Each stamp's colour with that of the boxes that it touches, down to one that holds it."""
        edges: dict[Edge, None] = {}
        boxes: list[tuple[int, int, int, int, str]] = []  # the topmost first
        for left, top, right, bottom, colour, sprite in patch[2]:
            for x, y, x2, y2, under in boxes:
                if y < bottom and y2 > top and x < right and x2 > left:
                    edges[under, colour] = None
                    if x <= left and y <= top and x2 >= right and y2 >= bottom:
                        break
            else:
                edges[self._ground, colour] = None
            if sprite.filled:
                boxes.insert(0, (left, top, right, bottom, colour))
        return edges

    def _add_flat(self, colour: str) -> None:
        levels = levels_of(colour)
        self._inks[colour] = self._free_cell(levels)
        self._add(levels, self._inks[colour])

    def _add_shades(self, edges: list[Edge]) -> None:
        self._edges.update(edges)
        for shades, edge in product(SHADES, edges):
            under, over = map(levels_of, edge)
            if dist(under, over) < shades.least_contrast:
                continue
            for share in shades.shares:
                shade = levels_of(mix(*edge, share))
                if len(self.colours) < shades.most_entries and not self._has_near(shade):
                    self._add(shade, _cell_of(shade))

    def _has_near(self, shade: Levels) -> bool:
        return any(dist(shade, cell) <= NEAR for cell in self._cells)

    def _add(self, colour: Levels, cell: Levels) -> None:
        self.colours.append(colour)
        self._cells.append(cell)
        self._matcher = None

    def _free_cell(self, levels: Levels) -> Levels:
        """A colour's own cell or, if that is taken, one close by."""
        taken = set(self._cells)
        own = _cell_of(levels)
        cubes = (
            product(*(range(max(at - reach, 0), min(at + reach + 1, 256), CELL) for at in own))
            for reach in count(0, CELL)
        )
        return next(cell for cube in cubes for cell in cube if cell not in taken)


def _cell_of(levels: Levels) -> Levels:
    return tuple(level - level % CELL for level in levels)

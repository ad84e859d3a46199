"""One GIF palette for a whole clip, made from the colours that are known to meet."""

from collections.abc import Sequence

from PIL import Image

from ..style.colours import channels, mix

SIZE = 255
UNCHANGED = 1  # the index of pixels that keep their colour; low, because low ones are short
# Coarse shades first, so that a crowded palette still has some for every pair.
SHADES = [(1 / 2,), (1 / 4, 3 / 4), (1 / 8, 3 / 8, 5 / 8, 7 / 8)]
FAVOURED = 2  # the first pairs are those of the titles, which get all their shades


class Palette:
    """Every flat colour exactly, and shades between each pair for soft edges."""

    def __init__(self, blends: Sequence[tuple[str, str]]) -> None:
        wanted = [colour for pair in blends for colour in pair]
        for pairs in (blends[:FAVOURED], blends[FAVOURED:]):
            wanted += [mix(*pair, s) for shares in SHADES for pair in pairs for s in shares]
        # Pillow matches a pixel by its top six bits, so it is given just those to match against.
        cells: dict[bytes, bytes] = {}
        for levels in map(channels, wanted):
            if len(cells) < SIZE:
                cells.setdefault(bytes(level & ~3 for level in levels), levels)
        # UNCHANGED repeats the first colour. Of two equals Pillow takes the first, so never it.
        keys, self.colours = ([row[0], *row] for row in (list(cells), list(cells.values())))
        self._matcher = Image.new("P", (1, 1))
        self._matcher.putpalette(b"".join(keys))

    def indices(self, image: Image.Image) -> Image.Image:
        """An RGB image as indices into `colours`, with no dithering."""
        return image.quantize(palette=self._matcher, dither=Image.Dither.NONE)

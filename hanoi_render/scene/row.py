"""Room for a line of the header."""

from collections.abc import Sequence
from functools import lru_cache

from ..style.phrases import Phrase
from .area import Area
from .look import MIN_TEXT, Look, too_small
from .shapes import Group, Layer, Text
from .typesetting import Spans, width_of, wrapped

LEADING = 1.24
ASCENT = 0.92  # from the top of a row to its first baseline, as a share of the text's size
# Down to each share of the wanted size, the most lines that a text may take.
Fit = tuple[tuple[float, int], ...]
SHRINK_THEN_WRAP: Fit = ((0.76, 1), (0.5, 2), (0, 4))
RATHER_SHRINK: Fit = ((0.42, 1), (0.3, 2), (0, 4))
RATHER_WRAP: Fit = ((0.5, 2), (0, 4))
SMALLEST_ON_ONE_LINE = 9


class Row:
    """It is sized once, for the longest phrase that it will hold, so that nothing jumps."""

    def __init__(
        self,
        name: str,
        look: Look,
        area: Area,
        size: int,
        longest: Sequence[Phrase],
        fit: Fit = SHRINK_THEN_WRAP,
    ) -> None:
        self._name = name
        self._look = look
        self._area = area
        samples = [look.spans(phrase) for phrase in longest if phrase.pieces]
        self.size, self.lines = _fitted(samples, area.width, size, fit)
        self.width = round(max(map(width_of, samples), default=0) * self.size)
        self.height = round(self.lines * self.size * LEADING)
        self.baseline = area.y + round(self.size * ASCENT)
        self.layer = lru_cache(maxsize=512)(self._layer)

    def _layer(self, phrase: Phrase, colour: str = "") -> Layer:
        """A phrase in the row, in its usual colours or all in one."""
        if not phrase.pieces or not self.size:
            return ()
        spans, size = self._look.spans(phrase, colour), self.size
        lines = wrapped(spans, self._area.width / size)
        while len(lines) > self.lines and size > 1:
            size -= 1  # a font whose digits differ in width can outgrow the longest sample
            lines = wrapped(spans, self._area.width / size)
        anchor = anchor_of(self._look, phrase.right_to_left)
        x = self._area.x + int(self._area.width * anchor)
        leading = round(self.size * LEADING)
        texts = [
            Text(x, self.baseline + index * leading, line, size, anchor, phrase.right_to_left)
            for index, line in enumerate(lines)
        ]
        return (Group(self._name, tuple(texts)),)


def anchor_of(look: Look, right_to_left: bool) -> float:
    """Words start at the side that they are read from, unless the theme centres them."""
    if look.theme.align == "center":
        return 0.5
    return 1 if right_to_left else 0


def _fitted(samples: list[Spans], width: int, wanted: int, fit: Fit) -> tuple[int, int]:
    """The largest size that fits, and its number of lines."""
    if not samples or wanted < MIN_TEXT:
        return 0, 0
    for size in range(wanted, MIN_TEXT - 1, -1):
        allowed = next(lines for share, lines in fit if size > share * wanted)
        if size < SMALLEST_ON_ONE_LINE:
            allowed = max(allowed, 2)
        if max(map(width_of, samples)) * size > allowed * width:
            continue
        lines = max(len(wrapped(spans, width / size)) for spans in samples)
        if lines <= allowed:
            return size, lines
    raise too_small("the titles", "shorten them")

"""What every part of a scene draws with: theme, words, faces and scale."""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import InputError
from ..style.colours import label_on, readable
from ..style.theme import Theme
from ..style.words import Phrase, Words
from ..text import Face
from ..text.shaping import measure
from .shapes import Box, Shape, Span, Spans, Text, baseline

MIN_TEXT = 6  # pixels; anything smaller is a smudge
MIN_NUMBER = 8  # for a number that could as well be left out


class Look(NamedTuple):
    """`unit` is the scale of text and margins, which is 1 at 720p."""

    theme: Theme
    words: Words
    peg_names: tuple[str, ...]
    unit: float = 1

    def px(self, at_720p: float) -> int:
        """A length in whole pixels, which never vanishes."""
        return max(1, round(at_720p * self.unit))

    def scaled(self, by: float) -> "Look":
        return self._replace(unit=self.unit * by)

    def on(self, ground: str) -> "Look":
        return self._replace(theme=self.theme.on(ground))

    def rounded(self, at_720p: float) -> int:
        return self.px(at_720p) if self.theme.roundness else 0

    @property
    def regular(self) -> Face:
        return Face(font=self.theme.font, language=self.words.language)

    @property
    def bold(self) -> Face:
        return self.regular._replace(bold=True)

    @property
    def mono(self) -> Face:
        return Face(mono=True, language=self.words.language)

    @property
    def legible(self) -> int:
        """The smallest size for a number that could as well be left out."""
        return max(self.px(16), MIN_NUMBER)

    def small(self, size: int, share: float) -> int:
        """The size of a note beside some text: a share of its size, as far as that is legible."""
        return max(round(share * size), min(size, self.legible))

    @property
    def widest_peg(self) -> int:
        widths = [measure(name, self.bold) for name in self.peg_names]
        return widths.index(max(widths))

    def spans(self, phrase: Phrase, colour: str = "") -> Spans:
        """A phrase in grey with dark key words, or all in one colour."""
        plain, strong = colour or self.theme.muted, colour or self.theme.text
        inks = {
            "plain": (plain, self.regular),
            "strong": (strong, self.regular if self.theme.frame else self.bold),
            "code": (strong, self.mono),
        }
        return tuple([Span(text, *inks[stress]) for text, stress in phrase.pieces])

    def note(self, x: int, y: int, words: str, size: int, anchor: float = 0) -> Text:
        return label(x, y, words, size, self.theme.muted, self.regular, anchor)

    def chip(self, box: Box, disk: int, dimmed: bool = False) -> Box:
        """A box in a disk's colour, with its edge if it has one."""
        fill, edge = self.theme.disk(disk), self.theme.outline(disk)
        if dimmed:
            fill = self.theme.dimmed(fill)
            edge = edge and self.theme.dimmed(edge)
        thickest = (min(box.width, box.height) - 1) // 2
        rim = min(self.px(2), max(1, box.height // 12), thickest)
        return box.filled(fill).outlined(edge, rim) if edge and rim else box.filled(fill)

    def numbered_chip(
        self, box: Box, disk: int, number: str, size: int, dimmed: bool = False
    ) -> tuple[Shape, ...]:
        """A chip with a number in its middle, unless `size` is 0."""
        chip = self.chip(box, disk, dimmed)
        if not size:
            return (chip,)
        colour = readable(self.theme.muted, chip.fill) if dimmed else label_on(chip.fill)
        return chip, centred(chip, number, size, colour, self.bold)


def label(x: int, y: int, text: str, size: int, colour: str, face: Face, anchor: float = 0) -> Text:
    return Text(x, y, (Span(text, colour, face),), size, anchor)


def centred(box: Box, text: str, size: int, colour: str, face: Face) -> Text:
    y = baseline(box.y + box.height / 2, size)
    return label(box.x + box.width // 2, y, text, size, colour, face, anchor=0.5)


def fitting_size(texts: Iterable[str], face: Face, width: float, size: float) -> int:
    widest = max(measure(text, face) for text in texts)
    return int(min(size, width / widest)) if widest else int(size)


def too_small(what: str, remedy: str) -> InputError:
    return InputError(
        f"there is no room for {what} at this size. Use a larger --size, or {remedy}."
    )

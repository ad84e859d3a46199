"""Sentences with gaps to fill in by hand."""

from collections.abc import Iterable
from typing import NamedTuple

from ...style.words import Phrase
from ...text.shaping import measure
from ..area import Area
from ..look import Look, label
from ..shapes import Box, Group, Shape, Span, Text, group

GAP = "\0"  # the text of a piece that the student fills in
NARROWEST_GAP = 2.2  # as a share of the text's size
HANDWRITING = 1.3  # how much wider it is than print


class Sentence(NamedTuple):
    """Words with a GAP for each of the answers."""

    phrase: Phrase
    answers: tuple[str, ...]


class Pen:
    """Sets sentences. All gaps are equally wide, so that none hints at its answer."""

    def __init__(self, look: Look, answers: Iterable[str], is_key: bool) -> None:
        self._look = look
        self.is_key = is_key
        widest = max(measure(answer, look.bold) for answer in answers)
        stroke = measure("_", look.regular)
        self._blank = "_" * round(max(NARROWEST_GAP, HANDWRITING * widest) / stroke)

    def width(self, sentence: Sentence) -> float:
        """The width at size 1."""
        return sum(self._width(span) for span in self._look.spans(sentence.phrase))

    def write(self, sentence: Sentence, area: Area, size: int, is_given: bool) -> Group:
        """A sentence that stands on the bottom of an area. The key fills in all gaps."""
        look, phrase = self._look, sentence.phrase
        spans, answers = look.spans(phrase, look.theme.text), list(sentence.answers)
        x: float = area.x
        if phrase.right_to_left:
            spans, answers = spans[::-1], answers[::-1]
            x = area.right - self.width(sentence) * size
        shapes: list[Shape] = []
        for span in spans:
            width = self._width(span) * size
            if span.text != GAP:
                shapes.append(Text(round(x), area.bottom, (span,), size, 0, phrase.right_to_left))
            elif is_given or self.is_key:
                shapes += self._filled(round(x), area.bottom, round(width), answers.pop(0), size)
            else:
                blank = label(round(x), area.bottom, self._blank, size, span.colour, look.regular)
                shapes.append(blank)
            x += width
        return group("sentence", *shapes)

    def _filled(self, x: int, y: int, width: int, answer: str, size: int) -> list[Shape]:
        theme, bold = self._look.theme, self._look.bold
        rule = Box(x, y + size // 7, width, self._look.px(1), 0, theme.muted)
        return [rule, label(x + width // 2, y, answer, size, theme.literal, bold, anchor=0.5)]

    def _width(self, span: Span) -> float:
        if span.text == GAP:
            return measure(self._blank, self._look.regular)
        return measure(span.text, span.face)

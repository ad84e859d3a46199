"""How wide a line is, where it breaks, and where its runs of glyphs stand."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..text.shaping import Run, measure, shaped
from .shapes import Span, Spans, Text, text_of

# A word up to a comma or a bracket, or one CJK character, each with the punctuation and the
# spaces that cling to it.
_UNBREAKABLE = (
    r"[(「（]*(?:(?:[^ ,(\u2e80-\ua4cf\uff00-\uffef]|,(?=\d{3}))+|.)[,(、。，」）！？ー：]* *"
)
_SHORT_ARGUMENT = re.compile(r"(?:(?<=\()|(?<=, ))[^,(]{1,20}(?=[,)])")


def width_of(spans: Iterable[Span]) -> float:
    """The width of a line at size 1."""
    return sum([measure(text, face) for text, _, face in spans])


def typeset(line: Text) -> Iterator[tuple[float, str, Run]]:
    """From left to right: the x at which a run starts, its colour, and the run."""
    left = line.x - line.anchor * width_of(line.spans) * line.size
    for text, colour, face in reversed(line.spans) if line.right_to_left else line.spans:
        x = left
        for run in shaped(text, face, line.right_to_left).runs:
            yield x, colour, run
            x += run.width * line.size
        left += measure(text, face) * line.size


def wrapped(spans: Spans, room: float, hanging: float = 0) -> list[Spans]:
    """Lines that fit the room at size 1. All but the first have `hanging` less of it."""
    if width_of(spans) <= room:
        return [spans]
    text, narrow = text_of(spans), room - hanging

    def part(start: int, stop: int) -> Spans:
        return _sliced(spans, start, start + len(text[start:stop].rstrip(" ")))

    breaks: list[int] = []  # after each word, and after each letter of a word that is too long
    for word in re.finditer(_UNBREAKABLE, _with_code_held_together(spans, narrow)):
        start, stop = word.span()
        breaks += [stop] if width_of(part(start, stop)) <= narrow else range(start + 1, stop + 1)
    lines: list[Spans] = []
    start = 0
    for stop, following in pairwise(breaks):
        if width_of(part(start, following)) > (narrow if lines else room):
            lines.append(part(start, stop))
            start = stop
    return [*lines, part(start, len(text))]


def _with_code_held_together(spans: Spans, room: float) -> str:
    """The line, in which code within a sentence looks like one word if it fits the room."""
    is_sentence = not all(span.face.mono for span in spans)
    texts = []
    for text, _, face in spans:
        is_held = is_sentence and face.mono and measure(text, face) <= room
        texts.append("x" * len(text) if is_held else text)
    # Other code breaks between arguments, unless one is long.
    line = _SHORT_ARGUMENT.sub(lambda argument: "x" * len(argument[0]), "".join(texts))
    return line.replace(" {", "x{")  # a brace does not get a line to itself


def _sliced(spans: Spans, start: int, stop: int) -> Spans:
    parts = []
    for span in spans:
        if text := span.text[max(start, 0) : max(stop, 0)]:
            parts.append(span._replace(text=text))
        start, stop = start - len(span.text), stop - len(span.text)
    return tuple(parts)

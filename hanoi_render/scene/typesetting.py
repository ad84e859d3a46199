"""How wide a line is, where it breaks, and where its runs of glyphs stand."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..text.shaping import Run, measure, shaped
from .shapes import Span, Text

Spans = tuple[Span, ...]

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
    left = float(line.x)
    if line.anchor:
        left -= line.anchor * width_of(line.spans) * line.size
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
    lines: list[list[tuple[int, str]]] = [[]]  # each word with the span that it comes from
    left = room
    for word in _words(spans, room - hanging):
        width = sum(measure(text, spans[index].face) for index, text in word)
        last_index, last_text = word[-1]
        spaces = measure(last_text[len(last_text.rstrip(" ")) :], spans[last_index].face)
        if lines[-1] and width - spaces > left:
            lines.append([])
            left = room - hanging
        lines[-1] += word
        left -= width
    return [_joined(line, spans) for line in lines]


def _words(spans: Spans, room: float) -> list[list[tuple[int, str]]]:
    """What stays together on a line. A word may lie in several spans; one too long is split."""
    owners = [index for index, span in enumerate(spans) for _ in span.text]
    words = []
    line = "".join(span.text for span in spans)
    for match in re.finditer(_UNBREAKABLE, _with_code_held_together(spans, room)):
        start, end = match.span()
        letters = list(zip(owners[start:end], line[start:end], strict=True))
        word = _runs(letters)
        if sum(measure(text.rstrip(), spans[index].face) for index, text in word) <= room:
            words.append(word)
        else:
            words += [[letter] for letter in letters]
    return words


def _with_code_held_together(spans: Spans, room: float) -> str:
    """The line, in which code within a sentence looks like one word if it fits the room."""
    is_sentence = not all(span.face.mono for span in spans)
    texts = []
    for text, _, face in spans:
        is_held = is_sentence and face.mono and measure(text, face) <= room
        texts.append("x" * len(text) if is_held else text)
    line = "".join(texts)
    if not is_sentence:  # a line of code breaks between arguments, unless one is long
        line = _SHORT_ARGUMENT.sub(lambda argument: "x" * len(argument[0]), line)
    return line.replace(" {", "x{")  # a brace does not get a line to itself


def _runs(pieces: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    """Neighbours from the same span, joined."""
    runs: list[tuple[int, str]] = []
    for index, text in pieces:
        if runs and runs[-1][0] == index:
            runs[-1] = index, runs[-1][1] + text
        else:
            runs.append((index, text))
    return runs


def _joined(line: Sequence[tuple[int, str]], spans: Spans) -> Spans:
    *body, last = (spans[index]._replace(text=text) for index, text in _runs(line))
    if last.text.strip(" "):
        body.append(last._replace(text=last.text.rstrip(" ")))
    return tuple(body)

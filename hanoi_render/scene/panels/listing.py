"""A function's source as lines to draw: coloured, evenly indented, and folded where too long."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import InputError
from ...program.colours import Token, TokenKind, coloured_lines
from ...program.function import Function
from ...style.theme import Theme
from ...text.measure import measure
from ..look import Look
from ..shapes import Span
from ..spans import Spans, wrapped
from ..typesetting import width_of
from .calls import letter_width

INDENT, HANGING = 2, 4  # in letters
DEEPEST_INDENT = 0.25  # of a line that is folded, as a share of the room
MOST_FOLDS = 6  # enough for all the arguments of a call with long names
LONGEST_LINE = 400  # letters; the rest could never be shown


class Line(NamedTuple):
    """One line on screen. It shows all or part of `row`, from `indent` letters in."""

    row: int
    indent: int
    spans: Spans
    is_folded: bool = False  # it continues the line above


class Listing:
    """The rows of a function, but for empty ones. A span's colour is the kind of its token."""

    def __init__(self, look: Look, function: Function) -> None:
        self._look = look
        self._head = function.head
        lines = coloured_lines(function.lines, function.language)
        rows = {row: tokens for row, tokens in enumerate(lines) if _text(tokens).strip()}
        body = sorted({_indent(rows[row]) for row in rows if row not in self._head} - {0})
        self._remarks = {row for row, tokens in rows.items() if _is_remark(tokens)}
        self._lines = []
        for row, tokens in rows.items():
            indent = _indent(tokens)
            if indent and row not in self._head:
                indent = INDENT * (1 + body.index(indent))
            self._lines.append(Line(row, indent, self._spans(tokens)))

    def widest(self) -> float:
        """The width of the longest line at size 1."""
        letter = letter_width(self._look)
        return max(line.indent * letter + width_of(line.spans) for line in self._lines)

    def folded(self, room: float, with_remarks: bool) -> list[Line]:
        """Lines that fit a width at size 1."""
        letter = letter_width(self._look)
        lines = []
        for row, indent, spans, _ in self._lines:
            if row in self._remarks and not with_remarks:
                continue
            spare = int((room - width_of(spans)) / letter)
            if spare < indent and row in self._head:
                indent = min(indent, max(spare, INDENT))  # parameters need not line up
            elif spare < indent:
                indent = min(indent, int(room / letter * DEEPEST_INDENT))
            first, *others = wrapped(spans, room - indent * letter, (HANGING + 1) * letter)
            if len(others) >= MOST_FOLDS:
                others = others[: MOST_FOLDS - 1]
                others[-1] += (Span("…", "comment", self._look.mono),)
            lines.append(Line(row, indent, first))
            lines += [Line(row, indent + HANGING, spans, is_folded=True) for spans in others]
        return lines

    def _spans(self, tokens: Sequence[Token]) -> Spans:
        spans: list[Span] = []
        left = LONGEST_LINE
        for text, kind in tokens:
            text = text[:left] if spans else text.lstrip()[:left]
            text = "".join(letter if letter.isprintable() else " " for letter in text)
            left -= len(text)
            if text:
                spans.append(Span(self._drawable(text), kind, self._look.mono))
        return tuple(spans)

    def _drawable(self, text: str) -> str:
        """A letter that no font has, say in a string, is no reason to refuse a program."""
        try:
            measure(text, self._look.mono)
        except InputError:
            return "".join(map(self._drawable, text)) if len(text) > 1 else "\ufffd"
        return text


def coloured(spans: Spans, theme: Theme) -> Spans:
    """Spans with a colour in place of each kind of token."""
    by_kind: dict[TokenKind, str] = {
        "plain": theme.text,
        "keyword": theme.keyword,
        "number": theme.literal,
        "string": theme.literal,
        "comment": theme.muted,
    }
    colours = {str(kind): colour for kind, colour in by_kind.items()}
    return tuple(span._replace(colour=colours[span.colour]) for span in spans)


def _text(tokens: Sequence[Token]) -> str:
    return "".join(token.text for token in tokens)


def _indent(tokens: Sequence[Token]) -> int:
    text = _text(tokens)
    return len(text) - len(text.lstrip())


def _is_remark(tokens: Sequence[Token]) -> bool:
    """Whether a row holds nothing but a comment or a docstring."""
    return all(kind in ("comment", "string") or not text.strip() for text, kind in tokens)

"""A function's source as lines to draw, in forms that take less and less room."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile, zip_longest
from typing import NamedTuple

from ...errors import InputError
from ...program.function import Function
from ...puzzle.board import Mend
from ...text import Face
from ...text.shaping import measure
from ..look import Look
from ..shapes import Layer, Span, Spans, Text, baseline, group, text_of
from ..typesetting import width_of, wrapped

# As shares of the text's size. Code is raised so that its underscores clear a ring.
INDENT, HANGING, PRINTED_LINE, RAISED = 1.2, 2.4, 1.45, 0.08
DEEPEST_INDENT = 0.25  # of a line that is wrapped, as a share of the room
NO_LETTER, LEFT_OUT = "\ufffd", "…"
_WORD = re.compile(r"\w+")
# How a row ends if its statement does not, and how the next row may begin.
_RUNS_ON = "(", ",", " +", "=", "\\", "<<", "&&", "||"
_CARRIES_ON = ".", "+ ", "?", ":", '"', "'", "<<", "&&", "||"
_NAMES_OF_PEGS = ("javascript", "from"), ("java", "to")  # keywords only outside a function
_BETWEEN_ARGUMENTS = re.compile(r"(\s*(?:<<|[(){},;+])[\s(){},;+]*)")
# An ink is a key of a theme. The first of Pygments' categories that a token is in gives its ink.
COMMENT, CHANGED = "muted", "background"  # an argument that a mend changes stands on a chip
_INKS = {
    "Token.Comment.Preproc": "keyword",
    "Token.Comment": COMMENT,
    "Token.Literal.String.Doc": COMMENT,
    "Token.Literal": "literal",
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token": "text",
}


class CodeLine(NamedTuple):
    """A line that shows some rows of a function. Its spans have inks for colours."""

    rows: range
    indent: float
    spans: Spans
    margin: str = ""  # the number of its line in the file
    continues: bool = False  # it is part of the statement above
    is_mend: bool = False

    @property
    def text(self) -> str:
        return text_of(self.spans)

    @property
    def width(self) -> float:
        """With its indent, at size 1."""
        return self.indent + width_of(self.spans)

    def drawn(self, look: Look, x: int, middle: float, size: int) -> Text:
        spans = tuple(Span(text, getattr(look.theme, ink), face) for text, ink, face in self.spans)
        y = baseline(middle - RAISED * size, size)
        return Text(x + round(self.indent * size), y, spans, size)


def code_lines(function: Function, face: Face, with_comments: bool) -> list[CodeLine]:
    """The rows that are not empty, evenly indented. Comments stay only if all can be drawn."""
    rows = _coloured(function, face)
    comments = text_of(span for row in rows for span in row if span.colour == COMMENT)
    with_comments = with_comments and NO_LETTER not in comments
    lines = []
    blocks: list[int] = []  # the columns at which the open blocks begin
    brackets, runs_on = 0, False
    for row, (written, spans) in enumerate(zip(function.lines, rows, strict=False)):
        bare = _tidied(span for span in spans if span.colour != COMMENT)
        code = text_of(bare)
        continues = runs_on or code.startswith(_CARRIES_ON)
        column = len(written) - len(written.lstrip())
        outer = [start for start in blocks if start < column]
        indent = INDENT * (len(blocks) - 1) + HANGING if continues else INDENT * len(outer)
        if shown := _tidied(spans) if with_comments else bare:
            number = str(function.first_line + row)
            lines.append(CodeLine(range(row, row + 1), indent, shown, number, continues))
        if code:
            blocks = blocks if continues else [*outer, column]
            signs = text_of(span for span in bare if span.colour == "text")
            brackets += sum(map(signs.count, "([")) - sum(map(signs.count, ")]"))
            brackets = 0 if code.endswith("{") else max(brackets, 0)
            runs_on = brackets > 0 or code.endswith(_RUNS_ON)
    return lines


def folded(lines: Sequence[CodeLine], braces: str) -> list[CodeLine]:
    """A line for each statement. Lines with nothing but some braces join the line above."""
    statements = list(lines[:1])
    for line in lines[1:]:
        if line.continues or not line.text.strip(braces):
            above = statements.pop()
            is_tight = above.text.endswith(("(", "[")) or line.text.startswith((")", "]", "."))
            space = () if is_tight else (Span(" ", "text", line.spans[0].face),)
            rows = range(above.rows.start, line.rows.stop)
            line = above._replace(rows=rows, spans=(*above.spans, *space, *line.spans))
        statements.append(line)
    return statements


def abridged(statements: Sequence[CodeLine], names: Iterable[str]) -> list[CodeLine]:
    """The statements that branch, return or use one of the names, with '…' for the others."""
    vital = {"if", "elif", "else", "return", *_WORD.findall(" ".join(names))}
    lines: list[CodeLine] = []
    for is_left_out, run in groupby(statements, lambda s: vital.isdisjoint(_WORD.findall(s.text))):
        same = list(run)
        if is_left_out:
            rows = range(same[0].rows.start, same[-1].rows.stop)
            dots = Span(LEFT_OUT, COMMENT, same[0].spans[0].face)
            same = [CodeLine(rows, same[0].indent, (dots,))]
        lines += same
    return lines


def mended(lines: list[CodeLine], mend: Mend, row: int) -> list[CodeLine]:
    """The lines with the code that mends a row: under what it replaces, or where it is added."""
    at = max(index for index, line in enumerate(lines) if line.rows.start <= row)
    wrong = lines[at]
    bold = wrong.spans[0].face._replace(bold=True)
    pieces = [(mend.code, "text")]
    if mend.was:
        before, is_found, after = wrong.text.partition(mend.was)
        pieces = [(before if is_found else "", "text"), *_changes(mend), (after, "text")]
        at += 1 + len(list(takewhile(lambda line: line.continues, lines[at + 1 :])))
    spans = _tidied(Span(_drawable(text, bold), ink, bold) for text, ink in pieces)
    return [*lines[:at], CodeLine(wrong.rows, wrong.indent, spans, "→", is_mend=True), *lines[at:]]


def wrapped_lines(lines: Sequence[CodeLine], room: float) -> list[CodeLine]:
    """Lines that fit a width at size 1."""
    fitting = []
    for line in lines:
        indent = line.indent if line.width <= room else min(line.indent, room * DEEPEST_INDENT)
        first, *others = wrapped(line.spans, room - indent, HANGING)
        fitting.append(line._replace(indent=indent, spans=first))
        rest = line._replace(indent=indent + HANGING, margin="")
        fitting += [rest._replace(spans=spans) for spans in others]
    return fitting


def printed_function(look: Look, function: Function, width: int, size: int) -> tuple[Layer, int]:
    """The whole function, unmarked and with its top left at (0, 0), and its height."""
    lines = wrapped_lines(code_lines(function, look.mono, with_comments=False), width / size)
    pitch = PRINTED_LINE * size
    texts = [line.drawn(look, 0, (slot + 0.5) * pitch, size) for slot, line in enumerate(lines)]
    return (group("function", *texts),), round(len(texts) * pitch)


def _coloured(function: Function, face: Face) -> list[list[Span]]:
    from pygments.lexers import get_lexer_by_name

    lexer = get_lexer_by_name(function.language, stripnl=False)
    rows: list[list[Span]] = [[]]
    code = ""  # the last token that is neither space nor comment
    for category, text in lexer.get_tokens("\n".join(function.lines)):
        ink = next(ink for name, ink in _INKS.items() if str(category).startswith(name))
        if str(category).endswith(".Doc") and code.endswith(_RUNS_ON):
            ink = "literal"  # it only looks like a docstring
        if ink == "keyword" and (function.language, text) in _NAMES_OF_PEGS:
            ink = "text"
        if ink != COMMENT and text.strip():
            code = text
        first, *others = (Span(_drawable(part, face), ink, face) for part in text.split("\n"))
        rows[-1].append(first)
        rows += [[other] for other in others]
    return rows


def _changes(mend: Mend) -> Iterable[tuple[str, str]]:
    """The arguments of a mend and what stands between them, each with its ink."""
    pairs = zip_longest(*map(_BETWEEN_ARGUMENTS.split, (mend.code, mend.was)), fillvalue="")
    for index, (new, old) in enumerate(pairs):
        is_changed = index % 2 == 0 and new.replace(" ", "") != old.replace(" ", "")
        yield new, CHANGED if is_changed else "text"


def _tidied(spans: Iterable[Span]) -> Spans:
    """A span for each run of one ink, without the spaces at either end of the line."""
    letters = [Span(letter, ink, face) for text, ink, face in spans for letter in text]
    text = text_of(letters)
    letters = letters[len(text) - len(text.lstrip()) : len(text.rstrip())]
    runs = groupby(letters, key=lambda letter: (letter.colour, letter.face))
    return tuple(Span(text_of(run), ink, face) for (ink, face), run in runs)


def _drawable(text: str, face: Face) -> str:
    """A letter that no font has, say in a string, is no reason to refuse a program."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    try:
        measure(text, face)
    except InputError:
        return "".join(_drawable(letter, face) for letter in text) if text[1:] else NO_LETTER
    return text

"""A function's source as lines to draw, in forms that take less and less room."""

import re
import sys
from collections.abc import Collection, Sequence
from itertools import groupby, islice, takewhile, zip_longest
from math import ceil
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import String

from ...errors import InputError
from ...program.function import Function
from ...puzzle.mistakes import Mend
from ...text.shaping import measure
from ..look import Look
from ..shapes import Layer, Span, Text, baseline, group
from ..typesetting import Spans, width_of, wrapped
from .calls import letter_width

INDENT, HANGING = 2, 4  # in letters
DEEPEST_INDENT = 0.25  # of a line that is wrapped, as a share of the room
# As shares of the text's size. Code is raised so that its underscores clear a ring.
PRINTED_LINE, RAISED = 1.45, 0.08
NO_LETTER, _HELD_SPACE = "\ufffd", "\xa0"
# How a row ends if its statement does not, and how the next row may begin.
_RUNS_ON = ",", " +", "=", "\\", "<<", "&&", "||"
_CARRIES_ON = ".", "+ ", "?", ":", '"', "'", "<<", "&&", "||"
_ARGUMENT = re.compile(r"[^ ,(][^,(]*")
_BETWEEN_ARGUMENTS = re.compile(r"(\s*(?:<<|[(){},;+])[\s(){},;+]*)")
# The first of Pygments' categories that a token is in gives its colour, as a key of a theme.
_INKS = {
    "Token.Comment.Preproc": "keyword",
    "Token.Comment": "muted",
    "Token.Literal.String.Doc": "muted",
    "Token.Literal": "literal",
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token": "text",
}
COMMENT, CHANGED = "muted", "background"  # an argument that a mend changes stands on a chip

Tokens = list[tuple[str, str]]  # texts with their inks


class CodeLine(NamedTuple):
    """A line that shows some rows, from `indent` letters in. A span's colour is an ink."""

    rows: range  # empty where it stands for lines that are left out
    indent: int
    spans: Spans
    margin: str = ""  # the number of its line in the file
    continues: bool = False  # it is part of the statement above
    is_mend: bool = False

    @property
    def text(self) -> str:
        """The code, without its indent."""
        return "".join(span.text for span in self.spans)


def code_lines(look: Look, function: Function, with_comments: bool) -> list[CodeLine]:
    """The rows that are not empty, evenly indented. Comments stay only if all can be drawn."""
    rows = _tokens(function)
    comments = "".join(text for row in rows for text, ink in row if ink == COMMENT)
    if not with_comments or NO_LETTER in _drawable(look, comments):
        rows = [[(text, ink) for text, ink in row if ink != COMMENT] for row in rows]
    lines: list[CodeLine] = []
    blocks: list[int] = []  # the columns at which the open blocks begin
    brackets: list[str] = []
    last_code = ""
    for row, (written, tokens) in enumerate(zip(function.lines, rows, strict=True)):
        if not (spans := _spans(look, tokens)):
            continue
        code = "".join(text for text, ink in tokens if ink != COMMENT).strip()
        in_brackets = brackets[-1:] in (["("], ["["])
        continues = in_brackets or last_code.endswith(_RUNS_ON) or code.startswith(_CARRIES_ON)
        column = len(written) - len(written.lstrip())
        outer = [start for start in blocks if start < column]
        indent = INDENT * (len(blocks) - 1) + HANGING if continues else INDENT * len(outer)
        if code and not continues:
            blocks = [*outer, column]
        number = str(function.first_line + row)
        lines.append(CodeLine(range(row, row + 1), indent, spans, number, continues))
        last_code = code or last_code
        _follow_brackets(brackets, tokens)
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


def abridged(look: Look, statements: Sequence[CodeLine], kept: Collection[int]) -> list[CodeLine]:
    """The statements at the kept rows and the heads of their blocks, with '…' for the others."""
    needed = set()
    inner = 0  # the indent of the next statement that is needed
    for line in reversed(statements):
        if line.indent < inner or any(row in kept for row in line.rows):
            needed.add(line.rows)
            inner = line.indent
    lines: list[CodeLine] = []
    for is_needed, run in groupby(statements, key=lambda line: line.rows in needed):
        if is_needed:
            lines += run
        else:
            lines.append(CodeLine(range(0), next(run).indent, (Span("…", COMMENT, look.mono),)))
    return lines


def mended(
    look: Look, lines: list[CodeLine], function: Function, mend: Mend | None
) -> list[CodeLine]:
    """The lines with the mended code: under what it replaces, or where it is added."""
    if not mend or not mend.code:
        return lines
    row = mend.line - function.first_line
    at = max(index for index, line in enumerate(lines) if line.rows and line.rows.start <= row)
    wrong = lines[at]
    tokens = [(mend.code, "text")]
    if mend.was:
        tokens = _changes(mend, wrong.text)
        at += 1 + len(list(takewhile(lambda line: line.continues, lines[at + 1 :])))
    bold = look.mono._replace(bold=True)
    spans = tuple(span._replace(face=bold) for span in _spans(look, tokens))
    return [*lines[:at], CodeLine(wrong.rows, wrong.indent, spans, "→", is_mend=True), *lines[at:]]


def wrapped_within(look: Look, lines: Sequence[CodeLine], room: float, most: int) -> list[CodeLine]:
    """Lines that fit a width at size 1, or none if that takes more than `most`."""
    if room <= 0 or sum(ceil(line_width(look, line) / room) for line in lines) > most:
        return []  # known without wrapping, which is slow
    letter = letter_width(look)
    fitting = []
    for line in lines:
        if line_width(look, line) <= room:
            fitting.append(line)
            continue
        indent = min(line.indent, int(room / letter * DEEPEST_INDENT))
        first, *others = _broken(line, room - indent * letter, letter)
        fitting.append(line._replace(indent=indent, spans=first))
        rest = line._replace(indent=indent + HANGING, margin="", continues=True)
        fitting += [rest._replace(spans=spans) for spans in others]
    return fitting if len(fitting) <= most else []


def line_width(look: Look, line: CodeLine) -> float:
    """The width of a line with its indent, at size 1."""
    return line.indent * letter_width(look) + width_of(line.spans)


def line_text(look: Look, line: CodeLine, x: int, middle: float, size: int) -> Text:
    """A line in the colours of a look."""
    spans = tuple(Span(text, getattr(look.theme, ink), face) for text, ink, face in line.spans)
    indent = round(line.indent * letter_width(look) * size)
    return Text(x + indent, baseline(middle - RAISED * size, size), spans, size)


def printed_function(look: Look, function: Function, width: int, size: int) -> tuple[Layer, int]:
    """The whole function, unmarked and with its top left at (0, 0), and its height."""
    lines = code_lines(look, function, with_comments=False)
    pitch = PRINTED_LINE * size
    texts = [
        line_text(look, line, 0, (slot + 0.5) * pitch, size)
        for slot, line in enumerate(wrapped_within(look, lines, width / size, sys.maxsize))
    ]
    return (group("function", *texts),), round(len(texts) * pitch)


def _tokens(function: Function) -> list[Tokens]:
    """The tokens of each row."""
    lexer = get_lexer_by_name(function.language, stripnl=False)
    rows: list[Tokens] = [[]]
    code = ""  # the last token that is neither space nor comment
    for category, text in lexer.get_tokens("\n".join(function.lines)):
        ink = next(ink for name, ink in _INKS.items() if str(category).startswith(name))
        if category is String.Doc and code.endswith(("(", *_RUNS_ON)):
            ink = "literal"  # it only looks like a docstring
        if (text, ink) == ("from", "keyword") and function.language == "javascript":
            ink = "text"  # within a function it names a peg
        if ink != COMMENT and text.strip():
            code = text
        first, *others = text.split("\n")
        rows[-1].append((first, ink))
        rows += [[(other, ink)] for other in others]
    return rows[: len(function.lines)]


def _changes(mend: Mend, wrong: str) -> Tokens:
    """The wrong line as it should be, with each argument that changes as a token of its own."""
    before, is_found, after = wrong.partition(mend.was)
    tokens = [(before, "text")] if is_found else []
    pieces = zip_longest(*map(_BETWEEN_ARGUMENTS.split, (mend.code, mend.was)), fillvalue="")
    for index, (new, old) in enumerate(pieces):
        is_changed = index % 2 == 0 and new.replace(" ", "") != old.replace(" ", "")
        tokens.append((new, CHANGED if is_changed else "text"))
    return [*tokens, (after, "text")]


def _spans(look: Look, tokens: Tokens) -> Spans:
    """A span for each run of one ink, without the spaces at either end of the line."""
    letters = [(letter, ink) for text, ink in tokens for letter in _drawable(look, text)]
    text = "".join(letter for letter, _ in letters)
    letters = letters[len(text) - len(text.lstrip()) : len(text.rstrip())]
    runs = groupby(letters, key=lambda letter: letter[1])
    return tuple(Span("".join(letter for letter, _ in run), ink, look.mono) for ink, run in runs)


def _broken(line: CodeLine, room: float, letter: float) -> list[Spans]:
    """The parts of a line. It breaks between arguments, and within one only if that is too long."""

    def held(argument: re.Match[str]) -> str:
        fits = (len(argument[0]) + HANGING + 1) * letter < room
        return argument[0].replace(" ", _HELD_SPACE) if fits else argument[0]

    parts = wrapped(_reworded(line.spans, _ARGUMENT.sub(held, line.text)), room, HANGING * letter)
    texts = ("".join(span.text for span in part).replace(_HELD_SPACE, " ") for part in parts)
    return list(map(_reworded, parts, texts))


def _reworded(spans: Spans, text: str) -> Spans:
    """The same spans with another text of the same length."""
    letters = iter(text)
    return tuple(span._replace(text="".join(islice(letters, len(span.text)))) for span in spans)


def _drawable(look: Look, text: str) -> str:
    """A letter that no font has, say in a string, is no reason to refuse a program."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    for letter in set(text):
        try:
            measure(letter, look.mono)
        except InputError:
            text = text.replace(letter, NO_LETTER)
    return text


def _follow_brackets(brackets: list[str], tokens: Tokens) -> None:
    """Bring the list of open brackets past a row."""
    for letter in "".join(text for text, ink in tokens if ink == "text"):
        if letter in "([{":
            brackets.append(letter)
        elif letter in ")]}":
            del brackets[-1:]

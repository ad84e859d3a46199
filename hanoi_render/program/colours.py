"""The lines of a function as coloured tokens."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygments.lexers import get_lexer_by_name

TokenKind = Literal["plain", "keyword", "number", "string", "comment", "changed"]  # by a mend

# The first that a token belongs to counts.
_KINDS: dict[str, TokenKind] = {
    "Token.Comment.Preproc": "keyword",
    "Token.Comment": "comment",
    "Token.Literal.String.Doc": "comment",
    "Token.Literal.String": "string",
    "Token.Literal.Number": "number",
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
}


class Token(NamedTuple):
    """A piece of a line of code that has one colour."""

    text: str
    kind: TokenKind


def coloured_lines(lines: Sequence[str], language: str) -> list[list[Token]]:
    """The tokens of each line. A docstring counts as a comment."""
    lexer = get_lexer_by_name(language, stripnl=False)
    coloured: list[list[Token]] = [[]]
    for category, text in lexer.get_tokens("\n".join(lines)):
        kind = _kind_of(str(category))
        first, *others = text.split("\n")
        coloured[-1].append(Token(first, kind))
        coloured += [[Token(other, kind)] for other in others]
    return coloured[: len(lines)]


def _kind_of(category: str) -> TokenKind:
    return next((kind for name, kind in _KINDS.items() if category.startswith(name)), "plain")

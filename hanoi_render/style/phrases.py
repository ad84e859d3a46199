"""Phrases: templates with their {fields} filled in, in pieces that can be set differently."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

Stress = Literal["plain", "strong", "code"]

FIELD = re.compile(r"\{(\w+)\}")
_MARKED = re.compile(r"\*([^*]+)\*|`([^`]+)`")


class Piece(NamedTuple):
    """Some words of a phrase. Each field is a piece of its own, so it cannot reorder the rest."""

    text: str
    stress: Stress


class Phrase(NamedTuple):
    """One line of words."""

    pieces: tuple[Piece, ...] = ()
    right_to_left: bool = False

    @property
    def text(self) -> str:
        """The words as plain text, with code between backticks."""
        texts = [f"`{text}`" if stress == "code" else text for text, stress in self.pieces]
        return "".join(texts).replace("``", "")

    def in_bold(self) -> "Phrase":
        """The same phrase, with its plain words stressed too."""
        pieces = (Piece(text, _within("strong", stress)) for text, stress in self.pieces)
        return self._replace(pieces=tuple(pieces))


def strong(text: str) -> Phrase:
    """Some words, all in bold."""
    return Phrase((Piece(text, "strong"),))


class Template(NamedTuple):
    """Pieces in which the names of fields take turns with the words around them."""

    pieces: tuple[tuple[str, Stress, bool], ...]  # the flag is set for the name of a field
    right_to_left: bool | None  # None where the template has no letter to tell by

    def filled(self, fields: Mapping[str, "str | Phrase"], right_to_left: bool) -> Phrase:
        """Put values in for the known fields. All other braces stay as typed."""
        values = [
            fields.get(text, f"{{{text}}}") if is_field else text
            for text, _, is_field in self.pieces
        ]
        if values and isinstance(values[0], Phrase):
            right_to_left = values[0].right_to_left  # the template only adds to that phrase
        elif self.right_to_left is not None:
            right_to_left = self.right_to_left
        pieces: list[Piece] = []
        for value, (_, stress, _) in zip(values, self.pieces, strict=True):
            if isinstance(value, Phrase) and value.right_to_left != right_to_left:
                pieces.append(Piece(value.text, stress))  # as one piece, it keeps its own order
            elif isinstance(value, Phrase):
                pieces += [Piece(inner, _within(stress, own)) for inner, own in value.pieces]
            elif value:
                pieces.append(Piece(value, stress))
        return Phrase(tuple(pieces), right_to_left)


@lru_cache(maxsize=256)
def marked_up(text: str) -> Template:
    """A text from a language file, in which *stars* mean bold and `backticks` mean code."""
    pieces: list[tuple[str, Stress, bool]] = []
    done = 0
    for match in _MARKED.finditer(text):
        pieces += _split(text[done : match.start()], "plain", "plain")
        if match[1]:
            pieces += _split(match[1], "strong", "strong")
        else:
            pieces += _split(match[2], "code", "code")
        done = match.end()
    pieces += _split(text[done:], "plain", "plain")
    return Template(tuple(pieces), runs_right_to_left(text))


@lru_cache(maxsize=64)
def as_typed(text: str, stress: Stress) -> Template:
    """A text from an option, in which stars are only stars. Its fields are bold."""
    return Template(tuple(_split(text, stress, "strong")), runs_right_to_left(text))


def runs_right_to_left(template: str) -> bool | None:
    """The direction of the first letter outside the fields, if there is one."""
    for character in FIELD.sub("", template):
        direction = unicodedata.bidirectional(character)
        if direction in ("L", "R", "AL"):
            return direction != "L"
    return None


def _split(text: str, stress: Stress, field_stress: Stress) -> list[tuple[str, Stress, bool]]:
    pieces: list[tuple[str, Stress, bool]] = []
    for index, part in enumerate(FIELD.split(text)):
        if index % 2:
            pieces.append((part, field_stress, True))
        elif part:
            pieces.append((part, stress, False))
    return pieces


def _within(outer: Stress, inner: Stress) -> Stress:
    return outer if inner == "plain" else inner

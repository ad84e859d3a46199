"""The words that are drawn or printed, in one language."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import cycle
from pathlib import Path
from typing import Literal, NamedTuple

LANGUAGES = ("en", "ja", "es", "fr", "de", "zh")
GROUPED_FROM = 10_000
FIELD = re.compile(r"\{(\w+)\}")
_MARKED = re.compile(r"\*([^*]+)\*|`([^`]+)`")

Stress = Literal["plain", "strong", "code"]
_IN_TURN: tuple[Stress, ...] = ("plain", "strong", "code")  # as _MARKED splits a text


class Piece(NamedTuple):
    """Some words of a phrase. Each field is a piece of its own, so it cannot reorder the rest."""

    text: str
    stress: Stress


class Phrase(NamedTuple):
    pieces: tuple[Piece, ...] = ()
    right_to_left: bool = False

    @property
    def text(self) -> str:
        """The words as plain text, with code between backticks."""
        texts = [f"`{text}`" if stress == "code" else text for text, stress in self.pieces]
        return "".join(texts).replace("``", "")

    def stressed(self, stress: Stress) -> "Phrase":
        pieces = [Piece(text, stress if own == "plain" else own) for text, own in self.pieces]
        return Phrase(tuple(pieces), self.right_to_left)


def strong(text: str) -> Phrase:
    return Phrase((Piece(text, "strong"),))


# A text, or its plural forms. A form is named by a number, or by a category such as 'one'.
Translation = str | Mapping[str, str]
Field = str | int | Phrase


class Words(NamedTuple):
    """An entry for each key of languages/en.toml. `language` is a tag such as 'ja'."""

    language: str
    entries: Mapping[str, Translation]

    @property
    def right_to_left(self) -> bool:
        """Words run in the direction in which a move is written."""
        return _runs_right_to_left(str(self.entries["move"]), False)

    def phrase(self, key: str, **fields: Field) -> Phrase:
        """The words of a key. The field `count` picks among plural forms."""
        entry = self.entries[key]
        if not isinstance(entry, str):
            count = fields["count"]
            entry = entry.get(str(count)) or entry.get(self._category(count)) or entry["other"]
        return self.filled(entry, None, **fields)

    def say(self, key: str, **fields: Field) -> str:
        return self.phrase(key, **fields).text

    def number(self, number: int) -> str:
        if number < GROUPED_FROM:
            return str(number)
        return f"{number:,}".replace(",", str(self.entries["thousands"]))

    def filled(self, text: str, typed: Stress | None, **fields: Field) -> Phrase:
        """Put values in for the known fields. All other braces stay as they are.

        A text that the user `typed` has that stress: its stars are stars, and its fields bold.
        """
        right_to_left = _runs_right_to_left(text, self.right_to_left)
        pieces: list[Piece] = []
        for part, stress, name in _parts(text, typed):
            value = fields.get(name, part)
            if isinstance(value, int):
                value = self.number(value)
            if isinstance(value, Phrase) and not pieces:
                right_to_left = value.right_to_left  # the text only adds to that phrase
            if isinstance(value, Phrase) and value.right_to_left == right_to_left:
                pieces += value.stressed(stress).pieces
            elif isinstance(value, Phrase):
                pieces.append(Piece(value.text, stress))  # as one piece, it keeps its own order
            elif value:
                pieces.append(Piece(value, stress))
        return Phrase(tuple(pieces), right_to_left)

    def _category(self, count: Field) -> str:
        if not isinstance(count, int):
            return "other"
        # Babel knows every language, but takes a third as long to load as a clip takes to draw.
        if self.language in LANGUAGES:
            return "one" if count == 1 else "other"
        from babel import Locale

        return Locale.parse(self.language, sep="-").plural_form(count)


@cache
def built_in(language: str = "en") -> Words:
    file = Path(__file__).with_name("languages") / f"{language}.toml"
    return Words(language, tomllib.loads(file.read_text("utf-8")))


@lru_cache(maxsize=256)
def _parts(text: str, typed: Stress | None) -> list[tuple[str, Stress, str]]:
    """Each part with its stress, and its name if it is a field. *Stars* mean bold, `this` code."""
    runs = [(text, typed)] if typed else zip(_MARKED.split(text), cycle(_IN_TURN))
    parts: list[tuple[str, Stress, str]] = []
    for run, stress in runs:
        for index, part in enumerate(FIELD.split(run or "")):
            if index % 2:
                parts.append((f"{{{part}}}", "strong" if typed else stress, part))
            elif part:
                parts.append((part, stress, ""))
    return parts


@lru_cache(maxsize=256)
def _runs_right_to_left(text: str, otherwise: bool) -> bool:
    """The direction of the first letter outside the fields, if there is one."""
    directions = map(unicodedata.bidirectional, FIELD.sub("", text))
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), otherwise)

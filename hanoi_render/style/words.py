"""The words that are drawn or printed, in one language."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .phrases import Phrase, Stress, as_typed, marked_up, runs_right_to_left

LANGUAGES = ("en", "ja", "es", "fr", "de", "zh")
GROUPED_FROM = 10_000

# A text, or its plural forms. A form is named by a number, or by a category such as 'one'.
Translation = str | Mapping[str, str]
Field = str | int | Phrase


class Words(NamedTuple):
    """An entry for each key of languages/en.toml. `language` is a tag such as 'ja'."""

    language: str
    entries: Mapping[str, Translation]
    right_to_left: bool = False

    def phrase(self, key: str, **fields: Field) -> Phrase:
        """The words of a key. The field `count` picks among plural forms."""
        entry = self.entries[key]
        if not isinstance(entry, str):
            entry = self._form(entry, fields["count"])
        return marked_up(entry).filled(self._written(fields), self.right_to_left)

    def say(self, key: str, **fields: Field) -> str:
        """The words of a key, as plain text."""
        return self.phrase(key, **fields).text

    def typed(self, text: str, stress: Stress, **fields: Field) -> Phrase:
        """A title or a caption that the user typed."""
        return as_typed(text, stress).filled(self._written(fields), self.right_to_left)

    def number(self, number: int) -> str:
        """A number, whose digits are grouped if there are five or more."""
        if number < GROUPED_FROM:
            return str(number)
        return f"{number:,}".replace(",", str(self.entries["thousands"]))

    def _written(self, fields: Mapping[str, Field]) -> dict[str, str | Phrase]:
        return {
            name: self.number(value) if isinstance(value, int) else value
            for name, value in fields.items()
        }

    def _form(self, forms: Mapping[str, str], count: Field) -> str:
        if not isinstance(count, int):
            return forms["other"]
        return forms.get(str(count)) or forms.get(self._category(count)) or forms["other"]

    def _category(self, count: int) -> str:
        # Babel knows every language, but takes a third as long to load as a clip takes to draw.
        if self.language in LANGUAGES:
            return "one" if count == 1 else "other"
        from babel import Locale

        return Locale.parse(self.language, sep="-").plural_form(count)


def words_of(language: str, entries: Mapping[str, Translation]) -> Words:
    """Words that run in the direction in which a move is written."""
    return Words(language, entries, runs_right_to_left(str(entries["move"])) or False)


@cache
def built_in(language: str = "en") -> Words:
    """The words of one of LANGUAGES."""
    file = Path(__file__).with_name("languages") / f"{language}.toml"
    return words_of(language, tomllib.loads(file.read_text("utf-8")))

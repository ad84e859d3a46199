"""Which font draws each letter, and where."""

from typing import NamedTuple


class Face(NamedTuple):
    """All that picks the fonts for a text. `font` is the user's --font, which code does not use.

    `language` is a tag such as 'ja': Chinese and Japanese draw some shared characters differently.
    """

    bold: bool = False
    mono: bool = False
    font: str = ""
    language: str = "en"

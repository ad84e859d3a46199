"""Cutting text into records, each of which may hold a move, without holding them all."""

import re
import unicodedata
from collections.abc import Iterator

Records = Iterator[tuple[int, str]]  # with the line that each is on
CHUNK = 2**20


def cleaned(text: str) -> str:
    """One kind of line end, digit and dash, and no terminal colours."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        for odd, plain in zip("\ufeff\u200b“”‘’–—−", ["", "", *"\"\"''---"], strict=True):
            text = text.replace(odd, plain)
    return text


def lines_of(text: str) -> Records:
    """The lines that are not blank."""
    start, number = 0, 0
    while start < len(text):
        end = text.find("\n", start + CHUNK)
        end = end if end >= 0 else len(text)
        for number, line in enumerate(text[start:end].split("\n"), number + 1):  # noqa: B020
            if line := line.strip():
                yield number, line
        start = end + 1


def items_of(text: str, item: str) -> Records:
    """The parts of each line that match `item`."""
    pattern = re.compile(item)
    for number, line in lines_of(text):
        for match in pattern.finditer(line):
            if part := match[0].strip():
                yield number, part

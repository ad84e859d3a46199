"""Reading the text files that users hand us."""

import codecs
import errno
import locale
import os
from typing import NamedTuple

from .errors import InputError, printable

MAX_MEGABYTES = 256
MAX_BYTES = MAX_MEGABYTES * 2**20
STANDARD_INPUT = 0
PIPED = "-"  # the name that stands for standard input


class TextFile(NamedTuple):
    """A file's text, and its identity on disk."""

    text: str
    stat: os.stat_result


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> TextFile:
    """The text of a file, or of standard input for '-'.

    `encoding` is for a file that is not Unicode, and defaults to the machine's own code page.
    """
    data, stat = _read_bytes(path)
    no_text = InputError(f"{printable(path)} is not a text file. Save it as plain text.")
    encoding = encoding or locale.getencoding()
    try:
        text = _decoded(data, encoding)
    except UnicodeError:
        if b"\0" in data:
            raise no_text from None
        raise InputError(
            f"{printable(path)} cannot be read as {printable(encoding)}. Save it as UTF-8, "
            "or give its encoding, as in --encoding cp1252, cp1251, cp932 or gbk."
        ) from None
    if "\0" in text:
        raise no_text
    return TextFile(text, stat)


def _decoded(data: bytes, encoding: str) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode(encoding)


def _read_bytes(path: str | os.PathLike[str]) -> tuple[bytes, os.stat_result]:
    is_piped = path == PIPED
    too_large = InputError(f"{printable(path)} is larger than the limit of {MAX_MEGABYTES} MB.")
    try:
        with open(STANDARD_INPUT if is_piped else path, "rb", closefd=not is_piped) as file:
            stat = os.fstat(file.fileno())
            if stat.st_size > MAX_BYTES:
                raise too_large
            data = file.read(MAX_BYTES + 1)  # a pipe does not tell its size
    except OSError as error:
        if is_piped and error.errno == errno.EBADF:
            raise InputError(
                "standard input is closed. Pipe the text in, or name a file."
            ) from None
        raise InputError(f"cannot read {printable(path)}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise too_large
    return data, stat

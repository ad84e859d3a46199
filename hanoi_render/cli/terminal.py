"""Data goes to standard output, and messages go to standard error."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from ..errors import printable

READER_LEFT = (errno.EPIPE, errno.EINVAL)  # as after `| head`; Windows reports the second


def plug_closed_streams() -> None:
    """Fill the place of a stream that the shell closed, where a file of ours would land next.

    Input and output are opened the wrong way round, so that using them is still an error.
    """
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_WRONLY), "r")
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace")


def say(message: str) -> None:
    """One line for the user, which no terminal will take for a command."""
    if sys.stderr is None:
        return
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        _give_up_on(sys.stderr)  # the work goes on, though nobody reads about it


def emit(pieces: Iterable[str]) -> None:
    """Write data: the same UTF-8 bytes on every system, unless a console shows them."""
    with standard_output() as out:
        if isinstance(out, io.TextIOWrapper) and not out.isatty():
            out.reconfigure(encoding="utf-8", errors=out.errors, newline="\n")
        out.writelines(pieces)


@contextmanager
def standard_output() -> Iterator[TextIO]:
    """The stream for data, which takes any letter, and whose reader may leave early."""
    out = sys.stdout
    if isinstance(out, io.TextIOWrapper):
        out.reconfigure(errors="backslashreplace")
    try:
        yield out
        out.flush()
    except OSError as error:
        _give_up_on(out)
        if error.errno not in READER_LEFT:
            reason = "It is closed" if error.errno == errno.EBADF else error.strerror
            raise OSError(error.errno, reason, "to standard output") from None


def _give_up_on(stream: TextIO) -> None:
    """Send the rest nowhere, or Python would try again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

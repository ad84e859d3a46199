"""Data goes to standard output, and messages and progress go to standard error."""

import errno
import io
import math
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Self, TextIO

from ..errors import printable

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

PATIENCE = 0.5  # seconds of work before a bar is worth its import
REDRAW_SECONDS = 0.1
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


class Progress:
    """A bar that appears on a terminal once the work proves long, until the `with` block ends."""

    def __init__(self, label: str, total: int, quiet: bool = False) -> None:
        self._label = label
        self._total = total
        self._done = 0
        self._bar: Bar | None = None
        self._next_draw = math.inf
        if sys.stderr.isatty() and not quiet:
            self._next_draw = monotonic() + PATIENCE

    def advance(self, by: int = 1) -> None:
        """Count work as done."""
        self._done += by
        if monotonic() > self._next_draw:
            self._next_draw = monotonic() + REDRAW_SECONDS
            self._draw()

    def _draw(self) -> None:
        if self._bar is None:
            from rich.console import Console
            from rich.progress import Progress as Bar

            self._bar = Bar(console=Console(stderr=True), transient=True, auto_refresh=False)
            self._bar.add_task(self._label, total=self._total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=self._done, refresh=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            self._bar.stop()

"""Data to standard output; messages and progress to standard error."""

import io
import os
import sys
from collections.abc import Iterable
from time import monotonic
from typing import Any

from ..errors import printable

PATIENCE = 0.5  # seconds of work before a progress bar is worth its import


def say(message: str) -> None:
    """One line for the user, which no terminal will take for a command."""
    print(printable(message), file=sys.stderr, flush=True)


def emit(pieces: Iterable[str]) -> None:
    """Write data: the same UTF-8 bytes on every system, unless a console shows them."""
    if isinstance(out := sys.stdout, io.TextIOWrapper):
        if not out.isatty():
            out.reconfigure(encoding="utf-8", newline="\n")
        out.reconfigure(errors="backslashreplace")
    try:
        out.writelines(pieces)
        out.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), out.fileno())  # or Python would flush again
        if not isinstance(error, BrokenPipeError):  # `| head` has seen enough
            raise


class Progress:
    """A bar that appears on a terminal once the work proves long."""

    def __init__(self, total: int, quiet: bool) -> None:
        self._total, self._done = total, 0
        self._bar: Any = None
        self._due = monotonic() + PATIENCE if sys.stderr.isatty() and not quiet else float("inf")

    def advance(self, by: int = 1) -> None:
        """Count work as done."""
        self._done += by
        if (now := monotonic()) > self._due:
            self._due = now + 0.1
            if not self._bar:
                self._start()
            self._bar.update(self._bar.task_ids[0], completed=self._done, refresh=True)

    def _start(self) -> None:
        from rich.console import Console
        from rich.progress import Progress as Bar

        self._bar = Bar(console=Console(stderr=True), transient=True, auto_refresh=False)
        self._bar.add_task("Drawing", total=self._total)
        self._bar.start()

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar:
            self._bar.stop()

"""A progress bar that appears on a terminal once the work proves long."""

import math
import sys
from time import monotonic
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

PATIENCE = 0.5  # seconds of work before a bar is worth its import
REDRAW_SECONDS = 0.1


class Progress:
    """Counts work towards `total`. Leaving the `with` block removes the bar."""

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

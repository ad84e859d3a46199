"""What a check finds."""

import os
from dataclasses import dataclass, field, fields
from typing import Any

from ..errors import counted

STATUS = {"optimal": 0, "solved": 0, "unfinished": 1, "illegal": 1, "unreadable": 2}


@dataclass(frozen=True)
class Report:
    """A verdict, its reason in plain words, and how the list was read. Moves count from 1.

    `line` is that of the illegal move, or of what could not be read. `doubtful` has the skipped
    lines that resemble moves.
    """

    verdict: str
    reason: str
    disks: int | None = None
    pegs: int | None = None
    moves: int | None = None
    shortest: int | None = None
    first_illegal: int | None = None
    first_wasted: int | None = None
    line: int | None = None
    peg_names: tuple[str, ...] | None = None
    rules: str | None = None
    start: str | None = None
    goal: str | None = None
    skipped: int | None = None
    doubtful: tuple[int, ...] = ()
    source: os.stat_result | None = field(default=None, repr=False, compare=False)

    def as_dict(self) -> dict[str, Any]:
        """The fields, as `hanoi-check --json` prints them."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.repr}

    @property
    def reading(self) -> str:
        """How the list was read, in one sentence."""
        if self.peg_names is None:
            return ""
        rules = f", {self.rules} rules" * (self.rules != "classic")
        lines = ", ".join(map(str, self.doubtful[:5])) + ", ..." * (len(self.doubtful) > 5)
        return (
            f"Read as {counted(self.moves or 0, 'move')} of {counted(self.disks or 0, 'disk')} on "
            f"pegs {', '.join(self.peg_names)}{rules}, from {self.start} to {self.goal}; "
            f"{counted(self.skipped or 0, 'line')} skipped"
            + f" (taken for a remark, not a move: line {lines})" * bool(lines)
            + "."
        )

    def __str__(self) -> str:
        return f"{self.verdict}: {self.reason}\n{self.reading}".rstrip()

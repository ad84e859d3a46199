"""What a check finds."""

import os
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from ..errors import counted

Verdict = Literal["optimal", "solved", "sound", "unfinished", "illegal", "unclear", "unreadable"]
PASSED, FAILED, NOT_JUDGED = 0, 1, 2
STATUS: dict[Verdict, int] = {
    "optimal": PASSED,
    "solved": PASSED,
    "sound": PASSED,
    "unfinished": FAILED,
    "illegal": FAILED,
    "unclear": NOT_JUDGED,
    "unreadable": NOT_JUDGED,
}
MOST_LINES = 5  # that a sentence names


@dataclass(frozen=True)
class Report:
    """A verdict, its reason in plain words, and how the list was read. Moves count from 1.

    `line` is that of the illegal move, or of what could not be read. `wording` is that of a move,
    as `pattern` takes it. `doubtful` has the skipped lines that resemble moves. `mend` is a change
    to a source file that is known to work.
    """

    verdict: Verdict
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
    wording: str | None = field(default=None, compare=False)
    skipped: int | None = None
    doubtful: tuple[int, ...] = ()
    mend: str | None = None
    source: os.stat_result | None = field(default=None, repr=False, compare=False)

    def as_dict(self) -> dict[str, Any]:
        """The fields, as `hanoi-check --json` prints them."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.repr}

    @property
    def reading(self) -> str:
        """How the list was read. Empty for a source file, in which no lines are skipped."""
        wording = f' Wording: "{self.wording}".' if self.wording else ""
        if self.peg_names is None or self.skipped is None:
            return wording.strip()
        moves, disks = counted(self.moves or 0, "move"), counted(self.disks or 0, "disk")
        reading = f"Read as {moves} of {disks} on pegs {', '.join(self.peg_names)}"
        if self.rules != "classic":
            reading += f", {self.rules} rules"
        reading += f", from {self.start} to {self.goal}"
        reading += f"; {counted(self.skipped, 'line')} skipped"
        if self.doubtful:
            lines = [str(line) for line in self.doubtful[:MOST_LINES]]
            if len(self.doubtful) > MOST_LINES:
                lines.append("...")
            reading += f" (taken for a remark, not a move: line {', '.join(lines)})"
        return f"{reading}.{wording}"

    def __str__(self) -> str:
        lines = [f"{self.verdict}: {self.reason}", self.mend, self.reading]
        return "\n".join(filter(None, lines))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """A notebook shows the sentences, and not the fields."""
        printer.text(str(self))

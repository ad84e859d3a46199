"""What a move list says, before anything is made of it."""

from array import array
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..puzzle.board import Fault


class Entry(NamedTuple):
    """One move, as written."""

    disk: str | None
    source: str
    target: str


class Unreadable(Exception):
    """The text cannot be taken for one list of moves without guessing."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause[0].upper() + cause[1:])
        self.line = line


@dataclass
class Listing:
    """Entries with their lines, and whatever else the text tells."""

    entries: list[Entry] = field(default_factory=list)
    lines: "array[int]" = field(default_factory=lambda: array("I"))  # 0 where there is no text
    skipped: int = 0
    doubtful: list[int] = field(default_factory=list)  # skipped lines that resemble moves
    told: dict[str, Any] = field(default_factory=dict)  # disks, pegs, rules, start, goal
    from_zero: bool = False  # whether pegs count from 0 even if no peg 0 is named
    fault: tuple[int, Fault] | None = None  # a move that only its wording shows to be illegal
    if_unfinished: Unreadable | None = None  # a closing remark may be the missing move
    _shared: dict[tuple[str | None, ...], Entry] = field(default_factory=dict)

    def add(self, line: int, written: tuple[Any, ...]) -> None:
        """Append a (disk, source, target). Equal entries share one object."""
        if (entry := self._shared.get(written)) is None:
            entry = self._shared[written] = Entry(*written)
        self.entries.append(entry)
        self.lines.append(line)

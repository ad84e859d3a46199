"""The board that replays moves, whoever made them, and what may be wrong with them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..style.words import Words, built_in
from .model import LETTERS, Position, Puzzle, Stacks, position_of, stacks_of


class Move(NamedTuple):
    """A disk, from 1 for the smallest, and the pegs it leaves and reaches, from 0."""

    disk: int
    source: int
    target: int


FaultKind = Literal[
    "no_peg", "same_peg", "empty", "not_on_top", "forbidden", "too_large", "not_resting", "covered"
]


class Fault(NamedTuple):
    """Why a move is illegal. `kind` is a key of the built-in words."""

    kind: FaultKind
    move: Move
    other: int = 0  # the disk that is in the way
    name: str = ""  # a peg or a support, as a move list spells it

    def reason(self, names: Sequence[str] = LETTERS, words: Words | None = None) -> str:
        pegs = dict(enumerate(names))
        return (words or built_in()).say(
            self.kind,
            disk=self.move.disk,
            source=pegs.get(self.move.source, ""),
            target=pegs.get(self.move.target, ""),
            other=self.other,
            name=self.name,
        )


class IllegalMove(ValueError):
    """Raised by a board, which then stays as it was."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.reason())
        self.fault = fault


class Board:
    """Pegs and disks under a puzzle's rules."""

    def __init__(self, puzzle: Puzzle, position: Position | None = None) -> None:
        self._arcs = puzzle.arcs
        self._stacks = [list(stack) for stack in stacks_of(position or puzzle.start, puzzle.pegs)]

    @property
    def stacks(self) -> Stacks:
        return tuple(map(tuple, self._stacks))

    @property
    def position(self) -> Position:
        return position_of(self._stacks)

    def play(self, named: int | None, source: int, target: int) -> int:
        """Move the top disk of `source`, which must be the named one if any, and return it."""
        leaves, reaches = self._stacks[source], self._stacks[target]
        disk = leaves[-1] if leaves else 0
        kind: FaultKind
        other = 0
        if source == target:
            kind = "same_peg"
        elif not leaves:
            kind = "empty"
        elif named is not None and named != disk:
            kind, other = "not_on_top", disk
        elif (source, target) not in self._arcs:
            kind = "forbidden"
        elif reaches and reaches[-1] < disk:
            kind, other = "too_large", reaches[-1]
        else:
            reaches.append(leaves.pop())
            return disk
        tried = Move(disk if named is None else named, source, target)
        raise IllegalMove(Fault(kind, tried, other))


class Mend(NamedTuple):
    """The change that would put a function right. `kind` is a key of the built-in words."""

    kind: str
    line: int
    code: str = ""
    was: str = ""  # the code that it replaces, if any


class Mistakes(NamedTuple):
    """The faults of `total` moves, whose legal part is the route. Moves count from 1."""

    total: int
    wasted: int | None = None  # the first move that does not bring the goal nearer
    fault: Fault | None = None  # of the move after the route's last
    line: int | None = None  # where the illegal move is written
    unfinished: bool = False
    mend: Mend | None = None

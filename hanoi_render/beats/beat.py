"""A beat: one thing that happens on screen."""

from enum import Enum, auto
from typing import NamedTuple

from ..program.function import BaseCase, Function
from ..puzzle.board import Move
from ..puzzle.model import Stacks
from ..puzzle.recursion import ENTERED, Call, OpenCall


class Kind(Enum):
    START = auto()
    MOVE = auto()
    BLOCK = auto()  # a whole call, moved as one piece
    CALL = auto()  # a call that does nothing has this beat alone, and no return
    RETURN = auto()
    ILLEGAL = auto()  # a move that is tried, and leaves the board as it was


class Focus(NamedTuple):
    """Where the recursion stands in a beat. Every part of the picture shows the same."""

    calls: tuple[OpenCall, ...] = ()  # outermost first: the last one runs, and the others wait
    ended: Call | None = None  # the call that has just returned, and is no longer among them
    is_base: bool = False  # the call that runs has just begun, and will make no calls
    number: int = 0  # of the call that begins or ends, counted from 1 as they begin
    block: Call | None = None  # the call that is called, moved or ended as one block

    @property
    def call(self) -> Call | None:
        """The call that runs."""
        return self.calls[-1].call if self.calls else None

    def base_case(self, function: Function) -> BaseCase | None:
        """The condition that is met in this beat."""
        return function.base_case(self.calls[-1].call) if self.is_base else None

    def rows(self, function: Function) -> list[range]:
        """For each open call, the rows of the function at which it waits or runs."""
        rows = [
            function.head if part == ENTERED else function.rows(call, part)
            for call, part, _ in self.calls
        ]
        if base_case := self.base_case(function):
            rows[-1] = base_case.rows
        return rows

    def lines(self, function: Function) -> list[int | None]:
        """For each open call, the number of that line. None where there is no listing."""
        return [function.first_line + rows[0] if rows else None for rows in self.rows(function)]


class Beat(NamedTuple):
    """A beat, and the board after it. `number` counts beats, and `step` counts moves."""

    number: int
    kind: Kind
    step: int
    stacks: Stacks
    move: Move | None = None  # of a block, the move of its largest disk
    carried: int = 1  # how many disks move
    landed: bool = True  # False while the move is under way: nothing may tell its result yet
    focus: Focus = Focus()  # only in a trace; `Story.focus` has it for any beat

    @property
    def moves_done(self) -> int:
        """The step, but for a move that has not landed."""
        return self.step if self.landed else self.step - 1

    @property
    def lifted(self) -> range:
        """The disks that move, largest first."""
        if self.move is None:
            return range(0)
        return range(self.move.disk, self.move.disk - self.carried, -1)

"""A beat is one thing that happens on screen. A story is a route's beats, entered anywhere."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..errors import InputError
from ..program.function import BaseCase, Function
from ..puzzle.board import Board, Mend, Mistakes, Move
from ..puzzle.model import Stacks, stacks_of
from ..puzzle.moves import Route
from ..puzzle.recursion import ENTERED, Call, OpenCall, Recursion

# The numbers of the beats to show: a span, or single ones.
Chosen = range | tuple[int, ...]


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
        return range(self.move.disk, self.move.disk - self.carried, -1) if self.move else range(0)


class Story:
    """One beat for each move."""

    shows_calls = False
    depth: int | None = None  # the level at which calls move as blocks
    tallest_block = 1
    call_count = 0  # of those that have a beat

    def __init__(self, route: Route, mistakes: Mistakes | None = None) -> None:
        self.route = route
        self.puzzle = route.puzzle
        self.mistakes = mistakes or Mistakes(route.count)
        self.last_beat = self.last_step = route.count + (1 if self.mistakes.fault else 0)
        self.is_solution = not (self.mistakes.fault or self.mistakes.unfinished)

    def choose(self, steps: slice | Sequence[int]) -> Chosen:
        """The beats that --steps names."""
        if isinstance(steps, slice):
            last = self.last_step if steps.stop is None else steps.stop
            return range(self.beats_of(steps.start or 0).start, self.beats_of(last).stop)
        return tuple(number for step in steps for number in self.beats_of(step))

    def beats_of(self, step: int) -> range:
        """The beats that show a step: its move, then any returns and calls before the next."""
        if not 0 <= step <= self.last_step:
            remark = ", the illegal one" if self.mistakes.fault else ""
            raise InputError(
                f"there is no step {step}: the steps run from 0 to {self.last_step}{remark}."
            )
        return range(step, step + 1)

    def beat_of_move(self, step: int) -> int:
        """The beat in which a move is made, by itself or within a block."""
        return step

    def flights_in(self, beats: range) -> int:
        """In how many of the beats after the first something flies."""
        return beats[-1] - beats[0]

    def step_of(self, number: int) -> int:
        """How many moves are done after a beat."""
        return number

    def beat(self, number: int) -> Beat:
        legal = min(number, self.route.count)
        stacks = stacks_of(self.route.position(legal), self.puzzle.pegs)
        if number == 0:
            return Beat(number, Kind.START, number, stacks)
        if number > legal and self.mistakes.fault:
            return Beat(number, Kind.ILLEGAL, number, stacks, self.mistakes.fault.move)
        return Beat(number, Kind.MOVE, number, stacks, self.route[number - 1])

    def beats(self, numbers: Chosen) -> Iterator[Beat]:
        if isinstance(numbers, range):
            return self._replayed(numbers[0], numbers[-1])
        return map(self.beat, numbers)

    def focus(self, beat: Beat) -> Focus:
        """The calls of a beat. Once the last move has landed, none is open."""
        route = recursion_of(self.route, "the stack")
        if self.is_over(beat):
            return Focus(ended=route.root)
        return Focus(tuple(route.stack(beat.step)))

    def is_over(self, beat: Beat) -> bool:
        """Whether all has happened, and every move was legal."""
        return beat.number == self.last_beat and beat.landed and not self.mistakes.fault

    def mend_at(self, beat: Beat) -> Mend | None:
        """What would put the user's function right. It is told at the very end."""
        return self.mistakes.mend if beat.number == self.last_beat and beat.landed else None

    def is_block(self, call: Call, depth: int) -> bool:
        """Whether a call that is `depth` levels down moves its tower in one beat."""
        return False

    def _replayed(self, first: int, last: int) -> Iterator[Beat]:
        """Playing each move on a board is quicker than seeking it."""
        yield self.beat(first)
        last_legal = min(last, self.route.count)
        if first < last_legal:
            board = Board(self.puzzle, self.route.position(first))
            for step, move in enumerate(self.route.between(first, last_legal), first + 1):
                board.play(*move)
                yield Beat(step, Kind.MOVE, step, board.stacks, move)
        if last > max(first, last_legal):
            yield self.beat(last)


def block_move(call: Call) -> Move:
    """The move of the largest disk of a tower that moves as one block."""
    assert call.source is not None and call.target is not None
    return Move(call.bottom, call.source, call.target)


def recursion_of(route: Route, wanted_by: str = "--calls") -> Recursion:
    if isinstance(route, Recursion):
        return route
    raise InputError(
        f"{wanted_by} shows recursive calls, and these moves come from none: they were read from a "
        "list or found by search, or the start is the goal. Leave it out, or use --panel graph."
    )

"""The one walker behind all recursions: our solvers, and the functions of users.

A recursion only says how a call splits into calls and moves. Equal calls split alike, so their
sizes are known, and the walker reaches any step by skipping whole calls.
"""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from .board import Move
from .model import Position, Puzzle
from .moves import Route

SMALL_CALL = 1024  # calls of up to this many moves are kept spelled out
ENTERED = -1


class Call(NamedTuple):
    """Bring the disks from `top` to `bottom` from one peg to another.

    A source of None is wherever they start; a target of None is wherever the goal has them.
    """

    top: int
    bottom: int
    source: int | None
    target: int | None
    free: tuple[int, ...] = ()  # other pegs that the call may use
    variant: int = 0  # tells apart calls of a user's function that look alike, but act differently

    @property
    def disks(self) -> int:
        return self.bottom - self.top + 1

    @property
    def pegs(self) -> list[int]:
        """The source, the target and the free pegs."""
        return [peg for peg in (self.source, self.target, *self.free) if peg is not None]


Part = Call | Move
SizedParts = tuple[tuple[Part, int], ...]


class OpenCall(NamedTuple):
    """A call that has begun: which of its parts is running, and the step at which it began.

    Before its first part `running` is ENTERED, and after its last it is the number of parts.
    """

    call: Call
    running: int
    began: int


class Recursion(Route):
    """The moves that a first call, the root, leads to."""

    root: Call
    keeps_empty_calls = False  # those that make no move

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._parts: dict[Call, SizedParts] = {}
        self._spelled: dict[Call, tuple[Move, ...]] = {}

    @abstractmethod
    def split(self, call: Call) -> list[Part]:
        """What a call does, in order."""

    def parts(self, call: Call) -> SizedParts:
        """The calls and moves within a call, each with its number of moves."""
        parts = self._parts.get(call)
        if parts is None:
            sized = ((part, self.size(part)) for part in self.split(call))
            kept = ((part, size) for part, size in sized if size or self.keeps_empty_calls)
            parts = self._parts[call] = tuple(kept)
        return parts

    def size(self, part: Part) -> int:
        """How many moves a part makes."""
        if isinstance(part, Move):
            return 1
        return sum(size for _, size in self.parts(part))

    def moves_tower(self, call: Call) -> bool:
        """Whether a call brings some disks, as a tower, from its source to its target."""
        return call.disks > 0 and call.source is not None and call.target is not None

    def finish(self, call: Call, pegs: list[int]) -> None:
        """Change a position as a whole call does."""
        if call.target is not None:
            pegs[call.top - 1 : call.bottom] = [call.target] * call.disks

    def stack(self, step: int) -> list[OpenCall]:
        """The calls that are open during move number `step`, outermost first."""
        if step == 0:
            return []
        open_calls: list[OpenCall] = []
        part: Part = self.root
        done = 0
        while isinstance(part, Call):
            began, parts, running = done, self.parts(part), 0
            while done + parts[running][1] < step:
                done += parts[running][1]
                running += 1
            open_calls.append(OpenCall(part, running, began))
            part = parts[running][0]
        return open_calls

    def position(self, step: int) -> Position:
        pegs = list(self.puzzle.start)
        for call, running, _ in self.stack(step):
            for index, (part, _) in enumerate(self.parts(call)[: running + 1]):
                if isinstance(part, Move):
                    pegs[part.disk - 1] = part.target
                elif index < running:
                    self.finish(part, pegs)
        return tuple(pegs)

    def between(self, first: int, last: int) -> Iterator[Move]:
        runs = self._runs(self.root, self.size(self.root), first, min(last, self.count))
        return chain.from_iterable(runs)

    def _runs(self, part: Part, size: int, first: int, last: int) -> Iterator[tuple[Move, ...]]:
        """The moves of a part in runs. `first` and `last` count from the part's own start."""
        if isinstance(part, Move) or size <= SMALL_CALL:
            yield self._spell(part)[max(first, 0) : last]
            return
        for inner, moves in self.parts(part):
            if first < moves and last > 0:
                yield from self._runs(inner, moves, first, last)
            first -= moves
            last -= moves

    def _spell(self, part: Part) -> tuple[Move, ...]:
        if isinstance(part, Move):
            return (part,)
        if part not in self._spelled:
            inner = (self._spell(each) for each, _ in self.parts(part))
            self._spelled[part] = tuple(chain.from_iterable(inner))
        return self._spelled[part]

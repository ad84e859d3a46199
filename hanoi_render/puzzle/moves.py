"""Lazy sequences of moves that can be entered at any step."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import overload

from .board import Move
from .model import Position, Puzzle

MOVES_IN_A_REPR = 4


def length(span: range | tuple[int, ...]) -> int:
    """len(), also for ranges longer than a machine word."""
    if isinstance(span, tuple):
        return len(span)
    if not span:
        return 0
    return (span[-1] - span[0]) // span.step + 1


class Moves(ABC):
    """Moves to iterate, index and slice. `count` holds where len() overflows."""

    count: int

    @abstractmethod
    def between(self, first: int, last: int) -> Iterator[Move]:
        """The moves that lead from step `first` to step `last`."""

    def __iter__(self) -> Iterator[Move]:
        return self.between(0, self.count)

    def __bool__(self) -> bool:
        return self.count > 0

    def __len__(self) -> int:
        if self.count > sys.maxsize:
            raise OverflowError(f"{self.count} moves are too many for len(); use .count")
        return self.count

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> "Moves": ...
    def __getitem__(self, index: int | slice) -> "Move | Moves":
        if isinstance(index, slice):
            return _Slice(self, range(self.count)[index])
        if not -self.count <= index < self.count:
            raise IndexError(f"there is no move {index} among {self.count}")
        index = int(index) % self.count
        return next(self.between(index, index + 1))

    def __reversed__(self) -> Iterator[Move]:
        return iter(self[::-1])

    def __repr__(self) -> str:
        shown = [str(tuple(move)) for move in islice(self, MOVES_IN_A_REPR)]
        if self.count > MOVES_IN_A_REPR:
            shown.append("...")
        return f"<{self.count} moves: {', '.join(shown)}>"


class _Slice(Moves):
    def __init__(self, moves: Moves, span: range) -> None:
        self._moves = moves
        self._span = span
        self.count = length(span)

    def between(self, first: int, last: int) -> Iterator[Move]:
        span = self._span[first:last]
        if span and span.step == 1:
            return self._moves.between(span.start, span.stop)
        return (self._moves[index] for index in span)


class Route(Moves):
    """Legal moves from a puzzle's start. `proven` says that no way to the goal is shorter."""

    puzzle: Puzzle
    proven = True

    @abstractmethod
    def position(self, step: int) -> Position:
        """Where each disk is after `step` moves."""


class Listed(Route):
    """Moves held in a list, as found by a search or read from a file."""

    STRIDE = 512

    def __init__(self, puzzle: Puzzle, moves: Sequence[Move], proven: bool = True) -> None:
        self.puzzle = puzzle
        self.count = len(moves)
        self.proven = proven
        self._moves = moves
        self._landmarks = [puzzle.start]  # the position at every STRIDE moves

    def between(self, first: int, last: int) -> Iterator[Move]:
        starts = range(first, last, self.STRIDE)
        return chain.from_iterable(self._moves[at : min(at + self.STRIDE, last)] for at in starts)

    def position(self, step: int) -> Position:
        landmark, beyond = divmod(step, self.STRIDE)
        while len(self._landmarks) <= landmark:
            self._landmarks.append(self._onward(len(self._landmarks) - 1, self.STRIDE))
        return self._onward(landmark, beyond)

    def _onward(self, landmark: int, moves: int) -> Position:
        pegs = list(self._landmarks[landmark])
        first = landmark * self.STRIDE
        for disk, _, target in self._moves[first : first + moves]:
            pegs[disk - 1] = target
        return tuple(pegs)

"""Moves replayed on a board: the steps that a clip shows.

A beat is one motion on screen. It is one move, or with a depth limit a whole call as a block.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import InputError
from .board import Board, Fault, Move
from .model import Stacks, stacks_of
from .moves import Route
from .recursion import Call, Frame, Part, Recursion


class Step(NamedTuple):
    """The board after a move. An illegal move leaves the board as it was."""

    number: int
    stacks: Stacks
    move: Move | None = None  # of a block, the move of its largest disk
    carried: int = 1  # how many disks move
    fault: Fault | None = None


class Slips(NamedTuple):
    """What is wrong with a move list of `total` moves, whose legal part is the route."""

    total: int
    wasted: int | None = None
    fault: Fault | None = None
    line: int | None = None
    unfinished: bool = False


class Story:
    """A route, one move a beat."""

    tallest_block = 1

    def __init__(self, route: Route, slips: Slips | None = None) -> None:
        self.route, self.puzzle = route, route.puzzle
        self.slips = slips or Slips(route.count)
        self.last = route.count + (self.slips.fault is not None)
        self._heights: dict[tuple[Call, int], int] = {}

    def choose(self, steps: slice | Sequence[int]) -> range | tuple[int, ...]:
        """The beats that --steps names."""
        if isinstance(steps, slice):
            last = self.last if steps.stop is None else steps.stop
            return range(self.beat(steps.start or 0), self.beat(last) + 1)
        return tuple(map(self.beat, steps))

    def beat(self, number: int) -> int:
        """The beat that ends on a step."""
        if not 0 <= number <= self.last:
            stop = ", the illegal one" if self.slips.fault else ""
            raise InputError(
                f"there is no step {number}: the steps run from 0 to {self.last}{stop}."
            )
        return number

    def number(self, beat: int) -> int:
        """The step on which a beat ends."""
        return beat

    def is_block(self, part: Part, depth: int) -> bool:
        """Whether a part that runs at `depth` takes one beat."""
        return isinstance(part, Move)

    def height(self, call: Call, depth: int = 0) -> int:
        """How many levels of calls are shown from this one down."""
        if (call, depth) not in self._heights:
            parts = () if self.is_block(call, depth) else recursion_of(self.route, "").parts(call)
            below = (self.height(part, depth + 1) for part, _ in parts if isinstance(part, Call))
            self._heights[call, depth] = 1 + max(below, default=0)
        return self._heights[call, depth]

    def step(self, number: int) -> Step:
        """Any step, reached by seeking."""
        legal = min(number, self.route.count)
        stacks = stacks_of(self.route.position(legal), self.puzzle.pegs)
        if number > legal and self.slips.fault:
            return Step(number, stacks, self.slips.fault.move, fault=self.slips.fault)
        return Step(number, stacks, self.route[number - 1] if number else None)

    def steps(self, beats: range | tuple[int, ...]) -> Iterator[Step]:
        """The steps on which the chosen beats end."""
        if isinstance(beats, range):
            return self.replay(beats)
        return (self.step(self.number(beat)) for beat in beats)

    def replay(self, beats: range) -> Iterator[Step]:
        """Consecutive steps, each move played on a board."""
        first, legal = beats[0], min(beats[-1], self.route.count)
        yield self.step(first)
        if first < legal:
            board = Board(self.puzzle, self.route.position(first))
            for number, move in enumerate(self.route.between(first, legal), first + 1):
                board.play(*move)
                yield Step(number, board.stacks, move)
        if beats[-1] > max(first, legal):
            yield self.step(beats[-1])


class Outline(Story):
    """A recursion down to some depth, below which each tower moves as one block."""

    route: Recursion

    def __init__(self, route: Route, depth: int) -> None:
        super().__init__(recursion_of(route, "--depth"))
        self.depth = depth
        self._beats: dict[tuple[Part, int], int] = {}
        self._count(self.route.root, 0)

    def is_block(self, part: Part, depth: int) -> bool:
        """Whether a part that runs at `depth` takes one beat."""
        if isinstance(part, Move):
            return True
        return depth >= self.depth and part.source is not None and part.target is not None

    def beat(self, number: int) -> int:
        """The beat that ends on a step."""
        frames, block = self._descend(super().beat(number))
        if block and (end := block.began + self.route.size(block.call)) != number:
            raise InputError(
                f"step {number} is inside a block at --depth {self.depth}. "
                f"Choose step {block.began} or {end}, or a greater depth."
            )
        return bool(number) + sum(
            self._count(part, depth)
            for depth, frame in enumerate(frames, 1)
            for part, _ in self.route.parts(frame.call)[: frame.running]
        )

    def number(self, beat: int) -> int:
        """The step on which a beat ends."""
        call, depth, done = self.route.root, 1, 0
        while beat:
            for part, size in self.route.parts(call):
                if beat < (beats := self._count(part, depth)):
                    break
                beat, done = beat - beats, done + size
            if beat:
                assert isinstance(part, Call)
                call, depth = part, depth + 1
        return done

    def step(self, number: int) -> Step:
        """Any step; one that ends a block shows the block's move."""
        step, (_, block) = super().step(number), self._descend(number)
        if not block or block.began + self.route.size(block.call) != number:
            return step
        _, bottom, source, target, _ = block.call
        assert source is not None and target is not None
        return step._replace(move=Move(bottom, source, target), carried=block.call.disks)

    def replay(self, beats: range) -> Iterator[Step]:
        """Consecutive beats."""
        return (self.step(self.number(beat)) for beat in beats)

    def _descend(self, number: int) -> tuple[list[Frame], Frame | None]:
        """The calls that are shown in parts during a move, and the block below them if any."""
        frames = self.route.stack(number)
        for depth, frame in enumerate(frames):
            if self.is_block(frame.call, depth):
                return frames[:depth], frame
        return frames, None

    def _count(self, part: Part, depth: int) -> int:
        if isinstance(part, Move):
            return 1
        if self.is_block(part, depth):
            self.tallest_block = max(self.tallest_block, part.disks)
            return 1
        if (part, depth) not in self._beats:
            inner = (self._count(each, depth + 1) for each, _ in self.route.parts(part))
            self._beats[part, depth] = sum(inner)
        return self._beats[part, depth]


def recursion_of(route: Route, wanted_by: str) -> Recursion:
    """The route as a recursion, or the reason why it is none."""
    if isinstance(route, Recursion):
        return route
    raise InputError(
        f"{wanted_by} shows recursive calls, and these moves come from none: they were read from a "
        "list or found by search, or the start is the goal. Leave it out, or use --panel graph."
    )

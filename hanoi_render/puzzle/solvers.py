"""The solvers that need no search, and the choice of a solver for a puzzle."""

from abc import abstractmethod
from functools import cache

from .board import Move
from .model import Puzzle, Unreachable
from .moves import Listed, Route
from .recursion import Call, Part, Recursion, SizedParts


def solution(puzzle: Puzzle) -> Route:
    """The shortest known way from start to goal."""
    if puzzle.start == puzzle.goal:
        return Listed(puzzle, [])
    if (route := without_search(puzzle)) is not None:
        return route
    from .search import search  # which loads NumPy

    return search(puzzle)


def without_search(puzzle: Puzzle) -> Recursion | None:
    """The recursive solution, for the puzzles that have one."""
    classic = puzzle.rules == "classic"
    source, target = puzzle.start[0], puzzle.goal[0]
    if puzzle.tower_to_tower and puzzle.pegs == 3:
        return ThreePegs(puzzle, tower(puzzle.disks, source, target))
    if puzzle.tower_to_tower and classic:
        free = tuple(peg for peg in range(puzzle.pegs) if peg not in (source, target))
        return FrameStewart(puzzle, Call(1, puzzle.disks, source, target, free))
    if classic and puzzle.pegs == 3:
        return AnyPositions(puzzle)
    return None


def tower(disks: int, source: int, target: int) -> Call:
    """The call that moves the smallest `disks` on three pegs."""
    return Call(1, disks, source, target, (third_peg(source, target),))


def third_peg(one: int, other: int) -> int:
    """The peg that is left among three, whose numbers add up to 3."""
    return 3 - one - other


class Solver(Recursion):
    """A recursion of ours. It makes no call for no disks."""

    def __init__(self, puzzle: Puzzle, root: Call) -> None:
        self._parts: dict[Call, SizedParts] = {}
        super().__init__(puzzle, root)

    @abstractmethod
    def split(self, call: Call) -> list[Part]:
        """What a call with at least one disk does, in order."""

    def parts(self, call: Call) -> SizedParts:
        parts = self._parts.get(call)
        if parts is None:
            split = self.split(call) if call.disks else []
            sized = ((part, self.size(part)) for part in split)
            parts = self._parts[call] = tuple((part, size) for part, size in sized if size)
        return parts


class ThreePegs(Solver):
    """Tower to tower under any rules; shortest by Sapir's theorem (2004)."""

    def split(self, call: Call) -> list[Part]:
        """The largest disk goes straight where it may, and otherwise by the third peg."""
        n, source, target = call.disks, call.source, call.target
        assert source is not None and target is not None
        via = third_peg(source, target)
        if (source, target) in self.puzzle.arcs:
            return [tower(n - 1, source, via), Move(n, source, target), tower(n - 1, via, target)]
        if not {(source, via), (via, target)} <= self.puzzle.arcs:
            raise Unreachable
        there, back = tower(n - 1, source, target), tower(n - 1, target, source)
        return [there, Move(n, source, via), back, Move(n, via, target), there]


class FrameStewart(Solver):
    """Tower to tower on 4 or more pegs. Proven shortest for 4 (Bousch, 2014) and no more."""

    def __init__(self, puzzle: Puzzle, root: Call) -> None:
        super().__init__(puzzle, root)
        self.proven = puzzle.pegs == 4

    def split(self, call: Call) -> list[Part]:
        """Park the small disks, move the rest without that peg, and fetch the small ones."""
        top, bottom, source, target, free, _ = call
        assert source is not None and target is not None
        if top == bottom:
            return [Move(top, source, target)]
        _, parked = best_parking(call.disks, len(free))
        cut = top + parked
        via, *others = free
        return [
            Call(top, cut - 1, source, via, (*others, target)),
            Call(cut, bottom, source, target, tuple(others)),
            Call(top, cut - 1, via, target, (*others, source)),
        ]


@cache
def best_parking(disks: int, free: int) -> tuple[int, int]:
    """The fewest moves with `free` spare pegs, and how many disks to park for that."""
    if disks == 1 or free == 1:
        return 2**disks - 1, disks - 1
    choices = []
    for parked in range(1, disks):
        parking, _ = best_parking(parked, free)
        the_rest, _ = best_parking(disks - parked, free - 1)
        choices.append((2 * parking + the_rest, parked))
    return min(choices)


class AnyPositions(ThreePegs):
    """Any position to any other on three classic pegs."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle  # which the root is worked out from
        super().__init__(puzzle, self._call(puzzle.disks, None, None))

    def split(self, call: Call) -> list[Part]:
        """The largest misplaced disk moves once or, where that is shorter, twice."""
        n = call.disks
        gathered, gather_on = call.source, call.target
        if gathered is not None and gather_on is not None:
            return super().split(call)
        source, target = self._ends(n, gathered, gather_on)
        via = third_peg(source, target)
        once: list[Part] = [
            self._call(n - 1, gathered, via),
            Move(n, source, target),
            self._call(n - 1, via, gather_on),
        ]
        if gathered is not None or gather_on is not None:
            return once
        twice: list[Part] = [
            self._call(n - 1, None, target),
            Move(n, source, via),
            tower(n - 1, target, source),
            Move(n, via, target),
            self._call(n - 1, source, None),
        ]
        return min(once, twice, key=lambda parts: sum(map(self.size, parts)))

    def _ends(self, disk: int, source: int | None, target: int | None) -> tuple[int, int]:
        """The pegs on which a disk starts and ends in a call."""
        return (
            self.puzzle.start[disk - 1] if source is None else source,
            self.puzzle.goal[disk - 1] if target is None else target,
        )

    def _call(self, disks: int, source: int | None, target: int | None) -> Call:
        """A call that leaves out the largest disks while they are already in place."""
        if source is not None and target is not None:
            return tower(disks, source, target)
        while disks:
            starts_on, ends_on = self._ends(disks, source, target)
            if starts_on != ends_on:
                break
            disks -= 1
        return Call(1, disks, source, target)

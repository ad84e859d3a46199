"""The solvers that need no search, and the choice of a solver for a puzzle."""

from functools import cache

from .board import Move
from .model import Puzzle, Unreachable
from .moves import Listed, Route
from .recursion import Call, Part, Recursion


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
    if puzzle.pegs == 3 and (classic or puzzle.tower_to_tower):
        return ThreePegs(puzzle)
    return FrameStewart(puzzle) if classic and puzzle.tower_to_tower else None


def tower(disks: int, source: int, target: int) -> Call:
    """The call that moves the smallest `disks` on three pegs."""
    return Call(1, disks, source, target, (third_peg(source, target),))


def third_peg(one: int, other: int) -> int:
    """The peg that is left among three, whose numbers add up to 3."""
    return 3 - one - other


class ThreePegs(Recursion):
    """Any position to any other on classic pegs, or tower to tower under any rules.

    The latter is shortest by Sapir's theorem (2004).
    """

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        ends = (puzzle.start[0], puzzle.goal[0]) if puzzle.tower_to_tower else (None, None)
        self.root = self._call(puzzle.disks, *ends)
        self.count = self.size(self.root)

    def split(self, call: Call) -> list[Part]:
        """The largest disk goes straight, or else by the third peg."""
        n = call.disks
        if not n:
            return []
        source, target = self._ends(n, call.source, call.target)
        via = third_peg(source, target)
        ways: list[list[Part]] = []
        if (source, target) in self.puzzle.arcs:
            aside, back = self._call(n - 1, call.source, via), self._call(n - 1, via, call.target)
            ways.append([aside, Move(n, source, target), back])
            if call.source is not None or call.target is not None:
                return ways[0]  # to or from a tower, the other way is never shorter
        if not {(source, via), (via, target)} <= self.puzzle.arcs:
            raise Unreachable
        aside, back = self._call(n - 1, call.source, target), self._call(n - 1, source, call.target)
        across = tower(n - 1, target, source)
        ways.append([aside, Move(n, source, via), across, Move(n, via, target), back])
        return min(ways, key=lambda parts: sum(map(self.size, parts)))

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


class FrameStewart(Recursion):
    """Tower to tower on 4 or more pegs. Proven shortest for 4 (Bousch, 2014) and no more."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        ends = puzzle.start[0], puzzle.goal[0]
        free = tuple(peg for peg in range(puzzle.pegs) if peg not in ends)
        self.root = Call(1, puzzle.disks, *ends, free)
        self.count = self.size(self.root)
        self.proven = puzzle.pegs == 4

    def split(self, call: Call) -> list[Part]:
        """Park the small disks, move the rest without that peg, and fetch the small ones."""
        source, target, *free = call.pegs
        if call.disks == 1:
            return [Move(call.top, source, target)]
        _, parked = best_parking(call.disks, len(free))
        cut = call.top + parked
        via, *others = free
        return [
            Call(call.top, cut - 1, source, via, (*others, target)),
            Call(cut, call.bottom, source, target, tuple(others)),
            Call(call.top, cut - 1, via, target, (*others, source)),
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

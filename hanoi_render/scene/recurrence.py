"""How the number of moves grows with the disks, read off the solver's own recursion."""

from collections import Counter
from collections.abc import Callable

from ..errors import InputError
from ..puzzle.model import Puzzle
from ..puzzle.recursion import Call, Recursion
from ..puzzle.solvers import without_search

LETTERS = "TUVWXY"  # one for each pair of pegs that takes a number of moves of its own
SAMPLE = 12  # disks, by which any two pairs that differ have done so
CLOSED_FORMS: dict[str, Callable[[int], int]] = {
    "2ⁿ − 1": lambda n: 2**n - 1,
    "3ⁿ − 1": lambda n: 3**n - 1,
    "(3ⁿ − 1) / 2": lambda n: (3**n - 1) // 2,
}


class Recurrence:
    """T(n) and, under restricted rules, the other counts that it needs."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        ends = puzzle.start[0], puzzle.goal[0]
        self.counts = {n: _solver(puzzle, n, *ends).count for n in range(1, puzzle.disks + 1)}
        self.closed_forms: list[str] = []  # one, or none
        if (pegs := puzzle.pegs) > 3:
            step = f"T(n, {pegs}) = 2T(k, {pegs}) + T(n − k, {pegs - 1})"
            self.equations = [f"T(1, {pegs}) = 1", step]
            return
        solvers = [_solver(puzzle, SAMPLE, *ends)]
        self._letters = {solvers[0].count: LETTERS[0]}
        steps = [self._step(solver, solvers) for solver in solvers]
        base_cases = (f"{self._letters[s.count]}(1) = {self._count(s.root, 1)}" for s in solvers)
        self.equations = [", ".join(base_cases), *steps]
        for text, formula in CLOSED_FORMS.items():
            if formula(SAMPLE) == solvers[0].count:
                self.closed_forms.append(f"T(n) = {text}")

    def term(self, call: Call, moves: int, disks: str) -> str:
        """The term for a call that makes so many moves, or '' if fewer would do."""
        if self._puzzle.pegs > 3:
            return f"T({disks}, {2 + len(call.free)})"
        if moves != self._count(call, call.disks):
            return ""
        letter = self._letters.get(self._count(call, SAMPLE))
        return f"{letter}({disks})" if letter else ""

    def _count(self, like: Call, disks: int) -> int:
        return _solver(self._puzzle, disks, like.source, like.target).count

    def _step(self, solver: Recursion, solvers: list[Recursion]) -> str:
        """The equation for a solver. Each count that is new in it is added to `solvers`."""
        letters = self._letters
        parts = [part for part, _ in solver.parts(solver.root)]
        calls = [part for part in parts if isinstance(part, Call)]
        inner = [_solver(self._puzzle, SAMPLE, call.source, call.target) for call in calls]
        for each in inner:
            if each.count not in letters:
                letters[each.count] = LETTERS[len(letters)]
                solvers.append(each)
        times = Counter(letters[each.count] for each in inner)
        terms = [f"{count if count > 1 else ''}{letter}(n − 1)" for letter, count in times.items()]
        return f"{letters[solver.count]}(n) = {' + '.join(terms)} + {len(parts) - len(calls)}"


def _solver(puzzle: Puzzle, disks: int, source: int | None, target: int | None) -> Recursion:
    """The recursion that moves a tower between two pegs, under the puzzle's rules."""
    solver = None
    if puzzle.tower_to_tower and source is not None and target is not None and source != target:
        solver = without_search(puzzle._replace(start=(source,) * disks, goal=(target,) * disks))
    if solver is None:
        raise InputError(
            "the count panel shows a recurrence, and this puzzle has none. It needs a tower "
            "that moves to another peg, on 3 pegs or under classic rules. Leave it out."
        )
    return solver

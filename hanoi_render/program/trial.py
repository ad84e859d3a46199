"""The trial of a user's function on a board, up to its first illegal move.

A wrong function may do different things in equal calls, since it finds the disks in different
places. But legal moves depend only on where the moved disks and the smaller ones are. So a call
is played once for each such position, and is then known: 64 disks take a few hundred calls.
"""

from collections import defaultdict

from ..puzzle.board import Board, Fault, IllegalMove, Move
from ..puzzle.model import Position, Puzzle
from ..puzzle.recursion import Call, Part, Recursion
from ..puzzle.solvers import solution
from .steps import Inner, Moved, Step
from .syntax import PastLimit

MAX_PLAYED = 5_000
UNPLAYED = -1  # the variant of a call that does not end before the illegal move
FAILING = -2  # and of those that are open at that move


class Trial(Recursion):
    """The moves of a user's function. `plans` has what each call does, whatever is on the board."""

    keeps_empty_calls = True

    def __init__(self, puzzle: Puzzle, root: Call, plans: dict[Call, list[Step]]) -> None:
        super().__init__(puzzle)
        self.plans = plans
        self.fault: Fault | None = None
        self._played: dict[Call, list[Part]] = {}
        # Positions here go only as far as the largest disk that a call moves.
        self._variants: defaultdict[Call, dict[Position, Call]] = defaultdict(dict)
        self._reaches: defaultdict[Call, set[int]] = defaultdict(set)
        self._after: dict[Call, Position] = {}
        self._towers: set[Call] = set()
        self.count = 0  # of the legal moves
        self.root = self._play(root, list(puzzle.start))
        self.total = self.size(self.root)
        self.finishes = self.fault is None and self.position(self.count) == puzzle.goal
        self.proven = self.finishes and self.count == solution(puzzle).count

    @property
    def stated_moves(self) -> list[Moved]:
        return [step for plan in self.plans.values() for step in plan if isinstance(step, Moved)]

    def line_of(self, move: int) -> int:
        """The line that makes a move, by its number."""
        call, running, _ = self.stack(move)[-1]
        return self.plans[as_written(call)][running].statement.line

    def split(self, call: Call) -> list[Part]:
        if call in self._played:
            return self._played[call]
        return [_unplayed(step, call) for step in self.plans[as_written(call)]]

    def moves_tower(self, call: Call) -> bool:
        return call in self._towers

    def finish(self, call: Call, pegs: list[int]) -> None:
        after = self._after[call]
        pegs[: len(after)] = after

    def _play(self, written: Call, pegs: list[int]) -> Call:
        """Change a position as a call does, and give the variant of the call that did so."""
        for reach in self._reaches[written]:
            if known := self._variants[written].get(tuple(pegs[:reach])):
                self.finish(known, pegs)
                self.count += self.size(known)
                return known
        if len(self._played) > MAX_PLAYED:
            raise PastLimit(f"makes more than {MAX_PLAYED:,} different calls")
        before = tuple(pegs)
        parts = [self._take(step, written, pegs) for step in self.plans[written]]
        if self.fault:
            call = written._replace(variant=FAILING)
        else:
            reaches = (p.disk if isinstance(p, Move) else len(self._after[p]) for p in parts)
            reach = max(reaches, default=0)
            call = self._learn(written, before[:reach], tuple(pegs[:reach]))
        self._played[call] = parts
        return call

    def _take(self, step: Step, caller: Call, pegs: list[int]) -> Part:
        if self.fault:
            return _unplayed(step, caller)
        if isinstance(step, Inner):
            return self._play(step.call, pegs)
        disk, source, target = step.disk, step.source, step.target
        if step.is_turn and disk and 0 < disk <= len(pegs):
            source, target = pegs[disk - 1], (pegs[disk - 1] + target - source) % 3
        try:
            disk = Board(self.puzzle, tuple(pegs)).play(disk, source, target)
        except IllegalMove as illegal:
            self.fault = illegal.fault
            return self.fault.move._replace(disk=self.fault.move.disk or caller.disks)
        pegs[disk - 1] = target
        self.count += 1
        return Move(disk, source, target)

    def _learn(self, written: Call, before: Position, after: Position) -> Call:
        call = written._replace(variant=len(self._variants[written]))
        # Some functions move their largest disk by a call for one disk.
        top = len(before) if call.disks == 1 else 1
        resting = before[: top - 1]
        starts_as_tower = before == resting + (call.source,) * call.disks
        ends_as_tower = after == resting + (call.target,) * call.disks
        if before != after and starts_as_tower and ends_as_tower:
            call = call._replace(top=top, bottom=len(before))
            self._towers.add(call)
        self._after[call] = after
        self._reaches[written].add(len(before))
        self._variants[written][before] = call
        return call


def _unplayed(step: Step, caller: Call) -> Part:
    if isinstance(step, Inner):
        return step.call._replace(variant=UNPLAYED)
    return Move(caller.disks if step.disk is None else step.disk, step.source, step.target)


def as_written(call: Call) -> Call:
    """A call by its arguments alone."""
    return Call(1, call.disks, call.source, call.target, call.free)

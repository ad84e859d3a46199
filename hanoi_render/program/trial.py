"""The trial of a user's function on a board, up to its first illegal move.

A wrong function may do different things in equal calls, since it finds the disks in different
places. But legal moves depend only on where the moved disks and the smaller ones are. So a call
is played once for each such position, and is then known: 64 disks take a few hundred calls.
"""

from collections import defaultdict
from typing import NamedTuple

from ..puzzle.board import Board, Fault, IllegalMove, Move
from ..puzzle.model import Position, Puzzle
from ..puzzle.recursion import Call, Part, Recursion, SizedParts
from ..puzzle.solvers import solution
from .messages import Moved, Step, Steps
from .syntax import PastLimit

MAX_PLAYED = 5_000
UNPLAYED = -1  # the variant of a call that does not end before the illegal move
FAILING = -2  # and of those that are open at that move


class Order(NamedTuple):
    """A move as the function orders it. Without a disk, it takes whichever is on top."""

    disk: int | None
    source: int
    target: int
    is_turn: bool = False  # then the disk goes this far round, from wherever it is


class Plan(NamedTuple):
    """What a call does, whatever is on the board. There is a step for each part."""

    parts: list[Call | Order]
    steps: list[Step]
    notes: Steps


class _Played(NamedTuple):
    """A call that was played, and where it leaves the disks up to the largest that it moves."""

    call: Call
    after: Position


class Trial(Recursion):
    """The moves of a user's function. Calls without moves, and those after a fault, are kept."""

    def __init__(self, puzzle: Puzzle, root: Call, plans: dict[Call, Plan]) -> None:
        self.puzzle = puzzle
        self.fault: Fault | None = None
        self.plans = plans
        self._parts: dict[Call, SizedParts] = {}
        self._known: defaultdict[Call, dict[Position, _Played]] = defaultdict(dict)
        self._reaches: defaultdict[Call, set[int]] = defaultdict(set)
        self._after: dict[Call, Position] = {}
        self._towers: set[Call] = set()
        self._legal_moves = 0
        super().__init__(puzzle, self._play(root, list(puzzle.start)).call)
        self.total = self.count
        self.count = self._legal_moves
        self.finishes = self.fault is None and self.position(self.count) == puzzle.goal
        self.proven = self.finishes and self.count == solution(puzzle).count

    @property
    def stated_moves(self) -> list[Moved]:
        steps = (step for plan in self.plans.values() for step in plan.steps)
        return [step for step in steps if isinstance(step, Moved)]

    def line_of(self, move: int) -> int:
        """The line that makes a move, by its number."""
        call, running, _ = self.stack(move)[-1]
        return self.plans[as_written(call)].steps[running].statement.line

    def parts(self, call: Call) -> SizedParts:
        if call not in self._parts:
            written = as_written(call)
            self._keep(call, [self._unplayed(order, call) for order in self.plans[written].parts])
        return self._parts[call]

    def moves_tower(self, call: Call) -> bool:
        """Whether a call brings its disks from its source to its target, by legal moves."""
        return call in self._towers

    def finish(self, call: Call, pegs: list[int]) -> None:
        after = self._after[call]
        pegs[: len(after)] = after

    def _keep(self, call: Call, parts: list[Part]) -> None:
        self._parts[call] = tuple((part, self.size(part)) for part in parts)

    def _unplayed(self, order: Call | Order, caller: Call) -> Part:
        if isinstance(order, Call):
            return order._replace(variant=UNPLAYED)
        return Move(caller.disks if order.disk is None else order.disk, order.source, order.target)

    def _play(self, written: Call, pegs: list[int]) -> _Played:
        for reach in self._reaches[written]:
            if known := self._known[written].get(tuple(pegs[:reach])):
                self.finish(known.call, pegs)
                self._legal_moves += self.size(known.call)
                return known
        if len(self._parts) > MAX_PLAYED:
            raise PastLimit(f"makes more than {MAX_PLAYED:,} different calls")
        before = tuple(pegs)
        parts: list[Part] = []
        reach = 0
        for order in self.plans[written].parts:
            if self.fault:
                parts.append(self._unplayed(order, written))
            elif isinstance(order, Call):
                inner = self._play(order, pegs)
                parts.append(inner.call)
                reach = max(reach, len(inner.after))
            else:
                move = self._move(order, written, pegs)
                parts.append(move)
                reach = max(reach, move.disk)
        if self.fault:
            played = _Played(written._replace(variant=FAILING), ())
        else:
            played = self._learn(written, before[:reach], tuple(pegs[:reach]))
        self._keep(played.call, parts)
        return played

    def _move(self, order: Order, caller: Call, pegs: list[int]) -> Move:
        disk, source, target, is_turn = order
        if is_turn and disk and 0 < disk <= len(pegs):
            source, target = pegs[disk - 1], (pegs[disk - 1] + target - source) % 3
        try:
            disk = Board(self.puzzle, tuple(pegs)).play(disk, source, target)
        except IllegalMove as illegal:
            self.fault = illegal.fault
            return self.fault.move._replace(disk=self.fault.move.disk or caller.disks)
        pegs[disk - 1] = target
        self._legal_moves += 1
        return Move(disk, source, target)

    def _learn(self, written: Call, before: Position, after: Position) -> _Played:
        call = written._replace(variant=len(self._known[written]))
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
        self._known[written][before] = _Played(call, after)
        return self._known[written][before]


def as_written(call: Call) -> Call:
    """A call by its arguments alone."""
    return Call(1, call.disks, call.source, call.target, call.free)

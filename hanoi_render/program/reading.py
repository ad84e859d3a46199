"""A user's function with a meaning for its parameters, and its trial on a puzzle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ..puzzle.model import Puzzle, Unreachable
from ..puzzle.recursion import Call
from ..puzzle.solvers import solution, third_peg, tower
from .evaluate import evaluate
from .messages import Inner, Moved, Step, Steps
from .source import Source
from .symbols import Code, Count, Peg, Value, pegs_in, plain
from .syntax import Broken, CannotFollow, Definition, NotHanoi
from .trial import Order, Plan, Trial

SMALL_TOWERS = (2, 1, 3, 4, 5)  # most wrong functions fail for two disks
OVERSHOOT = 8  # a count that strays this far from the disks has missed its base case
WORK_OF_A_PART = 5  # planning and playing it, as against working out one value
_UNKNOWN = "passes a value for {} that cannot be worked out"

# Another way to understand a move, or None to leave it out.
Revision = Callable[[Moved], Moved | None]


class NoSuchPeg(Broken):
    """Arithmetic on the pegs gives none of the three."""


@dataclass(eq=False)
class Reading:
    """Follows each different call once."""

    source: Source
    function: Definition
    puzzle: Puzzle
    disks: str  # the parameter that counts them
    pegs: tuple[str, ...]  # the source, the target and any spare; or else just a direction
    codes: tuple[Code, ...]  # the program's names for the pegs, or for right and left
    is_verbose: bool = True
    revise: Revision = lambda moved: moved
    _followed: dict[Call, Steps] = field(default_factory=dict, init=False)

    @property
    def takes_direction(self) -> bool:
        return len(self.pegs) == 1

    def trial(self, disks: int) -> Trial:
        """The moves for the puzzle, with a tower of some height."""
        start, goal = self.puzzle.start[0], self.puzzle.goal[0]
        puzzle = self.puzzle._replace(start=(start,) * disks, goal=(goal,) * disks)
        solution(puzzle)  # raises Unreachable
        root = tower(disks, start, goal)
        calls: dict[Call, Steps] = {}
        self._explore([root], calls)
        if (least := min(call.disks for call in calls)) < -1:
            raise Broken(self.function.lines.start, f"comes to be called with {least} disks")
        collects = any(steps.collects for steps in calls.values())
        plans = {call: self._plan(call, steps, collects) for call, steps in calls.items()}
        return Trial(puzzle, root, plans)

    def first_failure(self, towers: Iterable[int], may_waste: bool = False) -> int | None:
        """The first of some numbers of disks for which the function is not surely right."""
        for disks in towers:
            try:
                trial = self.trial(disks)
            except Unreachable:
                continue
            except CannotFollow:
                return disks
            if not (trial.finishes if may_waste else trial.proven):
                return disks
        return None

    def is_always_right(self) -> bool:
        """Whether the function is right for the puzzle, and for small towers as well."""
        return self.first_failure((*SMALL_TOWERS, self.puzzle.disks)) is None

    def turned(self, peg: int, direction: Code) -> int:
        """The next peg in a direction. The pegs stand in a circle."""
        return (peg + 1 + self.codes.index(direction)) % 3

    def _explore(self, stack: list[Call], calls: dict[Call, Steps]) -> None:
        call = stack[-1]
        calls[call] = self._follow(call)
        for step, inner in zip(calls[call].made, self._parts(call, calls[call].made), strict=True):
            if not isinstance(inner, Call):
                continue
            strayed = not -OVERSHOOT < inner.disks < stack[0].disks + OVERSHOOT
            if inner in stack or strayed:
                raise Broken(step.statement.line, "never ends: it reaches no base case")
            if inner not in calls:
                self._explore([*stack, inner], calls)

    def _follow(self, call: Call) -> Steps:
        if call not in self._followed:
            arguments: dict[str, Value] = {self.disks: Count(call.disks)}
            if self.takes_direction:
                arguments[self.pegs[0]] = self.codes[goes_left(call)]
            else:
                pegs = (Peg(self.codes[peg]) for peg in pegs_of(call))
                arguments |= zip(self.pegs, pegs, strict=False)
            steps = Steps(self.takes_direction, self.is_verbose)
            evaluate(self.source, self.function, arguments, steps)
            self._followed[call] = steps
        return self._followed[call]

    def _plan(self, call: Call, notes: Steps, collects: bool) -> Plan:
        """Where the moves are returned as a list, the order of that list counts."""
        made = notes.returned if collects else notes.made
        if made is None:
            reason = "does not return the moves of all its calls in their order"
            raise CannotFollow(notes.last_line, reason)
        revised = (self.revise(step) if isinstance(step, Moved) else step for step in made)
        steps = [step for step in revised if step is not None]
        return Plan(self._parts(call, steps), steps, notes)

    def _parts(self, call: Call, steps: list[Step]) -> list[Call | Order]:
        self.source.spend(WORK_OF_A_PART * len(steps))
        if self.takes_direction:
            return self._turns(call, steps)
        return [self._call(s) if isinstance(s, Inner) else self._order(s) for s in steps]

    def _turns(self, call: Call, steps: list[Step]) -> list[Call | Order]:
        """Each inner call takes the smaller disks from where the last one was to leave them."""
        parts: list[Call | Order] = []
        source = smaller = pegs_of(call)[0]
        for step in steps:
            if isinstance(step, Moved):
                parts.append(Order(step.disk, source, (source + int(step.target)) % 3, True))
                continue
            direction = plain(step.arguments[self.pegs[0]])
            if direction is None or direction not in self.codes:
                raise NotHanoi(step.statement.line, "passes neither pegs nor one of two directions")
            onward = self.turned(smaller, direction)
            parts.append(tower(self._count(step), smaller, onward))
            smaller = onward
        return parts

    def _order(self, moved: Moved) -> Order:
        return Order(moved.disk, self._peg(moved.source, moved), self._peg(moved.target, moved))

    def _count(self, inner: Inner) -> int:
        disks = plain(inner.arguments[self.disks])
        if not isinstance(disks, int):
            raise NotHanoi(inner.statement.line, _UNKNOWN.format(self.disks))
        return disks

    def _call(self, inner: Inner) -> Call:
        disks = self._count(inner)
        pegs: list[int] = []
        for parameter in self.pegs:
            value = inner.arguments[parameter]
            code = plain(value)
            if len(pegs) == 2 and disks == 1 and not pegs_in(value) and code not in self.codes:
                break  # one disk needs no spare peg, and some programs pass None for it
            if code is None:
                raise NotHanoi(inner.statement.line, _UNKNOWN.format(parameter))
            pegs.append(self._peg(code, inner))
        for parameter, value in inner.arguments.items():
            if parameter not in self.pegs and pegs_in(value):
                raise CannotFollow(inner.statement.line, f"passes pegs in {parameter}")
        source, target, *free = pegs
        if len(self.pegs) == 2 and source != target:
            free = [third_peg(source, target)]
        return Call(1, disks, source, target, tuple(free))

    def _peg(self, code: Code, step: Step) -> int:
        if code not in self.codes:
            raise NoSuchPeg(step.statement.line, "gives a peg that is none of the three")
        return self.codes.index(code)


def pegs_of(call: Call) -> tuple[int, ...]:
    """The source, the target and the spare peg of a call."""
    return tuple(peg for peg in (call.source, call.target, *call.free) if peg is not None)


def goes_left(call: Call) -> bool:
    """The pegs stand in a circle, so the last one is to the left of the first."""
    source, target, *_ = pegs_of(call)
    return target == (source - 1) % 3

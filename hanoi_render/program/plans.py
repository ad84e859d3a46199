"""The plan of every call that a user's function makes: its inner calls and its moves."""

from collections.abc import Callable
from typing import NamedTuple

from ..puzzle.recursion import Call
from ..puzzle.solvers import third_peg
from .evaluate import Helpers, Outcome, evaluate
from .steps import Inner, Moved, Step
from .symbols import Code, Count, Peg, Value, pegs_in, plain
from .syntax import Broken, Definition, Node, NotHanoi, Unclear

OVERSHOOT = 8  # a count that strays this far from the disks has missed its base case
MAX_DEPTH = 100


class Reading(NamedTuple):
    """A function, with the meaning of its parameters."""

    function: Definition
    helpers: Helpers
    disks: str  # the parameter that counts them
    pegs: tuple[str, ...]  # the source, the target, and the spare if there is one
    codes: tuple[Code, ...]  # what the program calls the pegs, from left to right


class Order(NamedTuple):
    """A move as the function orders it. Without a disk, it takes whichever is on top."""

    disk: int | None
    source: int
    target: int


class Plan(NamedTuple):
    """What a call does, whatever is on the board. There is a step for each part."""

    parts: tuple[Call | Order, ...]
    steps: tuple[Step, ...]
    last_lines: range
    stopper: tuple[Node, bool] | None
    doubt: Unclear | None


class NoSuchPeg(Broken):
    """Arithmetic on the pegs gives none of the three."""


# Another way to understand a move, or None to leave it out.
Revision = Callable[[Moved], Moved | None]


class Planner:
    """Follows each different call once."""

    def __init__(self, reading: Reading, revise: Revision = lambda moved: moved) -> None:
        self.reading = reading
        self._revise = revise
        self._outcomes: dict[Call, Outcome] = {}

    def plans(self, root: Call) -> dict[Call, Plan]:
        """The plan of a call, and of all the calls that it leads to."""
        outcomes: dict[Call, Outcome] = {}
        self._explore([root], outcomes)
        collects = any(outcome.collects for outcome in outcomes.values())
        return {call: self._plan(outcome, collects) for call, outcome in outcomes.items()}

    def _explore(self, stack: list[Call], outcomes: dict[Call, Outcome]) -> None:
        call = stack[-1]
        outcomes[call] = self._outcome(call)
        for step in outcomes[call].steps:
            if not isinstance(step, Inner):
                continue
            inner = self._call(step)
            strayed = not -OVERSHOOT < inner.disks < stack[0].disks + OVERSHOOT
            if inner in stack or strayed or len(stack) > MAX_DEPTH:
                raise Broken(step.statement.lines.start, "never ends: it reaches no base case")
            if inner not in outcomes:
                self._explore([*stack, inner], outcomes)

    def _outcome(self, call: Call) -> Outcome:
        if call not in self._outcomes:
            function, helpers, count, pegs, codes = self.reading
            arguments: dict[str, Value] = {count: Count(call.disks)}
            for parameter, peg in zip(pegs, pegs_of(call), strict=False):
                arguments[parameter] = Peg(codes[peg])
            self._outcomes[call] = evaluate(function, arguments, helpers)
        return self._outcomes[call]

    def _plan(self, outcome: Outcome, collects: bool) -> Plan:
        """Where the moves are returned as a list, the order of that list counts."""
        made = outcome.returned if collects else outcome.steps
        if made is None:
            reason = "does not return the moves of all its calls in their order"
            raise Unclear(outcome.last_lines.start, reason)
        revised = (self._revise(step) if isinstance(step, Moved) else step for step in made)
        steps = tuple(step for step in revised if step is not None)
        parts = tuple(self._call(s) if isinstance(s, Inner) else self._order(s) for s in steps)
        return Plan(parts, steps, outcome.last_lines, outcome.stopper, outcome.doubt)

    def _order(self, moved: Moved) -> Order:
        disk, source, target, _ = moved.said
        return Order(disk, self._peg(source.code, moved), self._peg(target.code, moved))

    def _call(self, inner: Inner) -> Call:
        line, reading = inner.statement.lines.start, self.reading
        disks = plain(inner.arguments[reading.disks])
        if not isinstance(disks, int):
            raise NotHanoi(line, f"passes a value for {reading.disks} that cannot be worked out")
        pegs: list[int] = []
        for parameter in reading.pegs:
            value = inner.arguments[parameter]
            code = plain(value)
            if len(pegs) == 2 and disks == 1 and not pegs_in(value) and code not in reading.codes:
                break  # one disk needs no spare peg, and some programs pass None for it
            if code is None:
                raise NotHanoi(line, f"passes a value for {parameter} that cannot be worked out")
            pegs.append(self._peg(code, inner))
        for parameter, value in inner.arguments.items():
            if parameter not in reading.pegs and pegs_in(value):
                raise Unclear(line, f"passes pegs in {parameter}")
        source, target, *free = pegs
        if len(reading.pegs) == 2 and source != target:
            free = [third_peg(source, target)]
        return Call(1, disks, source, target, tuple(free))

    def _peg(self, code: Code, step: Step) -> int:
        if code not in self.reading.codes:
            raise NoSuchPeg(step.statement.lines.start, "gives a peg that is none of the three")
        return self.reading.codes.index(code)


def pegs_of(call: Call) -> tuple[int, ...]:
    """The source, the target and the spare peg of a call."""
    return tuple(peg for peg in (call.source, call.target, *call.free) if peg is not None)

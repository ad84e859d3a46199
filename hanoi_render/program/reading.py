"""A user's function with a meaning for its parameters, and its trial on a puzzle."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..puzzle.model import Puzzle, Unreachable
from ..puzzle.recursion import Call
from ..puzzle.solvers import solution, third_peg, tower
from .evaluate import Frame
from .source import Source
from .steps import Moved, Step, Steps
from .symbols import Code, Count, Peg, Value, pegs_in, plain
from .syntax import NOTHING, Arguments, Broken, CannotFollow, Definition, NotHanoi
from .trial import Trial

SMALL_TOWERS = (2, 1, 3, 4, 5)  # most wrong functions fail for two disks
OVERSHOOT = 8  # a count that strays this far from the disks has missed its base case
WORK_OF_A_STEP = 10  # planning and playing it, as against working out one value
_UNKNOWN = "passes a value for {} that cannot be worked out"
_ROWS_OF_PEGS = ("abc", "xyz", ("left", "middle", "right"), ("left", "center", "right"))

# Another way to understand a move, or None to leave it out.
Revision = Callable[[Moved], Moved | None]


class FirstCall(NamedTuple):
    """The call from outside, as in `main`. It is empty where the file has none."""

    line: int
    arguments: Arguments
    words: dict[str, str]  # the text or the variable that it gives for each peg
    codes: dict[str, Code]  # the pegs, if it writes them plainly

    def shifts(self, parameter: str) -> bool:
        """Whether it passes a sum or a difference, such as `n - 1`."""
        argument = self.arguments.get(parameter, NOTHING)
        return argument.text in ("+", "-") and len(argument.children) == 2


@dataclass(eq=False)
class Reading:
    """Follows each different call once."""

    source: Source
    function: Definition
    main: FirstCall
    puzzle: Puzzle
    disks: str  # the parameter that counts them
    pegs: tuple[str, ...]  # the source, the target and any spare; or else just a direction
    codes: tuple[Code, ...]  # the program's names for the pegs, or for right and left
    is_verbose: bool = True
    revise: Revision = lambda moved: moved
    followed: dict[Call, Steps] = field(default_factory=dict, init=False)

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
        plans = {call: self._plan(steps, collects) for call, steps in calls.items()}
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

    def ends_in_main(self, names: Sequence[str] = ()) -> tuple[int, ...] | None:
        """The pegs between which `main` sends the tower, if it names them in a known way."""
        if self.takes_direction:
            start, direction = self.puzzle.start[0], self.main.codes.get(self.pegs[0])
            return None if direction is None else (start, self._turned(start, direction))
        words = [self.main.words.get(peg, "").casefold() for peg in self.pegs]
        for row in (names, self.codes, *_ROWS_OF_PEGS):
            spelt = [str(name).casefold() for name in row]
            if set(words) <= set(spelt):
                return tuple(map(spelt.index, words[:2]))
        return None

    def _turned(self, peg: int, direction: Code) -> int:
        """The next peg in a direction. The pegs stand in a circle."""
        return (peg + 1 + self.codes.index(direction)) % 3

    def _explore(self, stack: list[Call], calls: dict[Call, Steps]) -> None:
        call = stack[-1]
        calls[call] = self.followed.get(call) or self._follow(call)
        self.source.spend(WORK_OF_A_STEP * len(calls[call].made))
        for inner in calls[call].inner_calls:
            strayed = not -OVERSHOOT < inner.call.disks < stack[0].disks + OVERSHOOT
            if inner.call in stack or strayed:
                raise Broken(inner.statement.line, "never ends: it reaches no base case")
            if inner.call not in calls:
                self._explore([*stack, inner.call], calls)

    def _plan(self, steps: Steps, collects: bool) -> list[Step]:
        """Where the moves are returned as a list, the order of that list counts."""
        made = steps.returned if collects else steps.made
        if made is None:
            reason = "does not return the moves of all its calls in their order"
            raise CannotFollow(steps.last_line, reason)
        revised = (self.revise(step) if isinstance(step, Moved) else step for step in made)
        return [step for step in revised if step is not None]

    def _follow(self, call: Call) -> Steps:
        arguments: dict[str, Value] = {self.disks: Count(call.disks)}
        if self.takes_direction:
            arguments[self.pegs[0]] = self.codes[goes_left(call)]
        else:
            arguments |= zip(self.pegs, (Peg(self.codes[peg]) for peg in call.pegs), strict=False)
        steps = Steps(call, self.codes, self.is_verbose, self._inner_call)
        Frame(self.source, steps, self.function, self.function, arguments).follow()
        self.followed[call] = steps
        return steps

    def _inner_call(self, steps: Steps, arguments: dict[str, Value], line: int) -> Call:
        disks = plain(arguments[self.disks])
        if not isinstance(disks, int):
            raise NotHanoi(line, _UNKNOWN.format(self.disks))
        if self.takes_direction:
            direction = plain(arguments[self.pegs[0]])
            if direction is None or direction not in self.codes:
                raise NotHanoi(line, "passes neither pegs nor one of two directions")
            # It takes the smaller disks from where the last call was to leave them.
            start = steps.inner_calls[-1].call.pegs[1] if steps.inner_calls else steps.call.pegs[0]
            return tower(disks, start, self._turned(start, direction))
        pegs: list[int] = []
        for parameter in self.pegs:
            value = arguments[parameter]
            code = plain(value)
            if len(pegs) == 2 and disks == 1 and not pegs_in(value) and code not in self.codes:
                break  # one disk needs no spare peg, and some programs pass None for it
            if code is None:
                raise NotHanoi(line, _UNKNOWN.format(parameter))
            pegs.append(steps.peg(code, line))
        for parameter, value in arguments.items():
            if parameter not in self.pegs and pegs_in(value):
                raise CannotFollow(line, f"passes pegs in {parameter}")
        source, target, *free = pegs
        if len(self.pegs) == 2 and source != target:
            free = [third_peg(source, target)]
        return Call(1, disks, source, target, tuple(free))


def goes_left(call: Call) -> bool:
    """The pegs stand in a circle, so the last one is to the left of the first."""
    source, target, *_ = call.pegs
    return target == (source - 1) % 3

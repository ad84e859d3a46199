"""The call of a user's function from outside it, as in `main`."""

from collections.abc import Sequence
from typing import NamedTuple

from ..judging.vocabulary import Role, role_in
from ..puzzle.model import LETTERS
from .reading import Reading
from .source import Source
from .symbols import DIRECTIONS, SPELLINGS, Code
from .syntax import Arguments, Broken, Definition, Tag
from .trial import Trial

Roles = tuple[str, ...]  # the parameters that are the source, the target and any spare
_ROWS_OF_PEGS = ("abc", "xyz", ("left", "middle", "right"), ("left", "center", "right"))
_NEW_OBJECTS = (Tag.GROUP, Tag.CALL)  # `[]` twice is two lists


class FirstCall(NamedTuple):
    """The call in `main`. `codes` has the pegs as it writes them, if it does so plainly."""

    line: int
    arguments: Arguments
    codes: dict[str, Code]
    words: dict[str, str]  # the text or the variable that it gives for each peg

    def speaks_for(self, reading: Reading) -> bool:
        """Whether it fits a reading: by its names, or by going from the first peg to the last."""
        if any(map(role_in, self.words.values())):
            return agrees(reading.pegs, self.words)
        return self.ends(reading) == (0, 2)

    def ends(self, reading: Reading, names: Sequence[str] = ()) -> tuple[int, ...] | None:
        """The pegs between which it sends the tower, if it names them in a known way."""
        if reading.takes_direction:
            start, direction = reading.puzzle.start[0], self.codes.get(reading.pegs[0])
            return None if direction is None else (start, reading.turned(start, direction))
        words = [self.words[peg].casefold() for peg in reading.pegs]
        for row in ([name.casefold() for name in names], *map(list, _ROWS_OF_PEGS)):
            if set(words) <= set(row):
                return tuple(map(row.index, words[:2]))
        if self.codes:
            return tuple(reading.codes.index(self.codes[peg]) for peg in reading.pegs[:2])
        return None

    def shifts(self, parameter: str) -> bool:
        """Whether it passes a sum or a difference, such as `n - 1`."""
        argument = self.arguments[parameter]
        return argument.text in ("+", "-") and len(argument.children) == 2


def agrees(roles: Roles, names: dict[str, str]) -> bool:
    """Whether no peg has a name that states another role."""
    pairs = zip(roles, Role, strict=False)
    return all(role_in(names.get(peg, "")) in (role, None) for peg, role in pairs)


def first_call(source: Source, function: Definition, pegs: Roles) -> FirstCall | None:
    """The first call from outside that fits the parameters of a function."""
    for call in source.calls_from_outside(function):
        written = function.bind(call)
        if written is None:
            continue
        codes = {peg: value for peg in pegs if (value := written[peg].value) is not None}
        given = set(codes.values())
        known = SPELLINGS if len(pegs) > 1 else DIRECTIONS
        is_plain = len(given) == len(pegs) and any(given <= set(each) for each in known)
        words = {peg: source.text(written[peg].span).strip("'\"") for peg in pegs}
        return FirstCall(call.line, written, codes if is_plain else {}, words)
    return None


def slip_in_first_call(reading: Reading, main: FirstCall | None, trial: Trial) -> Broken | None:
    source = reading.source
    if main is None:
        for call in source.calls_from_outside(reading.function):
            is_spread = any(sign in source.text(call.span) for sign in ("*", "..."))
            fits_another = any(each.bind(call) is not None for each in source.named(call.text))
            has_enough = source.language == "javascript" and call.children[1 + len(reading.pegs) :]
            if not (is_spread or fits_another or has_enough):
                return Broken(call.line, f"calls {call.text} with other arguments than it takes")
        return None
    count = source.text(main.arguments[reading.disks].span)
    if count.startswith(("'", '"', "input(")) and source.language != "javascript":
        return Broken(main.line, f"passes the text `{count}` as the number of disks")
    if main.shifts(reading.disks):
        return Broken(main.line, f"passes `{count}` as the number of disks")
    pegs = [main.arguments[peg] for peg in reading.pegs]
    texts = [source.text(peg.span) for peg in pegs if peg.tag not in _NEW_OBJECTS]
    for text in texts:
        if texts.count(text) > 1:
            return Broken(main.line, f"passes `{text}` for two pegs")
    if not reading.takes_direction and not agrees(reading.pegs, main.words):
        return Broken(main.line, "passes the pegs in another order than the parameters take them")
    takes_lists = any(plan.notes.pegs_are_lists for plan in trial.plans.values())
    for peg in pegs:
        if takes_lists and peg.tag is Tag.CONSTANT:
            return Broken(main.line, f"passes `{source.text(peg.span)}` for a list of disks")
    return None


def other_ends(reading: Reading, main: FirstCall | None, names: Sequence[str]) -> Broken | None:
    """The options set the start and the goal, and the program's own call may differ."""
    ends = main.ends(reading, names) if main else None
    wanted = reading.puzzle.start[0], reading.puzzle.goal[0]
    if not main or not ends or ends == wanted:
        return None
    sent, task = (f"from {names[start]} to {names[goal]}" for start, goal in (ends, wanted))
    advice = f"To follow that call, give --start {LETTERS[ends[0]]} --goal {LETTERS[ends[1]]}."
    return Broken(main.line, f"sends the tower {sent}, not {task}", advice)

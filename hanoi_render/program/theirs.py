"""A user's function as the panels show it. It holds plain values only, so that it pickles."""

import re
from collections.abc import Sequence

from ..puzzle.recursion import Call
from .function import BaseCase
from .messages import Inner
from .reading import Reading, goes_left, pegs_of
from .syntax import Tag
from .trial import Plan, Trial, as_written


class TheirFunction:
    """Meets the Function protocol, which says what each method gives."""

    def __init__(self, reading: Reading, trial: Trial) -> None:
        self._function = function = reading.function
        self._count = reading.disks
        self._pegs = () if reading.takes_direction else reading.pegs
        self._directions = _directions(reading)
        self._plans = trial.plans
        self.file_name = reading.source.name
        self.language = reading.source.language
        self.lines = reading.source.listing(function)
        self.first_line = function.lines.start
        self.head = self._as_rows(function.head)
        stoppers = (plan.notes.stopper for plan in trial.plans.values())
        conditions = (stopper[0] for stopper in stoppers if stopper)
        self._texts = {each.span.start: reading.source.text(each.span) for each in conditions}

    def rows(self, call: Call, part: int) -> range:
        return self._as_rows(self._plan(call).steps[part].statement.lines)

    def base_case(self, call: Call) -> BaseCase | None:
        plan = self._plan(call)
        if plan.notes.stopper is None or any(isinstance(step, Inner) for step in plan.steps):
            return None
        condition, holds = plan.notes.stopper
        text, filled_in = self._texts[condition.span.start], ""
        if condition.names == {self._count} and self._count not in self._function.body.assigned:
            filled_in = re.sub(rf"(?<!\w){re.escape(self._count)}(?!\w)", str(call.disks), text)
        return BaseCase(self._as_rows(condition.lines), text, holds, filled_in)

    def name(self, call: Call) -> str:
        return self._function.name

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        """A parameter that is no peg, no direction and no count shows its name."""
        values = {name: texts[goes_left(call)] for name, texts in self._directions.items()}
        values[self._count] = str(call.disks)
        values |= zip(self._pegs, (peg_names[peg] for peg in pegs_of(call)), strict=False)
        return [values.get(parameter, parameter) for parameter in self._function.parameters]

    def roles(self, call: Call) -> dict[int, str]:
        roles: dict[int, str] = {}
        for parameter, peg in zip(self._pegs, pegs_of(call), strict=False):
            roles[peg] = f"{roles[peg]}, {parameter}" if peg in roles else parameter
        return roles

    def disks_argument(self, call: Call, part: int) -> str:
        parts, steps, _ = self._plan(call)
        inner, step = parts[part], steps[part]
        has_one_less = isinstance(inner, Call) and inner.disks == call.disks - 1
        is_derived = isinstance(step, Inner) and step.written[self._count].names
        return f"{self._count} − 1" if has_one_less and is_derived else ""

    def _plan(self, call: Call) -> Plan:
        return self._plans[as_written(call)]

    def _as_rows(self, lines: range) -> range:
        return range(lines.start - self.first_line, lines.stop - self.first_line)


def _directions(reading: Reading) -> dict[str, list[str]]:
    """For a parameter that is a direction, how the program writes right and left."""
    if not reading.takes_direction:
        return {}
    texts = [str(code) for code in reading.codes]
    if any(node.text == "not" for node in reading.function.body.walk(Tag.OPERATION)):
        truths = ("False", "True") if reading.source.language == "python" else ("false", "true")
        texts = [dict(zip("01", truths, strict=True)).get(text, text) for text in texts]
    return {reading.pegs[0]: texts}

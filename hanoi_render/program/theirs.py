"""A user's function as the panels show it. It holds plain values only, so that it pickles."""

import re
from collections.abc import Sequence

from ..puzzle.recursion import Call
from .function import BaseCase
from .reading import Reading, goes_left
from .steps import Inner
from .syntax import Tag
from .trial import Trial, as_written


class TheirFunction:
    """Meets the Function protocol, which says what each method gives."""

    def __init__(self, reading: Reading, trial: Trial) -> None:
        self._function = function = reading.function
        self._count = reading.disks
        self._pegs = () if reading.takes_direction else reading.pegs
        self._directions = _directions(reading) if reading.takes_direction else {}
        self._plans = trial.plans
        followed = reading.followed.items()
        self._stoppers = {call: steps.stopper for call, steps in followed if not steps.inner_calls}
        self.file_name = reading.source.name
        self.language = reading.source.language
        self.lines = reading.source.listing(function)
        self.first_line = function.lines.start
        self.head = self._as_rows(function.head)

    def rows(self, call: Call, part: int) -> range:
        return self._as_rows(self._plans[as_written(call)][part].statement.lines)

    def base_case(self, call: Call) -> BaseCase | None:
        if not (stopper := self._stoppers.get(as_written(call))):
            return None
        condition, holds = stopper
        filled_in = ""
        if condition.names == {self._count} and self._count not in self._function.body.assigned:
            count = rf"(?<!\w){re.escape(self._count)}(?!\w)"
            filled_in = re.sub(count, str(call.disks), condition.code)
        return BaseCase(self._as_rows(condition.lines), condition.code, holds, filled_in)

    def name(self, call: Call) -> str:
        return self._function.name

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        """A parameter that is no peg, no direction and no count shows its name."""
        values = {name: texts[goes_left(call)] for name, texts in self._directions.items()}
        values[self._count] = str(call.disks)
        values |= zip(self._pegs, (peg_names[peg] for peg in call.pegs), strict=False)
        return [values.get(parameter, parameter) for parameter in self._function.parameters]

    def roles(self, call: Call) -> dict[int, str]:
        roles: dict[int, str] = {}
        for parameter, peg in zip(self._pegs, call.pegs, strict=False):
            roles[peg] = f"{roles[peg]}, {parameter}" if peg in roles else parameter
        return roles

    def disks_argument(self, call: Call, part: int) -> str:
        step = self._plans[as_written(call)][part]
        if not isinstance(step, Inner) or step.call.disks != call.disks - 1:
            return ""
        return f"{self._count} − 1" if step.written[self._count].names else ""

    def _as_rows(self, lines: range) -> range:
        return range(lines.start - self.first_line, lines.stop - self.first_line)


def _directions(reading: Reading) -> dict[str, list[str]]:
    """For the parameter that is a direction, how the program writes right and left."""
    texts = [str(code) for code in reading.codes]
    if any(node.text == "not" for node in reading.function.body.walk(Tag.OPERATION)):
        truths = ("False", "True") if reading.source.language == "python" else ("false", "true")
        texts = [dict(zip("01", truths, strict=True)).get(text, text) for text in texts]
    return {reading.pegs[0]: texts}

"""A user's function as the panels show it. It holds plain values only, so that it pickles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..puzzle.recursion import Call
from .function import BaseCase
from .plans import Plan, Reading, pegs_of
from .run import as_written
from .source import Source
from .steps import Inner, Step
from .syntax import Form


class _Rows(NamedTuple):
    """Where a call runs its parts and ends, and how it writes the disks of each part."""

    parts: list[range]
    exit: range
    disks: list[str]
    base_case: BaseCase | None


class TheirFunction:
    """Meets the Function protocol."""

    def __init__(
        self, file_name: str, source: Source, reading: Reading, plans: dict[Call, Plan]
    ) -> None:
        function = reading.function
        self.file_name = file_name
        self.language = source.language
        self.lines = source.listing(function)
        self.first_line = function.lines.start
        self.head = self._as_rows(function.head)
        self._name = function.name
        self._parameters = function.parameters
        self._count = reading.disks
        self._pegs = reading.pegs
        targets = (each.children[0] for each in function.body.walk(Form.ASSIGNMENT))
        self._keeps_count = not any(self._count in target.names for target in targets)
        self._rows = {
            call: _Rows(
                [self._as_rows(step.statement.lines) for step in plan.steps],
                self._as_rows(plan.last_lines),
                [self._disks(step) for step in plan.steps],
                self._base_case(source, call, plan),
            )
            for call, plan in plans.items()
        }

    def rows(self, call: Call, part: int) -> range:
        """The rows of the statement that runs one of the parts of a call."""
        return self._rows[as_written(call)].parts[part]

    def exit_rows(self, call: Call) -> range:
        """The rows at which a call ends: its `return`, or else the last statement that it runs."""
        return self._rows[as_written(call)].exit

    def base_case(self, call: Call) -> BaseCase | None:
        """What stops a call that makes no calls."""
        return self._rows[as_written(call)].base_case

    def name(self, call: Call) -> str:
        """The name by which a call is written."""
        return self._name

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        """The values of a call. A parameter that is no peg and no count shows its name."""
        values = {self._count: str(call.disks)}
        for parameter, peg in zip(self._pegs, pegs_of(call), strict=False):
            values[parameter] = peg_names[peg]
        return [values.get(parameter, parameter) for parameter in self._parameters]

    def roles(self, call: Call) -> dict[int, str]:
        """For each peg that a call is given, the parameter or parameters that hold it."""
        roles: dict[int, str] = {}
        for parameter, peg in zip(self._pegs, pegs_of(call), strict=False):
            roles[peg] = f"{roles[peg]}, {parameter}" if peg in roles else parameter
        return roles

    def disks_argument(self, call: Call, part: int) -> str:
        """How a call writes the disks of one of its inner calls, as in 'n − 1'; or else ''."""
        return self._rows[as_written(call)].disks[part]

    def _as_rows(self, lines: range) -> range:
        return range(lines.start - self.first_line, lines.stop - self.first_line)

    def _base_case(self, source: Source, call: Call, plan: Plan) -> BaseCase | None:
        if plan.stopper is None or any(isinstance(step, Inner) for step in plan.steps):
            return None
        condition, holds = plan.stopper
        text = source.text(condition.span)
        filled_in = ""
        if self._keeps_count and condition.names == {self._count}:
            filled_in = re.sub(rf"(?<!\w){re.escape(self._count)}(?!\w)", str(call.disks), text)
        return BaseCase(self._as_rows(condition.lines), text, holds, filled_in)

    def _disks(self, step: Step) -> str:
        if not isinstance(step, Inner):
            return ""
        written = step.written[self._count]
        if written.form is not Form.OPERATION or written.text != "-":
            return ""
        left, right = written.children[0], written.children[-1]
        return f"{left.text} − {right.value}" if left.form is Form.NAME and right.value else ""

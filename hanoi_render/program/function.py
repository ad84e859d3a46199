"""What the panels and the printed trace know of a recursive function, and our own functions."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ..errors import InputError
from ..puzzle.recursion import Call, Recursion

LANGUAGES = ("python", "java", "c", "cpp", "javascript")


class BaseCase(NamedTuple):
    """The condition that keeps a call from making calls of its own."""

    rows: range
    text: str  # as it is written, such as 'n == 1'
    holds: bool  # False where the calls are within it, as with 'n > 0'
    filled_in: str = ""  # with the call's value, such as '1 == 1', if that can be said truly


class Function(Protocol):
    """The function behind a recursion. A row is an index into `lines`."""

    file_name: str  # of the user's file, or '' for a function of ours
    language: str  # by a name that Pygments knows
    # The function alone, without tabs or the indent that all its lines share. Empty where no
    # single function makes the moves.
    lines: list[str]
    first_line: int  # the line of the file that row 0 is
    head: range  # the rows that name the function and its parameters

    def rows(self, call: Call, part: int) -> range:
        """The rows of the statement that runs one of the parts of a call."""

    def base_case(self, call: Call) -> BaseCase | None:
        """What stops a call that makes no calls. None for any other, or where no condition does."""

    def name(self, call: Call) -> str:
        """The name by which a call is written."""

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        """The values of a call, in the order of the parameters."""

    def roles(self, call: Call) -> dict[int, str]:
        """For each peg that a call is given, the parameter that holds it."""

    def disks_argument(self, call: Call, part: int) -> str:
        """How a call writes the disks of one of its inner calls, as in 'n − 1'; or else ''."""


def our_function(route: Recursion, language: str = "python") -> Function:
    """The function that makes the calls of one of our solvers, in one of LANGUAGES."""
    puzzle = route.puzzle
    if not puzzle.tower_to_tower:  # that takes several functions, which have names but no listing
        return _OurFunction(route, language, {})
    on_three_pegs = "classic" if puzzle.rules == "classic" else "restricted"
    listing = _listings()[on_three_pegs if puzzle.pegs == 3 else "many_pegs"]
    if language not in listing:
        raise InputError(
            f"the function for {puzzle.pegs} pegs is written in Python only. "
            "Give --code python, or use 3 pegs."
        )
    return _OurFunction(route, language, listing)


@cache
def _listings() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("ours.toml").read_text("utf-8"))


class _OurFunction:
    file_name = ""
    first_line = 1

    def __init__(self, route: Recursion, language: str, listing: dict[str, Any]) -> None:
        self.language = language
        self.lines = listing.get(language, "").splitlines()
        self.head = range(next((at for at, line in enumerate(self.lines, 1) if ")" in line), 0))
        self._route = route
        self._listing = listing
        self._takes_lists = route.puzzle.pegs > 3  # of the disks, and of the free pegs

    def rows(self, call: Call, part: int) -> range:
        if not self.lines:
            return range(0)
        row = self.head.stop + self._listing["rows"][str(len(self._route.parts(call)))][part]
        return range(row, row + 1)

    def base_case(self, call: Call) -> BaseCase | None:
        if call.disks > 1 or not self.lines:
            return None
        row = self.rows(call, 0).start - 1
        return BaseCase(range(row, row + 1), **self._listing["condition"])

    def name(self, call: Call) -> str:
        if call.source is None:
            return "solve" if call.target is None else "gather"
        return "spread" if call.target is None else "hanoi"

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        pegs = [peg_names[peg] for peg in call.pegs]
        if not self._takes_lists:
            return [str(call.disks), *pegs]
        source, target, *free = pegs
        disks = f"{call.top}..{call.bottom}" if call.disks > 1 else call.top
        return [f"[{disks}]", source, target, f"[{', '.join(free)}]"]

    def roles(self, call: Call) -> dict[int, str]:
        ends = ((call.source, "src"), (call.target, "dst"))
        roles = {peg: parameter for peg, parameter in ends if peg is not None}
        return roles | dict.fromkeys(call.free, "free" if self._takes_lists else "via")

    def disks_argument(self, call: Call, part: int) -> str:
        inner, _ = self._route.parts(call)[part]
        has_one_less = isinstance(inner, Call) and inner.disks == call.disks - 1
        return "n − 1" if has_one_less and not self._takes_lists else ""

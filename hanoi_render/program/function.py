"""What the panels and the printed trace need to know of a recursive function."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ..puzzle.recursion import Call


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

"""What is wrong with a move list, or with the function of a user."""

from typing import NamedTuple

from .board import Fault


class Mend(NamedTuple):
    """The change that would put a function right. `kind` is a key of the built-in words."""

    kind: str
    line: int
    code: str = ""
    was: str = ""  # the code that it replaces, if any


class Mistakes(NamedTuple):
    """The faults of `total` moves, whose legal part is the route. Moves count from 1."""

    total: int
    wasted: int | None = None  # the first move that does not bring the goal nearer
    fault: Fault | None = None  # of the move after the route's last
    line: int | None = None  # where the illegal move is written
    unfinished: bool = False
    mend: Mend | None = None

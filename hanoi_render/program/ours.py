"""Our own functions: the code that stands for each recursive solver."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..errors import InputError
from ..puzzle.recursion import Call, Recursion
from .function import BaseCase, Function

LANGUAGES = ("python", "java", "c", "cpp", "javascript")


class _Body(NamedTuple):
    """The statements of a function in Python, and where a call runs in them.

    The number of a call's parts tells which way it goes. For each such number, `rows` has the row
    of each part and then the row at which the call ends.
    """

    text: str
    rows: Mapping[int, tuple[int, ...]]


_CLASSIC_ROWS = {1: (1, 1), 3: (3, 4, 5, 5)}
_CLASSIC = """\
  if n == 1:
    move(1, src, dst)
  else:
    hanoi(n-1, src, via, dst)
    move(n, src, dst)
    hanoi(n-1, via, dst, src)"""

_RESTRICTED_ROWS = {1: (2, 3), 3: (1, 2, 3, 3), 2: (6, 8, 9), 5: (5, 6, 7, 8, 9, 9)}
_RESTRICTED = """\
  if allowed(src, dst):
    if n>1: hanoi(n-1, src, via, dst)
    move(n, src, dst)
    if n>1: hanoi(n-1, via, dst, src)
  else:
    if n>1: hanoi(n-1, src, dst, via)
    move(n, src, via)
    if n>1: hanoi(n-1, dst, src, via)
    move(n, via, dst)
    if n>1: hanoi(n-1, src, dst, via)"""

_MANY_PEGS_HEAD = "def hanoi(disks, src, dst, free):"
_MANY_PEGS_ROWS = {1: (1, 1), 3: (4, 5, 6, 6)}
_MANY_PEGS = """\
  if len(disks) == 1:
    return move(disks[0], src, dst)
  top, low = split(disks, free)
  via, *rest = free
  hanoi(top, src, via, rest + [dst])
  hanoi(low, src, dst, rest)
  hanoi(top, via, dst, rest + [src])"""

_C_HEAD = "void hanoi(int n, char src,\n           char dst, char via) {"
_HEADS = {
    "python": "def hanoi(n, src, dst, via):",
    "java": "static void hanoi(int n, char src,\n    char dst, char via) {",
    "c": _C_HEAD,
    "cpp": _C_HEAD,
    "javascript": "function hanoi(n, src, dst, via) {",
}


def our_function(route: Recursion, language: str = "python") -> Function:
    """The function that makes the calls of one of our solvers, in one of LANGUAGES."""
    puzzle = route.puzzle
    if not puzzle.tower_to_tower:
        return _SeveralFunctions(route, language, "", _Body("", {}))
    if puzzle.pegs > 3:
        if language != "python":
            raise InputError(
                f"the function for {puzzle.pegs} pegs is written in Python only. "
                "Give --code python, or use 3 pegs."
            )
        body = _Body(_MANY_PEGS, _MANY_PEGS_ROWS)
        return _ManyPegs(route, language, _MANY_PEGS_HEAD, body)
    if puzzle.rules == "classic":
        body = _Body(_CLASSIC, _CLASSIC_ROWS)
    else:
        body = _Body(_RESTRICTED, _RESTRICTED_ROWS)
    if language != "python":
        body = body._replace(text=_with_braces(body.text))
    return _ThreePegs(route, language, _HEADS[language], body)


def _with_braces(body: str) -> str:
    """The same statements in any of the other languages."""
    body = re.sub(r"\)$", ");", body, flags=re.MULTILINE)
    body = re.sub(r"if (.*):$", r"if (\1) {", body, flags=re.MULTILINE)
    body = re.sub(r"if (.*): ", r"if (\1) ", body)
    return body.replace("else:", "} else {") + "\n  }\n}"


class _ThreePegs:
    """hanoi(n, src, dst, via)."""

    file_name = ""
    first_line = 1
    spare_parameter = "via"
    stops_at = "n == 1"

    def __init__(self, route: Recursion, language: str, head: str, body: _Body) -> None:
        self.language = language
        self._route = route
        self._rows = body.rows
        self.head = range(len(head.splitlines()))
        self.lines = head.splitlines() + body.text.splitlines()

    def rows(self, call: Call, part: int) -> range:
        row = self.head.stop + self._rows[len(self._route.parts(call))][part]
        return range(row, row + 1)

    def exit_rows(self, call: Call) -> range:
        return self.rows(call, len(self._route.parts(call)))

    def base_case(self, call: Call) -> BaseCase | None:
        if call.disks > 1:
            return None
        row = self.rows(call, 0).start - 1  # the condition stands right above the first move
        if self._route.puzzle.rules == "classic":
            return BaseCase(range(row, row + 1), self.stops_at, True, "1 == 1")
        return BaseCase(range(row, row + 1), "n>1", False, "1>1")

    def name(self, call: Call) -> str:
        return "hanoi"

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        return [str(call.disks), *(peg_names[peg] for peg in self.roles(call))]

    def roles(self, call: Call) -> dict[int, str]:
        ends = ((call.source, "src"), (call.target, "dst"))
        roles = {peg: parameter for peg, parameter in ends if peg is not None}
        return roles | dict.fromkeys(call.free, self.spare_parameter)

    def disks_argument(self, call: Call, part: int) -> str:
        inner, _ = self._route.parts(call)[part]
        if isinstance(inner, Call) and inner.disks == call.disks - 1:
            return "n − 1"
        return ""


class _ManyPegs(_ThreePegs):
    """hanoi(disks, src, dst, free), where `disks` and `free` are lists."""

    spare_parameter = "free"
    stops_at = "len(disks) == 1"

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        _, source, target, *free = super().arguments(call, peg_names)
        disks = f"{call.top}..{call.bottom}" if call.disks > 1 else call.top
        return [f"[{disks}]", source, target, f"[{', '.join(free)}]"]

    def disks_argument(self, call: Call, part: int) -> str:
        return ""


class _SeveralFunctions(_ThreePegs):
    """The calls that lead from any position to any other. They have names, but no listing."""

    def rows(self, call: Call, part: int) -> range:
        return range(0)

    def base_case(self, call: Call) -> BaseCase | None:
        return None

    def name(self, call: Call) -> str:
        if call.source is None:
            return "solve" if call.target is None else "gather"
        return "spread" if call.target is None else "hanoi"

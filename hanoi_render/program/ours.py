"""Our own functions: the code that stands for each recursive solver."""

import re
from collections.abc import Sequence
from typing import ClassVar

from ..errors import InputError
from ..puzzle.recursion import Call, Recursion
from .function import BaseCase, Function

_C_HEAD = "void hanoi(int n, char src,\n           char dst, char via) {"
_HEADS = {
    "python": "def hanoi(n, src, dst, via):",
    "java": "static void hanoi(int n, char src,\n    char dst, char via) {",
    "c": _C_HEAD,
    "cpp": _C_HEAD,
    "javascript": "function hanoi(n, src, dst, via) {",
}
LANGUAGES = tuple(_HEADS)
_Rows = dict[int, tuple[int, ...]]  # the row of each part of a call, by the number of its parts


def our_function(route: Recursion, language: str = "python") -> Function:
    """The function that makes the calls of one of our solvers, in one of LANGUAGES."""
    puzzle = route.puzzle
    if not puzzle.tower_to_tower:
        return _SeveralFunctions(route, language)
    if puzzle.pegs == 3:
        return (_Classic if puzzle.rules == "classic" else _Restricted)(route, language)
    if language != "python":
        raise InputError(
            f"the function for {puzzle.pegs} pegs is written in Python only. "
            "Give --code python, or use 3 pegs."
        )
    return _ManyPegs(route, language)


def _with_braces(body: str) -> str:
    """Some statements of Python in any of the other languages."""
    body = re.sub(r"\)$", ");", body, flags=re.MULTILINE)
    body = re.sub(r"if (.*):$", r"if (\1) {", body, flags=re.MULTILINE)
    body = re.sub(r"if (.*): ", r"if (\1) ", body)
    return body.replace("else:", "} else {") + "\n  }\n}"


class _Classic:
    """Meets the Function protocol."""

    file_name = ""
    first_line = 1
    heads: ClassVar[dict[str, str]] = _HEADS
    body = """\
  if n == 1:
    move(1, src, dst)
  else:
    hanoi(n-1, src, via, dst)
    move(n, src, dst)
    hanoi(n-1, via, dst, src)"""
    rows_of_parts: ClassVar[_Rows] = {1: (1,), 3: (3, 4, 5)}
    condition = ("n == 1", True, "1 == 1")
    spare_parameter = "via"

    def __init__(self, route: Recursion, language: str) -> None:
        self.language = language
        self._route = route
        head = self.heads[language].splitlines() if self.body else []
        body = self.body if language == "python" else _with_braces(self.body)
        self.head = range(len(head))
        self.lines = head + body.splitlines() if self.body else []

    def rows(self, call: Call, part: int) -> range:
        row = self.head.stop + self.rows_of_parts[len(self._route.parts(call))][part]
        return range(row, row + 1)

    def base_case(self, call: Call) -> BaseCase | None:
        if call.disks > 1 or not self.body:
            return None
        row = self.rows(call, 0).start - 1  # the condition stands right above the first move
        return BaseCase(range(row, row + 1), *self.condition)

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
        return "n − 1" if isinstance(inner, Call) and inner.disks == call.disks - 1 else ""


class _Restricted(_Classic):
    """For rules that forbid some moves."""

    body = """\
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
    rows_of_parts: ClassVar[_Rows] = {1: (2,), 3: (1, 2, 3), 2: (6, 8), 5: (5, 6, 7, 8, 9)}
    condition = ("n>1", False, "1>1")


class _ManyPegs(_Classic):
    """Here `disks` and `free` are lists."""

    heads: ClassVar[dict[str, str]] = {"python": "def hanoi(disks, src, dst, free):"}
    body = """\
  if len(disks) == 1:
    return move(disks[0], src, dst)
  top, low = split(disks, free)
  via, *rest = free
  hanoi(top, src, via, rest + [dst])
  hanoi(low, src, dst, rest)
  hanoi(top, via, dst, rest + [src])"""
    rows_of_parts: ClassVar[_Rows] = {1: (1,), 3: (4, 5, 6)}
    condition = ("len(disks) == 1", True, "1 == 1")
    spare_parameter = "free"

    def arguments(self, call: Call, peg_names: Sequence[str]) -> list[str]:
        _, source, target, *free = super().arguments(call, peg_names)
        disks = f"{call.top}..{call.bottom}" if call.disks > 1 else call.top
        return [f"[{disks}]", source, target, f"[{', '.join(free)}]"]

    def disks_argument(self, call: Call, part: int) -> str:
        return ""


class _SeveralFunctions(_Classic):
    """The calls that lead from any position to any other. They have names, but no listing."""

    body = ""

    def rows(self, call: Call, part: int) -> range:
        return range(0)

    def name(self, call: Call) -> str:
        if call.source is None:
            return "solve" if call.target is None else "gather"
        return "spread" if call.target is None else "hanoi"

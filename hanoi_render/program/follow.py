"""The ways in: --code, and a source file for hanoi-check. Only a user's file loads the parser."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import InputError, printable, quoted, unknown
from ..notation import drawn_ends, read_puzzle
from ..options import PuzzleOptions
from ..puzzle.board import Mistakes
from ..puzzle.model import Puzzle
from ..puzzle.moves import Route
from ..puzzle.solvers import solution, without_search
from ..textfile import read_text
from .function import LANGUAGES, Function, our_function

if TYPE_CHECKING:
    from ..judging.report import Report
    from .verdict import Finding

MAX_KILOBYTES = 100
USUAL_DISKS = 3
OTHER_NAMES = {"py": "python", "c++": "cpp", "js": "javascript"}
SUFFIXES = {
    ".py": "python",
    ".java": "java",
    ".c": "c",
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".h", ".hpp"), "cpp"),
    **dict.fromkeys((".js", ".mjs", ".cjs"), "javascript"),
}


class Attempt(NamedTuple):
    """The moves that a solver, a user's function or a move list makes, and what comes with them."""

    route: Route
    peg_names: tuple[str, ...] | None
    mistakes: Mistakes | None = None
    function: Function | None = None
    report: "Report | None" = None
    inputs: tuple[os.stat_result, ...] = ()
    remarks: tuple[str, ...] = ()


def is_source(path: str | os.PathLike[str]) -> bool:
    return Path(path).suffix.lower() in SUFFIXES


def followed(disks: Any, options: PuzzleOptions) -> Attempt:
    """Our function in the language that --code names, or the one in the file that it names."""
    code = str(options.code)
    language = OTHER_NAMES.get(code.strip().lower(), code.strip().lower())
    if language in LANGUAGES:
        route = without_search(_puzzle(disks, options))
        if route is None:
            raise InputError("no recursive function solves this puzzle. Leave --code out.")
        return Attempt(route, options.peg_names, function=our_function(route, language))
    if not is_source(code):
        advice = f"Give a .py, .java, .c, .cpp or .js file, or one of {', '.join(LANGUAGES)}."
        if Path(code).suffix or os.path.exists(code):
            raise InputError(f"--code cannot tell the language of {quoted(code)}. {advice}")
        raise unknown("language", code, LANGUAGES, advice)
    (report, trial, function, mistakes), stat = _examined(Path(code), disks, options)
    if trial is None:
        mend = f" To mend it, {report.mend}" if report.mend else ""
        raise InputError(printable(f"cannot follow {Path(code).name}. {report.reason}{mend}"))
    remarks = tuple(map(printable, filter(None, (report.reason, report.mend))))
    return Attempt(trial, report.peg_names, mistakes, function, None, (stat,), remarks)


def check_source(path: str | os.PathLike[str], disks: Any, options: PuzzleOptions) -> "Report":
    if disks is None and not drawn_ends(options):
        disks = USUAL_DISKS
    finding, stat = _examined(Path(path), disks, options)
    return replace(finding.report, source=stat)


def _puzzle(disks: Any, options: PuzzleOptions) -> Puzzle:
    puzzle = read_puzzle(disks, options)
    if puzzle.start == puzzle.goal:
        raise InputError("the start is the goal, so a function has nothing to do. Change --goal.")
    return puzzle


def _examined(path: Path, disks: Any, options: PuzzleOptions) -> tuple["Finding", os.stat_result]:
    from .verdict import examine

    ends = {end for end in (options.start, options.goal) if isinstance(end, str)}
    if options.peg_names is None and not ends.isdisjoint("0123"):  # as in --start 1 --goal 3
        options = options._replace(peg_names=tuple("012" if "0" in ends else "123"))
    puzzle = _puzzle(disks, options)
    if puzzle.pegs != 3 or not puzzle.tower_to_tower:
        raise InputError(
            "a function from a file moves a whole tower on 3 pegs. "
            "Change --pegs, --start or --goal, or give what the program prints to --replay."
        )
    solution(puzzle)  # refuses a goal that cannot be reached
    if os.path.isfile(path) and os.path.getsize(path) > MAX_KILOBYTES * 1000:
        raise InputError(
            f"{printable(path)} is larger than the limit of {MAX_KILOBYTES} kB. "
            "Copy the function to a file of its own."
        )
    text, stat = read_text(path, options.encoding)
    language = SUFFIXES[path.suffix.lower()]
    return examine(printable(path.name), text, language, puzzle, options), stat

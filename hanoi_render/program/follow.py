"""--code: the function that is shown, and the moves that it makes."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, printable, quoted, unknown
from ..puzzle.mistakes import Mistakes
from ..puzzle.model import LETTERS, Puzzle
from ..puzzle.recursion import Recursion
from ..puzzle.solvers import solution, without_search
from ..textfile import read_text
from .function import Function
from .ours import LANGUAGES, our_function

MAX_KILOBYTES = 100
OTHER_NAMES = {"py": "python", "c++": "cpp", "js": "javascript"}
SUFFIXES = {
    ".py": "python",
    ".java": "java",
    ".c": "c",
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".h", ".hpp"), "cpp"),
    **dict.fromkeys((".js", ".mjs", ".cjs"), "javascript"),
}


class Followed(NamedTuple):
    """A function, its moves, the files that were read for it, and the summary."""

    route: Recursion
    mistakes: Mistakes | None
    function: Function
    inputs: tuple[os.stat_result, ...]
    remarks: tuple[str, ...]


def follow(
    code: str | os.PathLike[str], puzzle: Puzzle, peg_names: Sequence[str] | None = None
) -> Followed:
    """Our function in the language that `code` names, or the one in the file that it names."""
    if puzzle.start == puzzle.goal:
        raise InputError("the start is the goal, so --code has nothing to do. Change --goal.")
    if isinstance(code, str):
        language = OTHER_NAMES.get(code.strip().lower(), code.strip().lower())
        if language in LANGUAGES:
            return _ours(language, puzzle)
    return _theirs(Path(code), puzzle, peg_names or LETTERS)


def _ours(language: str, puzzle: Puzzle) -> Followed:
    route = without_search(puzzle)
    if route is None:
        raise InputError("no recursive function solves this puzzle. Leave --code out.")
    return Followed(route, None, our_function(route, language), (), ())


def _theirs(path: Path, puzzle: Puzzle, names: Sequence[str]) -> Followed:
    language = _language_of(path)
    if puzzle.pegs != 3 or not puzzle.tower_to_tower:
        raise InputError(
            "a function from a file moves a whole tower on 3 pegs. "
            "Change --pegs, --start or --goal, or give what the program prints to --replay."
        )
    solution(puzzle)  # refuses a goal that cannot be reached
    text, stat = _read(path)

    from .reader import verdict_on
    from .source import Source
    from .summary import remarks_on
    from .theirs import TheirFunction

    source = Source(text.encode(), language)
    verdict = verdict_on(source, path.name, puzzle)
    function = TheirFunction(printable(path.name), source, verdict.reading, verdict.trial.plans)
    remarks = tuple(map(printable, remarks_on(source, verdict, names)))
    verdict.trial.run.proven = verdict.mistakes is None
    return Followed(verdict.trial.run, verdict.mistakes, function, (stat,), remarks)


def _language_of(path: Path) -> str:
    if path.suffix.lower() in SUFFIXES:
        return SUFFIXES[path.suffix.lower()]
    advice = f"Give a .py, .java, .c, .cpp or .js file, or one of {', '.join(LANGUAGES)}."
    if path.suffix or os.path.exists(path):
        raise InputError(f"--code cannot tell the language of {quoted(path)}. {advice}")
    raise unknown("language", path, LANGUAGES, advice)


def _read(path: Path) -> tuple[str, os.stat_result]:
    if os.path.isfile(path) and os.path.getsize(path) > MAX_KILOBYTES * 1000:
        raise InputError(
            f"{printable(path)} is larger than the limit of {MAX_KILOBYTES} kB. "
            "Copy the function to a file of its own."
        )
    text, stat = read_text(path)
    return text.replace("\r\n", "\n").replace("\r", "\n"), stat

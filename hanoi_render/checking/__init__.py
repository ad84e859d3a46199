"""Anyone's moves, to a verdict. Structure decides; prose may withhold a verdict, never grant one.

Transcript  One list of moves, as it is written. `reading` finds them, and `answer` chooses one.
Record      A line, or a part of one, that may hold one move.
Wording     The shape that the records of a list share. It is learnt from the text.
Aside       A record that holds no move.
Task        The puzzle that the list is held to: the options, or else the usual one.
"""

import os
from dataclasses import replace
from typing import Any

from ..errors import InputError, printable
from ..judging.report import Report
from ..options import PuzzleOptions
from ..puzzle.board import Mistakes
from ..puzzle.moves import Route
from ..textfile import read_text
from .reading import read_moves
from .task import read_task
from .transcript import NoVerdict
from .verdict import Checked, checked


def examine(moves: Any, disks: Any, options: PuzzleOptions, pattern: str | None = None) -> Checked:
    """The verdict on a path, a text or tuples."""
    source = None
    if isinstance(moves, str) and "\n" not in moves and os.path.isfile(moves):
        raise InputError(f"text is read as moves. To read that file, give Path({moves!r}).")
    if isinstance(moves, os.PathLike):
        moves, source = read_text(os.fspath(moves), options.encoding)
    try:
        submission = read_moves(moves, pattern)
        result = checked(submission, read_task(submission.moves, disks, options))
    except NoVerdict as refusal:
        result = Checked(Report(refusal.verdict, str(refusal), line=refusal.line))
    return result._replace(report=replace(result.report, source=source))


def replayed(
    moves: Any, disks: Any, options: PuzzleOptions, pattern: str | None = None
) -> tuple[Report, Route, Mistakes]:
    """The same, for a list that is to be drawn."""
    report, route, mistakes = examine(moves, disks, options, pattern)
    if route is None or mistakes is None:
        where = printable(moves) if isinstance(moves, os.PathLike) else "the moves"
        raise InputError(f"cannot replay {where}. {report.reason}")
    return report, route, mistakes

"""Anyone's moves, to a verdict.

Listing   The moves that one reader proposes, as they are written (`readers/`).
Answer    The listing that is judged. Listings that disagree give none (`answer`).
Task      The puzzle that it is held to: the options, what the file states, or the usual one.
Report    The verdict, its cause, and how the list was read (`judge`).
"""

import os
from dataclasses import replace
from typing import Any

from ..beats.story import Story
from ..errors import InputError, printable
from ..options import PuzzleOptions
from ..textfile import read_text
from .judge import judge
from .listing import Refusal
from .reading import read_moves
from .report import Report
from .task import read_task


def examine(
    moves: Any, disks: Any, options: PuzzleOptions, pattern: str | None = None
) -> tuple[Report, Story | None]:
    """The verdict on a path, a text or tuples, and their story if they are one list."""
    source = wording = None
    if isinstance(moves, str) and "\n" not in moves and os.path.isfile(moves):
        raise InputError(f"text is read as moves. To read that file, give Path({moves!r}).")
    if isinstance(moves, os.PathLike):
        moves, source = read_text(os.fspath(moves), options.encoding)
    try:
        listing, skipped = read_moves(moves, pattern)
        wording = listing.wording
        if listing.flaw:
            raise listing.flaw
        report, story = judge(listing, read_task(listing, disks, options), skipped)
    except Refusal as refusal:
        return Report(refusal.verdict, str(refusal), line=refusal.line, wording=wording), None
    return replace(report, source=source), story


def replayed(
    moves: Any, disks: Any, options: PuzzleOptions, pattern: str | None = None
) -> tuple[Story, PuzzleOptions, Report]:
    """A move list to draw, with its pegs named as it names them."""
    report, story = examine(moves, disks, options, pattern)
    if story is None:
        where = printable(moves) if isinstance(moves, os.PathLike) else "the moves"
        raise InputError(f"cannot replay {where}. {report.reason}")
    return story, options._replace(peg_names=report.peg_names), report

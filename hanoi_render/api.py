"""The three ways in: solve, animate and check."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .clip import Clip
from .errors import InputError
from .options import PUZZLE_OPTIONS, read_options
from .puzzle.moves import Moves
from .puzzle.notation import read_puzzle
from .puzzle.solvers import solution
from .puzzle.story import Outline, Story

if TYPE_CHECKING:
    from .checking.report import Report

MoveList = str | os.PathLike[str] | Iterable[Sequence[Any]]


def solve(disks: int | None = None, **puzzle: Any) -> Moves:
    """The shortest known solution, as lazy (disk, source, target) moves.

    Takes `pegs`, `rules`, `start` and `goal`.
    """
    return solution(read_puzzle(disks, read_options(puzzle, PUZZLE_OPTIONS)))


def animate(
    disks: int | None = None,
    *,
    moves: MoveList | None = None,
    replay: str | os.PathLike[str] | None = None,
    **options: Any,
) -> Clip:
    """A clip of the solution, of `moves` as `check` takes them, or of the file `replay`.

    The options are those of the command, as in `theme="dark"` or `move_time=0.5`.
    """
    chosen, report = read_options(options), None
    if moves is not None and replay is not None:
        raise InputError("moves and replay both give the moves. Give one of them.")
    if moves is None and replay is None:
        story = Story(solution(read_puzzle(disks, chosen)))
    else:
        from .checking import replayed

        story, chosen, report = replayed(moves if replay is None else Path(replay), disks, chosen)
    return Clip(Outline(story.route, chosen.depth) if chosen.depth else story, chosen, report)


def check(moves: MoveList, disks: int | None = None, **puzzle: Any) -> "Report":
    """Judge a program's text, a `Path`, or (source, target) or (disk, source, target) tuples.

    Takes `pegs`, `rules`, `start`, `goal` and `peg_names`, and works out those that are not given.
    """
    from .checking import examine

    return examine(moves, disks, read_options(puzzle, [*PUZZLE_OPTIONS, "peg_names"]))[0]

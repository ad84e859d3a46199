"""From options to a clip: puzzle → route → beats → a chapter.

`Chapter.animation` goes on from there to scenes in time, and a writer makes the file.
"""

import os
from collections.abc import Iterable, Sequence
from typing import Any

from .animation.chapter import Chapter
from .beats.trace import tell
from .clip import Clip
from .errors import InputError
from .notation import read_puzzle
from .options import Options, PanelName, PuzzleOptions, Style
from .program.follow import Attempt, followed
from .puzzle.model import LETTERS
from .puzzle.moves import Route
from .puzzle.solvers import solution
from .scene.subject import Subject
from .style.files import read_language, read_theme

MoveList = str | os.PathLike[str] | Iterable[Sequence[Any]]


def make_clip(disks: Any, moves: MoveList | None, pattern: str | None, options: Options) -> Clip:
    """The whole way from checked options to a clip."""
    attempt = _attempt(disks, moves, pattern, options.puzzle)
    story = tell(attempt.route, attempt.mistakes, options.timing)
    style = _with_panels(options, attempt.route)
    encoding = options.puzzle.encoding
    changes = {key: getattr(style, key) for key in ("palette", "background", "labels", "font")}
    theme, theme_file = read_theme(style.theme, story.puzzle.disks, encoding, **changes)
    words, language_file = read_language(style.lang, encoding)
    names = attempt.peg_names or LETTERS[: story.puzzle.pegs]
    subject = Subject(story, theme, names, style.title, attempt.function)
    chapter = Chapter((subject,), options.timing, style, words)
    inputs = *attempt.inputs, *theme_file, *language_file, *_files(theme.font, style.template)
    return Clip((chapter,), attempt.report, inputs, attempt.remarks)


def _attempt(
    disks: Any, moves: MoveList | None, pattern: str | None, options: PuzzleOptions
) -> Attempt:
    if moves is not None and options.code is not None:
        raise InputError("--replay and --code both give the moves. Give one of them.")
    if moves is not None:
        return _replayed(disks, moves, pattern, options)
    if pattern is not None:
        raise InputError("--pattern is the wording of a move list. Give the list with --replay.")
    if options.code is not None:
        return followed(disks, options)
    return _solved(disks, options)


def _solved(disks: Any, options: PuzzleOptions) -> Attempt:
    route = solution(read_puzzle(disks, options))
    remarks = []
    if not route:
        remarks.append("The start is the goal, so there are no moves. --goal sets another.")
    elif not route.proven:
        remarks.append(
            "With 5 or more pegs this is the best known solution; none is proven shortest."
        )
    return Attempt(route, options.peg_names, remarks=tuple(remarks))


def _replayed(disks: Any, moves: MoveList, pattern: str | None, options: PuzzleOptions) -> Attempt:
    from .checking import replayed

    report, route, mistakes = replayed(moves, disks, options, pattern)
    inputs = (report.source,) if report.source else ()
    remarks = tuple(str(report).splitlines())
    return Attempt(route, report.peg_names, mistakes, None, report, inputs, remarks)


def _with_panels(options: Options, route: Route) -> Style:
    """The style, with the panels that --calls and --code bring where none are named."""
    panels: list[PanelName] = list(options.style.panel)
    if not panels:
        has_one_function = route.puzzle.tower_to_tower
        if options.puzzle.code is not None or (options.timing.calls and has_one_function):
            panels.append("code")
        if options.timing.calls:
            panels.append("stack")
    if not panels and not options.style.board:
        raise InputError("--no-board leaves nothing to draw. Add a panel, as in --panel tree.")
    return options.style._replace(panel=tuple(panels))


def _files(*names: str | None) -> list[os.stat_result]:
    return [os.stat(name) for name in names if name and os.path.isfile(name)]

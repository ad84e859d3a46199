"""The ways in: solve, animate, beside, chain and check."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from .animation.chain import agreed
from .animation.chapter import Chapter
from .clip import Clip
from .errors import InputError, quoted
from .notation import read_puzzle
from .options import DECLARED, DEFAULTS, PUZZLE_OPTIONS, PanelName, read_options
from .pipeline import MoveList, make_clip
from .program.follow import check_source, is_source
from .puzzle.moves import Moves
from .puzzle.solvers import solution
from .values import at_home

if TYPE_CHECKING:
    from .judging.report import Report

File = str | os.PathLike[str]
Place = str | int | Sequence[Sequence[int]]
MOST_BOARDS = 16
# What belongs to the whole, where boards stand side by side.
BESIDE_OPTIONS = ["title", "panel", "size", "steps", "click", "template"]
BESIDE_OPTIONS += ["motion", "move_time", "duration", "hold"]


def solve(disks: int | None = None, **puzzle: Any) -> Moves:
    """The shortest known solution, as lazy (disk, source, target) moves.

    Takes `pegs`, `rules`, `start` and `goal`.
    """
    return solution(read_puzzle(disks, read_options(puzzle, PUZZLE_OPTIONS).puzzle))


def animate(
    disks: int | None = None,
    *,
    moves: MoveList | None = None,
    replay: File | None = None,
    pattern: str | None = None,
    calls: bool | None = None,
    code: File | None = None,
    panel: str | Iterable[PanelName] | None = None,
    depth: int | None = None,
    click: bool | None = None,
    motion: Literal["smooth", "step"] | None = None,
    move_time: float | None = None,
    duration: float | None = None,
    fps: int | None = None,
    hold: float | None = None,
    loop: bool | None = None,
    steps: str | int | Iterable[int] | None = None,
    sheet: bool | None = None,
    worksheet: bool | None = None,
    columns: int | None = None,
    template: File | None = None,
    size: str | tuple[int, int] | None = None,
    theme: File | None = None,
    palette: object = None,
    background: str | Sequence[float] | None = None,
    title: str | None = None,
    step_title: str | None = None,
    caption: str | None = None,
    lang: File | None = None,
    font: File | None = None,
    peg_names: str | Sequence[str] | None = None,
    labels: bool | None = None,
    marks: bool | None = None,
    bare: bool | None = None,
    board: bool | None = None,
    pegs: int | None = None,
    rules: str | Iterable[Sequence[int | str]] | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    encoding: str | None = None,
    **misspelt: object,
) -> Clip:
    """A clip of the solution, of `moves` as `check` takes them, or of the file `replay`.

    `pattern` is the wording of a move in such a list. The other options are those of the command:
    """
    given = {name: value for name, value in locals().items() if name in DECLARED}
    if replay is not None:
        if moves is not None:
            raise InputError("moves and replay both give the moves. Give one of them.")
        moves = Path(at_home(os.fspath(replay)))
    return make_clip(disks, moves, pattern, read_options(given | misspelt))


animate.__doc__ = (animate.__doc__ or "") + "".join(
    f"\n    {name}: {option.help}" for name, option in DECLARED.items()
)


def beside(*clips: Clip, **options: Any) -> Clip:
    """Several boards on one clock and one scale, each with its count. One that is done waits.

    The timing and the theme are those of the first clip; each board keeps its disks' colours.
    For the whole, it also takes `title`, `steps`, `panel="count"`, `size`, `template`, `click`,
    `motion`, `move_time`, `duration` and `hold`.
    """
    chapters = _chapters("beside", clips)
    subjects = tuple(subject for chapter in chapters for subject in chapter.subjects)
    if len(chapters) > len(clips):
        raise InputError("a chain cannot stand beside a clip. Put the clips side by side first.")
    if len(subjects) > MOST_BOARDS:
        raise InputError(
            f"{len(subjects)} boards are too many side by side. Give up to {MOST_BOARDS}."
        )
    if any(each.timing.calls or each.timing.depth for each in chapters):
        raise InputError(
            "boards side by side count moves on one clock. Leave out --calls and --depth."
        )
    if any(each.style.worksheet for each in chapters):
        raise InputError("a worksheet has one board. Make one for each puzzle, without --together.")
    first = chapters[0]
    panels = tuple(dict.fromkeys(name for each in chapters for name in each.style.panel))
    base = DEFAULTS._replace(timing=first.timing, style=first.style._replace(panel=panels))
    _, timing, style = read_options(options, BESIDE_OPTIONS, base)
    if set(style.panel) - {"count"}:
        raise InputError("boards side by side can share only --panel count. Leave the others out.")
    puzzles = [subject.story.puzzle for subject in subjects]
    if style.panel and len({(each.arcs, each.start[0], each.goal[0]) for each in puzzles}) > 1:
        raise InputError(
            "the count panel holds for one kind of puzzle, and these boards differ in more than "
            "their disks. Leave it out."
        )
    if options.get("title") is not None:
        subjects = tuple(subject._replace(title=style.title) for subject in subjects)
    return _joined((Chapter(subjects, timing, style, first.words),), clips)


def chain(*clips: Clip) -> Clip:
    """Clips one after another, as one video, GIF, page, PDF or deck. Each keeps its own look."""
    chapters = _chapters("chain", clips)
    agreed("size", (chapter.style.size for chapter in chapters))
    agreed("fps", (chapter.timing.fps for chapter in chapters))
    return _joined(chapters, clips)


def check(
    moves: MoveList, disks: int | None = None, *, pattern: str | None = None, **puzzle: Any
) -> "Report":
    """Judge moves as text or as tuples, or the `Path` of a move list or of a source file.

    A tuple is (source, target) or (disk, source, target). `pattern` is the wording of a move.
    Takes `pegs`, `rules`, `start`, `goal`, `peg_names` and `encoding`.
    """
    from .checking import examine

    options = read_options(puzzle, [*PUZZLE_OPTIONS, "peg_names", "encoding"]).puzzle
    if isinstance(moves, os.PathLike) and is_source(moves):
        return check_source(moves, disks, options)
    return examine(moves, disks, options, pattern).report


def _chapters(name: str, clips: Sequence[Clip]) -> tuple[Chapter, ...]:
    if not clips:
        raise InputError(f"{name} needs clips. Write {name}(animate(3), animate(4)).")
    for clip in clips:
        if not isinstance(clip, Clip):
            raise InputError(f"{quoted(clip)} is no clip. Write {name}(a, b), or {name}(*clips).")
    return tuple(chapter for clip in clips for chapter in clip.chapters)


def _joined(chapters: tuple[Chapter, ...], clips: Sequence[Clip]) -> Clip:
    inputs = tuple(file for clip in clips for file in clip.inputs)
    remarks = tuple(dict.fromkeys(remark for clip in clips for remark in clip.remarks))
    return Clip(chapters, None, inputs, remarks)

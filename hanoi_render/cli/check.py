"""hanoi-check"""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from .. import api
from ..checking.pattern import compiled
from ..errors import InputError, counted
from ..judging.report import FAILED, STATUS, Report
from ..notation import disk_count
from ..options import DECLARED, PUZZLE_OPTIONS, Option, read_options
from ..program.follow import is_source
from ..saving.names import NAME, suffix_of, with_field
from ..saving.output import Output, check_targets
from ..textfile import PIPED, read_text
from ..values import checked
from . import gradebook
from .command import not_written, run
from .submissions import Handin, handed_in
from .terminal import Progress, emit, say

FILES = Option(
    "", "FILE", "A source file or what it printed, a folder of such files, or - for standard input."
)
OPTIONS = {
    "json": Option("Output", "", "One JSON object for each file."),
    "csv": Option("Output", "", "The same fields as a table for a gradebook."),
    "out": Option("Output", "PATH", 'Draw each file that fails, as in "feedback/{name}.html".'),
    "disks": Option("Puzzle", "N", "Number of disks."),
    **{
        name: DECLARED[name]._replace(help=DECLARED[name].help.split(" Default")[0])
        for name in PUZZLE_OPTIONS
    },
    "peg_names": Option("Puzzle", "A,B,C", "The pegs of the list, from left to right."),
    "pattern": Option("Input", "TEXT", 'The wording of a move: "{disk}: {source} => {target}".'),
    "encoding": DECLARED["encoding"],
}
EXAMPLES = [
    "python student.py | hanoi-check -",
    'hanoi-check --disks 4 --start first --goal last class --csv --out "feedback/{name}.html"',
]


def main() -> NoReturn:
    """Run the command."""
    run("hanoi-check", check, FILES, OPTIONS, EXAMPLES)


def check(names: list[str], json: bool = False, csv: bool = False, **given: Any) -> int:
    """Say whether programs or their moves solve the Tower of Hanoi, and where they go wrong."""
    if json and csv:
        raise InputError("--json and --csv both set the form of the output. Give one of them.")
    handins = handed_in(names)
    if not handins:
        raise InputError("name a file or a folder, or - for standard input.")
    grader = Grader(handins, **given)
    results = []
    with Progress("Checking", len(handins)) as progress:
        for handin in handins:
            results.append((handin.file, grader.grade(handin)))
            progress.advance()

    if json:
        emit([gradebook.as_json(results)])
    elif csv:
        emit([gradebook.as_csv(results)])
    else:
        emit([gradebook.as_text(results)])
    if "out" in given:
        say(f"Wrote {counted(len(grader.drawn), 'file')} of feedback.")
    return max(STATUS[report.verdict] for _, report in results)


class Grader:
    """Judges files against one task, and draws those that fail.

    A bad option is one error, raised here. What goes wrong with a file goes into its report.
    """

    def __init__(
        self,
        handins: list[Handin],
        out: tuple[str, ...] = (),
        disks: str | None = None,
        pattern: str | None = None,
        **task: Any,
    ) -> None:
        self._disks = checked("--disks", disk_count, disks)
        self._encoding = read_options(task).puzzle.encoding
        self._task, self._pattern = task, pattern
        if pattern is not None:
            compiled(pattern)
        for path in out:
            suffix_of(path)
        self._paths = [with_field(path, NAME) if len(handins) > 1 else path for path in out]
        self._inputs = [os.stat(each.file) for each in handins if os.path.exists(each.file)]
        self.drawn: set[Path] = set()

    def grade(self, handin: Handin) -> Report:
        """The report on one file."""
        if handin.file != PIPED and os.path.isdir(handin.file):
            return Report("unreadable", "The folder has no file that can be read.")
        moves: Path | str = Path(handin.file)
        try:
            if handin.file == PIPED and self._paths:  # a pipe can be read only once
                moves, stat = read_text(PIPED, self._encoding)
                self._inputs.append(stat)
            report = api.check(moves, self._disks, pattern=self._pattern, **self._task)
        except InputError as error:
            return Report("unreadable", str(error))
        if STATUS[report.verdict] != FAILED or not self._paths:
            return report
        try:
            self._draw(handin, moves, report)
        except InputError as error:
            return replace(report, reason=f"{report.reason} Not drawn: {error}")
        except OSError as error:
            return replace(report, reason=f"{report.reason} Not drawn: {not_written(error)}")
        return report

    def _draw(self, handin: Handin, moves: Path | str, report: Report) -> None:
        if is_source(handin.file):
            clip = api.animate(report.disks, code=handin.file, **self._task)
        else:
            clip = api.animate(self._disks, moves=moves, pattern=self._pattern, **self._task)
        for path in self._paths:
            output = Output(clip.chapters, path)
            # Filled in last, so that a student's file name is never read as a field.
            output.targets = [Path(str(each).replace(NAME, handin.name)) for each in output.targets]
            check_targets(output.targets, self._inputs)
            if not self.drawn.isdisjoint(output.targets):
                raise InputError("another file has a picture of the same name. Rename one.")
            output.save()
            self.drawn.update(output.targets)

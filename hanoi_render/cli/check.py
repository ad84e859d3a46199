"""hanoi-check"""

import csv
import io
import json
import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from glob import glob
from pathlib import Path
from typing import Any, NoReturn

from ..checking import examine
from ..checking.pattern import compiled
from ..errors import InputError, printable
from ..judging.report import FAILED, NOT_JUDGED, PASSED, STATUS, Report
from ..options import DECLARED, PUZZLE_OPTIONS, Option, read_options
from ..puzzle.notation import disk_count
from ..values import at_home, checked
from .command import run
from .terminal import emit

FILES = Option(
    "", "FILE", "What a program printed, a folder of such files, or - for standard input."
)
OPTIONS = {
    "pattern": Option("Options", "TEXT", 'The wording of a move: "{disk}: {source} => {target}".'),
    "json": Option("Options", "", "One JSON object for each file."),
    "csv": Option("Options", "", "The same fields as a table for a gradebook."),
    "disks": Option("Puzzle", "N", "Number of disks."),
    **{
        name: DECLARED[name]._replace(help=DECLARED[name].help.split(" Default")[0])
        for name in PUZZLE_OPTIONS
    },
    "peg_names": Option("Puzzle", "A,B,C", "The pegs of the list, from left to right."),
}
EXAMPLES = [
    "python student.py | hanoi-check -",
    "hanoi-check --disks 4 --start first --goal last answers --csv",
]
COLOURS = {PASSED: "green", FAILED: "red", NOT_JUDGED: "yellow"}
HEADINGS = ("File", "Verdict", "Disks", "Moves", "Shortest", "Pegs", "Skipped", "Notes")
FIGURES = ("Disks", "Moves", "Shortest", "Skipped")
WIDE = 400  # columns for a table that goes to a file
HIDDEN = (".", "__pycache__", "__MACOSX")
FORMULA_STARTS = ("=", "+", "-", "@")

Results = list[tuple[str, Report]]


def main() -> NoReturn:
    """Run the command."""
    run("hanoi-check", check, FILES, OPTIONS, EXAMPLES)


def check(names: list[str], **given: Any) -> int:
    """Say whether move lists solve the Tower of Hanoi, and where they go wrong.

    The task comes from the options, then from the file, and else is the first peg to the last.
    """
    as_json, as_csv = given.pop("json", False), given.pop("csv", False)
    if as_json and as_csv:
        raise InputError("--json and --csv both set the form of the output. Give one of them.")
    disks = checked("--disks", disk_count, given.pop("disks", None))
    pattern = given.pop("pattern", None)
    if pattern is not None:
        compiled(pattern)  # a bad pattern is one error, and not a verdict on every file
    options = read_options(given).puzzle
    files = [file for name in _expanded(names) for file in _files_in(name)]
    if not files:
        raise InputError("name a file of moves, or - for standard input.")

    def report_on(file: str) -> Report:
        if file != "-" and os.path.isdir(file):
            return Report("unreadable", "The folder has no file that can be read.")
        try:
            return examine(Path(file), disks, options, pattern)[0]
        except InputError as error:
            return Report("unreadable", str(error))

    results = [(file, report_on(file)) for file in files]
    if as_json:
        emit(json.dumps({"file": file, **report.as_dict()}) + "\n" for file, report in results)
    elif as_csv:
        emit([_gradebook(results)])
    elif len(results) == 1:
        file, report = results[0]
        emit(printable(line) + "\n" for line in f"{printable(file)}: {report}".split("\n"))
    else:
        emit([_table(results)])
    return max(STATUS[report.verdict] for _, report in results)


def _expanded(arguments: list[str]) -> Iterator[str]:
    """A Windows shell leaves ~ and *.txt for us to expand."""
    for name in map(at_home, arguments):
        matches = [] if name == "-" or os.path.lexists(name) else sorted(glob(name))
        yield from matches or [name]


def _files_in(name: str) -> Iterator[str]:
    """The files of a folder and of its subfolders, or the name itself."""
    if name == "-" or not os.path.isdir(name):
        yield name
        return
    try:
        paths = [path for path in sorted(Path(name).iterdir()) if not path.name.startswith(HIDDEN)]
    except OSError:
        paths = []
    # A link to a folder may lead in a circle.
    paths = [path for path in paths if path.is_file() or (path.is_dir() and not path.is_symlink())]
    if not paths:
        yield name  # a student who handed in nothing still gets a row
    for path in paths:
        yield from _files_in(os.path.join(".", path) if str(path) == "-" else str(path))


def _gradebook(results: Results) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["file", *results[0][1].as_dict()])
    for file, report in results:
        writer.writerow(map(_cell, [file, *report.as_dict().values()]))
    return text.getvalue()


def _cell(value: object) -> str:
    """A value as text that no spreadsheet takes for a formula."""
    if value is None:
        return ""
    if isinstance(value, tuple):
        value = " ".join(map(str, value))
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def _table(results: Results) -> str:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in HEADINGS:
        table.add_column(
            heading,
            justify="right" if heading in FIGURES else "left",
            overflow="fold",
            no_wrap=heading == "Verdict",
        )
    for file, report in results:
        pegs = f"{report.start} to {report.goal} of {report.pegs}" if report.pegs else None
        cells = (report.disks, report.moves, report.shortest, pegs, report.skipped, _notes(report))
        table.add_row(
            Text(printable(file)),
            Text(report.verdict, COLOURS[STATUS[report.verdict]]),
            *(Text("" if cell is None else printable(cell)) for cell in cells),
        )
    console = Console(width=shutil.get_terminal_size().columns if sys.stdout.isatty() else WIDE)
    with console.capture() as captured:
        console.print(table)
    tally = Counter(report.verdict for _, report in results)
    total = ", ".join(f"{tally[verdict]} {verdict}" for verdict in STATUS if tally[verdict])
    return "".join(line.rstrip() + "\n" for line in [*captured.get().splitlines(), "", total])


def _notes(report: Report) -> str:
    notes = []
    if report.verdict != "optimal":
        notes.append(report.reason)
    if report.doubtful:
        notes.append(f"Line {report.doubtful[0]} was taken for a remark.")
    return " ".join(notes)

"""The reports of hanoi-check, as sentences, a table, CSV or JSON."""

import csv
import io
import json
import shutil
import sys
from collections import Counter

from ..errors import printable
from ..judging.report import FAILED, NOT_JUDGED, PASSED, STATUS, Report

COLOURS = {PASSED: "green", FAILED: "red", NOT_JUDGED: "yellow"}
HEADINGS = ("File", "Verdict", "Disks", "Moves", "Shortest", "Pegs", "Skipped", "Notes")
FIGURES = ("Disks", "Moves", "Shortest", "Skipped")
WIDE = 400  # columns for a table that goes to a file
FORMULA_STARTS = ("=", "+", "-", "@")

Results = list[tuple[str, Report]]  # each file with its report


def as_json(results: Results) -> str:
    """An object on each line."""
    rows = ({"file": file, **report.as_dict()} for file, report in results)
    return "".join(json.dumps(row) + "\n" for row in rows)


def as_csv(results: Results) -> str:
    """The same fields, for a spreadsheet."""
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


def as_text(results: Results) -> str:
    """A few sentences on one file, or a table of several."""
    if len(results) > 1:
        return _table(results)
    file, report = results[0]
    return "".join(printable(line) + "\n" for line in f"{printable(file)}: {report}".split("\n"))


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
    if report.mend:
        notes.append(f"Mend: {report.mend}")
    if report.doubtful:
        notes.append(f"Line {report.doubtful[0]} was taken for a remark.")
    return " ".join(notes)

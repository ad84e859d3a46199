"""Playing a list on a board. A pass and a failure both need a sure reading and a sure task."""

import re
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from ..errors import counted, quoted
from ..judging.outcome import judge
from ..judging.report import PASSED, STATUS, Report
from ..judging.vocabulary import DISK, DISKS
from ..puzzle.board import Board, Fault, IllegalMove, Move
from ..puzzle.mistakes import Mistakes
from ..puzzle.model import MAX_DISKS, Puzzle, is_tower
from ..puzzle.moves import Listed, Route
from ..puzzle.notation import write_position
from .reading import Submission
from .records import Cutter, cues_of
from .task import FEW_MOVES, NO_PEG, Task
from .transcript import USUAL_PEGS, WAY_OUT, Transcript, key, unclear, unreadable

FEW_LINES = 2  # such as a prompt and a total
HEADING_WIDTH = 80
MOST_COPIES = 9  # of a list that is printed again and again
NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# '3 disks', 'Number of disks (1-9): 3', 'n = 3' and 'hanoi(3', but not 'n - 1 disks'
DISK_COUNT = re.compile(
    rf"(?i)(?<![a-z\d.^+-])(?<![-+] )(\d\d?|{'|'.join(NUMBER_WORDS)})[ *]*(?:{DISKS.pattern})"
    rf"|(?:(?:{DISKS.pattern}|enter|size|height)[^\n:=?]{{,40}}[:=?]|\bn ?=|hanoi\() *(\d\d?)\b"
)
RULES = re.compile(r"(?i)(cyclic|adjacent) (?:rules|hanoi|tower|variant)")
# What a program prints where it has lost the disk.
NO_DISK = re.compile(rf"(?i)(?:{DISK.pattern})\W*(?:none|null|nil|undefined|nan)\b")


class Checked(NamedTuple):
    """A report and, where one list was read, its legal moves and its mistakes."""

    report: Report
    route: Route | None = None
    mistakes: Mistakes | None = None


def checked(submission: Submission, task: Task) -> Checked:
    """Replay the list, and give no verdict that hangs on a guess."""
    moves = submission.moves
    route, fault = _played_as_meant(moves, task)
    report, mistakes = judge(
        route, len(moves.entries), fault, task.names, lambda move: moves.lines[move - 1] or None
    )
    if moves.origin and task.position(moves.origin) != route.puzzle.start:
        cause = "the first position is not the start. Print the start too, or give it with --start."
        raise unclear(cause, moves.origin.line)
    if STATUS[report.verdict] != PASSED:
        _require_a_sure_failure(submission, task, route, fault)
        report = replace(report, reason=f"{report.reason} {_hint(task, route, fault)}".rstrip())
    elif doubt := _doubt(submission, task, report):
        report = replace(report, verdict="unclear", reason=doubt)
    reason = " ".join(filter(None, [report.reason, submission.crash, submission.choice]))
    report = replace(report, wording=submission.pattern, skipped=submission.skipped)
    return Checked(replace(report, reason=reason, doubtful=tuple(moves.doubtful)), route, mistakes)


def _played(moves: Transcript, task: Task, puzzle: Puzzle) -> tuple[Route, Fault | None]:
    board, legal, entries = Board(puzzle), list[Move](), moves.entries
    shared_move = cache(Move)  # equal moves share one object, which keeps long lists small
    # Some faults are in the words, and the board would not see them.
    faults = dict([moves.fault] if moves.fault else [])
    for entry, (disk, source, target) in task.numbered.items():
        if NO_PEG in (source, target):
            name = entry[1] if source == NO_PEG else entry[2]
            no_peg = Fault("no_peg", Move(disk or 0, source, target), name=name)
            faults[entries.index(entry)] = no_peg
            break
    stop = min(faults, default=len(entries))
    try:
        for disk, source, target in map(task.numbered.__getitem__, islice(entries, stop)):
            legal.append(shared_move(board.play(disk, source, target), source, target))
    except IllegalMove as error:
        return Listed(puzzle, legal), error.fault
    if faults:
        _, source, target = task.numbered[entries[stop]]
        top = 0 if source == NO_PEG else min(board.stacks[source], default=0)
        tried = Move(faults[stop].move.disk or top, source, target)
        return Listed(puzzle, legal), faults[stop]._replace(move=tried)
    end = board.position
    if is_tower(end) and end != puzzle.start and "goal" not in task.given:
        puzzle = puzzle._replace(goal=end)
    return Listed(puzzle, legal), None


def _played_as_meant(moves: Transcript, task: Task) -> tuple[Route, Fault | None]:
    """The task, unless the list moves a whole tower between pegs that nobody has ruled out."""
    route, fault = _played(moves, task, task.puzzle)
    if fault and not route and "start" not in task.given:
        start = (max(fault.move.source, 0),) * task.puzzle.disks
        other, other_fault = _played(moves, task, task.puzzle._replace(start=start))
        if not other_fault and other.position(other.count) == other.puzzle.goal != start:
            return other, None
    return route, fault


def _require_a_sure_failure(
    submission: Submission, task: Task, route: Route, fault: Fault | None
) -> None:
    """What looks like a wrong list may be a right one, or no list, that we have misread."""
    moves, shown = submission.moves, submission.shown
    entries, line = moves.entries, moves.span.start
    if not line:
        return  # data is read as it is
    if len(entries) == 1 and submission.skipped and not moves.label:
        raise unclear("one move among other text may be no answer. Give the moves alone.", line)
    if fault and route.count < 2 and line - 1 in moves.doubtful:
        raise unclear(f"this may be the first move, or a heading. {WAY_OUT}", line - 1)
    is_field = len(entries[0][1]) > 1 or re.search(r"[{$%]\{source", moves.wording or "")
    if len(moves.tally) == 1 and len(entries) > 1 and is_field:
        raise unreadable("every move has the same words, as if no field was filled in.", line)
    if len(entries) >= FEW_MOVES and len(task.disk_names) == len(entries):
        raise unclear("no disk moves twice. If those numbers are steps, give --pattern.", line)
    for length in (len(entries) // n for n in range(2, MOST_COPIES) if len(entries) % n == 0):
        if len(moves.tally) > 2 and entries[length:] == entries[:-length]:
            raise unclear("the list is printed more than once. Give it once.", line)
    name = fault.name if fault and fault.kind == "no_peg" else ""
    if len(name) > max(map(len, task.row.keys)) and not name.lstrip("-").isdigit():
        raise unreadable(f"{quoted(name)} is not like the other pegs. Give --pattern.", line)
    if not task.row.ordered and "pegs" not in task.given and task.puzzle.pegs > USUAL_PEGS:
        raise unclear(f"if the pegs are {', '.join(task.names)}, give --pegs.", line)
    differs = shown and set(task.position(shown)) != set(task.puzzle.start)
    if shown and differs and shown.line < line and "start" not in task.given:
        raise unclear("this position may be the start. Give the start with --start.", shown.line)


def _hint(task: Task, route: Route, fault: Fault | None) -> str:
    """What may lie behind a failure."""
    disks, named = task.puzzle.disks, sorted(task.disk_names, key=task.disk_names.__getitem__)
    if fault and fault.kind == "empty" and not route and "start" not in task.given:
        return f"If the tower starts there, give --start {task.names[fault.move.source]}."
    if len(named) > 1 and task.disk_names[named[-1]] != disks and "disks" in task.given:
        return f"It names disks {named[0]} to {named[-1]}. The task has {disks}."
    if route and not fault and (largest := max(route).disk) < disks and task.puzzle.tower_to_tower:
        return f"Only {largest} of the {disks} disks ever left their place."
    return ""


def _doubt(submission: Submission, task: Task, report: Report) -> str:
    """Why a list that moves its tower cannot be passed, if it cannot."""
    usual, given, disks = task.puzzle, task.given, task.puzzle.disks
    start, goal = (write_position(end, task.names) for end in (usual.start, usual.goal))
    options = f"--disks {disks} --start {report.start} --goal {report.goal}"
    moves = submission.moves
    is_in_passing = submission.skipped > FEW_LINES or (moves.is_cited and not task.disk_names)
    if no_disk := NO_DISK.search(moves.wording or ""):
        return f"Each move says '{no_disk[0]}'. To check the pegs alone, give --pattern."
    if report.start != start:
        doubt = f"the usual start is {start}"
    elif report.goal != goal:
        return (
            f"The whole tower is on {report.goal}, not {goal}. If that was the task, give "
            f"{options}; if not, give --goal {goal}."
        )
    elif "goal" not in given and (not task.row.ordered or start == goal):
        doubt = "nothing says which peg is the goal"
    elif "pegs" not in given and usual.pegs > USUAL_PEGS and usual.goal[0] != usual.pegs - 1:
        doubt = f"it uses {usual.pegs} pegs"
        options += f" --pegs {usual.pegs}"
    elif "disks" not in given and (report.verdict != "optimal" or submission.crash):
        doubt = "it is not shown to be shortest and whole, and may be a part of a larger task"
    elif "disks" not in given and report.moves == 1 and is_in_passing and not moves.label:
        doubt = "one move among other text may be no answer"
    elif other := _other_task(submission, task):
        doubt = f"the file speaks of {other}"
    else:
        return ""
    done = f"It takes {counted(disks, 'disk')} from {report.start} to {report.goal}"
    count = counted(len(moves.entries), "move")
    return f"{done} in {count}, but {doubt}. If that was the task, give {options}."


def _other_task(submission: Submission, task: Task) -> str:
    """What the prose says against a part of the task that was only assumed."""
    disks = task.puzzle.disks
    if "disks" not in task.given:
        counts = _disk_counts(submission.above) or _disk_counts(submission.below)
        if submission.shown:
            counts.add(len(submission.shown.position))
        if counts and max(counts) > disks:
            return counted(max(counts), "disk")
    if "rules" not in task.given and (rules := RULES.search(submission.above)):
        return f"{rules[1].lower()} rules, which --rules sets"
    if {"start", "goal"} <= task.given:
        return ""
    cutter, row = Cutter([]), task.row.keys
    ends = [row[task.puzzle.start[0]], row[task.puzzle.goal[0]]]
    for line in submission.above.split("\n"):
        shape, values = cutter.cut(line)
        is_heading = len(line) <= HEADING_WIDTH and _disk_counts(line) == {disks}
        if is_heading and (cues := cues_of(shape)):
            said = [key(values[cues.source]), key(values[cues.target])]
            if said != ends and set(said) <= set(row):
                return f"a tower from {values[cues.source]} to {values[cues.target]}"
    return ""


def _disk_counts(prose: str) -> set[int]:
    """The base case and the monks' 64 disks are left out, since most explanations have them."""
    written = [(found[1] or found[2]).lower() for found in DISK_COUNT.finditer(prose)]
    counts = {int(each) if each.isdigit() else NUMBER_WORDS.index(each) + 2 for each in written}
    return {count for count in counts if 1 < count < MAX_DISKS}

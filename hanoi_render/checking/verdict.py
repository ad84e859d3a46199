"""Playing a list on a board. A pass and a failure both need a sure reading and a sure task."""

import re
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..errors import counted, quoted
from ..judging.outcome import judge
from ..judging.report import PASSED, STATUS, Report
from ..judging.vocabulary import DISK, DISKS
from ..puzzle.board import Board, Fault, IllegalMove, Move
from ..puzzle.mistakes import Mistakes
from ..puzzle.model import MAX_DISKS, Position, Puzzle, is_tower
from ..puzzle.moves import Listed, Route
from ..puzzle.notation import write_position
from .reading import Submission
from .records import CODE, LONGEST, Cutter, cues_of
from .task import NO_PEG, Task
from .transcript import USUAL_PEGS, WAY_OUT, Snapshot, Transcript, key, unclear, unreadable

FEW_LINES = 2  # such as a prompt and a total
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


class Played(NamedTuple):
    """The moves before the first illegal one, what is wrong with that, and where they lead."""

    route: Listed
    fault: Fault | None
    end: Position

    @property
    def moves_tower(self) -> bool:
        """Whether all moves are legal, and bring a whole tower to another peg."""
        return not self.fault and is_tower(self.end) and self.end != self.route.puzzle.start


def checked(submission: Submission, task: Task) -> Checked:
    """Replay the list, and give no verdict that hangs on a guess."""
    moves = submission.moves
    played = _played_as_meant(moves, task)
    route, fault, _ = played
    report, mistakes = judge(
        route, len(moves.entries), fault, task.names, lambda move: moves.lines[move - 1] or None
    )
    if moves.origin and _position(moves.origin, task) != route.puzzle.start:
        cause = "the first position is not the start. Print the start too, or give it with --start."
        raise unclear(cause, moves.origin.line)
    if STATUS[report.verdict] != PASSED:
        _require_a_sure_failure(submission, task, played)
        report = replace(report, reason=f"{report.reason} {_hint(task, played)}".rstrip())
    elif doubt := _doubt(submission, task, report):
        report = replace(report, verdict="unclear", reason=doubt)
    reason = " ".join(filter(None, [report.reason, submission.crash, submission.choice]))
    skipped, doubtful = submission.skipped, tuple(moves.doubtful)
    report = replace(report, reason=reason, skipped=skipped, doubtful=doubtful)
    return Checked(report, route, mistakes)


def _played(moves: Transcript, task: Task, puzzle: Puzzle) -> Played:
    board, legal = Board(puzzle), list[Move]()
    shared_move = cache(Move)  # equal moves share one object, which keeps long lists small
    worded_at, worded = moves.fault or (None, None)
    fault = None
    for index, entry in enumerate(moves.entries):
        disk, source, target = task.numbered[entry]
        if source == NO_PEG:
            fault = Fault("no_peg", Move(disk or 0, source, target), name=entry[1])
        elif target == NO_PEG:
            top = min(board.stacks[source], default=0)
            fault = Fault("no_peg", Move(disk or top, source, target), name=entry[2])
        elif worded and index == worded_at:
            fault = worded._replace(move=Move(worded.move.disk, source, target))
        else:
            try:
                legal.append(shared_move(board.play(disk, source, target), source, target))
                continue
            except IllegalMove as error:
                fault = error.fault
        break
    if not fault and is_tower(board.position) and board.position != puzzle.start:
        puzzle = puzzle if "goal" in task.given else puzzle._replace(goal=board.position)
    return Played(Listed(puzzle, legal), fault, board.position)


def _played_as_meant(moves: Transcript, task: Task) -> Played:
    """The task, unless the list moves a whole tower between pegs that nobody has ruled out."""
    played = _played(moves, task, task.puzzle)
    if not played.fault or played.route or "start" in task.given:
        return played
    start = (max(played.fault.move.source, 0),) * task.puzzle.disks
    again = _played(moves, task, task.puzzle._replace(start=start))
    return again if again.moves_tower and again.end == again.route.puzzle.goal else played


def _position(shown: Snapshot, task: Task) -> Position:
    """With its pegs in the order of the task, where it has their names."""
    labels = [key(label) for label in shown.labels]
    if set(labels) != set(task.row.keys):
        return shown.position
    return tuple(task.row.keys.index(labels[peg]) for peg in shown.position)


def _require_a_sure_failure(submission: Submission, task: Task, played: Played) -> None:
    """What looks like a wrong list may be a right one, or no list, that we have misread."""
    moves, shown, fault = submission.moves, submission.shown, played.fault
    entries, line = moves.entries, moves.span.start
    if not line:
        return  # data is read as it is
    if len(entries) == 1 and submission.skipped and not moves.label:
        raise unclear("one move among other text may be no answer. Give the moves alone.", line)
    if fault and played.route.count < 2 and line - 1 in moves.doubtful:
        raise unclear(f"this may be the first move, or a heading. {WAY_OUT}", line - 1)
    if len(moves.tally) == 1 and len(entries) > 1 and len(entries[0][1]) > 1:
        raise unreadable("every move has the same words, as if no field was filled in.", line)
    for copies in range(2, MOST_COPIES + 1):
        length, rest = divmod(len(entries), copies)
        if (
            not rest
            and length > 2
            and len(moves.tally) > 2
            and entries[length:] == entries[:-length]
        ):
            raise unclear(f"the list is printed {copies} times. Give it once.", line)
    name = fault.name if fault and fault.kind == "no_peg" else ""
    if len(name) > max(map(len, task.row.keys)) and not name.lstrip("-").isdigit():
        raise unreadable(f"{quoted(name)} is not like the other pegs. Give --pattern.", line)
    if not task.row.ordered and "pegs" not in task.given and task.puzzle.pegs > USUAL_PEGS:
        cause = f"the pegs seem to be {', '.join(task.names)}. If they are, give --pegs."
        raise unclear(cause, line)
    is_open = shown and shown.line < line and "start" not in task.given
    if is_open and shown and set(_position(shown, task)) != set(task.puzzle.start):
        raise unclear("this position may be the start. Give the start with --start.", shown.line)


def _hint(task: Task, played: Played) -> str:
    """What may lie behind a failure."""
    puzzle, sizes, fault = task.puzzle, task.disk_names, played.fault
    if fault and fault.kind == "empty" and not played.route and "start" not in task.given:
        return f"If the tower starts there, give --start {task.names[fault.move.source]}."
    if 1 < len(set(sizes.values())) != puzzle.disks and "disks" in task.given:
        smallest, *_, largest = sorted(sizes, key=sizes.__getitem__)
        return f"It names disks {smallest} to {largest}. The task has {puzzle.disks}."
    moved = (
        0 if fault or sizes or not puzzle.tower_to_tower else len({m.disk for m in played.route})
    )
    if 0 < moved < puzzle.disks:
        return f"Only {moved} of the {puzzle.disks} disks ever left their place."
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
        if _disk_counts(line[:LONGEST]) != {disks} or CODE.search(line):
            continue
        shape, values = cutter.cut(line)
        if cues := cues_of(shape):
            source, target = values[cues.source], values[cues.target]
            if {key(source), key(target)} <= set(row) and [key(source), key(target)] != ends:
                return f"a tower from {source} to {target}"
    return ""


def _disk_counts(prose: str) -> set[int]:
    """The base case and the monks' 64 disks are left out, since most explanations have them."""
    written = [(found[1] or found[2]).lower() for found in DISK_COUNT.finditer(prose)]
    counts = {int(each) if each.isdigit() else NUMBER_WORDS.index(each) + 2 for each in written}
    return {count for count in counts if 1 < count < MAX_DISKS}

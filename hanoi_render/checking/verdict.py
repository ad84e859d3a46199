"""Playing a list on a board. A pass and a failure both need a sure reading and a sure task."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, starmap
from typing import NamedTuple

from ..errors import counted, quoted
from ..judging.outcome import judge
from ..judging.report import PASSED, STATUS, Report
from ..judging.vocabulary import CALLS_A_DISK, DISK, DISKS, Role, role_between, role_in
from ..notation import write_position
from ..puzzle.board import Board, Fault, IllegalMove, Mistakes, Move
from ..puzzle.model import MAX_DISKS, is_tower, stacks_of
from ..puzzle.moves import Listed, Route
from .positions import read_positions
from .reading import ENDS, Submission
from .records import Cutter, lines_of
from .task import NO_PEG, Task
from .transcript import USUAL_PEGS, WAY_OUT, Transcript, unclear, unreadable

FEW_LINES = 2  # such as a prompt and a total
HEADING_LINES = 3
FEW_MOVES = 7  # from here on, some disk moves twice
MOST_COPIES = 9  # of a list that is printed again and again
NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# '3 disks', 'Number of disks (1-9): 3', 'n = 3', 'hanoi(3' and '$ ./hanoi 3', but not 'n - 1 disks'
DISK_COUNT = re.compile(
    rf"(?im)(?<![a-z\d.^+-])(?<![-+] )(\d\d?|{'|'.join(NUMBER_WORDS)})"
    rf"(?:[ *]*(?:{DISKS.pattern})|-dis[ck] (?:tower|puzzle))"
    rf"|(?:(?:{DISKS.pattern}|enter|size|height)[^\n:=?]{{,40}}[:=?]|\bn ?=|hanoi\(|^\$ .{{,60}} )"
    r" *(\d\d?)\b"
)
RULES = re.compile(r"(?i)(cyclic|adjacent) (?:rules|hanoi|tower|variant)")
# What a program prints where it has lost the disk.
NO_DISK = re.compile(rf"(?i)(?:{DISK.pattern})\W*(?:none|null|nil|undefined|nan)\b")
# 'the largest'. After 'on' or 'second', it is not said of the disk that moves.
SIZE = re.compile(r"(?i)\b(on|onto|of|for|next|second|third)?\W(?:the )?(smallest|largest|biggest)")


class Checked(NamedTuple):
    """A report and, where one list was read, its legal moves and its mistakes."""

    report: Report
    route: Route | None = None
    mistakes: Mistakes | None = None


def checked(submission: Submission, task: Task) -> Checked:
    """Replay the list, and give no verdict that hangs on a guess."""
    moves, start = submission.moves, stacks_of(task.puzzle.start, task.puzzle.pegs)
    if moves.origin and set(stacks_of(moves.origin.position, len(start))) != set(start):
        cause = "the first position is not the start. Print the start too, or give it with --start."
        raise unclear(cause, moves.origin.line)
    route, fault = _played(moves, task)
    report, mistakes = judge(
        route, len(moves.entries), fault, task.names, lambda move: moves.lines[move - 1] or None
    )
    hint = ""
    if STATUS[report.verdict] != PASSED:
        _require_a_sure_failure(submission, task, route, fault)
        hint = _hint(moves, task, route, fault)
    elif doubt := _misnamed_disk(submission, route) or _doubt(submission, task, report):
        report = replace(report, verdict="unclear", reason=doubt)
    reason = " ".join(filter(None, [report.reason, hint, submission.crash, submission.choice]))
    report = replace(report, wording=submission.pattern, skipped=submission.skipped)
    return Checked(replace(report, reason=reason, doubtful=tuple(moves.doubtful)), route, mistakes)


def _played(moves: Transcript, task: Task) -> tuple[Route, Fault | None]:
    """With no word on the goal, a whole tower that ends on another peg is taken to reach it."""
    puzzle, board, legal = task.puzzle, Board(task.puzzle), list[Move]()
    shared_move = cache(Move)  # equal moves share one object, which keeps long lists small
    stop = moves.fault[0] if moves.fault else None
    try:
        for disk, source, target in map(task.numbered.__getitem__, islice(moves.entries, stop)):
            if source == NO_PEG or target == NO_PEG:
                _, leaves, reaches = moves.entries[len(legal)]
                name = leaves if source == NO_PEG else reaches
                top = 0 if source == NO_PEG else min(board.stacks[source], default=0)
                raise IllegalMove(Fault("no_peg", Move(disk or top, source, target), name=name))
            legal.append(shared_move(board.play(disk, source, target), source, target))
    except IllegalMove as error:
        return Listed(puzzle, legal), error.fault
    if moves.fault:
        index, kind, name = moves.fault
        tried = Move._make(task.numbered[moves.entries[index]])
        return Listed(puzzle, legal), Fault(kind, tried, name=name)
    if is_tower(board.position) and board.position != puzzle.start and "goal" not in task.given:
        puzzle = puzzle._replace(goal=board.position)
    return Listed(puzzle, legal), None


def _require_a_sure_failure(
    submission: Submission, task: Task, route: Route, fault: Fault | None
) -> None:
    """What looks like a wrong list may be a right one, or no list, that we have misread."""
    moves, shown = submission.moves, submission.shown
    entries, line = moves.entries, moves.span.start
    if "start" not in task.given and (start := task.puzzle.start[0]):
        raise unclear(f"the first move leaves peg {task.names[start]}. Give --start.", line)
    if not line:
        return  # data is read as it is
    if len(entries) == 1 and submission.skipped and not moves.label:
        raise unclear("one move among other text may be no answer. Give the moves alone.", line)
    if fault and route.count < 2 and line - 1 in moves.doubtful:
        raise unclear(f"this may be the first move, or a heading. {WAY_OUT}", line - 1)
    is_field = len(entries[0][1]) > 1 or re.search(r"[{$%]\{source", moves.wording or "")
    if len(moves.tally) == 1 and len(entries) > 1 and is_field:
        raise unreadable("every move has the same words, as if no field was filled in.", line)
    if fault and moves.names_disks and not _has_true_disks(moves):
        raise unclear("the numbers do not move as disks do. Skip them with --pattern.", line)
    for length in (len(entries) // n for n in range(2, MOST_COPIES) if len(entries) % n == 0):
        if len(moves.tally) > 2 and entries[length:] == entries[:-length]:
            raise unclear("the list is printed more than once. Give it once.", line)
    name = fault.name if fault and fault.kind == "no_peg" else ""
    if len(name) > max(map(len, task.names)) and not name.lstrip("-").isdigit():
        raise unreadable(f"{quoted(name)} is not like the other pegs. Give --pattern.", line)
    if not task.is_ordered and "pegs" not in task.given and task.puzzle.pegs > USUAL_PEGS:
        raise unclear(f"if the pegs are {', '.join(task.names)}, give --pegs.", line)
    if shown and shown.line < line and not is_tower(shown.position) and "start" not in task.given:
        raise unclear("this position may be the start. Give the start with --start.", shown.line)


def _has_true_disks(moves: Transcript) -> bool:
    """Steps never come twice. A clock or a thread's number is not called a disk."""
    numbers = set(moves.disk_numbers().values())
    if len(numbers) == len(moves.entries) >= FEW_MOVES:
        return False
    is_called_one = moves.label or CALLS_A_DISK.search((moves.wording or "disk").split("{disk}")[0])
    return bool(is_called_one) or (1 in numbers and 1 < len(numbers) < len(moves.entries))


def _hint(moves: Transcript, task: Task, route: Route, fault: Fault | None) -> str:
    """What may lie behind a failure."""
    disks, sizes = task.puzzle.disks, moves.disk_numbers()
    named = sorted(sizes, key=sizes.__getitem__)
    if len(named) > 1 and sizes[named[-1]] != disks and "disks" in task.given:
        return f"It names disks {named[0]} to {named[-1]}. The task has {disks}."
    if route and not fault and (largest := max(route).disk) < disks and task.puzzle.tower_to_tower:
        return f"Only {largest} of the {disks} disks ever left their place."
    return ""


def _misnamed_disk(submission: Submission, route: Route) -> str:
    """Where the pegs of a list are right, but its words for the disks may not be."""
    moves, advice = submission.moves, "To check the pegs alone, give --pattern."
    if no_disk := NO_DISK.search(moves.wording or ""):
        return f"Each move says '{no_disk[0]}'. {advice}"
    if not submission.is_learnt or not any(word in submission.text for word in ("llest", "gest")):
        return ""
    played = Counter(zip(moves.lines, (move.disk for move in route), strict=True))
    own_lines = set(moves.lines)
    for line, text in lines_of(submission.text):
        for other, word in SIZE.findall(f"_ {text}") if line in own_lines else ():
            disk = 1 if word.lower() == "smallest" else route.puzzle.disks
            played[line, disk] -= 0 if other else 1
            if played[line, disk] < 0:
                return f"Line {line} speaks of the {word} disk, but moves another. {advice}"
    return ""


def _doubt(submission: Submission, task: Task, report: Report) -> str:
    """Why a list that moves its tower cannot be passed, if it cannot."""
    puzzle, given, moves = task.puzzle, task.given, submission.moves
    goal = write_position(puzzle.goal, task.names)
    options = f"--disks {puzzle.disks} --start {report.start} --goal {report.goal}"
    is_in_passing = submission.skipped > FEW_LINES or (moves.is_cited and not moves.names_disks)
    if "start" not in given and report.start != task.names[0]:
        doubt = f"the usual start is {task.names[0]}"
    elif report.goal != goal:
        doubt = f"the usual goal is {goal}"
    elif "goal" not in given and (not task.is_ordered or report.start == goal):
        doubt = "nothing says which peg is the goal"
    elif "pegs" not in given and puzzle.pegs > USUAL_PEGS and puzzle.goal[0] != puzzle.pegs - 1:
        doubt = f"it uses {puzzle.pegs} pegs"
        options += f" --pegs {puzzle.pegs}"
    elif "disks" not in given and (report.verdict != "optimal" or submission.crash):
        doubt = "it is not shown to be shortest and whole, and may be a part of a larger task"
    elif "disks" not in given and report.moves == 1 and is_in_passing and not moves.label:
        doubt = "one move among other text may be no answer"
    elif other := _other_task(submission, task, report):
        doubt = f"the file speaks of {other}"
    else:
        return ""
    done = f"It takes {counted(puzzle.disks, 'disk')} from {report.start} to {report.goal}"
    count = counted(len(moves.entries), "move")
    return f"{done} in {count}, but {doubt}. Give the task, as in {options}."


def _other_task(submission: Submission, task: Task, report: Report) -> str:
    """What the prose says against a part of the task that was only assumed."""
    prose, shown = f"{submission.text[:ENDS]}\n{submission.text[-ENDS:]}", submission.shown
    if "rules" not in task.given and (rules := RULES.search(prose)):
        return f"{rules[1].lower()} rules, which --rules sets"
    disks = task.puzzle.disks
    all_counts = _disk_counts(prose) | ({len(shown.position)} if shown else set())
    if "disks" not in task.given and max(all_counts, default=0) > disks:
        return f"{max(all_counts)} disks"
    ends = {"start": report.start, "goal": report.goal}
    for heading in prose.split("\n")[: min(submission.moves.span.start - 1, HEADING_LINES)]:
        counts, said = _disk_counts(heading), _ends_in(heading, task.names)
        others = [end for end, peg in said.items() if peg != ends[end]]
        if counts and not others and disks not in all_counts and "disks" not in task.given:
            return counted(max(counts), "disk")
        # A stage, a move, or work towards a labelled list may name any pegs.
        is_a_part = counts != {disks} and (counts or submission.moves.label or DISK.search(heading))
        for end in others:
            if end not in task.given and not is_a_part:
                return f"{said[end]} as the {end}"
    return ""


def _ends_in(heading: str, names: tuple[str, ...]) -> dict[str, str]:
    """The start and the goal in 'from A to B', 'target = B' or 'Goal: [] [3, 2, 1] []'."""
    shape, values = Cutter([]).cut(heading)
    said = dict(zip(starmap(role_between, pairwise(shape.gaps)), values, strict=True))
    if (drawn := read_positions(heading)[0].origin) and len(drawn.labels) == len(names):
        said = {role_in(heading): write_position(drawn.position, names)}
    ends = {"start": said.get(Role.SOURCE, ""), "goal": said.get(Role.TARGET, "")}
    return {end: peg for end, peg in ends.items() if peg in names}


def _disk_counts(prose: str) -> set[int]:
    """The monks' 64 disks are left out, since most explanations have them."""
    written = [(found[1] or found[2]).lower() for found in DISK_COUNT.finditer(prose)]
    counts = {int(each) if each.isdigit() else NUMBER_WORDS.index(each) + 2 for each in written}
    return {count for count in counts if count < MAX_DISKS}

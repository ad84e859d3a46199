"""Judging the Hanoi function of a file, once a misreading is ruled out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import counted
from ..judging.outcome import judge
from ..judging.report import Report
from ..judging.vocabulary import DISK
from ..options import PuzzleOptions
from ..puzzle.mistakes import Mend, Mistakes
from ..puzzle.model import LETTERS, Puzzle, Unreachable
from ..style.words import built_in
from .first_call import FirstCall, agrees, first_call, slip_in_first_call
from .mends import find_mends
from .messages import Moved
from .reading import SMALL_TOWERS, Reading, Revision, with_disks
from .roles import TELLING_TOWERS, read
from .run import Run
from .scope import slip_in_names
from .source import Source, syntax_error_in
from .syntax import Broken, CannotFollow, Definition, NotHanoi, PastLimit
from .theirs import TheirFunction

MAX_CANDIDATES = 8


class Finding(NamedTuple):
    """The report on a file and, unless it is refused, what can be drawn of its function."""

    report: Report
    run: Run | None = None
    function: TheirFunction | None = None
    mistakes: Mistakes | None = None
    fails_at: int | None = None  # a number of disks that it does not bring to the goal


def examine(
    text: str, language: str, file_name: str, puzzle: Puzzle, options: PuzzleOptions
) -> Finding:
    """Find the Hanoi function of a file, and judge it."""
    try:
        return _only_finding(Source(text, language), file_name, puzzle, options)
    except CannotFollow as refusal:
        return Finding(Report("unclear", f"{refusal} {refusal.advice}", line=refusal.line))
    except PastLimit as limit:
        reason = f"The file {limit}, which is the limit. {CannotFollow.advice}"
    except (RecursionError, MemoryError):
        reason = f"The file is nested too deeply. {CannotFollow.advice}"
    return Finding(Report("unclear", reason))


def _only_finding(
    source: Source, file_name: str, puzzle: Puzzle, options: PuzzleOptions
) -> Finding:
    """A file may hold other recursive functions, or the same one twice."""
    candidates = [each for each in source.recursive if len(each.parameters) > 1]
    candidates = [each for each in candidates if len(each.own_calls) > 1] or candidates
    candidates = [each for each in candidates if len(each.parameters) > 2] or candidates
    if not candidates:
        if error := syntax_error_in(source.root):
            raise error
        reason = "The file does not have a function that takes the disks and the pegs"
        return Finding(Report("unreadable", f"{reason}, and calls itself. {CannotFollow.advice}"))
    if len(candidates) > MAX_CANDIDATES:
        raise PastLimit(f"has more than {MAX_CANDIDATES} functions that may be the one")
    findings, refusals = {}, []
    for function in candidates:
        try:
            findings[function.lines.start] = _finding(source, function, file_name, puzzle, options)
        except NotHanoi as refusal:
            refusals.append(refusal)
    if not findings:
        raise refusals[0]
    (first_line, first), *others = findings.items()
    for line, other in others:
        if _behaviour(other) != _behaviour(first):
            reason = f"starts a function that differs from that at line {first_line}"
            raise CannotFollow(line, reason, "Keep one of the two in the file.")
    return first


def _behaviour(finding: Finding) -> object:
    """What a function does, however it words it."""
    report = finding.report
    return report.verdict, report.moves, report.first_illegal, report.first_wasted


def _finding(
    source: Source, function: Definition, file_name: str, puzzle: Puzzle, options: PuzzleOptions
) -> Finding:
    slip = slip_in_names(source, function)
    try:
        reading = read(source, function, puzzle)
        main = first_call(source, function, reading.pegs)
        run, mends = _sure_run(reading, main, puzzle)
    except NotHanoi as refusal:  # which a misspelt name explains better
        raise slip if slip and slip.line in function.lines else refusal from None
    if isinstance(run, Broken):
        if not mends:
            raise run
        return Finding(Report("unfinished", str(run), line=run.line, mend=_mends_told(mends)))

    names = options.peg_names or _peg_names(reading)
    report, mistakes = judge(run, run.total, run.fault, names, run.line_of)
    fails_at = None
    if run.finishes:
        fails_at = reading.first_failure(puzzle, SMALL_TOWERS, may_waste=True)
        slip = slip or slip_in_first_call(reading, main, run)
        slip = slip or _wrong_ends(reading, main, puzzle, options, names)
        report = _passed(report, function.name, slip, fails_at)
    if other := _other_ends(reading, main, puzzle, options):
        report = replace(report, reason=f"{report.reason} {other}")
    if len(mends) == 1:
        mistakes = mistakes._replace(mend=mends[0])
    elif mistakes.line:
        mistakes = mistakes._replace(mend=Mend("mend_unknown", mistakes.line))
    report = replace(report, mend=_mends_told(mends))
    shown = TheirFunction(file_name, reading, run)
    return Finding(report, run, shown, None if run.proven else mistakes, fails_at)


def _passed(report: Report, name: str, slip: Broken | None, fails_at: int | None) -> Report:
    """The report on a recursion that reaches the goal. It says no more than was shown."""
    disks = counted(report.disks or 0, "disk")
    if slip:
        reason = f"{slip} Apart from that, the recursion of {name} reaches the goal. {slip.advice}"
        return replace(report, verdict="unclear", reason=reason, line=slip.line)
    if fails_at:
        reason = f"The recursion of {name} works for {disks}, but not for {fails_at}."
        return replace(report, verdict="unclear", reason=f"{reason} Give that number to see why.")
    quality = "is right" if report.verdict == "optimal" else "reaches the goal"
    reason = f"The recursion of {name} {quality} for {disks}; the program was not run."
    return replace(report, verdict="sound", reason=f"{reason} {report.reason}")


def _sure_run(
    reading: Reading, main: FirstCall | None, puzzle: Puzzle
) -> tuple[Run | Broken, list[Mend]]:
    """The run, or why there is none, and the mends for a function that is not always right."""
    try:
        run = reading.run(puzzle)
    except Broken as broken:
        return broken, find_mends(reading, puzzle)
    fails_at = reading.first_failure(puzzle, (puzzle.disks, *SMALL_TOWERS))
    try:
        telling = reading.run(with_disks(puzzle, max(fails_at or 0, *TELLING_TOWERS)))
    except (Broken, Unreachable):
        telling = run
    _rule_out_flags(reading, telling)
    if fails_at is None:
        return run, []
    mends = find_mends(reading, puzzle) if telling.stated_moves else []
    _rule_out_misreading(reading, telling, mends)
    if main and reading.disks in main.sums:
        raise CannotFollow(main.line, "passes another number than that of the disks")
    return run, mends


def _rule_out_flags(reading: Reading, run: Run) -> None:
    """With a flag such as `verbose` off, a function must make the same moves, or tell of none."""
    flags = [plan.notes.flag for plan in run.plans.values() if plan.notes.flag]
    if not flags:
        return
    quiet = replace(reading, is_verbose=False).run(run.puzzle)
    if quiet.stated_moves and (quiet.total, quiet.proven) != (run.total, run.proven):
        raise CannotFollow(flags[0].line, "has a flag that changes the moves")


def _rule_out_misreading(reading: Reading, run: Run, mends: list[Mend]) -> None:
    """A function that seems wrong may be a right one whose messages we have misunderstood."""
    doubts = [plan.notes.doubt for plan in run.plans.values() if plan.notes.doubt]
    moves = run.stated_moves
    if not moves:
        line = doubts[0].line if doubts else reading.function.lines.start
        raise NotHanoi(line, "has no move: no statement that prints or stores two pegs is reached")
    # If a change to the calls makes it right, the moves were read rightly and none is missing.
    if doubts and not (mends and mends[0].kind in ("mend_first_call", "mend_second_call")):
        raise doubts[0]

    def require_wrong(revise: Revision, moved: Moved, reason: str) -> None:
        if replace(reading, revise=revise).is_always_right(run.puzzle):
            raise CannotFollow(moved.statement.line, reason)

    counts_from_0 = any(moved.disk == 0 for moved in moves)
    for moved in {_wording(each): each for each in moves}.values():
        require_wrong(_without(moved), moved, "may be a move, or only a remark")
        if not moved.has_direction:
            require_wrong(_turned_round, moved, "does not say which way its move goes")
        if counts_from_0 or not DISK.search(moved.words):
            require_wrong(_unnamed, moved, "does not number the disks from 1, the smallest")


def _wording(moved: Moved) -> tuple[str, ...]:
    return moved.words, *sorted(moved.channels)


def _without(remark: Moved) -> Revision:
    return lambda moved: None if _wording(moved) == _wording(remark) else moved


def _turned_round(moved: Moved) -> Moved:
    return moved._replace(source=moved.target, target=moved.source)


def _unnamed(moved: Moved) -> Moved:
    return moved._replace(disk=None)


def _peg_names(reading: Reading) -> tuple[str, ...]:
    """A function that computes its spare peg from numbers could not take letters."""
    if len(reading.pegs) == 2 and reading.codes in ((1, 2, 3), (0, 1, 2)):
        return tuple(map(str, reading.codes))
    return LETTERS[:3]


def _wrong_ends(
    reading: Reading,
    main: FirstCall | None,
    puzzle: Puzzle,
    options: PuzzleOptions,
    names: Sequence[str],
) -> Broken | None:
    """Where the options give the start or the goal, the program's own call must keep to it."""
    if main is None or (options.start is None and options.goal is None):
        return None
    if not reading.takes_direction and not agrees(reading.pegs, main.words):
        return Broken(main.line, "passes the pegs in another order than the parameters take them")
    ends = main.ends(reading, names)
    start, goal = puzzle.start[0], puzzle.goal[0]
    if ends is None or ends == (start, goal):
        return None
    sent = f"sends the tower from {names[ends[0]]} to {names[ends[1]]}"
    return Broken(main.line, f"{sent}, not from {names[start]} to {names[goal]}")


def _other_ends(
    reading: Reading, main: FirstCall | None, puzzle: Puzzle, options: PuzzleOptions
) -> str:
    """Where they do not, the user is told how to follow that call."""
    ends = main.ends(reading, options.peg_names or ()) if main else None
    if not main or not ends or options.start is not None or options.goal is not None:
        return ""
    start, goal = ((options.peg_names or LETTERS)[peg] for peg in ends)
    if ends == (puzzle.start[0], puzzle.goal[0]) or start == goal:
        return ""
    return f"Line {main.line} has other pegs. For those, add --start {start} --goal {goal}."


def _mends_told(mends: list[Mend]) -> str | None:
    told = (built_in().say(mend.kind, line=mend.line, code=mend.code) for mend in mends)
    return "; ".join(told) or None

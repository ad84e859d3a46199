"""Judging the Hanoi function of a file, once a misreading is ruled out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from ..errors import counted
from ..judging.outcome import judge
from ..judging.report import Report
from ..judging.vocabulary import DISK
from ..options import PuzzleOptions
from ..puzzle.board import Mend, Mistakes
from ..puzzle.model import LETTERS, Puzzle, Unreachable
from ..style.words import built_in
from .mends import find_mends
from .reading import SMALL_TOWERS, Reading, Revision
from .roles import TELLING_TOWERS, agrees, read
from .scope import slip_in_names
from .source import Source, syntax_error_in
from .steps import Moved
from .syntax import Broken, CannotFollow, NotHanoi, PastLimit, Tag
from .theirs import TheirFunction
from .trial import Trial

MAX_FUNCTION_BYTES = 10_000
_BEHAVIOUR = attrgetter("verdict", "moves", "first_illegal", "first_wasted")


class Finding(NamedTuple):
    """The report on a file and, unless it is refused, what can be drawn of its function."""

    report: Report
    trial: Trial | None = None
    function: TheirFunction | None = None
    mistakes: Mistakes | None = None


def examine(name: str, text: str, language: str, puzzle: Puzzle, options: PuzzleOptions) -> Finding:
    """Find the Hanoi function of a file, and judge it."""
    try:
        return _only_finding(Source(name, text, language), puzzle, options)
    except CannotFollow as refusal:
        return Finding(Report("unclear", f"{refusal} {refusal.advice}", line=refusal.line))
    except PastLimit as limit:
        reason = f"The file {limit}, which is the limit."
    except (RecursionError, MemoryError):
        reason = "The file is nested too deeply."
    return Finding(Report("unclear", f"{reason} {CannotFollow.advice}"))


def _only_finding(source: Source, puzzle: Puzzle, options: PuzzleOptions) -> Finding:
    """A file may hold other recursive functions, or the same one twice."""
    candidates = [each for each in source.recursive if len(each.parameters) > 1]
    candidates = [each for each in candidates if len(each.own_calls) > 1] or candidates
    candidates = [each for each in candidates if len(each.parameters) > 2] or candidates
    if not candidates:
        if error := syntax_error_in(source.root):
            raise error
        reason = "does not have a function that takes the disks and the pegs, and calls itself"
        return Finding(Report("unreadable", f"The file {reason}. {CannotFollow.advice}"))
    if any(each.span.stop - each.span.start > MAX_FUNCTION_BYTES for each in candidates):
        raise PastLimit(f"has a recursive function of more than {MAX_FUNCTION_BYTES // 1000} kB")
    findings, refusals = [], []
    for function in candidates:
        slip = slip_in_names(source, function)
        try:
            finding = _finding(read(source, function, puzzle), slip, options)
            findings.append((function.lines.start, finding))
        except NotHanoi as refusal:  # which a misspelt name explains better
            refusals.append(slip or refusal)
    if not findings:
        raise refusals[0]
    first_line, first = findings[0]
    for line, other in findings:
        if _BEHAVIOUR(other.report) != _BEHAVIOUR(first.report):
            reason = f"starts a function that differs from that at line {first_line}"
            raise CannotFollow(line, reason, "Keep one of the two in the file.")
    return first


def _finding(reading: Reading, slip: Broken | None, options: PuzzleOptions) -> Finding:
    try:
        trial = reading.trial(reading.puzzle.disks)
    except Broken as broken:
        if mend := _told(find_mends(reading)):
            return Finding(Report("unfinished", str(broken), line=broken.line, mend=mend))
        raise
    mends = _sure_mends(reading, trial)
    # A function that computes its spare peg from numbers could not take letters.
    computes = len(reading.pegs) == 2 and reading.codes in ((1, 2, 3), (0, 1, 2))
    names = options.peg_names or (tuple(map(str, reading.codes)) if computes else LETTERS[:3])
    report, mistakes = judge(trial, trial.total, trial.fault, names, trial.line_of)
    if trial.finishes:
        slip = slip or _slip_in_main(reading) or _other_ends(reading, names, options)
        report = _passed(report, reading, slip)
    elif slip:
        report = replace(report, reason=f"{report.reason} {slip}")
    if len(mends) == 1:
        mistakes = mistakes._replace(mend=mends[0])
    elif mistakes.line:
        mistakes = mistakes._replace(mend=Mend("mend_unknown", mistakes.line))
    report, shown = replace(report, mend=_told(mends)), TheirFunction(reading, trial)
    return Finding(report, trial, shown, None if trial.proven else mistakes)


def _passed(report: Report, reading: Reading, slip: Broken | None) -> Report:
    """The report on a recursion that reaches the goal. It says no more than was shown."""
    name, disks = reading.function.name, counted(reading.puzzle.disks, "disk")
    if slip:
        reason = f"{slip} Apart from that, the recursion of {name} reaches the goal. {slip.advice}"
        return replace(report, verdict="unclear", reason=reason, line=slip.line)
    if fails_at := reading.first_failure(SMALL_TOWERS, may_waste=True):
        reason = f"The recursion of {name} works for {disks}, but not for {fails_at}."
        return replace(report, verdict="unclear", reason=f"{reason} Give that number to see why.")
    quality = "is right" if report.verdict == "optimal" else "reaches the goal"
    reason = f"The recursion of {name} {quality} for {disks}; the program was not run."
    return replace(report, verdict="sound", reason=f"{reason} {report.reason}")


def _slip_in_main(reading: Reading) -> Broken | None:
    source, main, name = reading.source, reading.main, reading.function.name
    if not main.arguments:
        for call in source.calls_from_outside(name):
            is_spread = "*" in call.code or "..." in call.code
            fits_another = any(each.bind(call) is not None for each in source.named(name))
            has_enough = source.language == "javascript" and call.children[1 + len(reading.pegs) :]
            if not (is_spread or fits_another or has_enough):
                return Broken(call.line, f"calls {name} with other arguments than it takes")
        return None
    count = main.arguments[reading.disks].code
    if count.startswith(("'", '"', "input(")) and source.language != "javascript":
        return Broken(main.line, f"passes the text `{count}` as the number of disks")
    if main.shifts(reading.disks):
        return Broken(main.line, f"passes `{count}` as the number of disks")
    takes_lists = any(steps.pegs_are_lists for steps in reading.followed.values())
    pegs = [main.arguments[peg] for peg in reading.pegs]
    for peg in pegs:
        is_new = peg.tag in (Tag.GROUP, Tag.CALL)  # `[]` twice is two lists
        if not is_new and [each.code for each in pegs].count(peg.code) > 1:
            return Broken(main.line, f"passes `{peg.code}` for two pegs")
        if takes_lists and peg.tag is Tag.CONSTANT:
            return Broken(main.line, f"passes `{peg.code}` for a list of disks")
    if not reading.takes_direction and not agrees(reading.pegs, main.words):
        return Broken(main.line, "passes the pegs in another order than the parameters take them")
    return None


def _other_ends(reading: Reading, names: Sequence[str], options: PuzzleOptions) -> Broken | None:
    """A check holds `main` to a task that is given. --code draws that task whatever `main` does."""
    ends, wanted = reading.ends_in_main(names), (reading.puzzle.start[0], reading.puzzle.goal[0])
    is_task_given = options.start is not None or options.goal is not None
    if not ends or ends == wanted or options.code or not is_task_given:
        return None
    sent, task = (f"from {names[start]} to {names[goal]}" for start, goal in (ends, wanted))
    advice = f"To follow that call, give --start {names[ends[0]]} --goal {names[ends[1]]}."
    return Broken(reading.main.line, f"sends the tower {sent}, not {task}", advice)


def _sure_mends(reading: Reading, trial: Trial) -> list[Mend]:
    """The mends of a function, if it needs any. Raises if it may have been misread."""
    fails_at = reading.first_failure((trial.puzzle.disks, *SMALL_TOWERS))
    with suppress(Broken, Unreachable):
        trial = reading.trial(max(fails_at or 0, *TELLING_TOWERS))
    if flag := next(filter(None, (steps.flag for steps in reading.followed.values())), None):
        quiet = replace(reading, is_verbose=False).trial(trial.puzzle.disks)
        if quiet.stated_moves and (quiet.total, quiet.proven) != (trial.total, trial.proven):
            raise CannotFollow(flag.line, "has a flag that changes the moves")
    if fails_at is None:
        return []
    doubts = [steps.doubt for steps in reading.followed.values() if steps.doubt]
    mends = find_mends(reading)
    if not trial.stated_moves and not mends:
        line = doubts[0].line if doubts else reading.function.lines.start
        raise NotHanoi(line, "has no move: no statement that prints or stores two pegs is reached")
    # If a change to the calls makes it right, the moves were read rightly and none is missing.
    if doubts and not (mends and mends[0].kind in ("mend_first_call", "mend_second_call")):
        raise doubts[0]
    if reading.main.shifts(reading.disks):
        raise CannotFollow(reading.main.line, "passes another number than that of the disks")
    for moved in {each.wording: each for each in trial.stated_moves}.values():
        for reason, revise in _other_meanings(moved, trial):
            if replace(reading, revise=revise).is_always_right():
                raise CannotFollow(moved.statement.line, reason)
    return mends


def _other_meanings(moved: Moved, trial: Trial) -> Iterator[tuple[str, Revision]]:
    """How else a message may be meant, by a function that only seems to be wrong."""
    reason = "may be a move, or only a remark"
    yield reason, lambda each: None if each.wording == moved.wording else each
    if not moved.has_direction:
        reason = "does not say which way its move goes"
        yield reason, lambda each: each._replace(source=each.target, target=each.source)
    if any(each.disk == 0 for each in trial.stated_moves) or not DISK.search(moved.words):
        reason = "does not number the disks from 1, the smallest"
        yield reason, lambda each: each._replace(disk=None)


def _told(mends: list[Mend]) -> str | None:
    told = (built_in().say(mend.kind, line=mend.line, code=mend.code) for mend in mends)
    return "; ".join(told) or None

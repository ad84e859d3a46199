"""From what a user hands over, to the one list that is judged."""

import json
import re
from collections.abc import Iterable
from itertools import chain, groupby, islice, repeat
from numbers import Integral
from typing import Any, NamedTuple

from ..errors import InputError, printable, quoted
from ..notation import FORMAT, from_json
from ..puzzle.model import Puzzle
from ..puzzle.moves import Moves, Route
from .answer import answer_in
from .pattern import read_pattern, working_pattern
from .positions import read_positions
from .records import blanked, cleaned, lines_of
from .transcript import NoVerdict, Snapshot, Transcript, unclear, unreadable

MAX_MOVES = 50_000_000
NAME_TYPES = (int, str, Integral)
ENDS = 20_000  # characters at each end of a text in which its prose or a crash is looked for
THINKING = re.compile(r"<think(?:ing)?>(?! tag).*?(?:</think(?:ing)?>|\Z)", re.DOTALL)
# The JSON key of what a model said
REPLY = re.compile(r"(?:(?:model|llm|raw)_?)?(?:response|reply|output|completion|prediction)")
JSON_RECORD = re.compile(r'^\{ ?"\w+" ?:.*\}[ ,]*$', re.MULTILINE)
# As Python, Java, JavaScript and a shell report one.
CRASH = re.compile(
    r'(?m)(?:^|in thread "\w+" |^Uncaught )([\w.]{,80}(?:Error|Exception)(?::.{,120}|$))'
    r"|(Segmentation fault)"
)
# A line of its stack trace: '  at T.go(T.java:5)', or '  File "a.py"' with the code below
FRAME = re.compile(r'(?m)^[ \t]+(?:at \S.*\d\)?$|File ".*(?:\n {4}.*)*)')


class Submission(NamedTuple):
    """The list that is judged, and what stands around it."""

    moves: Transcript
    text: str = ""
    pattern: str | None = None  # that finds these moves
    is_learnt: bool = False  # whether they were found with no label and no pattern
    skipped: int = 0  # lines that hold no move
    shown: Snapshot | None = None  # the first position in the text
    choice: str = ""  # a sentence on why this list counts
    crash: str = ""  # and one on how its program ended


def read_moves(moves: Any, pattern: str | None) -> Submission:
    """The list in a text, in its lines or in tuples."""
    if isinstance(moves, str):
        return _read_document(moves, pattern)
    if isinstance(moves, bytes) or not isinstance(moves, Iterable):
        raise InputError("give the moves as text, as a Path, or as (source, target) pairs.")
    if isinstance(moves, Moves) and moves.count > MAX_MOVES:
        raise InputError(f"{moves.count:,} moves are too many; the limit is {MAX_MOVES:,}.")
    rest = iter(moves)
    first = list(islice(rest, 1))
    if first and isinstance(first[0], str):
        lines = (str(line).rstrip("\n") for line in chain(first, rest))
        return _read_document("\n".join(lines), pattern)
    if pattern is not None:
        raise InputError("a pattern reads text, and these moves are tuples. Leave it out.")
    puzzle = moves.puzzle if isinstance(moves, Route) else None
    return Submission(_read_tuples(chain(first, rest), puzzle))


def _read_tuples(tuples: Iterable[Any], puzzle: Puzzle | None) -> Transcript:
    moves = Transcript(from_zero=True, puzzle=puzzle)
    if puzzle:
        moves.disks, moves.pegs = puzzle.disks, puzzle.pegs
    for number, move in enumerate(tuples, 1):
        parts = tuple(move) if isinstance(move, Iterable) else ()
        if len(parts) not in (2, 3) or not all(map(isinstance, parts, repeat(NAME_TYPES))):
            expected = "(source, target) or (disk, source, target)"
            raise unreadable(f"move {number} is {quoted(move)}, not {expected}.")
        disk = str(parts[0]) if len(parts) == 3 else None
        moves.add(0, (disk, str(parts[-2]), str(parts[-1])))
    return moves


def _read_stored(text: str, mark: str) -> Transcript:
    if text.count(mark) > 1:
        raise unclear("there are several move lists. Give each a file of its own.")
    try:
        puzzle, stored = from_json(text)
    except InputError as error:
        raise unreadable(str(error)) from None
    return _read_tuples(stored, puzzle)


def _read_document(text: str, pattern: str | None) -> Submission:
    """Stored moves, a record of what a model replied, or what a program printed."""
    if pattern is None and (mark := f'"{FORMAT}"') in text and "{" in text:
        return Submission(_read_stored(cleaned(text), mark))
    text = _without_thinking(cleaned(_reply_in(text)))
    found = CRASH.search(text[-ENDS:]) or CRASH.search(text[:ENDS])
    if not found:
        return _read_text(text, pattern)
    crash = f"The program crashed: {printable(found[1] or found[2]).rstrip('. ')}."
    try:
        text = blanked(text, [frame.span() for frame in FRAME.finditer(text)])
        return _read_text(text, pattern)._replace(crash=crash)
    except NoVerdict:
        raise unreadable(crash) from None


def _reply_in(text: str) -> str:
    """A benchmark's record may hold the right solution beside what the model replied."""
    if not text.startswith(("{", '"')):
        return text
    try:
        record = json.loads(text) if REPLY.search(text) else {}
    except (ValueError, RecursionError):
        record = {}
    replies = [str(record[name]) for name in record if REPLY.fullmatch(name)]
    return "\n".join(replies) if replies else text.replace("\\n", "; ")


def _without_thinking(text: str) -> str:
    """What a language model marks as its thinking is no part of its answer."""
    if "</think" in text and not THINKING.search(text):
        text = f"<think>{text}"  # the opening tag was a part of the prompt
    answer = blanked(text, [thinking.span() for thinking in THINKING.finditer(text)])
    if answer is not text and answer.isspace():
        raise unreadable("there is only thinking, and no answer. Remove <think> to check that.")
    return answer


def _read_text(text: str, pattern: str | None) -> Submission:
    between_positions, rest = read_positions(text)
    is_learnt = pattern is None
    if pattern is None:
        moves = answer_in(rest, between_positions)
        pattern = working_pattern(text, moves)
    else:
        moves = read_pattern(text, pattern)
    if moves.flaw:
        raise moves.flaw
    span = moves.span
    is_in_array = moves.label and text.startswith("[") and text.count(f'"{moves.label}"') > 1
    if is_in_array or (len(span) == 1 and len(list(islice(JSON_RECORD.finditer(text), 2))) > 1):
        raise unclear("there are several records. Give each a file of its own.")

    own_lines = 0 if moves.origin else sum(1 for _ in groupby(moves.lines))
    skipped = sum(1 for _, line in lines_of(rest if moves.origin else text) if line) - own_lines
    choice = ""
    if moves.label and (skipped or text.count(moves.label) > 1):
        choice = f"The last list labelled {quoted(moves.label)} counts, on line {span.start}."
    is_learnt = is_learnt and not moves.label
    return Submission(moves, text, pattern, is_learnt, skipped, between_positions.origin, choice)

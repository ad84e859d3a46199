"""Which of the lists in a text is the answer. Their structure decides, and never the prose."""

import re
from functools import cache

from .brackets import read_brackets
from .lines import read_lines
from .plans import read_plan
from .transcript import Transcript, key, peg_row, unclear, unreadable

MOST_NAMED = 5  # lists whose lines a message gives
HEAD = 20_000  # characters within which a reference is looked for
NO_MOVES = (
    "no moves were found. Each move needs the peg that it leaves and the peg that it reaches, as "
    "in 'A -> C'. Give any other wording with --pattern."
)
# 'Expected output:', '"gold":' or 'the expected list is [[', but not 'Expected moves: 7'
REFERENCE = re.compile(
    r'(?im)(?:^[#* ]*|")(?:reference|expected|gold|ground.truth|correct)(?:[ _]\w+)?["* ]*+[:=]'
    r'(?![* ]*(?:\d+|true|false|yes|no)\W*(?:$|"))\s*'
    r"|\b(?:reference|expected|example)\b[^\n\[]{,20}(?=\[[\[(])"
)


def answer_in(text: str, between_positions: Transcript) -> Transcript:
    """Each reader takes what it knows, and leaves the rest of the text to the next."""
    lists, rest = read_brackets(text)
    last = {each.label: each for each in lists if each.label}
    if "moves" in last:
        return last["moves"]
    if last:
        lists = list(last.values())
    else:
        plan = read_plan(rest)
        lists += [plan] if plan else read_lines(rest)
        # Positions only illustrate a list, unless they show more than it does.
        longest = max((len(each.entries) for each in lists), default=0)
        if len(between_positions.entries) > longest or (between_positions.flaw and not lists):
            lists.append(between_positions)
    if not lists:
        raise unreadable(NO_MOVES)
    answer = _agreed(lists)
    # An answer of a move or two is too short to be learnt, or looks like a quotation.
    is_alone = sum(len(each.entries) == len(answer.entries) for each in lists) == 1
    if is_alone and (found := REFERENCE.search(text, 0, HEAD)):
        line = text.count("\n", 0, found.end()) + 1
        if line <= answer.span.start:
            raise unclear("the only list may be a reference. Give the answer alone.", line)
    return answer


def _agreed(lists: list[Transcript]) -> Transcript:
    """The longest list, if each other one repeats it or quotes from it."""
    # Of equal lists, the one that can show most faults is checked.
    answer = max(lists, key=lambda each: (len(each.entries), bool(each.flaw), each.names_disks))
    spelt = cache(_spelt)

    def agrees(other: Transcript) -> bool:
        with_disks = other.names_disks and answer.names_disks
        part, whole = spelt(other, answer, with_disks), spelt(answer, answer, with_disks)
        if part == whole or part not in whole:
            return part == whole
        # Its opening may be an unfinished answer, and a move from its last peg may be one more.
        length = len(other.entries)
        is_opening = whole.startswith(part) and (length > 1 or with_disks)
        goes_on = other.lines[0] > answer.lines[-1] and other.entries[0][1] == answer.entries[-1][2]
        is_short = 2 * length <= len(answer.entries) + 1
        return other.is_cited and is_short and not (is_opening or goes_on)

    rivals = [each for each in lists if each is answer or not agrees(each)]
    if len(rivals) == 1:
        return answer
    for each in rivals:
        if each.flaw and not each.is_cited:  # a damaged move may have cut one list in two
            raise each.flaw
    lines = sorted(each.span.start for each in rivals)[:MOST_NAMED]
    raise unclear(
        f"{len(rivals)} lists disagree (lines {', '.join(map(str, lines))}). Give the answer "
        "alone, write it as moves = [...], or give its wording with --pattern.",
        lines[0],
    )


def _spelt(moves: Transcript, answer: Transcript, with_disks: bool) -> str:
    """The moves as '(1: 0 > 2)', with the pegs by their places, to compare with the answer's."""
    row, _ = peg_row(answer)
    if not moves.uses.keys() <= set(row):
        row, _ = peg_row(moves)
    places = {peg: str(place) for place, peg in enumerate(row)}
    sizes = moves.disk_numbers() if with_disks else {}
    spelt = {}
    for entry in moves.tally:
        source, target = (places.get(key(peg), peg) for peg in entry[1:])
        spelt[entry] = f"({sizes.get(entry[0])}: {source} > {target})"
    return "".join(map(spelt.__getitem__, moves.entries))

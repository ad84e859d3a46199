"""Moves as the items of a list in brackets."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from .fitting import LEFT_OUT, Fitter
from .records import LONGEST, REMEMBERED, Cutter, blanked
from .transcript import Transcript, damaged, unclear, unreadable
from .wording import learn

BETWEEN = r"(?:[\s,;]++|(?:#|//)[^\n]*+)*+"
ITEM = r"""\w{0,20}+[\[({][^\[\](){}]{0,400}+[\])}]|"[^"\n]{0,400}+"|'[^'\n]{0,400}+'"""
# A bracket right after a name opens a call or an index, and one after '^' or '\' a formula.
LIST = re.compile(rf"[\[({{](?<![\w^\\][(\[])(?<!\^\{{)((?:{BETWEEN}(?:{ITEM}))++{BETWEEN})")
NEXT_ITEM = re.compile(rf"({BETWEEN})({ITEM}|$)")
# ("A", "C") and {"from": …} are one move, not a list.
ONE_MOVE = re.compile(r"""\s*(["'])(?:\w+\1\s*(?:,|$)|[^"'\n]*\1\s*:)""")
# 'moves =', with any marks of Markdown or LaTeX, or a JSON key
LABEL = re.compile(r"""(?i)(?:\b(moves)[*`}\s]*=|["'](\w+)["']\s*:)[*`\s]*$""")
# A labelled list with numbers in it, or an empty one that no code goes on to fill.
UNREAD_ANSWER = re.compile(
    r"moves(?<!\wmoves)[*`}\s]{,9}=\s*\["
    r"(?:[^\]]{,200}?\d\W{1,3}\d|\s*\](?![\s\S]{,2000}?(?:moves(?:\.\w|[,)]| \+=)|def )))"
)
COMMENT_FOR_MOVES = re.compile(rf"(?i)\n[ \t]*+(?:#|//).*?(?:{LEFT_OUT.pattern})")
MOST_LISTS = 500
SAMPLE = 200  # items from which the wording is learnt


def read_brackets(text: str) -> tuple[list[Transcript], str]:
    """Every list whose items are moves, and the text without them."""
    lists, spans = [], []
    line, counted = 1, 0
    for match in LIST.finditer(text):
        start, end = match.span(1)
        if ONE_MOVE.match(text, start, end):
            continue
        line += text.count("\n", counted, start)
        counted = start
        if moves := _read_list(text, start, end, line):
            lists.append(moves)
            if len(lists) > MOST_LISTS:
                raise unclear(f"there are over {MOST_LISTS} lists. Give the answer alone.", line)
            spans.append(match.span())
    text = blanked(text, spans)
    # A labelled list that is not understood must not hand the verdict to an earlier one.
    for match in islice(UNREAD_ANSWER.finditer(text), MOST_LISTS):
        line = text.count("\n", 0, match.start()) + 1
        if not any(each.label and each.lines[0] > line for each in lists):
            raise unreadable("this list is empty, or has more than moves. Give the moves.", line)
    return lists, text


def _read_list(text: str, start: int, end: int, line: int) -> Transcript | None:
    sample = [item for _, item in islice(_items(text, start, end, line), SAMPLE)]
    cutter = Cutter(sample)
    wordings = learn(cutter, sample)
    if not wordings:
        return None
    before = text[max(start - LONGEST, 0) : start - 1]
    label = LABEL.search(before)
    moves = Transcript(wordings[0].pattern, label=label and (label[1] or label[2]).lower())
    moves.is_cited = bool(before.rpartition("\n")[2].strip())
    fit = lru_cache(maxsize=REMEMBERED)(Fitter(cutter, wordings, []).fit)
    for number, item in _items(text, start, end, line):
        if found := fit(item):
            moves.add(number, found.entry)
        elif not moves.flaw:
            moves.refuse(damaged(item, number))

    if gap := LEFT_OUT.match(text, end) or COMMENT_FOR_MOVES.search(text, start, end):
        line += text.count("\n", start, gap.end())
        moves.refuse(unreadable("moves are left out of the list. Give every move.", line))
    elif not text.startswith(("]", ")", "}"), end) or text.startswith(("] +", "]+"), end):
        line += text.count("\n", start, end)
        moves.refuse(unreadable("the list breaks off before its end. Give all of it.", line))
    return moves if moves.entries else None


def _items(text: str, start: int, end: int, line: int) -> Iterator[tuple[int, str]]:
    for match in NEXT_ITEM.finditer(text, start, end):
        between, item = match.groups()
        if "\n" in between:
            line += between.count("\n")
        if "\n" in item:
            yield line, " ".join(item.split())
            line += item.count("\n")
        elif item:
            yield line, item

"""Moves as the items of a list in brackets."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from .fitting import LEFT_OUT, Fitter
from .records import LONGEST, REMEMBERED, Cutter, blanked
from .transcript import Transcript, damaged, unclear, unreadable
from .wording import learn

# Commas, spaces and comments
BETWEEN = r"(?:[\s,;]++|(?:#|//)[^\n]*+)*+"
# '[1, 0, 2]', 'Move(1, A, C)' or '"A to C"'
ITEM = r"""\w{0,20}+[\[({][^\[\](){}]{0,400}+[\])}]|"[^"\n]{0,400}+"|'[^'\n]{0,400}+'"""
# A bracket right after a name opens a call or an index, and one after '^' or '\' a formula.
LIST = re.compile(rf"[\[({{](?<![\w^\\][(\[])(?<!\^\{{)((?:{BETWEEN}(?:{ITEM}))++{BETWEEN})")
NEXT_ITEM = re.compile(rf"({BETWEEN})({ITEM}|$)")
# ("A", "C") and {"from": …} are one move, not a list.
ONE_MOVE = re.compile(r"""\s*(["'])(?:\w+\1\s*(?:,|$)|[^"'\n]*\1\s*:)""")
# 'moves =', with any marks of Markdown or LaTeX, or a JSON key
LABEL = re.compile(r"""(?i)(?:\b(moves)[*`}\s]*=|["'](\w+)["']\s*:)[*`\s]*$""")
# A labelled list with numbers or texts in it, or an empty one that no code goes on to fill.
UNREAD_ANSWER = re.compile(
    r"moves(?<!\wmoves)[*`}\s]{,9}=\s*\["
    r"(?:\s*[\"']|[^\]]{,200}?(?:\d\W{1,3}|=)\d"
    r"|\s*\](?![\s\S]{,2000}?(?:moves(?:\.\w|[,)]| \+=)|def )))"
)
# A label with words and no list: 'My answer: I give up', '"answer": null', 'moves = unknown'
IN_WORDS = re.compile(
    r'(?im)answer["*]*:[\s*"]*+(?!moves)[a-z][^[\n"]{,2000}+(?!\[)|^moves = [a-z ]+$'
)
COMMENT_FOR_MOVES = re.compile(rf"(?i)\n[ \t]*+(?:#|//).*?(?:{LEFT_OUT.pattern})")
MOST_LISTS = 500
SAMPLE = 200  # items from which the wording is learnt


def read_brackets(text: str) -> tuple[list[Transcript], str]:
    """Every list whose items are moves, and the text without them."""
    lists, spans = [], []
    line, counted, answered = 1, 0, 0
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
            answered = end if moves.label else answered
    # An answer that is not understood must not hand the verdict to an earlier list.
    unread = UNREAD_ANSWER.search(text, answered)
    if answered and not unread:
        unread = IN_WORDS.search(text, 0 if text.startswith("{") else answered)
    if unread:
        line = text.count("\n", 0, unread.start()) + 1
        raise unreadable("this answer is no plain list of moves. Give the moves alone.", line)
    return lists, blanked(text, spans)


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
        line += between.count("\n")
        if "\n" in item:
            yield line, " ".join(item.split())
            line += item.count("\n")
        elif item:
            yield line, item

"""Moves as the items of a list in brackets. Of several lists, the last is the answer."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from .. import vocabulary as hints
from ..listing import Listing, Unreadable
from .lines import read_records
from .records import Records
from .wording import learn

_BETWEEN = r"(?:[\s,;]++|(?:#|//)[^\n]*+)*+"
_ITEM = r"""\w{0,20}+[\[({][^\[\](){}]{0,400}+[\])}]|"[^"\n]{0,400}+"|'[^'\n]{0,400}+'"""
OPENING = re.compile(rf"[\[({{](?={_BETWEEN}(?:{_ITEM}))")
NEXT = re.compile(rf"{_BETWEEN}({_ITEM})")
# A comment in place of moves.
OMISSION = re.compile(rf"\n[ \t]*+(?:#|//).*?(?:{hints.ELLIPSIS.pattern})")
# ("A", "C") and {"from": …} are one move, not a list.
SINGLE = re.compile(r"""\s*(["'])\w+\1\s*(?:[,:]|$)""")
WHOLE = re.compile(rf"(?:{_BETWEEN}(?:{_ITEM}))++{_BETWEEN}")


def read_brackets(text: str) -> Listing | None:
    """The last list whose items are moves."""
    for start, end in reversed(list(_spans(text))):
        head = [item for _, item in islice(_items(text, start, end, numbered=False), 50)]
        if _is_board(head) or not learn(head):
            continue
        line = text.count("\n", 0, end) + 1
        if gap := hints.ELLIPSIS.match(text, end) or OMISSION.search(text, start, end):
            line = text.count("\n", 0, gap.end()) + 1
            raise Unreadable("moves are left out of the list. Give every move.", line)
        if text[end : end + 1] not in ("]", ")", "}"):
            raise Unreadable(
                "the list breaks off before its closing bracket. Give all of it.", line
            )
        return read_records(partial(_items, text, start, end), every=True)
    return None


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each run of items after an opening bracket starts and ends."""
    at = 0
    while opening := OPENING.search(text, at):
        run = WHOLE.match(text, opening.end())
        assert run
        at = run.end()
        if not SINGLE.match(text, *run.span()):
            yield run.span()


def _items(text: str, start: int, end: int, numbered: bool = True) -> Records:
    line = text.count("\n", 0, start) + 1 if numbered else 0
    while match := NEXT.match(text, start, end):
        start, item = match.end(), match[1]
        if breaks := match[0].count("\n"):
            line, item = line + breaks, " ".join(item.split())
        yield line, item


def _is_board(items: list[str]) -> bool:
    """[[3, 2], [], [1]] is a position: one stack a peg, and each disk once."""
    if len(items) < 3 or any(re.search(r"[^\d\s,\[\](){}]", item) for item in items):
        return False
    disks = [disk for item in items for disk in re.findall(r"\d+", item)]
    if len(disks) >= 3 * len(items):  # stacks of one length are padded with 0
        disks = [disk for disk in disks if disk != "0"]
    return len(set(disks)) == len(disks)

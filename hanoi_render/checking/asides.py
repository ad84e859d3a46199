"""The lines around and among the moves: where they part two lists, and where they forbid a verdict.

None that could be a move is skipped in silence.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..errors import quoted
from ..judging.vocabulary import SEVERAL, role_in
from ..puzzle.model import MAX_DISKS
from .fitting import HEADING, LEFT_OUT, STEP, Fitter
from .records import CODE, LONGEST, RECURS, REMEMBERED, WORD, cues_of
from .transcript import WAY_OUT, Entry, NoVerdict, Transcript, damaged, unclear, unreadable

BEYOND_DOUBT = 100  # times that a kind of line has come, after which it is no longer kept
# 'Then put it on B'
ORDER = re.compile(r"(?i)[\W\d]*(?:(?:then|next|now|finally)\W+)*(?:move|put|place|take) (?!\d+:)")


class Aside(NamedTuple):
    moves_before: int
    line: int
    text: str


class Asides:
    """Those of one voice, but for the ones that come with most moves, as boards do."""

    def __init__(self, fitter: Fitter) -> None:
        self._fitter = fitter
        self._kind = lru_cache(maxsize=REMEMBERED)(self._kind_of)
        self._kept: list[Aside] = []
        self._gaps = Counter[object]()  # between how many moves each kind has come
        self._last_gap: dict[object, int] = {}

    def add(self, moves_before: int, line: int, text: str) -> None:
        kind = self._kind(text)
        if self._last_gap.get(kind) != moves_before:
            self._last_gap[kind] = moves_before
            self._gaps[kind] += 1
        elif not text:
            return  # one blank line says as much as many
        if self._gaps[kind] < max(BEYOND_DOUBT, moves_before / 2):
            self._kept.append(Aside(moves_before, line, text))

    def close(self, total: int) -> set[int]:
        """Drop the usual ones, and tell after how many of `total` moves the list pauses."""
        usual = max(RECURS, total / 2)
        self._kept = [
            aside
            for aside in self._kept
            if self._gaps[self._kind(aside.text)] < usual or self._is_twin(aside.text)
        ]
        return {aside.moves_before for aside in self._kept}

    def check(self, moves: Transcript, start: int) -> None:
        """Note what forbids a verdict on the list that starts after so many moves."""
        kept, end = self._kept, start + len(moves.entries)
        around = kept[bisect_left(kept, (start,)) : bisect_left(kept, (end + 1,))]
        above = [aside for aside in around if aside.moves_before == start][-1:]
        below = [aside for aside in around if aside.moves_before == end][:2]
        for aside in around:
            is_near = start < aside.moves_before < end or aside in above + below[:1]
            held = aside._replace(moves_before=aside.moves_before - start)
            before, *left_out = LEFT_OUT.split(aside.text[:LONGEST], maxsplit=1)
            # '...' and 'and so on', but not 'Press a key...'
            is_gap = left_out and self._fitter.words.issuperset(WORD.findall(before.lower()))
            if is_gap and held.moves_before and (is_near or aside in below):
                moves.refuse(unreadable("moves are left out here. Give every move.", aside.line))
            elif flaw := _objection(held, is_near, moves, self._fitter):
                moves.refuse(flaw)

    def _is_twin(self, text: str) -> bool:
        """Whether a line is so like the moves that all may be something else, such as boards."""
        shape, values = self._fitter.cutter.cut(text)
        main = self._fitter.main
        return bool(values and shape.words == main.shape.words and (shape.words or not main.cued))

    def _kind_of(self, text: str) -> object:
        """The same for lines that differ only in their values."""
        shape, values = self._fitter.cutter.cut(text)
        return shape.words or frozenset("".join(shape.gaps)) - {" "}, bool(values)


def _objection(aside: Aside, is_near: bool, moves: Transcript, fitter: Fitter) -> NoVerdict | None:
    """Whether an aside is a damaged move, or may be one in other words.

    One that is near stands among the moves, or touches the first or the last.
    """
    done, line, text = aside
    entries = moves.entries
    is_inside = 0 < done < len(entries)
    is_count = text.isdigit() and not is_inside and (done == 0 or text == str(len(entries)))
    if not text or is_count or CODE.search(text):
        return None
    shape, values = fitter.cutter.cut(text)
    is_cut_short = text in fitter.main.shape.gaps[0] or text.startswith("{")
    is_heading = shape.words and HEADING.search(text) and not is_cut_short
    is_stage = is_heading or SEVERAL.search(text)
    if is_near and not is_stage and _is_damaged(text, is_inside, fitter):
        return damaged(text, line)

    cues, pegs = cues_of(shape), fitter.pegs.intersection(values)
    source = values[cues.source] if cues and len(pegs) > 1 else None
    is_order = bool(is_near and pegs and ORDER.match(text))
    if done == 0:
        prompt, _, rest = text.rpartition(": ")  # 'Enter 1 to 9: 1 3', but not 'Goal: 1 3'
        may_be_first = is_near and prompt and not role_in(prompt.split()[-1]) and fitter.fit(rest)
        is_suspect = bool(may_be_first) or (is_order and not is_stage)
    elif not is_inside:
        goes_on = source and not is_stage and (is_near or source == entries[-1][2])
        is_suspect = is_order or bool(goes_on)
    elif fitter.main.slots.step is not None and not STEP.match(text):
        is_suspect = False  # were it a move, it would have a number
    elif is_stage and not fitter.fit(text):  # which announces the next move
        is_suspect = source not in (None, entries[done][1])
    else:
        is_suspect = is_order or bool(source) or len(pegs) == 2
    if is_suspect:
        return unclear(f"{quoted(text)} may be a move or a remark. {WAY_OUT}", line)
    if len(pegs) > 1 and (is_near or cues):
        moves.doubtful.append(line)
    return None


def _is_damaged(text: str, is_inside: bool, fitter: Fitter) -> bool:
    """Whether a line is what is left of a move."""
    shape, values = fitter.cutter.cut(text)
    main, pegs = fitter.main.shape, [value for value in values if value in fitter.pegs]
    if len(text) == 2 and set(text) <= fitter.pegs:
        return True  # two pegs that have run together
    if shape.words and values and shape.words == main.words:
        return is_inside or bool(pegs)
    if not pegs:
        is_a_part = shape.words <= main.words and bool(shape.words) == bool(main.words)
        return is_inside and (is_a_part if values else text in "".join(main.gaps))
    own_words = shape.words - (fitter.words if len(values) > 1 else main.words)
    if not own_words:
        is_legend = len(pegs) > len(main.numeric) or len(set(pegs)) > 2  # the labels of a board
        return bool(cues_of(shape)) or not is_legend
    # A row of a table, with a word in one cell.
    marks, usual = (Counter(WORD.sub("", "".join(each.gaps))) for each in (shape, main))
    return len(values) + len(own_words) == len(main.numeric) and usual <= marks


def starts_of_lists(entries: list[Entry], pauses: set[int]) -> list[int]:
    """The pauses at which another list begins. Moves that can go on from the last ones do."""
    cuts = sorted({0, *pauses, len(entries)})
    if len(cuts) < 3:
        return cuts[:-1]
    starts, board, is_broken = [], defaultdict[str, list[int]](list), False
    for start, end in pairwise(cuts):
        piece = entries[start:end]
        # A fresh board has as many disks on its first peg as are taken from it.
        fresh = defaultdict(list, {piece[0][1]: list(range(MAX_DISKS, 0, -1))})
        # After an illegal move, only a fresh start of some length shows another list.
        onward = RECURS - 1 if is_broken else _legal_moves(board, piece)
        anew = _legal_moves(fresh, piece)
        if onward == 0 or onward < anew:
            starts.append(start)
            board, is_broken = fresh, anew < len(piece)
        elif onward < len(piece):
            is_broken = True
    return starts


def _legal_moves(board: dict[str, list[int]], entries: list[Entry]) -> int:
    """Make moves up to the first illegal one, and count them."""
    for count, (_, source, target) in enumerate(entries):
        leaves, reaches = board[source], board[target]
        if not leaves or (reaches and reaches[-1] <= leaves[-1]):
            return count
        reaches.append(leaves.pop())
    return len(entries)

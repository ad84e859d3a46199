"""Records that depart from the main wording: more moves, damaged ones, or other text."""

import re
from enum import Enum, auto
from itertools import pairwise

from .. import vocabulary as hints
from .cues import cues
from .roles import Roles, Row
from .shapes import LONGEST, WORD
from .wording import Wording, family


class Oddity(Enum):
    """What a record is, if it holds no move."""

    PROSE = auto()
    SUMMARY = auto()  # 'Move 3 disks from A to B'
    REMARK = auto()  # on a move, above or below the list; within it, perhaps a move
    BARE = auto()  # a count above or below the list, or a broken move within it
    DAMAGED = auto()
    GAP = auto()  # an ellipsis


def read_odd(wording: Wording, pattern: re.Pattern[str], record: str) -> list[Row] | Oddity:
    """The moves in a record that `pattern`, the main wording, does not match as a whole."""
    if hints.CODE.search(record):
        return Oddity.PROSE
    if rows := _embedded(wording, pattern, record):
        return rows
    main, roles = wording.shape, wording.roles
    shape, values = wording.cutter.cut(record[:LONGEST])
    cued, own_words, kin = cues(shape), shape.words - main.words, family(shape) == family(main)
    pairs = [
        (a, b)
        for a, b in cued.pairs
        if shape.numeric[a] == main.numeric[roles.source]
        and (len(values) < 4 or values[a].isupper() == values[b].isupper())  # not 'para a torre'
    ]
    before, *cut = hints.ELLIPSIS.split(record, maxsplit=1)
    if cut and (pairs or kin or not WORD.search(before)):
        return Oddity.GAP
    if not (pairs or kin):
        return _resemblance(wording, record, shape.words, values)
    numbered = (
        roles.step == 0 and shape.numeric[0] and shape.gaps[0].strip() == main.gaps[0].strip()
    )
    if own_words and hints.HEADING.search(record):
        return Oddity.SUMMARY
    if cued.disk is None and hints.SUMMARY.search(" ".join(own_words)):
        return Oddity.SUMMARY
    strange = len(own_words - hints.FILLER)
    if not numbered and strange > max(len(shape.words) // 4, 2 * (cued.disk is not None)):
        # After a label that we do not know, the main wording may well be the first move.
        labelled = any(match.end() == len(record) for match in pattern.finditer(record))
        return Oddity.DAMAGED if labelled else Oddity.REMARK
    if cued.crowded or len(record) > LONGEST:
        return Oddity.DAMAGED
    if not (kin or numbered) and roles.step is not None:
        return Oddity.SUMMARY  # were it a move, the step numbers would show the gap
    own = roles if kin else Roles(cued.disk, *pairs[0], step=0 if numbered else None)
    return [own.picker()((*values, None))]


def _embedded(wording: Wording, pattern: re.Pattern[str], record: str) -> list[Row]:
    """Moves in the main wording, after a prompt, before a remark, or side by side."""
    matches = list(pattern.finditer(record))
    if not matches:
        return []
    before, after = record[: matches[0].start()], record[matches[-1].end() :]
    between = " ".join(record[a.end() : b.start()] for a, b in pairwise(matches))
    remark, values = wording.cutter.cut(after[:LONGEST])
    rows = list(map(wording.roles.picker(), ((*match.groups(), None) for match in matches)))
    if not cues(wording.shape).pairs and not wording.shape.words:
        # Bare values turn up anywhere, so they must be the known pegs, and all there is.
        named = {str(peg).casefold() for row in rows for peg in row[1:3]}
        if values or not named <= wording.pegs:
            return []
    led_in = not re.search(r"\w", before) or hints.PROMPT.fullmatch(before[:LONGEST])
    joined = set(re.findall(r"\w+", between.lower())) <= hints.FILLER
    more = (
        cues(remark).pairs
        or hints.ARROW.search(between + after[:4])
        or (values and not remark.words)
    )
    whole = not hints.ELLIPSIS.search(before + between + after)
    return rows if led_in and joined and whole and not more else []


def _resemblance(wording: Wording, record: str, words: frozenset[str], values: list[str]) -> Oddity:
    """Whether a record with no move in it is a move gone wrong."""
    main, separator = wording.shape, wording.shape.gaps[1].strip()
    pegs = sum(value.casefold() in wording.pegs for value in values)
    starts_alike = bool(start := main.gaps[0].strip()) and record.startswith(start)
    bare = False
    if main.words:
        most_words = (
            len(words & main.words) > len(main.words) * 0.6 and len(words - main.words) <= 2
        )
        cut_off = starts_alike and words <= main.words
        damaged = bool(values) and (cut_off or (most_words and (pegs > 0 or len(main.words) > 2)))
    elif cues(main).pairs:
        damaged = pegs > 0 and bool(hints.ARROW.search(record))
    elif values and not words:
        damaged, bare = starts_alike or (pegs > 0 and len(values) > 1), True
    else:  # a row of a table, with a word in one cell?
        same_cells = separator and record.count(separator) == "_".join(main.gaps).count(separator)
        damaged = pegs > 1 and bool(same_cells)
        bare = pegs > 0 and len(words) + len(values) == len(main.numeric)
    return Oddity.DAMAGED if damaged else Oddity.BARE if bare else Oddity.PROSE

"""Moves in sentences, tables and columns: records that share a wording, and the odd ones out."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from operator import itemgetter

from ...errors import quoted
from .. import vocabulary as hints
from ..listing import Listing, Unreadable
from .records import Records, items_of, lines_of
from .roles import Roles, number
from .shapes import LONGEST, WORD, cues
from .wording import Wording, family, learn

# Where no line is one move: moves between semicolons, brackets, commas, full stops or spaces.
ITEMS = (r"[^;]+", r"[^)\]}]+[)\]}]?", r"[^,、]+", r"[^.。]+", r"\S+")
Row = tuple[str | None, ...]  # disk, source, target, step
SUMMARY, BARE, DAMAGED, GAP, PROSE = "summary", "bare", "damaged", "gap", "prose"


def read_lines(text: str) -> Listing | None:
    """The moves of a text that has one or several on each line."""
    if listing := read_records(partial(lines_of, text)):
        return listing
    for item in ITEMS:
        if listing := read_records(partial(items_of, text, item), least=2):
            return listing
    # AC AB CB
    if re.fullmatch(r"(?:\W*+[A-J]{2}\b)++\W*", text, re.IGNORECASE):
        return read_records(lambda: ((n, " ".join(pair)) for n, pair in items_of(text, r"\w+")))
    return None


def read_records(
    records: Callable[[], Records], every: bool = False, least: int = 1
) -> Listing | None:
    """Read by the main wording. With `every`, a record that is no move is an error."""
    wording = learn(record for _, record in records())
    if not wording or wording.rows < least:
        return None
    pattern, pick = wording.cutter.pattern(wording.shape), _picker(wording.roles)
    variants = list(map(wording.cutter.pattern, wording.others))
    odd_one = lru_cache(maxsize=4096)(partial(_odd_one, wording, pattern))
    listing, expected = Listing(), None
    pending: tuple[int, str] | None = None  # harmless after the last move, but not before another
    for line, record in records():
        match = pattern.fullmatch(record)
        for variant in variants:
            match = match or variant.fullmatch(record)
        rows = [pick((*match.groups(), None))] if match else odd_one(record)
        if isinstance(rows, str):
            if rows == GAP and (listing.entries or every):
                raise Unreadable("moves are left out here. Give every move.", line)
            if rows == DAMAGED or every:
                raise _unlike(line, record)
            if rows == SUMMARY:
                listing.doubtful.append(line)
            elif listing.entries and (rows == BARE or hints.ELLIPSIS.search(record)):
                pending = pending or (line, record)
            continue
        if pending:
            raise _unlike(*pending)
        for row in rows:
            if row[3] is not None:
                step = number(row[3])
                if step != expected and (expected is not None or step > len(listing.entries) + 1):
                    raise Unreadable(
                        f"step {step} comes where step {expected or 1} should. "
                        "Give one whole list of moves, numbered in order.",
                        line,
                    )
                expected = step
            expected = None if expected is None else expected + 1
            listing.add(line, row[:3])
    return listing if listing.entries else None


def _picker(roles: Roles) -> Callable[[tuple[str | None, ...]], Row]:
    """From values that end in an extra None, those with a role."""
    return itemgetter(*(-1 if slot is None else slot for slot in roles))


def _unlike(line: int, record: str) -> Unreadable:
    cause = (
        "stands among the moves, but cannot be read as one. Write it like the others, or remove it."
    )
    return Unreadable(f"{quoted(record)} {cause}", line)


def _odd_one(wording: Wording, pattern: re.Pattern[str], record: str) -> list[Row] | str:
    """The moves in a record that departs from the wording or, failing that, what it is."""
    if rows := _embedded(wording, pattern, record):
        return rows
    main, roles = wording.shape, wording.roles
    shape, values = wording.cutter.cut(record[:LONGEST])
    cued, own_words = cues(shape), shape.words - main.words
    pairs = [pair for pair in cued.pairs if shape.numeric[pair[0]] == main.numeric[roles.source]]
    pairs = [
        (a, b) for a, b in pairs if values[a].isupper() == values[b].isupper() or len(values) < 4
    ]
    kin = family(shape) == family(main)
    if hints.ELLIPSIS.search(record) and (
        pairs or kin or not WORD.search(hints.ELLIPSIS.split(record)[0])
    ):
        return GAP
    if (pairs or kin) and cued.disk is None and hints.SUMMARY.search(" ".join(own_words)):
        return SUMMARY
    familiar = cued.disk is not None or len(own_words - hints.FILLER) <= len(shape.words) // 3
    if kin and familiar and len(record) <= LONGEST:
        return [_picker(roles)((*values, None))]
    if len(pairs) == 1 and familiar and len(record) <= LONGEST:
        return [_picker(Roles(cued.disk, *pairs[0]))((*values, None))]
    return DAMAGED if pairs else _resemblance(wording, record, shape.words, values)


def _embedded(wording: Wording, pattern: re.Pattern[str], record: str) -> list[Row]:
    """Moves in the main wording, after a prompt, before a remark, or side by side."""
    matches = list(pattern.finditer(record))
    if not matches:
        return []
    before, after = record[: matches[0].start()], record[matches[-1].end() :]
    between = " ".join(
        record[a.end() : b.start()] for a, b in zip(matches, matches[1:], strict=False)
    )
    shape, values = wording.cutter.cut(after[:LONGEST])
    plain = not cues(wording.shape).pairs and not wording.shape.words
    rows = [_picker(wording.roles)((*match.groups(), None)) for match in matches]
    if (
        (re.search(r"\w", before) and not hints.PROMPT.fullmatch(before[:LONGEST]))
        or set(re.findall(r"\w+", between.lower())) - hints.FILLER
        or cues(shape).pairs
        or hints.ELLIPSIS.search(before + between + after)
        or hints.ARROW.search(between + after[:4])
        or (values and (plain or not shape.words))
        or (plain and any({str(peg).casefold() for peg in row[1:3]} - wording.pegs for row in rows))
    ):
        return []
    return rows


def _resemblance(wording: Wording, record: str, words: frozenset[str], values: list[str]) -> str:
    """Whether a record with no move in it is a move gone wrong."""
    main = wording.shape
    pegs = sum(value.casefold() in wording.pegs for value in values)
    start = main.gaps[0].strip()
    if main.words:
        # Most of the wording is there, or the record breaks off within it.
        alike = len(words & main.words) > len(main.words) * 0.6 and len(words - main.words) <= 2
        cut_off = start and record.startswith(start) and values and words <= main.words
        return (
            DAMAGED if values and (cut_off or (alike and (pegs or len(main.words) > 2))) else PROSE
        )
    if cues(main).pairs:
        return DAMAGED if pegs and hints.ARROW.search(record) else PROSE
    if values and not words:
        return (
            DAMAGED if (start and record.startswith(start)) or (pegs and len(values) > 1) else BARE
        )
    separator = main.gaps[1].strip()
    if pegs > 1 and separator and record.count(separator) == "_".join(main.gaps).count(separator):
        return DAMAGED  # a row of the table, with a word in one cell
    return BARE if pegs and len(words) + len(values) == len(main.numeric) else PROSE

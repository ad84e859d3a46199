"""Moves in sentences, tables and columns: records that share a wording."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from ...errors import quoted
from .. import vocabulary as hints
from ..listing import Listing, Unreadable
from .oddities import Oddity, read_odd
from .records import Records, items_of, lines_of
from .roles import number
from .wording import learn

# Where no line is one move: moves between semicolons, brackets, commas, full stops or spaces.
ITEMS = (r"[^;]+", r"[^)\]}]+[)\]}]?", r"[^,、]+", r"[^.。]+", r"\S+")


def read_lines(text: str) -> Listing | None:
    """The moves of a text that has one or several on each line."""
    if listing := read_records(partial(lines_of, text)):
        return listing
    for item in ITEMS:
        if listing := read_records(partial(items_of, text, item), least=2):
            return listing
    # AC AB CB, or 13 12 32
    if re.fullmatch(r"(?:\W*+(?:[A-J]{2}|[0-4]{2})\b){3,}+\W*", text, re.IGNORECASE):
        return read_records(lambda: ((n, " ".join(pair)) for n, pair in items_of(text, r"\w+")))
    return None


def read_records(
    records: Callable[[], Records], every: bool = False, least: int = 1
) -> Listing | None:
    """Read by a wording that `least` records share. With `every`, all must be moves."""
    wording = learn(record for _, record in records())
    if not wording or wording.rows < least:
        return None
    pattern, *variants = map(wording.cutter.pattern, (wording.shape, *wording.others))
    pick, odd = wording.roles.picker(), lru_cache(4096)(partial(read_odd, wording, pattern))
    listing, expected = Listing(), None
    pending: tuple[int, str] | None = None  # harmless after the last move, but not before another
    for line, record in records():
        match = pattern.fullmatch(record)
        for variant in variants:
            match = match or variant.fullmatch(record)
        found = [pick((*match.groups(), None))] if match else odd(record)
        if not isinstance(found, list):
            if found is Oddity.GAP and (listing.entries or every):
                raise Unreadable("moves are left out here. Give every move.", line)
            if found is Oddity.DAMAGED or every:
                raise _unlike(line, record)
            if found in (Oddity.SUMMARY, Oddity.REMARK):
                listing.doubtful.append(line)
            unsure = found is Oddity.BARE or (found is Oddity.REMARK and expected is None)
            if listing.entries and (unsure or hints.ELLIPSIS.search(record)):
                pending = pending or (line, record)
            continue
        if pending:
            raise _unlike(*pending)
        for row in found:
            if row[3] is not None:
                step = number(row[3])
                if step != expected and (expected is not None or step > len(listing.entries) + 1):
                    advice = "Give one whole list of moves, numbered in order."
                    raise Unreadable(
                        f"step {step} comes where step {expected or 1} should. {advice}", line
                    )
                expected = step
            expected = None if expected is None else expected + 1
            listing.add(line, row[:3])
    if pending and pending[0] in listing.doubtful:
        listing.if_unfinished = _unlike(*pending)
    return listing if listing.entries else None


def _unlike(line: int, record: str) -> Unreadable:
    cause = f"{quoted(record)} stands among the moves, but cannot be read as one."
    return Unreadable(f"{cause} Write it like the others, or remove it.", line)

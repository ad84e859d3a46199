"""Moves in sentences, tables and columns: records that share a wording."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ..judging.vocabulary import PLAIN_WORDS
from .asides import Asides, starts_of_lists
from .fitting import Fitted, Fitter
from .records import RECURS, REMEMBERED, Cutter, lines_of, records_in
from .transcript import Transcript, unreadable
from .wording import DEBUGGING, Wording, learn

SAMPLE = 30_000  # characters from each end of a text, from which its wordings are learnt
MOST_VOICES = 6
NEARLY_ALL = 0.7  # of the moves
FIRST_NUMBER = re.compile(r"(\D*+)(\d{1,20}+)(.*)")
ANY_STEP = 999_999_999


def read_lines(text: str) -> Iterator[Transcript]:
    """Every list in a text that has one move or several on each line."""
    ends = text if len(text) <= 2 * SAMPLE else f"{text[:SAMPLE]}\n{text[-SAMPLE:]}"
    sample = [record for _, line in lines_of(ends) if line for record in records_in(line)]
    cutter = Cutter(sample)
    voices = _voices(learn(cutter, sample))[:MOST_VOICES]
    for voice in voices:
        others = [wording for other in voices if other is not voice for wording in other]
        yield from _lists(text, Fitter(cutter, voice, others))


def _voices(wordings: list[Wording]) -> list[list[Wording]]:
    """A voice is the wordings that tell one list, as when a base case is worded its own way."""
    voices: list[list[Wording]] = []
    for wording in wordings:
        if voices and not _tells_moves(wording, voices[0][0]):
            continue
        host = next((voice for voice in voices if _is_variant(wording, voice[0])), None)
        if host:
            host.append(wording)
        else:
            voices.append([wording])
    return voices


def _tells_moves(wording: Wording, main: Wording) -> bool:
    """Debug output does not, nor the labels under a board, nor bare values beside a sentence."""
    journeys = {move for move in wording.moves.values() if move[0] != move[1]}
    is_fixed = len(wording.moves) >= RECURS and len(journeys) < 2
    is_among = min(wording.moves) < max(main.moves) and min(main.moves) < max(wording.moves)
    is_bare = is_among and main.cued and not wording.cued
    return not (is_fixed or is_bare or DEBUGGING.search(wording.example))


def _is_variant(wording: Wording, main: Wording) -> bool:
    """Whether it takes turns with the main wording, and does not only say each move again."""
    moves = wording.moves | main.moves
    turns = [(a, b) for a, b in pairwise(sorted(moves)) if (a in main.moves) != (b in main.moves)]
    echoes = [a for a, b in turns if moves[a] == moves[b]]
    if len(echoes) > NEARLY_ALL * max(len(wording.moves), len(main.moves)):
        return False
    if wording.cued and wording.shape.words <= main.shape.words | PLAIN_WORDS:
        return len(turns) > 1 or wording.shape.words == main.shape.words
    return len(turns) > NEARLY_ALL * (len(moves) - 1)


def _lists(text: str, fitter: Fitter) -> Iterator[Transcript]:
    """The moves of one voice, with a list for each run, draft or quotation."""
    whole, asides = Transcript(), Asides(fitter)
    entries, add = whole.entries, whole.add
    cited = set[int]()
    jumps: dict[int, int] = {}  # step numbers that are not the next, by the index of their moves
    due = 1
    for line, record, found in _fitted(text, fitter):
        # A move among words of its own needs the next step number, or a prompt and first place.
        if not found or (found.is_unsure and found.step != due and (entries or not found.prefix)):
            asides.add(len(entries), line, record)
            continue
        if found.prefix:
            cited.add(len(entries))
        if found.step is not None:
            if found.step != due:
                jumps[len(entries)] = found.step
            due = found.step + 1
        add(line, found.entry)

    breaks = asides.close(len(entries))
    if fitter.main.slots.step is not None:  # then a pause parts nothing if the numbers go on
        breaks = {index for index, step in jumps.items() if step <= 1 or index in breaks}
    for start, end in pairwise([*starts_of_lists(entries, breaks | cited), len(entries)]):
        moves = Transcript(fitter.main.pattern)
        moves.entries, moves.lines = entries[start:end], whole.lines[start:end]
        is_mention = len(fitter.main.moves) == 1 and bool(fitter.main.shape.words)
        moves.is_cited = is_mention or start in cited or jumps.get(start, 1) > 1
        asides.check(moves, start)
        # Step numbers may start again, as in each phase of a plan, but they may not skip.
        for index in range(start, end) if jumps else ():
            if jumps.get(index, 1) > 1:
                cause = f"step {jumps[index]} is out of turn. Give one whole list, in order."
                moves.refuse(unreadable(cause, whole.lines[index]))
        yield moves


def _fitted(text: str, fitter: Fitter) -> Iterator[tuple[int, str, Fitted | None]]:
    """Each record with its line, and its move if it has one."""
    fit = lru_cache(maxsize=REMEMBERED)(fitter.fit)

    def fit_numbered(line: str) -> Fitted | None:
        """Without their steps few lines differ, so that the cache knows them."""
        if parts := FIRST_NUMBER.match(line):
            before, step, after = parts.groups()
            found = fit(f"{before}{ANY_STEP}{after}")
            if found and found.step == ANY_STEP and not found.is_unsure:
                return Fitted(found.entry, int(step))
        return fit(line)

    @lru_cache(maxsize=REMEMBERED)
    def has_several(opening: str) -> bool:
        moves = [fit(record, True) for record in records_in(opening)]
        return len(moves) > 1 and moves.count(None) < len(moves) / 2

    fit_line = fit_numbered if fitter.main.slots.step == 0 else fit
    for number, line in lines_of(text):
        found = fit_line(line) if line else None
        if line and (found is None or found.prefix) and has_several(line[:SAMPLE]):
            for record in records_in(line):
                yield number, record, fit(record, True)
        else:
            yield number, line, found

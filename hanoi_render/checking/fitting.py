"""Finding the move in one record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..judging.vocabulary import PLAIN_WORDS, SEVERAL, Role, role_in
from .records import CODE, LONGEST, Cues, Cutter, cues_of
from .transcript import Entry
from .wording import Wording, number

# '4.', 'Step 4:' or '**Move 4)'
STEP = re.compile(r"\W*(?:(?:step|move)\W*)?(\d{1,20})\W*?[.):|]", re.IGNORECASE)
# '## Plan', '**Plan**' or 'Plan:'
HEADING = re.compile(r"^#+ |^\W*\*\*[^*]*\*\*$|:\W*$")
# Online compilers end each run with '...Program finished'.
LEFT_OUT = re.compile(r"\.\.\.(?!Program finished)|[⋯⋮]|\\[lcv]?dots|\b(?:etc|so on|omitted)\b")
# 'How many disks (1-9)? '
PROMPT = re.compile(r"(?:[^\d()]|\([^()]*\))*[:?>=][\s*`\"'(\[]*")


@dataclass(slots=True)
class Fitted:
    entry: Entry
    step: int | None = None
    prefix: str = ""  # what stands before it, such as a prompt
    is_unsure: bool = False  # it has words of its own, so only its place shows it to be a move


class Fitter:
    """Reads records in the wordings of one voice."""

    def __init__(self, cutter: Cutter, voice: list[Wording], others: list[Wording]) -> None:
        self.cutter, self.voice, self.main, self._others = cutter, voice, voice[0], others
        self.pegs = {peg for wording in voice for move in wording.moves.values() for peg in move}
        self.words = PLAIN_WORDS.union(*(wording.shape.words for wording in voice))

    def fit(self, record: str, in_a_row: bool = False) -> Fitted | None:
        """The move, if the record has just one. `in_a_row` says that more follow on its line."""
        if HEADING.search(record[:LONGEST]) and not HEADING.search(self.main.example):
            return None
        for wording in self.voice:
            match = wording.regex.match(record)
            if match and self._ends_well(wording, match):
                return _fitted(wording.slots, match.groups())
        is_foreign = any(wording.regex.match(record) for wording in self._others)
        if is_foreign or len(record) > LONGEST or CODE.search(record):
            return None
        return self._after_prefix(record, in_a_row) or self._reworded(record)

    def _after_prefix(self, record: str, in_a_row: bool) -> Fitted | None:
        """A move in a known wording after a prompt, such as 'Size?' but not 'Goal:'."""
        for wording in self.voice:
            match = wording.regex.search(record)
            if not match or not self._ends_well(wording, match):
                continue
            found = _fitted(wording.slots, match.groups())
            found.prefix, found.is_unsure = record[: match.start()], not in_a_row
            starts_anew = in_a_row or found.step is not None or wording.shape.gaps[0][:1].isupper()
            is_prompt = PROMPT.fullmatch(found.prefix) and role_in(found.prefix) is not Role.TARGET
            # A bare number before it is a part of a damaged move.
            if re.search(r"[^\W\d_]|[?>(\[]", found.prefix) and (starts_anew or is_prompt):
                return found
        return None

    def _reworded(self, record: str) -> Fitted | None:
        """A move that its own cues spell out, as in 'Finally, put disk 1 from A onto C'."""
        shape, values = self.cutter.cut(record)
        cues = cues_of(shape)
        if not cues or not (self.main.cued and self.main.shape.words) or LEFT_OUT.search(record):
            return None
        if cues.target < cues.source and self.main.slots.source < self.main.slots.target:
            return None  # 'Move 1 disk from 2 to None' is no move from 2 to 1
        core = shape.cut_after(cues)
        match = self.cutter.regex(core).match(record)
        if not match or SEVERAL.search(match[0]) or not self._is_remark(record[match.end() :]):
            return None
        entry, is_plain = _fitted(cues, values).entry, core.words <= self.words
        if self.main.slots.step is None:
            return Fitted(entry) if is_plain else None
        step = STEP.match(record)
        return Fitted(entry, int(step[1]), is_unsure=not is_plain) if step else None

    def _ends_well(self, wording: Wording, match: re.Match[str]) -> bool:
        """Whether all that follows a move is the wording's own ending, or a remark."""
        rest = match.string[match.end() :]
        return rest == wording.shape.gaps[-1] or self._is_remark(rest)

    def _is_remark(self, rest: str) -> bool:
        """'(on top of disk 2)' is one. A second move, or half of one, is not."""
        shape, values = self.cutter.cut(rest)
        if len(rest) > LONGEST or LEFT_OUT.search(rest) or cues_of(shape):
            return False
        if values and not self.main.cued:
            return False
        has_own_words = bool(shape.words - self.main.shape.words)
        return has_own_words or self.pegs.isdisjoint(values)


def _fitted(slots: Cues, values: Sequence[str]) -> Fitted:
    disk, source, target, step = slots
    entry = (None if disk is None else values[disk], values[source], values[target])
    return Fitted(entry, None if step is None else number(values[step]))

"""Finding the move in one record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..judging.vocabulary import Role, role_between, role_in
from .records import CODE, LONGEST, REMEMBERED, WORD, Cues, Cutter, cues_of
from .transcript import Entry
from .wording import SEVERAL, Wording, number

STEP = re.compile(r"\W*(?:(?:step|move)\W*)?(\d{1,20})\W*?[.):|]", re.IGNORECASE)
HEADING = re.compile(r"^#+ |^\W*\*\*[^*]*\*\*$|:\W*$")
# Online compilers end each run with '...Program finished'.
LEFT_OUT = re.compile(r"\.\.\.(?!Program finished)|[⋯⋮]|\\[lcv]?dots|\b(?:etc|so on|omitted)\b")
PROMPT = re.compile(r"(?:[^\d()]|\([^()]*\))*[:?>=][\s*`\"'(\[]*")
CLOSING_MARKS = " \t\"'*`$.,;!|)]}"


@dataclass(slots=True)
class Fitted:
    """A move in a record."""

    entry: Entry
    step: int | None = None
    prefix: str = ""  # what stands before it, such as a prompt
    is_unsure: bool = False  # it has words of its own, so only its place shows it to be a move


class Fitter:
    """Reads records in the wordings of one voice."""

    # With these words, a sentence still tells a move and nothing else.
    PLAIN_WORDS = frozenset(
        WORD.findall(
            "move moves moved moving step put place take shift transfer from to onto on the a top "
            "disk disc ring peg rod pole post tower smallest small medium middle largest large "
            "biggest big last first then next now and finally lastly back after that"
        )
    )

    def __init__(self, cutter: Cutter, voice: list[Wording], others: list[Wording]) -> None:
        self.cutter, self.voice, self.main, self._others = cutter, voice, voice[0], others
        self.pegs = {peg for wording in voice for move in wording.moves.values() for peg in move}
        self.words = self.PLAIN_WORDS.union(*(wording.shape.words for wording in voice))
        self._is_remark = lru_cache(maxsize=REMEMBERED)(self._holds_no_move)

    def fit(self, record: str, in_a_row: bool = False) -> Fitted | None:
        """The move, if the record has just one. `in_a_row` says that more follow on its line."""
        if HEADING.search(record[:LONGEST]) and not HEADING.search(self.main.example):
            return None
        for wording in self.voice:
            match = wording.regex.match(record)
            if match and self._ends_well(wording, match):
                return _fitted(wording.slots, match.groups())
        if len(record) > LONGEST or self.is_foreign(record) or CODE.search(record):
            return None
        found = self.after_prefix(record)
        if found and (in_a_row or self._is_prompt(found)):
            found.is_unsure = not in_a_row
            return found
        return self._reworded(record)

    def is_foreign(self, record: str) -> bool:
        """Whether it belongs to another voice."""
        return any(wording.regex.match(record) for wording in self._others)

    def after_prefix(self, record: str) -> Fitted | None:
        """A move in a known wording, with other words before it."""
        for wording in self.voice:
            match = wording.regex.search(record)
            while match and not self._ends_well(wording, match):
                match = wording.regex.search(record, match.start() + 1)
            # A bare number before it is a part of a damaged move.
            if match and re.search(r"[^\W\d_]|[?>(\[]", record[: match.start()]):
                found = _fitted(wording.slots, match.groups())
                found.prefix = record[: match.start()]
                if wording.cued or set(found.entry[1:]) <= self.pegs:
                    return found
        return None

    def _is_prompt(self, found: Fitted) -> bool:
        """Whether a prefix leaves what follows it a move, as 'Size?' does and 'Goal:' does not."""
        if found.step is not None or self.main.shape.gaps[0].strip()[:1].isupper():
            return True  # a sentence starts here, whatever came before
        return bool(PROMPT.fullmatch(found.prefix)) and role_in(found.prefix) is not Role.TARGET

    def _reworded(self, record: str) -> Fitted | None:
        """A move that its own cues spell out, as in 'Finally, put disk 1 from A onto C'."""
        shape, values = self.cutter.cut(record)
        cues = cues_of(shape)
        if not cues or not self.main.cued or LEFT_OUT.search(record):
            return None
        core = shape.cut_after(max(slot for slot in cues if slot is not None))
        match = self.cutter.regex(core).match(record)
        if not match or SEVERAL.search(match[0]) or not self._is_remark(record[match.end() :]):
            return None
        entry = _fitted(cues, values).entry
        named = [value for value in match.groups() if not value.isdigit()]
        is_known = len(self.main.moves) < 3 or set(entry[1:]) <= self.pegs
        if not is_known or len(named) > 2:
            return None
        is_plain = core.words <= self.words
        if self.main.slots.step is None:
            return Fitted(entry) if is_plain else None
        step = STEP.match(record)
        return Fitted(entry, int(step[1]), is_unsure=not is_plain) if step else None

    def _ends_well(self, wording: Wording, match: re.Match[str]) -> bool:
        """Whether all that follows a move is the wording's own ending, or a remark."""
        rest = match.string[match.end() :]
        if rest == wording.shape.gaps[-1] or not rest.strip(CLOSING_MARKS):
            return True
        shape, values = self.cutter.cut(rest)
        if values and not wording.cued:
            return False
        if (cues := cues_of(shape)) and shape.words and "(" in shape.gaps[0]:
            # 'A -> C (move disk 1 from A to C)' is one move.
            return (
                _fitted(cues, values).entry[1:] == _fitted(wording.slots, match.groups()).entry[1:]
            )
        return self._is_remark(rest)

    def _holds_no_move(self, rest: str) -> bool:
        if len(rest) > LONGEST or LEFT_OUT.search(rest):
            return False
        shape, values = self.cutter.cut(rest)
        if cues_of(shape):
            return False
        if not self.pegs.intersection(values):
            return True
        if not shape.words:  # stacks, and not half a move
            return bool(re.search(r"[\[(|].*\d", rest)) and not role_between(shape.gaps[0])
        return not (self.main.shape.words and self.main.shape.words <= shape.words)


def _fitted(slots: Cues, values: Sequence[str]) -> Fitted:
    disk, source, target, step = slots
    entry = (None if disk is None else values[disk], values[source], values[target])
    return Fitted(entry, None if step is None else number(values[step]))

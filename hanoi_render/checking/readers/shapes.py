"""A record as a shape with slots: 'Move disk _ from _ to _'.

A value is a number, a lone letter, or a word that has been seen to name a peg.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from ...puzzle.model import MAX_PEGS
from .. import vocabulary as hints

LETTER = r"[^\W\d_\u2e80-\ud7af]"  # of a script that puts spaces between words
NUMBER = r"(?:(?<![\w)\]>-])-(?=\d+(?![\d-])))?\d{1,20}+(?:\.0+\b)?"
LONE_LETTER = (
    rf"(?<!{LETTER})(?<!{LETTER}')[A-Za-z](?!{LETTER}|\d)"
    rf"|(?<=from)[A-Z](?= ?to)|(?<=to)[A-Z](?!{LETTER})"  # fromAtoC
)
WORD = re.compile(
    rf"{LETTER}+|中央|中间|[\u3041-\u309f]+|[\u30a0-\u30ff]+|[\u4e00-\u9fff]|[\uac00-\ud7af]"
)
LONGEST = 400  # characters in a record that holds one move


class Shape(NamedTuple):
    """The text around the slots, and whether each slot holds a number."""

    gaps: tuple[str, ...]
    numeric: tuple[bool | None, ...]

    @property
    def words(self) -> frozenset[str]:
        """The words around the slots, in lower case."""
        return frozenset(WORD.findall(" ".join(self.gaps).lower()))


class Cutter:
    """Cuts records into shapes and values, with the peg words that a sample shows."""

    def __init__(self, sample: Sequence[str]) -> None:
        plain = re.compile(f"({NUMBER}|{LONE_LETTER})")
        learnt = sorted(_peg_words(plain.sub(" # ", record) for record in sample), key=len)
        words = (
            rf"(?<!{LETTER})(?i:{re.escape(word)})(?!{LETTER})" if re.match(LETTER, word) else word
            for word in reversed(learnt)
        )
        self._name = "|".join([*words, LONE_LETTER])
        self._value = re.compile(f"({NUMBER}|{self._name})")

    def cut(self, record: str) -> tuple[Shape, list[str]]:
        """A record's shape, and its values."""
        parts = self._value.split(record)
        values = parts[1::2]
        return Shape(tuple(parts[::2]), tuple([value[-1].isdigit() for value in values])), values

    def pattern(self, shape: Shape) -> re.Pattern[str]:
        """Matches the records of a shape, however they are spaced, with a group for each slot."""
        gaps = [r"\s*+".join(map(re.escape, ["", *gap.split(), ""])) for gap in shape.gaps]
        slots = [rf"(?<!\d)({NUMBER})" if number else f"({self._name})" for number in shape.numeric]
        whole = "".join(gap + slot for gap, slot in zip(gaps, [*slots, ""], strict=True))
        return re.compile(whole.removeprefix(r"\s*+"))


def _peg_words(records: Iterable[str]) -> set[str]:
    """Words that take turns in two places of records that are otherwise the same."""
    seen: dict[tuple[object, ...], set[tuple[str, str]]] = defaultdict(set)
    token = re.compile(rf"#|{WORD.pattern}")
    for record in list(dict.fromkeys(records))[:300]:
        tokens = token.findall(record.lower())
        places = [k for k, word in enumerate(tokens) if word != "#" and len(word) <= 30]
        for a, b in combinations(places if len(tokens) <= 20 else (), 2):
            seen[a, b, *tokens[:a], *tokens[a + 1 : b], *tokens[b + 1 :]].add(
                (tokens[a], tokens[b])
            )
    best: set[str] = set()
    for (_, _, *others), pairs in sorted(seen.items(), key=lambda item: len(item[1])):
        firsts, seconds = ({pair[end] for pair in pairs} for end in (0, 1))
        names = firsts | seconds
        if firsts & seconds and len(pairs) >= 2 and len(names) <= MAX_PEGS + 1:
            best = names
        elif len(names) > 1 and others.count("#") < 3 and names <= _UNMISTAKABLE and not best:
            best = names  # too few moves to show a pattern
    return best


_UNMISTAKABLE = hints.PLACES.keys() - {"from", "to", "one", "first", "using", "via"}

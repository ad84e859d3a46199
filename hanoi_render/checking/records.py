"""Cutting text into records, and a record into values and a shape: 'Move disk _ from _ to _'.

A value is a number, a lone letter, or a word that has been seen to name a peg.
"""

import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations, pairwise
from typing import NamedTuple

from ..judging.vocabulary import CALLS_A_DISK, PEG_NOUN, Role, leaves_first, place_of, role_between
from ..puzzle.model import MAX_PEGS

# Of the scripts that put spaces between words. Narrow ranges compile much faster than wide ones.
LETTER = r"[A-Za-zÀ-ÖØ-öø-ʯ\u0386-\u064a\u0671-\u06d3\u0900-\u0963\u1e00-\u1eff]"
# '3', '3.0', NumPy's '3.00e+00' and '-1', but the dash of '1-3' is no sign
NUMBER = r"(?:(?<![\w)\]>-])-(?=\d+(?![\d-])))?\d{1,20}+(?:\.0+(?:e\+00)?\b)?"
LONE_LETTER = (
    rf"(?<!{LETTER})(?<!{LETTER}')(?<!\\)[A-Za-z](?!{LETTER}|\d)"
    rf"|(?<=from)[A-Z](?= ?to)|(?<=to)[A-Z](?!{LETTER})"  # fromAtoC
)
PLAIN_VALUE = re.compile(f"{NUMBER}|{LONE_LETTER}")
UNSPACED_WORD = r"中央|中间|[\u3041-\u309f]+|[\u30a0-\u30ff]+|[^\W\d_]"
WORD = re.compile(rf"{LETTER}+|{UNSPACED_WORD}")
TOKEN = re.compile(rf"{LETTER}+\d*|\d+|{UNSPACED_WORD}")
RECURS = 3  # records that put a pattern beyond doubt
LONGEST = 400  # characters in a record that holds one move
REMEMBERED = 4096  # results that a cache keeps, since most lists repeat a few records
MOST_TOKENS = 20  # in a record from which names of pegs are learnt
MOST_RECORDS = 300  # from which they are learnt
# A line of source code: 'print(…)', 'def go', 'if n > 0:', but not 'for peg A:'
CODE = re.compile(
    r"\b(?:print\w*|log|puts|Write\w*|append|push\w*)\s*\(|\bcout\s*<<"
    r"|^(?:def|function|void|static|public|elif|yield)\s|^(?:if|for|while)\b.*[:{]$(?<![A-Z]:)"
)
CHUNK = re.compile(r"(?s).{1,65536}[^\n]*\n?")  # some whole lines
PLAIN_MARKS = dict(zip("“”‘’–—−", "\"\"''---", strict=True)) | {"\ufeff": "", "\u200b": ""}
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
LINK = r"(?:[-=]>|[→⇒⟶➔➜➡]|\b(?i:to|nach|vers)\b)"
# The ways to cut a line that has several moves, in the order in which they are tried.
ITEMS = (
    r"[^)\]},;\s][^)\]}]*[)\]}]?",  # (A, C) (A, B)
    r"[^;]+",
    r"[^,、]+",
    r"(?:\d\. (?=\D)|[^.。])+",  # sentences, which may have numbers: 1. A to C. 2. A to B.
    r"[^|]+",
    # A -> C A -> B, but not the chain A -> C -> B
    rf"\w.{{,80}}?{LINK} *(?i:{PEG_NOUN} )?(?:[A-Z\d](?=[A-Z])|\w++(?! *{LINK}))",
    r"\S+",
)


def cleaned(text: str) -> str:
    """One kind of line end, digit and dash, and no terminal colours."""
    text = COLOUR_CODE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        for mark, plain in PLAIN_MARKS.items():
            text = text.replace(mark, plain)
    return text


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text without some spans. All that is left stays on its line."""
    kept, position = io.StringIO(), 0
    for start, end in spans:
        kept.write(text[position:start] + " " + "\n" * text.count("\n", start, end))
        position = end
    return kept.getvalue() + text[position:] if position else text


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line, stripped, with its number. They are never all held at once."""
    chunks = (chunk[0].removesuffix("\n").split("\n") for chunk in CHUNK.finditer(text))
    return enumerate(map(str.strip, chain.from_iterable(chunks)), 1)


def records_in(line: str) -> Iterator[str]:
    """The moves of a line that has several, or else the line itself."""
    for item in ITEMS:
        if _repeats(item, line):
            return _items(item, line)
    return iter([line])


def _items(item: str, line: str) -> Iterator[str]:
    return filter(None, (match[0].strip() for match in re.finditer(item, line)))


def _repeats(item: str, line: str) -> bool:
    """Whether most items of a line are alike, with the two to four values of a move."""
    parts = list(_items(item, line[:LONGEST]))
    if len(parts) < 2:
        return False
    shape, count = Counter(_masked(part.rstrip(".")) for part in parts).most_common(1)[0]
    return 2 <= shape.count("\0") <= 4 and count > len(parts) / 2


def _masked(item: str) -> str:
    """With a mark for each value. An item with no letters or numbers may have 'left' or 'spare'."""
    if PLAIN_VALUE.search(item):
        return PLAIN_VALUE.sub("\0", item)
    return WORD.sub(lambda word: "\0" if place_of(word[0]) and word[0] != "to" else word[0], item)


class Skeleton(NamedTuple):
    """The text around the slots, and whether each slot holds a number."""

    gaps: tuple[str, ...]
    numeric: tuple[bool, ...]

    @property
    def words(self) -> frozenset[str]:
        return frozenset(WORD.findall(" ".join(self.gaps).lower()))

    def cut_after(self, cues: "Cues") -> "Skeleton":
        slots = 1 + max(slot for slot in cues if slot is not None)
        return Skeleton((*self.gaps[:slots], ""), self.numeric[:slots])


class Cues(NamedTuple):
    """Which slots of a shape hold the parts of a move."""

    disk: int | None
    source: int
    target: int
    step: int | None = None


class Cutter:
    """Cuts records into shapes and values, with the names of pegs that a sample shows."""

    def __init__(self, sample: Iterable[str]) -> None:
        names = _peg_names(sample)
        words = [name for name in names if len(name) > 1 or not name.isascii()]
        words.sort(key=len, reverse=True)
        whole = rf"(?<!{LETTER})(?i:%s)(?!{LETTER})"
        spelt = [whole % re.escape(word) if re.match(LETTER, word) else word for word in words]
        self._name = "|".join([*spelt, LONE_LETTER])
        # Unless it names a peg, 'a' is a word: 'a disk', 'de 1 a 3'.
        no_article = "" if "a" in names else r"(?![ao]\b)"
        self._value = re.compile(f"{no_article}({NUMBER}|{self._name})")

    def cut(self, record: str) -> tuple[Skeleton, list[str]]:
        parts = self._value.split(record[:LONGEST])
        values = parts[1::2]
        numeric = tuple([each.lstrip("-")[0].isdigit() for each in values])
        return Skeleton(tuple(parts[::2]), numeric), values

    def regex(self, shape: Skeleton) -> re.Pattern[str]:
        """Matches a shape up to its last slot, however it is spaced, with a group for each slot."""
        parts: list[str] = []
        for gap, numeric in zip(shape.gaps, shape.numeric, strict=False):
            parts += map(re.escape, gap.split())
            parts.append(rf"(?<!\d)({NUMBER})" if numeric else f"({self._name})")
        return re.compile(r"\s*+".join(parts))


@lru_cache(maxsize=REMEMBERED)
def cues_of(shape: Skeleton) -> Cues | None:
    """The slots of the first move that words or arrows spell out, if they do."""
    gaps, numeric = shape
    disks = [k for k, is_number in enumerate(numeric) if is_number and CALLS_A_DISK.search(gaps[k])]
    roles = {k: role_between(*gaps[k : k + 2]) for k in range(len(numeric)) if k not in disks}
    disk = disks[0] if disks else None
    for a, b in pairwise(roles):
        if (roles[a], roles[b]) == (Role.SOURCE, Role.TARGET):
            return Cues(disk, a, b)
    letters, numbers = ([k for k in roles if numeric[k] == kind] for kind in (False, True))
    for a, b in [*pairwise(letters), *pairwise(numbers)]:
        forwards = leaves_first(roles[a], roles[b])
        is_last = b + 1 not in roles
        # In '1 -> 1 -> 3' and in '1 from 1 … 3', the first value is the disk.
        is_chained = numeric[a] and not is_last and gaps[b] == gaps[b + 1]
        if forwards and not is_chained and (roles[b] or is_last):
            return Cues(disk, a, b)
        if forwards is False and (roles[a] or is_last):
            return Cues(disk, b, a)
    return None


def _peg_names(records: Iterable[str]) -> set[str]:
    """Words that take turns in two places of records that are otherwise the same."""
    by_evidence = defaultdict[int, set[str]](set)
    for pairs in _pairs_by_place(records):
        uses = Counter(name for pair in pairs for name in pair)
        # Two words that come once, and together, are a phrase.
        names = {name for a, b in pairs if uses[a] + uses[b] > 2 for name in (a, b)}
        takes_turns = {first for first, _ in pairs} & {second for _, second in pairs}
        if takes_turns and len(pairs) > 1 and 1 < len(names) <= MAX_PEGS + 1:
            stems = {name.rstrip("0123456789") for name in names}
            # In 'peg1' and 'peg2', the number is the name.
            by_evidence[min(len(pairs), RECURS)] |= names if len(stems) > 1 else set()
    return by_evidence[max(by_evidence, default=0)]


def _pairs_by_place(records: Iterable[str]) -> Iterator[set[tuple[str, str]]]:
    """For each two places in a sentence, the pairs of words that have stood there."""
    seen: dict[tuple[object, ...], set[tuple[str, str]]] = defaultdict(set)
    for record in list(dict.fromkeys(records))[-MOST_RECORDS:]:
        tokens = TOKEN.findall(record[:LONGEST])
        if len(tokens) > MOST_TOKENS or CODE.search(record):
            continue
        masked = [PLAIN_VALUE.sub("", token.lower()) for token in tokens]
        places = [k for k, token in enumerate(tokens) if not token.isdigit()]
        for a, b in combinations(places, 2):
            rest = (*masked[:a], *masked[a + 1 : b], *masked[b + 1 :])
            seen[a, b, rest].add((tokens[a], tokens[b]))
    return iter(seen.values())

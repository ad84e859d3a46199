"""Cutting text into records, and a record into values and a shape: 'Move disk _ from _ to _'.

A value is a number, a lone letter, or a word that has been seen to name a peg.
"""

import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from ..judging.vocabulary import CALLS_A_DISK, PEG_NOUN, Role, leaves_first, place_of, role_between
from ..puzzle.model import MAX_PEGS

# Of the scripts that put spaces between words. Narrow ranges compile much faster than wide ones.
LETTER = r"[A-Za-zÀ-ÖØ-öø-ʯ\u0386-\u064a\u0671-\u06d3\u0900-\u0963\u1e00-\u1eff]"
NUMBER = r"(?:(?<![\w)\]>-])-(?=\d+(?![\d-])))?\d{1,20}+(?:\.0+\b)?"
LONE_LETTER = (
    rf"(?<!{LETTER})(?<!{LETTER}')(?<!\\)[A-Za-z](?!{LETTER}|\d)"
    rf"|(?<=from)[A-Z](?= ?to)|(?<=to)[A-Z](?!{LETTER})"  # fromAtoC
)
PLAIN_VALUE = re.compile(f"{NUMBER}|{LONE_LETTER}")
SMALL_LETTER = re.compile(r"(?<![\w\\])(?<!\w')[b-np-z]\b")
UNSPACED_WORD = r"中央|中间|[\u3041-\u309f]+|[\u30a0-\u30ff]+|[^\W\d_]"
WORD = re.compile(rf"{LETTER}+|{UNSPACED_WORD}")
TOKEN = re.compile(rf"{LETTER}+\d*|\d+|{UNSPACED_WORD}")
LONGEST = 400  # characters in a record that holds one move
REMEMBERED = 4096  # results that a cache keeps, since most lists repeat a few records
MOST_TOKENS = 20  # in a record from which names of pegs are learnt
MOST_RECORDS = 300  # from which they are learnt
SMALL_WORDS = WORD.findall("from to onto into via using with one first other von nach vers des")
CODE = re.compile(
    r"\b(?:print\w*|log|puts|Write\w*|append|push\w*)\s*\(|\bcout\s*<<"
    r"|^(?:def|function|void|static|public|elif|yield)\s|^(?:if|for|while)\b.*[:{]$(?<![A-Z]:)"
)
CHUNK = 2**16  # characters that are split into lines at a time
PLAIN_MARKS = str.maketrans("“”‘’–—−", "\"\"''---", "\ufeff\u200b")
EXPONENT = re.compile(r"\b\d(?:\.\d+)?[eE]\+0\d\b")  # as NumPy saves whole numbers
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# Items end at a closing bracket, a semicolon, a comma, a full stop or a bar.
ITEMS = (r"[^)\]},;\s][^)\]}]*[)\]}]?", r"[^;]+", r"[^,、]+", r"(?:\d\. (?=\D)|[^.。])+", r"[^|]+")
UNSPACED_ITEM = r"\S+"
# The last part of a move, as in '-> C' or 'to peg C (disk 1),'. The next may follow with no space.
MOVE_END = re.compile(
    r"(?P<link>[-=]>|[→⇒⟶➔➜➡]|(?<=\b\w )(?i:to|nach|vers)\b|\bfrom \w+ to\b)"
    rf"\s*(?:(?i:{PEG_NOUN})\s*)?"
    r"(?:[A-Z\d](?=[A-Z][a-z]|[A-Z] ?-+>)|\w++(?!\s*[-=]+>))"
    r"(?: ?\([\w ]*\))?[.,;)\]]*"
)


def cleaned(text: str) -> str:
    """One kind of line end, digit and dash, and no terminal colours."""
    text = COLOUR_CODE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if "e+0" in text or "E+0" in text:
        text = EXPONENT.sub(lambda number: f"{float(number[0]):.10g}", text)
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text)
    return text.translate(PLAIN_MARKS) if any(chr(mark) in text for mark in PLAIN_MARKS) else text


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text without some spans. All that is left stays on its line."""
    kept, position = io.StringIO(), 0
    for start, end in spans:
        kept.write(text[position:start] + " " + "\n" * text.count("\n", start, end))
        position = end
    return kept.getvalue() + text[position:] if position else text


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Each line, stripped, with its number. They are never all held at once."""
    start, number = 0, 1
    while start < len(text):
        end = text.find("\n", start + CHUNK)
        if end < 0:
            end = len(text)
        lines = text[start:end].split("\n")
        yield from enumerate(map(str.strip, lines), number)
        start, number = end + 1, number + len(lines)


def records_in(line: str) -> Iterator[str]:
    """The moves of a line that has several, or else the line itself."""
    for item in ITEMS:
        if _repeats(item, line):
            return _items(item, line)
    links = Counter(link.split()[-1] for link in MOVE_END.findall(line[:LONGEST]))
    if max(links.values(), default=0) > 1:
        return _cut_after_moves(line)
    if _repeats(UNSPACED_ITEM, line):
        return _items(UNSPACED_ITEM, line)
    return iter([line])


def _cut_after_moves(line: str) -> Iterator[str]:
    """What follows the last move stays with it."""
    start = 0
    for move, _ in pairwise(MOVE_END.finditer(line)):
        yield line[start : move.end()].strip()
        start = move.end()
    yield line[start:].strip()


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
    return WORD.sub(lambda word: "\0" if is_peg_name(word[0]) else word[0], item)


class Skeleton(NamedTuple):
    """The text around the slots, and whether each slot holds a number."""

    gaps: tuple[str, ...]
    numeric: tuple[bool, ...]

    @property
    def words(self) -> frozenset[str]:
        return frozenset(WORD.findall(" ".join(self.gaps).lower()))

    def cut_after(self, slot: int) -> "Skeleton":
        return Skeleton((*self.gaps[: slot + 1], ""), self.numeric[: slot + 1])


class Cues(NamedTuple):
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
        self._value = re.compile(f"({NUMBER}|{self._name})")
        self._value_but_articles = re.compile(rf"(?![ao]\b)({NUMBER}|{self._name})")
        self._a_is_a_peg = "a" in names
        self._knows_pegs = bool(names)

    def cut(self, record: str) -> tuple[Skeleton, list[str]]:
        # Unless pegs are small letters, 'a' is a word: 'a disk', 'de 1 a 3'.
        if self._a_is_a_peg or (not self._knows_pegs and SMALL_LETTER.search(record)):
            parts = self._value.split(record[:LONGEST])
        else:
            parts = self._value_but_articles.split(record[:LONGEST])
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


def is_peg_name(word: str) -> bool:
    """Whether a word such as 'left' or 'spare' names a peg wherever it stands."""
    is_letter = len(word) == 1 and word.isascii()
    return place_of(word) is not None and not is_letter and word.lower() not in SMALL_WORDS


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
    turns, known = [], set[str]()
    for pairs in _pairs_by_place(records):
        uses = Counter(name for pair in pairs for name in pair)
        # Two words that come once, and together, are a phrase.
        names = {name for a, b in pairs if uses[a] + uses[b] > 2 for name in (a, b)} or set(uses)
        takes_turns = {first for first, _ in pairs} & {second for _, second in pairs}
        if takes_turns and len(pairs) > 1 and 1 < len(names) <= MAX_PEGS + 1:
            turns.append((min(len(pairs), 3), names))
        elif len(names) > 1 and all(map(is_peg_name, names)):
            known |= names  # too few moves to show a pattern
    most = max((count for count, _ in turns), default=0)
    learnt = set[str]()
    for names in [names for count, names in turns if count == most] or [known]:
        stems = {name.rstrip("0123456789") for name in names}
        if len(stems) > 1:  # in 'peg1' and 'peg2', the number is the name
            learnt |= names
    return learnt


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

"""Moves in a wording that the user gives: every place where it matches is a move."""

import re
from contextlib import suppress

from ..errors import InputError, quoted
from .records import NUMBER, WORD, cleaned, lines_of
from .transcript import NoVerdict, Transcript, damaged, unreadable

MAX_FIELDS = 20
TRIED = 50_000  # characters of a text on which a learnt wording is tried as a pattern
FIELD = re.compile(r"\{(\w*)\}")
# Latin letters and digits end a name, even where a script without spaces goes on.
NAME = r"-?[A-Za-z0-9_]{1,40}(?:\.0+\b)?|\w{1,40}"
GLUED = r"\d{1,20}(?=[^\W\d])|\w"  # a field that the next one follows at once
FIELDS = {"source": NAME, "target": NAME, "disk": NUMBER, "step": NUMBER, "": NAME}
EXAMPLE = 'as in "{disk}: {source} => {target}"'


def compiled(pattern: object) -> re.Pattern[str]:
    """The regular expression for a --pattern. A space stands for any spaces or line ends."""
    if not isinstance(pattern, str):
        raise InputError(f"--pattern is the wording of a move, {EXAMPLE}.")
    text = cleaned(pattern).strip()
    opening, *parts = FIELD.split(text.removeprefix("^").removesuffix("$"))
    fields, gaps = parts[::2], parts[1::2]
    _check_fields(fields)
    regex = r"^[ \t]*+" if text.startswith("^") else ""
    regex += _spaced(opening) or r"(?<![A-Za-z0-9_])"
    for place, (name, gap) in enumerate(zip(fields, gaps, strict=True), 1):
        value = FIELDS[name] if gap or place == len(fields) else GLUED
        group = f"?P<{name}>" if name in ("disk", "source", "target") else "?:"
        # Between two fields, a space may be all that parts them.
        after = r"\s++" if gap.isspace() else _spaced(gap)
        # A field ends where the text after it fits, and is not tried again: that keeps it quick.
        regex += f"(?>({group}{value}){after})"
    regex += r"[ \t]*+$" if text.endswith("$") else ""
    return re.compile(regex, re.MULTILINE | re.IGNORECASE)


def _check_fields(fields: list[str]) -> None:
    for name in fields:
        if name not in FIELDS:
            known = "{source}, {target}, {disk}, {step}, and {} for any other word"
            raise InputError(f"--pattern has no field {quoted(name)}. There are {known}.")
    if fields.count("source") != 1 or fields.count("target") != 1 or fields.count("disk") > 1:
        raise InputError(f"--pattern needs {{source}} and {{target}} once each, {EXAMPLE}.")
    if len(fields) > MAX_FIELDS:
        raise InputError(f"--pattern has over {MAX_FIELDS} fields. Give only the move itself.")


def _spaced(gap: str) -> str:
    return r"\s*+".join(map(re.escape, re.split(r"\s+", gap)))


def read_pattern(text: str, pattern: str) -> Transcript:
    """All the matches, as one list."""
    regex = compiled(pattern)
    moves = Transcript(pattern)
    covered = bytearray(text.count("\n") + 2)
    line, counted = 1, 0
    for match in regex.finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        disk = match["disk"] if "disk" in regex.groupindex else None
        moves.add(line, (disk, match["source"], match["target"]))
        for number in range(line, line + match[0].count("\n") + 1):
            covered[number] = True
    if not moves.entries:
        raise unreadable(f"nothing matches the pattern {quoted(pattern)}.")

    # A line beside the moves that names a peg, and has no words of its own, is a damaged move.
    span, pegs = moves.span, {peg for entry in moves.tally for peg in entry[1:]}
    known = set(WORD.findall(" ".join([FIELD.sub(" ", pattern), *pegs]).lower()))
    for number, record in lines_of(text):
        if covered[number] or not span.start - 1 <= number <= span.stop:
            continue
        named = pegs.intersection(re.findall(r"[A-Za-z0-9_]+|\w", record))
        is_count = record.isdigit() and number not in span
        if named and not is_count and known.issuperset(WORD.findall(record.lower())):
            moves.refuse(damaged(record, number))
        elif len(named) > 1:
            moves.doubtful.append(number)
    return moves


def working_pattern(text: str, moves: Transcript) -> str | None:
    """The learnt wording, if --pattern finds the same moves with it."""
    for pattern in (moves.wording, f"^{moves.wording}", f"^{moves.wording}$"):
        with suppress(InputError, NoVerdict):
            found = read_pattern(text[:TRIED], pattern or "")
            # In a text that is cut short, the last may be cut too.
            count = len(found.entries) - 1 if len(text) > TRIED else None
            if found.entries[:count] == moves.entries[:count] and (count or not found.flaw):
                return pattern
    return None

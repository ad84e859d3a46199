"""Which of the lists in a text is the answer. Their structure decides, and never the prose."""

from .transcript import NoVerdict, Transcript, key, peg_row, unclear

MOST_NAMED = 5  # lists whose lines a message gives


def labelled(lists: list[Transcript]) -> list[Transcript]:
    """The last list that is called `moves`, or else the last under each JSON key."""
    last = {each.label: each for each in lists if each.label}
    return [last["moves"]] if "moves" in last else list(last.values())


def agreed(lists: list[Transcript]) -> Transcript:
    """The longest list, if each other one repeats it or quotes from it."""
    # Of equal lists, the one that can show most faults is checked.
    answer = max(lists, key=lambda each: (len(each.entries), bool(each.flaw), _names_disks(each)))
    others = [each for each in lists if each is not answer]
    pegs = peg_row(answer).keys if others else []
    kinds = {_names_disks(each) and _names_disks(answer) for each in others}
    spelt = {with_disks: _spelt(answer, pegs, with_disks) for with_disks in kinds}

    def agrees(other: Transcript) -> bool:
        with_disks = _names_disks(other) and _names_disks(answer)
        part, whole = _spelt(other, pegs, with_disks), spelt[with_disks]
        if part == whole or part not in whole:
            return part == whole
        # Its opening may be an unfinished answer, and a move from its last peg may be one more.
        length = len(other.entries)
        is_opening = whole.startswith(part) and (length > 1 or with_disks)
        goes_on = other.lines[0] > answer.lines[-1] and other.entries[0][1] == answer.entries[-1][2]
        is_short = 2 * length <= len(answer.entries) + 1
        return other.is_cited and is_short and not (is_opening or goes_on)

    if rivals := [other for other in others if not agrees(other)]:
        # A damaged move may have cut one list in two.
        flaws = [each.flaw for each in (answer, *rivals) if each.flaw and not each.is_cited]
        raise flaws[0] if flaws else _disagreement([answer, *rivals])
    return answer


def _names_disks(moves: Transcript) -> bool:
    return all(disk is not None for disk, _, _ in moves.tally)


def _spelt(moves: Transcript, pegs: list[str], with_disks: bool) -> str:
    """The moves as '(1: 0 > 2)', with the pegs by their places, to compare with those of others."""
    if not moves.uses.keys() <= set(pegs):
        pegs = peg_row(moves).keys
    places = {peg: str(place) for place, peg in enumerate(pegs)}
    sizes = moves.disk_numbers() if with_disks else {}
    spelt = {}
    for entry in moves.tally:
        source, target = (places.get(key(peg), peg) for peg in entry[1:])
        spelt[entry] = f"({sizes.get(entry[0] or '')}: {source} > {target})"
    return "".join(map(spelt.__getitem__, moves.entries))


def _disagreement(lists: list[Transcript]) -> NoVerdict:
    spans = sorted((each.span for each in lists[:MOST_NAMED]), key=min)
    where = ", ".join(f"{span[0]}-{span[-1]}" if len(span) > 1 else f"{span[0]}" for span in spans)
    advice = "Give the answer alone, write it as moves = [...], or give its wording with --pattern."
    return unclear(f"{len(lists)} lists disagree (lines {where}). {advice}", spans[0][0])

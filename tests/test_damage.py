"""Right lists are damaged in many wordings. None may pass."""

import random
import re

import oracle
import pytest
from wordings import ITEMS, LINES, ORDERED_NAMES, surrounded, write

import hanoi_render as hanoi

PASSES = ("optimal", "solved")


def garbled(chance, line, peg):
    """A line that no longer tells its move: it is cut short, or a peg is lost or changed."""
    start, end = [each.span() for each in re.finditer(rf"(?<![A-Za-z]){peg}(?![A-Za-z])", line)][-1]
    return chance.choice(
        [
            line[:start] or line[end:],
            line[:start] + line[end:],
            line[:start] + "?" + line[end:],
            line[:start] + "None" + line[end:],
        ]
    )


def damaged(chance, lines, moves, names):
    """The lines after one accident, and the moves that they still show whole."""
    lines, moves = list(lines), list(moves)
    at = chance.randrange(len(lines))
    kind = chance.choice(["drop", "repeat", "swap", "garble", "add garbled", "cut"])
    if kind == "drop":
        del lines[at], moves[at]
    elif kind == "repeat":
        lines.insert(at, lines[at])
        moves.insert(at, moves[at])
    elif kind == "swap":
        at = max(at, 1)
        lines[at - 1 : at + 1] = lines[at], lines[at - 1]
        moves[at - 1 : at + 1] = moves[at], moves[at - 1]
    elif kind == "garble":
        lines[at] = garbled(chance, lines[at], names[moves.pop(at)[2]])
    elif kind == "add garbled":
        extra = garbled(chance, lines[at], names[moves[at][2]])
        lines.insert(chance.randrange(1, len(lines)), extra)
    else:
        del lines[max(at, 1) :], moves[max(at, 1) :]
    return lines, moves


def distraction(chance, disks):
    """Something right, in another form, that is not the answer."""
    right = [list(move) for move in oracle.textbook(disks)]
    return chance.choice(
        [
            ("", ""),
            ("", ""),
            (f"Format example: {right}\n\nMy answer:\n", ""),
            ("", f"\n\nFor reference, the expected list is {right}"),
            ("", "\n[('A', 'C')]"),
            ("", "\n\nacc.append([k, source, target])"),
            ("The largest disk must go from A to C.\n\n", ""),
        ]
    )


def damaged_text(chance):
    disks, names = chance.randint(3, 4), chance.choice(ORDERED_NAMES[3])
    moves = oracle.textbook(disks)
    wording = chance.choice(LINES + ITEMS)
    lines, shown = damaged(chance, write(moves, wording, names).split("\n"), moves, names)
    text = "moves = [" + ", ".join(lines) + "]" if wording in ITEMS else "\n".join(lines)
    above, below = distraction(chance, disks)
    return surrounded(chance, above + text + below, disks), disks, shown


@pytest.mark.parametrize("seed", [*range(10), 23, 37, 38, 40])
def test_no_damaged_list_passes(seed):
    chance = random.Random(seed)
    for _ in range(50):
        text, disks, shown = damaged_text(chance)
        assert hanoi.check(text, disks, start="first", goal="last").verdict not in PASSES, text
        report = hanoi.check(text)
        if report.verdict in PASSES:
            assert report.disks < disks, text
            assert shown == oracle.textbook(report.disks), text

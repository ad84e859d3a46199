"""PDDL plans, where (move d1 d2 peg3) names what a disk rests on before and after."""

import re
from itertools import islice

from ..errors import quoted
from ..puzzle.board import Fault, Move
from ..puzzle.model import MAX_DISKS
from .records import lines_of
from .transcript import Transcript, unreadable

ACTION = re.compile(
    r"[^;a-z]*+(?:step[\s\d:(]*+)?[a-z][\w-]*+[\s(]++"  # a step number, and the verb
    r"((?:[\w-]++[\s,]*+){3,8})(?:\)|$)"
)
DISK = re.compile(r"(?:d|dis[ck]|ring|plate)[-_]?(\d\d?)")
SAMPLE = 3000  # lines within which a plan must start


def read_plan(text: str) -> Transcript | None:
    """The plan as moves between pegs, found by following every disk."""
    sample = [_arguments(line) for _, line in islice(lines_of(text), SAMPLE)]
    sample = [arguments for arguments in sample if arguments]
    if not any(len(list(filter(DISK.fullmatch, arguments))) > 1 for arguments in sample):
        return None
    width = len(sample[0])
    columns = list(zip(*(each for each in sample if len(each) == width), strict=True))
    moved, *supports = [k for k, column in enumerate(columns) if any(map(DISK.fullmatch, column))]
    if len(supports) < 2:
        supports = [moved + 1, moved + 2]
    if supports[1] >= width:
        return None
    # Further arguments may name the two pegs. Others, such as a hand or a time, say nothing.
    places = {name for k in supports for name in columns[k]}
    pegs = [k for k in range(width) if k not in (moved, *supports) and places & set(columns[k])]

    actions = []
    for line, record in lines_of(text):
        arguments = _arguments(record)
        if len(arguments) == width and DISK.fullmatch(arguments[moved]):
            actions.append((line, [arguments[k] for k in (moved, *supports[:2], *pegs)]))
        elif arguments or record.startswith(("(", "...")):
            raise unreadable(f"{quoted(record)} is not a whole action of the plan.", line)
    return _followed(actions) if actions else None


def _arguments(line: str) -> list[str]:
    """Those of an action that names a disk."""
    action = ACTION.match(line.lower())
    arguments = re.findall(r"[\w-]+", action[1]) if action else []
    if {"from", "to"} & set(arguments) or not any(map(DISK.fullmatch, arguments)):
        return []
    return arguments


def _followed(actions: list[tuple[int, list[str]]]) -> Transcript:
    names = {name for _, arguments in actions for name in arguments}
    sizes = {name: int(match[1]) for name in names if (match := DISK.fullmatch(name))}
    if 0 in sizes.values():
        sizes = {name: size + 1 for name, size in sizes.items()}
    disks = max(sizes.values())
    if disks > MAX_DISKS:
        raise unreadable(f"the plan has more than {MAX_DISKS} disks.")
    pegs = names - sizes.keys()
    # The tower stands on the peg that the largest disk leaves, or else on one that is not named.
    left = [below for _, (moved, below, *_) in actions if sizes[moved] == disks and below in pegs]
    start = left[0] if left else _unnamed(pegs)
    stacks = {peg: list[int]() for peg in pegs} | {start: list(range(disks, 0, -1))}
    peg_of = dict.fromkeys(range(1, disks + 1), start)

    plan = Transcript(disks=disks)
    for index, (line, (moved, below, onto, *named)) in enumerate(actions):
        disk = sizes[moved]
        source = peg_of[disk]
        target = peg_of[sizes[onto]] if onto in sizes else onto
        leaves, reaches = stacks[source], stacks[target]
        plan.add(line, (str(disk), source, target))
        if len(named) == 2 and named != [source, target]:
            plan.refuse(unreadable("the pegs of this action are not those of its disks.", line))
        if not plan.fault and leaves[-1] == disk:
            rests_on = leaves[-2] if len(leaves) > 1 else source
            lands_on = reaches[-1] if reaches else target
            if rests_on != sizes.get(below, below):
                plan.fault = index, Fault("not_resting", Move(disk, 0, 0), name=below)
            elif lands_on != sizes.get(onto, onto):
                plan.fault = index, Fault("covered", Move(disk, 0, 0), name=onto)
        leaves.remove(disk)
        reaches.append(disk)
        peg_of[disk] = target
    return plan


def _unnamed(pegs: set[str]) -> str:
    """A name like those of the other pegs."""
    for peg in sorted(pegs):
        for end in "123" if peg[-1].isdigit() else "abc":
            if peg[:-1] + end not in pegs:
                return peg[:-1] + end
    return "start"

"""PDDL plans, where (move d1 d2 peg3) names what a disk rests on before and after."""

import re

from ..errors import quoted
from .records import lines_of
from .transcript import Transcript, unreadable

DISK = r"(?:d|dis[ck]|ring|plate)[-_]?(\d\d?)"
# In a plan, some action puts one disk on another, or takes it off.
TWO_DISKS = re.compile(rf"(?im)^[^;\n]{{,40}}\b{DISK}[ ,]+(?:[\w-]+[ ,]+)?{DISK}\b")
# '3: (move d1 d2 peg3)' or 'move(d1, d2, peg3)'
ACTION = re.compile(rf"[^;a-z]*+(?:step[\s\d:(]*+)?[\w-]++[ (]++({DISK}(?:[ ,]++[\w-]++){{2}})\)")
HEAD = 100_000  # characters within which a plan must start


def read_plan(text: str) -> Transcript | None:
    """The plan as moves between pegs, found by following every disk."""
    if not TWO_DISKS.search(text, 0, HEAD):
        return None
    actions: list[tuple[int, list[str]]] = []
    for line, record in lines_of(text.lower()):
        if action := ACTION.match(record + ")"):
            actions.append((line, action[1].replace(",", " ").split()))
        elif record.startswith(("(", "...")) or (actions and re.match(f"[^;]*{DISK}", record)):
            raise unreadable(f"{quoted(record)} is no action such as (move d1 d2 peg3).", line)
    has_stacks = any(re.fullmatch(DISK, name) for _, names in actions for name in names[1:])
    return _followed(actions) if has_stacks else None


def _followed(actions: list[tuple[int, list[str]]]) -> Transcript:
    names = {name for _, arguments in actions for name in arguments}
    sizes = {name: int(match[1]) for name in names if (match := re.fullmatch(DISK, name))}
    disks = range(0 if 0 in sizes.values() else 1, max(sizes.values()) + 1)
    # The tower stands on the peg that the largest disk leaves, or else on one that is not named.
    left = [below for _, (moved, below, _) in actions if sizes[moved] == disks[-1]]
    start = left[0] if left and left[0] not in sizes else "start"
    peg_of = dict.fromkeys(disks, start)
    rests_on: dict[int, int | str] = {disk: disk + 1 for disk in disks} | {disks[-1]: start}

    plan = Transcript(disks=len(disks))
    for index, (line, (moved, below, onto)) in enumerate(actions):
        disk, support = sizes[moved], sizes.get(onto, onto)
        target = peg_of[sizes[onto]] if onto in sizes else onto
        plan.add(line, (str(disks.index(disk) + 1), peg_of[disk], target))
        if not plan.fault and disk not in rests_on.values():  # else the board tells the fault
            if rests_on[disk] != sizes.get(below, below):
                plan.fault = index, "not_resting", below
            elif support in rests_on.values():
                plan.fault = index, "covered", onto
        peg_of[disk], rests_on[disk] = target, support
    return plan

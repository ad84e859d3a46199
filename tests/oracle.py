"""The puzzle once more, as plainly as possible, sharing nothing with the product."""

from collections import deque
from functools import cache
from itertools import permutations


def all_arcs(pegs):
    return frozenset(permutations(range(pegs), 2))


def top(position, peg):
    return position.index(peg) + 1 if peg in position else None


def after(position, source, target, arcs):
    """The position after a move, or None if it is illegal."""
    disk, under = top(position, source), top(position, target)
    if (source, target) not in arcs or not disk or (under and under < disk):
        return None
    return (*position[: disk - 1], target, *position[disk:])


@cache
def distances_to(goal, arcs):
    back = frozenset((b, a) for a, b in arcs)
    found, queue = {goal: 0}, deque([goal])
    while queue:
        position = queue.popleft()
        for arc in back:
            if (earlier := after(position, *arc, back)) and earlier not in found:
                found[earlier] = found[position] + 1
                queue.append(earlier)
    return found


def stacks(position, pegs=3):
    disks = range(len(position), 0, -1)
    return [[disk for disk in disks if position[disk - 1] == peg] for peg in range(pegs)]


def textbook(n, source=0, target=2, spare=1):
    if not n:
        return []
    return [
        *textbook(n - 1, source, spare, target),
        (n, source, target),
        *textbook(n - 1, spare, target, source),
    ]


def positions(start, moves, arcs=None):
    """Every position from the start on. Fails on an illegal move or a misnamed disk."""
    found = [start]
    for disk, source, target in moves:
        assert top(found[-1], source) == disk
        found.append(after(found[-1], source, target, arcs or all_arcs(3)))
        assert found[-1]
    return found


def verdict(moves, start, goal, arcs):
    """(verdict, first illegal, first wasted) for (disk or None, source, target) moves."""
    distances, position, wasted = distances_to(goal, arcs), start, None
    for number, (disk, source, target) in enumerate(moves, 1):
        following = after(position, source, target, arcs)
        if not following or disk not in (None, top(position, source)):
            return "illegal", number, wasted
        if not wasted and distances.get(following) != distances[position] - 1:
            wasted = number
        position = following
    return "unfinished" if position != goal else "solved" if wasted else "optimal", None, wasted

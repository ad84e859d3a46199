"""What is to be solved.

Disk      1 is the smallest.
Peg       0, 1, 2, …; people read A, B, C, ….
Position  the peg of each disk, from disk 1 up. Every such tuple is a legal state.
Stacks    the disks of each peg, bottom first.
Arc       a (source, target) pair that the rules allow.
Step k    the board after k moves.
"""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from ..errors import InputError

MAX_DISKS = 64
MAX_PEGS = 10
MAX_STATES = 4**11  # the most that a search goes through
LETTERS = tuple("ABCDEFGHIJ")

Position = tuple[int, ...]
Stacks = tuple[tuple[int, ...], ...]
Arcs = frozenset[tuple[int, int]]


class Unreachable(InputError):
    """No legal moves lead from the start to the goal."""

    def __init__(self) -> None:
        super().__init__(
            "the goal cannot be reached from the start under these rules. "
            "Allow more moves with --rules, or change --goal."
        )


def named_rules(pegs: int) -> dict[str, Arcs]:
    pairs = frozenset(permutations(range(pegs), 2))
    return {
        "classic": pairs,
        "cyclic": frozenset((a, b) for a, b in pairs if b == (a + 1) % pegs),
        "adjacent": frozenset((a, b) for a, b in pairs if abs(a - b) == 1),
    }


def stacks_of(position: Position, pegs: int) -> Stacks:
    """The same state, peg by peg."""
    stacks: list[list[int]] = [[] for _ in range(pegs)]
    for disk in range(len(position), 0, -1):
        stacks[position[disk - 1]].append(disk)
    return tuple(map(tuple, stacks))


def position_of(stacks: Iterable[Sequence[int]]) -> Position:
    """The same state, disk by disk."""
    places = sorted((disk, peg) for peg, stack in enumerate(stacks) for disk in stack)
    return tuple(peg for _, peg in places)


def is_tower(position: Position) -> bool:
    return len(set(position)) == 1


class Puzzle(NamedTuple):
    """One puzzle, as it is solved, checked and drawn."""

    pegs: int
    arcs: Arcs
    start: Position
    goal: Position

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def rules(self) -> str:
        """The rules as --rules spells them."""
        for name, arcs in named_rules(self.pegs).items():
            if arcs == self.arcs:
                return name
        return ",".join(LETTERS[a] + LETTERS[b] for a, b in sorted(self.arcs))

    @property
    def tower_to_tower(self) -> bool:
        return is_tower(self.start) and is_tower(self.goal)

    @property
    def searchable(self) -> bool:
        """Whether there are few enough states to search them all."""
        return bool(self.pegs**self.disks <= MAX_STATES)

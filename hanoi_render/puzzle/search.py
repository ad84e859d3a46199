"""Exact breadth-first search, for the puzzles that no recursion solves.

A state is a position read as a number in base `pegs`, with disk 1 as the lowest digit.
"""

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from .board import Move
from .model import MAX_STATES, Arcs, Position, Puzzle
from .moves import Listed
from .solvers import Unreachable

NARROW = 48  # below this many states, a NumPy call costs more than a plain loop


def search(puzzle: Puzzle) -> Listed:
    """A shortest solution, found by always stepping to a state nearer the goal."""
    if not puzzle.searchable:
        most = max(n for n in range(puzzle.disks) if puzzle.pegs**n <= MAX_STATES)
        raise InputError(
            f"this puzzle needs a search of {puzzle.pegs}^{puzzle.disks} states, and the limit is "
            f"{MAX_STATES:,}. Use at most {most} disks, or classic rules from tower to tower."
        )
    distances, onward = _explore(puzzle.pegs, puzzle.arcs, puzzle.goal)
    state, following = _state(puzzle.start, puzzle.pegs), onward.data
    if distances[state] < 0:
        raise Unreachable
    path = np.array([state, *((state := following[state]) for _ in range(distances[state]))])
    powers = puzzle.pegs ** np.arange(puzzle.disks)
    moved = np.searchsorted(powers, np.abs(np.diff(path)), side="right") - 1
    sources, targets = (states // powers[moved] % puzzle.pegs for states in (path[:-1], path[1:]))
    # Equal moves share one object, so a million of them take 8 MB.
    shared = lru_cache(maxsize=None)(Move)
    return Listed(puzzle, list(map(shared, (moved + 1).data, sources.data, targets.data)))


def distance(puzzle: Puzzle) -> int | None:
    """The fewest moves from start to goal, or None where there is no way."""
    distances, _ = _explore(puzzle.pegs, puzzle.arcs, puzzle.goal)
    found = int(distances[_state(puzzle.start, puzzle.pegs)])
    return found if found >= 0 else None


def _state(position: Position, pegs: int) -> int:
    return sum(peg * int(pegs**digit) for digit, peg in enumerate(position))


@lru_cache(maxsize=2)
def _explore(pegs: int, arcs: Arcs, goal: Position) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """For every state, its distance to the goal (-1 for none) and the next state on the way."""
    tables = _predecessors(pegs, arcs, len(goal))
    distances = np.full(pegs ** len(goal), -1, np.int32)
    onward = np.zeros_like(distances)
    plain_tables, plain_distances, plain_onward = (
        [t.data for t in tables],
        distances.data,
        onward.data,
    )
    frontier: list[int] | NDArray[np.int32] = [_state(goal, pegs)]
    distances[frontier] = depth = 0
    while len(frontier):
        depth += 1
        found = []
        if len(frontier) < NARROW:
            # Three restricted pegs make a corridor up to 3^n states long.
            for state in frontier:
                for plain in plain_tables:
                    if plain_distances[earlier := plain[state]] < 0:
                        plain_distances[earlier], plain_onward[earlier] = depth, state
                        found.append(earlier)
            frontier = found
        else:
            states, batches = np.asarray(frontier), []
            for table in tables:
                before = table[states]
                new = distances[before] < 0
                batches.append(before := before[new])
                distances[before], onward[before] = depth, states[new]
            frontier = np.concatenate(batches)
    return distances, onward


def _predecessors(pegs: int, arcs: Arcs, disks: int) -> list[NDArray[np.int32]]:
    """For each pair of pegs, the state from which a move between them leads to each state.

    Only the smaller of the two top disks can have come from the other peg. Where it cannot,
    the entry is the state itself.
    """
    tables: list[NDArray[np.int32]] = []
    for a, b in combinations(range(pegs), 2):
        if (a, b) not in arcs and (b, a) not in arcs:
            continue
        # Add disks from the largest down: a smaller disk on a or b decides in place of the others.
        change = np.zeros(1, np.int32)
        for digit in reversed(range(disks)):
            grown = np.repeat(change, pegs).reshape(-1, pegs)
            grown[:, a] = (b - a) * pegs**digit if (b, a) in arcs else 0
            grown[:, b] = (a - b) * pegs**digit if (a, b) in arcs else 0
            change = grown.ravel()
        change += np.arange(len(change), dtype=np.int32)
        tables.append(change)
    return tables

import random
from itertools import islice, product

import oracle
import pytest

import hanoi_render as hanoi

# OEIS A000225, A007664, A007665, A137695, A160002, A338024 and A292764.
PUBLISHED = [
    ("classic", 3, "C", [1, 3, 7, 15, 31, 63, 127, 255, 511, 1023]),
    ("classic", 4, "D", [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225]),
    ("classic", 5, "E", [1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87, 95, 103]),
    ("classic", 6, "F", [1, 3, 5, 7, 9, 13, 17, 21, 25, 29]),
    ("adjacent", 4, "D", [3, 10, 19, 34, 57, 88, 123, 176, 253, 342]),
    ("cyclic", 4, "B", [1, 6, 15, 28, 57, 98, 179, 304, 521, 894]),
    ("cyclic", 4, "C", [2, 8, 18, 36, 66, 120, 210, 360, 618, 1052]),
    # By exhaustive search.
    ("cyclic", 3, "B", [1, 5, 15, 43, 119, 327, 895, 2447, 6687]),
    ("cyclic", 3, "C", [2, 7, 21, 59, 163, 447, 1223, 3343, 9135]),
    ("adjacent", 3, "C", [2, 8, 26, 80, 242, 728, 2186, 6560, 19682]),
    ("adjacent", 3, "B", [1, 4, 13, 40, 121, 364, 1093, 3280, 9841]),
]


def assert_shortest(start, goal, pegs, arcs):
    puzzle = {"start": oracle.stacks(start, pegs), "goal": oracle.stacks(goal, pegs), "rules": arcs}
    shortest = oracle.distances_to(goal, arcs).get(start)
    if shortest is None:
        with pytest.raises(hanoi.InputError, match="cannot be reached"):
            hanoi.solve(**puzzle)
        return
    moves = hanoi.solve(**puzzle)
    visited = oracle.positions(start, moves, arcs)
    assert (moves.count, len(visited) - 1, visited[-1]) == (shortest, shortest, goal)
    assert [moves.position(step) for step in range(shortest + 1)] == visited


@pytest.mark.parametrize(("rules", "pegs", "goal", "lengths"), PUBLISHED)
def test_lengths_are_the_published_ones(rules, pegs, goal, lengths):
    disks = range(1, len(lengths) + 1)
    assert [hanoi.solve(n, rules=rules, pegs=pegs, goal=goal).count for n in disks] == lengths


def test_classic_is_the_textbook_recursion():
    assert list(hanoi.solve(12)) == oracle.textbook(12)


@pytest.mark.parametrize(("disks", "pegs"), [(1, 3), (2, 3), (3, 3), (4, 3), (2, 4)])
def test_every_pair_of_positions(disks, pegs):
    for start, goal in product(product(range(pegs), repeat=disks), repeat=2):
        assert_shortest(start, goal, pegs, oracle.all_arcs(pegs))


def test_towers_under_all_rules_on_three_pegs():
    for chosen in product((False, True), repeat=6):
        arcs = frozenset(a for a, on in zip(sorted(oracle.all_arcs(3)), chosen, strict=True) if on)
        for disks, (source, target) in product(range(1, 5), oracle.all_arcs(3) if arcs else ()):
            assert_shortest((source,) * disks, (target,) * disks, 3, arcs)


@pytest.mark.parametrize("seed", range(60))
def test_random_rules_and_positions(seed):
    chance = random.Random(seed)
    pegs, disks = chance.randint(3, 5), chance.randint(1, 5)
    arcs = frozenset(chance.sample(sorted(oracle.all_arcs(pegs)), chance.randint(pegs, 2 * pegs)))
    start, goal = (tuple(chance.choices(range(pegs), k=disks)) for _ in range(2))
    assert_shortest(start, goal, pegs, arcs)


@pytest.mark.parametrize(("disks", "pegs"), [(6, 4), (5, 5), (4, 6)])
def test_frame_stewart_is_shortest_where_search_can_tell(disks, pegs):
    assert_shortest((1,) * disks, (0,) * disks, pegs, oracle.all_arcs(pegs))


def test_the_largest_disk_sometimes_moves_twice():
    moves = hanoi.solve(start="/3,2,1/4", goal="/4/3,2,1")
    assert (moves.count, sum(move.disk == 4 for move in moves)) == (9, 2)


@pytest.mark.parametrize(
    "puzzle",
    [{}, {"rules": "cyclic"}, {"rules": "adjacent"}, {"pegs": 4}, {"pegs": 10}, {"goal": "random"}],
)
def test_seeking_among_64_disks_equals_replaying(puzzle):
    chance = random.Random(1)
    if "goal" in puzzle:
        puzzle = {end: oracle.stacks(chance.choices(range(3), k=64)) for end in ("start", "goal")}
    moves = hanoi.solve(64, **puzzle)
    for first in (0, moves.count - 99, *(chance.randrange(moves.count - 99) for _ in range(5))):
        window = moves[first : first + 99]
        visited = oracle.positions(moves.position(first), window, moves.puzzle.arcs)
        assert visited[-1] == moves.position(first + 99)
        assert list(window) == [moves[first + k] for k in range(99)]
    assert moves.position(moves.count) == moves.puzzle.goal


def test_moves_are_a_lazy_sequence():
    moves = hanoi.solve(64)
    assert moves.count == 2**64 - 1
    assert moves[2**63 - 1] == (64, 0, 2)
    assert moves[-1] == (1, 1, 2)
    assert list(islice(moves, 3)) == oracle.textbook(4)[:3]
    assert list(hanoi.solve(4)[::-3]) == oracle.textbook(4)[::-3]
    with pytest.raises(OverflowError, match="count"):
        len(moves)
    with pytest.raises(IndexError):
        moves[2**64 - 1]


def test_the_largest_search_works_and_the_next_is_refused():
    moves = hanoi.solve(11, pegs=4, rules="cyclic")
    assert oracle.positions((0,) * 11, moves, moves.puzzle.arcs)[-1] == (3,) * 11
    with pytest.raises(hanoi.InputError, match="at most 11 disks"):
        hanoi.solve(12, pegs=4, rules="cyclic")


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("4,1/3/", "disk 2 is missing"),
        ("2,1/2/", "disk 2 is there more"),
        ("1,2//", "disk 2 lies on"),
    ],
)
def test_a_bad_position_names_the_disk(start, message):
    with pytest.raises(hanoi.InputError, match=message):
        hanoi.solve(start=start)

import json
import os
import random
from pathlib import Path

import oracle
import pytest
import shapes

import hanoi_render as hanoi

RIGHT = "A -> B\nA -> C\nB -> C\n"
ASTRAY = "Three disks\n1: A -> C\n2: A -> B\n1: C -> A\n2: B -> A\n3: A -> C\n"


@pytest.mark.parametrize("seed", range(40))
def test_random_walks_under_random_rules(seed):
    chance = random.Random(seed)
    pegs, disks = chance.randint(3, 4), chance.randint(2, 4)
    arcs = frozenset(
        {
            *((p, (p + 1) % pegs) for p in range(pegs)),
            *chance.sample(sorted(oracle.all_arcs(pegs)), 3),
        }
    )
    start, goal = (tuple(chance.choices(range(pegs), k=disks)) for _ in range(2))
    puzzle = {"rules": arcs, "start": oracle.stacks(start, pegs), "goal": oracle.stacks(goal, pegs)}
    moves = list(hanoi.solve(**puzzle))[: chance.randint(1, 20)]
    moves = [(None, s, t) for _, s, t in moves] + [
        (None, *chance.sample(range(pegs), 2)) for _ in range(seed % 3)
    ]
    report = hanoi.check([move[1:] for move in moves], **puzzle)
    assert (report.verdict, report.first_illegal, report.first_wasted) == oracle.verdict(
        moves, start, goal, arcs
    )
    assert report.shortest == oracle.distances_to(goal, arcs)[start]


@pytest.mark.parametrize(
    ("moves", "options", "reason"),
    [
        ([(0, 1), (0, 1)], {}, "Disk 2 cannot go on the smaller disk 1"),
        ([(0, 1), (2, 1)], {}, "no disk on peg C"),
        ([(0, 1), (1, 1)], {}, "starts and ends on peg B"),
        ([(1, 0, 1), (3, 0, 2)], {}, "Disk 3 is not the top disk of peg A: disk 2 is"),
        ([(0, 1), (0, 2)], {"rules": "cyclic"}, "no move from A to C"),
        ([(0, 1), (0, 3)], {"pegs": 3}, "no peg 3"),
        ([(0, 1), (-1, 2)], {}, "no peg -1"),
    ],
)
def test_each_fault_is_explained_and_drawn(moves, options, reason):
    report = hanoi.check(moves, 3, **options)
    assert (report.verdict, report.first_illegal) == ("illegal", 2)
    assert reason in report.reason
    clip = hanoi.animate(3, moves=moves, **options)
    assert any(reason in text.text for text in shapes.texts(clip.scene(2)))
    marks = {shape.colour for shape, _ in shapes.extents(clip.scene(2)[-2:], clip.fonts)}
    assert (clip.theme.error in marks) == (moves[1][0] != -1)  # from no peg, no disk can be marked


def test_no_reading_is_chosen_to_make_a_wrong_answer_legal():
    right = oracle.textbook(4)
    assert hanoi.check([(d, t, s) for d, s, t in right]).verdict == "illegal"
    assert (
        hanoi.check("\n".join(f"Move disk 1 from {s} to {t}" for _, s, t in right)).first_illegal
        == 2
    )
    assert hanoi.check([(0, 1), (0, 2), (1, 2), (0, 3), (2, 0), (2, 1), (0, 1)]).first_illegal == 4


def test_a_tower_on_any_other_peg_is_solved_unless_the_goal_is_given():
    text = "left -> right\nleft -> middle\nright -> middle"
    assert hanoi.check(text).verdict == hanoi.check(text, goal="Middle").verdict == "optimal"
    assert (hanoi.check(text, goal="C").verdict, hanoi.check(text, goal="right").first_wasted) == (
        "unfinished",
        1,
    )


@pytest.mark.parametrize("names", ["LCR", "SAD", "XYZ", ("I", "II", "III"), ("beg", "aux", "end")])
def test_first_and_last_hold_for_any_names_with_an_order(names):
    def verdict(target):
        text = "\n".join(f"{names[s]} -> {names[t]}" for _, s, t in hanoi.solve(3, goal=target))
        return hanoi.check(text, 3, pegs=3, start="first", goal="last").verdict

    assert (verdict(2), verdict(1)) == ("optimal", "unfinished")


def test_the_order_of_unknown_names_is_not_guessed():
    text = "Oslo -> Pisa\nOslo -> Lima\nPisa -> Lima"
    assert "--peg-names" in hanoi.check(text, goal="C").reason
    assert hanoi.check(text, goal="C", peg_names="Oslo,Lima,Pisa").verdict == "unfinished"
    assert hanoi.check(text, goal="Lima").verdict == "optimal"


def test_a_list_that_leaves_the_goal():
    assert hanoi.check("C -> A", 3, goal="C").verdict == "illegal"
    assert hanoi.check("C -> A", 3, start="C", goal="Ｃ").first_wasted == 1


def test_what_python_users_hand_over():
    assert hanoi.check(hanoi.solve(start="3,1/2/", rules="cyclic")).verdict == "optimal"
    Path("a.txt").write_text(RIGHT)
    with open("a.txt") as file:
        assert hanoi.check(file) == hanoi.check(RIGHT.splitlines()) == hanoi.check(RIGHT)
    with pytest.raises(hanoi.InputError, match="Path"):
        hanoi.check("a.txt")
    with pytest.raises(hanoi.InputError, match="too many"):
        hanoi.check(hanoi.solve(64))


def test_an_unfinished_replay_says_so():
    scene = hanoi.animate(moves=RIGHT, goal="B").scene(3)
    assert any("the goal is not reached" in text.text for text in shapes.texts(scene))


def test_what_is_out_of_reach_is_said_and_not_guessed():
    report = hanoi.check(hanoi.solve(20, pegs=5))
    assert (report.verdict, report.shortest, report.first_wasted) == ("solved", None, None)
    assert "out of reach" in report.reason
    assert hanoi.check(hanoi.solve(20, pegs=4)).verdict == "optimal"
    report = hanoi.check([(0, 1), (1, 0)], 20, pegs=4)
    assert (report.shortest, report.first_wasted, "out of reach" in report.reason) == (
        289,
        None,
        True,
    )


def test_a_wasted_move_is_found_far_into_a_long_list():
    moves = oracle.textbook(15)
    disk, source, target = moves[20_000]
    moves[20_000:20_001] = [
        (disk, source, 3 - source - target),
        (disk, 3 - source - target, target),
    ]
    report = hanoi.check(
        "\n".join(f"{k}. disk {d}: {s} -> {t}" for k, (d, s, t) in enumerate(moves, 1))
    )
    assert (report.verdict, report.first_wasted) == ("solved", 20_001)


def test_the_command_gives_the_verdict_and_the_reading(check):
    assert check("-", input=ASTRAY, status=1).stdout.splitlines() == [
        "-: illegal: Move 4 (line 5) is illegal. Disk 2 cannot go on the smaller disk 1. "
        "Move 3 (line 4) is the first that does not bring the goal nearer.",
        "Read as 5 moves of 3 disks on pegs A, B, C, from A to C; 1 line skipped.",
    ]


def test_a_class_in_one_table_where_the_worst_file_sets_the_status(check):
    files = {"[bold]a.txt": RIGHT, "b.txt": ASTRAY, "c.txt": "no idea"}
    for name, text in files.items():
        Path(name).write_text(text)
    assert check(".", status=2).stdout.endswith("1 optimal, 1 illegal, 1 unreadable\n")
    check("[bold]a.txt")
    check("[bold]a.txt", "b.txt", status=1)
    verdicts = [
        ["[bold]a.txt", "optimal"],
        ["b.txt", "illegal"],
        ["c.txt", "unreadable"],
        ["gone", "unreadable"],
    ]
    rows = check(*files, "gone", status=2).stdout.splitlines()
    assert [row.split()[:2] for row in rows[1:5]] == verdicts
    objects = list(map(json.loads, check(*files, "gone", "--json", status=2).stdout.splitlines()))
    assert [[each["file"], each["verdict"]] for each in objects] == verdicts
    figures = [
        objects[1][key]
        for key in ("disks", "pegs", "moves", "shortest", "first_illegal", "first_wasted")
    ]
    assert figures == [3, 3, 5, 7, 4, 3]


def test_binary_and_huge_files_are_refused(check):
    Path("a.gif").write_bytes(hanoi.animate(2).save("b.gif")[0].read_bytes())
    Path("huge.txt").touch()
    os.truncate("huge.txt", 257 * 2**20)
    assert "not a text file" in check("a.gif", status=2).stdout
    assert "limit of 256 MB" in check("huge.txt", status=2).stdout


def test_a_replay_marks_the_wasted_move_and_ends_on_the_illegal_one(render):
    assert (
        "illegal" in render("--replay", "-", "-o", "a.png", "--panel", "graph", input=ASTRAY).stderr
    )
    assert sorted(os.listdir()) == [f"a_{step}.png" for step in range(5)]
    clip = hanoi.animate(moves=ASTRAY)
    said = [[text.text for text in shapes.texts(clip.scene(step)[1:2])] for step in (2, 3, 4)]
    assert said == [
        ["Step 2 / 5", "Move disk 2 from A to B"],
        ["Step 3 / 5", "Move disk 1 from C to A: the first wasted move"],
        ["Step 4 is illegal", "Disk 2 cannot go on the smaller disk 1 (line 5)"],
    ]


def test_a_right_list_looks_like_the_solver():
    assert hanoi.animate(moves=RIGHT).image(2) == hanoi.animate(2).image(2)


def test_an_unreadable_list_is_not_drawn(render):
    assert "No moves were found" in render("--replay", "-", input="hello", status=2).stderr


def test_an_output_never_overwrites_the_list(render):
    Path("a.svg").write_text(RIGHT)
    assert "move list itself" in render("--replay", "a.svg", "-o", "./a.svg", status=2).stderr
    with open("a.svg") as piped:
        render("--replay", "-", "-o", "a.svg", stdin=piped, status=2)
    assert Path("a.svg").read_text() == RIGHT

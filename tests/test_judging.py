import csv
import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import oracle
import pytest

import hanoi_render as hanoi
from hanoi_render.checking import replayed
from hanoi_render.options import PuzzleOptions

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
def test_each_fault_is_explained(moves, options, reason):
    report = hanoi.check(moves, 3, **options)
    assert (report.verdict, report.first_illegal) == ("illegal", 2)
    assert reason in report.reason
    _, _, mistakes = replayed(moves, 3, PuzzleOptions(**options))
    source, target = (peg if peg in range(3) else -1 for peg in moves[1][-2:])
    assert mistakes.fault.move[1:] == (source, target)


def test_no_reading_is_chosen_to_make_a_wrong_answer_legal():
    right = oracle.textbook(4)
    assert hanoi.check([(d, t, s) for d, s, t in right]).verdict == "unclear"
    assert hanoi.check([(d, t, s) for d, s, t in right], start="A").verdict == "illegal"
    assert (
        hanoi.check("\n".join(f"Move disk 1 from {s} to {t}" for _, s, t in right)).first_illegal
        == 2
    )
    assert hanoi.check([(0, 1), (0, 2), (1, 2), (0, 3), (2, 0), (2, 1), (0, 1)]).first_illegal == 4


@pytest.mark.parametrize(
    ("moves", "cause", "options"),
    [
        (oracle.textbook(3, 0, 1, 2), "the usual goal is C", "--start A --goal B"),
        (oracle.textbook(3, 2, 0, 1), "the usual start is A", "--start C --goal A"),
        (oracle.textbook(3, 1, 2, 0), "the usual start is A", "--start B --goal C"),
        ([(1, 0, 1), (1, 1, 2), *oracle.textbook(3)[1:]], "not shown to be shortest", "--goal C"),
    ],
)
def test_only_the_usual_task_passes_unless_another_is_given(moves, cause, options):
    report = hanoi.check(moves)
    assert report.verdict == "unclear"
    assert cause in report.reason
    assert options in report.reason
    settling = dict(re.findall(r"--(\w+) (\w+)", report.reason))
    assert hanoi.check(moves, **settling).verdict in ("optimal", "solved")


def test_an_unclear_list_is_drawn_with_the_tower_that_it_builds():
    report, route, mistakes = replayed(oracle.textbook(3, 0, 1, 2), None, PuzzleOptions())
    assert (report.verdict, report.goal, route.puzzle.goal) == ("unclear", "B", (1, 1, 1))
    assert (route.count, mistakes.wasted, mistakes.unfinished) == (7, None, False)


def test_a_spare_peg_that_the_task_does_not_have_is_no_pass():
    moves = "A -> B\nA -> D\nA -> C\nD -> C\nB -> C"
    assert hanoi.check(moves, 3, start="A", goal="C").verdict == "unclear"
    assert hanoi.check(moves, 3, start="A", goal="C", pegs=3).verdict == "illegal"
    assert hanoi.check(moves, 3, start="A", goal="C", pegs=4).verdict == "optimal"


@pytest.mark.parametrize(
    ("moves", "disks", "cause"),
    [
        (oracle.textbook(3, 0, 1, 2), 3, "The whole tower is on B, not C."),
        ([*oracle.textbook(3), (1, 2, 0)], 3, "Solved at move 7; the rest are too many."),
        ([*oracle.textbook(3), (1, 0, 2)], 3, "Solved at move 7; the rest are too many."),
        (oracle.textbook(2) * 2, 2, "Solved at move 3; the rest are too many."),
        (
            [(d - 1, s, t) for d, s, t in oracle.textbook(5)],
            4,
            "It names disks 0 to 4. The task has 4.",
        ),
        ([move[1:] for move in oracle.textbook(3)], 5, "Only 3 of the 5 disks"),
        ([(1, 0, 2), (2, 0, 1), (1, 2, 0)], 3, "disk 1 from C to B was needed."),
    ],
)
def test_the_reason_says_the_cause(moves, disks, cause):
    report = hanoi.check(moves, disks, goal="C")
    assert report.verdict in ("unfinished", "illegal")
    assert cause in report.reason


@pytest.mark.parametrize("names", ["LCR", "SAD", "XYZ", ("I", "II", "III"), ("beg", "aux", "end")])
def test_first_and_last_hold_for_any_names_with_an_order(names):
    def verdict(target):
        text = "\n".join(f"{names[s]} -> {names[t]}" for _, s, t in hanoi.solve(3, goal=target))
        return hanoi.check(text, 3, pegs=3, start="first", goal="last").verdict

    assert (verdict(2), verdict(1)) == ("optimal", "unfinished")


def test_the_order_of_unknown_names_is_not_guessed():
    text = "Oslo -> Pisa\nOslo -> Lima\nPisa -> Lima"
    assert hanoi.check(text).verdict == "unclear"
    assert "--peg-names" in hanoi.check(text, goal="C").reason
    assert hanoi.check(text, goal="C", peg_names="Oslo,Lima,Pisa").verdict == "unfinished"
    assert hanoi.check(text, goal="Lima").verdict == "optimal"


def test_a_list_that_leaves_the_goal():
    assert "--start" in hanoi.check("C -> A", 3, goal="C").reason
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


def test_a_notebook_shows_a_report_as_its_sentence():
    formatters = pytest.importorskip("IPython.core.formatters")
    shown, _ = formatters.DisplayFormatter().format(hanoi.check(RIGHT))
    assert shown["text/plain"].startswith("optimal: Solved in 3 moves, the fewest possible.\n")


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
        "\n".join(f"{k}. disk {d}: {s} -> {t}" for k, (d, s, t) in enumerate(moves, 1)), 15
    )
    assert (report.verdict, report.first_wasted) == ("solved", 20_001)


def test_the_command_gives_the_verdict_and_the_reading(check):
    assert check("-", input=ASTRAY, status=1).stdout.splitlines() == [
        "-: illegal: Move 4 (line 5) is illegal. Disk 2 cannot go on the smaller disk 1. "
        "Move 3 (line 4) is the first that does not bring the goal nearer: "
        "disk 1 from C to B was needed.",
        "Read as 5 moves of 3 disks on pegs A, B, C, from A to C; 1 line skipped. "
        'Wording: "{disk}: {source} -> {target}".',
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


def test_a_gradebook_has_a_row_for_each_student(check):
    for name, text in {"ann/week 1/out.txt": RIGHT, "ben/out.txt": ASTRAY, ".git/x": ""}.items():
        Path("class", name).parent.mkdir(parents=True)
        Path("class", name).write_text(text)
    Path("class/cem").mkdir()
    Path("=1+1").write_text(RIGHT)
    rows = list(csv.DictReader(check("class", "=1+1", "--csv", status=2).stdout.splitlines()))
    assert [(Path(row["file"]).as_posix(), row["verdict"]) for row in rows] == [
        ("class/ann/week 1/out.txt", "optimal"),
        ("class/ben/out.txt", "illegal"),
        ("class/cem", "unreadable"),
        ("'=1+1", "optimal"),
    ]
    assert (rows[1]["first_illegal"], rows[0]["first_illegal"]) == ("4", "")
    assert list(rows[0]) == list(json.loads(check("=1+1", "--json").stdout))


def test_the_command_takes_a_pattern_and_gives_unclear_status_2(check):
    backwards = "B A\nC A\nC B\n"
    assert "optimal" in check("-", "--pattern", "{target} {source}", input=backwards).stdout
    assert "unclear" in check("-", input="A -> C\nA -> B\nC -> B", status=2).stdout
    assert "{target}" in check("-", "--pattern", "{source}", input=RIGHT, status=2).stderr


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
def test_a_closed_standard_input_is_named():
    done = subprocess.run(["sh", "-c", "hanoi-check - <&-"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, "")
    assert "standard input is closed" in done.stdout


def test_binary_and_huge_files_are_refused(check):
    Path("a.gif").write_bytes(b"GIF89a" + bytes(range(256)) + bytes(99))
    Path("huge.txt").touch()
    os.truncate("huge.txt", 257 * 2**20)
    assert "not a text file" in check("a.gif", status=2).stdout
    assert "limit of 256 MB" in check("huge.txt", status=2).stdout


def test_a_replay_marks_the_wasted_move_and_ends_on_the_illegal_one(render):
    assert (
        "illegal" in render("--replay", "-", "-o", "a.png", "--panel", "graph", input=ASTRAY).stderr
    )
    assert sorted(os.listdir()) == [f"a_{step}.png" for step in range(5)]
    mistakes = replayed(ASTRAY, None, PuzzleOptions())[2]
    assert (mistakes.total, mistakes.wasted, mistakes.line) == (5, 3, 5)


def test_a_right_list_looks_like_the_solver():
    assert hanoi.animate(moves=RIGHT).image(2) == hanoi.animate(2).image(2)


def test_an_unreadable_list_is_not_drawn(render):
    assert "No moves were found" in render("--replay", "-", input="hello", status=2).stderr


def test_an_output_never_overwrites_the_list(render):
    Path("a.svg").write_text(RIGHT)
    assert "a.svg" in render("--replay", "a.svg", "-o", "./a.svg", status=2).stderr
    with open("a.svg") as piped:
        render("--replay", "-", "-o", "a.svg", stdin=piped, status=2)
    assert Path("a.svg").read_text() == RIGHT


@pytest.mark.parametrize("lost", ["None", "undefined", "(null)"])
def test_moves_that_have_lost_their_disk_do_not_pass(lost):
    text = "".join(f"Move disk {lost} from {a} to {b}\n" for a, b in ("AB", "AC", "BC"))
    assert hanoi.check(text, 2).verdict == "unclear"
    assert hanoi.check(text, 2, pattern="from {source} to {target}").verdict == "optimal"

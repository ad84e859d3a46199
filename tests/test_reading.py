"""Move lists in many shapes, against the oracle."""

import json
import locale
import random
import re
from pathlib import Path

import oracle
import pytest
from wordings import CITIES, LINES, ORDERED_NAMES, in_any_form, surrounded, write

import hanoi_render as hanoi
from hanoi_render.textfile import read_text


@pytest.mark.parametrize("seed", range(10))
def test_right_solutions_of_the_usual_task_need_no_options(seed):
    chance = random.Random(seed)
    for _ in range(25):
        disks, pegs = chance.randint(3, 5), chance.choice([3, 3, 4])
        moves = list(hanoi.solve(disks, pegs=pegs))
        names = chance.choice(ORDERED_NAMES[pegs])
        text = surrounded(chance, in_any_form(chance, moves, names)[0], disks)
        report = hanoi.check(text)
        assert (report.verdict, report.disks, report.moves) == ("optimal", disks, len(moves)), text


@pytest.mark.parametrize("seed", range(10))
def test_mutated_solutions_get_the_verdict_of_exhaustive_search(seed):
    chance = random.Random(seed)
    for _ in range(25):
        disks, pegs = chance.randint(4, 5), chance.choice([3, 3, 4])
        moves = mutated(chance, hanoi.solve(disks, pegs=pegs), pegs)
        names = chance.choice([*ORDERED_NAMES[pegs], CITIES[:pegs]])
        text, names_disks = in_any_form(chance, moves, names)
        text = surrounded(chance, text, disks)
        moves = [(disk if names_disks else None, source, target) for disk, source, target in moves]
        expected = oracle.verdict(moves, (0,) * disks, (pegs - 1,) * disks, oracle.all_arcs(pegs))
        report = hanoi.check(text, disks, pegs=pegs, start=names[0], goal=names[-1])
        assert (report.verdict, report.first_illegal, report.first_wasted) == expected, text
        assert report.moves == len(moves)


def mutated(chance, moves, pegs):
    moves, at = list(moves), chance.randrange(len(moves))
    disk, source, target = moves[at]
    other = chance.choice([peg for peg in range(pegs) if peg not in (source, target)])
    moves[at : at + 1] = chance.choice(
        [
            [],
            [moves[at]] * 2,
            [(disk, target, source)],
            [(disk, source, other)],
            [(disk + 1, source, target)],
            [(disk, source, other), (disk, other, target)],
            [moves[at], (disk, target, source), moves[at]],
        ]
    )
    return moves[: chance.choice([None, None, None, -2])]


THREE = oracle.textbook(3)
SENTENCES = write(THREE, "Move disk {d} from {s} to {t}").splitlines()
ARROWS = write(THREE, "{s} -> {t}").splitlines()


@pytest.mark.parametrize(
    "text",
    [
        "7\n" + write(THREE, "{s} {t}", "123"),
        "My answer\n\nTo;From;Disk\n" + write(THREE, "{t};{s};{d}"),
        write(THREE, "{s} {t} {d}", "123"),
        write([(d - 1, s, t) for d, s, t in THREE], "disc {d}: {s} to {t}"),
        write(THREE, "1. {s} -> {t}"),
        write(THREE, "{s}->{t}", between=", "),
        write(THREE, "({s}, {t})", "012", " "),
        write(THREE, "\x1b[32m{s}\x1b[0m -> {t}"),
        write(THREE, "{d}を{s}から{t}に移動", "ＡＢＣ"),
        write(THREE, "{s}.0,{t}.0", "012"),
        write(THREE, "{d}.000e+00 {s}.000e+00 {t}.000e+00", "012"),
        "Moving from A to C\n" + write(THREE, "{s} {t}", "123"),
        write(THREE, "{d},{s},{t}", ("Source", "Spare", "Destination")) + "\nTime: 0.002 s",
        write(THREE, "Mova o disco {d} da torre {s} para a torre {t}"),
        write(oracle.textbook(3), "Mueve la ficha {d} desde la torre {s} a la torre {t}", "123"),
        write(THREE, "Ficha {d} de {s} xyz {t}", "123"),
        "Size 3 number 3\nSize 2 number 2\nSize 1 number 1\n\n" + write(THREE, "{s} to {t}", "123"),
        write(THREE, "Move {k} of 7: {s} -> {t}", "123"),
        write(THREE, "10:15:2{k} INFO disk {d} {s}->{t}"),
        write(THREE, "{s}から{t}へ", ("左", "中央", "右")),
        "\n".join(f"{line}\n[[0, 2, 3], [0, 0, 0], [0, 0, 1]]" for line in SENTENCES),
        write(THREE, "Peg {t} receives disk {d} from peg {s}", "123"),
        write(THREE, "Put disk {d} on {t} (was on {s})"),
        write(THREE, "Move disk{d}from{s}to{t}"),
        "Enter n (1-10): " + "\n".join(ARROWS),
        "<think>Try A -> B first. No, for odd n it is A -> C.</think>\n" + "\n".join(ARROWS),
        "\n".join([*SENTENCES, "", "The key step is moving disk 3 from A to C."]),
        "\n".join(['print(f"Move disk 1 from {source} to {target}")', *SENTENCES]),
        write(THREE, "{k}. Move disk {d} from {s} to {t}").replace(
            "4.", "Now move the largest disk from A to C:\n4."
        ),
        write(THREE, "{k}. {s} -> {t}").replace(
            "4.", "**Phase 2: the largest disk from A to C**\n4."
        ),
        write(THREE, "{k}. Move disk {d} from {s} to {t}").replace("disk 3", "that big old one"),
        "\n".join([*SENTENCES[:-1], "Finally, put the smallest disk from A onto C."]),
        "How many disks? " + "\n".join(ARROWS),
        "Goal: A -> C\n" + "\n".join(ARROWS),
        "Moving 3 disks from A to C\n" + "\n".join(SENTENCES),
        "\n".join(line.replace("Move disk 1", "Take disk 1") for line in SENTENCES),
        "\n".join(f"{line}\nA: [3, 2]  B: []  C: [1]" for line in SENTENCES),
        "\n".join(
            f"hanoi({d}, A, C, B)\n{line}" for (d, _, _), line in zip(THREE, ARROWS, strict=True)
        ),
        f"Start: [[3, 2, 1], [], []]\nTry [[1, 0, 1]]. No:\nmoves = {[list(m) for m in THREE]}\n"
        "End: [[], [], [3, 2, 1]]",
        "[\n" + write(THREE, "  [{d}, {s}, {t}],  # to [{t}]...", "012") + "\n]",
        json.dumps([{"from": s, "to": t} for _, s, t in THREE], indent=2),
    ],
)
def test_shapes_that_programs_print(text):
    report = hanoi.check(text)
    assert (report.verdict, report.disks, report.moves) == ("optimal", 3, 7), report


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\n".join([*SENTENCES[:3], "...", SENTENCES[-1]]), 4, "left out"),
        ("\n".join([*SENTENCES[:3], "... and so on"]), 4, "left out"),
        ("\n".join([*SENTENCES[:3], "Move disk 3 from A to"]), 4, "cannot be read"),
        ("\n".join([*ARROWS[:3], "A - B", *ARROWS[3:]]), 4, "cannot be read"),
        ("\n".join([*ARROWS, "A C"]), 8, "cannot be read"),
        ("[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2, 1] []", 3, "not one move after"),
        ("\n".join([*ARROWS[:3], "A -> ", *ARROWS[4:]]), 4, "cannot be read"),
        ("0 2\n0 1\n1\n0 2\n1 0\n", 3, "cannot be read"),
        ("1. A->C\n2. A->B\n3. C->B\n5. B->A\n6. B->C\n7. A->C", 4, "step 5 is out of turn"),
        ("moves = [[1, 0, 2], [2, 0, 1], …, [1, 0, 2]]", 1, "left out"),
        ("[[1, 0, 2],\n # ... the rest\n [1, 0, 2]]", 2, "left out"),
        ("[[1, 0, 2],\n [2, 0, 1],\n [1, 2", 3, "breaks off"),
        ("[[1, 0, 2], [2, 0, 1], [1], [3, 0, 2], [1, 1, 0]]", 1, "cannot be read"),
        (write(THREE, "{d} -> {t}", "123"), None, "No moves"),
        ("disk,from,to\nNaN,A,C\n" + write(THREE[1:], "{d},{s},{t}"), 2, "cannot be read"),
        ("1 left\n2 right\n1 left\n", None, "No moves"),
        (
            'Traceback (most recent call last):\n  File "a.py", line 3, in f\nRecursionError',
            None,
            "crashed: RecursionError",
        ),
        ("", None, "No moves"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(text, line, cause):
    report = hanoi.check(text)
    assert (report.verdict, report.line) == ("unreadable", line), report
    assert cause in report.reason


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ([*ARROWS[:3], "It is best to go from A to C here", *ARROWS[3:]], 4),
        ([*SENTENCES[:-1], "Only one thing is left: carry it from A to C."], 7),
        ([*SENTENCES[:3], "Mvoe disk 1 form B to C", *SENTENCES[3:]], 4),
        (["disk,from,to", "#DIV/0!,A,C", write(THREE[1:], "{d},{s},{t}")], 2),
        (["3 disks: A -> C", *ARROWS[1:]], 1),
    ],
)
def test_a_line_that_may_be_a_move_is_never_skipped(lines, line):
    report = hanoi.check("\n".join(lines), 3, start="A", goal="C")
    assert (report.verdict, report.line) == ("unclear", line)
    assert "--pattern" in report.reason


@pytest.mark.parametrize("wording", LINES)
def test_the_wording_that_is_shown_works_as_a_pattern(wording):
    text = write(THREE, wording)
    report = hanoi.check(text)
    assert f'Wording: "{report.wording}"' in str(report)
    assert hanoi.check(text, pattern=report.wording) == report


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        (write(THREE, "lift {d}\n  off {s}\n  drop {t}"), "lift {disk} off {source} drop {target}"),
        (write(THREE, "{t} {s}"), "{target} {source}"),
        (write(THREE, "{s}{t}", between=" "), "{source}{target}"),
        (write(THREE, "{s} {t}", "123", " "), "{source} {target}"),
        (write([(4 - d, s, t) for d, s, t in THREE], "{d}: {s}>{t}"), "{}: {source}>{target}"),
        ("\n".join([*ARROWS[:3], "now go from A to C", *ARROWS[3:]]), "{source} -> {target}"),
        ("\n".join([*ARROWS, "so A -> C is done"]), "^{source} -> {target}$"),
        (f"{THREE[::-1]}\n" + write(THREE, "{d}: {s} => {t}"), "{disk}: {source} => {target}"),
    ],
)
def test_a_pattern_is_the_way_out(text, pattern):
    assert hanoi.check(text).verdict != "optimal"
    report = hanoi.check(text, pattern=pattern)
    assert (report.verdict, report.moves, report.wording) == ("optimal", 7, pattern), report


def test_a_pattern_skips_no_damaged_move():
    text = "\n".join([*ARROWS[:3], "A - B", *ARROWS[3:]])
    assert hanoi.check(text, pattern="{source} -> {target}").line == 4
    assert "Nothing matches" in hanoi.check(text, pattern="{source} => {target}").reason


@pytest.mark.parametrize("pattern", ["", "{source}", "{from} {to}", "{source}{target}{source}", 3])
def test_a_bad_pattern_is_an_error(pattern):
    with pytest.raises(hanoi.InputError, match="--pattern"):
        hanoi.check("A -> C", pattern=pattern)


@pytest.mark.parametrize(
    ("lines", "extras"),
    [
        (ARROWS, ["AB", "A > B", "A to B", "-> B", "A -> B -> C", "A, B", "A -> 2", "then A B"]),
        (SENTENCES, ["Move disks 1 from A to B", "Put disk 1 on B", "Move disk 1 A B", "A -> B"]),
    ],
)
def test_a_garbled_extra_move_is_noticed_wherever_it_stands(lines, extras):
    for extra in extras:
        for at in (0, 3, 7):
            text = "\n".join([*lines[:at], extra, *lines[at:]])
            report = hanoi.check(text, 3, start="A", goal="C")
            assert report.verdict not in ("optimal", "solved"), text


@pytest.mark.parametrize(
    "heading", ["Cyclic rules", "5 disks", "n = 4", "3 disks from A to B", "[4, 3, 2, 1] [] []"]
)
def test_a_heading_withholds_a_pass_but_never_overrules_the_options(heading):
    text = "\n".join([heading, *ARROWS])
    assert hanoi.check(text).verdict == "unclear"
    assert hanoi.check(text, 3, start="A", goal="C", rules="classic").verdict == "optimal"


def test_a_heading_grants_no_pass():
    moves = write(oracle.textbook(3, 0, 1, 2), "{s} -> {t}")
    assert hanoi.check(f"Move 3 disks from A to B\n{moves}").verdict == "unclear"


def test_a_skipped_line_that_resembles_a_move_is_reported():
    report = hanoi.check("\n".join(["Move 2 disks from A to B:", *SENTENCES, "Bye"]))
    assert (report.verdict, report.skipped, report.doubtful) == ("optimal", 2, (1,))
    assert "line 1" in report.reading


PLAN = """\
(move d1 d2 p3)
(move d2 d3 p2)
(move d1 p3 d2)
(move d3 p1 p3)
(move d1 d2 p1)
(move d2 p2 d3)
(move d1 p1 d2)
; cost = 7 (unit cost)
"""


def test_a_pddl_plan_is_followed_through_what_the_disks_rest_on():
    assert hanoi.check(PLAN.upper()).verdict == "optimal"
    assert hanoi.check(PLAN[:48]).verdict == "unfinished"
    for right, wrong, move, reason in (
        ("d1 d2 p1", "d1 d3 p1", 5, "does not rest on d3"),
        ("d1 p3 d2", "d1 p3 p2", 3, "p2, which is not clear"),
        ("d2 d3 p2", "d2 d3 d1", 2, "smaller disk 1"),
    ):
        report = hanoi.check(PLAN.replace(right, wrong))
        assert (report.first_illegal, reason in report.reason) == (move, True)


def test_a_pddl_action_with_further_arguments_is_refused():
    report = hanoi.check(PLAN.replace("move", "move arm"))
    assert (report.verdict, "(move d1 d2 peg3)" in report.reason) == ("unreadable", True)


@pytest.mark.parametrize("form", ["moves", "moves --lang ja", "calls", "pairs", "boards", "json"])
@pytest.mark.parametrize("puzzle", ["1", "5 --pegs 4", "2 --peg-names 左,中,右"])
def test_all_that_print_writes_is_read(render, form, puzzle):
    report = hanoi.check(render(*puzzle.split(), "--print", *form.split()).stdout)
    assert (report.verdict, report.disks) == ("optimal", int(puzzle[0]))


@pytest.mark.parametrize("disks", [1, 2, 3])
@pytest.mark.parametrize(
    "wording",
    [
        "Mueve el disco {d} de {s} a {t}",
        "Déplacer le disque {d} de {s} vers {t}",
        "Bewege Scheibe {d} von {s} nach {t}",
        "将圆盘{d}从{s}移到{t}",
    ],
)
def test_short_lists_in_other_languages(wording, disks):
    assert hanoi.check(write(oracle.textbook(disks), wording)).verdict == "optimal"
    assert hanoi.check(write(oracle.textbook(disks, 1, 2, 0), wording)).verdict == "unclear"


@pytest.mark.parametrize(
    ("version", "said"), [('"1"', "Solved"), ("2", "Upgrade"), ("null", "needs")]
)
def test_the_version_of_a_stored_list(version, said):
    stored = (Path(__file__).with_name("stored") / "moves-1.json").read_text()
    assert said in hanoi.check(stored.replace('"version": 1', f'"version": {version}')).reason


@pytest.mark.parametrize("around", ["{}", "My answer:\n```json\n{}```"])
def test_a_stored_json_list_opens_whole(around):
    report = hanoi.check(
        around.format((Path(__file__).with_name("stored") / "moves-1.json").read_text())
    )
    assert (report.verdict, report.rules, report.start, report.goal) == (
        "optimal",
        "cyclic",
        "3,1/2//",
        "/1/3/2",
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_encodings(encoding):
    Path("a.txt").write_bytes(
        write(THREE, "円盤{d}を{s}から{t}に移動", between="\r\n").encode(encoding)
    )
    assert hanoi.check(Path("a.txt"), encoding="cp932") == hanoi.check("\n".join(SENTENCES))


@pytest.mark.parametrize("names", [("Luë", "Vülö", "Buçgönä"), ("垛巢", "団缎", "巢団"), "αβγ"])
def test_utf_8_is_never_taken_for_something_else(names):
    text = write(THREE, "{s} → {t}", names)
    Path("a.txt").write_text(text, "utf-8")
    assert read_text("a.txt").text.splitlines() == text.splitlines()


@pytest.mark.parametrize("seed", range(10))
def test_noise_gets_a_verdict_or_a_message(seed):
    chance = random.Random(seed)
    samples = ["\n".join(SENTENCES), str(THREE), PLAN, " #  |  |\n--------\n |  |  #\n--------\n"]
    samples += [
        (Path(__file__).with_name("stored") / "moves-1.json").read_text(),
        write(THREE, "{k} {d} {s} {t}", "012"),
    ]
    for _ in range(60):
        data = bytearray(chance.choice([*samples, ""]).encode())
        for _ in range(chance.choice([1, 3, 30])):
            at = chance.randint(0, len(data))
            data[at : at + chance.randrange(3)] = chance.choice(
                [chance.randbytes(2), *(bytes([c]) for c in b'0139-[](),\n #AZ"')]
            )
        Path("a.txt").write_bytes(data)
        try:
            assert (reason := hanoi.check(Path("a.txt"), encoding="cp1252").reason).endswith("."), (
                reason
            )
        except hanoi.InputError as error:
            assert re.search("not a text file|--encoding", str(error)), (error, data)


def verdicts(text):
    """Without the task, and with it."""
    reports = hanoi.check(text), hanoi.check(text, 3, start="first", goal="last")
    return {report.verdict for report in reports}


@pytest.mark.parametrize(
    ("wording", "names"),
    [
        ("第{d}个盘从{s}->{t}", "ABC"),
        ("(move-disk d{d} p{s} p{t} arm1)", "123"),
        ("{k}.000: (move d{d} p{s} p{t}) [1.000]", "123"),
        ("t={k}.5 {s} {t} ok=1", "123"),
        ('[1] "{s} -> {t}"', "ABC"),
    ],
)
def test_other_numbers_on_a_line_are_no_pegs_and_no_counts(wording, names):
    assert verdicts(write(THREE, wording, names)) == {"optimal"}
    assert verdicts(write([*THREE[:2], *THREE[3:]], wording, names)) == {"illegal"}


def test_a_number_that_never_changes_is_no_peg():
    plan = write(oracle.textbook(2), "(move d{d} p{s} p{t} arm1)", "123")
    assert hanoi.check(plan, 2).verdict == "optimal"


def test_a_number_that_never_changes_is_a_disk_only_if_it_is_called_one():
    assert verdicts(write(THREE, "Move disk 1 from {s} to {t}")) == {"illegal"}
    assert verdicts(write(THREE, "3 {s} {t}")) == {"unclear"}
    text = write(THREE, "Thread 1: {s} -> {t}")
    assert verdicts(text) == {"unclear"}
    assert hanoi.check(text, pattern="{source} -> {target}").verdict == "optimal"


def test_each_move_may_open_with_a_word_of_its_own():
    words = ["First", "Next", "Then", "Now", "After that", "Then", "Finally"]
    lines = [
        f"{word}, {line.replace('Move', 'move')}."
        for word, line in zip(words, SENTENCES, strict=True)
    ]
    assert verdicts("\n".join(lines)) == {"optimal"}
    assert verdicts("\n".join(lines[:-1])) == {"unfinished"}


@pytest.mark.parametrize("order", ["Then put the big one on B", "Finally move it back to A."])
@pytest.mark.parametrize("at", [0, 3, 7])
def test_an_order_that_names_one_peg_is_not_skipped(order, at):
    report = hanoi.check("\n".join([*SENTENCES[:at], order, *SENTENCES[at:]]), 3)
    assert (report.verdict, report.line) == ("unclear", at + 1)


@pytest.mark.parametrize("order", ["Move 2 disks from B to C", "Move disks 1 and 2 from B to C"])
def test_an_order_for_several_disks_is_skipped_only_if_the_next_move_starts_on_it(order):
    for at, verdict in ((3, "unclear"), (4, "optimal"), (7, "unclear")):
        assert verdicts("\n".join([*SENTENCES[:at], order, *SENTENCES[at:]])) == {verdict}


def test_a_base_case_may_have_words_of_its_own():
    moves = oracle.textbook(4)
    wordings = {1: "{}. Slide the tiny one from {} to {}"}
    lines = [
        wordings.get(disk, "{}. Heave a slab from {} to {}").format(k, "ABC"[s], "ABC"[t])
        for k, (disk, s, t) in enumerate(moves, 1)
    ]
    report = hanoi.check("\n".join(lines))
    assert (report.verdict, report.moves) == ("optimal", 15)


def test_list_numbers_are_no_disks_when_the_wordings_take_turns():
    lines = ["1. Move the small disk from A to B", "2. Move the big disk from A to C"]
    lines.append("3. Move the small disk from B to C")
    assert hanoi.check("\n".join(lines)).verdict == "optimal"


def test_the_last_words_of_an_online_compiler_leave_no_moves_out():
    assert verdicts("\n".join([*SENTENCES, "", "...Program finished with exit code 0"])) == {
        "optimal"
    }


def test_a_closing_line_may_contradict_the_heading():
    text = "\n".join(["n=3", *SENTENCES, "n=4", "RecursionError"])
    assert hanoi.check(text).verdict == "unclear"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(SENTENCES * 3),
        write(THREE, "Disc {k} shifted from {s} to {t}"),
        "\n".join(["First:", *ARROWS[:2], "", "Last:", *ARROWS[-3:-1][::-1]]),
        write(THREE, "Move from source to target"),
        write(THREE, "Move from {{a}} to {{b}}"),
        write(THREE, "carry {s}->{t}", between="n"),
        "It is easy.\nMove disk 3 from A to C.",
    ],
)
def test_a_failure_needs_as_sure_a_reading_as_a_pass(text):
    assert verdicts(text) <= {"unclear", "unreadable"}


@pytest.mark.parametrize(
    ("crash", "error"),
    [
        ('Traceback:\n  File "a.py", line 3\n    go(1, "A", "C")\nKeyError: 2', "KeyError: 2"),
        (
            'Exception in thread "main" java.lang.StackOverflowError' + "\n\tat T.go(T.java:5)" * 9,
            "java.lang.StackOverflowError",
        ),
        (
            "RangeError: too deep" + "\n    at go (/a.js:2:3)\n    at go (/a.js:3:1)" * 4,
            "RangeError",
        ),
        ("Segmentation fault (core dumped)", "Segmentation fault"),
    ],
)
def test_a_crash_is_named_with_its_error(crash, error):
    for moves, verdict in (([], "unreadable"), (SENTENCES[:4], "unfinished")):
        report = hanoi.check("\n".join([*moves, crash]), 3, goal="C")
        assert (report.verdict, f"crashed: {error}" in report.reason) == (verdict, True)


@pytest.mark.parametrize(
    "text",
    [
        "Goal: A -> C\n" + "\n".join(ARROWS),
        "\n".join(line.replace("Move disk 1", "Take disk 1") for line in SENTENCES),
        f"moves = {THREE[:2]}\nmoves = {THREE}",
        write(THREE, "{d}.0,{s}.0,{t}.0", "012"),
    ],
)
def test_a_wording_is_shown_only_if_it_works(text):
    report = hanoi.check(text)
    assert report.verdict == "optimal"
    assert hanoi.check(text, pattern=report.wording).verdict == "optimal"


def test_a_pattern_of_many_fields_ends_on_a_long_word():
    report = hanoi.check("a" * 5000 + " " + "塔" * 5000, pattern="{}a" * 17 + "{source}>{target}")
    assert "Nothing matches" in report.reason
    with pytest.raises(hanoi.InputError, match="over 20 fields"):
        hanoi.check("A>C", pattern="{}" * 19 + "{source}>{target}")


def test_a_file_that_is_not_unicode_is_read_in_the_code_page_of_the_machine(monkeypatch):
    Path("a.txt").write_text("Диск 1 → C", "utf-16")
    Path("b.txt").write_text("Диск 1", "cp1251")
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1251")
    assert read_text("a.txt", "gbk").text == "Диск 1 → C"
    assert read_text("b.txt").text == "Диск 1"
    with pytest.raises(hanoi.InputError, match="--encoding"):
        read_text("b.txt", "ascii")


def test_numbers_that_count_up_are_steps_in_a_table_but_disks_in_triples():
    assert hanoi.check("1,0,1\n2,0,2\n3,1,2", 2).verdict == "optimal"
    assert hanoi.check("moves = [[1, 0, 1], [2, 0, 2], [3, 1, 2]]", 2).first_illegal == 3


@pytest.mark.parametrize("disks", [2, 3])
@pytest.mark.parametrize(
    ("above", "wording", "between"),
    [
        ("", "{s} -> {t}\nMove disk {d} from {s} to {t}", "\n"),
        ("", "Scheibe {d} von {s} nach {t}", " "),
        ("", "Диск {d} с {s} на {t}", " "),
        ("", "(move d{d} p{s} p{t} arm1)", "\n"),
        ("Start: D3 D2 D1\n", "move D{d} {s} {t}", "\n"),
    ],
)
def test_a_legal_list_in_an_odd_shape_is_never_called_illegal(disks, above, wording, between):
    for last, verdict in ((None, "optimal"), (-1, "unfinished")):
        text = above + write(oracle.textbook(disks)[:last], wording, "123", between)
        report = hanoi.check(text, disks, start="first", goal="last")
        assert report.verdict in (verdict, "unclear", "unreadable"), f"{report}\n{text}"


def test_two_triples_are_not_taken_for_steps():
    assert hanoi.check("moves = [[1, 0, 1], [2, 0, 2]]", 2).verdict == "unfinished"

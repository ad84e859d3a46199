"""hanoi-check on a class: sources and outputs together, and a picture of each failure."""

import csv
import json
import os
import subprocess
from pathlib import Path

import pypdfium2
import pytest

import hanoi_render as hanoi

TASK = ["--disks", "3", "--start", "first", "--goal", "last"]
RIGHT = """
def tower(n, a, c, b):
    if n:
        tower(n - 1, a, b, c)
        print(a, "->", c)
        tower(n - 1, b, c, a)
"""
SWAPPED = RIGHT.replace("b, c, a)", "b, a, c)")
ILLEGAL = "A -> C\nA -> C\n"


def hand_in(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def drawn():
    return sorted(path.as_posix() for path in Path("out").rglob("*") if path.is_file())


def last_page(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(pdf[len(pdf) - 1].get_textpage().get_text_range().split())


def test_sources_and_outputs_share_a_table_and_only_failures_are_drawn(check):
    hand_in({
        "class/1/tower.py": RIGHT,
        "class/2/tower.PY": SWAPPED,
        "class/3/moves.txt": ILLEGAL,
        "class/4/short.txt": "A -> C\nA -> B\n",
        "class/5/notes.txt": "I did not get it to work.",
    })  # fmt: skip
    done = check(*TASK, "class", "--csv", "--out", "out/{name}.pdf", status=2)
    rows = list(csv.DictReader(done.stdout.splitlines()))
    verdicts = ["sound", "illegal", "illegal", "unfinished", "unreadable"]
    assert [row["verdict"] for row in rows] == verdicts
    assert [bool(row["mend"]) for row in rows] == [False, True, False, False, False]
    assert "line 6" in rows[1]["mend"]
    assert drawn() == ["out/2/tower.pdf", "out/3/moves.pdf", "out/4/short.pdf"]
    assert "tower(n - 1, b, c, a)" in last_page("out/2/tower.pdf")
    assert "Disk 2 cannot go on the smaller disk 1" in last_page("out/3/moves.pdf")
    assert "The goal is not reached" in last_page("out/4/short.pdf")
    assert "tower(n - 1, b, c, a)" in check(*TASK, "class", status=2).stdout


def test_python_judges_a_source_too():
    hand_in({"a.py": RIGHT, "b.py": SWAPPED})
    assert hanoi.check(Path("a.py"), 4).verdict == "sound"
    assert "tower(n - 1, b, c, a)" in hanoi.check(Path("b.py"), 4).mend


def test_a_name_is_as_short_as_tells_the_files_apart_and_is_never_a_field(check):
    names = ["x/a.txt", "x/A.py", "x/b.txt", "x/c.txt", "y/c.txt", "y/{n} {step}.txt"]
    hand_in({name: SWAPPED if name.endswith(".py") else ILLEGAL for name in names})
    check(*TASK, "x", "y", "-o", "out/{name}.svg", status=1)
    names = ["A.py", "a.txt", "b", "x/c", "y/c", "{n} {step}"]
    assert drawn() == [f"out/{name}.svg" for name in names]


def test_a_picture_stays_below_its_folder(check):
    hand_in({"x/a.txt": ILLEGAL, "y/a.txt": ILLEGAL, "here/keep": ""})
    check(*TASK, "../x/a.txt", "../y/a.txt", "-o", "../out/{name}.svg", status=1, cwd="here")
    assert drawn() == ["out/x/a.svg", "out/y/a.svg"]


def test_one_file_or_a_pipe_needs_no_name(check):
    check(*TASK, "-", "-o", "out/a.pdf", input=ILLEGAL, status=1)
    assert "Step 2 is illegal" in last_page("out/a.pdf")


def test_what_cannot_be_drawn_says_so_in_its_row_and_the_rest_go_on(check):
    hand_in({"class/a.txt": ILLEGAL, "class/b.svg": ILLEGAL, "class/c.txt": ILLEGAL})
    Path("class/a.svg").mkdir()
    done = check(*TASK, "class", "--json", "-o", "class/{name}.svg", status=2)
    rows = {Path(row["file"]).name: row for row in map(json.loads, done.stdout.splitlines())}
    assert [rows[name]["verdict"] for name in ("a.txt", "b.svg", "c.txt")] == ["illegal"] * 3
    assert "Not drawn: " in rows["b.svg"]["reason"]
    assert Path("class/b.svg").read_text() == ILLEGAL
    assert Path("class/c.svg").exists()
    done = check(*TASK, "class/a.txt", "class/c.txt", "-o", "class/{name}.svg", status=1)
    assert "Not drawn: could not write class" in done.stdout


def test_a_bad_option_is_one_error_and_no_verdict(check):
    hand_in({"a.txt": ILLEGAL})
    for option in (["-o", "a.gfi"], ["--encoding", "klingon"], ["--pegs", "2"]):
        done = check("a.txt", "a.txt", *option, status=2)
        assert (done.stdout, done.stderr.count("\n")) == ("", 1)


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
def test_a_long_check_shows_its_progress():
    import pty

    hand_in({f"class/{number}.py": SWAPPED for number in range(300)})
    screen, terminal = pty.openpty()
    command = ["hanoi-check", "class", "-o", "out/{name}.gif"]
    with subprocess.Popen(command, stderr=terminal, env={**os.environ, "TERM": "xterm"}) as run:
        os.close(terminal)
        seen = b""
        while b"%" not in seen:
            seen += os.read(screen, 4096)
        run.terminate()
    os.close(screen)
    assert b"Checking" in seen

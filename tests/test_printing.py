import json
import subprocess
import sys

import oracle
import pytest

TWO_BOARDS = """\
 #   |   |  $
###  |   |  $
-----------

 |   |   |  $
###  #   |  $
-----------

""".replace("$", "")


def test_each_form(render):
    def printed(*arguments):
        return render(2, "--print", *arguments).stdout

    assert printed("pairs") == "(0, 1)\n(0, 2)\n(1, 2)\n"
    assert printed("count") == "3\n"
    assert printed("boards", "--steps", ":1") == TWO_BOARDS
    assert printed("moves", "--steps", "1:2") == "Move disk 2 from A to C\n"
    assert printed("moves", "--lang", "ja") == "1をAからBに移動\n2をAからCに移動\n1をBからCに移動\n"
    assert json.loads(printed("json"))["moves"] == [list(move) for move in oracle.textbook(2)]


def test_printing_writes_no_file(render, tmp_path):
    assert render(64, "--print", "count").stdout == f"{2**64 - 1}\n"
    assert not list(tmp_path.iterdir())


def test_printing_ends_quietly_when_the_reader_leaves():
    command = ["hanoi-render", "64", "--print", "pairs"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"(0, 1)\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait(20)) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        ("--print pairs", "PIL numpy matplotlib pydantic rich"),
        ("-o a.gif", "numpy matplotlib av pydantic rich"),
    ],
)
def test_quick_jobs_load_no_slow_library(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "hanoi_render", "3", *arguments.split()]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & set(unwanted.split())

"""hanoi-render: its arguments, its help, and what it refuses."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import hanoi_render as hanoi
from hanoi_render.cli.render import EXAMPLES, OPTIONS, main
from hanoi_render.options import dashed
from hanoi_render.saving.limits import MAX_SVG_BEATS

OTHER_FORMATS = "numpy matplotlib av imageio pptx lxml fpdf fontTools"
SMALL = ["--size", "160x90"]


def everything():
    return {str(path): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("disks", ["2 3 4", "2,3,4", "2-4", "2..4", "4 2-3 3", "２－４"])
def test_every_form_of_disks(render, disks):
    assert sorted(map(int, render(*disks.split(), "--print", "count").stdout.split())) == [3, 7, 15]


def test_the_default_name_and_the_summary(render):
    done = render(4)
    assert done.stdout == ""
    assert (
        done.stderr == f"hanoi_4.gif: 15 moves, 15.5 s, {os.path.getsize('hanoi_4.gif'):,} bytes\n"
    )
    assert render(4, "--quiet").stderr == ""


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_equals_single_runs(render, jobs):
    done = render("2-3", *SMALL, "-o", "new/deep/{n}.GIF", "-o", "a.gif", "--jobs", jobs)
    assert len(done.stderr.splitlines()) == 4
    for disks in (2, 3):
        single = hanoi.animate(disks, size="160x90").save("single.gif")[0].read_bytes()
        assert (
            Path(f"new/deep/{disks}.GIF").read_bytes()
            == Path(f"a_{disks}.gif").read_bytes()
            == single
        )


def test_a_batch_works_with_spawn():
    Path("moves.txt").write_text("A -> B\nA -> B\n")
    script = (
        "import multiprocessing, hanoi_render.cli;"
        "multiprocessing.set_start_method('spawn'); hanoi_render.cli.render_main()"
    )
    for job in (["2-3", "--depth", "1"], ["--replay", "moves.txt"]):
        outputs = ["-o", "a{n}.gif", "-o", "a{n}.svg"]
        subprocess.run([sys.executable, "-c", script, *job, *outputs, "--jobs", "2"], check=True)
    assert sorted(everything()) == ["a2.gif", "a2.svg", "a3.gif", "a3.svg", "moves.txt"]
    assert Image.open("a3.gif").n_frames > 30


@pytest.fixture
def refusal(monkeypatch, capsys):
    """The message for a command line that is refused. It runs in this process, for speed."""

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["hanoi-render", *arguments])
        with pytest.raises(SystemExit) as ending:
            main()
        out, message = capsys.readouterr()
        assert (ending.value.code, out) == (2, "")
        return message

    return run


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "how many disks"),
        ("0", "from 1 to 64"),
        ("65", "from 1 to 64"),
        ("four", "'four'"),
        ("5-3", "Write 3-5"),
        ("1-99999999999", "from 1 to 64"),
        ("4 hanoi.gif", "put --out before it"),
        ("4 mine.js", "put --code before it"),
        ("4 -o a.gfi", "Did you mean '.gif'"),
        ("4 --panel stack tree", "commas"),
        ("4 -o folder/", "names no format"),
        ("4 --background blak", "Did you mean 'black'"),
        ("4 --palette red,nope", "unknown colour 'nope'"),
        ("4 --theme drak", "Did you mean 'dark'"),
        ("4 --theme gone.toml", "cannot read gone.toml"),
        ("4 --titel x", "--title"),
        ("4 -o a.gif -o a.mp4 --size 641x360", "642x360"),
        ("4 -o a.mp4 --size 4096x4096", "4096x2304"),
        ("4 --size 5000x100", "4096"),
        ("64 --steps 0 --size 64x36", "larger --size"),
        ("4 --move-time nan", "seconds"),
        ("4 --move-time 0", "less than one frame"),
        ("4 --fps 60", "at most 50"),
        ("4 --steps 3:16", "from 0 to 15"),
        ("3-5 --steps 9", "from 0 to 7"),
        ("4 --steps 1,2", "for stills"),
        ("4 --sheet", "for stills"),
        ("4 --move-time 1 --duration 9", "Give one of them"),
        ("4 --duration 2 --hold 1", "shorter --hold"),
        ("4 --peg-names a,b", "2 names for 3 pegs"),
        ("4 --pegs 11", "from 3 to 10"),
        ("4 --rules AB,BA", "cannot be reached"),
        ("4 --start 3,2,1//", "disk 4 is missing"),
        ("4 -o a.gif -o ./A.gif", "two outputs"),
        ("4 -o a{step}.gif", "numbers stills"),
        ("3 40 -o x.gif", "--steps 0:100.*--duration 30"),
        ("13 -o a.pdf", "5,000"),
        ("4 --print paris", "Did you mean 'pairs'"),
        ("4 --jobs 0", "--jobs"),
        ("3 4 --replay x.txt", "one disk count"),
        ("3 --pattern {source}>{target}", "replay"),
        ("4 --move 2", "No such option: --move.*--move-time"),
        ("4 --o a.gif", "No such option: --o"),
        ("4 -x", "No such option: -x.*See hanoi-render --help"),
        ("4 --out", "'--out' requires an argument"),
        ("4 -o", "'-o' requires an argument"),
        ("4 --sheet=yes", "'--sheet' does not take a value"),
        ("4 -o 'a.gif'", "cmd.exe.*double quotes"),
        ("4 --title 'Tower of Hanoi'", "cmd.exe.*double quotes"),
        ("4 -o a.gif -o a.gif/b.gif", "two outputs would be a.gif"),
        ("3 --background none -o a.gif -o a.mp4", r"\.mp4.*see-through.*\.mov or \.webm"),
        ("3 --background transparent -o a.JPG", r"\.jpg.*see-through.*\.png"),
        ("3 --click", r"\.gif.*Write \.html, \.js or \.pptx"),
        ("3 --click -o a.pdf -o a.svg", r"\.svg.*Write \.html, \.js or \.pptx"),
        ("3 --template a.pptx", r"for a deck. Write a \.pptx"),
        ("3 --encoding klingon", "no encoding"),
        ("3 13 --click -o a.pptx", "8,192 slides.*5,000"),
        ("3 18 -o a.pptx", "limit is 200,000"),
        ("15 -o a.svg", f"{MAX_SVG_BEATS:,}.*--duration 30.*html"),
        ("3 --steps 1,2 -o a.png --print moves", "span of steps"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(refusal, arguments, message):
    assert re.fullmatch(f"error: .*{message}.*\n", refusal(arguments.split()))
    assert everything() == {}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
@pytest.mark.parametrize("options", ["--sheet", "--sheet --columns 4", "--calls", "--click"])
@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_endless_stills_are_refused_at_once(render, options, suffix):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))

    done = render(64, *options.split(), "-o", f"a.{suffix}", status=2, preexec_fn=limit)
    assert "--steps" in done.stderr


def test_python_names_a_misspelt_option():
    with pytest.raises(hanoi.InputError, match="Did you mean 'move_time'"):
        hanoi.animate(3, movetime=1)


def test_escape_codes_do_not_reach_the_terminal(render):
    assert "\x1b" not in render(3, "--theme", "\x1b[2J[bold]", status=2).stderr


@pytest.mark.parametrize("encoding", ["cp932", "cp1252"])
def test_output_survives_a_narrow_console(render, check, encoding):
    env = {"PYTHONIOENCODING": encoding}
    usage = render("--help", env=env, text=False).stdout.decode(encoding)
    assert all(dashed(name) in usage for name in OPTIONS)
    assert "{step}" in usage
    assert usage.isascii()
    assert check("--help", env=env, text=False).stdout.isascii()
    done = render(1, "--print", "moves", "--lang", "ja", "-o", "é塔.gif", env=env, text=False)
    assert done.stdout.decode() == "1をAからCに移動\n"
    Path("é塔.txt").write_bytes(done.stdout)
    assert b"2 optimal" in check("é塔.txt", "é塔.txt", env=env, text=False).stdout


def test_version(render):
    assert render("--version").stdout == f"hanoi-render {hanoi.__version__}\n"


def test_the_first_screen_of_help_has_the_main_job(render):
    lines = render("-h", env={"COLUMNS": "80"}).stdout.splitlines()
    assert max(map(len, lines)) <= 80
    screen = "\n".join(lines[:24])
    for needed in ("hanoi-render 4 --out hanoi.gif", "3-6", "--out", ".pptx", "hanoi_{n}.gif"):
        assert needed in screen


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_of_help_run_in_any_shell(render, example):
    assert "'" not in example
    _, *arguments = shlex.split(example.split("|")[-1])
    render(*arguments, "--steps", "0:1", input="A -> B\nA -> C\nB -> C\n")
    assert os.path.getsize(arguments[-1]) > 0


def test_a_value_may_look_like_an_option_and_arguments_stand_anywhere(render):
    done = render("--peg-names", "--help,-o,--", "--print=moves", "-q", 1)
    assert re.search(" --help .* --\n", done.stdout)


@pytest.mark.parametrize(
    ("flag", "keyword"),
    [
        ("--marks", {"marks": True}),
        ("--no-marks", {"marks": False}),
        ("--no-board", {"board": False}),
        ("--no-labels", {"labels": False}),
    ],
)
def test_a_switch_is_its_python_keyword(render, flag, keyword):
    options = {"panel": "stack,tree", "motion": "step" if flag == "--no-marks" else "smooth"}
    render(2, "--panel", "stack", "--panel", "tree", "--motion", options["motion"], flag)
    switched = hanoi.animate(2, **options, **keyword).save("switched.gif")[0].read_bytes()
    plain = hanoi.animate(2, **options).save("plain.gif")[0].read_bytes()
    assert Path("hanoi_2.gif").read_bytes() == switched != plain


def test_together_makes_one_file_for_each_path(render):
    done = render("1-3", "--together", "-o", "a.gif", "-o", "b{n}.svg", "--print", "count")
    assert done.stdout.split() == ["1", "3", "7"]
    assert "a.gif: 1, 3 and 7 moves, " in done.stderr
    assert sorted(everything()) == ["a.gif", "b1-3.svg"]
    hanoi.beside(*map(hanoi.animate, (1, 2, 3))).save("python.gif")
    assert Path("a.gif").read_bytes() == Path("python.gif").read_bytes()


@pytest.mark.parametrize(("disks", "name"), [("2", "hanoi_2.gif"), ("1,3", "hanoi_1_3.gif")])
def test_together_names_its_counts(render, disks, name):
    render(disks, "--together", "--motion", "step")
    assert list(everything()) == [name]


def test_replay_takes_a_pattern(render):
    backwards = "B A\nC A\nC B\n"
    pattern = ["--pattern", "{target} {source}"]
    done = render("--replay", "-", *pattern, "--print", "pairs", input=backwards)
    assert done.stdout == "(0, 1)\n(0, 2)\n(1, 2)\n"


def test_calls_are_printed_for_each_count(render):
    singles = [render(disks, "--print", "calls").stdout for disks in (1, 2)]
    assert render("1-2", "--print", "calls").stdout == "".join(singles)


def test_click_is_for_the_outputs_that_can_wait(render):
    done = render(2, "--click", "-o", "a.gif", "-o", "a.pptx", "--jobs", 1)
    assert re.search(r"a.gif: 3 moves, [\d.]+ s.*\na.pptx: 3 moves, 4 slides", done.stderr)
    assert "4 stills" in render(2, "--click", "-o", "a.png", *SMALL).stderr


def test_a_deck_is_limited_chapter_by_chapter():
    clicked, film = hanoi.animate(2, click=True), hanoi.animate(2)
    with pytest.raises(hanoi.InputError, match="8,192 slides"):
        hanoi.chain(film, hanoi.animate(13, click=True)).save("a.pptx")
    with pytest.raises(hanoi.InputError, match="limit is 200,000"):
        hanoi.chain(clicked, hanoi.animate(18)).save("a.pptx")


def test_the_way_out_of_a_long_svg_works(render):
    render(15, "--duration", 30, "-o", "a.svg")
    assert Path("a.svg").read_text("utf-8").rstrip().endswith("</svg>")


def test_every_export_is_there():
    assert {"animate", "beside", "chain"} <= set(hanoi.__all__) <= set(dir(hanoi))
    assert all(getattr(hanoi, name).__name__ == name for name in hanoi.__all__)
    assert not hasattr(hanoi, "anmate")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        ("3", f"{OTHER_FORMATS} rich pydantic pygments tree_sitter multiprocessing"),
        ("3 --print moves", "rich PIL numpy tree_sitter multiprocessing"),
    ],
)
def test_a_plain_run_imports_nothing_that_other_features_need(render, arguments, unwanted):
    log = render(*arguments.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    imported = set(re.findall(r"\| +([\w.]+)$", log, re.MULTILINE))
    assert "hanoi_render.clip" in imported
    assert imported.isdisjoint(unwanted.split())


def test_python_needs_no_typer():
    script = "import sys, hanoi_render as h; h.animate(2).save('a.gif'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "PIL" in loaded
    assert set(loaded).isdisjoint(["typer", *OTHER_FORMATS.split()])


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("--th", "--theme"),
        ("--no-b", "--no-board"),
        ("--theme d", "dark"),
        ("--lang e", "en es"),
        ("--panel stack,c", "stack,code stack,count"),
    ],
)
def test_a_shell_completes_options_and_their_values(render, typed, offered):
    line = {"COMP_WORDS": f"hanoi-render {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = render(env={"_HANOI_RENDER_COMPLETE": "complete_bash", **line})
    assert done.stdout.split() == offered.split()
    assert everything() == {}


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_script_for_completion_is_shown():
    script = subprocess.check_output(["bash", "-c", "hanoi-render --show-completion; true"])
    assert b"_HANOI_RENDER_COMPLETE=complete_bash" in script


def test_printing_one_state_says_how_to_get_its_move(render):
    done = render(3, "--print", "moves", "--steps", 4)
    assert (done.stdout, "Write 3:4" in done.stderr) == ("", True)

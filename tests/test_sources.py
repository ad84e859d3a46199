"""The verdict on a source file, as hanoi-check gives it."""

import json
import shlex
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import oracle
import programs
import pytest

from hanoi_render.options import PuzzleOptions
from hanoi_render.program.follow import check_source, followed

SOURCES = Path(__file__).parent / "sources"
EXPECTED = json.loads((SOURCES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_programs_that_are_easily_misread(name):
    expected = EXPECTED[name]
    words = shlex.split(expected["options"].replace("--", ""))
    options = dict(zip(words[::2], words[1::2], strict=True))
    report = check_source(SOURCES / name, options.pop("disks"), PuzzleOptions(**options))
    assert report.verdict in expected["verdict"], report
    assert expected.get("mend_has", "") in (report.mend or "")


def checked(text, suffix=".py", disks=3, **options):
    path = Path(f"Main{suffix}")
    path.write_text(text, "utf-8")
    return check_source(path, disks, PuzzleOptions(**options))


def changed(text, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


PYTHON = """\
count = 0
def hanoi(n, src, dst, via):
    global count
    if n == 0:
        return
    hanoi(n - 1, src, via, dst)
    count += 1
    print("Disk %d from %s to %s" % (n, src, dst))
    hanoi(n - 1, via, dst, src)
hanoi(3, "A", "C", "B")
"""
PRINT = PYTHON.splitlines()[7].strip()
METHOD = """\
class Game:
    def __init__(self):
        self.count = 0
    def hanoi(self, n, src, dst, via):
        if n > 0:
            self.hanoi(n - 1, src, via, dst)
            self.count += 1
            print(src, dst)
            self.hanoi(n - 1, via, dst, src)
Game().hanoi(3, "A", "C", "B")
"""
C = r"""#include <stdio.h>
#define DISKS 3
static int count = 0;
void hanoi(int disks, char a, char c, char b);
int main(void) { int size = DISKS; hanoi(size, 'A', 'C', 'B'); return 0; }
void hanoi(int n, char src, char dst, char via) {
  if (n == 0) return;
  int rest = n - 1;
  hanoi(rest, src, via, dst);
  count++;
  printf("Disk %d from %c to %c\n", n, src, dst);
  hanoi(rest, via, dst, src);
}
"""
CPP = """#include <iostream>
using namespace std;
struct Move { char from, to; };
class Game { public: void hanoi(int, char, char, char); private: int count = 0; };
void Game::hanoi(int n, char src, char dst, char via) {
  if (n == 0) return;
  hanoi(n - 1, src, via, dst);
  count++;
  cout << src << " to " << dst << endl;
  hanoi(n - 1, via, dst, src);
}
int main() { Game game; for (auto &size : {3}) game.hanoi(size, 'A', 'C', 'B'); }
"""
JAVA = """\
public class Main {
  static void hanoi(int n, String src, String dst, String via) {
    if (n == 0) return;
    hanoi(n - 1, src, via, dst);
    count++;
    System.out.printf("Disk %d from %s to %s%n", n, src, dst);
    hanoi(n - 1, via, dst, src);
  }
  static int count = 0;
  public static void main(String[] args) { hanoi(3, "A", "C", "B"); }
}
"""
JAVASCRIPT = """\
class Game {
  count = 0;
  hanoi(n, src, dst, via = "B") {
    if (n === 0) return;
    if (n > 0) { var rest = n - 1; }
    this.hanoi(rest, src, via, dst);
    this.count++;
    show(src, dst);
    this.hanoi(rest, via, dst, src);
  }
}
function show(from, to) { console.log(`${from} to ${to}`); }
[3].forEach(size => new Game().hanoi(size, "A", "C", "B"));
"""
RIGHT = [(PYTHON, ".py"), (METHOD, ".py"), (C, ".c"), (CPP, ".cpp"), (JAVA, ".java")]
RIGHT += [(JAVASCRIPT, ".js")]
COMMANDS = {
    ".py": [sys.executable],
    ".c": ["gcc", "-Werror=format", "-o", "built"],
    ".cpp": ["g++", "-o", "built"],
    ".java": ["java"],
    ".js": ["node"],
}


def really_works(suffix):
    """Whether the file that was last checked compiles, or for a script runs to its end."""
    if not shutil.which(COMMANDS[suffix][0]):
        pytest.skip(f"{COMMANDS[suffix][0]} is not installed")
    done = subprocess.run([*COMMANDS[suffix], f"Main{suffix}"], capture_output=True)
    return done.returncode == 0


@pytest.mark.parametrize(("text", "suffix"), RIGHT, ids=range(len(RIGHT)))
def test_a_right_program_is_sound_and_no_more(text, suffix):
    report = checked(text, suffix, start="first", goal="last")
    assert (report.verdict, report.moves, report.mend) == ("sound", 7, None), report
    assert "the program was not run" in report.reason
    assert really_works(suffix)


@pytest.mark.parametrize(
    ("text", "suffix", "changes", "cause"),
    [
        (PYTHON, ".py", ("    global count\n", ""), "Line 6 uses `count`"),
        (PYTHON, ".py", ("count = 0\n", ""), "uses `count`"),
        (PYTHON, ".py", ("print", "pirnt"), "uses `pirnt`"),
        (PYTHON, ".py", ("(n, src, dst))", "(n, src, dts))"), "uses `dts`"),
        (PYTHON, ".py", ('hanoi(3, "A"', 'hanio(3, "A"'), "Line 10 uses `hanio`"),
        (PYTHON, ".py", ('"A", "C", "B"', "A, C, B"), "Line 10 uses `A`"),
        (PYTHON, ".py", ("count = 0", "from os import *", "count += 1", "tick()"), "uses `tick`"),
        (PYTHON, ".py", ("(n, src, dst))", "(src, dst))"), "format"),
        (PYTHON, ".py", ("(n, src, dst))", "(n, src, dst, via))"), "format"),
        (PYTHON, ".py", ("(n, src, dst))", "(src, n, dst))"), "format"),
        (PYTHON, ".py", (PRINT, 'print("{} to {} {}".format(src, dst))'), "format"),
        (PYTHON, ".py", (PRINT, 'print("{src} to {dst}".format(src, dst))'), "format"),
        (PYTHON, ".py", (PRINT, 'print(src + "-" + dst)', '"A", "C", "B"', "1, 3, 2"), "adds"),
        (PYTHON, ".py", (PRINT, "dst.append(src.pop())"), "for a list of disks"),
        (PYTHON, ".py", ('"B")', '"B"'), "syntax error"),
        (METHOD, ".py", ("self.hanoi(n - 1, via", "hanoi(n - 1, via"), "`self.` before"),
        (METHOD, ".py", ("self, n", "n"), "uses `self`"),
        (METHOD, ".py", ("self.count = 0", "pass"), "uses `self.count`"),
        (METHOD, ".py", ("self.count = 0", "pass", "+= 1", "= self.count + 1"), "`self.count`"),
        (JAVASCRIPT, ".js", ("this.count++", "total = total + 1"), "uses `total`"),
        (METHOD, ".py", ('"C", "B")', '"C")'), "other arguments"),
        (C, ".c", ("static int count = 0;", ""), "Line 10 uses `count`"),
        (C, ".c", ("static int count = 0;", "", "int size", "int count, size"), "`count`"),
        (C, ".c", ("static int count = 0;", "", "src);\n}", "src);\n}\nint count;"), "`count`"),
        (C, ".c", ("int rest = n - 1;", "{ int rest = n - 1; }"), "Line 9 uses `rest`"),
        (C, ".c", ("count++", "count += disks"), "uses `disks`"),
        (C, ".c", ("printf(", "prinf("), "uses `prinf`"),
        (C, ".c", ("hanoi(size", "hanoi(sise"), "Line 5 uses `sise`"),
        (C, ".c", ("hanoi(size", "hanio(size"), "Line 5 uses `hanio`"),
        (C, ".c", ("n, src, dst)", "src, dst)"), "format"),
        (C, ".c", ("%c to %c", "%s to %s"), "format"),
        (C, ".c", ("return 0;", "return 0"), "Line 5 has a syntax error"),
        (CPP, ".cpp", ("count++", "moves++"), "uses `moves`"),
        (CPP, ".cpp", ("Game::", "", "game.", ""), "uses `count`"),
        (JAVA, ".java", ("static void hanoi", "void hanoi"), "Line 10 uses `hanoi`"),
        (JAVA, ".java", ("static int", "int"), "Line 5 uses `count`"),
        (JAVA, ".java", ("System", "system"), "uses `system`"),
        (JAVA, ".java", ("n, src, dst)", "n, src)"), "format"),
        (JAVASCRIPT, ".js", ("this.hanoi", "hanoi"), "`this.` before"),
        (JAVASCRIPT, ".js", ("this.count", "count"), "uses `count`"),
        (JAVASCRIPT, ".js", ("var rest", "let rest"), "uses `rest`"),
        (JAVASCRIPT, ".js", ("    show", "    this.show", "function show", "function s"), "show"),
        (JAVASCRIPT, ".js", ("console.log", "console.Log"), "uses `console.Log`"),
        (JAVA, ".java", ("printf", "printF"), "uses `System.out.printF`"),
        (PYTHON, ".py", ("= 0\n", "= 0; m = []\n", PRINT, "m.push((src, dst))"), "`m.push`"),
        (JAVA, ".java", ("printf", "println"), "more than one value"),
        (C, ".c", ("Disk %d from %c to %c", "Move"), "has no move"),
        (CPP, ".cpp", ("using namespace std;", ""), "uses `cout`"),
        (CPP, ".cpp", ("cout <<", "cout >>"), "`cout` takes `<<`"),
        (JAVASCRIPT, ".js", ("${to}", "${too}"), "Line 12 uses `too`"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_program_that_really_fails_gets_no_pass(text, suffix, changes, cause):
    report = checked(changed(text, *changes), suffix)
    assert report.verdict == "unclear", report
    assert cause in report.reason
    assert "is right" not in report.reason.partition("Put that right")[0]
    assert not really_works(suffix)


@pytest.mark.parametrize(
    "move",
    [
        'print(f"Disque {n} vers {dst} de {src}")',
        'print(f"Scheibe {n} nach {dst} von {src}")',
        'print(f"{dst}へ{src}から")',
        'print(f"Move 1 disk from {src} to {dst}")',
        'print(f"Take {n} disc from {src} to {dst}")',
        'print("%(a)s to %(b)s, 100%%" % {"b": dst, "a": src})',
        'print("{{{}}} to {{{}}}".format(src, dst))',
        'print "from", src, "to", dst',
        "log.append((src, dst)); copy.append((src, dst)); print(src, dst)",
        "if verbose: print(src, dst)",
        "if not quiet: print(src, dst)",
        "tell(src, dst)",
    ],
)
def test_a_move_is_read_however_it_is_told(move):
    text = changed(PYTHON, PRINT, move) + "log, copy, verbose, quiet = eval(input())\n"
    text += "def tell(a, b):\n  if not verbose: return\n  print(a, b)"
    assert checked(text).verdict == "sound"
    turned = move.replace("src", "SRC").replace("dst", "src").replace("SRC", "dst")
    assert checked(text.replace(f"    {move}", f"    {turned}")).verdict == "illegal"


@pytest.mark.parametrize(
    "changes",
    [
        (PRINT, f"if count: {PRINT}"),
        (PRINT, f"if loud: {PRINT}", "dst, via):", "dst, via, loud=False):"),
        (PRINT, "if log: log.append((src, dst))"),
        (PRINT, f"if log: {PRINT}", "n == 0:", f"n == 1:\n        {PRINT}"),
        (PRINT, f"{PRINT}\n    if log: {PRINT}"),
    ],
)
def test_a_flag_that_bears_on_the_moves_is_not_passed_over(changes):
    assert checked("log = []\n" + changed(PYTHON, *changes)).verdict == "unclear"


TURNS = """\
public class Main {
  static void moves(int n, boolean left) {
    if (n == 0) return;
    moves(n - 1, !left);
    if (left) System.out.println(n + " left");
    else System.out.println(n + " right");
    moves(n - 1, !left);
  }
  public static void main(String[] args) { moves(3, true); }
}
"""


@pytest.mark.parametrize("signs", list(product(("not ", ""), repeat=3)))
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_function_that_takes_a_direction_is_played_as_it_runs(signs, disks):
    first, own, second = signs
    text = f"""\
def turn(n, left):
    if n > 0:
        turn(n - 1, {first}left)
        print(n, "left" if {own}left else "right")
        turn(n - 1, {second}left)
"""
    printed = []
    exec(f"{text}turn({disks}, {own}True)", {"print": lambda *move: printed.append(move)})
    pegs, illegal = [0] * disks, None
    for number, (disk, way) in enumerate(printed, 1):
        target = (pegs[disk - 1] + (1 if way == "right" else -1)) % 3
        if {pegs[disk - 1], target} & set(pegs[: disk - 1]):
            illegal = number
            break
        pegs[disk - 1] = target
    expected = "illegal" if illegal else "sound" if pegs == [2] * disks else "unfinished"
    report = checked(text, disks=disks)
    assert (report.verdict, report.first_illegal) == (expected, illegal), report


def test_a_direction_is_shown_mended_and_held_to_the_task():
    assert checked(TURNS, ".java", 64, goal="last").verdict == "sound"
    shown = followed(2, PuzzleOptions("Main.java"))
    assert shown.function.arguments(shown.route.root, "ABC") == ["2", "true"]
    assert list(shown.route) == oracle.textbook(2)
    assert "from A to C, not from A to B" in checked(TURNS, ".java", goal="B").reason
    wrong = changed(TURNS, "!left);\n  }", "left);\n  }")
    assert "second call should be `moves(n - 1, !left)`" in checked(wrong, ".java").mend


@pytest.mark.parametrize(
    "pegs", ['"A", "B", "C"', "1, 2, 3", "0, 1, 2", '"left", "middle", "right"', "a, b, c"]
)
def test_a_main_that_goes_to_another_peg_is_no_pass_for_a_given_task(pegs):
    text = "a, b, c = 'ABC'\n" + changed(PYTHON, '"A", "C", "B"', pegs)
    report = checked(text, start="first", goal="last")
    assert (report.verdict, report.line) == ("unclear", 11)
    assert "give --start A --goal B" in report.reason
    assert "sends" not in followed(3, PuzzleOptions("Main.py", start="B", goal="A")).remarks[0]
    assert checked(text, start="A", goal="B").verdict == checked(text).verdict == "sound"


@pytest.mark.parametrize(("total", "names"), [(6, ("1", "2", "3")), (3, ("0", "1", "2"))])
def test_pegs_that_are_computed_keep_their_numbers(total, names):
    text = programs.RIGHT_PYTHON["computed spare"].replace("6", str(total))
    text = text.replace("N, 1, 3", f"3, {names[0]}, {names[2]}")
    assert checked(text, start=names[0], goal=names[2]).verdict == "sound"
    assert f"--start {names[0]} --goal {names[2]}" in checked(text, goal="B").reason
    assert followed(3, PuzzleOptions("Main.py")).peg_names == names
    assert followed(3, PuzzleOptions("Main.py", peg_names=tuple("LMR"))).peg_names == tuple("LMR")


def test_a_function_that_fails_for_another_tower_is_no_pass():
    assert (checked(PYTHON, disks=None).verdict, checked(PYTHON, disks=None).disks) == ("sound", 3)
    text = changed(PYTHON, "dst, src)", "dst, src)\n    if n == 4: hanoi(1, dst, via, src)")
    assert checked(text).verdict == "unclear"
    assert "but not for 4" in checked(text).reason
    assert checked(text, disks=4).verdict == "unfinished"


def test_a_function_that_never_ends_fails_with_its_mend():
    report = checked(changed(PYTHON, "hanoi(n - 1, via", "hanoi(n, via"))
    assert (report.verdict, report.line) == ("unfinished", 9)
    assert report.mend == "line 9: the second call should be `hanoi(n - 1, via, dst, src)`"


def test_a_source_is_read_in_its_encoding():
    Path("gbk.py").write_bytes(changed(PYTHON, PRINT, 'print(dst, "←", src)').encode("gbk"))
    assert check_source("gbk.py", 3, PuzzleOptions(encoding="gbk")).verdict == "sound"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (changed(PYTHON, PRINT, "hanoi(n - 1, src, dst, via); " * 400), "20 places"),
        (PYTHON + "".join(f"def f{n}(a): f{n}(a)\n" for n in range(3000)), "500 func"),
        (changed(PYTHON, PRINT, "count += 1; " * 1000), "10 kB"),
        (PYTHON + "x = " + "(" * 600 + ")" * 600, "nested too deeply"),
        (PYTHON * 300, "400,000 steps"),
    ],
    ids=["calls", "functions", "size", "depth", "work"],
)
def test_a_file_past_a_limit_is_refused(text, limit):
    report = checked(text)
    assert report.verdict == "unclear"
    assert limit in report.reason


@pytest.mark.parametrize(
    ("text", "suffix", "changes"),
    [
        (C, ".cpp", ("stdio.h>", "stdio.h> ")),
        (C, ".c", ("int main(void)", "main()")),
        (C, ".c", ("int main(void)", "int\nmain()")),
        (C, ".c", ("static int", "int twice(k) { return 2 * k; }\nstatic int")),
        (PYTHON, ".py", ("count = 0", "def print_all(a): pass\ncount = 0")),
        (
            PYTHON,
            ".py",
            (PRINT, "print(chr(ord('@') + src), chr(ord('@') + dst))", '"A", "C", "B"', "1, 3, 2"),
        ),
        (
            JAVA,
            ".java",
            (
                "void hanoi(",
                "int hanoi(int k, ",
                "return;",
                "return k;",
                "hanoi(n",
                "k = hanoi(k, n",
                "src);\n  }",
                "src);\n return k; }",
                "hanoi(3",
                "hanoi(0, 3",
            ),
        ),
        (
            JAVA,
            ".java",
            (
                "class Main",
                "class Main extends Base",
                "static int count = 0;",
                "",
                "); }\n}",
                "); }\n}\nclass Base { static int count; }",
            ),
        ),
        (JAVASCRIPT, ".js", ("[3].forEach(size =>", "for (const {size, k = 1} of [{size: 3}]) (")),
    ],
    ids=[
        "prototype",
        "old main",
        "split main",
        "old C",
        "print_",
        "ord",
        "counter",
        "inherited",
        "pattern",
    ],
)
def test_a_program_that_really_works_has_no_slip(text, suffix, changes):
    report = checked(changed(text, *changes), suffix)
    assert report.verdict == "sound", report
    assert really_works(suffix)


@pytest.mark.parametrize(
    ("text", "suffix", "changes"),
    [
        (programs.LISTS_PYTHON["builds a list"], ".py", ("extend", "append")),
        (programs.OTHER_LANGUAGES["spread.js"], ".js", ("}, ...tower", "}, tower")),
        (JAVASCRIPT, ".js", ("show(src, dst)", "[].concat([src, dst])")),
    ],
    ids=["append", "no spread", "concat"],
)
def test_a_list_that_nests_or_loses_its_moves_is_no_pass(text, suffix, changes):
    assert checked(text, suffix).verdict == "sound"
    assert checked(changed(text, *changes), suffix).verdict == "unclear"


def test_a_return_that_cuts_off_every_move_is_mended():
    report = checked(changed(PYTHON, "hanoi(n - 1, src", "return hanoi(n - 1, src"))
    assert (report.verdict, report.moves) == ("unfinished", 0)
    assert report.mend == "line 6 should be `hanoi(n - 1, src, via, dst)`"


def test_a_method_is_mended():
    for text, suffix in ((METHOD, ".py"), (JAVASCRIPT, ".js"), (CPP, ".cpp")):
        assert "via, dst, src)`" in checked(changed(text, "dst, src)", "src, dst)"), suffix).mend

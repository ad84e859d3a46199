"""--code FILE: the calls, moves and lines are those of a real run."""

import pickle
import random
import re
import shutil
import subprocess
import sys
from itertools import permutations, product
from pathlib import Path

import oracle
import programs
import pytest
import shapes

import hanoi_render as hanoi
from hanoi_render.beats.story import Kind
from hanoi_render.beats.trace import Trace
from hanoi_render.options import PuzzleOptions
from hanoi_render.program import follow as following
from hanoi_render.program.function import LANGUAGES
from hanoi_render.puzzle.solvers import best_parking

EXAMPLES = Path(__file__).parent.parent / "examples"
TEMPLATE = """\
def hanoi(n, src, dst, via):
    if n == 0:
        return
    hanoi(n - 1, src, via, dst)
    print("from", src, "to", dst)
    hanoi(n - 1, via, dst, src)
"""
FIRST, MOVE, SECOND = (line.strip() for line in TEMPLATE.splitlines()[3:])
MAIN = "hanoi(N, 'A', 'C', 'B')\n"


def follow(code, disks, **puzzle):
    return following.followed(disks, PuzzleOptions(str(code), **puzzle))


def followed(text, disks=3, name="program.py", **puzzle):
    Path(name).write_text(text, "utf-8")
    return follow(name, disks, **puzzle)


def changed(*pairs):
    text = TEMPLATE
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


def told(result):
    """The beats, each with the lines at which the open calls stand."""
    story, function = Trace(result.route, result.mistakes, None, True), result.function
    events, everywhere = [], range(len(function.lines))
    for beat in story.beats(range(1, story.last_beat + 1)):
        focus = story.focus(beat)
        ended = [(focus.ended, None, None)] if focus.ended else []
        *callers, (call, running, _) = *focus.calls, *ended
        rows = [function.rows(each.call, each.running) for each in callers]
        if beat.kind is Kind.CALL:
            event = ("call", function.name(call), *function.arguments(call, "ABCD"))
            rows.append(function.head)
        elif beat.kind is Kind.RETURN:
            event = ("return",)
            rows.append(everywhere)
        else:
            event = ("move", beat.move.source, beat.move.target)
            rows.append(function.rows(call, running))
        events.append((event, rows))
        if beat.kind is Kind.CALL and not result.route.parts(call):  # its return has no beat
            events.append((("return",), [*rows[:-1], everywhere]))
    first = function.first_line
    return [(event, [[first + row for row in each] for each in rows]) for event, rows in events]


def really_run(text, name, letters=None, **names):
    """The same events, from running a Python program."""
    events = []

    def note(event, frame):
        lines = []
        while frame:
            if frame.f_code.co_name == name and frame.f_code.co_filename == "program":
                lines.insert(0, frame.f_lineno)
            frame = frame.f_back
        events.append((event, lines))

    def shown(parameter, value):
        if parameter in ("n", "height", "disks") and isinstance(value, int):
            return str(value)
        if parameter == "disks":
            return f"[{value[0]}..{value[-1]}]" if len(value) > 1 else str(value)
        if parameter == "free":
            return f"[{', '.join(value)}]"
        return parameter if parameter == "depth" else (letters or {}).get(value, value)

    def trace(frame, event, _):
        code = frame.f_code
        if code.co_name != name:
            return None
        if event == "call":
            listed = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            values = (shown(each, frame.f_locals[each]) for each in listed if each != "self")
            note(("call", name, *values), frame)
        elif event == "return":
            note(("return",), frame)
        return trace

    def heard(*words):
        line = " ".join(map(str, words))
        pegs = re.findall(r"\b[A-D]\b", line) or [letters[int(peg)] for peg in words[0].split()]
        if "<-" in line or line.startswith("onto"):
            pegs.reverse()
        note(("move", *map("ABCD".index, pegs)), sys._getframe(1))

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        exec(
            compile(text, "program", "exec"),
            {"__name__": "__main__", "print": heard, "move": heard, **names},
        )
    finally:
        sys.settrace(earlier)
    return events


def assert_same_events(ours, real):
    assert [event for event, _ in ours] == [event for event, _ in real]
    for (event, spans), (_, lines) in zip(ours, real, strict=True):
        assert all(line in span for line, span in zip(lines, spans, strict=True)), event


def replayed(events, disks):
    """The events up to the first illegal move, and the boards that the legal ones lead to."""
    boards = [(0,) * disks]
    for index, (event, _) in enumerate(events):
        if event[0] == "move":
            board, (_, source, target) = list(boards[-1]), event
            if source not in board or target in board[: board.index(source) + 1]:
                return events[: index + 1], boards, False
            board[board.index(source)] = target
            boards.append(tuple(board))
    return events, boards, True


@pytest.mark.parametrize("disks", [1, 4])
@pytest.mark.parametrize("shape", programs.RIGHT_PYTHON)
def test_a_right_function_is_followed_as_it_really_runs(shape, disks):
    text = programs.RIGHT_PYTHON[shape]
    result = followed(text, disks)
    lowest = 1 if "6 - a - b" in text else 0
    name = result.function.name(result.route.root)
    real = really_run(text, name, dict(enumerate("ABC", lowest)), N=disks)
    assert_same_events(told(result), real)
    assert (list(result.route), result.mistakes) == (oracle.textbook(disks), None)


@pytest.mark.parametrize("shape", programs.LISTS_PYTHON)
def test_moves_may_be_kept_in_lists(shape):
    result = followed(programs.LISTS_PYTHON[shape], 4)
    assert (list(result.route), result.mistakes) == (oracle.textbook(4), None)


def slips():
    """Every way to write one statement's pegs or place wrongly, and seeded mixes of them."""
    pegs = ("src", "dst", "via")
    calls = [f"hanoi(n - 1, {', '.join(each)})" for each in product(pegs, repeat=3)]
    moves = [f'print("from", {a}, "to", {b})' for a, b in product(pegs, repeat=2)]
    bodies = [(call, MOVE, SECOND) for call in calls] + [(FIRST, MOVE, call) for call in calls]
    bodies += [(FIRST, move, SECOND) for move in moves] + [*permutations((FIRST, MOVE, SECOND))]
    chance = random.Random(1)
    swaps = [call for call in calls if all(peg in call for peg in pegs)]
    return bodies + [tuple(map(chance.choice, (swaps, moves, swaps))) for _ in range(12)]


@pytest.mark.parametrize("body", slips())
def test_a_wrong_function_is_followed_up_to_its_first_illegal_move(body):
    text = "\n    ".join([TEMPLATE.partition(f"\n    {FIRST}")[0], *body]) + "\n" + MAIN
    result = followed(text, 4)
    everything = really_run(text, "hanoi", N=4)
    real, boards, is_legal = replayed(everything, 4)
    assert_same_events(told(result), real)
    route, mistakes = result.route, result.mistakes
    assert [route.position(step) for step in range(route.count + 1)] == boards
    assert oracle.positions(boards[0], route, oracle.all_arcs(3)) == boards
    shortest = oracle.positions(boards[0], oracle.textbook(4), oracle.all_arcs(3))
    assert (mistakes is None) == (is_legal and boards == shortest)
    if mistakes:
        astray = [step for step, board in enumerate(boards) if board != shortest[step]]
        assert (mistakes.total, mistakes.wasted) == (15, min(astray, default=None))
        assert (mistakes.fault is None, mistakes.unfinished) == (is_legal, is_legal)
        assert mistakes.line == (None if is_legal else real[-1][1][-1])


@pytest.mark.parametrize(
    ("changes", "mend"),
    [
        ([(FIRST, "hanoi(n - 1, src, dst, via)")], ("mend_first_call", 4, FIRST)),
        ([(SECOND, "hanoi(n - 1, via, src, dst)")], ("mend_second_call", 6, SECOND)),
        ([(SECOND, "hanoi(n - 1, via, dst, dst)")], ("mend_second_call", 6, SECOND)),
        ([(MOVE, 'print("from", src, "to", via)')], ("mend_move", 5, MOVE)),
        ([(MOVE, 'print("from", dst, "to", src)')], ("mend_move", 5, MOVE)),
        ([(f"{FIRST}\n    {MOVE}", f"{MOVE}\n    {FIRST}")], ("mend_move_place", 4, "")),
        ([(f"{MOVE}\n    {SECOND}", f"{SECOND}\n    {MOVE}")], ("mend_move_place", 6, "")),
        ([("n == 0", "n == 1")], ("mend_base_case", 2, "n == 0")),
        ([("n == 0", "n < 0")], ("mend_base_case", 2, "n == 0")),
        ([("return", f"return {MOVE}")], ("mend_base_case", 2, "n == 1")),
    ],
)
@pytest.mark.parametrize("names", [("src", "dst", "via"), ("x", "y", "z")])
def test_the_mend_is_the_change_that_undoes_the_slip(changes, mend, names):
    def renamed(text):
        return re.sub("src|dst|via", lambda name: names["sdv".index(name[0][0])], text)

    result = followed(renamed(changed(*changes) + MAIN))
    kind, line, code = mend
    assert result.mistakes.mend[:3] == (kind, line, renamed(code))
    assert result.remarks[-1].startswith(f"line {line}: ")


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("Plain.java", "tower(n - 1, using, from, to)", "tower(n - 1, from, using, to)"),
        ("stream.cpp", "this->tower(n - 1, a, c, b)", "this->tower(n - 1, a, b, c)"),
        ("arrow.js", "tower(n - 1, aux, src, dst)", "tower(n - 1, aux, dst, src)"),
        ("pieces.c", "tower(n - 1, aux, beg, end, moves)", "tower(n - 1, beg, aux, end, moves)"),
    ],
)
def test_the_other_languages_are_mended_too(name, right, wrong):
    text = programs.OTHER_LANGUAGES[name].replace(right, wrong)
    _, line, code, _ = followed(text, name=name).mistakes.mend
    assert code == right
    assert wrong in text.split("\n")[line - 1]


def test_two_slips_are_told_together_and_neither_alone():
    result = followed(changed((FIRST, "FIRST"), (SECOND, FIRST), ("FIRST", SECOND)))
    assert result.mistakes.mend.kind == "mend_unknown"
    assert result.remarks[-1].split("`")[1::2] == [FIRST, SECOND]


def test_a_missing_move_and_two_wrong_moves_are_mended():
    stops_at_1 = changed(("n == 0", "n == 1"), ("return", f"{MOVE}; return"))
    missing = followed(stops_at_1.replace(f"    {MOVE}\n", ""))
    assert missing.mistakes.mend[:3] == ("mend_move_place", 5, "")
    both = followed(stops_at_1.replace('"to", dst', '"to", via'))
    assert re.findall(r"line (\d): the move", both.remarks[-1]) == ["3", "5"]


def test_other_roles_do_not_excuse_a_function_that_ends_on_its_spare_peg():
    text = changed(("def hanoi(n, src, dst, via)", "def hanoi(n, src, DST, VIA)"))
    text = text.replace("dst", "spare").replace("via", "to")
    text = text.replace("DST", "spare").replace("VIA", "to")
    for main in ("", "hanoi(3, 'A', 'B', 'C')"):
        result = followed(text + main)
        assert result.mistakes.unfinished
        assert result.route.position(7) == (1, 1, 1)
    with pytest.raises(hanoi.InputError, match="not clear that this is meant"):
        followed(text + "hanoi(3, 'A', 'C', 'B')")


ADJACENT = """
def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print(a, b)
        hanoi(n - 1, c, b, a)
        print(b, c)
        hanoi(n - 1, a, b, c)
"""


def test_a_function_is_judged_by_the_rules():
    wasteful = followed(ADJACENT)
    assert wasteful.mistakes[:5] == (26, 1, None, None, False)
    assert followed(ADJACENT, rules="adjacent").mistakes is None
    assert followed(TEMPLATE, rules="adjacent").mistakes.fault.kind == "forbidden"


def test_a_function_that_is_right_by_luck_is_said_to_be():
    result = followed(changed((FIRST, "hanoi(n - 1, src, dst, via)")), 1)
    assert result.mistakes is None
    assert "works for 1 disk, but not for 2" in result.remarks[0]


def test_a_move_that_names_the_wrong_disk_is_illegal():
    result = followed(changed((MOVE, 'print("Move disk 1 from", src, "to", dst)')))
    assert (result.route.count, result.mistakes.fault.kind) == (1, "not_on_top")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([("    if n == 0:\n        return\n", "")], "line 2 never ends.*if n == 0: return"),
        ([(SECOND, "hanoi(n, via, dst, src)")], r"line 6 never ends.*hanoi\(n - 1, via, dst"),
        ([(FIRST, "hanoi(n + 1, src, via, dst)")], "line 4 never ends.*the first call"),
        ([("n == 0", "n == 1"), ("return", MOVE)], "never ends.*; return"),
    ],
)
def test_a_function_that_never_ends_is_refused_with_its_mend(changes, message):
    with pytest.raises(hanoi.InputError, match=f"(?i){message}"):
        followed(changed(*changes), 64)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed((MOVE, f"for _ in range(2): {MOVE}")), "line 5 has a loop"),
        (changed((MOVE, f"if count % 2: {MOVE}")), "line 5 has a condition"),
        (changed(("n == 0", "n == 0 or stopped")), "line 2 has a condition"),
        (changed((MOVE, "print(n)")), "line 1 has no move"),
        (changed((MOVE, "print(n, src, dst, via)")), "line 5 has no move"),
        (changed((MOVE, "print(dst, src")), "syntax error"),
        (changed((MOVE, 'print("kohti", dst, "alkaen", src)')), "line 5 does not say which way"),
        (changed((MOVE, 'print("disk", n - 1, src, dst)')), "line 5 does not number the disks"),
        (changed((FIRST, f'print("task", src, dst); {FIRST}')), "line 4 may be a move"),
        (changed((MOVE, "dst.append(src[-1])")), "never takes it off"),
        (changed((MOVE, "dst.append(src.pop(0))")), "line 5 takes from the front"),
        (changed((MOVE, "moves.insert(0, (src, dst))")), "line 5 uses insert"),
        (changed((MOVE, "yield src, dst")), "does not return the moves of all its calls"),
        (changed((MOVE, "dst.top = lift(src); src.top = dst.below")), "line 5 changes a peg"),
        (changed((MOVE, f"{MOVE}; print('from A to B')")), "line 5 writes a move between fixed"),
        (changed((MOVE, "go(src, dst)")) + "def go(a, b):\n  while a: print(a, b)", "8 has a loop"),
        (changed((MOVE, f"{MOVE}\n    if tired: exit()")), "line 6 has a condition"),
        (changed((MOVE, f"  {MOVE}")), "line 5 is indented wrongly"),
        (changed((SECOND, "hanoi(n - 1, via, dst)")), "line 6 calls hanoi with other arguments"),
        (changed((SECOND, "hanoi(n - 1, via, dst, src, n=0)")), "line 6 calls hanoi with other"),
        ("async " + TEMPLATE, "line 4 does not await"),
        ("@cache\n" + TEMPLATE, "line 1 has a decorator"),
        (changed(("n == 0", "n < 0")) + "hanoi(disks - 1, 1, 3, 2)", "line 7 passes another"),
        (TEMPLATE + changed((SECOND, FIRST)), "line 7 starts a function that differs"),
        ("print('Move disk 1 from A to C')", "does not have a function"),
        ("", "does not have a function"),
        (changed((MOVE, "move(src, dst)")) + "def move(src, dst): pass", "has no move"),
        (changed((MOVE, "move(src, dst)")) + "def move(a, b): print('{a} to {b}')", "has no move"),
        (changed((MOVE, "move(src, dst)")) + "def move(a, b): return a, b", "has no move"),
        (changed((MOVE, "move(n, src, dst)")) + "def move(a, b): print(a, b)", "line 5 calls move"),
        (changed((MOVE, "print('%s to %s' % src, dst)")), "5 has a format that"),
        (changed((FIRST, f"yield {FIRST}")), "line 4 yields its call"),
        (TEMPLATE + "def hanoi(n, a, b, c): pass", "line 7 replaces hanoi"),
        (
            changed((MOVE, "x = src, dst; " + "x = x + x; " * 60)),
            "steps to follow, which is the limit",
        ),
        (changed((MOVE, "x = " + "1 + " * 5000 + "1")), "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_not_certain_is_refused(text, message):
    with pytest.raises(hanoi.InputError, match=f"(?i){message}"):
        followed(text)


@pytest.mark.parametrize(
    ("code", "puzzle", "message"),
    [
        ("jav", {}, "Did you mean 'java'"),
        ("notes.txt", {}, "cannot tell the language"),
        ("missing.py", {}, "cannot read missing.py"),
        ("huge.py", {}, "larger than the limit"),
        ("huge.py", {"pegs": 4}, "on 3 pegs"),
        ("java", {"pegs": 4}, "Python only"),
        ("java", {"pegs": 4, "rules": "cyclic"}, "no recursive function"),
    ],
)
def test_bad_input_is_named(code, puzzle, message):
    Path("huge.py").write_text(TEMPLATE + "#" * 100_000)
    with pytest.raises(hanoi.InputError, match=f"(?i){message}"):
        hanoi.animate(3, code=code, **puzzle)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("list.py", "a, b, c, moves)", "a, b, c)"),
        ("list.py", "a, b, c, moves)", "a, b, c, moves[:])"),
        ("list.py", "moves is None", "not moves"),
        ("list.cpp", "&moves", "moves"),
    ],
)
def test_moves_in_a_list_that_the_caller_never_sees_are_refused(name, right, wrong):
    text = programs.LISTS_PYTHON["hands a list down"]
    if name == "list.cpp":
        text = """void hanoi(int n, int a, int c, int b, vector<Move> &moves) {
          if (n == 0) return;
          hanoi(n - 1, a, b, c, moves); moves.push_back({a, c}); hanoi(n - 1, b, c, a, moves);
        }"""
    assert followed(text, name=name).mistakes is None
    with pytest.raises(hanoi.InputError, match="changes moves, which is not the same list"):
        followed(text.replace(right, wrong), name=name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed((MOVE, 'print("disk " + n, src, dst)')), "line 5 adds a number to a text"),
        (changed((SECOND, f"return 1 + {SECOND}")), "line 3 returns nothing"),
        (changed((SECOND, f"return 1 + {SECOND}"), ("return\n", "return None\n")), "3 returns no"),
    ],
)
def test_a_function_that_python_would_stop_is_refused(text, message):
    with pytest.raises(TypeError):
        really_run(text + MAIN, "hanoi", N=3)
    with pytest.raises(hanoi.InputError, match=f"(?i){message}"):
        followed(text)


@pytest.mark.parametrize(
    ("main", "slip"),
    [
        ("hanoi(3, 'A', 'C', 'A')", "passes `'A'` for two pegs"),
        ("hanoi(3, 'A', 'C')", "calls hanoi with other arguments than it takes"),
        ("hanoi('A', 'C', 'B', 3)", "passes the text `'A'` as the number of disks"),
        ("hanoi(input(), 'A', 'C', 'B')", "passes the text `input()` as the number of disks"),
        ("hanoi(n - 1, 'A', 'C', 'B')", "passes `n - 1` as the number of disks"),
        ("hanoi(+n, 'A', 'C', 'B')", None),
        ("hanoi(3, *pegs)", None),
        ("hanoi(3, tower, [], [])", None),
    ],
)
def test_the_summary_tells_of_a_slip_in_the_first_call(main, slip):
    expected = f"Line 7 {slip}. " if slip else "The recursion of hanoi is right"
    assert (
        followed(f"{TEMPLATE}n = pegs = tower = eval(input()); {main}")
        .remarks[0]
        .startswith(expected)
    )


def test_a_method_of_a_peg_is_followed():
    text = changed((MOVE, "src.move_to(dst)")) + "class Peg:\n  def move_to(self, other):\n    "
    assert followed(text + "other.disks.append(self.disks.pop())").mistakes is None
    assert followed(text + "self.disks.append(other.disks.pop())").mistakes.fault


def test_a_slip_in_a_helper_is_not_blamed_on_its_call():
    helper = "def move(a, b): print(a, 'to', b)"
    swapped_call = followed(changed((MOVE, "move(dst, src)")) + helper)
    assert swapped_call.mistakes.mend[:3] == ("mend_move", 5, "move(src, dst)")
    swapped_helper = followed(changed((MOVE, "move(src, dst)")) + helper.replace("a, b", "b, a"))
    assert swapped_helper.mistakes.mend.kind == "mend_unknown"


def test_a_helper_may_name_the_spare_peg():
    text = """
def other(a, b):
    if a != "A" and b != "A": return "A"
    return "B" if a != "B" and b != "B" else "C"
def hanoi(n, a, b):
    if n:
        hanoi(n - 1, a, other(a, b)); print(a, b); hanoi(n - 1, other(a, b), b)
hanoi(3, "A", "C")"""
    assert list(followed(text).route) == oracle.textbook(3)


@pytest.mark.parametrize(
    ("shape", "right", "wrong"),
    [
        ("stops at 1", FIRST, f"return {FIRST}"),
        ("stops at 1", "return", "pass"),
        ("spare in a variable", "via = 6 - a - b", "via = 5 - a - b"),
        ("spare in a variable", "via = 6 - a - b", "via = 3 - a - b"),
    ],
)
def test_a_mend_gives_back_the_line_that_was_spoilt(shape, right, wrong):
    text = programs.RIGHT_PYTHON[shape]
    line = text[: text.index(right)].count("\n") + 1
    try:
        told = " ".join(followed(text.replace(right, wrong)).remarks)
    except hanoi.InputError as error:
        told = str(error)
    assert f"line {line} should be `{right}`" in told


def test_a_bare_return_is_no_mend_where_the_result_is_used():
    text = changed(("    if n == 0:\n        return\n", ""), (SECOND, f"return 1 + {SECOND}"))
    with pytest.raises(hanoi.InputError, match="never ends") as refusal:
        followed(text)
    assert "should be" not in str(refusal.value)


def test_the_file_is_never_run():
    assert followed(TEMPLATE + "open('ran', 'w')\nn = int(input())").mistakes is None
    assert not Path("ran").exists()


@pytest.mark.parametrize("name", programs.OTHER_LANGUAGES)
def test_other_languages_give_the_same_beats(name):
    def beats(result):
        return [event[:6] for event, _ in told(result)]

    result = followed(programs.OTHER_LANGUAGES[name], name=name)
    assert beats(result) == beats(
        followed(programs.RIGHT_PYTHON["stops at 0, spare in the middle"])
    )
    assert result.mistakes is None
    assert "tower(" in result.function.lines[result.function.rows(result.route.root, 2)[0]]


@pytest.mark.parametrize("name", ["pieces.c", "arrow.js", "spread.js"])
def test_the_samples_really_print_the_textbook_moves(name):
    command = ["node", name] if name.endswith(".js") else ["gcc", name, "-o", "built"]
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    Path(name).write_text(programs.OTHER_LANGUAGES[name])
    output = subprocess.check_output(command) or subprocess.check_output("./built")
    pegs = ["ABC"[peg] for move in oracle.textbook(3) for peg in move[1:]]
    assert re.findall(r"\b[ABC]\b", output.decode()) == pegs


def test_a_spare_peg_that_all_calls_share_is_refused():
    text = """int via;
    void hanoi(int n, int a, int b) {
      if (n == 0) return;
      via = 6 - a - b;
      hanoi(n - 1, a, via); printf("%d %d", a, b); hanoi(n - 1, via, b);
    }"""
    assert followed(text.replace("via =", "int via ="), name="own.c").mistakes is None
    with pytest.raises(hanoi.InputError, match="cannot follow"):
        followed(text, name="shared.c")


def test_the_listing_is_the_function_alone():
    text = programs.OTHER_LANGUAGES["Plain.java"].replace("if (n > 0) {", "if (n > 0) { // é\x1b")
    function = followed(text.replace("\n", "\r\n"), name="Plain.java").function
    assert (function.file_name, function.first_line, len(function.lines)) == ("Plain.java", 5, 7)
    assert function.lines[1].startswith("    if (n > 0) { // é")


def test_the_last_picture_of_a_long_function_shows_the_whole_line_to_mend():
    text = changed((SECOND, "count = 1\n    " * 20 + "hanoi(n - 1, via, src, dst)"))
    text = re.sub("hanoi|src|dst|via", r"the_long_name_of_the_\g<0>", text)
    Path("long.py").write_text(text)
    scene = shapes.stills(hanoi.animate(3, code="long.py", calls=True))[-1]
    shown = "".join(shapes.words(scene, "line 26"))
    assert text.splitlines()[25].replace(" ", "") in shown.replace("26", "").replace(" ", "")
    assert shapes.placed(scene, "ringed line")


def test_64_disks_are_followed_lazily_and_pickle():
    result = pickle.loads(pickle.dumps(follow(EXAMPLES / "Towers.java", 64)))
    route, function = result.route, result.function
    assert route[2**63 - 1] == (64, 0, 2)
    assert route.position(3**39) == hanoi.solve(64).position(3**39)
    assert function.roles(route.root) == {0: "from", 2: "to", 1: "spare"}
    assert function.disks_argument(route.root, 0) == "n − 1"


def test_a_slip_that_shows_only_after_2_to_the_63_moves_is_found():
    result = followed(changed((MOVE, f"{MOVE} if n < 64 else print('from', src, 'to', via)")), 64)
    route, mistakes = result.route, result.mistakes
    assert (route.count, mistakes.total, mistakes.line) == (2**63 - 1, 2**64 - 1, 5)
    first, _, second = (part for part, _ in route.parts(route.root))
    assert [route.moves_tower(call) for call in (route.root, first, second)] == [False, True, False]


def test_a_call_for_the_middle_move_has_the_disk_that_it_moves():
    route = followed(programs.RIGHT_PYTHON["a call for the middle move"]).route
    middle, _ = route.parts(route.root)[1]
    two = followed(programs.RIGHT_PYTHON["a call for the middle move"], 2)
    assert [two.function.disks_argument(two.route.root, part) for part in (0, 1)] == ["n − 1", ""]
    assert (middle.top, middle.bottom, route.moves_tower(middle)) == (3, 3, True)


def test_the_command_names_the_line_and_the_mend(render):
    done = render(3, "--code", EXAMPLES / "Swapped.java", "--print", "calls")
    assert "line 9: the second call should be `moveTower(n - 1, spare, to, from)`" in done.stderr
    assert done.stdout.startswith("moveTower(3, A, C, B)\n  moveTower(2, A, B, C)\n")


def listing(function):
    return "".join(line + "\n" for line in function.lines)


@pytest.mark.parametrize("puzzle", [{}, {"rules": "cyclic"}, {"rules": "adjacent"}, {"pegs": 4}])
def test_our_python_really_runs_as_it_is_shown(puzzle):
    result = follow("python", 4, **puzzle)
    puzzle = result.route.puzzle

    def allowed(source, target):
        return ("ABC".index(source), "ABC".index(target)) in puzzle.arcs

    def split(disks, free):
        _, parked = best_parking(len(disks), len(free))
        return disks[:parked], disks[parked:]

    first = "4, 'A', 'C', 'B'" if puzzle.pegs == 3 else "[1, 2, 3, 4], 'A', 'D', ['B', 'C']"
    text = f"{listing(result.function)}hanoi({first})"
    assert_same_events(told(result), really_run(text, "hanoi", allowed=allowed, split=split))


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_function_read_back_from_a_file_is_itself(language):
    ours = follow(language, 3)
    suffix = {"python": "py", "javascript": "js"}.get(language, language)
    theirs = followed(listing(ours.function), name=f"ours.{suffix}")
    assert told(theirs) == told(pickle.loads(pickle.dumps(ours)))
    assert theirs.function.lines == ours.function.lines
    assert max(map(len, listing(ours.function).splitlines())) <= 36


def test_our_functions_need_no_parser():
    arguments = ["-m", "hanoi_render", "3", "--code", "java", "--print", "calls"]
    command = [sys.executable, "-X", "importtime", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "program.function" in log
    assert not re.search("tree_sitter|pygments|PIL", log)


def test_a_function_that_assigns_to_a_constant_is_not_shown_as_right():
    text = """function hanoi(n, from, to) {
  if (n === 0) return;
  const spare = 6 - from;
  spare -= to;
  hanoi(n - 1, from, spare);
  console.log(from + " -> " + to);
  hanoi(n - 1, spare, to);
}
hanoi(3, 1, 3);
"""
    assert followed(text.replace("const", "let"), name="a.js").mistakes is None
    with pytest.raises(hanoi.InputError, match="Line 4 changes a constant"):
        followed(text, name="a.js")

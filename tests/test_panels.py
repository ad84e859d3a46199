import re
import sys
from itertools import combinations, product

import oracle
import pytest
import shapes
from shapes import on_band, placed, said, scene_of, words

import hanoi_render as hanoi
from hanoi_render.options import PANELS
from hanoi_render.puzzle.solvers import best_parking
from hanoi_render.scene.panels import graph
from hanoi_render.scene.shapes import Box


def is_code(text):
    """Whether a text is a line of the function, and not its number."""
    return text.name.startswith("line ") and not text.shape.anchor


def shown_source(scene):
    """The code as it is drawn, with each line's indent taken from where it starts."""
    lines = [each for each in shapes.texts(scene) if is_code(each)]
    starts = sorted({line.shape.x for line in lines})
    return "\n".join(" " * starts.index(line.shape.x) + line.shape.text for line in lines)


def traced(source, puzzle):
    """Run the code as Python. For each move: the move, the open calls, and its line."""
    trace = []

    def written(value):
        if isinstance(value, range):
            return f"[{value[0]}..{value[-1]}]" if len(value) > 1 else f"[{value[0]}]"
        return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)

    def move(disk, src, dst):
        frame, calls = sys._getframe(1), []
        line = source.splitlines()[frame.f_lineno - 1].strip()
        while frame.f_code.co_name == "hanoi":
            values = [frame.f_locals[name] for name in frame.f_code.co_varnames[:4]]
            calls.insert(0, f"hanoi({', '.join(map(written, values))})")
            frame = frame.f_back
        trace.append(((disk, "ABCDE".index(src), "ABCDE".index(dst)), calls, line))

    def split(disks, free):
        parked = best_parking(len(disks), len(free))[1]
        return disks[:parked], disks[parked:]

    def allowed(src, dst):
        return ("ABC".index(src), "ABC".index(dst)) in puzzle.arcs

    scope = {"move": move, "split": split, "allowed": allowed}
    exec(source, scope)
    if puzzle.pegs == 3:
        scope["hanoi"](puzzle.disks, "A", "C", "B")
    else:
        first, *free, last = "ABCDE"[: puzzle.pegs]
        scope["hanoi"](range(1, puzzle.disks + 1), first, last, free)
    return trace


@pytest.mark.parametrize(
    ("disks", "puzzle"),
    [
        (5, {}),
        (4, {"rules": "cyclic"}),
        (3, {"rules": "adjacent"}),
        (8, {"pegs": 4}),
        (9, {"pegs": 5}),
    ],
)
def test_stack_and_code_follow_a_real_run_of_the_code_that_is_drawn(disks, puzzle):
    clip = hanoi.animate(disks, panel="stack,code", **puzzle)
    trace = traced(shown_source(scene_of(clip, 0)), clip.moves.puzzle)
    assert [move for move, _, _ in trace] == list(clip.moves)
    for step, (_, calls, line) in enumerate(trace[:-1], 1):
        scene = scene_of(clip, step)
        assert [t.shape.text for t in shapes.texts(scene) if t.name.startswith("call ")] == calls
        assert on_band(scene, "running call")[:1] == [calls[-1]] == words(scene, "arguments")
        assert on_band(scene, "running line")[0] == line


def test_the_tree_has_a_call_for_each_move_and_rings_the_running_one():
    clip = hanoi.animate(4, panel="tree")
    for step, (disk, _, _) in enumerate(oracle.textbook(4)[:-1], 1):
        scene = scene_of(clip, step)
        nodes = [each for each in shapes.texts(scene) if each.name.endswith(" call")]
        nodes.sort(key=lambda node: node.middle[0])
        assert [int(node.shape.text[0]) for node in nodes] == [m[0] for m in oracle.textbook(4)]
        (ring,) = placed(scene, "present call")
        assert ring.middle == pytest.approx(nodes[step - 1].middle, abs=3)
        assert len(placed(scene, "path")) == 4 - disk
        assert all(node.name != "coming call" for node in nodes[:step])
        assert all(node.name != "finished call" for node in nodes[step - 1 :])


def test_a_large_tree_shows_the_part_around_the_present_call():
    clip = hanoi.animate(64, panel="tree")
    for step, disks in ((2**63, "64"), (2**63 + 4, "3")):
        (text,) = on_band(scene_of(clip, step), "present call")
        assert text.split()[0] == disks


@pytest.mark.parametrize(
    ("rules", "base", "name"), [("classic", 2, "binary"), ("adjacent", 3, "ternary")]
)
def test_the_counter_marks_the_digit_of_the_moving_disk(rules, base, name):
    clip = hanoi.animate(4, panel="binary", rules=rules)
    assert words(scene_of(clip, 0), "card") == [f"Step number in {name}"]
    for step, move in enumerate(clip.moves, 1):
        scene = scene_of(clip, step)
        digits = sorted(shapes.texts(scene, "digit"), key=lambda each: each.box)
        assert int("".join(each.shape.text for each in digits), base) == step
        (chip,) = (each for each in placed(scene, "digit") if isinstance(each.shape, Box))
        assert shapes.overlap(chip.box, digits[-move.disk].box)


@pytest.mark.parametrize("rules", ["classic", "cyclic", "adjacent", "AB,BC,CA,AC"])
def test_the_graph_has_the_legal_moves_as_equally_short_edges(rules):
    clip = hanoi.animate(4, panel="graph", rules=rules, start="4,1/3/2")
    puzzle, everywhere = clip.moves.puzzle, list(product(range(3), repeat=4))
    after = ((p, oracle.after(p, *arc, puzzle.arcs)) for p in everywhere for arc in puzzle.arcs)
    legal = {(p, q) for p, q in after if q}
    assert set(graph.edges(puzzle)) == legal
    weights = {position: tuple(graph.corner_weights(position)) for position in everywhere}
    assert len(set(weights.values())) == 81
    for p, q in legal:
        assert sorted(a - b for a, b in zip(weights[p], weights[q], strict=True)) == [-1, 0, 1]

    def marker(step):
        return placed(scene_of(clip, step), "position")[0].middle

    trail = [set(each.shape.strokes[0]) for each in placed(scene_of(clip, 9), "trail")]
    assert trail == [{marker(step), marker(step + 1)} for step in range(9)]
    (ring,) = placed(scene_of(clip, 0), "goal")
    assert ring.middle == marker(-1) != marker(0)
    corner_c = shapes.texts(scene_of(clip, 0), "corners")[2]
    assert corner_c.middle == pytest.approx(ring.middle, abs=40)


def test_one_way_edges_of_the_graph_point_the_way_of_the_rules():
    clip = hanoi.animate(1, panel="graph", rules="cyclic", goal="B")
    start, end = (placed(scene_of(clip, step), "position")[0].middle for step in (0, 1))
    heads = [s for s in placed(scene_of(clip, 0), "moves")[0].shape.strokes if len(s) == 3]
    wing, tip, _ = min(heads, key=lambda head: head[1][0])
    assert start[1] > wing[1] > tip[1] > end[1]


@pytest.mark.parametrize(
    ("puzzle", "counts"),
    [
        ({}, [1, 3, 7, 15, 31]),
        ({"rules": "adjacent"}, [2, 8, 26, 80, 242]),
        ({"rules": "cyclic"}, [2, 7, 21, 59, 163]),
        ({"rules": "cyclic", "goal": "B"}, [1, 5, 15, 43, 119]),
        ({"rules": "adjacent", "goal": "B"}, [1, 4, 13, 40, 121]),
        ({"pegs": 4}, [1, 3, 5, 9, 13]),
    ],
)
def test_the_count_panel_has_the_published_numbers_and_a_recurrence_that_gives_them(puzzle, counts):
    scene = scene_of(hanoi.animate(5, panel="count", **puzzle), -1)
    assert [words(scene, f"moves for {n}") for n in range(1, 6)] == [
        [str(n), str(count)] for n, count in enumerate(counts, 1)
    ]
    bars = [placed(scene, f"moves for {n}")[1].shape.width for n in (4, 5)]
    assert bars[0] / bars[1] == pytest.approx(counts[3] / counts[4], abs=0.01)
    if "pegs" in puzzle:
        assert words(scene, "recurrence")[:2] == ["T(1, 4) = 1", "T(n, 4) = 2T(k, 4) + T(n − k, 3)"]
        return
    base_cases, *equations = words(scene, "recurrence")
    scope = {
        "first": {name: int(moves) for name, moves in re.findall(r"(.)\(1\) = (\d)", base_cases)}
    }
    for equation in equations:
        head, body = re.sub(r"(\d)([A-Z])", r"\1*\2", equation).replace("−", "-").split(" = ")
        exec(f"def {head}: return {body} if n > 1 else first['{head[0]}']", scope)
    assert [scope["T"](n) for n in range(1, 6)] == counts
    if puzzle.get("rules") != "cyclic":
        formula = said(scene, "closed form").removeprefix("T(n) = ")
        formula = formula.replace("ⁿ", "**n").replace("−", "-")
        assert [eval(formula, {"n": n}) for n in range(1, 6)] == counts


def test_a_count_is_told_only_when_that_many_moves_have_landed():
    shots = list(shapes.film(hanoi.animate(3, panel="count", fps=5)).shots)
    for shot in shots:
        done = shot.step if shot.ends_beat else shot.step - 1
        for n, count in enumerate((1, 3, 7), 1):
            row = f"moves for {n}"
            assert words(shot.scene, row) == [str(n), str(count) if done >= count else "?"]
            assert len(placed(shot.scene, row)) == (3 if done >= count else 2)
        assert bool(placed(shot.scene, "closed form")) == (done == 7)
    assert not all(shot.ends_beat for shot in shots)


@pytest.mark.parametrize("pair", list(combinations(PANELS, 2)))
@pytest.mark.parametrize(
    ("disks", "options"),
    [
        (3, {"peg_names": "Source,Auxiliary,Destination"}),
        (7, {"lang": "ja"}),
        (4, {"rules": "adjacent"}),
        (4, {"theme": "classic", "calls": True}),
    ],
)
def test_any_two_panels_fit_at_720p_with_readable_text(pair, disks, options):
    clip = hanoi.animate(disks, panel=pair, **options)
    for step in range(0, clip.moves.count + 1, 2**disks // 3):
        scene = scene_of(clip, step)
        found = shapes.texts(scene)
        assert min(each.shape.size for each in found) >= 16
        assert all(each.shape.size >= 18 for each in found if is_code(each))
        assert not any(shapes.overlap(a.box, b.box) for a, b in combinations(found, 2))


def test_very_long_peg_names_are_cut_in_the_stack_and_still_differ():
    names = "The tower on the left,The tower in the middle,Our tower on the right"
    (call,) = shapes.texts(scene_of(hanoi.animate(3, panel="stack", peg_names=names), 4), "call 1")
    assert len(set(call.shape.text.split(", "))) == 4
    assert "…" in call.shape.text
    assert call.shape.size >= 16


def test_long_peg_names_that_begin_alike_keep_the_letters_that_tell_them_apart():
    names = "The tower on the left,The tower in the middle,The tower on the right"
    (call,) = words(scene_of(hanoi.animate(3, panel="stack", peg_names=names), 4), "call 1")
    assert "The tower on the l…, The tower on the r…" in call


def test_a_name_in_hebrew_does_not_reorder_the_arguments():
    scene = scene_of(hanoi.animate(3, panel="stack", peg_names="א,ב,ג"), 4)
    (call,) = shapes.texts(scene, "call 1")
    assert not call.shape.right_to_left
    assert [span.text for span in call.shape.spans if not span.text.isascii()] == list("אגב")


def test_no_board_leaves_the_panel_alone():
    scene = scene_of(hanoi.animate(3, panel="tree", board=False), 2)
    assert placed(scene, "open call")
    assert not placed(scene, "pegs") + placed(scene, "disk 1")
    assert said(scene, "title") == "Step 2 / 7"


@pytest.mark.parametrize(
    ("disks", "options", "why"),
    [
        (3, {"panel": "stack", "pegs": 4, "rules": "cyclic"}, "found by search"),
        (3, {"depth": 1, "moves": [(0, 2)]}, "read from a list"),
        (3, {"calls": True, "moves": [(0, 2)]}, "read from a list"),
        (3, {"panel": "graph", "pegs": 4}, "3 pegs"),
        (8, {"panel": "graph"}, "at most 7 disks"),
        (3, {"panel": "binary", "rules": "cyclic"}, "classic rules"),
        (3, {"panel": "code", "start": "3/2/1"}, "take several"),
        (3, {"panel": "count", "start": "3/2/1"}, "recurrence"),
        (5, {"depth": 1, "steps": 3}, "inside a block"),
        (3, {"board": False}, "Add a panel"),
        (3, {"columns": 2}, "Add --sheet"),
    ],
)
def test_what_cannot_apply_is_refused_with_the_reason(disks, options, why, tmp_path):
    with pytest.raises(hanoi.InputError, match=why):
        hanoi.animate(disks, **options).save("a.gif")
    assert not list(tmp_path.iterdir())

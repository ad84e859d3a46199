"""--worksheet: the exercise gives nothing away, and its key is right."""

import errno
import random
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import oracle
import pypdfium2
import pytest
import shapes
from PIL import Image

import hanoi_render as hanoi
from hanoi_render.animation.animation import Medium
from hanoi_render.animation.chain import animation_of
from hanoi_render.writers import pdf as pdf_writer

MOVE = r"Move disk (\d+) from (\w) to (\w)"
BLANK_MOVE = r"Move disk _+ from _+ to _+"


def text_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(
            word for page in pdf for word in page.get_textpage().get_text_range().split()
        )


def moves_in(text):
    return [(int(d), "ABCD".index(s), "ABCD".index(t)) for d, s, t in re.findall(MOVE, text)]


def pages(clip, is_key):
    animation = animation_of(clip.chapters, Medium("pages", is_key=is_key))
    return animation.size, [still.scene for still in animation.stills]


def test_the_exercise_has_one_worked_move_and_the_key_all(render):
    done = render(3, "--worksheet", "--title", "Row 1")
    assert done.stderr.startswith("hanoi_3.pdf and hanoi_3_key.pdf: 7 moves, 1 page")
    exercise, key = text_of("hanoi_3.pdf"), text_of("hanoi_3_key.pdf")
    assert moves_in(key) == oracle.textbook(3)
    assert moves_in(exercise) == oracle.textbook(3)[:1]
    assert len(re.findall(BLANK_MOVE, exercise)) == 6
    for words in ("Row 1", "Name", "fewest moves", "Move 3 disks from A to C", "Step 7"):
        assert words in exercise


def test_the_boards_of_the_key_are_those_of_the_solution():
    _, (scene,) = pages(hanoi.animate(3, worksheet=True), is_key=True)
    for cell, position in enumerate(oracle.positions((0, 0, 0), oracle.textbook(3)), 1):
        xs = [name.middle[0] for name in shapes.texts(scene, f"cell {cell} peg names")]
        bars = [shapes.placed(scene, f"cell {cell} disk {disk}")[0] for disk in (1, 2, 3)]
        assert tuple(xs.index(pytest.approx(bar.middle[0], abs=1)) for bar in bars) == position


@pytest.mark.parametrize("suffix", ["pdf", "svg", "png"])
def test_exercises_with_other_answers_are_the_same_file(suffix):
    """Both lists begin alike and are equally long, so a leak of any kind would show."""
    start = [(0, 1), (0, 2)]
    files = []
    for name, rest in [("a", [(1, 3), (3, 2)]), ("b", [(1, 0), (0, 2)])]:
        clip = hanoi.animate(2, moves=start + rest, pegs=4, start="A", goal="C", worksheet=True)
        undated = [
            re.sub(rb"D:\d+|/ID \[.*?\]", b"", path.read_bytes())
            for path in clip.save(f"{name}.{suffix}")
        ]
        files.append(undated)
    (exercise, key), (other_exercise, other_key) = files
    assert exercise == other_exercise
    assert key != other_key


def test_the_key_is_the_same_page_in_black_and_white():
    exercise, key = (
        np.asarray(Image.open(path).convert("RGB"), int)
        for path in hanoi.animate(3, worksheet=True).save("a.png")
    )
    assert np.ptp(exercise, axis=2).max() <= 16
    ink, key_ink = exercise[130:, :, 0] < 200, key[130:, :, 0] < 200
    kept = (ink & key_ink).sum() / ink.sum()
    assert 0.9 < kept < 1  # disks cover some of the pegs
    assert key_ink.sum() > 1.3 * ink.sum()


def test_steps_choose_what_is_asked():
    exercise, key = map(text_of, hanoi.animate(4, worksheet=True, steps="8,15").save("a.pdf"))
    assert re.findall(r"Step (\d+)", exercise) == ["0", "8", "15"]
    assert moves_in(exercise) == []
    assert moves_in(key) == [oracle.textbook(4)[step - 1] for step in (8, 15)]


@pytest.mark.parametrize(
    ("puzzle", "start", "goal", "arcs"),
    [
        ({"rules": "cyclic"}, (0, 0, 0), (2, 2, 2), frozenset([(0, 1), (1, 2), (2, 0)])),
        ({"pegs": 4, "goal": "B"}, (0, 0, 0), (1, 1, 1), oracle.all_arcs(4)),
        ({"start": "3/1/2", "goal": "1/3,2/"}, (1, 2, 0), (0, 1, 1), oracle.all_arcs(3)),
    ],
)
def test_the_key_of_any_puzzle_is_a_shortest_solution(puzzle, start, goal, arcs):
    _, key = hanoi.animate(3, worksheet=True, **puzzle).save("a.pdf")
    assert oracle.verdict(moves_in(text_of(key)), start, goal, arcs)[0] == "optimal"


def test_a_trace_is_that_of_her_function():
    source = """
def carry(k, spare, frm, to):
    if k > 0:
        carry(k - 1, to, frm, spare)
        print("Move disk", k, "from", frm, "to", to)
        carry(k - 1, frm, spare, to)
"""
    Path("mine.py").write_text(source)
    lines = []

    def carry(k, spare, frm, to):
        lines.append(f"carry({k},{spare},{frm},{to})")
        if k > 0:
            carry(k - 1, to, frm, spare)
            lines.append(f"Movedisk{k}from{frm}to{to}")
            carry(k - 1, frm, spare, to)

    carry(3, "B", "A", "C")
    clip = hanoi.animate(3, worksheet=True, calls=True, code="mine.py")
    exercise, key = (text_of(path).replace(" ", "") for path in clip.save("a.pdf"))
    assert key.endswith("".join(lines))
    assert "defcarry(k,spare,frm,to):" in exercise
    blank = [re.sub(r"\d|[ABC]", "_", line) for line in lines[2:]]
    assert re.sub("_+", "_", exercise).endswith("".join(lines[:2] + blank))

    _, (scene,) = pages(clip, is_key=False)
    lefts = [shapes.texts(scene, f"cell {k} sentence")[0].box[0] for k in range(1, 8)]
    assert [sorted(set(lefts)).index(left) for left in lefts] == [0, 1, 2, 3, 3, 3, 2]


@pytest.mark.parametrize("calls", [False, True])
def test_an_exercise_says_which_moves_are_allowed(calls):
    exercise, _ = hanoi.animate(2, worksheet=True, calls=calls, rules="cyclic").save("a.pdf")
    assert "Allowed moves: A → B, B → C, C → A" in text_of(exercise)


def test_the_fewest_moves_are_not_asked_for_if_the_key_has_more():
    clip = hanoi.animate(1, moves=[(0, 1), (1, 2)], goal="C", worksheet=True)
    assert "Write each move" in text_of(clip.save("a.pdf")[0])


def test_on_four_pegs_a_trace_gives_the_disks_of_each_call():
    exercise, key = map(text_of, hanoi.animate(4, worksheet=True, calls=True, pegs=4).save("a.pdf"))
    runs = re.findall(r"hanoi\( ?(\[[\d.]+\])", exercise)
    assert runs == re.findall(r"hanoi\( ?(\[[\d.]+\])", key)
    assert len(runs) == len(re.findall(r"hanoi\(", exercise)) - 4  # which the function has


def test_answers_go_in_the_gaps_that_the_language_has_for_them():
    Path("words.toml").write_text('move = "To {target} goes {disk} from {source}"')
    _, key = hanoi.animate(1, worksheet=True, lang="words.toml").save("a.pdf")
    assert "To C goes 1 from A" in text_of(key)


@pytest.mark.parametrize("seed", range(4))
def test_all_is_on_the_page_and_no_words_cover_each_other(seed):
    chance = random.Random(seed)
    for _ in range(8):
        pegs = chance.choice([3, 3, 4, 10])
        options = {
            "pegs": pegs,
            "lang": chance.choice(["en", "de", "ja", "fr", "es", "zh"]),
            "size": chance.choice(["a4", "letter"]),
            "title": chance.choice(["", "A title that is longer than half of the line by far"]),
            "peg_names": [chance.choice(["", "Tower "]) + str(peg) for peg in range(pegs)],
            "calls": pegs < 10 and chance.random() < 0.4,
            "steps": ":5",
        }
        clip = hanoi.animate(chance.choice([3, 4, 10, 64]), worksheet=True, **options)
        (width, height), scenes = pages(clip, is_key=True)
        for each in shapes.placed(scenes[0]):
            left, top, right, bottom = each.box
            assert 0 < left <= right < width and 0 < top <= bottom < height, options
        for a, b in combinations(shapes.texts(scenes[0]), 2):
            assert not shapes.overlap(a.box, (b.box[0] + 1, *b.box[1:])), (a, b, options)


def test_a_batch_and_several_pages_get_a_key_for_each_file(render):
    render("4-5", "--worksheet", "-o", "a.png", "--jobs", 2)
    names = ["a_4", "a_4_key", "a_5_1", "a_5_1_key", "a_5_2", "a_5_2_key"]
    assert sorted(path.stem for path in Path().iterdir()) == names


def test_both_files_are_written_or_neither(render, monkeypatch):
    Path("a_key.pdf").mkdir()
    assert "a_key.pdf" in render(2, "--worksheet", "-o", "a.pdf", status=1).stderr
    write, written = pdf_writer.write, []

    def fill_the_disk_with_the_second(*arguments):
        if written:
            raise OSError(errno.ENOSPC, "No space left on device")
        written.append(write(*arguments))

    monkeypatch.setattr(pdf_writer, "write", fill_the_disk_with_the_second)
    with pytest.raises(OSError, match="No space"):
        hanoi.animate(2, worksheet=True).save("b.pdf")
    assert [path.name for path in Path().iterdir()] == ["a_key.pdf"]


@pytest.mark.parametrize(
    ("options", "path", "message"),
    [
        ({}, "a.gif", r"Write a \.pdf"),
        ({"click": True}, "a.pptx", r"Write a \.pdf"),
        ({"panel": "stack"}, "a.pdf", "no use for --panel"),
        ({"steps": 0}, "a.pdf", "no move to ask for"),
        ({"disks": 64}, "a.pdf", "5,000.*--steps"),
        ({"calls": True, "steps": "1,3"}, "a.pdf", "span of steps"),
        ({"calls": True, "start": "3/2,1/"}, "a.pdf", "Leave --calls out"),
        ({"moves": [(0, 2), (0, 2)], "goal": "C"}, "a.pdf", "make no key"),
        ({"columns": 12}, "a.pdf", "fewer --columns"),
    ],
)
def test_what_makes_no_exercise_is_refused(options, path, message):
    with pytest.raises(hanoi.InputError, match=message):
        hanoi.animate(**{"disks": 3, **options}, worksheet=True).save(path)
    assert not list(Path().iterdir())

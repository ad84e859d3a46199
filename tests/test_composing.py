"""Sheets, boards side by side, and chains."""

import pickle

import numpy as np
import oracle
import pixels
import pypdfium2
import pytest
import shapes
from PIL import Image
from shapes import placed, said, scene_of

import hanoi_render as hanoi
from hanoi_render.animation.animation import Medium
from hanoi_render.animation.chain import animation_of


def page_texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def test_a_sheet_has_each_board_in_reading_order():
    hanoi.animate(2, sheet=True, size="1200x800").save("a.png")
    sheet = np.asarray(Image.open("a.png"))
    cells = [sheet[y : y + 379, x : x + 579] for y in (13, 407) for x in (13, 607)]
    boards = [pixels.board(cell, pixels.COLOURS[:2]) for cell in cells]
    assert boards == [[[2, 1], [], []], [[2], [1], []], [[], [1], [2]], [[], [], [2, 1]]]


def test_a_sheet_as_pdf_shares_its_steps_evenly_among_a4_pages():
    (path,) = hanoi.animate(5, sheet=True, title="Handout").save("a.pdf")
    assert [(t.count("Handout"), t.count("Step")) for t in page_texts(path)] == [(1, 18), (1, 14)]
    with pypdfium2.PdfDocument(path) as pdf:
        assert pdf[0].get_size() == pytest.approx((595, 842), abs=0.5)


@pytest.mark.parametrize("disks", [1, 2, 3, 4, 8])
def test_a_sheet_fills_its_page_and_keeps_the_disk_numbers(disks):
    (path,) = hanoi.animate(disks, sheet=True, steps=f"0:{min(2**disks - 1, 30)}").save("a.pdf")
    with pypdfium2.PdfDocument(path) as pdf:
        ink = (np.asarray(pdf[0].render().to_pil().convert("L")) < 240).any(axis=1)
        assert str(disks) in pdf[0].get_textpage().get_text_bounded().split()
    assert np.flatnonzero(ink)[-1] > 0.94 * len(ink)


def test_a_sheet_takes_columns_and_has_no_progress_lines():
    (scene,) = shapes.stills(hanoi.animate(4, sheet=True, steps="0,7,8,15", columns=4))
    titles = [shapes.texts(scene, f"cell {k} title")[0] for k in range(1, 5)]
    assert [title.shape.text for title in titles] == [f"Step {k} / 15" for k in (0, 7, 8, 15)]
    assert len({title.box[1] for title in titles}) == 1
    assert not [each for each in placed(scene) if "progress" in each.name]


@pytest.mark.parametrize("steps", range(1, 14))
def test_a_sheet_is_never_a_tall_strip(steps):
    width, height = animation_of(
        hanoi.animate(4, sheet=True, steps=f":{steps}").chapters, Medium("images")
    ).size
    assert width > height


def test_a_bare_sheet_is_a_cropped_figure():
    options = {"steps": "0,7,8,15", "sheet": True, "columns": 4, "bare": True}
    (path,) = hanoi.animate(4, background="none", **options).save("figure.png")
    with Image.open(path) as figure:
        left, top, right, bottom = figure.getchannel("A").getbbox()
        assert max(left, top, figure.width - right, figure.height - bottom) <= 6
        assert figure.width > 4 * figure.height


@pytest.mark.parametrize("columns", [1, 2])
def test_a_bare_sheet_has_room_for_its_arrows(columns):
    clip = hanoi.animate(3, steps="1,4", sheet=True, columns=columns, bare=True)
    (scene,) = shapes.stills(clip)
    first, second = (placed(scene, f"cell {cell} arrow")[0].box for cell in (1, 2))
    assert first[1] >= 0
    assert second[1] >= 0
    assert not any(
        shapes.overlap(second, each.box) for each in placed(scene) if "cell 1" in each.name
    )


@pytest.mark.parametrize("kind", ["sheet", "worksheet"])
@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_size_names_the_paper(kind, paper, points):
    clip = hanoi.animate(2, size=paper, **{kind: True})
    with pypdfium2.PdfDocument(clip.save("a.pdf")[0]) as pdf:
        assert pdf[0].get_size() == pytest.approx(points, abs=0.5)
    with Image.open(clip.save("a.png")[0]) as image:
        printed = [72 * side / dpi for side, dpi in zip(image.size, image.info["dpi"], strict=True)]
    assert printed == pytest.approx(points, abs=0.5)


def test_boards_side_by_side_share_a_clock_and_a_scale_and_wait_when_done():
    clip = hanoi.beside(*(hanoi.animate(disks) for disks in (2, 3, 4)))
    for step in range(16):
        scene = scene_of(clip, step)
        assert said(scene, "title") == f"Step {step} / 15"
        for board, disks in enumerate((2, 3, 4), 1):
            total = 2**disks - 1
            count = f"{step} / {total}" if step < total else f"done in {total} moves"
            assert said(scene, f"board {board} count") == f"{disks} disks   {count}"
            xs = [each.middle[0] for each in shapes.texts(scene, "peg names")][3 * board - 3 :]
            bars = [placed(scene, f"board {board} disk {d}")[0] for d in range(1, disks + 1)]
            position = tuple(xs.index(pytest.approx(bar.middle[0], abs=1)) for bar in bars)
            assert (
                position == oracle.positions((0,) * disks, oracle.textbook(disks))[min(step, total)]
            )
        assert len({placed(scene, f"board {board} disk 2")[0].shape for board in (1, 2, 3)}) == 1


def test_boards_side_by_side_are_named_by_what_sets_them_apart():
    clip = hanoi.beside(
        hanoi.animate(3), hanoi.animate(3, rules="cyclic"), hanoi.animate(3, title="Mine", pegs=4)
    )
    names = [said(scene_of(clip, 0), f"board {k} count").split("   ")[0] for k in (1, 2, 3)]
    assert names == ["3 disks · 3 pegs", "3 disks · 3 pegs · cyclic", "Mine"]


def test_together_makes_one_file_with_the_steps_of_the_longest(render):
    render("2-4", "--together", "--steps", "3:9", "--panel", "count", "-o", "a.pdf")
    texts = page_texts("a.pdf")
    assert len(texts) == 7
    assert "done in 3 moves" in texts[0]
    assert "T(n)" in texts[0]


def test_a_chain_plays_each_clip_in_its_own_colours_and_time():
    first = hanoi.animate(1, size="320x180")
    second = hanoi.animate(2, theme="dark", hold=0.4)
    hanoi.chain(hanoi.chain(first), second, first).save("a.gif")
    times = {}
    for frame, milliseconds in pixels.gif_frames("a.gif"):
        assert frame.shape == (180, 320, 3)
        key = len(times) - 1, tuple(frame[0, 0])
        if key not in times:
            key = len(times), key[1]
        times[key] = times.get(key, 0) + milliseconds
    white, dark = (255, 255, 255), (0x14, 0x17, 0x1F)
    assert times == {(0, white): 4300, (1, dark): 3200, (2, white): 4300}


def test_a_chain_is_used_like_a_clip():
    both = hanoi.beside(hanoi.animate(1), hanoi.animate(2))
    chain = pickle.loads(pickle.dumps(hanoi.chain(hanoi.animate(2, title="One"), both)))
    texts = page_texts(*chain.save("a.pdf"))
    assert [("One" in text, "done in" in text) for text in texts] == [
        *[(True, False)] * 4,
        (False, False),
        *[(False, True)] * 3,
    ]
    assert said(scene_of(chain, 5), "board 1 count") == "1 disk   done in 1 move"
    assert chain.image(-1).size == chain.size == (1280, 720)
    assert next(chain.frames()).shape == (720, 1280, 3)
    assert len(chain.save("a.png")) == 8


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda a: hanoi.chain(), "needs clips"),
        (lambda a: hanoi.chain([a, a]), "is no clip"),
        (lambda a: hanoi.chain(hanoi.animate(1, fps=10), hanoi.animate(1, fps=20)), "same fps"),
        (lambda a: hanoi.beside(hanoi.chain(a, a), a), "side by side first"),
        (lambda a: hanoi.beside(a, hanoi.animate(2, depth=1)), "--depth"),
        (lambda a: hanoi.beside(a, hanoi.animate(2, panel="tree")), "only --panel count"),
        (lambda a: hanoi.beside(a, hanoi.animate(2, rules="cyclic"), panel="count"), "differ"),
        (lambda a: hanoi.beside(*[a] * 17), "up to 16"),
    ],
)
def test_what_cannot_be_composed_is_refused(make, message):
    with pytest.raises(hanoi.InputError, match=message):
        make(hanoi.animate(1))

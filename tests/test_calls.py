"""--calls and --depth: the beats, and what the board and the panels show of each."""

import random
from pathlib import Path

import oracle
import pytest
import shapes
from shapes import on_band, parameters, placed, said, words

import hanoi_render as hanoi
from hanoi_render.scene.shapes import Box

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(n, source=0, target=2, spare=1, callers=()):
    """The textbook recursion: each event, with the calls that are open."""
    calls = (*callers, (n, source, target, spare))
    yield "call", calls
    if n > 1:
        yield from run(n - 1, source, spare, target, calls)
    yield "move", calls
    if n > 1:
        yield from run(n - 1, spare, target, source, calls)
    yield "return", calls


def test_a_call_shows_its_task_by_an_arrow():
    _, *scenes = shapes.stills(hanoi.animate(3, calls=True))
    for scene, (event, calls) in zip(scenes, run(3), strict=True):
        n, source, target, _ = calls[-1]
        if event == "call":
            task = f"Call: move {n} disks from {'ABC'[source]} to {'ABC'[target]}"
            assert said(scene, "caption") == (
                task if n > 1 else "Base case: n == 1, so this call makes no calls"
            )
            assert shapes.arrow_ends(scene) == (source, target)
    assert said(scenes[-1], "caption") == "Return: moved 3 disks to C. Done!"


@pytest.mark.parametrize("theme", ["light", "print"])
def test_where_a_disk_was_and_where_it_must_go_look_unlike_each_other_and_unlike_a_disk(theme):
    _, call, move, _ = shapes.stills(hanoi.animate(1, calls=True, theme=theme))
    assert not placed(call, "place of disk 1") + placed(move, "goal of disk 1")
    (dashes,) = (each.shape for each in placed(move, "place of disk 1"))
    hatching, outline = (each.shape for each in placed(call, "goal of disk 1"))
    assert len(dashes.strokes) > 8
    assert all(a[0] != b[0] and a[1] != b[1] for a, b in hatching.strokes)
    assert len(hatching.strokes) > 4
    assert outline.outline != dashes.colour


@pytest.mark.parametrize("options", [{}, {"rules": "cyclic"}, {"pegs": 4}, {"goal": "4,1/3/2"}])
def test_the_outlines_of_a_call_are_where_its_disks_are_when_it_returns(options):
    waiting, outlines = [], 0
    for scene in shapes.stills(hanoi.animate(4, calls=True, **options)):
        caption = said(scene, "caption")
        if caption.startswith(("Call", "Base case")):
            boxes = (each for each in placed(scene) if isinstance(each.shape, Box))
            waiting.append([each for each in boxes if each.name.startswith("goal of ")])
        elif caption.startswith("Return"):
            for name, _, box in waiting.pop():
                assert placed(scene, name.removeprefix("goal of "))[0].box == box
                outlines += 1
    assert outlines >= 4
    assert not waiting


def test_the_tree_tells_open_finished_and_coming_calls_apart():
    _, *scenes = shapes.stills(hanoi.animate(3, calls=True, panel="tree"))
    called = returned = 0
    for scene, (event, calls) in zip(scenes, run(3), strict=True):
        called += event == "call"
        returned += event == "return"
        states = [words(scene, f"{state} call") for state in ("open", "finished", "coming")]
        assert list(map(len, states)) == [called - returned, returned, 7 - called]
        running = calls[:-1] if event == "return" else calls
        assert ["".join(text.split()) for text in states[0]] == [
            f"{n}{'ABC'[source]}→{'ABC'[target]}" for n, source, target, _ in running
        ]


def test_a_block_has_a_bracket_and_a_call_and_a_return_of_its_own():
    scenes = shapes.stills(hanoi.animate(5, calls=True, depth=1))
    assert [
        (said(s, "title"), said(s, "caption").split()[0], said(s, "bracket")) for s in scenes
    ] == [
        ("Step 0 / 31", "Move", ""),
        ("Step 0 / 31 · call 1", "Call:", ""),
        ("Step 0 / 31 · call 2", "Call:", "4 disks"),
        ("Step 15 / 31", "Move", "4 disks"),
        ("Step 15 / 31 · call 2 ends", "Return", "4 disks"),
        ("Step 16 / 31", "Move", ""),
        ("Step 16 / 31 · call 3", "Call:", "4 disks"),
        ("Step 31 / 31", "Move", "4 disks"),
        ("Step 31 / 31 · call 3 ends", "Return", "4 disks"),
        ("Step 31 / 31 · call 1 ends", "Return:", ""),
    ]
    left, top, right, bottom = placed(scenes[3], "bracket")[0].box
    middles = {disk: placed(scenes[3], f"disk {disk}")[0].middle for disk in range(1, 6)}
    within = [disk for disk, (x, y) in middles.items() if left < x < right and top < y < bottom]
    assert within == [1, 2, 3, 4]


def test_without_calls_the_blocks_are_named_as_the_first_call_names_them():
    _, *scenes = shapes.stills(hanoi.animate(5, depth=1))
    assert [said(scene, "bracket") for scene in scenes] == ["n − 1 disks", "", "n − 1 disks"]


@pytest.mark.parametrize("start", ["3/2/1", "4,1/3/2", "/4,3/2,1", "2/4,1/3"])
def test_hatched_places_and_the_disks_under_them_are_a_tower_that_can_stand(start):
    hatched = 0
    for scene in shapes.stills(hanoi.animate(start=start, goal="B", calls=True)):
        boxes = [p for p in placed(scene) if isinstance(p.shape, Box) and "disk " in p.name]
        for place in (p for p in boxes if p.name.startswith("goal of")):
            tower = sorted((p.box[1], p.name) for p in boxes if p.middle[0] == place.middle[0])
            disks = [int(name.split()[-1]) for _, name in tower]
            assert disks == sorted(set(disks))
            hatched += 1
    assert hatched


@pytest.mark.parametrize("options", [{}, {"panel": "count"}, {"calls": True}, {"size": "720x1280"}])
@pytest.mark.parametrize("depth", [1, 2])
def test_nothing_passes_through_the_label_of_a_block(depth, options):
    labels = 0
    for scene in shapes.stills(hanoi.animate(5, depth=depth, **options)):
        others = [p for p in placed(scene) if p.name == "pegs" or p.name.startswith("disk ")]
        for label in shapes.texts(scene, "bracket"):
            assert not any(shapes.overlap(label.box, other.box) for other in others)
            assert label.shape.size >= 16
            labels += 1
    assert labels >= 2


@pytest.mark.parametrize(
    ("disks", "options", "terms"),
    [
        (5, {}, ["T(n − 1)", "1 move", "T(n − 1)"]),
        (2, {}, ["T(n − 1)", "1 move", "T(n − 1)"]),
        (4, {"rules": "cyclic"}, ["T(n − 1)", "1 move", "U(n − 1)", "1 move", "T(n − 1)"]),
        (6, {"pegs": 4}, ["T(3, 4)", "T(3, 3)", "T(3, 4)"]),
    ],
)
def test_beside_the_count_each_block_is_a_term_of_the_recurrence(disks, options, terms):
    _, *scenes = shapes.stills(hanoi.animate(disks, depth=1, panel="count", **options))
    assert [said(scene, "bracket") for scene in scenes] == terms


def test_a_deeper_block_is_named_by_its_number_of_disks():
    assert said(shapes.scene_of(hanoi.animate(5, depth=2), 7), "bracket") == "3 disks"


def test_depth_1_is_the_textbook_three_steps():
    shots = shapes.film(hanoi.animate(5, depth=1, motion="step")).shots
    assert [shot.caption for shot in shots] == [
        "Step 0 / 31. Move 5 disks from A to C",
        "Step 15 / 31. Move disks 1–4 from A to B as one block",
        "Step 16 / 31. Move disk 5 from A to C",
        "Step 31 / 31. Move disks 1–4 from B to C as one block. Done!",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_a_window_of_steps_is_that_part_of_the_whole(seed):
    chance = random.Random(seed)
    puzzle = chance.choice([{}, {"rules": "adjacent"}, {"pegs": 4}, {"start": "4,1/3/2"}])
    options = {"calls": True, "depth": chance.choice([None, 1, 2]), "size": "480p", **puzzle}
    whole = [shot for shot in shapes.film(hanoi.animate(4, **options)).shots if shot.ends_beat]
    first, last = sorted(chance.choices([shot.step for shot in whole], k=2))
    window = shapes.film(hanoi.animate(4, steps=f"{first}:{last}", **options))
    shots = list(window.shots)
    assert len(shots) == window.shots.count
    assert [shot.caption for shot in shots if shot.ends_beat] == [
        shot.caption for shot in whole if first <= shot.step <= last
    ]


def test_a_window_far_into_64_disks():
    scenes = shapes.stills(hanoi.animate(64, calls=True, steps=2**63))
    assert len(scenes) == 64
    assert said(scenes[0], "caption") == "Move disk 64 from A to C"
    assert on_band(scenes[1], "running call") == ["hanoi(63, B, C, A)", "runs line 1"]
    assert said(scenes[1], "title").endswith(f" · call {2**63 + 1:,}")
    rows = [each for each in shapes.texts(scenes[-1]) if each.name.startswith("call ")]
    assert (rows[0].shape.text, rows[-1].shape.text) == ("hanoi(64, A, C, B)", "hanoi(1, B, C, A)")
    assert said(scenes[-1], "more calls") == f"… {64 - len(rows)} more"


def test_stills_that_share_a_step_are_numbered_in_order():
    paths = hanoi.animate(2, calls=True, size="480p").save("{step}.png")
    assert [path.stem for path in paths] == [
        f"{step}-{k + 1}" for step, count in enumerate((3, 2, 2, 3)) for k in range(count)
    ]


def test_a_users_function_is_shown_as_written_with_its_calls_for_no_disks():
    clip = hanoi.animate(2, calls=True, code=EXAMPLES / "Towers.java")
    assert list(clip.moves) == oracle.textbook(2)
    scenes = shapes.stills(clip)
    assert len(scenes) == 1 + 7 + 3 + 3
    assert "Towers.java" in words(scenes[0], "card")
    assert parameters(scenes[2]) == {"from": 0, "to": 1, "spare": 2}
    assert on_band(scenes[3], "running call") == ["moveTower(0, A, C, B)", "runs line 6"]
    assert said(scenes[3], "caption") == "Base case: n == 0, so it returns at once"
    assert said(scenes[4], "caption") == "Move disk 1 from A to B"


def test_a_wrong_function_ends_on_its_mend():
    *before, last = shapes.film(hanoi.animate(3, calls=True, code=EXAMPLES / "Swapped.java")).shots
    assert "is illegal" in said(last.scene, "title")
    assert "call should be" in last.caption
    smaller = shapes.texts(last.scene, "remark") + shapes.texts(last.scene, "call 1")
    mends = shapes.texts(last.scene, "mend")[0], shapes.texts(last.scene, "mended line")[0]
    assert max(mend.shape.size for mend in mends) >= max(text.shape.size for text in smaller)
    assert not any(placed(shot.scene, "mend") for shot in before)

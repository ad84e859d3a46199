"""What each part of the board and the header means."""

from itertools import combinations, pairwise

import numpy as np
import oracle
import pixels
import pytest
import shapes
from shapes import placed, said, scene_of, words

import hanoi_render as hanoi
from hanoi_render.scene.shapes import Box

ILLEGAL = {"moves": "A -> C\nA -> B\nC -> A\nB -> A", "goal": "C"}


def disks_in(scene):
    return [p for p in placed(scene) if p.name.startswith("disk ") and isinstance(p.shape, Box)]


@pytest.mark.parametrize("size", ["720p", "720x1280", "1080x1080"])
def test_pixels_show_each_position(size):
    clip = hanoi.animate(4, size=size)
    for step, position in enumerate(oracle.positions((0,) * 4, oracle.textbook(4))):
        assert pixels.board(np.asarray(clip.image(step))) == oracle.stacks(position)


def test_the_frame_is_filled():
    clip = hanoi.animate(4)
    column = np.asarray(clip.image(0))[:, 110]
    assert (column == pixels.rgb(pixels.COLOURS[3])).all(axis=1).sum() >= 72
    assert shapes.texts(scene_of(clip, 1), "caption")[0].shape.size >= 32
    phone = scene_of(hanoi.animate(4, size="720x1280"), 1)
    assert shapes.texts(phone, "caption")[0].shape.size >= 44


@pytest.mark.parametrize(
    ("disks", "options"),
    [
        (1, {}),
        (4, {"fps": 50}),
        (4, {"size": "360x640"}),
        (6, {"pegs": 10}),
        (5, {"depth": 1}),
        (7, {"depth": 2, "pegs": 4}),
        (3, {"calls": True, "title": "Calls"}),
        (3, ILLEGAL),
        (64, {"steps": f"{2**63 - 3}:{2**63 + 3}"}),
    ],
)
def test_a_disk_passes_through_nothing(disks, options):
    flights = 0
    for shot in shapes.film(hanoi.animate(disks, **options)).shots:
        *pegs, base = (each.box for each in placed(shot.scene, "pegs"))
        header = [
            p.box for name in ("title", "caption", "remark") for p in placed(shot.scene, name)
        ]
        bars = [each.box for each in disks_in(shot.scene)]
        assert (len(bars), len(pegs)) == (disks, options.get("pegs", 3))
        assert not any(shapes.overlap(a, b) for a, b in combinations(bars, 2))
        for bar in bars:
            assert not any(shapes.overlap(bar, other) for other in (base, *header))
            touched = [peg for peg in pegs if shapes.overlap(bar, peg)]
            assert all(peg[0] + peg[2] == bar[0] + bar[2] for peg in touched)
            flights += not touched
    assert flights


def test_a_disk_eases_from_its_source_to_its_target():
    shots = list(shapes.film(hanoi.animate(1, move_time=4, start="C", goal="B")).shots)
    xs = [disks_in(shot.scene)[0].middle[0] for shot in shots]
    assert [shapes.peg_under(shots[0].scene, x) for x in (xs[0], xs[1], xs[-1])] == [2, 2, 1]
    speeds = [a - b for a, b in pairwise(xs) if b != a]
    assert min(speeds) > 0
    assert max(speeds[0], speeds[-1]) < max(speeds) / 4


def test_a_still_shows_its_move_by_an_arrow_and_an_outline():
    clip = hanoi.animate(4)
    for step, (disk, source, target) in enumerate(oracle.textbook(4), 1):
        scene = scene_of(clip, step)
        assert said(scene, "caption").startswith(
            f"Move disk {disk} from {'ABC'[source]} to {'ABC'[target]}"
        )
        assert shapes.arrow_ends(scene) == (source, target)
        (outline,) = placed(scene, f"place of disk {disk}")
        assert outline.box == pytest.approx(
            placed(scene_of(clip, step - 1), f"disk {disk}")[0].box, abs=1
        )


@pytest.mark.parametrize(
    ("options", "marked"),
    [
        ({}, False),
        ({"marks": True}, True),
        ({"motion": "step"}, True),
        ({"motion": "step", "marks": False}, False),
        ({"motion": "step", "move_time": 0.1}, False),
    ],
)
def test_a_film_has_marks_only_in_cuts_that_can_be_read(options, marked):
    *_, last = shapes.film(hanoi.animate(2, **options)).shots
    assert bool(placed(last.scene, "arrow")) == marked


def test_the_first_state_says_the_task_and_the_last_that_it_is_done():
    first, *between, last = shapes.film(hanoi.animate(4, goal="B")).shots
    assert said(first.scene, "caption") == "Move 4 disks from A to B"
    assert said(last.scene, "caption") == "Move disk 1 from C to B. Done!"
    assert not any("Done" in said(shot.scene, "caption") for shot in between)
    assert said(scene_of(hanoi.animate(1), 0), "caption") == "Move 1 disk from A to C"
    assert said(scene_of(hanoi.animate(start="3/2/1"), 0), "caption") == "Gather 3 disks on C"
    unfinished = scene_of(hanoi.animate(3, moves=[(0, 2)], goal="C"), -1)
    assert said(unfinished, "caption") == "Move disk 1 from A to C"
    assert said(unfinished, "remark") == "The goal is not reached"


def test_the_progress_line_fills_from_the_left_in_step_with_the_moves():
    clip = hanoi.animate(4)
    (track,) = placed(scene_of(clip, 0), "progress track")
    left, _, right, _ = track.box
    ink = pixels.rgb(shapes.theme_of(clip).muted)
    for step in (0, 3, 10, 15):
        row = np.asarray(clip.image(step))[int(track.middle[1]), left:right]
        dark = np.flatnonzero((row == ink).all(axis=1))
        assert len(dark) == pytest.approx((right - left) * step / 15, abs=3)
        assert not step or dark[0] <= 1


def test_the_progress_line_goes_with_the_step_title():
    scene = scene_of(hanoi.animate(3, step_title=""), 3)
    assert not placed(scene, "progress track") + placed(scene, "progress")


def test_no_result_is_told_before_the_last_disk_has_landed():
    def is_full(scene):
        return placed(scene, "progress")[0].box == placed(scene, "progress track")[0].box

    _, *shots = shapes.film(hanoi.beside(hanoi.animate(1), hanoi.animate(2))).shots
    for shot in shots:
        done = shot.step if shot.ends_beat else shot.step - 1
        assert ("done in 1 move" in said(shot.scene, "board 1 count")) == (done >= 1)
        assert ("done in 3 moves" in said(shot.scene, "board 2 count")) == (done == 3)
        assert is_full(shot.scene) == (done == 3)
    *flying, last = shapes.film(hanoi.animate(3, moves=[(0, 2)], goal="C")).shots
    assert not any("not reached" in shot.caption for shot in flying)
    assert "not reached" in last.caption


@pytest.mark.parametrize(
    ("options", "seconds"),
    [
        ({}, 2.5),
        ({"duration": 12}, 2.5),
        ({"duration": 4}, 1),
        ({"loop": False}, 1),
        ({"hold": 0.5}, 0.5),
    ],
)
def test_a_looping_clip_rests_on_its_result(options, seconds):
    *_, (_, frames) = shapes.film(hanoi.animate(3, **options)).held()
    assert seconds <= frames / 25 <= seconds + 0.4


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_warning_and_a_failing_verdict_have_colours_of_their_own(theme):
    def colours(step, name):
        return {
            span.colour
            for text in shapes.texts(scene_of(clip, step), name)
            for span in text.shape.spans
        }

    clip = hanoi.animate(3, theme=theme, **ILLEGAL)
    look = shapes.theme_of(clip)
    assert len({look.warning, look.error, look.text, look.muted}) == 4
    assert colours(3, "remark") == {look.warning}
    assert placed(scene_of(clip, 3), "wasted move")[0].shape.fill == look.warning
    assert colours(3, "title") == {look.text}
    assert colours(4, "remark") == colours(4, "title") == {look.error}

    unfinished = hanoi.animate(3, moves=[(0, 2)], goal="C")
    clip = hanoi.beside(hanoi.animate(3, theme=theme), clip, unfinished)
    assert colours(7, "board 1 count") == {look.text, look.muted}
    assert colours(7, "board 2 count") == {look.error}
    assert colours(7, "board 3 count") == {look.warning}


def test_no_total_is_told_beside_the_count_or_for_moves_that_fail():
    together = hanoi.beside(hanoi.animate(2), hanoi.animate(5), panel="count")
    assert not any("31" in text or "/" in text for text in words(scene_of(together, 2)))
    assert said(scene_of(together, 31), "board 2 count").endswith("done in 31 moves")
    assert said(scene_of(hanoi.animate(3, moves=[(0, 2)], goal="C"), 0), "title") == "Step 0"
    assert said(scene_of(hanoi.animate(3, **ILLEGAL), 1), "title") == "Step 1"


def test_titles_and_their_fields():
    assert {"Step 8 / 15", "Move disk 4 from A to C"} <= set(words(scene_of(hanoi.animate(4), 8)))
    clip = hanoi.animate(
        4,
        title="{n} *disks* {x} {pegs} {total}",
        step_title="",
        caption="{disk}: {source}>{target} {0} {pegs} {",
        peg_names="L,M,R",
    )
    expected = ["4 *disks* {x} 3 15", "4: L>R {0} 3 {", *"LMR1234"]
    assert sorted(words(scene_of(clip, 8))) == sorted(expected)
    assert shapes.film(clip).description.startswith("4 *disks* {x} 3 15")


def test_long_numbers_are_grouped_and_digits_do_not_jitter():
    clip = hanoi.animate(14)
    assert said(scene_of(clip, 9999), "title") == "Step 9999 / 16,383"
    assert said(scene_of(clip, 10_000), "title") == "Step 10,000 / 16,383"
    ends = {round(shapes.texts(scene_of(clip, 1111 * k), "title")[0].box[2]) for k in range(1, 10)}
    assert len(ends) == 1


def test_a_time_lapse_says_so_shows_true_steps_and_ends_on_the_goal():
    shots = list(shapes.film(hanoi.animate(64, duration=3)).shots)
    assert (shots[0].step, shots[-1].step) == (0, 2**64 - 1)
    for shot in shots[1:]:
        assert said(shot.scene, "title") == f"Step {shot.step:,} / {2**64 - 1:,}"
        assert said(shot.scene, "notice").startswith("Time-lapse")
    *_, unhurried = shapes.film(hanoi.animate(3, duration=3)).shots
    assert not placed(unhurried.scene, "notice")


def test_numbers_are_left_out_where_too_small_or_unwanted():
    assert "10" in words(scene_of(hanoi.animate(10), 0))
    assert "10" not in words(scene_of(hanoi.animate(64), 0))
    assert "10" not in words(scene_of(hanoi.animate(10, labels=False), 0))


@pytest.mark.parametrize(
    ("options", "arcs"),
    [
        ({"rules": "cyclic"}, {(0, 1), (1, 2), (2, 0)}),
        ({"rules": "adjacent"}, {(0, 1), (1, 0), (1, 2), (2, 1)}),
        ({"rules": "AC,CB,BA,AB"}, {(0, 2), (2, 1), (1, 0), (0, 1)}),
        ({"rules": "AB,BD,DC,CA", "pegs": 4}, {(0, 1), (1, 3), (3, 2), (2, 0)}),
    ],
)
def test_rule_arrows_point_where_a_disk_may_go(options, arcs):
    scene = scene_of(hanoi.animate(2, **options), 0)
    ((_, arrows, _),) = placed(scene, "rules")
    tips = {stroke[1] for stroke in arrows.strokes if len(stroke) == 3}
    drawn = set()
    for path in (stroke for stroke in arrows.strokes if len(stroke) != 3):
        for tail, head in ((path[0], path[-1]), (path[-1], path[0])):
            if head in tips:
                drawn.add((shapes.peg_under(scene, tail[0]), shapes.peg_under(scene, head[0])))
    assert drawn == arcs
    assert not placed(scene_of(hanoi.animate(2), 0), "rules")


def test_the_inset_shows_a_scattered_goal():
    scene = scene_of(hanoi.animate(start="2/3,1/", goal="1/2/3"), 0)
    assert "Goal" in words(scene)
    xs = [placed(scene, f"goal disk {disk}")[0].middle[0] for disk in (1, 2, 3)]
    assert xs[0] < xs[1] < xs[2]
    assert "Goal" not in words(scene_of(hanoi.animate(3, goal="B"), 0))


def test_a_replay_rests_on_its_mistakes_and_names_the_illegal_move():
    film = shapes.film(hanoi.animate(3, **ILLEGAL, hold=0, move_time=0.2))
    rests = {
        shot.step: (shot.scene, frames)
        for shot, (_, frames) in zip(film.shots, film.held(), strict=True)
    }
    assert [frames >= 2 * 25 for _, frames in rests.values()] == [False, False, False, True, True]
    assert said(rests[3][0], "remark") == "The first wasted move"
    last = rests[4][0]
    assert placed(last, "wasted move")[0].middle[0] == placed(rests[3][0], "progress")[0].box[2]
    assert said(last, "title") == "Step 4 is illegal"
    assert said(last, "caption") == "Move disk 2 from B to A"
    assert said(last, "remark") == "Disk 2 cannot go on the smaller disk 1 (line 4)"
    assert shapes.peg_under(last, placed(last, "ring of disk 2")[0].middle[0]) == 0


def test_a_time_lapse_keeps_its_length_and_shows_the_wasted_move():
    moves = [move[1:] for move in oracle.textbook(9)]
    moves[300:300] = [moves[299][::-1], moves[299]]
    film = shapes.film(hanoi.animate(9, moves=moves, goal="C", duration=4))
    assert film.seconds == 4
    ends = [shot.end for shot in film.shots]
    assert ends == sorted(set(ends))
    assert [shot.step for shot in film.shots if placed(shot.scene, "remark")] == [301]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"marks": False},
        {"panel": "graph", "board": False},
        {"theme": "classic"},
        {"depth": 1},
        {"peg_names": "gy,pq,j"},
    ],
)
def test_a_bare_picture_is_cropped_to_what_is_drawn(options):
    clip = hanoi.animate(3, bare=True, **options)
    assert not placed(scene_of(clip, 3), "title") + placed(scene_of(clip, 3), "progress")
    ink = (np.asarray(clip.image(3)) < 250).any(axis=2)
    for lines in (ink.any(axis=0), ink.any(axis=1)):
        first, *_, last = np.flatnonzero(lines)
        assert 1 <= first <= 0.04 * len(lines)
        assert 1 <= len(lines) - 1 - last <= 0.04 * len(lines)
    assert hanoi.animate(3, bare=True, size="720p", **options).image(3).size == (1280, 720)


def test_a_bare_film_has_room_for_its_flights():
    film = shapes.film(hanoi.animate(4, bare=True, depth=1))
    assert 0 <= min(each.box[1] for shot in film.shots for each in placed(shot.scene)) < 20


def test_frames_are_lazy_and_independent():
    frames = hanoi.animate(16, size="160x90").frames()
    first, second = next(frames), next(frames)
    first[:] = 0
    assert (second.shape, second.dtype, second.max()) == ((90, 160, 3), np.uint8, 255)


def test_image_checks_its_step():
    clip = hanoi.animate(3)
    assert clip.image(-1) == clip.image(7) != clip.image(6)
    with pytest.raises(hanoi.InputError, match="from 0 to 7"):
        clip.image(8)

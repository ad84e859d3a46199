"""What text looks like, in images, in PDF through two readers, and in matplotlib."""

import random
from itertools import pairwise

import numpy as np
import pages
import pytest
from pages import BLACK, BLUE, BOLD, GREEN, MONO, RED, REGULAR, blots, bounds, ink, scene_of, text

from hanoi_render.raster.sprites import stamps_of
from hanoi_render.scene.shapes import Box, Group, Lines, Span, Text
from hanoi_render.text import Face
from hanoi_render.text.shaping import measure, shaped

every_way = pytest.mark.parametrize("draw", pages.WAYS)
vector_ways = pytest.mark.parametrize("draw", pages.VECTOR_WAYS)


def seen(words, right_to_left=False):
    """The characters as they stand from left to right."""
    runs = shaped(words, REGULAR, right_to_left).runs
    return "".join(run.text[::-1] if run.direction == "rtl" else run.text for run in runs)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("to אבג now", "to גבא now"),
        ("אבג to ד", "ד to גבא"),
        ("אב 12.5 ג", "ג 12.5 בא"),
        ("to אב 12 ג!", "to ג 12 בא!"),
        ("אב cd (ef)", "cd (ef) בא"),  # a pair of brackets stays with its words
        ("12 אב!", "!בא 12"),
        ("ab \u202ecd\u202c ef", "ab dc ef"),
        ("אב 塔😀 Level(7)", "塔😀 Level(7) בא"),
        ("to \u2067אב!\u2069 now", "to !בא now"),
    ],
)
def test_mixed_directions_follow_the_unicode_algorithm(words, expected):
    visible = seen(words).translate(dict.fromkeys([0x202E, 0x202C, 0x2067, 0x2069]))
    assert visible == expected


def test_only_a_span_without_letters_takes_the_direction_of_its_line():
    assert seen("3 / 7", right_to_left=True) == "7 / 3"
    assert seen("3 / 7") == "3 / 7"
    assert seen("Step 3 / 7!", right_to_left=True) == "Step 3 / 7!"


def test_any_mix_of_scripts_keeps_each_character_once():
    chance = random.Random(1)
    letters = "abZ 12,()→אבبل塔のé\u200d\u202e\u2067"
    for _ in range(300):
        words = "".join(chance.choices(letters, k=chance.randint(0, 12)))
        assert sorted(seen(words, chance.random() < 0.5)) == sorted(words)


@every_way
@pytest.mark.parametrize("right_to_left", [False, True])
@pytest.mark.parametrize("names", [("א", "ב"), ("A", "B"), ("\u202eab", "ج")])
def test_a_users_words_never_reorder_ours(draw, right_to_left, names):
    spans = (Span(names[0], RED, REGULAR), Span(" = ", GREEN, BOLD), Span(names[1], BLUE, MONO))
    picture = draw(scene_of(Text(20, 80, spans, 60, 0, right_to_left)))
    boxes = [bounds(ink(picture, colour)) for colour in (RED, GREEN, BLUE)]
    if right_to_left:
        boxes.reverse()
    assert all(first[2] < second[0] for first, second in pairwise(boxes))


@every_way
def test_hebrew_runs_from_the_right(draw):
    *yods, lamed = blots(ink(draw(scene_of(text("לייי")))))
    assert len(yods) == 3
    assert all(lamed[1] < yod[1] - 5 for yod in yods)


@every_way
def test_arabic_is_joined(draw):
    assert len(blots(ink(draw(scene_of(text("ببب")))))) == 1
    assert len(blots(ink(draw(scene_of(text("ب\u200cب\u200cب")))))) == 3


@every_way
def test_brackets_open_towards_hebrew(draw):
    mask = ink(draw(scene_of(text("( א )", size=70))))
    left, top, right, bottom = blots(mask)[0]
    tip, middle = (mask[row, left:right].argmax() for row in (top + 1, (top + bottom) // 2))
    assert middle < tip - 3


@every_way
def test_joiners_in_latin_text_take_no_room_and_hide_nothing(draw):
    joined = blots(ink(draw(scene_of(text("H\u200dE\u200dH\u200bE")))))
    plain = blots(ink(draw(scene_of(text("HEHE")))))
    assert len(joined) == 4
    assert np.abs(np.subtract(joined, plain)).max() <= 2


@every_way
def test_a_mark_sits_on_its_letter(draw):
    (marked,) = blots(ink(draw(scene_of(text("Q\u0301")))))
    (plain,) = blots(ink(draw(scene_of(text("Q")))))
    assert marked[1] < plain[1] - 5


@every_way
@pytest.mark.parametrize("anchor", [0, 0.5, 1])
@pytest.mark.parametrize("postscript", [False, True])
def test_spans_stand_where_their_measures_say(draw, anchor, postscript):
    face = Face(font=pages.bar_font("bars.otf", postscript=postscript))
    spans = (Span("ZZ", BLACK, face), Span("", RED, face), Span("Z", BLACK, face))
    group = Group("shifted", (Text(300, 70, spans, 50, anchor),), 10, 20)
    assert measure("ZZZ", face) == pytest.approx(1.8)
    start = 310 - anchor * 90
    expected = [(start + 30 * place, 55, start + 30 * place + 10, 90) for place in range(3)]
    assert np.abs(np.subtract(blots(ink(draw(((group,),)))), expected)).max() <= 1


@every_way
def test_a_variable_font_has_its_bold(draw):
    font = pages.bar_font("bars.ttf", variable=True)
    spans = (Span("Z", BLACK, Face(font=font)), Span("Z", BLACK, Face(bold=True, font=font)))
    bars = blots(ink(draw(scene_of(Text(20, 80, spans, 50)))))
    assert [right - left for left, _, right, _ in bars] == pytest.approx([10, 20], abs=1)


@every_way
def test_japanese_has_a_bold_and_chinese_its_own_forms(draw):
    faces = (Face(language="ja"), Face(bold=True, language="ja"), Face(language="zh"))
    japanese, bold, chinese = (ink(draw(scene_of(text("直", face, 80)))) for face in faces)
    assert bold.sum() > 1.3 * japanese.sum()
    # The Japanese form has an upright stroke at its lower left, and the Chinese form has none.
    left = bounds(japanese)[0]
    assert japanese[45:70, left : left + 6].any()
    assert not chinese[45:70, left : left + 6].any()


@pytest.mark.parametrize("size", [8, 11, 17, 30])
def test_like_letters_are_evenly_spaced_and_have_sharp_tops(size):
    darkness = 255 - pages.as_png(scene_of(text("I " * 20, size=size)))[..., 0].astype(float)
    columns = darkness.sum(axis=0)
    middles = [
        np.average(range(left, right), weights=columns[left:right])
        for left, _, right, _ in blots(darkness > 0)
    ]
    assert len(middles) == 20
    assert np.ptp(np.diff(middles)) < 0.75  # on whole pixels it would be 1
    rows = darkness.sum(axis=1)
    assert rows[rows > 0].min() > 0.9 * rows.max()


def test_pairs_of_letters_are_kerned():
    assert measure("To", BOLD) < measure("T", BOLD) + measure("o", BOLD) - 0.02


@pytest.mark.parametrize("face", [REGULAR, BOLD, MONO, Face(font="DejaVu Sans")])
def test_numbers_of_one_length_have_one_width(face):
    assert len({measure(f"Step {number} / 999", face) for number in range(100, 1000)}) == 1


@pytest.mark.parametrize(
    "features",
    [
        "feature kern { pos u0031 u0031 -80; } kern;",
        "feature kern { pos u0031 -80; } kern; feature tnum { sub u0031 by u0032; } tnum;",
    ],
)
def test_a_users_font_does_not_make_digits_jitter(features):
    face = Face(font=pages.bar_font("bars.ttf", "12", features=features))
    assert measure("11", face) == measure("22", face)


def test_a_new_step_number_changes_only_its_own_stamps():
    lines = (text(f"Step {step} / 31", BOLD) for step in (17, 18))
    before, after = (stamps_of(Group("title", (line,))) for line in lines)
    assert len(before) == len("Step17/31")
    assert len(set(before) - set(after)) == 1


@every_way
@pytest.mark.parametrize("words", ["", " ", "\u200d", "\u202e"])
def test_blank_text_draws_nothing(draw, words):
    assert draw(scene_of(text(words))).min() == 255


@vector_ways
@pytest.mark.parametrize("fill", ["", GREEN])
def test_an_outline_lies_within_its_box(draw, fill):
    behind = Box(0, 55, 640, 10, 0, BLUE)
    picture = draw(scene_of(behind, Box(100, 20, 200, 80, 30, fill, RED, 8)))
    outline = ink(picture, RED)
    assert bounds(outline) == pytest.approx((100, 20, 300, 100), abs=1)
    assert outline[:, 200].sum() == pytest.approx(16, abs=2)
    assert not outline[24, 104]
    assert ink(picture, fill or BLUE)[60, 200]


@vector_ways
def test_strokes_have_their_width_and_round_ends(draw):
    picture = draw(scene_of(Lines((((50, 60), (150, 60)), ((300, 60),)), 20, BLACK)))
    stroke, dot = blots(ink(picture))
    assert stroke == pytest.approx((40, 50, 160, 70), abs=1)
    assert dot == pytest.approx((290, 50, 310, 70), abs=1)
    assert not ink(picture)[51, 41]

import re
from pathlib import Path

import pytest
import shapes
from shapes import placed, said, scene_of, words

import hanoi_render as hanoi
from hanoi_render.style.words import LANGUAGES, built_in

STORED = Path(__file__).with_name("stored")
OTHERS = [language for language in LANGUAGES if language != "en"]


def fields(entry):
    return set(re.findall(r"\{\w+}", entry if isinstance(entry, str) else entry["other"]))


@pytest.mark.parametrize("language", OTHERS)
def test_each_language_has_every_key_with_its_fields(language):
    own, english = built_in(language).entries, built_in("en").entries
    assert {key: fields(own[key]) for key in own} == {key: fields(english[key]) for key in english}


@pytest.mark.parametrize("language", OTHERS)
def test_no_english_is_left_in_a_picture(language):
    def drawn(lang):
        clips = [
            hanoi.animate(3, lang=lang, calls=True, depth=2, panel="stack,tree,binary,graph"),
            hanoi.animate(lang=lang, goal="3/2/1", calls=True),
            hanoi.animate(3, lang=lang, moves="A->C\nA->B\nC->A\nB->A", goal="C"),
            hanoi.animate(9, lang=lang, pegs=4, panel="count", steps=0),
            hanoi.beside(hanoi.animate(1, lang=lang), hanoi.animate(2, rules="cyclic")),
        ]
        scenes = [scene for clip in clips for scene in shapes.stills(clip)]
        scenes += [
            shot.scene for shot in shapes.film(hanoi.animate(9, lang=lang, duration=1)).shots
        ]
        texts = (text for scene in scenes for text in words(scene) if "(" not in text[:7])
        return set(re.findall("[A-Za-z]{3,}", " ".join(texts)))

    assert len(drawn("en")) > 30
    same_in_both = {"src", "dst", "via", "gather", "spread", "hanoi", "Code"}
    assert drawn("en") & drawn(language) <= same_in_both


def test_a_stored_language_file_changes_only_what_it_names():
    def first(disks):
        return scene_of(hanoi.animate(disks, lang=STORED / "language-1.toml"), 0)

    assert [said(first(n), "caption").split(" z ")[0] for n in (1, 2, 5, 22)] == [
        "Przenieś 1 krążek",
        "Przenieś 2 krążki",
        "Przenieś 5 krążków",
        "Przenieś 22 krążki",
    ]
    assert said(first(14), "title") == "Krok 0 z 16'383"
    moved = scene_of(hanoi.animate(2, lang=STORED / "language-1.toml"), 1)
    assert said(moved, "caption") == "Mueve el disco 1 de A a B"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_right_to_left_language_is_aligned_right(encoding):
    text = 'Move = "העבר דיסק {disk}"\r\n\r\nstep_of_total = "צעד {step} / {total}"\r\n'
    Path("he.toml").write_bytes(text.encode(encoding))
    scene = scene_of(hanoi.animate(3, lang="he.toml"), 2)
    title, caption = (shapes.texts(scene, name)[0] for name in ("title", "caption"))
    assert title.box[2] == caption.box[2] == 1280 - 64
    assert title.shape.right_to_left
    track, filled = (placed(scene, name)[0].box for name in ("progress track", "progress"))
    assert track[2] == filled[2] < title.box[0]


def test_words_of_two_directions_each_keep_their_order():
    Path("he.toml").write_text('move = "העבר דיסק {disk}"\ndisks = "{count} דיסקים"', "utf-8")
    first, last = (scene_of(hanoi.animate(3, lang="he.toml"), step) for step in (0, 7))
    assert shapes.texts(last, "caption")[0].shape.right_to_left
    task = shapes.texts(first, "caption")[0].shape
    assert not task.right_to_left
    assert "3 דיסקים" in [span.text for span in task.spans]


def test_a_right_to_left_title_is_aligned_right_in_any_language():
    scene = scene_of(hanoi.animate(3, title="{n} מגדלים"), 0)
    assert shapes.texts(scene, "heading")[0].box[2] == 1280 - 64
    assert shapes.texts(scene, "title")[0].box[0] == 64


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('mvoe = "x"', "Did you mean 'move'"),
        ('move = "{dsik}"', "move: unknown field 'dsik'. Did you mean 'disk'"),
        ('goal = "{n}"', "has no fields"),
        ('disks = { one = "x" }', "'other' is missing"),
        ('disks = { ohter = "x" }', "Did you mean 'other'"),
        ('move = { other = "x" }', "not a text"),
        ("move = 3", "not a text"),
        ("move = Zug", "line 1"),
        ('language = "xx-zz"', "no known language"),
        ("version = 2", "Upgrade"),
    ],
)
def test_a_bad_language_file_is_explained(text, message):
    Path("a.toml").write_text(text)
    with pytest.raises(hanoi.InputError, match=message):
        hanoi.animate(3, lang="a.toml")


@pytest.mark.parametrize("option", ["lang", "theme"])
def test_no_output_replaces_a_file_of_words_or_colours(option):
    Path("a.svg").write_text("# nothing changed\n")
    with pytest.raises(hanoi.InputError, match=r"a\.svg"):
        hanoi.animate(1, **{option: "a.svg"}).save("a.svg")
    assert Path("a.svg").read_text() == "# nothing changed\n"

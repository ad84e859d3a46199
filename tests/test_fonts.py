from pathlib import Path

import numpy as np
import pytest
import shapes

import hanoi_render as hanoi
from hanoi_render.raster import installed

import matplotlib

SERIF = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSerif.ttf")


def heading(title, **options):
    """The heading's ink."""
    ink = np.asarray(hanoi.animate(1, title=title, **options).image(0).convert("L"))[:95] < 128
    columns = np.flatnonzero(ink.any(axis=0))
    return ink[:, columns[0] : columns[-1] + 1]


def test_japanese_needs_no_installed_font(monkeypatch):
    monkeypatch.setattr(installed, "scalable", lambda: iter(()))
    clip = hanoi.animate(3, lang="ja", title="ハノイの塔　再帰", panel="stack,binary")
    assert "ステップ 2 / 7" in [text.text for text in shapes.texts(clip.scene(2))]
    for word in clip.words.values():
        assert clip.fonts.measure(word, "bold") > 0
    assert len({heading(character).tobytes() for character in "円盤塔杭"}) == 4


def test_a_character_that_no_font_has_is_named(render, tmp_path):
    done = render(3, "--title", "a\U000f1234", "-o", "a.gif", status=2)
    assert "U+F1234" in done.stderr
    assert not list(tmp_path.iterdir())


def test_other_scripts_fall_back_on_an_installed_font(monkeypatch):
    # As on a machine with no fonts but matplotlib's; a system font could have these letters too.
    fonts = [font for font in installed.scalable() if Path(font.path).parent == SERIF.parent]
    monkeypatch.setattr(installed, "scalable", lambda: iter(fonts))
    assert not np.array_equal(heading("𝒜"), heading("𝒞"))  # only in STIX, which matplotlib brings
    assert "DejaVu" not in hanoi.animate(1).fonts.glyph("𝒜", "bold")[0].path


def test_a_font_by_file_or_by_name():
    assert np.array_equal(heading("Hanoi", font=SERIF), heading("Hanoi", font=str(SERIF)))
    widths = {heading("Hanoi", font=font).shape[1] for font in (None, SERIF, "dejavu serif")}
    assert len(widths) == 3  # by name, the heading gets the family's bold
    with pytest.raises(hanoi.InputError, match="Did you mean 'DejaVu Serif'"):
        heading("Hanoi", font="DejaVu Serf")
    with pytest.raises(hanoi.InputError, match="not a scalable font"):
        heading("Hanoi", font=__file__)


def test_decomposed_letters_are_composed():
    assert np.array_equal(heading("e\u0301 か\u3099"), heading("é が"))


def test_arabic_is_joined_and_hebrew_runs_from_the_right():
    assert heading("ببب").shape[1] < 2.2 * heading("ب").shape[1]
    lamed_then_yod = heading("ליייי")
    tallest = np.flatnonzero(lamed_then_yod[np.flatnonzero(lamed_then_yod.any(axis=1))[0]])
    assert tallest.min() > lamed_then_yod.shape[1] / 2


@pytest.mark.parametrize(
    "title", ["Recursion, step by step. " * 8, "再帰で解くハノイの塔。" * 12, "W" * 150]
)
def test_long_titles_shrink_or_wrap_and_lose_nothing(title):
    clip = hanoi.animate(3, title=title)
    lines = [
        (s, b)
        for s, b in shapes.extents(clip.scene(0)[:1], clip.fonts)
        if len(getattr(s, "text", "")) > 1
    ]
    assert "".join(text.text for text, _ in lines).replace(" ", "") == title.replace(" ", "")
    assert all(box[2] <= 1280 - 64 for _, box in lines)

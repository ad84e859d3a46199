"""Which font draws a letter, and what is refused."""

import subprocess
import sys
from pathlib import Path

import pages
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTCollection, TTFont

import hanoi_render as hanoi
from hanoi_render import mpl
from hanoi_render.text import Face, fonts, installed, shaping
from hanoi_render.text.shaping import measure

import matplotlib

SERIF = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSerif.ttf")
TOWER = "\U0001f5fc"


@pytest.fixture
def install(monkeypatch):
    """Makes these files the only fonts of the system."""

    def forget():
        for cached in installed._entries, fonts._chosen, fonts._first_with, shaping.shaped:
            cached.cache_clear()

    def only(*paths):
        monkeypatch.setattr(mpl, "system_fonts", lambda: list(paths))
        forget()

    yield only
    forget()


def fonts_in(words, **face):
    return [run.font for run in shaping.shaped(words, Face(**face), False).runs]


def files(words, **face):
    return [Path(font.path).stem for font in fonts_in(words, **face)]


def test_our_own_fonts_serve_the_common_scripts(install):
    install()
    assert files("Aб→塔한א") == [
        *["SourceSansPro-Regular"] * 2,
        *["NotoSansCJKjp-Regular"] * 2,
        "DejaVuSans",
    ]
    assert files("Aの", bold=True) == ["SourceSansPro-Semibold", "NotoSansCJKjp-Bold"]
    assert files("A", mono=True, font="DejaVu Serif") == ["DejaVuSansMono"]
    assert files("A", mono=True, bold=True) == ["DejaVuSansMono-Bold"]
    assert files("𝒜")[0].startswith("STIX")  # matplotlib brings it


@pytest.mark.parametrize("font", ["", "DejaVu Sans"])
def test_a_plain_clip_needs_neither_matplotlib_nor_the_large_fonts(font):
    script = f"""
import sys, hanoi_render
from hanoi_render.text.font import Font
opened, original = [], Font.__init__
Font.__init__ = lambda self, path: opened.append(path) or original(self, path)
hanoi_render.animate(2, font={font or None!r}).save("a.gif")
print(opened, [name for name in sys.modules if name.startswith(("matplotlib", "fpdf", "noto"))])
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert ("DejaVuSans-Bold" if font else "SourceSansPro-Semibold") in output
    assert "Noto" not in output
    assert output.endswith(" []\n")


def test_a_font_by_family_by_full_name_or_by_file(install):
    install()
    assert files("A", font="dejavu serif") == ["DejaVuSerif"]
    assert files("A", font="dejavu serif", bold=True) == ["DejaVuSerif-Bold"]
    assert files("A", font="DejaVu Serif Italic") == ["DejaVuSerif-Italic"]
    assert files("A", font="DejaVu Serif Italic", bold=True) == ["DejaVuSerif-BoldItalic"]
    assert files("A塔", font=str(SERIF), bold=True) == ["DejaVuSerif", "NotoSansCJKjp-Bold"]


def test_installed_fonts_may_be_variable_collected_or_broken(install):
    collection = TTCollection()
    collection.fonts = [TTFont(pages.bar_font(name)) for name in ("One.ttf", "Two.ttf")]
    collection.save("both.ttc")
    Path("junk.ttf").write_text("junk")
    install("junk.ttf", "gone.ttf", "both.ttc", pages.bar_font("cmBars.ttf", variable=True))
    assert fonts_in("Z", font="Two")[0].index == 1
    assert [fonts_in("Z", font="cmBars", bold=b)[0].weight for b in (False, True)] == [400, 700]


@pytest.mark.parametrize(
    ("name", "weights"),
    [("CMU Serif", "cmunrm cmunbx"), ("Liberation Mono Italic", "Mono-Italic Mono-BoldItalic")],
)
def test_real_fonts_draw_all_of_ascii_in_both_weights(name, weights):
    if weights.split()[1] not in pages.program("fc-list"):
        pytest.skip(f"{name} is not installed")
    printable = "".join(map(chr, range(32, 127)))
    for bold, expected in zip((False, True), weights.split(), strict=True):
        (file,) = files(printable, font=name, bold=bold)
        assert file.endswith(expected)


def test_what_the_chosen_font_lacks_or_leaves_empty_comes_from_ours():
    font = pages.bar_font("bars.ttf", "Z", blank="Y")
    assert files("ZYX", font=font) == ["bars", "SourceSansPro-Regular"]


def test_an_emoji_needs_an_outline_font_and_the_message_names_one(install):
    with TTFont(pages.bar_font("colour.ttf", "Z", blank=TOWER)) as colour:
        colour["COLR"] = buildCOLR({"u1F5FC": [("u005A", 0)]})
        colour["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
        colour.save("a.ttf")
    install("a.ttf")
    with pytest.raises(hanoi.InputError, match=r"U\+1F5FC TOKYO TOWER.*Noto Emoji or Symbola"):
        measure(TOWER, Face())
    install("a.ttf", pages.bar_font("outline.ttf", TOWER))
    assert files(TOWER + "\ufe0f") == ["outline"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("a\U000f1234", r"no installed font has .*U\+F1234"),
        ("a\x1b", r"'\\x1b' \(U\+001B\) is not a letter"),
        ("a\udcff", r"U\+DCFF\) is not a letter"),
        ("é\r\u0301", r"U\+000D"),
    ],
)
def test_a_character_that_no_font_has_is_named(install, words, message):
    install()
    with pytest.raises(hanoi.InputError, match=message):
        measure(words, Face())


def test_the_command_refuses_such_a_character_before_it_writes(render, tmp_path):
    done = render(3, "--title", "a\U000f1234", "-o", "a.gif", status=2)
    assert "U+F1234" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("font", "message"),
    [
        ("DejaVu Serf", "Did you mean 'DejaVu Serif'"),
        ("Source Sans", "Did you mean 'Source Sans Pro'"),
        ("fonts/gone.TTF", "cannot open fonts/gone.TTF"),
        ("empty.ttf", "empty.ttf"),
        ("cut.ttf", "cut.ttf is not a scalable font"),
        (__file__, "is not a scalable font"),
    ],
)
def test_a_font_that_cannot_be_used_is_refused(install, font, message):
    install()
    Path("empty.ttf").touch()
    Path("cut.ttf").write_bytes(SERIF.read_bytes()[:30_000])
    with pytest.raises(hanoi.InputError, match=message):
        measure("", Face(font=font))

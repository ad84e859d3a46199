import random
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pixels
import pytest
import shapes

import hanoi_render as hanoi
from hanoi_render.scene.shapes import Box, Text

import matplotlib

STORED = Path(__file__).with_name("stored")
THEMES = ["light", "dark", "print", "classic"]
# Machado, Oliveira and Fernandes (2009), at full severity: protan, deutan, tritan.
VISIONS = [
    np.eye(3),
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
]


def linear(colour):
    levels = pixels.rgb(colour) / 255
    return np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)


def luminance(light):
    return np.clip(light, 0, 1) @ [0.2126, 0.7152, 0.0722]


def assert_readable(clip, step):
    grounds = [(shapes.theme_of(clip).background, (0, 0, *clip.size))]
    for _, shape, box in shapes.placed(shapes.scene_of(clip, step)):
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        if isinstance(shape, Box) and shape.fill:
            grounds.append((shape.fill, box))
        elif isinstance(shape, Text):
            ground = next(
                c for c, b in reversed(grounds) if b[0] <= x <= b[2] and b[1] <= y <= b[3]
            )
            for span in shape.spans:
                dark, light = sorted(luminance(linear(each)) for each in (ground, span.colour))
                assert (light + 0.05) / (dark + 0.05) >= 4.49, (shape, ground)


@pytest.mark.parametrize("theme", THEMES)
def test_all_text_has_contrast(theme):
    assert_readable(hanoi.animate(8, theme=theme, labels=True), 77)
    assert_readable(hanoi.animate(4, theme=theme, panel="stack,code,tree,binary,graph"), 6)
    for step in (1, 3):
        assert_readable(
            hanoi.animate(3, theme=theme, moves=[(0, 1), (1, 2), (0, 2)], goal="C"), step
        )


@pytest.mark.parametrize("seed", range(25))
def test_text_is_readable_on_any_colours(seed):
    chance = random.Random(seed)
    background, *palette = (f"#{chance.randrange(2**24):06x}" for _ in range(5))
    options = {"background": background, "palette": palette, "theme": chance.choice(THEMES)}
    assert_readable(hanoi.animate(4, panel="stack,code,tree,binary", **options), 6)
    assert_readable(hanoi.animate(4, calls=True, depth=2, panel="code,count", **options), 3)


@pytest.mark.parametrize("theme", ["light", "dark", "print"])
def test_neighbours_differ_in_lightness_for_every_kind_of_vision(theme):
    colours = map(shapes.theme_of(hanoi.animate(64, theme=theme)).disk, range(1, 65))
    for pair in pairwise(colours):
        for vision in VISIONS:
            a, b = (116 * luminance(vision @ linear(colour)) ** (1 / 3) for colour in pair)
            assert abs(a - b) > 15, pair


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_sixteen_disks_have_sixteen_colours(theme):
    colours = map(shapes.theme_of(hanoi.animate(16, theme=theme)).disk, range(1, 17))
    for a, b in combinations(colours, 2):
        assert np.abs(pixels.rgb(a).astype(int) - pixels.rgb(b)).max() > 36, (a, b)


def test_classic_is_a_plain_bar_chart():
    clip = hanoi.animate(3, theme="classic")
    assert sorted(shapes.words(shapes.scene_of(clip, 3))) == ["A", "B", "C", "Step 3"]
    assert pixels.board(np.asarray(clip.image(3)), ["#ff0000", "#008000", "#0000ff"]) == [
        [3],
        [2, 1],
        [],
    ]


def test_palettes():
    def colours(palette):
        return [shapes.theme_of(hanoi.animate(3, palette=palette)).disk(disk) for disk in (1, 2, 3)]

    assert colours("#e6194b, Orange") == ["#e6194b", "#ffa500", "#e6194b"]
    assert colours([(255, 128, 0), (0, 0.5, 1.0)])[:2] == ["#ff8000", "#0080ff"]
    assert colours(matplotlib.colormaps["plasma"]) == colours("plasma")
    assert colours("tab10") == ["#1f77b4", "#ff7f0e", "#2ca02c"]
    assert colours("Viridis")[1] == "#21918c"


def test_a_stored_theme_with_every_key_still_opens():
    theme = shapes.theme_of(hanoi.animate(3, theme=STORED / "theme-1.toml"))
    assert (theme.background, theme.disk(2), theme.align, theme.pegs) == (
        "#002b36",
        "#ffa500",
        "center",
        False,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_theme_names_only_what_it_changes(encoding):
    Path("a.toml").write_bytes('# 背景の色\r\n\r\nBackground = "#fdf6e3"\r\n'.encode(encoding))
    themed = hanoi.animate(3, theme="a.toml", encoding="cp932")
    assert themed.image(2) == hanoi.animate(3, background="#fdf6e3").image(2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('backgrond = "red"', "Did you mean 'background'"),
        ('text = "blak"', "Did you mean 'black'"),
        ("background = #fff", "line 1"),
        ("pegs = 3", "neither true nor false"),
        ("palette = []", "at least one"),
        ("[text]\na = 1", "colour"),
    ],
)
def test_a_bad_theme_is_explained(text, message):
    Path("a.toml").write_text(text)
    with pytest.raises(hanoi.InputError, match=message):
        hanoi.animate(3, theme="a.toml")


@pytest.mark.parametrize(
    ("background", "mode"), [(None, "RGB"), ("none", "RGBA"), (" Transparent", "RGBA")]
)
def test_a_picture_is_see_through_only_when_asked(background, mode):
    assert hanoi.animate(1, background=background).image(0).mode == mode


def test_a_path_from_home_is_found(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("a.toml").write_text('background = "black"')
    assert hanoi.animate(1, theme="~/a.toml").image(0).getpixel((0, 0)) == (0, 0, 0)

"""clip.draw(step, ax). How its text and outlines look is in test_text.py."""

import pages
import pixels
import pytest
from pages import BLACK, MONO, RED, WHITE, axes_picture, bounds, ink, on_axes, scene_of, text

import hanoi_render as hanoi
from hanoi_render.scene.shapes import Box, line
from hanoi_render.text.shaping import measure

import matplotlib
from matplotlib.figure import Figure

AWKWARD = r"$5 {x} \$6$ ハノイ"


def test_draw_fills_the_users_axes_with_the_picture_of_the_step():
    clip = hanoi.animate(4, title=AWKWARD, rules="cyclic")
    ax = Figure((12.8, 7.2), dpi=100).add_axes((0, 0, 1, 1))
    clip.draw(2, ax)
    assert clip.draw(7, ax) is ax
    words = "".join(label.get_text() for label in ax.texts)
    assert "Step 7 / 59" in words
    assert AWKWARD in words
    assert not ax.images
    assert pixels.far_off(axes_picture(ax), clip.image(7)) < 96


@pytest.mark.parametrize("dpi", [50, 200])
def test_text_and_lines_grow_with_the_axes(dpi):
    ax = on_axes(scene_of(text("H"), line((100, 60), (200, 60), width=10, colour=RED)), dpi=dpi)
    small = axes_picture(ax)
    ax.figure.set_size_inches(2 * ax.figure.get_size_inches())
    large = axes_picture(ax)
    assert bounds(ink(small, RED)) == pytest.approx((95, 55, 205, 65), abs=1)
    for colour in BLACK, RED:
        doubled = [2 * side for side in bounds(ink(small, colour))]
        assert bounds(ink(large, colour)) == pytest.approx(doubled, abs=3)


@pytest.mark.parametrize("size", [11, 14, 16])
def test_small_text_is_as_wide_as_its_room(size):
    words = "M" * 50
    right = bounds(ink(axes_picture(on_axes(scene_of(text(words, MONO, size))))))[2]
    assert right == pytest.approx(20 + size * measure(words, MONO), abs=2)


def test_only_text_that_needs_shaping_becomes_a_path():
    ax = on_axes(scene_of(text("first塔"), text("שלום")), WHITE._replace(see_through=True))
    assert [label.get_text() for label in ax.texts] == ["first", "塔"]
    assert len(ax.patches) == 1


def test_a_see_through_backdrop_shows_the_figure():
    ax = on_axes(scene_of(Box(50, 50, 20, 20, 0, RED)), WHITE._replace(see_through=True))
    assert bounds(axes_picture(ax)[..., 3] > 128) == (50, 50, 70, 70)


def test_the_users_settings_neither_change_our_text_nor_are_changed():
    scene = scene_of(text("$a_1$ 100%"))
    plain = axes_picture(on_axes(scene))
    with matplotlib.rc_context({"text.usetex": True, "font.family": "serif", "font.size": 40}):
        before = dict(matplotlib.rcParams)
        assert (axes_picture(on_axes(scene)) == plain).all()
        assert dict(matplotlib.rcParams) == before


def test_the_users_figure_can_be_saved_as_vectors():
    ax = on_axes(scene_of(text("Tower 塔 שלום")))
    ax.figure.savefig("a.pdf", bbox_inches="tight")
    assert "Tower" in pages.pdf_texts("a.pdf")[0]

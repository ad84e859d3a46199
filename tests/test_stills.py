import os
from pathlib import Path

import av
import handmade
import numpy as np
import oracle
import pixels
import pytest
from handmade import expected, over, random_scenes, scene
from PIL import Image

import hanoi_render as hanoi
from hanoi_render.raster.canvas import picture
from hanoi_render.scene.shapes import Box, Lines, line
from hanoi_render.writers import stills
from hanoi_render.writers.arrays import arrays

BOARDS = [oracle.stacks(each) for each in oracle.positions((0,) * 4, oracle.textbook(4))]


def by_ffmpeg(path, layout="rgb24"):
    with av.open(str(path)) as file:
        return next(file.decode()).to_ndarray(format=layout)


def drawn(*shapes, size=handmade.SIZE):
    backdrop = handmade.animation([()]).backdrop
    return np.asarray(picture(scene(*shapes), size, backdrop))


def assert_shows(colours, shown, ground):
    wanted, _, flat = expected(shown, ground=ground)
    error = np.abs(colours - wanted).max(axis=2)
    assert error[flat].max() < 0.5
    assert error.max() < 100  # the geometry is rough in the crook of a sharp bend
    assert error[~flat].mean() < 8


@pytest.mark.parametrize("suffix", ["png", "JPG", "webp", "tiff"])
def test_a_still_is_the_picture_of_its_step(suffix):
    clip = hanoi.animate(4, steps=7)
    assert clip.save(f"a.{suffix}") == [Path(f"a.{suffix}")]
    decoded = by_ffmpeg(f"a.{suffix}")
    if suffix == "JPG":
        assert not pixels.unlike(decoded, clip.image(7), 24)
    else:
        assert np.array_equal(decoded, clip.image(7))


def test_sequences_are_numbered_so_that_they_sort(render):
    render(4, "--steps", "0,7,15", "--no-marks", "-o", "s/a.png", "-o", "s/{n}-{step}.svg")
    names = ["4-00.svg", "4-07.svg", "4-15.svg", "a_00.png", "a_07.png", "a_15.png"]
    assert sorted(os.listdir("s")) == names
    boards = [pixels.board(by_ffmpeg(f"s/{name}")) for name in names[3:]]
    assert boards == [BOARDS[0], BOARDS[7], BOARDS[15]]
    assert len(hanoi.animate(3, size="320x180").save("all.png")) == 8


@pytest.mark.parametrize("setting", ["no_such_backend", "module://no_such_backend"])
def test_matplotlib_settings_have_no_say(render, setting):
    options = 2, "--steps", 1, "--palette", "viridis"
    render(*options, "-o", "plain.png")
    Path("matplotlibrc").write_text("text.usetex: True\nimage.lut: 2\n")
    render(*options, "-o", "set.png", env={"MPLBACKEND": setting, "PYTHONHASHSEED": "1"})
    assert Path("set.png").read_bytes() == Path("plain.png").read_bytes()


@pytest.mark.parametrize("suffix", [".png", ".webp", ".tiff"])
@pytest.mark.parametrize("see_through", [False, True])
def test_stills_show_their_shapes_with_no_fringe(suffix, see_through):
    scenes = random_scenes(1, 20)
    paths = [Path(f"{k}{suffix}") for k in range(len(scenes))]
    stills.write(
        handmade.animation(scenes, ground="#fdf6e3", see_through=see_through), paths, suffix
    )
    for path, shown in zip(paths, scenes, strict=True):
        for ground in ("#000000", "#ffffff") if see_through else ("#fdf6e3",):
            assert_shows(over(by_ffmpeg(path, "rgba"), ground), shown, ground)


@pytest.mark.parametrize("see_through", [False, True])
def test_arrays_follow_scenes_that_gain_lose_and_reorder_layers(see_through):
    for seed in range(30):
        scenes = random_scenes(seed)
        animation = handmade.animation(scenes, see_through=see_through, frames=2)
        frames = list(arrays(animation))
        assert frames[0].shape == (64, 96, 4 if see_through else 3)
        assert not np.shares_memory(frames[0], frames[1])
        for frame, shown in zip(frames[1::2], scenes, strict=True):
            assert np.array_equal(frame, picture(shown, animation.size, animation.backdrop))
            ground = "#000000" if see_through else "#ffffff"
            assert_shows(over(frame, ground) if see_through else frame, shown, ground)


def test_a_soft_edge_keeps_the_colour_of_its_shape():
    shown = scene(Box(5, 5, 80, 50, 25, "#20c060"))
    backdrop = handmade.animation([shown], see_through=True).backdrop
    rgba = np.asarray(picture(shown, handmade.SIZE, backdrop))
    soft = (rgba[..., 3] > 32) & (rgba[..., 3] < 255)
    assert soft.sum() > 80
    assert np.abs(rgba[soft, :3] - pixels.rgb("#20c060")).max() <= 6


@pytest.mark.parametrize("size", [(33, 1), (3, 3), (4096, 50)])
def test_a_still_of_any_shape_is_one_picture(size):
    stills.write(handmade.animation([scene()], size), [Path("a.png")], ".png")
    with Image.open("a.png") as image:
        assert (image.size, image.mode, image.n_frames) == (size, "RGB", 1)


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".tiff"])
def test_a_still_stores_its_resolution(suffix):
    path = Path(f"a{suffix}")
    stills.write(handmade.animation([scene()])._replace(dpi=300), [path], suffix)
    with Image.open(path) as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize("place", [0, 9])
def test_a_still_that_cannot_be_saved_fails_the_whole(place):
    paths = [Path(f"{k}.png") for k in range(10)]
    paths[place].mkdir()
    with pytest.raises(OSError, match=f"{place}.png"):
        stills.write(handmade.animation([scene()] * 10), paths, ".png")


def test_an_outline_lies_within_its_box_and_hides_nothing_inside():
    behind = Box(0, 30, 96, 4, 0, "#0000ff")
    row = drawn(behind, Box(10, 10, 40, 40, 8, "", "#ff0000", 3))[31]
    assert np.flatnonzero((row == (255, 0, 0)).all(axis=1)).tolist() == [10, 11, 12, 47, 48, 49]
    assert (row[13:47] == (0, 0, 255)).all()


@pytest.mark.parametrize(
    "nothing", [Box(5, 5, 0, 9, 0, "#000000"), Box(5, 5, 9, 9, 2), Lines((), 2, "#000000")]
)
def test_an_empty_shape_draws_nothing(nothing):
    assert drawn(nothing).min() == 255


@pytest.mark.parametrize("width", [1, 1.5, 3, 6])
def test_a_line_is_as_wide_as_it_says_at_any_slope(width):
    for degrees in range(0, 91, 9):
        reach = 80 * np.exp(1j * np.radians(degrees))
        ends = (10.3, 10), (10.3 + reach.real, 10 + reach.imag)
        ink = 1 - drawn(line(*ends, width=width, colour="#000000"), size=(100, 100))[..., 0] / 255
        assert (ink.sum() - np.pi * width**2 / 4) / 80 == pytest.approx(width, abs=0.15)


def test_many_strokes_are_all_drawn():
    strokes = tuple(
        ((x, y), (x + 9.5, y + 6)) for x in range(4, 180, 15) for y in range(4, 130, 12)
    )
    shape = Lines(strokes, 2, "#000000")
    wanted, _, _ = expected(scene(shape), (200, 150))
    assert np.abs(drawn(shape, size=(200, 150)) - wanted).max() < 72

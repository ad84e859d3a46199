from pathlib import Path

import av
import handmade
import imageio_ffmpeg
import numpy as np
import oracle
import pixels
import pytest
from handmade import expected, over, scene

import hanoi_render as hanoi
from hanoi_render.scene.shapes import Box, dot
from hanoi_render.writers import video

BOARDS = [oracle.stacks(each) for each in oracle.positions((0,) * 4, oracle.textbook(4))]


@pytest.mark.parametrize(("suffix", "codec"), [("mp4", "h264"), ("MOV", "h264"), ("webm", "vp9")])
def test_all_boards_in_order_on_time_and_in_their_colours(render, suffix, codec):
    render(4, "--size", "640x360", "--hold", 1, "-o", f"step:1.{suffix}")
    about, frames = pixels.ffmpeg_frames(Path(f"step:1.{suffix}").resolve())
    frames = list(frames)
    assert (about["codec"], about["fps"], len(frames)) == (codec, 30, 14 * 30)
    assert about["duration"] == pytest.approx(14, abs=0.02)
    for offset in (1, 5) if suffix == "mp4" else (1,):  # each state rests for at least five frames
        rests = [frames[30 + 24 * step - offset] for step in range(16)]
        assert [pixels.board(frame, tolerance=10) for frame in rests] == BOARDS
    assert pixels.board(frames[30 + 9], tolerance=10) is None
    assert frames[-1][:10].min() >= 252


def test_the_default_mp4_plays_everywhere():
    (path,) = hanoi.animate(1).save("a.mp4")
    data = path.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(str(path)) as container:
        codec = container.streams.video[0].codec_context
        assert (codec.width, codec.height) == (1920, 1080)
        assert (codec.pix_fmt, codec.profile) == ("yuv420p", "High")
        assert {codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range} == {1}


def test_the_largest_video_stays_within_level_5_1():
    data = hanoi.animate(1, size="4k", steps=0, hold=0.1).save("a.mp4")[0].read_bytes()
    assert data[data.index(b"avcC") + 7] <= 51


def test_every_frame_is_near_its_full_picture():
    clip = hanoi.animate(2, size="642x362", fps=30, panel="tree", theme="dark")
    clip.save("a.mp4")
    for decoded, drawn in zip(pixels.ffmpeg_frames("a.mp4")[1], clip.frames(), strict=True):
        assert pixels.far_off(decoded, drawn) < 48
        assert np.abs(decoded.astype(np.int16) - drawn).mean() < 2.5


def rgba_frames(path):
    """FFmpeg's own VP9 decoder leaves alpha out, and libvpx does not."""
    decoder = ["-c:v", "libvpx-vp9"] if path.suffix == ".webm" else []
    reader = imageio_ffmpeg.read_frames(str(path), "rgba", bits_per_pixel=32, input_params=decoder)
    about = next(reader)
    shape = (*about["size"][::-1], 4)
    return about, [np.frombuffer(frame, np.uint8).reshape(shape) for frame in reader]


def test_a_change_at_odd_pixels_keeps_its_colour_in_place():
    """Two pixels share their colour each way, so a patch must start and end on even ones."""
    scenes = [scene(Box(5 + 2 * k, 7 + 4 * k, 22, 14, 0, "#ff0000")) for k in range(10)]
    video.write(handmade.animation(scenes, ground="#00ffff", frames=2), [Path("a.mp4")], ".mp4")
    with av.open("a.mp4") as container:
        redness = [frame.to_ndarray().reshape(-1, 32, 48)[-1] for frame in container.decode()]
    for plane, shown in zip(redness[1::2], scenes, strict=True):
        cover = expected(shown)[1].reshape(32, 2, 48, 2).mean(axis=(1, 3))
        assert np.abs((plane - 16.0) / 224 - cover).max() < 0.2


@pytest.mark.parametrize(("suffix", "codec"), [(".webm", "vp9"), (".mov", "prores")])
def test_a_see_through_video_has_soft_edges_and_no_fringe(suffix, codec):
    size = (134, 70)
    peg = Box(60, 4, 10, 62, 5, "#62b6f5")
    scenes = [scene(peg, dot(25 + 17 * k, 35, 20, "#d23f1c")) for k in range(6)]
    path = Path(f"a{suffix}")
    video.write(handmade.animation(scenes, size, see_through=True, frames=5), [path], suffix)
    about, frames = rgba_frames(path)
    assert (about["codec"], about["fps"], len(frames)) == (codec, 25, 30)
    assert about["duration"] == pytest.approx(1.2, abs=0.02)
    for number, frame in enumerate(frames):
        for ground in ("#000000", "#ffffff"):
            wanted, cover, flat = expected(scenes[number // 5], size, ground)
            error = np.abs(over(frame, ground) - wanted).max(axis=2)
            soft = (cover > 0.2) & (cover < 0.8)
            assert error[flat].mean() < 3
            assert error[soft].mean() < 10
            assert error[flat & (cover == 0)].max() < 24, "a trail"


def test_a_see_through_mov_is_prores_4444():
    (path,) = hanoi.animate(1, size="320x180", background="none").save("a.mov")
    with av.open(str(path)) as container:
        assert container.streams.video[0].codec_context.codec_tag == "ap4h"
    _, frames = rgba_frames(path)
    assert (frames[0][0, 0, 3], frames[0][..., 3].max()) == (0, 255)

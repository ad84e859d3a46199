from pathlib import Path

import av
import numpy as np
import oracle
import pixels
import pytest

import hanoi_render as hanoi

BOARDS = [oracle.stacks(each) for each in oracle.positions((0,) * 4, oracle.textbook(4))]


@pytest.mark.parametrize(("suffix", "codec"), [("mp4", "h264"), ("MOV", "h264"), ("webm", "vp9")])
def test_all_boards_in_order_on_time_and_in_their_colours(render, suffix, codec):
    render(4, "--size", "640x360", "-o", f"step:1.{suffix}")
    about, frames = pixels.ffmpeg_frames(Path(f"step:1.{suffix}").resolve())
    frames = list(frames)
    assert (about["codec"], about["fps"], len(frames)) == (codec, 30, 14 * 30)
    assert about["duration"] == pytest.approx(14, abs=0.02)
    for offset in (1, 5):  # each state rests for at least five frames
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
        assert (codec.width, codec.height, codec.pix_fmt, codec.profile) == (
            1920,
            1080,
            "yuv420p",
            "High",
        )
        assert (codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range) == (
            1,
        ) * 4


def test_the_largest_video_stays_within_level_5_1():
    data = hanoi.animate(1, size="4k", steps=0, hold=0.1).save("a.mp4")[0].read_bytes()
    assert data[data.index(b"avcC") + 7] <= 51


def test_every_frame_is_near_its_full_picture():
    clip = hanoi.animate(3, size="642x362", fps=30, panel="tree", theme="dark")
    clip.save("a.mp4")
    for decoded, drawn in zip(pixels.ffmpeg_frames("a.mp4")[1], clip.frames(), strict=True):
        assert pixels.far_off(decoded, drawn) < 48
        assert np.abs(decoded.astype(np.int16) - drawn).mean() < 2.5

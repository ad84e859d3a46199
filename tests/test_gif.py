import base64
import io
import random
import subprocess
import sys
from bisect import bisect
from itertools import groupby, pairwise
from pathlib import Path

import av
import handmade
import numpy as np
import oracle
import pixels
import pytest
from handmade import expected, random_scenes, scene
from PIL import Image, ImageSequence
from web import browser  # noqa: F401

import hanoi_render as hanoi
from hanoi_render.scene.shapes import Box, Span, Text, dot
from hanoi_render.text import Face
from hanoi_render.writers import gif
from hanoi_render.writers.gif import lzw

BOARDS = [oracle.stacks(each) for each in oracle.positions((0,) * 4, oracle.textbook(4))]
SMALL = {"size": "320x180"}
FRAME = 1000 // handmade.FPS  # milliseconds


def encoded(animation):
    file = io.BytesIO()
    gif.encode(animation, file)
    return file.getvalue()


def by_pillow(data):
    """(RGBA array, milliseconds) for each frame."""
    with Image.open(io.BytesIO(data)) as image:
        return [
            (np.asarray(frame.convert("RGBA")), frame.info["duration"])
            for frame in ImageSequence.Iterator(image)
        ]


def by_ffmpeg(data):
    with av.open(io.BytesIO(data)) as container:
        return [
            (frame.to_ndarray(format="rgba"), packet.duration * 10)
            for packet in container.demux()
            for frame in packet.decode()
        ]


def every(milliseconds, frames):
    """What is on show at the start of each period, which must also be on show at its end."""
    timeline = [picture for picture, delay in frames for _ in range(delay // 10)]
    step = milliseconds // 10
    for first, last in zip(timeline[::step], timeline[step - 1 :: step], strict=True):
        assert np.array_equal(first, last)
    return timeline[::step]


def assert_shows(picture, scene, size=handmade.SIZE, see_through=False):
    colours, cover, flat = expected(scene, size)
    seen = picture[..., 3] == 255
    if see_through:
        assert not seen[flat & (cover == 0)].any(), "a trail"
        assert seen[cover > 0.6].all(), "a hole"
    else:
        assert seen.all()
    error = np.abs(picture[..., :3] - colours).max(axis=2)
    assert not error[flat & seen].any(), "a flat colour is not exact"
    assert error[seen].max(initial=0) < 100


def delays(disks, **options):
    (path,) = hanoi.animate(disks, **SMALL, **options).save("a.gif")
    return [delay for _, delay in pixels.gif_frames(path)]


def test_all_boards_rest_in_order_and_on_time(render):
    render(4, "--out", "hanoi.gif")
    rests, now = [], 0
    with Image.open("hanoi.gif") as image:
        for frame in ImageSequence.Iterator(image):
            now += frame.info["duration"]
            if frame.info["duration"] >= 120:
                picture = np.asarray(frame.convert("RGB"))
                assert picture.shape == (720, 1280, 3)
                assert tuple(picture[0, 0]) == (255, 255, 255)
                rests.append((pixels.board(picture), now))
    assert [board for board, _ in rests] == BOARDS
    assert [end for _, end in rests] == [1000 + 800 * step for step in range(15)] + [15_500]


def test_ffmpeg_sees_the_same_boards():
    hanoi.animate(4, size="640x360", motion="step", move_time=0.1, hold=0).save("a.gif")
    seen = [pixels.board(frame) for frame in pixels.ffmpeg_frames("a.gif")[1]]
    assert [board for board, _ in groupby(seen)] == BOARDS


@pytest.mark.parametrize("see_through", [False, True])
@pytest.mark.parametrize("decode", [by_pillow, by_ffmpeg])
def test_scenes_may_gain_lose_and_reorder_layers(decode, see_through):
    for seed in range(12):
        scenes = random_scenes(seed)
        data = encoded(handmade.animation(scenes, see_through=see_through))
        for picture, shown in zip(every(FRAME, decode(data)), scenes, strict=True):
            assert_shows(picture, shown, see_through=see_through)


@pytest.mark.parametrize(
    ("disks", "options"),
    [
        (3, {"theme": "classic", "lang": "ja", "fps": 10}),
        (3, {"panel": "stack,code,tree,graph", "theme": "dark", "size": "720p", "fps": 2}),
        (2, {"calls": True, "size": "720p", "fps": 2, "background": "none"}),
        (4, {"motion": "step", "fps": 2}),
        (3, {"background": "none", "fps": 10}),
        (64, {"duration": 1, "hold": 0.2, "palette": "viridis", "size": "480p", "fps": 10}),
    ],
)
def test_a_clip_is_its_frames(disks, options):
    clip = hanoi.animate(disks, **{"size": "640x360", **options})
    decoded = by_pillow(clip.save("a.gif")[0].read_bytes())
    timeline = [picture for picture, delay in decoded for _ in range(delay // 10)]
    for number, frame in enumerate(clip.frames()):
        picture = timeline[min(int((number + 0.5) * 100 / clip.fps), len(timeline) - 1)]
        if frame.shape[2] == 4:
            assert not picture[frame[..., 3] == 0, 3].any()
            solid = frame[..., 3] == 255
            picture, frame = picture[solid], frame[solid]
            assert picture[..., 3].all()
        assert np.abs(picture[..., :3].astype(np.int16) - frame[..., :3]).max() < 64


def swatches(colours):
    """Dots in rows of 24."""
    return [dot(5 + k % 24 * 10, 5 + k // 24 * 10, 4, c) for k, c in enumerate(colours)]


def test_colours_that_differ_by_one_level_stay_apart():
    colours = [
        f"#{r:02x}{g:02x}{b:02x}" for r in range(250, 256) for g in (0, 1, 2) for b in (7, 8)
    ]
    shown = scene(*swatches([*colours, "#fefefe", "#fffffe"]))
    ((picture, _),) = by_pillow(encoded(handmade.animation([shown], (240, 20))))
    assert_shows(picture, shown, (240, 20))


@pytest.mark.parametrize("see_through", [False, True])
@pytest.mark.parametrize("decode", [by_pillow, by_ffmpeg])
def test_colours_are_exact_however_many_come_and_however_late(decode, see_through):
    rng, size, ground = random.Random(1), (240, 110), "#010203"
    colours = [handmade.random_colour(rng) for _ in range(900)]
    spans = [(0, 3), (0, 250), (200, 300), (0, 3), (300, 550), (550, 700), (560, 720), (0, 3)]
    scenes = [scene(*swatches(colours[start:stop])) for start, stop in spans]
    scenes[4:4] = [scenes[3] + scene(Box(0, 50, 200, 50, 0, colours[-1]))]
    data = encoded(handmade.animation(scenes, size, ground, see_through))
    for picture, shown in zip(every(FRAME, decode(data)), scenes, strict=True):
        colours, cover, flat = expected(shown, size, ground)
        drawn = flat & (cover == 1) if see_through else flat
        assert np.array_equal(picture[drawn, :3], colours[drawn].round())


def test_more_colours_than_a_frame_can_hold_are_near():
    colours = [f"#{k % 20 * 4:02x}{k // 20 * 4:02x}80" for k in range(300)]
    random.Random(0).shuffle(colours)
    shown, size = scene(*swatches(colours)), (240, 130)
    ((picture, _),) = by_pillow(encoded(handmade.animation([shown], size)))
    colours, _, flat = expected(shown, size)
    assert np.abs(picture[flat, :3] - colours[flat]).max() <= 8


@pytest.mark.parametrize("crowd", [0, 140, 240])
def test_text_that_comes_late_has_smooth_edges(crowd):
    size = (240, 110)
    first = scene(*swatches(f"#{k:02x}f0{k // 2:02x}" for k in range(crowd)))
    words = Text(10, 70, (Span("Sog 58", "#ff00ff", Face()),), 60)
    late = scene(Box(0, 0, *size, 0, "#003300"), words)
    picture, _ = by_pillow(encoded(handmade.animation([first, late], size)))[-1]
    shades = np.unique(picture[..., :3].reshape(-1, 3), axis=0)
    assert {(0, 0x33, 0), (255, 0, 255)} < set(map(tuple, shades.tolist()))
    assert len(shades) >= 5
    # Each lies between the two colours.
    assert np.abs(shades[:, 1] - (255 - shades[:, 0]) / 5).max() < 24


def flight(size):
    """A disk with a label of the ground's colour passes a peg, while a bar shrinks far from it."""
    width, height = size
    peg = Box(width // 2, 60, 10, height - 70, 5, "#cccccc")
    disks = [Box(x, x // 2 + 40, 70, 30, 12, "#d23f1c") for x in range(0, width - 60, width // 9)]
    return [
        scene(
            Box(5, 5, 90 - k // 3 * 20, 9, 4, "#000000"),
            peg,
            disk,
            dot(disk.x + 35, disk.y + 15, 6, "#ffffff"),
        )
        for k, disk in enumerate(disks)
    ]


@pytest.mark.parametrize(("fps", "loop"), [(25, True), (50, True), (25, False)])
@pytest.mark.parametrize("decode", [by_pillow, by_ffmpeg])
def test_a_see_through_disk_leaves_no_trail(decode, fps, loop):
    size = (700, 420)
    scenes = flight(size)
    frames = decode(encoded(handmade.animation(scenes, size, see_through=True, fps=fps, loop=loop)))
    assert min(delay for _, delay in frames) >= 20
    for picture, shown in zip(every(1000 // fps, frames), scenes, strict=True):
        assert_shows(picture, shown, size, see_through=True)


@pytest.mark.parametrize("ground", ["#ffffff", "#101820"])
def test_see_through_edges_are_blended_for_the_backdrop(ground):
    shown = scene(dot(40, 30, 25, "#d23f1c"))
    ((picture, _),) = by_pillow(
        encoded(handmade.animation([shown], ground=ground, see_through=True))
    )
    colours, cover, _ = expected(shown, ground=ground)
    edge = (cover > 0.3) & (cover < 0.7)
    assert picture[edge, 3].all()
    assert np.abs(picture[edge, :3] - colours[edge]).max() < 48


@pytest.mark.parametrize("loop", [True, False])
def test_the_last_frame_is_wiped_only_for_a_loop(loop):
    """Some players start the next round on what the last frame leaves."""
    size = (700, 420)
    data = encoded(handmade.animation(flight(size), size, see_through=True, loop=loop))
    with Image.open(io.BytesIO(data)) as image:
        image.seek(image.n_frames - 1)
        if loop:
            assert (image.disposal_method, image.dispose_extent) == (2, (0, 0, *size))
        else:
            assert image.disposal_method == 1


def test_a_see_through_gif_wipes_what_reaches_over_a_cards_edge():
    card = Box(40, 4, 50, 56, 12, "#eeeeee")
    spots = [(6, 6), (60, 26), (60, 52), (41, 5), (70, 12), (84, 54), (36, 30), (55, 40)]
    scenes = [
        scene(card, *(Box(x, y + k * 7 - 7, 5, 5, 0, "#000000") for k in range(3)))
        for x, y in spots
    ]
    frames = by_pillow(encoded(handmade.animation(scenes, see_through=True)))
    for picture, shown in zip(every(FRAME, frames), scenes, strict=True):
        assert_shows(picture, shown, see_through=True)


PLAY_TWICE = """async (source) => {
    const data = await (await fetch(source)).arrayBuffer();
    const decoder = new ImageDecoder({data, type: "image/gif"});
    await decoder.tracks.ready;
    await decoder.completed;
    const count = decoder.tracks.selectedTrack.frameCount, frames = [];
    for (let k = 0; k < 2 * count; k++) {
        const {image} = await decoder.decode({frameIndex: k % count});
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.displayWidth, image.displayHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        frames.push([canvas.toDataURL().split(",")[1], image.duration / 1000]);
    }
    return frames;
}"""


def test_chromium_plays_a_see_through_loop(browser):  # noqa: F811
    size = (700, 420)
    scenes = flight(size)
    data = encoded(handmade.animation(scenes, size, see_through=True))
    Path("empty.html").write_text("")
    page = browser.new_page()
    page.goto(Path("empty.html").resolve().as_uri())
    played = page.evaluate(PLAY_TWICE, f"data:image/gif;base64,{base64.b64encode(data).decode()}")
    frames = [
        (np.asarray(Image.open(io.BytesIO(base64.b64decode(png)))), round(delay))
        for png, delay in played
    ]
    for picture, shown in zip(every(FRAME, frames), scenes * 2, strict=True):
        assert_shows(picture, shown, size, see_through=True)


def unpacked(data):
    """GIF's image data as indices, by the letter of the standard."""
    bits, stream, at = data[0], b"", 1
    while data[at]:
        stream += data[at + 1 : at + 1 + data[at]]
        at += 1 + data[at]
    assert at == len(data) - 1
    clear, at, width, pieces = 1 << bits, 0, bits + 1, []
    while True:
        code = int.from_bytes(stream[at // 8 : at // 8 + 3], "little") >> at % 8 & 2**width - 1
        at += width
        assert at <= 8 * len(stream), "no end code"
        if code == clear + 1:
            assert (at + 7) // 8 == len(stream)
            return b"".join(pieces)
        if code == clear:
            table, last = [bytes([k]) for k in range(clear)] + [b"", b""], b""
        else:
            entry = table[code] if code != len(table) else last + last[:1]
            if last:
                table.append(last + entry[:1])
            pieces.append(last := entry)
        width = min(len(table).bit_length(), 12)


@pytest.mark.parametrize("bits", [2, 8])
def test_pieces_join_wherever_they_end(bits):
    noise = bytes(random.Random(bits).choices(range(2**bits), k=60_000))

    def piece(length):
        return lzw.compress(Image.frombytes("P", (length, 1), noise), bits)

    # Around each length at which codes grow wider, and at which the table fills up.
    lengths = {*range(1, 40), 60_000}
    for short, long in pairwise(range(1, 21_000, 200)):
        if (width := piece(short).next_width) != piece(long).next_width:
            turn = short + bisect(
                range(short, long), False, key=lambda n, w=width: piece(n).next_width != w
            )
            lengths.update(range(max(turn - 3, 1), turn + 4))
        if len(lengths) > 110:
            break
    for length in lengths:
        data = lzw.image_data([piece(length), *lzw.repeat(1, length, bits)], bits)
        assert unpacked(data) == noise[:length] + b"\1" * length
    assert unpacked(lzw.image_data(lzw.repeat(1, 4096**2, bits), bits)) == b"\1" * 4096**2


@pytest.mark.parametrize("background", ["#ffffff", "#fdf6e3", "#010203"])
def test_the_users_colours_are_exact(background):
    colours = ["#e6194b", "#ffa500", "#123457"]
    hanoi.animate(3, background=background, palette=colours, steps=0).save("a.gif")
    ((picture, _),) = pixels.gif_frames("a.gif")
    assert (picture[:10] == pixels.rgb(background)).all()
    assert pixels.board(picture, colours) == [[3, 2, 1], [], []]


@pytest.mark.parametrize(
    ("disks", "options", "milliseconds"),
    [
        (4, {"fps": 30, "move_time": 1 / 3, "hold": 0.5}, 6000),
        (4, {"duration": 7.77}, 7770),
        (4, {"duration": 5, "motion": "step"}, 5000),
        (3, {"fps": 50, "move_time": 0.02, "hold": 1}, 2140),
        (1, {"hold": 700}, 1_400_800),
        (1, {"hold": 700, "background": "none"}, 1_400_800),
        (20, {"duration": 2}, 2000),
    ],
)
def test_total_time_is_exact(disks, options, milliseconds):
    found = delays(disks, **options)
    assert sum(found) == milliseconds
    assert min(found) >= 20


def test_step_motion_is_one_frame_a_state():
    assert delays(3, motion="step") == [1000, *[800] * 6, 3300]


@pytest.mark.parametrize("disks", [5, 6, 8, 9])
def test_a_default_clip_stays_within_40_seconds(disks):
    found = delays(disks)
    assert sum(found) <= 40_000
    assert 2**disks <= len(found) <= 1000


def test_a_default_never_skips_a_move_and_says_who_will_refuse_it(render):
    assert "Google Slides" in render(10, "--size", "320x180", "-o", "a.gif").stderr
    with Image.open("a.gif") as image:
        assert image.n_frames == 1024


@pytest.mark.parametrize(
    ("frames", "size", "hosts"),
    [
        (1000, 10_000_000, []),
        (1001, 10, ["Google"]),
        (10, 10_000_001, ["GitHub"]),
        (10, 50_000_001, ["Google", "GitHub"]),
    ],
)
def test_the_note_names_just_the_hosts_that_refuse(frames, size, hosts):
    note = "".join(gif.host_limits(frames, size))
    assert [host for host in ("Google", "GitHub") if host in note] == hosts


def test_looping():
    delays(2)
    with Image.open("a.gif") as image:
        assert image.info["loop"] == 0
    delays(2, loop=False)
    assert b"NETSCAPE" not in Path("a.gif").read_bytes()


def test_start_equal_to_goal_is_one_state():
    assert len(delays(3, goal="A")) == 1


def test_a_gif_needs_no_numpy():
    script = (
        "import sys, hanoi_render as hanoi; hanoi.animate(2).save('a.gif');"
        "hanoi.animate(2, background='none').save('b.gif'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_memory_stays_flat():
    script = (
        "import hanoi_render as hanoi; hanoi.animate(12, move_time=0.2).save('a.gif');"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    kilobytes = subprocess.check_output([sys.executable, "-c", script])
    with Image.open("a.gif") as image:
        assert image.n_frames > 15_000
    assert int(kilobytes) < 100_000

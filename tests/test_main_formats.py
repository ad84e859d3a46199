"""Each main format, read back once. `.ci/run` also runs this file at the lowest versions.

So it may use only our own dependencies, pytest and pypdfium2.
"""

import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import av
import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageSequence

import hanoi_render as hanoi

MAGENTA = (255, 0, 255)
LOOK = {"palette": "#ff00ff", "size": "640x360", "hold": 0.2, "move_time": 0.4}


def tower_at(image):
    """Which third of the picture holds the disks: 0, 1 or 2."""
    pixels = np.asarray(image.convert("RGB"), int)
    _, columns = np.nonzero(np.abs(pixels - MAGENTA).max(axis=2) < 30)
    return int(3 * columns.mean() / image.width)


def video_frames(path):
    with av.open(path) as file:
        stream = file.streams.video[0]
        # FFmpeg's own VP9 decoder drops the alpha channel.
        decoder = stream.codec_context
        if path.endswith(".webm"):
            decoder = av.CodecContext.create("libvpx-vp9", "r")
        frames = [frame for packet in file.demux(stream) for frame in decoder.decode(packet)]
        return [Image.fromarray(frame.to_ndarray(format="rgba")) for frame in frames]


def gif_frames(file):
    with Image.open(file) as gif:
        return [frame.convert("RGBA") for frame in ImageSequence.Iterator(gif)]


def pictures(clip, name):
    """Save the clip, and read all its pictures back."""
    paths = clip.save(name)
    suffix = Path(name).suffix
    if suffix in (".mp4", ".mov", ".webm"):
        return video_frames(name)
    if suffix == ".gif":
        return gif_frames(name)
    if suffix == ".pdf":
        return [page.render().to_pil() for page in pypdfium2.PdfDocument(name)]
    if suffix == ".pptx":
        with zipfile.ZipFile(name) as deck:
            (gif,) = (part for part in deck.namelist() if part.endswith(".gif"))
            return gif_frames(io.BytesIO(deck.read(gif)))
    return [Image.open(io.BytesIO(path.read_bytes())) for path in paths]


@pytest.mark.parametrize(
    "suffix", ["gif", "mp4", "mov", "webm", "pptx", "pdf", "png", "jpg", "webp", "tif"]
)
def test_the_tower_goes_from_left_to_right(suffix):
    first, *between, last = pictures(hanoi.animate(2, **LOOK), f"a.{suffix}")
    assert (tower_at(first), tower_at(last)) == (0, 2)
    assert len(between) >= 2


@pytest.mark.parametrize("suffix", ["mov", "webm", "gif", "png"])
def test_a_background_can_be_see_through(suffix):
    last = pictures(hanoi.animate(1, background="none", **LOOK), f"a.{suffix}")[-1]
    alpha = np.asarray(last.getchannel("A"))
    assert np.median(alpha) == 0
    assert alpha.max() > 250
    assert tower_at(last) == 2


def test_a_pdf_holds_its_japanese():
    hanoi.animate(1, title="ハノイの塔").save("a.pdf")
    assert "ハノイの塔" in pypdfium2.PdfDocument("a.pdf")[0].get_textpage().get_text_range()


def test_the_web_formats_hold_their_words_and_fonts(render):
    render(2, "--title", "Tours ハノイ", "-o", "a.svg", "-o", "a.html", "--jobs", 1)
    assert "ハノイ" in "".join(ElementTree.parse("a.svg").getroot().itertext())
    for name in ("a.svg", "a.html"):
        assert "@font-face" in Path(name).read_text("utf-8")


def inked_runs(flags):
    """Where each run of true values starts and stops."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return edges.reshape(-1, 2).tolist()


@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_hebrew_reads_from_the_right(suffix):
    wide, narrow = "\N{HEBREW LETTER SHIN}", "\N{HEBREW LETTER VAV}"
    clip = hanoi.animate(1, title=wide + narrow, step_title="", caption="", steps=0, size="1080p")
    ink = np.asarray(pictures(clip, f"a.{suffix}")[0].convert("L")) < 128
    top, bottom = next(run for run in inked_runs(ink.any(axis=1)) if run[1] - run[0] > 15)
    left, right = (stop - start for start, stop in inked_runs(ink[top:bottom].any(axis=0)))
    assert right > 2 * left


def test_a_click_deck_has_a_slide_for_each_step(render):
    render(2, "--click", "-o", "a.pptx")
    with zipfile.ZipFile("a.pptx") as deck:
        slides = [part for part in deck.namelist() if part.startswith("ppt/slides/slide")]
        texts = ["".join(ElementTree.fromstring(deck.read(part)).itertext()) for part in slides]
    assert len(texts) == 4
    assert all(f"Step {step}" in text for step, text in enumerate(texts))


BODY = "if (n == 0) return; go(n - 1, a, c, b); %s; go(n - 1, b, a, c);"
C_FUNCTION = "void go(int n, char a, char b, char c) { " + BODY + " }"
PROGRAMS = {
    "py": (
        "def go(n, a, b, c):\n"
        "    if n > 0:\n"
        "        go(n - 1, a, c, b)\n"
        "        print(a, c)\n"
        "        go(n - 1, b, a, c)\n"
    ),
    "c": C_FUNCTION % 'printf("%c %c", a, c)',
    "cpp": C_FUNCTION % "std::cout << a << c",
    "java": "class T { static " + C_FUNCTION % 'System.out.println(a + " " + c)' + " }",
    "js": "function go(n, a, b, c) { " + BODY % "console.log(a, c)" + " }",
}


@pytest.mark.parametrize("suffix", PROGRAMS)
def test_a_teachers_function_is_followed(render, suffix):
    Path(f"towers.{suffix}").write_text(PROGRAMS[suffix].replace("; ", ";\n"))
    done = render(2, "--code", f"towers.{suffix}", "--print", "calls", "-o", "a.svg")
    assert done.stdout.count("go(0, ") >= 4
    assert "go" in "".join(ElementTree.parse("a.svg").getroot().itertext())


def test_the_checker_reads_a_folder_in_any_encoding(render, check):
    moves = render(3, "--print", "moves", "--lang", "ja").stdout
    Path("class").mkdir()
    for encoding in ("utf-8", "utf-16", "cp932"):
        Path("class", f"{encoding}.txt").write_text(moves, encoding)
    assert "3 optimal" in check("class", "--encoding", "cp932").stdout


def test_the_command_takes_colours_from_matplotlib(render):
    render(2, "--palette", "cool", "--steps", 0, "-o", "a.png")
    red, green, blue = np.asarray(Image.open("a.png").convert("RGB"), int).T
    cool = (blue == 255) & (abs(red + green - 255) < 3)  # between cyan and magenta
    assert cool.mean() > 0.01


def test_a_deck_is_its_own_template_and_a_worksheet_has_its_key(render):
    render(1, "--click", "--size", "640x480", "--theme", "dark", "-o", "mine.pptx")
    render(2, "--click", "--template", "mine.pptx", "-o", "a.pptx")
    with zipfile.ZipFile("a.pptx") as deck:
        assert b"Step 3 / 3" in deck.read("ppt/slides/slide4.xml")
    render(2, "--worksheet", "-o", "a.pdf")
    with pypdfium2.PdfDocument("a_key.pdf") as key:
        assert "Answer key" in key[0].get_textpage().get_text_range()


def test_a_misspelt_option_is_one_line(render):
    assert re.fullmatch("error: .*--title.*\n", render(3, "--titel", "x", status=2).stderr)


def test_the_help_is_shown(render):
    assert re.search(r"--out\b.* PATH", render("--help").stdout)


NOTEBOOK = """
import matplotlib.pyplot as plt
import hanoi_render as hanoi
from IPython.core.formatters import DisplayFormatter

clip = hanoi.animate(3, palette="viridis", lang="de")
shown, _ = DisplayFormatter().format(clip)
assert {"text/html", "image/png"} <= shown.keys(), shown.keys()
assert next(clip.frames()).shape == (720, 1280, 3)
assert clip.slider().children[0].max == 7
assert clip.draw(1, plt.gca()).patches
plt.savefig("figure.png")
"""


def test_a_notebook_that_has_imported_pyplot():
    subprocess.run([sys.executable, "-W", "error:::hanoi_render", "-c", NOTEBOOK], check=True)
    assert np.asarray(Image.open("figure.png")).std() > 0

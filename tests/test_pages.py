import os
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import av
import numpy as np
import pixels
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image

import hanoi_render as hanoi

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

AWKWARD = "</script><b>&$5 {x} $6 ハノイ"


def pdf_pages(path, width=1280):
    with pypdfium2.PdfDocument(path) as pdf:
        return [
            (page.get_textpage().get_text_range(), page.render(width / page.get_width()).to_pil())
            for page in pdf
        ]


@pytest.mark.parametrize("suffix", ["png", "JPG", "webp", "tiff"])
def test_a_still_is_the_picture_of_its_step(suffix):
    clip = hanoi.animate(4, steps=7)
    assert clip.save(f"a.{suffix}") == [Path(f"a.{suffix}")]
    with av.open(f"a.{suffix}") as file:
        decoded = next(file.decode()).to_ndarray(format="rgb24")
    assert np.array_equal(decoded, clip.image(7)) or (
        suffix == "JPG" and not pixels.unlike(decoded, clip.image(7), 24)
    )


def test_sequences_are_numbered_so_that_they_sort(render):
    render(4, "--steps", "0,7,15", "-o", "s/a.png", "-o", "s/{n}-{step}.svg")
    assert sorted(os.listdir("s")) == [
        "4-00.svg",
        "4-07.svg",
        "4-15.svg",
        "a_00.png",
        "a_07.png",
        "a_15.png",
    ]
    assert Image.open("s/a_07.png").tobytes() == hanoi.animate(4).image(7).tobytes()
    assert len(hanoi.animate(3, size="160x90").save("all.png")) == 8


def test_a_pdf_has_a_vector_page_of_real_text_for_each_step():
    clip = hanoi.animate(3, title=AWKWARD, panel="tree,graph", theme="dark")
    pages = pdf_pages(clip.save("a.pdf")[0])
    assert len(pages) == 8
    for step, (text, picture) in enumerate(pages):
        assert f"Step {step} / 7" in text
        assert AWKWARD in text
        assert pixels.far_off(picture.crop((0, 0, 1280, 720)), clip.image(step)) < 48
    assert b"/Subtype /Image" not in Path("a.pdf").read_bytes()


def test_a_postscript_font_is_not_embedded_as_truetype():
    builder, pen = FontBuilder(1000, isTTF=False), T2CharStringPen(600, None)
    empty = pen.getCharString()
    pen.moveTo((0, 0))
    pen.lineTo((500, 700))
    pen.lineTo((500, 0))
    builder.setupGlyphOrder([".notdef", "Z"])
    builder.setupCharacterMap({ord("Z"): "Z"})
    builder.setupCFF("Wedge", {}, {".notdef": empty, "Z": pen.getCharString()}, {})
    builder.setupHorizontalMetrics({".notdef": (600, 0), "Z": (600, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Wedge", "styleName": "Regular", "psName": "Wedge"})
    builder.setupOS2()
    builder.setupPost()
    builder.save("wedge.otf")
    clip = hanoi.animate(1, title="ZZZ", font="wedge.otf", steps=0)
    ((text, picture),) = pdf_pages(clip.save("a.pdf")[0])
    assert "ZZZ" in text
    assert pixels.far_off(picture.crop((0, 0, 1280, 720)), clip.image(0)) < 64
    assert b"/FontFile2" not in Path("a.pdf").read_bytes()


def test_a_sheet_as_an_image_has_each_board_in_reading_order():
    hanoi.animate(2, sheet=True, size="1200x800").save("a.png")
    sheet = np.asarray(Image.open("a.png"))
    cells = [sheet[y : y + 387, x : x + 587] for y in (13, 400) for x in (13, 600)]
    boards = [pixels.board(cell, pixels.COLOURS[:2]) for cell in cells]
    assert boards == [[[2, 1], [], []], [[2], [1], []], [[], [1], [2]], [[], [], [2, 1]]]


def test_a_sheet_as_pdf_fills_a4_pages():
    (path,) = hanoi.animate(5, sheet=True, title="Handout").save("a.pdf")
    texts = [text for text, _ in pdf_pages(path, 100)]
    assert [(text.count("Handout"), text.count("Step")) for text in texts] == [(1, 18), (1, 14)]
    with pypdfium2.PdfDocument(path) as pdf:
        assert pdf[0].get_size() == pytest.approx((595, 842), abs=0.5)


def test_a_deck_has_a_full_slide_for_each_count(render):
    render("2-3", "--title", AWKWARD, "-o", "deck.pptx", "-o", "{n}.gif")
    with zipfile.ZipFile("deck.pptx") as deck:
        size = ElementTree.fromstring(deck.read("ppt/presentation.xml")).find("{*}sldSz")
        assert int(size.get("cx")) * 9 == int(size.get("cy")) * 16
        for slide, disks in ((1, 2), (2, 3)):
            picture = ElementTree.fromstring(deck.read(f"ppt/slides/slide{slide}.xml")).find(
                ".//{*}pic"
            )
            extent = picture.find(".//{*}xfrm/{*}ext")
            assert (extent.get("cx"), extent.get("cy")) == (size.get("cx"), size.get("cy"))
            alt = picture.find(".//{*}cNvPr").get("descr")
            assert AWKWARD in alt
            assert f"disks: {disks}" in alt
            assert deck.read(f"ppt/media/image{slide}.gif") == Path(f"{disks}.gif").read_bytes()


@pytest.mark.parametrize("dpi", [80, 200])
def test_draw_fills_the_users_axes_at_any_scale(dpi):
    clip, figure = hanoi.animate(4, title=AWKWARD, rules="cyclic"), Figure((1, 1), dpi=dpi)
    ax = clip.draw(7, figure.add_axes((0, 0, 1, 1)))
    figure.set_size_inches(1280 / dpi, 720 / dpi)
    (canvas := FigureCanvasAgg(figure)).draw()
    assert "Step 7 / 59" in [text.get_text() for text in ax.texts]
    assert pixels.far_off(np.asarray(canvas.buffer_rgba()), clip.image(7)) < 64


def test_matplotlib_settings_have_no_say(render):
    render(2, "-o", "plain.pdf")
    Path("matplotlibrc").write_text(
        "text.usetex: True\nsavefig.bbox: tight\npath.sketch: 2, 9, 2\n"
    )
    render(
        2, "-o", "set.pdf", env={"MPLBACKEND": "module://no_such_backend", "PYTHONHASHSEED": "1"}
    )
    render(2, "-o", "set.pdf", env={"MPLBACKEND": "nonsense"})
    assert pdf_pages("set.pdf") == pdf_pages("plain.pdf")


def test_the_users_matplotlib_settings_stay_as_they_were():
    script = (
        "import matplotlib, hanoi_render; before = dict(matplotlib.rcParams);"
        "hanoi_render.animate(1, lang='ja').save('a.pdf');"
        "print(before == dict(matplotlib.rcParams))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"

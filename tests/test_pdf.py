"""PDF files, read back by PDFium, Poppler and pdfLaTeX. How their text looks is in test_text.py."""

import re
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pages
import pixels
import pypdfium2
import pytest
from pages import BLACK, RED, WHITE, bounds, ink, pdf_picture, pdf_texts, saved_pdf, scene_of, text

import hanoi_render as hanoi
from hanoi_render.animation.animation import Still, Stream
from hanoi_render.scene.shapes import Box, Group, Lines
from hanoi_render.text import Face
from hanoi_render.writers import pdf

AWKWARD = r"</b>&$5 (x\) %6 ハノイ"


def test_each_step_is_a_vector_page_with_real_text():
    clip = hanoi.animate(3, title=AWKWARD, panel="tree,graph", theme="dark")
    (path,) = clip.save("a.pdf")
    texts = pdf_texts(path)
    assert len(texts) == 8
    for step in 1, 4, 6:
        assert f"Step {step} / 7" in texts[step]
        assert AWKWARD in texts[step]
        picture = clip.image(step)
        assert pixels.far_off(pdf_picture(path, step, picture.width), picture) < 64
    assert b"/Image" not in path.read_bytes()


@pytest.mark.parametrize(
    "words", [AWKWARD, "office Tower", "a\u200db q\u0301 x\u0323\u0302", "步骤 한국어", "Ωμέγα 😀"]
)
def test_text_is_copied_as_it_was_given(words):
    path = saved_pdf(scene_of(text(words, Face(language="zh"))), description=words)
    assert pdf_texts(path) == [words]
    with pypdfium2.PdfDocument(path) as document:
        assert document.get_metadata_value("Title") == words
    assert pages.program("pdftotext", "-enc", "UTF-8", path, "-").strip() == words


def test_hebrew_and_arabic_are_found_in_reading_order():
    words = ["שלום", "مرحبا"]
    assert pdf_texts(saved_pdf(*(scene_of(text(word)) for word in words))) == words


def test_hundreds_of_different_characters_are_all_kept():
    lines = ["".join(map(chr, range(start, start + 30))) for start in range(0x4E00, 0x4F2C, 30)]
    path = saved_pdf(*(scene_of(text(line, size=20)) for line in lines))
    assert pdf_texts(path) == lines
    assert (
        pixels.far_off(pdf_picture(path, 9), pages.as_png(scene_of(text(lines[9], size=20)))) < 48
    )


def test_fonts_are_small_subsets_of_the_right_kind():
    path = saved_pdf(scene_of(text("Tower 塔")))
    assert Path(path).stat().st_size < 8_000
    _, _, latin, japanese = pages.program("pdffonts", path).splitlines()
    assert re.match(r"[A-Z]{6}\+SourceSansPro-Regular +CID TrueType .* yes yes yes", latin)
    assert re.match(r"[A-Z]{6}\+NotoSansCJKjp-Regular +CID Type 0C .* yes yes yes", japanese)


def test_the_table_of_objects_is_right():
    """Readers mend a wrong one without a word."""
    data = Path(saved_pdf(scene_of(text("A")), scene_of(text("塔")))).read_bytes()
    table = data[int(data.split()[-2]) :]
    starts = re.findall(rb"(\d{10}) 00000 n \n", table)
    assert table.startswith(b"xref\n0 %d\n" % (len(starts) + 1))
    for number, start in enumerate(starts, 1):
        assert data[int(start) :].startswith(b"%d 0 obj" % number)


@pytest.mark.parametrize(("dpi", "points"), [(96, (480, 90)), (200, (230.4, 43.2))])
def test_the_page_size_follows_the_dpi(dpi, points):
    path = saved_pdf(scene_of(Box(600, 100, 40, 20, 0, BLACK)), dpi=dpi)
    with pypdfium2.PdfDocument(path) as document:
        assert document[0].get_size() == pytest.approx(points)
    assert bounds(ink(pdf_picture(path))) == pytest.approx((600, 100, 640, 120), abs=1)


def test_a_sheet_fills_a4_pages():
    (path,) = hanoi.animate(5, sheet=True, title="Handout").save("a.pdf")
    assert all(page.count("Handout") == 1 for page in pdf_texts(path))
    with pypdfium2.PdfDocument(path) as document:
        assert sorted(document[0].get_size()) == pytest.approx((595, 842), abs=0.5)


@pytest.mark.parametrize(("see_through", "corner"), [(False, (18, 52, 86, 255)), (True, (0,) * 4)])
def test_the_backdrop_is_exact_or_absent(see_through, corner):
    backdrop = WHITE._replace(colour="#123456", see_through=see_through)
    path = saved_pdf(scene_of(Box(50, 50, 20, 20, 0, RED)), backdrop=backdrop)
    picture = pdf_picture(path, fill_color=(0, 0, 0, 0))
    assert tuple(picture[5, 5]) == corner
    assert tuple(picture[60, 60]) == (255, 0, 0, 255)


def test_a_large_group_is_stored_once_and_drawn_where_each_page_has_it():
    zigzag = Lines((tuple((x / 10 - 100, 50 + x * x % 21) for x in range(2001)),), 2, BLACK)
    scenes = [((Group("graph", (zigzag, text("Graph", size=10)), 110 + x, 5),),) for x in range(40)]
    path = saved_pdf(*scenes)
    assert Path(path).read_bytes().count(b"/Form") == 1
    assert bounds(ink(pdf_picture(path, 30)))[::2] == pytest.approx((39, 241), abs=1)
    assert pdf_texts(path) == ["Graph"] * 40


def test_pages_are_not_kept_in_memory():
    def peak(count):
        scenes = (scene_of(Box(x, 0, 9, 9, 0, BLACK)) for x in range(count))
        stills = Stream(count, lambda: (Still(scene, "", "") for scene in scenes))
        tracemalloc.start()
        pdf.write(pages.animation()._replace(stills=stills), [Path("a.pdf")], ".pdf")
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    # Both counts are past the size of the caches. What grows is the list of pages.
    assert peak(4200) - peak(2200) < 2000 * 250


def test_four_threads_write_whole_files_and_leave_matplotlib_alone():
    script = """
import sys, matplotlib, hanoi_render
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-5)
before = dict(matplotlib.rcParams)
def save(n):
    hanoi_render.animate(3, title=f"塔 {n}", palette="viridis").save(f"{n}.pdf")
list(ThreadPoolExecutor(4).map(save, range(8)))
print(before == dict(matplotlib.rcParams))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"
    for number in range(8):
        assert [f"塔 {number}" in page for page in pdf_texts(f"{number}.pdf")] == [True] * 8
    for number in range(8):
        pages.program("pdftotext", f"{number}.pdf", "-")


def test_the_same_clip_gives_the_same_bytes_whatever_matplotlibs_settings(render):
    arguments = (2, "--palette", "viridis", "--title", AWKWARD, "-o")
    render(*arguments, "plain.pdf", env={"PYTHONHASHSEED": "1"})
    Path("matplotlibrc").write_text("text.usetex: True\npath.sketch: 2, 9, 2\n")
    for backend in "module://no_such_backend", "nonsense":
        render(*arguments, "set.pdf", env={"MPLBACKEND": backend, "PYTHONHASHSEED": "2"})
        assert Path("set.pdf").read_bytes() == Path("plain.pdf").read_bytes()


def test_pdflatex_takes_pages_from_two_files():
    saved_pdf(scene_of(text("unused")), scene_of(text("Tower 塔")), name="one.pdf")
    saved_pdf(scene_of(text("Hanoi 円盤")), name="two.pdf")
    Path("talk.tex").write_text(
        r"\documentclass{article}\usepackage{graphicx}\pagestyle{empty}\begin{document}"
        r"\includegraphics[page=2,width=8cm]{one.pdf}\newpage"
        r"\includegraphics[width=8cm]{two.pdf}\end{document}"
    )
    assert "warning" not in pages.program("pdflatex", "-interaction=nonstopmode", "talk").lower()
    assert pdf_texts("talk.pdf") == ["Tower 塔", "Hanoi 円盤"]

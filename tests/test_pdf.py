"""PDF files, read back by other programs. How their text looks is in test_text.py."""

import re
import subprocess
import sys
from pathlib import Path

import pages
import pixels
import pypdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from pages import BLACK, RED, WHITE, bounds, ink, pdf_picture, pdf_texts, saved_pdf, scene_of, text
from pdfminer.high_level import extract_text

import hanoi_render as hanoi
from hanoi_render.scene.shapes import Box
from hanoi_render.text import Face

AWKWARD = r"</b>&$5 (x\) %6 {nb} **ハノイ**"
READERS = {
    "pdfium": lambda path: "".join(pdf_texts(path)),
    "pypdf": lambda path: "".join(page.extract_text() for page in pypdf.PdfReader(path).pages),
    "pdfminer": extract_text,
    "poppler": lambda path: pages.program("pdftotext", "-enc", "UTF-8", path, "-"),
}
every_reader = pytest.mark.parametrize("reader", READERS)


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
    assert not any(page.images for page in pypdf.PdfReader(path).pages)


@every_reader
@pytest.mark.parametrize(
    "words",
    [AWKWARD, "office Tower AVA", "步骤 直 한국어", "Ωμέγα 😀", "Привет é", "a\u200db {nb}"],
)
def test_text_is_copied_as_it_was_given(reader, words):
    path = saved_pdf(scene_of(text(words, Face(language="zh"), 30)), description=words)
    assert READERS[reader](path).strip() == words
    assert pypdf.PdfReader(path).metadata.title == words


@every_reader
def test_a_users_postscript_font_is_read(reader):
    face = Face(font=pages.bar_font("bars", "XYZ", postscript=True))
    assert READERS[reader](saved_pdf(scene_of(text("ZYX", face)))).strip() == "ZYX"


@every_reader
@pytest.mark.parametrize("word", ["שלום", "مرحبا"])
def test_hebrew_and_arabic_are_found(reader, word):
    found = READERS[reader](saved_pdf(scene_of(text(word))))
    assert (word[::-1] if reader == "pdfminer" else word) in found  # it reads all from the left


@every_reader
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_clips_captions_are_read(reader, language):
    (path,) = hanoi.animate(2, lang=language, title="塔 Tower").save("a.pdf")
    found = READERS[reader](path)
    assert found.count("塔 Tower") == 4
    assert {"en": "Step 2 / 3", "ja": "2 / 3"}[language] in found
    assert "\0" not in found


@pytest.mark.parametrize("background", [None, "none"])
def test_each_page_has_its_own_alt_text(background):
    (path,) = hanoi.animate(2, background=background).save("a.pdf")
    reader = pypdf.PdfReader(path)
    (document,) = reader.root_object["/StructTreeRoot"]["/K"]
    figures = [each.get_object() for each in document.get_object()["/K"]]
    assert [
        reader.get_page_number(pypdf.PageObject(reader, f.raw_get("/Pg"))) for f in figures
    ] == [0, 1, 2, 3]
    assert all(f"Step {step} " in figure["/Alt"] for step, figure in enumerate(figures) if step)


def test_hundreds_of_different_characters_are_all_kept():
    lines = ["".join(map(chr, range(start, start + 30))) for start in range(0x4E00, 0x4F2C, 30)]
    path = saved_pdf(*(scene_of(text(line, size=20)) for line in lines))
    assert pdf_texts(path) == lines
    assert (
        pixels.far_off(pdf_picture(path, 9), pages.as_png(scene_of(text(lines[9], size=20)))) < 48
    )


def test_letters_that_come_on_a_late_page_are_kept():
    path = saved_pdf(*[scene_of(text("A 塔"))] * 300, scene_of(text("B 円")))
    assert pdf_texts(path)[-2:] == ["A 塔", "B 円"]


def test_fonts_are_small_subsets_and_no_two_share_a_name():
    path = saved_pdf(scene_of(text("Tower 塔")), scene_of(text("Hanoi 円")))
    assert Path(path).stat().st_size < 12_000
    _, _, *fonts = pages.program("pdffonts", path).splitlines()
    assert all(re.search(r"Identity-H +yes yes yes", font) for font in fonts)
    assert len({font.split()[0] for font in fonts}) == len(fonts) == 2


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


def test_an_odd_font_is_drawn_in_its_place_without_remarks(render):
    with TTFont(pages.bar_font("bars.otf", postscript=True)) as font:
        font["head"].created = 1
        font["hmtx"]["u005A"] = 600, 300  # a left bearing that its outline does not have
        font.save("odd.otf")
    picture = pdf_picture(saved_pdf(scene_of(text("Z", Face(font="odd.otf")))))
    assert bounds(ink(picture))[0] == pytest.approx(20, abs=1)
    done = render(1, "--font", "odd.otf", "--title", "Z", "-q", "-o", "a.pdf")
    assert not done.stderr


@pytest.mark.parametrize("words", ["שָׁלוֹם עולם", "بِسْمِ لا 12 ٣٤", "「塔」。AVA To", "ab \u202eWil"])
def test_letters_stand_where_they_do_in_an_image(words):
    scene = scene_of(text(words))
    assert pixels.far_off(pages.through_pdfium(scene), pages.as_png(scene)) < 64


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

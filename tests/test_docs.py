"""The manual and the examples, run as a reader would run them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pixels
import pytest
from PIL import Image
from pptx import Presentation

from hanoi_render.cli.render import OPTIONS
from hanoi_render.options import dashed
from hanoi_render.style.theme import Theme

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SCRIPTS = [path for path in sorted(ROOT.glob("examples/*.py")) if path.name != "gallery.py"]
NO_KEYS = ["see_through", "titled"]  # fields of a theme that no file sets
needs_a_shell = pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def run(script):
    shutil.copytree(ROOT / "examples", "examples")
    done = subprocess.run(
        ["sh", "-ec", f"exec 2>&1\n{script}"], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def assert_alike(committed, fresh):
    """A picture of the manual shows what its command makes today. gallery.py rebuilds it."""
    with Image.open(committed) as old, Image.open(fresh) as new:
        frames = getattr(new, "n_frames", 1)
        assert (getattr(old, "n_frames", 1), old.size) == (frames, new.size), committed
        for frame in (0, frames // 2, frames - 1):
            old.seek(frame)
            new.seek(frame)
            assert pixels.far_off(old.convert("RGB"), new.convert("RGB")) < 32, committed


@needs_a_shell
@pages_with("sh")
def test_commands_work_and_print_what_the_page_shows(page):
    script = "".join(blocks(page, "sh"))
    printed = run(script)
    for shown in re.findall(r"^```\n\n```text\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        assert shown in printed
    assert all(shown == Path("moves.json").read_text() for shown in blocks(page, "json"))
    for stem, suffix in re.findall(r"(?:-o|--out) ([\w-]+)(\.\w+)", script):
        assert next(Path().glob(f"{stem}*{suffix}")).stat().st_size
    for link in re.findall(r"(?<!`)!\[.*?\]\((.*?)\)", page.read_text("utf-8")):
        if Path(Path(link).name).exists():
            assert_alike(page.parent / link, Path(link).name)


@pages_with("python")
def test_python_blocks_work(page):
    script = "".join(blocks(page, "python"))
    exec(script, {})
    assert all(Path(path).stat().st_size for path in re.findall(r'save\("(.*?)"', script))


def test_every_option_and_theme_key_is_in_the_manual_and_every_link_holds():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    flags = [dashed(name).removeprefix("--") for name in OPTIONS]
    assert [flag for flag in flags if not re.search(rf"`--(no-)?{flag}\b", manual)] == []
    assert [key for key in Theme._fields if f"`{key}`" not in manual] == NO_KEYS
    for page in PAGES:
        prose = re.sub(r"(`+).*?\1", "", page.read_text("utf-8"), flags=re.S)
        for link in re.findall(r"]\((?!https:)([^)#]+)", prose):
            assert (page.parent / link).exists(), link


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_examples_run(script):
    subprocess.run([sys.executable, script], check=True)
    assert list(Path("output").iterdir())


@needs_a_shell
@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
def test_the_gallery_rebuilds_a_page_as_the_manual_has_it():
    subprocess.run([sys.executable, ROOT / "examples" / "gallery.py", "worksheet.md"], check=True)
    assert_alike(ROOT / "docs/images/worksheet.png", "docs/images/worksheet.png")


def test_the_lecture_takes_a_template_and_writes_an_exercise():
    for script, *arguments in [("course_template.py",), ("lecture.py", "output/course.pptx")]:
        subprocess.run([sys.executable, ROOT / "examples" / script, *arguments], check=True)
    template, lecture = (Presentation(f"output/{name}.pptx") for name in ("course", "lecture"))
    layouts = {layout.name for layout in template.slide_layouts}
    assert {slide.slide_layout.name for slide in lecture.slides} == {"Title and Content"} & layouts
    assert lecture.slide_width == template.slide_width
    assert {"exercise.pdf", "exercise_key.pdf"} <= {path.name for path in Path("output").iterdir()}


@needs_a_shell
@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_commands_in_the_manual_of_a_release_still_work(release):
    printed = run((ROOT / "tests" / "stored" / f"commands-{release}.sh").read_text("utf-8"))
    assert "error" not in printed
    assert Path("lecture.pptx").exists()

"""The manual and the examples, run as a reader would run them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi_render.cli.render import OPTIONS
from hanoi_render.options import dashed
from hanoi_render.style.theme import Theme

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh")], ids=lambda p: p.name
)
def test_commands_work_and_print_what_the_page_shows(page):
    shutil.copytree(ROOT / "examples", "examples")
    script = "".join(blocks(page, "sh"))
    printed = subprocess.check_output(["sh", "-ec", script], encoding="utf-8")
    assert all(shown in printed for shown in blocks(page, "text") if "Read as" in shown)
    assert all(shown == Path("moves.json").read_text() for shown in blocks(page, "json"))
    for path in re.findall(r"(?:-o|--out) ([\w-]+\.\w+)", script):
        assert Path(path).stat().st_size


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda p: p.name
)
def test_python_blocks_work(page):
    script = "".join(blocks(page, "python"))
    exec(script, {})
    assert all(Path(path).stat().st_size for path in re.findall(r'save\("(.*?)"', script))


def test_every_option_and_theme_key_is_in_the_manual_and_every_link_holds():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in OPTIONS if f"`{dashed(name)}" not in manual] == []
    assert [key for key in Theme._fields if f"`{key}`" not in manual] == []
    for page in PAGES:
        for link in re.findall(r"]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), link


@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.name)
def test_examples_run(script):
    subprocess.run([sys.executable, script], check=True)
    made = {path.name: path.stat().st_size for path in Path("output").iterdir()}
    assert made
    if script.name == "gallery.py":
        assert made.keys() == {path.name for path in ROOT.glob("output/gallery-*")}
        assert sum(made.values()) < 3_000_000

"""Rebuild the manual's pictures in docs/images/ and output/, by running the manual's own commands.

    python examples/gallery.py [PAGE ...]

The pictures of decks, worksheets and the player need LibreOffice, Poppler and Chromium.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
GREY = "#c8cbd2"


def run(command, folder):
    """Run a shell script, with this Python's commands first on the path."""
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    environment = {**os.environ, "PATH": path}
    subprocess.run(["sh", "-ec", command], cwd=folder, env=environment, check=True)


def blocks(page, language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S))


def four_up(pictures):
    """Four pictures of 16:9 as one."""
    grid = Image.new("RGB", (1280, 720))
    for index, picture in enumerate(pictures):
        cell = ImageOps.expand(picture.convert("RGB").resize((632, 352)), 4, GREY)
        grid.paste(cell, (index % 2 * 640, index // 2 * 360))
    return grid


def slides(deck, numbers, folder):
    """Some slides of a deck, as LibreOffice shows them."""
    profile = (folder / "profile").as_uri()
    run(f"soffice -env:UserInstallation={profile} --headless --convert-to pdf {deck}", folder)
    for number in numbers:
        pdf = Path(deck).with_suffix(".pdf").name
        run(f"pdftoppm -png -singlefile -f {number} -scale-to 1280 {pdf} slide{number}", folder)
    return four_up(Image.open(folder / f"slide{number}.png") for number in numbers)


def worksheets(folder):
    """The first page of two exercises and of their keys, in a row."""
    row = Image.new("RGB", (1600, 562))
    for index, name in enumerate(("exercise", "exercise_key", "trace", "trace_key")):
        run(f"pdftoppm -png -singlefile -scale-to-x 392 -scale-to-y 554 {name}.pdf page", folder)
        row.paste(ImageOps.expand(Image.open(folder / "page.png"), 4, GREY), (index * 400, 0))
    return row


def player(folder):
    run("hanoi-render 3 --calls --click --steps 1:7 -o shot.html -q", folder)
    as_root = "--no-sandbox" if os.geteuid() == 0 else ""
    quiet = "--disable-background-networking --disable-component-update --no-first-run"
    shot = "--window-size=1280,860 --virtual-time-budget=2000 --screenshot=shot.png"
    run(f"chromium --headless {as_root} {quiet} --user-data-dir=profile {shot} shot.html", folder)
    return Image.open(folder / "shot.png")


def see_through(folder):
    """A see-through still over a light and over a dark gradient."""
    ramp = Image.linear_gradient("L").resize((640, 360))
    both = Image.new("RGB", (1280, 360))
    grounds = {"light": ("#fff3d6", "#cfe4ff"), "dark": ("#3b1d5e", "#0b3b4f")}
    for index, (theme, colours) in enumerate(grounds.items()):
        options = f"--theme {theme} --background none --size 640x360"
        run(f"hanoi-render 4 --steps 6 {options} -o still.png -q", folder)
        ground = ImageOps.colorize(ramp, *colours).convert("RGBA")
        ground.alpha_composite(Image.open(folder / "still.png"))
        both.paste(ground, (index * 640, 0))
    return both


# The pictures that no command makes by itself.
COMPOSED = {
    "deck.png": lambda at: slides("trace.pptx", (2, 4, 5, 6), at),
    "template.png": lambda at: slides("trace.pptx", (2, 4, 5, 6), at),
    "lecture.png": lambda at: slides("output/lecture.pptx", (3, 5, 11, 30), at),
    "worksheet.png": worksheets,
    "player.png": player,
    "see-through.png": see_through,
}


def rebuild(page):
    """Write the pictures that a page makes, below the current folder."""
    links = re.findall(r"(?<!`)!\[.*?\]\((.*?)\)", page.read_text("utf-8"))
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        shutil.copytree(ROOT / "examples", folder / "examples")
        run(blocks(page, "sh"), folder)
        subprocess.run([sys.executable, "-c", blocks(page, "python")], cwd=folder, check=True)
        for link in links:
            picture = (page.parent / link).resolve().relative_to(ROOT)
            picture.parent.mkdir(parents=True, exist_ok=True)
            if picture.name in COMPOSED and page.name != "README.md":
                COMPOSED[picture.name](folder).save(picture, optimize=True)
            elif (folder / picture.name).exists():  # a page may also show another page's picture
                shutil.copy(folder / picture.name, picture)


for page in PAGES:
    if page.name in sys.argv[1:] or not sys.argv[1:]:
        rebuild(page)

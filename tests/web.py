"""A browser, and small hand-built animations whose every pixel is known."""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from hanoi_render.animation.animation import TICKS, Animation, Backdrop, Shot, Stream
from hanoi_render.scene.shapes import Box, Group, Span, Text
from hanoi_render.style.words import built_in
from hanoi_render.text import Face
from hanoi_render.writers import html, svg

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
WHITE = Backdrop("#ffffff", False, "#000000", "#555555", "#cccccc")
RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"
SIZE = (400, 200)
FPS = 10


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("no chromium on PATH")
    with sync_playwright() as playwright:
        arguments = [*OFFLINE, "--disable-lcd-text"]
        yield playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture(scope="module")
def context(browser):
    return browser.new_context()


@pytest.fixture
def page(context):
    """A page that must log nothing and fetch nothing."""
    yield from watched_page(context)


def watched_page(context):
    page = context.new_page()
    page.set_default_timeout(20_000)
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or problems.append(r.url))
    yield page
    page.close()
    assert not problems


def animation(shots, **fields):
    plain = Animation(
        size=SIZE,
        backdrop=WHITE,
        description="A test",
        words=built_in(),
        stills=Stream(0, lambda: iter(())),
        still_names=Stream(0, lambda: iter(())),
        shots=Stream(len(shots), lambda: iter(shots)),
        fps=FPS,
        ticks=shots[-1].end if shots else 0,
        loop=False,
        click=False,
    )
    return plain._replace(**fields)


def cuts(scenes, **fields):
    """Each scene for a second."""
    shots = [Shot(scene, (k + 1) * FPS * TICKS, k, True) for k, scene in enumerate(scenes)]
    return animation(shots, **fields)


def walk(beats=3, colour=RED, **fields):
    """A box at x = 0 for a second. In each beat it goes 10 px a frame to rest 100 px further."""
    box = (Box(0, 100, 50, 50, 0, colour),)
    shots = []
    frames = 0
    for x in range(0, 100 * beats + 1, 10):
        rests = x % 100 == 0
        frames += FPS if rests else 1
        step = -(-x // 100)
        scene = ((Group("box", box, x),),)
        shots.append(Shot(scene, frames * TICKS, step, rests, caption=f"Beat {step}"))
    return animation(shots, **fields)


def chained(*chapters):
    shots = []
    for chapter in chapters:
        began = shots[-1].end if shots else 0
        shots += [shot._replace(end=began + shot.end) for shot in chapter.shots]
    return animation(shots, click=chapters[0].click, loop=True, chained=chapters)


def label(words, x=10, y=50, **fields):
    return Text(x, y, (Span(words, "#000000", Face()),), 30, **fields)


def save(film, name):
    path = Path(name).resolve()
    writer = {".svg": svg, ".html": html, ".js": html}[path.suffix]
    writer.write(film, [path], path.suffix)
    return path


def visit(page, path, size=None):
    if size:
        page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(Path(path).resolve().as_uri())


def screenshot(page, **options):
    page.evaluate("document.fonts.ready.then(() => {})")
    return Image.open(io.BytesIO(page.screenshot(**options)))


def colour_at(picture, x, y):
    return "#" + bytes(picture.convert("RGB").getpixel((x, y))).hex()

"""The player on a slide of a real reveal.js talk: in three browsers, from a disk and a server.

`.ci/run` installs reveal.js in the virtual environment. The box of web.walk shows the beat.
"""

import re
import shutil
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import browsers
import pytest
import web
from browsers import until
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys

import hanoi_render as hanoi

REVEAL = Path(sys.prefix, "node_modules", "reveal.js", "dist")
MANUAL = Path(__file__).parents[1] / "docs" / "web.md"
TALK = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="reveal.css">
<div class="reveal"><div class="slides">
<section>Before</section>{slide}<section>After</section>
</div></div>
<script src="reveal.js"></script><script src="notes.js"></script>
<script>Reveal.initialize({{hash: true, transition: "none", plugins: [RevealNotes]}})</script>
"""
ON, BACK = Keys.PAGE_DOWN, Keys.PAGE_UP
QUICK = {"fps": 200}
INSIDE = "document.querySelector('iframe').contentDocument"
BOX = "querySelector('main rect')?.parentNode.getAttribute('transform')"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    if not REVEAL.exists():
        pytest.skip("no reveal.js in the virtual environment")
    folder = tmp_path_factory.mktemp("talks")
    for name in ("reveal.js", "reveal.css", "plugin/notes.js"):
        shutil.copy(REVEAL / name, folder)
    waits, plays = web.walk(1, click=True), web.walk(2, web.BLUE)
    films = {
        "walk": web.walk(click=True, **QUICK),
        "slow": web.walk(click=True, fps=2),
        "film": web.walk(**QUICK),
        "lecture": web.chained(waits, plays, waits)._replace(**QUICK),
    }
    for name, film in films.items():
        web.save(film, folder / f"{name}.js")
        slide = f'<section><h2 class="fragment">A</h2><script src="{name}.js"></script></section>'
        slide = slide if name == "lecture" else slide.replace(' class="fragment"', "")
        (folder / f"{name}.html").write_text(TALK.format(slide=slide))
    web.save(films["walk"], folder / "page.html")
    hanoi.animate(1, calls=True, click=True, title="</script>ハノイ").save(folder / "trace.js")
    slide = re.search(r"<section>.*?</section>", MANUAL.read_text("utf-8"), re.S)[0]
    (folder / "manual.html").write_text(TALK.format(slide=slide), "utf-8")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def driver(request, folder, tmp_path_factory):
    with getattr(browsers, request.param)(tmp_path_factory.mktemp("profile")) as driver:
        yield driver


@pytest.fixture(params=["disk", "server"])
def talk(request, driver, folder, server):
    return Talk(driver, folder.as_uri() if request.param == "disk" else server)


class Talk:
    def __init__(self, driver, root):
        self.driver = driver
        self.root = root

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(f"{self.root}/{address}")
        self.expect("Reveal.isReady() && !!document.querySelector('.reveal.ready')", True)

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def expect(self, expression, value):
        with suppress(TimeoutException):
            until(lambda: self.ask(expression) == value)
        assert self.ask(expression) == value

    def expect_place(self, slide, x):
        place = f"[window.Reveal?.getIndices().h, {INSIDE}.{BOX}]"
        self.expect(place, [slide, f"translate({x},0)"])

    def press(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def click(self, selector):
        """On an element of the player, wherever the deck's scale has put it."""
        x, y = self.driver.execute_script(
            """const frame = document.querySelector("iframe");
            const outer = frame.getBoundingClientRect();
            const box = frame.contentDocument.querySelector(arguments[0]).getBoundingClientRect();
            const scale = outer.width / frame.offsetWidth;
            return [outer.x + scale * (box.x + box.width / 2),
                    outer.y + scale * (box.y + box.height / 2)]""",
            selector,
        )
        self.click_at(x, y)

    def click_at(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def let_frames_pass(self):
        """Twice as many as the quick clips need for a whole beat."""
        self.driver.execute_script(
            """return (async () => {
              for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
            })()"""
        )


def test_a_clicker_steps_through_each_beat_and_out_at_either_end(talk):
    talk.open("walk.html")
    forth = [(ON, 1, 0), (ON, 1, 100), (ON + ON, 1, 300), (ON, 2, 300)]
    for keys, slide, x in [*forth, (BACK, 1, 300), (BACK, 1, 200), (3 * BACK, 0, 0)]:
        talk.press(keys)
        talk.expect_place(slide, x)


def test_a_beat_is_played_and_not_cut_to(talk):
    talk.open("slow.html#/1")
    talk.expect_place(1, 0)
    talk.press(ON)
    talk.expect(rf"/\([1-9]0,/.test({INSIDE}.{BOX})", True)


def test_it_starts_afresh_after_a_rehearsal_and_keeps_its_place_in_a_reload(talk):
    talk.open("walk.html")
    talk.press(5 * ON)
    talk.expect_place(2, 300)
    talk.press(Keys.HOME, ON)
    talk.expect_place(1, 0)
    talk.press(ON, ON)
    talk.expect("location.hash", "#/1/0/1")
    talk.driver.refresh()
    talk.expect_place(1, 200)
    talk.press(ON)
    talk.expect_place(1, 300)


def test_clicks_on_the_player_and_beside_it_lose_neither_the_keys_nor_the_place(talk):
    talk.open("walk.html#/1")
    talk.expect_place(1, 0)
    for selector, x, then in [
        ("#next", 100, (1, 200)),
        ("#previous", 100, (1, 200)),
        ("main", 300, (2, 300)),
    ]:
        talk.click(selector)
        talk.expect_place(1, x)
        talk.press(ON)
        talk.expect_place(*then)
    talk.press(BACK)
    talk.click_at(3, 3)
    talk.press(BACK)
    talk.expect_place(1, 200)


def test_nothing_steps_behind_a_black_screen(talk):
    talk.open("walk.html#/1")
    talk.expect_place(1, 0)
    talk.click("main")
    talk.expect_place(1, 100)
    talk.press("b")
    talk.expect("Reveal.isPaused()", True)
    talk.press(ON, ON, "b", BACK)
    talk.expect_place(1, 0)


def test_the_speaker_window_steps_one_beat(talk):
    talk.open("walk.html")
    hall = talk.driver.current_window_handle
    talk.ask("onmessage = ({data}) => window.connected ||= data.includes('connected')")
    talk.press("s")
    talk.expect("window.connected", True)
    # reveal.js never ends the page that it writes there, and a driver would wait for that.
    talk.ask("(window.speaker = open('', 'reveal.js - Notes')).document.close()")
    (speaker,) = set(talk.driver.window_handles) - {hall}
    try:
        # A preview from a disk may not be looked into, but it tells the speaker window.
        talk.ask("speaker.onmessage = ({data}) => window.previewed ||= /fragmentshown/.test(data)")
        talk.ask("Reveal.slide(1, 0, 0)")
        talk.expect("window.previewed", True)
        talk.driver.switch_to.window(speaker)
        talk.press(ON)
        talk.driver.switch_to.window(hall)
        talk.expect_place(1, 200)
    finally:
        talk.driver.switch_to.window(speaker)
        talk.driver.close()
        talk.driver.switch_to.window(hall)


def test_print_pdf_has_a_page_for_each_beat(talk):
    talk.open("walk.html?print-pdf")
    frames = "[...document.querySelectorAll('.pdf-page iframe')]"
    boxes = [f"translate({x},0)" for x in (0, 100, 200, 300)]
    talk.expect(f"{frames}.map((frame) => frame.contentDocument.{BOX})", boxes)
    assert talk.ask(f"{frames}.every((frame) => frame.offsetHeight > 500)")


def test_a_film_plays_when_its_slide_opens_and_takes_no_press(talk):
    talk.open("film.html")
    talk.expect_place(0, 0)
    talk.let_frames_pass()
    talk.expect_place(0, 0)
    talk.ask("Reveal.togglePause(), Reveal.next()")
    talk.let_frames_pass()
    talk.expect_place(1, 0)
    talk.press("b")
    talk.expect_place(1, 300)
    talk.press(ON)
    talk.expect_place(2, 0)


def test_a_film_in_a_lecture_takes_one_press_among_the_teachers_own_fragments(talk):
    talk.open("lecture.html#/1")
    talk.expect_place(1, 0)
    talk.press(ON)
    talk.click("#next")
    talk.expect_place(1, 100)
    assert talk.ask("Reveal.getIndices().f") == 1
    for key, slide, x in [(ON, 1, 200), (ON, 1, 0), (BACK, 1, 200), (3 * ON, 2, 100)]:
        talk.press(key)
        talk.expect_place(slide, x)


def test_the_manuals_slide_shows_a_real_trace(talk):
    talk.open("manual.html#/1")
    talk.press(ON, ON)
    words = f"{INSIDE}.querySelector('main')?.textContent"
    talk.expect(f"{words}?.includes('Move disk 1 from A to C')", True)
    assert "</script>ハノイ" in talk.ask(words)


def test_a_page_by_itself_keeps_its_place_in_each_browser(talk):
    talk.driver.get(f"{talk.root}/page.html#beat=1")
    talk.expect(f"document.{BOX}", "translate(100,0)")
    talk.press("3", Keys.ENTER, BACK)
    talk.expect("location.hash", "#beat=2")
    talk.driver.refresh()
    talk.expect(f"document.{BOX}", "translate(200,0)")

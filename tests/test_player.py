"""The page's player, used as a teacher would, on a clock that the tests turn."""

# ruff: noqa: F811 (fixtures are imported)
import json
import re
from html import escape
from pathlib import Path

import pytest
import web
from playwright.sync_api import expect
from web import BLUE, RED, browser, context, page  # noqa: F401

import hanoi_render as hanoi
from hanoi_render.animation.animation import TICKS, Shot
from hanoi_render.notebook import cell
from hanoi_render.scene.shapes import group
from hanoi_render.style.words import built_in

PHONE = (390, 844)
# By itself, web.walk rests for 1,000 ms and then moves for 900 ms in each beat.
BEAT = 1900


@pytest.fixture(scope="module")
def stopped_context(browser):
    context = browser.new_context(viewport={"width": 800, "height": 500})
    context.clock.install()
    context.clock.pause_at(2**31)
    return context


@pytest.fixture
def tab(stopped_context):
    """A page whose time stands still until a test runs it."""
    yield from web.watched_page(stopped_context)


class Player:
    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page
        self.slider = self.frame.get_by_role("slider")
        self.frame.evaluate("ready.then(() => {})")

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, name):
        self.frame.get_by_role("button", name=name).click()

    @property
    def x(self):
        """Where the box of web.walk is."""
        return self.frame.evaluate(
            "document.querySelector('main rect').parentNode.transform.baseVal[0].matrix.e"
        )

    @property
    def playing(self):
        return self.frame.get_by_role("button", name="Pause").count() == 1


def opened(page, film, size=None):
    web.visit(page, web.save(film, "a.html"), size)
    return Player(page)


def test_it_plays_once_or_in_a_loop(tab):
    player = opened(tab, web.walk(1))
    player.wait(BEAT + 1500)
    assert (player.x, player.playing) == (100, False)
    player.press("Space")
    assert (player.x, player.playing) == (0, True)
    player = opened(tab, web.walk(1, loop=True))
    player.wait(BEAT + 1500)
    assert (player.x, player.playing) == (0, True)


def test_a_pause_freezes_the_last_move_in_mid_flight(tab):
    player = opened(tab, web.walk(1))
    player.wait(1460)
    player.press("Space")
    player.wait(1000)
    assert (player.x, player.playing) == (50, False)
    player.press("Space")
    player.wait(200)
    assert player.x == 70


@pytest.mark.parametrize(("on", "back"), [("ArrowRight", "ArrowLeft"), ("PageDown", "PageUp")])
def test_next_plays_one_beat_and_no_press_is_lost(tab, on, back):
    player = opened(tab, web.walk(4))
    player.press(on)
    player.wait(460)
    assert player.x == 50
    player.wait(2000)
    assert (player.x, player.slider.input_value()) == (100, "1")
    player.press(on, on)
    player.wait(1000)
    assert player.x == 300
    player.press(back)
    assert player.x == 200
    player.press("End", on)
    assert player.x == 400
    player.press("Home", back)
    assert (player.x, player.playing) == (0, False)


def test_the_keys_mean_the_same_after_any_control_was_used(tab):
    player = opened(tab, web.walk())
    speed = tab.get_by_label("Speed")
    speed.focus()
    speed.select_option("2")
    player.wait(1200)
    assert player.x == 100
    player.press("Space")
    assert not player.playing
    player.press("ArrowRight")
    player.wait(500)
    assert (player.x, speed.input_value()) == (200, "2")
    player.click("Previous")
    player.press("Space")
    assert (player.x, player.playing) == (100, True)
    player.slider.focus()
    player.press("ArrowLeft")
    assert (player.x, player.slider.input_value()) == (0, "0")


def test_holding_the_slider_pauses(tab):
    player = opened(tab, web.walk())
    player.slider.hover(position={"x": 18, "y": 22})
    tab.mouse.down()
    player.wait(BEAT)
    assert (player.x, player.playing) == (0, False)
    tab.mouse.move(800, 470)
    tab.mouse.up()
    assert player.x == 300


def test_slider_and_picture_agree_after_back(page):
    player = opened(page, web.walk(click=True))
    player.slider.fill("2")
    assert player.x == 200
    Path("b.html").write_text("<link rel=icon href=data:,>")
    web.visit(page, "b.html")
    page.go_back()
    player = Player(page)
    assert player.x == 100 * int(player.slider.input_value())


def test_a_page_of_one_state_has_no_controls(page):
    player = opened(page, web.walk(0))
    player.press("Space", "ArrowRight", "End")
    expect(page.locator("main rect")).to_be_visible()
    expect(page.locator("button:visible, input:visible, select:visible")).to_have_count(0)


def test_reduced_motion_starts_paused_and_shows_no_flight(tab):
    tab.emulate_media(reduced_motion="reduce")
    player = opened(tab, web.walk())
    player.wait(BEAT)
    assert player.x == 0
    player.click("Play")
    player.wait(1300)
    assert player.x == 100


def test_a_lecture_waits_in_the_chapters_that_ask_for_it(tab):
    dark = web.WHITE._replace(colour="#102030")
    chapters = web.walk(1, click=True), web.walk(2, BLUE, backdrop=dark), web.walk(1, click=True)
    player = opened(tab, web.chained(*chapters))
    player.wait(BEAT)
    assert player.x == 0
    player.press("Space")
    player.wait(2 * BEAT)
    assert player.slider.input_value() == "1"
    player.press("PageDown")
    assert player.playing
    expect(tab.locator("body")).to_have_css("background-color", "rgb(16, 32, 48)")
    player.wait(4 * BEAT)
    assert (player.slider.input_value(), player.x, player.playing) == ("5", 0, False)
    expect(tab.locator("main rect")).to_have_attribute("fill", RED)


def test_a_long_clip_is_small_and_only_its_present_scene_is_in_the_page(page):
    first = 2**64
    scenes = [((group("", web.label(f"Step {k}")),),) for k in range(3000)]
    shots = [Shot(scene, (k + 1) * TICKS, first + k, True) for k, scene in enumerate(scenes)]
    player = opened(page, web.animation(shots, click=True))
    assert Path("a.html").stat().st_size < 40_000 + 30 * len(shots)
    for number in (2999, 511, 512, 1024, 0):
        player.slider.fill(str(number))
        expect(page.locator("text")).to_have_text([f"Step {number}"])
        expect(player.slider).to_have_attribute("aria-valuetext", str(first + number))


def test_no_english_is_left(page):
    words = built_in("ja")._replace(right_to_left=True)
    opened(page, web.walk(words=words, description="ハノイ"))
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    said = page.locator("[aria-label], [title], option").evaluate_all(
        "all => all.map(each => [each.ariaLabel, each.title, each.text].join('')).join('')"
    )
    assert words.say("pause") in said
    assert not re.search("[A-Za-z]", said)


@pytest.mark.parametrize("size", [PHONE, (300, 500), (844, 250)])
def test_controls_are_large_enough_to_tap_and_all_fits(page, size):
    opened(page, web.walk(), size)
    for element in page.locator("main > svg, nav > *").all():
        box = element.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= size[0] - box["width"]
        assert 0 <= box["y"] <= size[1] - box["height"]
    expect(page.locator("main")).to_have_css("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)")


def test_turning_a_phone_changes_the_layout_and_keeps_the_place(page):
    tall = web.walk(colour=BLUE, size=(360, 640))
    player = opened(page, web.walk(click=True, upright=lambda: tall), PHONE)
    player.slider.fill("2")
    expect(page.locator("main rect")).to_have_attribute("fill", BLUE)
    expect(page.locator("#caption")).to_be_hidden()
    page.set_viewport_size({"width": PHONE[1], "height": PHONE[0]})
    expect(page.locator("main rect")).to_have_attribute("fill", RED)
    assert player.x == 200


def test_a_small_picture_gets_its_caption_as_text(page):
    player = opened(page, web.walk(click=True, size=(1280, 720)), PHONE)
    player.slider.fill("2")
    expect(page.get_by_text("Beat 2")).to_be_visible()
    page.set_viewport_size({"width": 1280, "height": 1200})
    expect(page.get_by_text("Beat 2")).to_be_hidden()


def test_the_words_of_a_real_clip_can_be_read_on_a_phone(page):
    web.visit(page, hanoi.animate(4).save("a.html")[0], PHONE)
    Player(page).slider.fill("3")
    caption = page.locator("text", has_text="disk")
    size = caption.first.evaluate("t => t.getAttribute('font-size') * t.getScreenCTM().a")
    assert size >= 16


def in_a_frame(page, film, style=""):
    """A page that stands in for a deck: it speaks as reveal.js does, and notes what it is told."""
    web.save(film, "a.html")
    Path("deck.html").write_text(
        f'<link rel=icon href=data:,><iframe src="a.html" width=600 height=400 style="{style}">'
        "</iframe><script>told = []; onmessage = (event) => told.push(event.data)</script>"
    )
    web.visit(page, "deck.html")
    return Player(page, page.frames[1])


def announce(player, message):
    player.frame.evaluate("heard = new Promise((done) => addEventListener('message', done)); 0")
    player.page.evaluate("message => frames[0].postMessage(message, '*')", message)
    player.frame.evaluate("heard.then(() => {})")


def told(page):
    page.frames[1].evaluate("parent.postMessage('last', '*')")
    while "last" not in (messages := page.evaluate("told")):
        pass
    return [json.loads(each) for each in messages if each != "last"]


def test_in_a_deck_it_plays_only_while_it_is_seen(tab):
    player = in_a_frame(tab, web.walk(), "position:fixed;left:2000px")
    player.wait(BEAT + 300)
    assert player.x == 0
    tab.locator("iframe").evaluate("frame => frame.style.left = 0")
    announce(player, "slide:start")
    for _ in range(200):
        if player.x:
            break
        player.wait(200)
    assert player.x
    assert tab.evaluate("document.activeElement === document.body")
    announce(player, "slide:stop")
    before = player.x
    player.wait(BEAT)
    assert player.x == before


def test_in_a_deck_it_takes_the_clicker_and_hands_it_on(tab):
    player = in_a_frame(tab, web.walk(2, click=True))
    announce(player, "slide:start")
    # reveal.js does this to a frame whose slide has just opened.
    tab.evaluate("document.activeElement.blur()")
    player.wait(50)
    player.press("PageUp", "PageDown", "PageDown", "PageDown", "b")
    assert player.x == 200
    calls = [(each["method"], each["args"]) for each in told(tab)]
    assert calls[-3:] == [("prev", []), ("next", []), ("triggerKey", [66])]
    player.wait(3000)
    tab.evaluate("document.activeElement.blur()")  # and this, on a return from another tab
    player.frame.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.press("PageUp")
    assert player.x == 100
    announce(player, "slide:stop")
    player.wait(50)
    assert tab.evaluate("document.activeElement === document.body")


def test_notebook_cells_step_apart_from_each_other(page):
    film = web.walk(click=True)
    Path("a.html").write_text("<link rel=icon href=data:,>" + 2 * cell(film), "utf-8")
    web.visit(page, "a.html")
    expect(page.locator("img:visible")).to_have_count(0)
    first, second = (Player(page, frame) for frame in page.frames[1:])
    second.click("Next")
    second.press("End")
    assert (first.x, second.x) == (0, 300)


@pytest.mark.parametrize("host", ["strips frames", "blocks scripts"])
def test_a_notebook_cell_plays_without_scripts(page, host):
    markup = cell(web.walk(1, fps=50))
    if host == "strips frames":
        markup = re.search("<img [^>]*>", markup)[0]
    framed = f'<iframe sandbox width=600 height=400 srcdoc="{escape(markup)}"></iframe>'
    Path("a.html").write_text(framed, "utf-8")
    quiet = page.context.new_page()  # the browser logs each script that it blocks
    web.visit(quiet, "a.html")
    image = quiet.frames[1].locator("img").bounding_box()
    end = round(image["x"]) + 145, round(image["y"]) + 125
    assert any(web.colour_at(web.screenshot(quiet), *end) == RED for _ in range(100))
    assert not quiet.frames[1].locator("iframe").is_visible()
    quiet.close()

"""The page's player, used as a teacher would, on a clock that the tests turn."""

# ruff: noqa: F811 (fixtures are imported)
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

PHONE = (390, 720)
ON_ITS_SIDE = (750, 300)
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
        self.box = self.frame.get_by_label("Go to step")
        self.frame.evaluate("ready.then(() => {})")
        self.look()

    def look(self):
        """Waits until the page has been told how much of it is in view."""
        self.frame.evaluate(
            "new Promise((done) => new IntersectionObserver(() => done()).observe(document.body))"
        )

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
    def beat(self):
        return int(self.slider.input_value())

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


def test_space_presses_the_button_that_has_the_focus(tab):
    player = opened(tab, web.walk())
    player.press("End")
    player.click("Previous")
    player.press("Space")
    assert (player.x, player.playing) == (100, False)


@pytest.mark.parametrize("how", ["Space", "tap"])
def test_a_single_step_can_be_paused_and_gives_nothing_away(tab, how):
    player = opened(tab, web.walk())
    interrupt = tab.locator("main").click if how == "tap" else lambda: player.press(how)
    player.press("ArrowRight")
    player.wait(460)
    for x in (50, 100):
        interrupt()
        player.wait(2 * BEAT)
        assert (player.x, player.playing) == (x, False)


def test_the_address_keeps_the_place_for_a_reload_and_for_back(page):
    player = opened(page, web.walk())
    player.press("End", "PageUp")
    expect(page).to_have_url(re.compile("#beat=2$"))
    page.reload()
    assert (Player(page).x, player.playing) == (200, False)
    Path("b.html").write_text("<link rel=icon href=data:,>")
    web.visit(page, "b.html")
    page.go_back()
    assert (Player(page).x, player.beat, player.playing) == (200, 2, False)


@pytest.mark.parametrize(("beat", "x"), [("4", 200), ("9" * 30, 100), ("-1", 0)])
def test_a_link_opens_at_rest_on_a_beat_counted_through_all_chapters(tab, beat, x):
    address = web.save(lecture(), "a.html").as_uri()
    tab.goto(f"{address}#beat={beat}")
    player = Player(tab)
    player.wait(BEAT)
    assert (player.x, player.playing) == (x, False)
    tab.goto(f"{address}#beat=3")
    expect(player.slider).to_have_value("3")
    player.wait(BEAT)
    assert (player.x, player.playing) == (100, False)


def test_the_address_is_left_alone_until_a_key_and_is_not_written_too_often(tab):
    player = opened(tab, web.walk(40))
    player.wait(BEAT)
    assert "#" not in tab.url
    written = []
    tab.on("framenavigated", lambda frame: written.append(frame.url))
    player.press("End", *30 * ["PageUp"])
    player.wait(1000)
    expect(tab).to_have_url(re.compile("#beat=10$"))
    assert len(written) == 2


def test_a_step_can_be_typed(tab):
    first = 2**64 - 1000
    scenes = [((group("", web.label(str(k))),),) for k in range(2000)]
    # Two beats have each step, as a move and a call do.
    shots = [Shot(scene, (k + 1) * TICKS, first + k // 2, True) for k, scene in enumerate(scenes)]
    player = opened(tab, web.animation(shots))
    player.press(*str(first + 7), "Enter")
    assert (player.beat, player.playing) == (14, False)
    wide = f"{first + 3}".translate({digit: digit + 0xFEE0 for digit in range(48, 58)})
    cases = {f"{first + 999:,}": 1998, f" {wide} ": 6, "1.5": 6, "x": 6, "": 6, "0": 0}
    for typed, beat in {**cases, "9" * 30: 1999}.items():
        player.box.fill(typed)
        player.press("Enter")
        assert (player.beat, player.box.input_value()) == (beat, str(first + beat // 2))
    player.box.focus()
    player.press("ArrowLeft", "Home", "PageUp")
    assert player.beat == 1998


def test_a_finger_scrolls_the_page_from_the_slider_or_drags_it(browser):
    with browser.new_context(has_touch=True, is_mobile=True) as phone:
        page = phone.new_page()
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        player = in_a_frame(page, web.walk(10, click=True), above=100, height=500)
        session = phone.new_cdp_session(page)

        def touch(share, right=0, down=0):
            box = player.slider.bounding_box()
            x, y = box["x"] + 18 + share * (box["width"] - 36), box["y"] + 22
            points = [{"x": x + right * k / 8, "y": y + down * k / 8} for k in range(9)]
            events = [("touchStart", points[:1]), *(("touchMove", [each]) for each in points[1:])]
            for kind, where in [*events, ("touchEnd", [])]:
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": where})

        touch(0.5)
        expect(player.slider).to_have_value("5")
        touch(0.5, right=-200)
        expect(player.slider).to_have_value("0")
        touch(0.8, right=4, down=-200)
        page.wait_for_function("scrollY > 0")
        assert (player.beat, player.x) == (0, 0)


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


def lecture():
    """Beats 0 and 1 wait, 2 to 4 play by themselves, and 5 and 6 wait."""
    film = web.walk(2, BLUE, backdrop=web.WHITE._replace(colour="#102030"), title="Film")
    return web.chained(web.walk(1, click=True), film, web.walk(1, click=True, title="Last"))


def test_a_lecture_waits_in_the_chapters_that_ask_for_it(tab):
    player = opened(tab, lecture())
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


def test_keys_a_menu_and_marks_lead_to_the_chapters(tab):
    player = opened(tab, lecture())
    menu = tab.get_by_label("Chapter")
    expect(menu.locator("option")).to_have_text(["1 / 3 A test", "2 / 3 Film", "3 / 3 Last"])
    forth, back = "Shift+PageDown", "Shift+ArrowLeft"
    for key, beat in [(forth, 2), (forth, 5), (forth, 5), ("End", 6), (back, 5), (back, 2)]:
        player.press(key)
        assert (player.beat, player.playing) == (beat, False)
    expect(menu.locator(":checked")).to_contain_text("2 / 3")
    player.press("1", "Enter")
    assert player.beat == 3
    menu.select_option(index=2)
    assert player.beat == 5
    for mark, beat in zip(tab.locator("nav i").all(), (2, 5), strict=True):
        box = mark.bounding_box()
        tab.mouse.click(box["x"], box["y"])
        assert player.beat == beat


@pytest.mark.parametrize("last_waits", [False, True])
def test_a_lecture_stays_at_its_very_end(tab, last_waits):
    player = opened(tab, web.chained(web.walk(1, click=True), web.walk(1, click=last_waits)))
    player.press("End", "Space", "PageDown")
    tab.locator("main").click()
    assert (player.beat, player.playing) == (3, False)


def test_a_clicker_stops_a_playing_chapter_and_starts_it_again(tab):
    player = opened(tab, lecture())
    player.press("PageDown", "PageDown")
    player.wait(460)
    player.press("PageDown")
    player.wait(3 * BEAT)
    assert (player.beat, player.x, player.playing) == (3, 100, False)
    player.press("PageUp", "PageDown")
    assert player.playing
    player.wait(3 * BEAT)
    assert player.beat == 5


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
    japanese = built_in("ja")
    words = japanese._replace(entries={**japanese.entries, "move": "הזז {disk}"})  # right to left
    opened(page, web.walk(words=words, description="ハノイ"))
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    said = page.locator("[aria-label], [title], option").evaluate_all(
        "all => all.map(each => [each.ariaLabel, each.title, each.text].join('')).join('')"
    )
    assert words.say("pause") in said
    assert not re.search("[A-Za-z]", said)


@pytest.mark.parametrize("size", [PHONE, (320, 500), (568, 260), ON_ITS_SIDE])
def test_controls_are_large_enough_to_tap_and_all_fits(page, size):
    player = opened(page, lecture(), size)
    if size[0] < size[1]:
        assert player.slider.bounding_box()["width"] > 0.9 * size[0]
    for element in page.locator("main > svg, nav > *").all():
        box = element.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= size[0] - box["width"]
        assert 0 <= box["y"] <= size[1] - box["height"]
    expect(page.locator("main")).to_have_css("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)")


def test_turning_a_phone_changes_the_layout_and_keeps_the_place(page):
    tall = web.walk(colour=BLUE, size=(360, 640))
    player = opened(page, web.walk(click=True, resized=lambda size: tall), PHONE)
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


def test_a_bare_page_has_no_words_below_its_picture(page):
    web.visit(page, hanoi.animate(2, bare=True, click=True).save("a.html")[0], PHONE)
    Player(page).slider.fill("3")
    expect(page.locator("#caption")).to_have_text("")


@pytest.mark.parametrize(("size", "least"), [(PHONE, 13), (ON_ITS_SIDE, 11), ((1900, 700), 20)])
def test_the_code_and_the_caption_of_a_real_trace_can_be_read(page, size, least):
    web.visit(page, hanoi.animate(3, calls=True, click=True).save("a.html")[0], size)
    Player(page).press("3", "Enter")
    for words in ("disk", "def"):
        text = page.locator("text", has_text=words).first
        assert text.evaluate("t => t.getAttribute('font-size') * t.getScreenCTM().a") >= least
    is_low = page.locator("main > svg").evaluate("svg => svg.viewBox.baseVal.height < 300")
    assert is_low == (size == ON_ITS_SIDE)


def in_a_frame(page, film, above, height):
    web.save(film, "a.html")
    Path("course.html").write_text(
        '<link rel=icon href=data:,><meta name=viewport content="width=device-width">'
        f'<body style="margin:{above}px 0 2000px">'
        f'<iframe src="a.html" style="border:0;width:100%;height:{height}px"></iframe>'
    )
    web.visit(page, "course.html")
    return Player(page, page.frames[1])


@pytest.mark.parametrize("height", [300, 1200])
def test_a_framed_clip_starts_once_most_of_it_is_in_view(tab, height):
    player = in_a_frame(tab, web.walk(1), above=400, height=height)
    player.wait(2 * BEAT)
    assert player.x == 0
    tab.evaluate("scrollTo(0, 400)")
    player.look()
    player.wait(BEAT + 100)
    assert player.x == 100


def test_a_frame_steps_by_its_own_keys_once_it_is_clicked(tab):
    player = in_a_frame(tab, web.walk(click=True), above=400, height=300)
    tab.mouse.click(400, 450)
    player.press("PageDown")
    player.wait(1000)
    assert player.x == 200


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

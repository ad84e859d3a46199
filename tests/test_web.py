"""What the SVG file and the page draw, seen in a browser."""

# ruff: noqa: F811 (fixtures are imported)
import random
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pixels
import pytest
import web
from playwright.sync_api import expect
from web import BLUE, GREEN, RED, SIZE, browser, colour_at, context, page  # noqa: F401

import hanoi_render as hanoi
from hanoi_render.animation.animation import TICKS, Still, Stream
from hanoi_render.animation.chain import animation_of
from hanoi_render.raster.canvas import picture
from hanoi_render.saving.formats import FORMATS
from hanoi_render.scene.shapes import Box, Group, Lines, Span, Text, group
from hanoi_render.text import Face
from hanoi_render.text.shaping import measure
from hanoi_render.writers import svg

AWKWARD = "</script><b>&$5 $clip {x}  \"ハノイ'"
SAME = 64  # by far_off; a test also shows that another step scores more
both_formats = pytest.mark.parametrize("name", ["a.svg", "a.html"])


def seek_svg(page, seconds):
    page.evaluate(
        "t => { const s = document.documentElement; s.pauseAnimations(); s.setCurrentTime(t) }",
        seconds,
    )


def pictures(page, film, name, **options):
    """A screenshot of each of the film's cuts."""
    web.visit(page, web.save(film, name), film.size)
    if name == "a.html":
        page.emulate_media(media="print")  # which has no controls
    for number in range(film.shots.count):
        if name == "a.svg":
            seek_svg(page, number + 0.5)
        else:
            page.evaluate("number => ready.then((player) => player.go(number))", number)
        yield web.screenshot(page, **options)


def random_scene(rng):
    """Up to four layers of boxes in a row of cells, with the same names in any of them."""
    layers = []
    for _ in range(rng.randrange(5)):
        cells = rng.sample(range(8), rng.randrange(8))
        boxes = [Box(0, 0, 50, 50, 0, rng.choice([RED, GREEN, BLUE])) for _ in cells]
        layers.append(
            tuple(Group("box", (box,), 50 * cell) for box, cell in zip(boxes, cells, strict=True))
        )
    return tuple(layers)


@both_formats
def test_the_last_layer_is_on_top_however_layers_come_and_go(page, name):
    rng = random.Random(5)
    scenes = [random_scene(rng) for _ in range(12)]
    for scene, shot in zip(scenes, pictures(page, web.cuts(scenes), name), strict=True):
        top = {each.x: each.shapes[0].fill for layer in scene for each in layer}
        for x in range(0, 400, 50):
            assert colour_at(shot, x + 25, 25) == top.get(x, "#ffffff")


@both_formats
def test_outlines_lie_within_their_boxes_on_a_see_through_backdrop(page, name):
    shapes = (
        Box(10, 10, 60, 60, 0, "", RED, 5),
        Box(100, 10, 60, 60, 30, GREEN, BLUE, 6),
        Box(200, 10, 4, 60, 0, GREEN, BLUE, 6),
        Lines((((300, 40),),), 20, RED),
    )
    film = web.cuts([((group("", *shapes),),)], backdrop=web.WHITE._replace(see_through=True))
    (shot,) = pictures(page, film, name, omit_background=True)
    assert [shot.getpixel((x, 40))[3] for x in (9, 10, 14, 15, 69, 70)] == [0, 255, 255, 0, 255, 0]
    assert [colour_at(shot, x, 40) for x in (12, 102, 108, 202, 300)] == [
        *(RED, BLUE, GREEN, BLUE, RED)
    ]
    assert shot.getpixel((105, 15))[3] == 0
    assert any(0 < shot.getpixel((x, 19))[3] < 255 for x in range(100, 130))


@both_formats
@pytest.mark.parametrize("right_to_left", [False, True])
def test_spans_keep_their_order_and_width_whatever_their_script(page, name, right_to_left):
    words = ["אב", " 12 ", "גד", " to ", "AV", "fi"]
    colours = [RED, GREEN, BLUE, "#ff00ff", "#00ffff", "#ffff00"]
    spans = tuple(Span(*each, Face()) for each in zip(words, colours, strict=True))
    anchors = {50: 0, 90: 0.25, 130: 0.5, 170: 1}
    texts = [
        Text(round(20 + 360 * anchor), y, spans, 36, anchor, right_to_left)
        for y, anchor in anchors.items()
    ]
    (shot,) = pictures(page, web.cuts([((group("", *texts),),)]), name)
    shot = np.asarray(shot.convert("RGB"))
    widths = [36 * measure(span.text, span.face) for span in spans]
    for text in texts:
        left = text.x - text.anchor * sum(widths)
        in_order = list(zip(colours, widths, strict=True))
        for colour, width in reversed(in_order) if right_to_left else in_order:
            ink = (shot[text.y - 30 : text.y + 2] == pixels.rgb(colour)).all(axis=2)
            columns = np.flatnonzero(ink.any(axis=0))
            assert left - 2 <= columns[0] < columns[-1] <= left + width + 2
            left += width


def test_each_still_has_its_own_description_and_each_span_its_language():
    spans = (Span("直", RED, Face(language="zh")), Span(AWKWARD, RED, Face()))
    stills = [Still(((group("", Text(0, 50, spans, 20)),),), "", about) for about in (AWKWARD, "b")]
    paths = [Path("a.svg"), Path("b.svg")]
    svg.write(web.animation([], stills=Stream(2, lambda: iter(stills))), paths, ".svg")
    first, second = (ElementTree.parse(path) for path in paths)
    assert [first.findtext("{*}title"), second.findtext("{*}title")] == [AWKWARD, "b"]
    language = "{http://www.w3.org/XML/1998/namespace}lang"
    assert first.getroot().get(language) == "en"
    written = [(span.text, span.get(language)) for span in first.findall(".//{*}tspan")]
    assert written == [("直", "zh"), (AWKWARD, None)]
    assert not first.findall(".//{*}animate")


def test_typed_text_stays_text_in_the_page(page):
    scene = ((group("", web.label(AWKWARD)),),)
    web.visit(page, web.save(web.cuts([scene, scene], description=AWKWARD), "a.html"))
    page.evaluate("ready.then(() => {})")
    assert page.locator("main text").text_content() == AWKWARD
    assert page.title() == " ".join(AWKWARD.split())
    expect(page.locator("main > svg")).to_have_attribute("aria-label", AWKWARD)
    assert page.locator("#chapter option").text_content().endswith(AWKWARD)


def test_the_svg_is_small_and_has_no_script():
    (path,) = hanoi.animate(4).save("a.svg")
    assert path.stat().st_size < 60_000
    assert not ElementTree.parse(path).findall(".//{*}script")


@pytest.mark.parametrize(
    "options",
    [
        {"title": AWKWARD},
        {"panel": "stack,code,tree,binary,graph", "theme": "dark", "lang": "ja"},
        {"moves": [(0, 1), (1, 2), (0, 2)], "goal": "C", "theme": "classic", "title": "שלום 12"},
    ],
)
def test_the_svg_looks_like_the_video_at_the_same_time(page, options):
    clip = hanoi.animate(3, **options)
    film = animation_of(clip.chapters, FORMATS[".svg"].medium)
    web.visit(page, clip.save("a.svg")[0], film.size)
    shots = list(film.shots)
    for shot in [*shots[:: len(shots) // 3], shots[-1]]:
        seek_svg(page, (shot.end / TICKS - 0.5) / film.fps)
        seen = web.screenshot(page)
        assert pixels.far_off(seen, picture(shot.scene, film.size, film.backdrop)) < SAME
    assert pixels.far_off(seen, picture(shots[0].scene, film.size, film.backdrop)) > SAME


def test_the_svg_keeps_time_in_a_long_clip_and_in_its_second_round(page):
    film = web.cuts([((group("", web.label(str(k))),),) for k in range(300)], loop=True)
    web.visit(page, web.save(film, "a.svg"))
    shown = "[...document.querySelectorAll('text')].filter(t => t.getClientRects()[0]?.width)"
    for seconds, number in ((296.98, 296), (297.02, 297), (299.98, 299), (301.5, 1)):
        seek_svg(page, seconds)
        assert page.evaluate(f"{shown}.map(t => t.textContent)") == [str(number)]


def test_the_svg_plays_by_itself_in_an_img_of_its_size(page):
    web.save(web.walk(1, fps=100), "a.svg")
    Path("a.html").write_text('<body style="margin:0"><img src="a.svg" style="display:block">')
    web.visit(page, "a.html", (800, 600))
    assert page.locator("img").bounding_box() == {"x": 0, "y": 0, "width": 400, "height": 200}
    assert any(colour_at(web.screenshot(page), 145, 125) == RED for _ in range(100))


def test_the_svg_shrinks_to_fit_a_window(page):
    corner = group("", Box(SIZE[0] - 40, SIZE[1] - 40, 40, 40, 0, RED))
    web.visit(page, web.save(web.cuts([((corner,),)]), "a.svg"), (200, 100))
    assert colour_at(web.screenshot(page), 190, 90) == RED


def test_the_svg_rests_under_reduced_motion(page):
    web.visit(page, web.save(web.walk(), "a.svg"), SIZE)
    seek_svg(page, 2.5)
    assert [colour_at(web.screenshot(page), x, 125) for x in (25, 125)] == ["#ffffff", RED]
    page.emulate_media(reduced_motion="reduce")
    assert [colour_at(web.screenshot(page), x, 125) for x in (25, 125)] == [RED, "#ffffff"]


def test_two_svgs_pasted_into_a_page_keep_their_fonts(page):
    faces = [Face(mono=True), Face(bold=True)]
    for number, face in enumerate(faces):
        text = Text(0, 50, (Span("little", RED, face),), 40)
        web.save(web.cuts([((group("", text),),)]), f"{number}.svg")
    pasted = Path("0.svg").read_text("utf-8") + Path("1.svg").read_text("utf-8")
    Path("a.html").write_text(pasted, "utf-8")
    web.visit(page, "a.html")
    web.screenshot(page)
    widths = page.locator("text").evaluate_all("all => all.map(t => t.getComputedTextLength())")
    assert widths == pytest.approx([40 * measure("little", face) for face in faces], abs=0.5)

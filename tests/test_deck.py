"""Decks, as python-pptx, openxml-audit, LibreOffice and LaTeX read them."""

import cProfile
import io
import mmap
import pstats
import random
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pixels
import pptx
import pypdfium2
import pytest
from bidi import get_display
from openxml_audit import validate_pptx
from PIL import Image, ImageFont, ImageSequence
from pptx.enum.dml import MSO_FILL
from pptx.enum.shapes import MSO_SHAPE

import hanoi_render as hanoi
from hanoi_render.animation.animation import Animation, Backdrop, Flight, Still, Stream
from hanoi_render.scene.shapes import Box, Group, Lines, Span, Text, baseline, dot, group
from hanoi_render.style.words import built_in
from hanoi_render.text import Face
from hanoi_render.text.shaping import measure
from hanoi_render.writers import pptx as writer

AWKWARD = '</a:t><b>&"$5 {x} ハノイ'
PIXEL = 9525  # EMU, at 720p
WHITE = Backdrop("#ffffff", False, "#111111", "#666666", "#cccccc")
NAVY = Backdrop("#101040", False, "#eeeeee", "#999999", "#444444")
BLACK, RED, GREEN, BLUE = "#000000", "#ff0000", "#00a000", "#0000ff"
PLAIN, BOLD, MONO = Face(), Face(bold=True), Face(mono=True)
MANUAL = Path(__file__).parents[1] / "docs" / "slides.md"

needs_office = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")


def words(x, y, text, size=40, colour=BLACK, face=PLAIN, anchor=0):
    return Text(x, y, (Span(text, colour, face),), size, anchor)


def disk(number, x, y):
    label = words(0, baseline(30, 30), str(number), 30, "#ffffff", BOLD, 0.5)
    return Group(f"disk {number}", (Box(-100, 0, 200, 60, 15, RED), label), x, y)


def still(*groups, title="A title", description="What it shows", flights=()):
    return Still(tuple((each,) for each in groups), title, description, flights)


def chapter(*stills, size=(1280, 720), backdrop=WHITE, description="A chapter"):
    nothing = Stream(0, lambda: iter(()))
    stream = Stream(len(stills), lambda: iter(stills))
    return Animation(
        size, backdrop, description, built_in(), stream, nothing, nothing, 25, 0, True, True
    )


def save(*chapters, path="deck.pptx"):
    """Write the chapters. Returns the notes."""
    return writer.write(chapters[0]._replace(chained=chapters), [Path(path)], ".pptx")


def slides_of(*chapters):
    save(*chapters)
    return list(pptx.Presentation("deck.pptx").slides)


def slide_of(*groups, **keywords):
    return slides_of(chapter(still(*groups, **keywords)))[0]


def named(slide, name):
    (shape,) = [shape for shape in slide.shapes if shape.name == name]
    return shape


def place(shape):
    return [each / PIXEL for each in (shape.left, shape.top, shape.width, shape.height)]


def alt_text(shape):
    return shape.element.xpath(".//p:cNvPr/@descr")[0]


def runs(shape):
    return shape.text_frame.paragraphs[0].runs


def faults(path="deck.pptx"):
    return [str(error) for error in validate_pptx(path).errors]


def every_kind():
    """A still with each kind of shape, and flights of a shape and of a group."""
    ringed = Group("disk 2", (Box(-5, -5, 90, 50, 9, "", BLUE, 3), Box(0, 0, 80, 40, 6, RED)), 9, 9)
    path = ((-300, 0), (-300, -200), (0, -200), (0, 0))
    return still(
        group("title", words(50, 60, "One"), words(50, 110, "Two")),
        group("art", dot(9, 9, 5, RED), Lines((((0, 5), (90, 5)), ((7, 7),)), 2, RED)),
        group("code", words(50, 200, "  f(n)", face=MONO), words(50, 250, "א")),
        disk(1, 600, 500),
        ringed,
        flights=(Flight("disk 1", path, 0.8), Flight("disk 2", path, 0.8)),
    )


# The package


def test_every_kind_of_slide_passes_the_audit(render):
    save(chapter(every_kind(), still()), chapter(still(), backdrop=NAVY._replace(see_through=True)))
    assert faults() == []
    render(1, "--size", "320x180", "-o", "gif.pptx")
    assert faults("gif.pptx") == []
    render(2, "--click", "--steps", "1", "--panel", "code,tree,graph", "-o", "panels.pptx")
    assert faults("panels.pptx") == []


def test_the_deck_says_what_it_is_and_holds_no_leftovers():
    save(chapter(still(), still(), still(), description="Three stills"))
    with zipfile.ZipFile("deck.pptx") as deck:
        parts = {name: deck.read(name).decode() for name in deck.namelist()}
    assert all(name.endswith((".xml", ".rels")) for name in parts)
    assert not re.search("4x3|4:3|thumbnail|printer|python-pptx", "".join(parts.values()))
    deck = pptx.Presentation("deck.pptx")
    assert deck.slide_width * 9 == deck.slide_height * 16
    assert (deck.core_properties.title, deck.core_properties.author) == ("Three stills", "")


def test_a_teacher_can_add_slides_that_match():
    save(chapter(still(), backdrop=NAVY))
    deck = pptx.Presentation("deck.pptx")
    for layout in deck.slide_layouts:
        for box in deck.slides.add_slide(layout).placeholders:
            box.text = "Her own words"
            assert 0 < box.left < box.left + box.width < deck.slide_width
            assert 0 < box.top < box.top + box.height < deck.slide_height
    title, content = deck.slides[2].placeholders
    assert title.left * 2 + title.width == content.left * 2 + content.width == deck.slide_width
    deck.save("hers.pptx")
    assert faults("hers.pptx") == []
    with zipfile.ZipFile("hers.pptx") as file:
        theme = ElementTree.fromstring(file.read("ppt/theme/theme1.xml"))
    assert theme.find(".//{*}lt1/*").get("val") == "101040"
    assert theme.find(".//{*}dk1/*").get("val") == "EEEEEE"
    assert [layout.name for layout in deck.slide_layouts] == [
        "Title Slide",
        "Title and Content",
        "Two Content",
        "Title Only",
        "Blank",
    ]


def test_the_accent_colours_are_those_of_the_disks():
    hanoi.animate(6, click=True, steps=0).save("deck.pptx")
    (slide,) = pptx.Presentation("deck.pptx").slides
    with zipfile.ZipFile("deck.pptx") as file:
        theme = ElementTree.fromstring(file.read("ppt/theme/theme1.xml"))
    for n in range(1, 7):
        disk = named(slide, f"disk {n}").fill.fore_color.rgb
        assert theme.find(f".//{{*}}accent{n}/*").get("val") == str(disk)


def test_slides_have_the_elements_that_powerpoint_writes():
    slide = slides_of(chapter(every_kind()))[0].element
    assert slide.xpath("p:cSld/p:spTree/p:grpSpPr/a:xfrm/a:chExt")
    assert len(slide.xpath(".//p:sp")) == len(slide.xpath(".//p:sp/p:txBody/a:lstStyle")) == 10
    assert slide.xpath(".//p:animMotion/@ptsTypes") == ["AAAA", "AAAA"]


def test_a_deck_holds_no_date():
    save(chapter(still()))
    with zipfile.ZipFile("deck.pptx") as deck:
        assert {member.date_time[0] for member in deck.infolist()} == {1980}
    assert pptx.Presentation("deck.pptx").core_properties.modified is None


def test_without_click_each_count_has_a_full_slide_with_its_gif(render):
    render("2-3", "--title", AWKWARD, "--size", "640x360", "-o", "deck.pptx", "-o", "{n}.gif")
    deck = pptx.Presentation("deck.pptx")
    for disks, slide in zip((2, 3), deck.slides, strict=True):
        picture = named(slide, "clip")
        assert place(picture) == [0, 0, 1280, 720]
        assert picture.image.blob == Path(f"{disks}.gif").read_bytes()
        assert AWKWARD in alt_text(picture)
        assert str(disks) in alt_text(picture)
        assert slide.shapes.title.text == alt_text(picture)


def test_chapters_keep_their_order_backdrop_and_shape_and_are_sections():
    whole = group("whole", Box(0, 0, 360, 360, 0, RED))
    first = chapter(still(title="a"), still(title="b"), description="First")
    second = chapter(still(whole, title="c"), size=(360, 360), backdrop=NAVY, description="Second")
    slides = slides_of(first, second)
    assert [slide.shapes.title.text for slide in slides] == ["a", "b", "c"]
    colours = [str(slide.background.fill.fore_color.rgb) for slide in slides]
    assert colours == ["FFFFFF", "FFFFFF", "101040"]
    assert place(named(slides[2], "whole")) == [280, 0, 720, 720]
    sections = pptx.Presentation("deck.pptx").element.findall(".//{*}section")
    ids = [str(slide.slide_id) for slide in slides]
    assert {each.get("name"): [slide.get("id") for slide in each[0]] for each in sections} == {
        "First": ids[:2],
        "Second": ids[2:],
    }


def test_a_see_through_slide_shows_a_master_that_it_can_be_read_on():
    navy, white = (chapter(still(), backdrop=b._replace(see_through=True)) for b in (NAVY, WHITE))
    slides = slides_of(chapter(still()), navy, white)
    assert [slide.follow_master_background for slide in slides] == [False, True, False]
    with zipfile.ZipFile("deck.pptx") as file:
        assert b'<a:lt1><a:srgbClr val="101040"/>' in file.read("ppt/theme/theme1.xml")


def test_a_see_through_gif_has_nothing_behind_it():
    hanoi.animate(1, size="320x180", background="none").save("deck.pptx")
    (slide,) = pptx.Presentation("deck.pptx").slides
    assert slide.follow_master_background
    with Image.open(io.BytesIO(named(slide, "clip").image.blob)) as gif:
        # LibreOffice shows a frame that wipes without those before it, so each must be whole.
        for frame in ImageSequence.Iterator(gif):
            assert (frame.dispose_extent, frame.disposal_method) == ((0, 0, 320, 180), 2)
            assert frame.convert("RGBA").getpixel((0, 0))[3] == 0


def test_large_shapes_that_recur_are_whole_on_every_slide():
    chance = random.Random(3)
    webs = [
        group(
            "web", Lines(tuple(((n, 0), (0, chance.randrange(99))) for n in range(count)), 1, RED)
        )
        for count in (300, 400)
    ]
    stills = [still(*chance.sample([*webs, disk(1, n, 9)], 3)) for n in range(12)]
    for source, slide in zip(stills, slides_of(chapter(*stills)), strict=True):
        strokes = [len(shape.element.xpath(".//a:moveTo")) for shape in list(slide.shapes)[1:]]
        assert strokes == [len(getattr(each.shapes[0], "strokes", ())) for (each,) in source.scene]


def test_a_click_deck_imports_no_plotting_library():
    script = (
        "import sys, hanoi_render; hanoi_render.animate(2, click=True).save('a.pptx');"
        "print(sorted({'matplotlib', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_slides_are_not_kept_in_memory():
    crowd = still(*(group("dot", dot(x, 9, 4, RED)) for x in range(100)))
    pages_in_use = []

    def measure_memory():
        pages_in_use.append(int(Path("/proc/self/statm").read_text().split()[1]))

    save(chapter(*[crowd] * 300).watched(measure_memory))
    # As trees they would take 200 MB, and as text 18 MB.
    assert (pages_in_use[-1] - pages_in_use[50]) * mmap.PAGESIZE < 5e6


def test_the_work_for_a_slide_does_not_grow_with_the_deck():
    def calls(slides):
        with cProfile.Profile() as profile:
            save(chapter(*[still()] * slides))
        return pstats.Stats(profile).total_calls

    calls(1)  # imports and caches
    few, more, most = map(calls, (200, 400, 600))
    assert most - more < 1.1 * (more - few)


# Shapes and text


def test_a_disk_is_one_named_shape_with_its_number_inside():
    shape = named(slide_of(disk(3, 400, 500)), "disk 3")
    assert shape.auto_shape_type == MSO_SHAPE.ROUNDED_RECTANGLE
    assert shape.adjustments[0] == 15 / 60
    assert place(shape) == [300, 500, 200, 60]
    assert str(shape.fill.fore_color.rgb) == "FF0000"
    assert shape.text == "3"


def test_text_off_the_middle_of_a_box_has_a_box_of_its_own():
    card = group("card", Box(0, 0, 400, 400, 9, RED), words(200, 50, "Heading", anchor=0.5))
    assert [shape.text for shape in named(slide_of(card), "card").shapes] == ["", "Heading"]


def test_an_outline_lies_within_its_box_and_needs_no_fill():
    shape = named(slide_of(group("ring", Box(100, 100, 80, 40, 0, "", BLUE, 6))), "ring")
    assert place(shape) == [103, 103, 74, 34]
    assert shape.line.width == 6 * PIXEL
    assert shape.fill.type == MSO_FILL.BACKGROUND


def test_code_on_a_chip_starts_where_the_chip_does():
    spans = Span("move(n - 1, spare, ", BLACK, MONO), Span("to", "#ffffff", MONO)
    x = 90 + round(14 * measure(spans[0].text, MONO))
    mend = group("mend", Box(x, 78, 17, 14, 0, BLUE), Text(90, 90, spans, 14))
    chip, _, word = named(slide_of(mend), "mend").shapes
    assert (word.text, word.left) == ("to", chip.left)


def test_each_span_is_a_run():
    spans = (
        Span("    if", BLUE, MONO),
        Span(" n ", RED, BOLD),
        Span("円盤", BLACK, Face(language="ja")),
    )
    shape = named(slide_of(group("line", Text(90, 90, spans, 40))), "line")
    assert [
        (run.text, str(run.font.color.rgb), run.font.bold, run.font.name) for run in runs(shape)
    ] == [
        ("    if", "0000FF", False, "Courier New"),
        (" n ", "FF0000", True, None),
        ("円盤", "000000", False, None),
    ]
    assert shape.element.xpath(".//a:rPr/@lang") == ["en-US", "en-US", "ja-JP"]
    assert runs(shape)[0].font.size.pt == 30


def test_the_title_that_a_scene_shows_is_the_slides_title():
    slide = slide_of(group("title", words(640, 60, "Step 1", anchor=0.5)), description="Disk on C")
    title = slide.shapes.title
    assert (title.text, alt_text(title)) == ("Step 1", "Disk on C")
    assert title.left + title.width / 2 == pytest.approx(640 * PIXEL, abs=1)
    assert 0 < title.top < 60 * PIXEL
    assert [shape.text for shape in slide.shapes] == ["Step 1"]


def test_text_boxes_end_at_the_edge_of_the_slide():
    right, left = words(1180, 90, "Right"), words(75, 90, "Left", anchor=1)
    for shape in named(slide_of(group("all", right, left)), "all").shapes:
        left, _, width, _ = place(shape)
        assert -0.01 <= left < left + width <= 1280.01


@pytest.mark.parametrize(("title", "shown"), [("Step 4", "Step 4"), ("", "What it shows")])
def test_a_scene_without_a_title_has_one_off_the_slide(title, shown):
    shape = slide_of(disk(1, 300, 300), title=title).shapes.title
    assert (shape.text, alt_text(shape)) == (shown, "What it shows")
    assert shape.top + shape.height < 0


def test_users_text_stays_text():
    typed = AWKWARD + " _x0041_"
    slide = slide_of(
        group(typed, words(9, 90, typed)), title="bell\a\0\ud800", description=typed + "\n\t\x1b"
    )
    assert named(slide, typed).text == typed
    assert not any("_x0041_" in run.text for run in runs(named(slide, typed)))
    assert slide.shapes.title.text == "bell\ufffd\ufffd\ufffd"
    assert alt_text(slide.shapes.title) == typed + "\n\t\ufffd"
    assert faults() == []


@pytest.mark.parametrize("name", ["א", "א 1", "שלום!", "12 ب", "٣", "\u202eabc"])
def test_a_name_in_another_direction_cannot_reorder_our_words(name):
    texts = "<", name, " → 7 ", name, ">"
    line = Text(90, 90, tuple(Span(text, BLACK, PLAIN) for text in texts), 40)
    seen = re.sub("[\u200e\u200f]", "", get_display(named(slide_of(group("a", line)), "a").text))
    alone = get_display(name.replace("\u202e", ""))
    assert seen == f"<{alone} → 7 {alone}>"


def test_the_users_font_is_named_by_its_family_with_a_note():
    import font_source_sans_pro

    (file,) = Path(font_source_sans_pro.__file__).parent.rglob("SourceSansPro-Regular.ttf")
    notes = save(chapter(still(group("a", words(9, 90, "Abc", face=Face(font=str(file)))))))
    (run,) = runs(named(pptx.Presentation("deck.pptx").slides[0], "a"))
    assert (run.font.name, run.font.size.pt) == ("Source Sans Pro", 30)
    assert ["Source Sans Pro" in note for note in notes] == [True]
    assert save(chapter(every_kind())) == []


@pytest.mark.parametrize("theme", ["light", "dark", "print", "classic"])
def test_built_in_themes_name_only_fonts_that_a_presenter_has(render, theme):
    done = render(2, "--click", "--panel", "code", "--theme", theme, "-o", "deck.pptx")
    slide = pptx.Presentation("deck.pptx").slides[1]
    assert {"Courier New"} <= set(slide.element.xpath(".//@typeface")) <= {"Courier New", "Verdana"}
    assert "Install" not in done.stderr


@pytest.mark.parametrize("face", [PLAIN, BOLD])
def test_text_in_arial_keeps_to_its_room(face):
    try:  # Liberation Sans has the widths of Arial
        arial = ImageFont.truetype(f"LiberationSans-{'Bold' if face.bold else 'Regular'}.ttf", 1000)
    except OSError:
        pytest.skip("needs Liberation Sans")
    choices = re.split(" ", "Move disks from A to C → 1,023 / – Step Scheibe башня déplacez source")
    chance = random.Random(1)
    lines = [" ".join(chance.choices(choices, k=chance.randint(1, 12))) for _ in range(60)]
    lines += [line.upper() for line in lines]
    slide = slide_of(group("all", *(words(9, 90, line, 20, face=face) for line in lines)))
    for line, shape in zip(lines, named(slide, "all").shapes, strict=True):
        size = runs(shape)[0].font.size / PIXEL
        width = arial.getlength(line) / 1000 * size
        assert width < measure(line, face) * 20 * (1.05 if line.isupper() else 1.02) + 10, line
        assert width < place(shape)[2]
        assert size > 15


def test_ids_are_unique_on_each_slide_when_groups_recur():
    chance = random.Random(2)
    pool = [layer[0] for layer in every_kind().scene] + [group("empty"), disk(1, 9, 9)]
    stills = [still(*chance.choices(pool, k=9)) for _ in range(20)]
    for source, slide in zip(stills, slides_of(chapter(*stills)), strict=True):
        ids = slide.element.xpath(".//p:cNvPr/@id")
        assert len(ids) == len(set(ids))
        names = {layer[0].name for layer in source.scene} - {"empty"}
        assert {shape.name for shape in slide.shapes} == names | {"slide title"}


# Flights


def flights_of(slide):
    """For each shape's name, the offsets of its path in pixels at 720p."""
    names = {str(shape.shape_id): shape.name for shape in slide.shapes}
    paths = {}
    for motion in slide.element.xpath(".//p:animMotion"):
        shares = np.array(re.findall(r"[ML] (\S+) (\S+)", motion.get("path")), float)
        name = names[motion.find(".//{*}spTgt").get("spid")]
        paths[name] = np.round(shares * (1280, 720)).tolist()
    return paths


def test_groups_fly_together_as_the_slide_appears():
    moving, resting = slides_of(chapter(every_kind(), still(disk(1, 9, 9)), size=(640, 360)))
    path = [[-600, 0], [-600, -400], [0, -400], [0, 0]]
    assert flights_of(moving) == {"disk 1": path, "disk 2": path}
    assert moving.element.xpath(".//p:cTn[@presetClass]/@nodeType") == ["withEffect"] * 2
    assert moving.element.xpath(".//p:cond[@evt='onBegin']")
    assert not resting.element.xpath("p:timing")


def test_a_flight_speeds_up_and_slows_down():
    effects = slides_of(chapter(every_kind()))[0].element.xpath(".//p:cTn[@presetClass]")
    assert len(effects) == 2
    for effect in effects:
        assert 10_000 <= int(effect.get("accel")) == int(effect.get("decel")) <= 50_000


def test_each_disk_flies_from_where_the_slide_before_left_it():
    hanoi.animate(3, click=True).save("deck.pptx")
    slides = list(pptx.Presentation("deck.pptx").slides)
    assert flights_of(slides[0]) == {}
    for before, slide, number in zip(slides[:-1], slides[1:], "1213121", strict=True):
        ((name, path),) = flights_of(slide).items()
        assert name == f"disk {number}"
        start = np.add(place(named(slide, name))[:2], path[0])
        assert start == pytest.approx(place(named(before, name))[:2], abs=1)
        assert path[-1] == [0, 0]


# In other programs


def shown(*paths):
    """For each deck, its slides as LibreOffice draws them at 720p."""
    profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return [pages(Path(path).with_suffix(".pdf")) for path in paths]


def pages(path):
    with pypdfium2.PdfDocument(path) as pdf:
        images = [page.render(1280 / page.get_width()).to_pil() for page in pdf]
    return [np.asarray(image.convert("RGB"))[:, :1280] for image in images]


def ink(picture, colour):
    """The left, top, right and bottom of what is drawn in a colour."""
    ys, xs = np.nonzero(np.abs(picture - pixels.rgb(colour)).max(axis=2) < 60)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


@needs_office
def test_libreoffice_shows_the_clips_own_pictures():
    clips = {
        "plain.pptx": hanoi.animate(3, click=True),
        "panels.pptx": hanoi.animate(3, click=True, panel="code,stack,tree,graph", theme="dark"),
    }
    for path, clip in clips.items():
        clip.save(path)
    for clip, slides in zip(clips.values(), shown(*clips), strict=True):
        assert len(slides) == 8
        for step, slide in enumerate(slides):
            # The letters differ, so only blocks of pixels can agree.
            distances = [pixels.far_off(slide[:720], clip.image(n), 40) for n in range(8)]
            assert distances[step] == min(distances) < 40
            assert pixels.unlike(slide[:720], clip.image(step)) < 0.03


@needs_office
def test_libreoffice_puts_text_and_lines_where_the_scene_has_them():
    anchored = group(
        "anchored",
        words(100, 100, "HH", 60, RED),
        words(640, 300, "HH", 60, GREEN, anchor=0.5),
        words(1200, 500, "HH", 60, BLUE, anchor=1),
        words(100, 650, "    HH", 50, BLACK, MONO),
    )
    lines = group("lines", Lines((((200, 300), (600, 300)),), 40, RED))
    title = group("title", words(100, 100, "HH", 50, RED), words(100, 162, "HH", 50, BLUE))
    hebrew = Span("א", RED, PLAIN), Span(" → ", GREEN, PLAIN), Span("ב", BLUE, PLAIN)
    latin = Span("A", RED, PLAIN), Span(" 12 ", GREEN, PLAIN), Span("C", BLUE, PLAIN)
    ours = group("ours", Text(100, 300, hebrew, 90))
    theirs = group("theirs", Text(1200, 300, latin, 90, 1, right_to_left=True))
    chinese = words(100, 300, "第1步第2步第3步第4步第5步第6", 60, face=Face(language="zh"))
    save(chapter(*map(still, (anchored, lines, title, ours, theirs, group("mixed", chinese)))))
    ((anchored, lines, title, ours, theirs, mixed),) = shown("deck.pptx")

    left, middle, right, code = (ink(anchored, colour) for colour in (RED, GREEN, BLUE, BLACK))
    across = left[0], (middle[0] + middle[2]) / 2, right[2], code[0]
    assert across == pytest.approx((104, 640, 1196, 224), abs=4)
    assert (left[3], middle[3], right[3], code[3]) == pytest.approx((100, 300, 500, 650), abs=4)
    assert ink(lines, RED) == pytest.approx((180, 280, 620, 320), abs=2)
    assert tuple(lines[283, 183]) == (255, 255, 255)  # the end is round
    assert (ink(title, RED)[3], ink(title, BLUE)[3]) == pytest.approx((100, 162), abs=5)
    assert ink(ours, RED)[0] < ink(ours, GREEN)[0] < ink(ours, BLUE)[0]
    assert ink(theirs, RED)[0] > ink(theirs, GREEN)[0] > ink(theirs, BLUE)[0]
    assert ink(theirs, RED)[2] == pytest.approx(1200, abs=6)
    assert ink(mixed, BLACK)[2] < 100 + 60 * (measure(chinese.text, PLAIN) + 0.5)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
@pytest.mark.parametrize(
    ("option", "count"), [("aspectratio=169", 8), ("aspectratio=43", 8), ("handout", 1)]
)
def test_the_manuals_beamer_recipe_fits_under_a_frame_title(option, count):
    if subprocess.run(["kpsewhich", "beamer.cls", "pgffor.sty"], capture_output=True).returncode:
        pytest.skip("needs Beamer")
    (recipe,) = re.findall(r"^```latex\n(.*?)^```", MANUAL.read_text("utf-8"), re.M | re.S)
    hanoi.animate(3).save("steps.pdf")
    Path("talk.tex").write_text(recipe.replace("aspectratio=169", option))
    subprocess.run(["pdflatex", "-halt-on-error", "talk.tex"], check=True, capture_output=True)
    assert "Overfull" not in Path("talk.log").read_text("latin-1")
    with pypdfium2.PdfDocument("talk.pdf") as pdf:
        steps = [re.findall(r"Step\s+(\d)", page.get_textpage().get_text_range()) for page in pdf]
    assert len(steps) == count
    assert steps[1:-1] == [[str(step)] for step in range(1, count - 1)]
    assert steps[-1] == ["7"]


@pytest.mark.parametrize(
    ("options", "durations"), [({}, [800]), ({"move_time": 2}, [2000]), ({"motion": "step"}, [])]
)
def test_a_flight_takes_the_time_of_a_move(options, durations):
    hanoi.animate(1, click=True, **options).save("deck.pptx")
    slide = pptx.Presentation("deck.pptx").slides[1].element
    assert [int(each) for each in slide.xpath(".//p:animMotion//p:cTn/@dur")] == durations

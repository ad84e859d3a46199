"""Decks in a user's template, as python-pptx, openxml-audit and LibreOffice read them."""

import io
import random
import zipfile
from pathlib import Path

import numpy as np
import pptx
import pytest
from PIL import Image
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE_TYPE
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Inches
from test_deck import AWKWARD, alt_text, faults, named, needs_office, runs, shown

import hanoi_render as hanoi
from hanoi_render.text import Face
from hanoi_render.text.shaping import measure

MAROON = "4A1226"
CONTENT = (457_200, 1_600_200, 8_686_800, 6_126_163)  # of python-pptx's 4:3 master
OFFICE = "application/vnd.openxmlformats-officedocument"
DECK_TYPE = f"{OFFICE}.presentationml.presentation.main+xml"
VBA_LINK = "http://schemas.microsoft.com/office/2006/relationships/vbaProject"


@pytest.fixture
def hers():
    return pptx.Presentation()


def made(template, disks=3, **options):
    """The deck that a template gives."""
    template.save("course.pptx")
    options = {"click": True, "steps": 1, **options}
    hanoi.animate(disks, template="course.pptx", **options).save("deck.pptx")
    return pptx.Presentation("deck.pptx")


def slide_in(template, **options):
    return made(template, **options).slides[0]


def edges(shape):
    return shape.left, shape.top, shape.left + shape.width, shape.top + shape.height


def picture_edges(slide):
    boxes = np.array([edges(shape) for shape in slide.shapes if not shape.is_placeholder])
    return (*boxes.min(axis=0)[:2], *boxes.max(axis=0)[2:])


def is_within(inner, outer):
    return all(np.subtract(inner, outer) * (1, 1, -1, -1) >= -1)


def meet(one, other):
    return all(max(one[n], other[n]) < min(one[n + 2], other[n + 2]) for n in (0, 1))


def paint(fill, colour):
    fill.solid()
    fill.fore_color.rgb = RGBColor.from_string(colour)


def add_block(page, left, top, width, height, colour="FF00FF"):
    """A shape on a master or a layout, which python-pptx adds only to slides."""
    other = pptx.Presentation()
    block = other.slides.add_slide(other.slide_layouts[6]).shapes.add_shape(
        1, left, top, width, height
    )
    paint(block.fill, colour)
    block.element.nvSpPr.cNvPr.id = 99
    page.shapes._spTree.append(block.element)
    return block


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (40, 30), colour).save(file, "PNG")
    return file


def set_background(page, xml):
    for old in page.element.xpath("p:cSld/p:bg"):
        old.getparent().remove(old)
    page.element.cSld.insert(0, parse_xml(f"<p:bg {nsdecls('a', 'p', 'r')}>{xml}</p:bg>"))


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert any(old.encode() in blob for blob in parts.values())
    with zipfile.ZipFile(path, "w") as target:
        for name, blob in parts.items():
            target.writestr(name, blob.replace(old.encode(), new.encode()))


def unpacked(path="deck.pptx"):
    with zipfile.ZipFile(path) as deck:
        return b"".join(name.encode() + deck.read(name) for name in deck.namelist())


def caption_of(slide):
    """Its runs, of which the second is in bold."""
    return runs(named(slide, "caption"))


# What is taken, and what is left behind


def test_the_deck_has_her_masters_and_size_and_nothing_of_her_slides(hers):
    slide = hers.slides.add_slide(hers.slide_layouts[1])
    slide.shapes.title.text = "SECRET exam"
    slide.notes_slide.notes_text_frame.text = "SECRET answers"
    slide.shapes.add_picture(png("red"), 0, 0)
    hers.core_properties.author = hers.core_properties.subject = "SECRET"
    comments = Part(PackURI("/ppt/commentAuthors.xml"), "text/xml", None, b"<SECRET/>")
    hers.part.relate_to(comments, RT.COMMENT_AUTHORS)
    sections = '<p:ext uri="x"><sectionLst xmlns="x" name="SECRET"/></p:ext>'
    hers.element.append(parse_xml(f"<p:extLst {nsdecls('p')}>{sections}</p:extLst>"))
    button = add_block(hers.slide_master, 0, 0, 9999, 9999).element.nvSpPr.cNvPr
    button.get_or_add_hlinkClick().rId = hers.slide_master.part.relate_to(slide.part, RT.SLIDE)

    deck = made(hers, steps=None)
    assert len(deck.slides) == 8
    assert (deck.slide_width, deck.slide_height) == (hers.slide_width, hers.slide_height)
    # Slides that are copied into her deck meet the very layouts that they were made for.
    assert [each.part.blob for each in deck.slide_layouts] == [
        each.part.blob for each in hers.slide_layouts
    ]
    assert all(slide.follow_master_background for slide in deck.slides)
    for leftover in (b"SECRET", b".png", b"thumbnail", b"notesSlide", b"hlinkClick"):
        assert leftover not in unpacked()
    assert faults() == []


@pytest.mark.parametrize(
    "kind",
    [
        f"{OFFICE}.presentationml.template.main+xml",
        "application/vnd.ms-powerpoint.presentation.macroEnabled.main+xml",
    ],
)
def test_any_kind_of_template_gives_a_plain_deck_without_macros(hers, kind):
    macros = Part(
        PackURI("/ppt/vbaProject.bin"), "application/vnd.ms-office.vbaProject", None, b"M"
    )
    hers.part.relate_to(macros, VBA_LINK)
    blob = "_VBA_PROJECT".encode("utf-16-le")
    sheet = Part(PackURI("/ppt/embeddings/a.bin"), f"{OFFICE}.oleObject", None, blob)
    hers.slide_master.part.relate_to(sheet, RT.OLE_OBJECT)
    hers.save("course.potx")
    rewrite("course.potx", DECK_TYPE, kind)
    before = Path("course.potx").read_bytes()
    hanoi.animate(1, click=True, template="course.potx").save("deck.pptx")
    assert DECK_TYPE.encode() in unpacked()
    assert not any(word in unpacked() for word in (b"vba", b"macro", b"embeddings"))
    assert faults() == []
    assert Path("course.potx").read_bytes() == before


def test_of_an_embedded_document_only_its_picture_stays(hers):
    slide = hers.slides.add_slide(hers.slide_layouts[6])
    document = io.BytesIO(b"SECRET")
    frame = slide.shapes.add_ole_object(document, "Excel.Sheet.12", 0, 0, 9999, 9999, png("red"))
    frame.element.xpath("*/p:cNvPr")[0].id = 99
    for name, path in {"id": ".//p:oleObj", "embed": ".//a:blip"}.items():
        (user,) = frame.element.xpath(path)
        link = slide.part.rels[user.get(qn(f"r:{name}"))]
        user.set(qn(f"r:{name}"), hers.slide_master.part.relate_to(link.target_part, link.reltype))
    hers.slide_master.shapes._spTree.append(frame.element)
    *_, logo = made(hers).slide_master.shapes
    assert (logo.shape_type, edges(logo)) == (MSO_SHAPE_TYPE.PICTURE, (0, 0, 9999, 9999))
    assert b"SECRET" not in unpacked()
    assert faults() == []


# Titles and footers


def words_in_picture(slide):
    return "".join(slide.element.xpath(".//p:sp[not(.//p:ph)]//a:t/text()"))


def test_the_steps_title_is_the_slides_and_inherits_its_look(hers):
    slide = slide_in(hers)
    title = slide.shapes.title
    assert title.text == "Step 1 / 7"
    assert not title.element.xpath(".//a:xfrm | .//a:rPr/@sz | .//a:solidFill | .//@fontScale")
    assert "Move disk 1 from A to C" in alt_text(title)
    assert "Move disk 1" in words_in_picture(slide)
    assert "Step" not in words_in_picture(slide)


def test_her_title_takes_its_place_and_the_step_moves_into_the_picture(hers):
    slide = slide_in(hers, title=AWKWARD + " {n}")
    assert slide.shapes.title.text == AWKWARD + " 3"
    assert "Step 1 / 7" in words_in_picture(slide)
    assert "ハノイ" not in words_in_picture(slide)


def test_a_long_title_shrinks(hers):
    title = slide_in(hers, title="A long way to say it " * 6).shapes.title
    assert 30_000 <= int(title.element.xpath(".//@fontScale")[0]) <= 60_000


def test_a_long_number_keeps_to_a_band_even_in_a_wide_bold_font(hers):
    box = hers.slide_layouts[1].placeholders[0]
    box.left, box.top, box.width, box.height = 0, 0, Inches(12), Inches(0.8)
    title = slide_in(hers, disks=64).shapes.title
    points = 44 * int(title.element.xpath(".//@fontScale")[0]) / 100_000
    ems = measure(title.text, Face(bold=True, font="DejaVu Sans"))
    assert 10 * 72 < ems * points < 11.8 * 72


def test_a_title_from_libreoffice_takes_the_look_of_its_sample(hers):
    hers.slide_master.element.xpath("*/p:titleStyle")[0].clear()
    (sample,) = runs(hers.slide_layouts[1].placeholders[0])
    sample.font.size, sample.font.name = Inches(0.5), "Georgia"
    (run,) = runs(slide_in(hers).shapes.title)
    assert (run.font.size.pt, run.font.name) == (36, "Georgia")


@pytest.mark.parametrize(
    ("date", "footer", "expected"),
    [
        (None, "Algorithms", {"footer": "Algorithms"}),
        ("Spring term", "<footer>", {"date": "Spring term"}),
        (None, "", {}),
    ],
)
def test_footers_and_numbers_show_as_the_layout_has_them(hers, date, footer, expected):
    boxes = list(hers.slide_layouts[1].placeholders)
    boxes[3].text = footer
    if date:
        boxes[2].text = date
        boxes[4].text = ""  # a box for the number, without its field
    for number, slide in enumerate(made(hers, steps="0:2").slides, 1):
        shown = {box.name: box.text for box in slide.placeholders if box != slide.shapes.title}
        assert shown == {**expected, "slide number": str(number)}
        assert edges(named(slide, "slide number")) == edges(boxes[4])
        assert slide.element.xpath(".//a:fld/@type") == ["slidenum"]


# The place of the picture


def test_the_picture_fills_the_content_area_that_the_layout_inherits(hers):
    left, top, right, bottom = drawn = picture_edges(slide_in(hers, calls=True))
    assert is_within(drawn, CONTENT)
    assert right - left > 0.85 * (CONTENT[2] - CONTENT[0])
    assert bottom - top > 0.8 * (CONTENT[3] - CONTENT[1])


def test_the_layout_is_found_without_its_name_type_or_order(hers):
    for number, layout in enumerate(hers.slide_layouts):
        layout.name = f"版式 {number}"
        del layout.element.attrib["type"]
    order = hers.slide_master.element.sldLayoutIdLst
    order[:] = reversed(order)
    assert slide_in(hers).slide_layout.name == "版式 1"


def keep_layouts(deck, *names):
    for layout in list(deck.slide_layouts):
        if layout.name not in names:
            deck.slide_layouts.remove(layout)


def test_a_layout_with_only_a_title_will_do(hers):
    keep_layouts(hers, "Title Slide", "Title Only")
    slide = slide_in(hers)
    assert slide.slide_layout.name == "Title Only"
    assert not any(
        meet(picture_edges(slide), edges(box)) for box in slide.slide_layout.placeholders
    )


@pytest.mark.parametrize("seed", range(8))
def test_no_logo_or_band_is_covered(hers, seed):
    chance = random.Random(seed)
    page = chance.choice([hers.slide_master, hers.slide_layouts[1]])
    x, y = chance.choice([0.2, 8.3]), chance.choice([1.5, 5.8])
    place = chance.choice([(x, y, 1.5, 1.2), (0, y, 10, 1), (x, 0, 1.5, 7.5), (0, y + 0.5, 10, 0)])
    block = add_block(page, *map(Inches, place))
    clip = named(slide_in(hers, disks=1, click=False), "clip")
    assert is_within(edges(clip), CONTENT)
    assert not meet(edges(clip), np.add(edges(block), (0, -1, 0, 1)))
    assert clip.width * clip.height > 0.7 * (CONTENT[2] - CONTENT[0]) * (CONTENT[3] - CONTENT[1])


def test_a_turned_band_in_a_group_is_not_covered(hers):
    tree = hers.slide_master.shapes._spTree
    band = add_block(hers.slide_master, Inches(-2.75), Inches(2.75), Inches(7.5), Inches(2))
    group = tree.add_grpSp()
    group.append(band.element)
    group.recalculate_extents()
    group.rot = 90
    clip = named(slide_in(hers, disks=1, click=False), "clip")
    assert Inches(2) < clip.left < Inches(2.2)


def test_what_the_layout_hides_takes_no_room(hers):
    add_block(hers.slide_master, 0, 0, Inches(3), Inches(7.5))
    hers.slide_layouts[1].element.set("showMasterSp", "0")
    assert named(slide_in(hers, disks=1, click=False), "clip").left < Inches(0.6)


def test_disks_fly_from_where_they_were_on_a_slide_of_any_size(hers):
    before, after = made(hers, steps="0:1").slides
    _, x, y, *_ = after.element.xpath(".//p:animMotion/@path")[0].split()
    start = np.multiply((float(x), float(y)), (hers.slide_width, hers.slide_height))
    start += edges(named(after, "disk 1"))[:2]
    assert start == pytest.approx(edges(named(before, "disk 1"))[:2], abs=Inches(0.01))


# Colours and fonts


def swapped(deck):
    deck.slide_master.element.find("{*}clrMap").attrib.update({"bg1": "dk1", "tx1": "lt1"})


def flat(deck):
    paint(deck.slide_layouts[1].background.fill, MAROON)


def gradient(deck):
    fill = deck.slide_master.background.fill
    fill.gradient()
    for stop, colour in zip(fill.gradient_stops, (MAROON, "101040"), strict=True):
        stop.color.rgb = RGBColor.from_string(colour)


def photo(deck):
    _, link = deck.slide_master.part.get_or_add_image_part(png("navy"))
    blip = f'<a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch>'
    set_background(deck.slide_master, f"<p:bgPr><a:blipFill>{blip}</a:blipFill></p:bgPr>")


def darkened(deck):
    colour = '<a:schemeClr val="accent1"><a:lumMod val="25000"/></a:schemeClr>'
    set_background(deck.slide_master, f'<p:bgRef idx="1001">{colour}</p:bgRef>')


def panelled(deck):
    add_block(deck.slide_master, 0, Inches(1.6), Inches(10), Inches(5.3), MAROON)


def lighten_text(deck):
    deck.slide_master.element.xpath("*/p:bodyStyle/a:lvl1pPr//a:schemeClr")[0].set("val", "bg1")


DARK = [swapped, flat, gradient, photo, darkened, panelled]


@pytest.mark.parametrize("darken", DARK)
def test_a_dark_template_gets_light_text_and_keeps_the_disks(hers, darken):
    darken(hers)
    if darken not in (swapped, flat):  # only a plain colour outweighs her black text
        lighten_text(hers)
    slide = slide_in(hers, calls=True)
    colour = caption_of(slide)[1].font.color
    if darken is flat:
        assert str(colour.rgb) == "FFFFFF"
    else:
        assert colour.theme_color.xml_value == ("tx1" if darken is swapped else "bg1")
    assert min(caption_of(slide)[0].font.color.rgb) > 128
    assert str(named(slide, "disk 1").fill.fore_color.rgb) == "D23F1C"
    assert "background" not in [shape.name for shape in slide.shapes]


@pytest.mark.parametrize(("darken", "corner"), [(flat, (74, 18, 38, 255)), (gradient, None)])
def test_a_gif_has_the_slides_colour_or_is_see_through(hers, darken, corner):
    darken(hers)
    clip = named(slide_in(hers, disks=1, click=False), "clip")
    with Image.open(io.BytesIO(clip.image.blob)) as gif:
        assert gif.width / gif.height == pytest.approx(clip.width / clip.height, rel=0.001)
        pixel = gif.convert("RGBA").getpixel((0, 0))
    assert pixel == corner if corner else pixel[3] == 0


def test_grey_text_that_is_a_darkened_white_leaves_a_photo_light(hers):
    photo(hers)
    (ink,) = hers.slide_master.element.xpath("*/p:bodyStyle/a:lvl1pPr//a:schemeClr")
    ink.set("val", "bg1")
    ink.append(parse_xml(f'<a:lumMod {nsdecls("a")} val="25000"/>'))
    assert max(caption_of(slide_in(hers))[0].font.color.rgb) < 128


def test_light_text_stays_light_on_a_group_of_unknown_colour(hers):
    block = add_block(hers.slide_master, 0, 0, Inches(10), Inches(7.5), MAROON)
    group = hers.slide_master.shapes._spTree.add_grpSp()
    group.append(block.element)
    group.recalculate_extents()
    lighten_text(hers)
    assert caption_of(slide_in(hers))[1].font.color.theme_color.xml_value == "bg1"


def test_text_refers_to_her_font_and_colour_and_a_wide_font_is_set_smaller(hers):
    body = hers.slide_master.element.xpath("*/p:bodyStyle/a:lvl1pPr/a:defRPr")[0]
    body.find(".//{*}schemeClr").set("val", "tx2")
    narrow = caption_of(slide_in(hers))
    assert {run.font.name for run in narrow} == {"+mn-lt"}
    assert narrow[1].font.color.theme_color.xml_value == "tx2"
    body.find("{*}latin").set("typeface", "Not Installed Sans")
    wide = caption_of(slide_in(hers))
    assert {run.font.name for run in wide} == {"Not Installed Sans"}
    assert wide[0].font.size < 0.95 * narrow[0].font.size


def test_a_gif_has_her_font_if_it_is_installed(hers):
    latin = hers.slide_master.element.xpath("*/p:bodyStyle/a:lvl1pPr//a:latin")[0]

    def gif(typeface, **options):
        latin.set("typeface", typeface)
        return named(slide_in(hers, disks=1, click=False, **options), "clip").image.blob

    assert gif("DejaVu Sans") == gif("Missing", font="DejaVu Sans") != gif("Missing")


def test_her_options_win(hers):
    flat(hers)
    slide = slide_in(hers, background="ivory", palette="teal", font="DejaVu Sans Mono")
    card = named(slide, "background")
    assert str(card.fill.fore_color.rgb) == "FFFFF0"
    assert is_within(edges(card), CONTENT)
    assert str(named(slide, "disk 1").fill.fore_color.rgb) == "008080"
    assert {run.font.name for run in caption_of(slide)} == {"DejaVu Sans Mono"}
    assert str(named(slide_in(hers, theme="dark"), "background").fill.fore_color.rgb) == "14171F"
    clip = named(slide_in(hers, disks=1, click=False, size="300x300"), "clip")
    assert (clip.image.size, clip.width) == ((300, 300), clip.height)


# Batches and chains


def test_a_batch_is_one_deck_or_several(hers, render):
    hers.save("course.pptx")
    options = "--title", "{n} disks", "--template", "course.pptx"
    render("1-2", *options, "-o", "all.pptx", "-o", "{n}.pptx", "--jobs", 2)
    for path, titles in {"all.pptx": ["1 disks", "2 disks"], "2.pptx": ["2 disks"]}.items():
        slides = pptx.Presentation(path).slides
        assert [slide.shapes.title.text for slide in slides] == titles
        assert all(is_within(edges(named(slide, "clip")), CONTENT) for slide in slides)
    assert faults("all.pptx") == []


def test_one_chapters_template_holds_for_all(hers):
    hers.save("course.pptx")
    watch = hanoi.animate(1, title="Watch")
    both = hanoi.beside(hanoi.animate(1, title="Left"), hanoi.animate(2, title="Right"), click=True)
    sheet = hanoi.animate(1, sheet=True, click=True, title="All", template="course.pptx")
    hanoi.chain(watch, both, sheet).save("deck.pptx")
    slides = list(pptx.Presentation("deck.pptx").slides)
    titles = [slide.shapes.title.text for slide in slides]
    assert titles == ["Watch", *(f"Step {step} / 3" for step in range(4)), "All"]
    assert "Left" in words_in_picture(slides[1])
    assert "All" not in words_in_picture(slides[-1])
    assert all(is_within(picture_edges(slide), CONTENT) for slide in slides)
    assert faults() == []
    with pytest.raises(hanoi.InputError, match="one template"):
        hanoi.chain(sheet, hanoi.animate(1, template="deck.pptx")).save("two.pptx")


# Bad templates


def with_password(deck, path):
    path.write_bytes(bytes.fromhex("d0cf11e0a1b11ae1") + bytes(512))


def plain_text(deck, path):
    path.write_text("Lecture 1")


def other_archive(deck, path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("content.xml", "<a/>")


def other_document(deck, path):
    deck.save(path)
    rewrite(path, DECK_TYPE, f"{OFFICE}.wordprocessingml.document.main+xml")


def cut_short(deck, path):
    deck.save(path)
    path.write_bytes(path.read_bytes()[:9000])


def without_layout(deck, path):
    keep_layouts(deck, "Title Slide", "Blank")
    deck.save(path)


def too_large(deck, path):
    deck.save(path)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(21):
            archive.writestr(f"ppt/media/film{number}.mp4", bytes(10 * 2**20))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (with_password, "has a password"),
        (plain_text, "not a PowerPoint deck"),
        (other_archive, "not a PowerPoint deck"),
        (other_document, "not a PowerPoint deck"),
        (cut_short, "damaged"),
        (without_layout, "no layout with a title"),
        (too_large, "limit of 200 MB"),
        (lambda deck, path: None, "No such file"),
    ],
)
def test_a_bad_template_is_refused_and_the_earlier_deck_stays(hers, spoil, message):
    spoil(hers, Path("course.pptx"))
    Path("deck.pptx").write_text("earlier")
    with pytest.raises(hanoi.InputError, match=message) as refusal:
        hanoi.animate(2, template="course.pptx").save("deck.pptx")
    assert "course.pptx" in str(refusal.value)
    assert Path("deck.pptx").read_text() == "earlier"


def test_the_template_cannot_be_the_output(hers):
    hers.save("course.pptx")
    with pytest.raises(hanoi.InputError, match="would be lost"):
        hanoi.animate(2, template="course.pptx").save("course.pptx")


@needs_office
def test_libreoffice_shows_the_band_whole_and_light_words_on_maroon(hers):
    flat(hers)
    add_block(hers.slide_master, 0, Inches(6), Inches(10), Inches(0.5))
    made(hers, calls=True)
    ((slide, *_),) = shown("deck.pptx")  # 128 pixels to an inch
    assert (slide[772:828, 2:-2] == (255, 0, 255)).all()
    content = slide[224:768]
    assert (content == (74, 18, 38)).all(axis=2).mean() > 0.4
    assert (content.min(axis=2) > 200).sum() > 2000
    assert not (content.max(axis=2) < 30).any()

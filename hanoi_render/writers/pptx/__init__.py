"""A deck: slides of real shapes for a presenter who clicks, or else a GIF for each chapter."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import pptx
from lxml import etree
from lxml.builder import ElementMaker
from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.oxml import serialize_part_xml
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.opc.serialized import PackageWriter

from ...animation.animation import Animation, Backdrop
from .slides import Slides
from .text import Xml, add, language_tag, storable

BLANK = Path(__file__).with_name("blank.pptx")  # 16:9, with five layouts and the disks' colours
FIRST_SLIDE_ID = 256  # the lowest that is allowed
LONGEST_NAME = 255  # of the deck or a section
COMPRESSED = ("png", "jpg", "jpeg", "mp4")
SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
OFFICE_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
P14 = ElementMaker(namespace=OFFICE_2010, nsmap={"p14": OFFICE_2010})


class _PackedSlide(Part):
    """A slide that waits in compressed form. As a tree, it would take half a megabyte."""

    @property  # type: ignore[misc]
    def blob(self) -> bytes:
        return zlib.decompress(super().blob)


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """Write the one file. Each chapter is a section, so that a presenter can jump to it."""
    chapters, template = animation.chapters, animation.template
    language = language_tag(animation.words.language)
    # A see-through slide shows the master, so that is where its colour belongs.
    master = next((each for each in chapters if each.backdrop.see_through), chapters[0]).backdrop
    layout = template.layout if template else _plain_layout(master, language)
    deck = layout.part.package.presentation_part.presentation
    notes, sections = [], P14.sectionLst()
    for chapter in chapters:
        slides = Slides(chapter, deck, layout, master)
        ids = [P14.sldId(id=_add_slide(deck, layout, *slide)) for slide in slides]
        name = storable(chapter.description[:LONGEST_NAME])
        guid = f"{{00000000-0000-4000-8000-{len(sections):012X}}}"
        sections.append(P14.section(P14.sldIdLst(*ids), name=name, id=guid))
        notes += slides.notes
    if 1 < len(sections) < len(deck.element.sldIdLst):
        add(add(deck.element, "p:extLst"), "p:ext", uri=SECTIONS).append(sections)
    about = deck.core_properties
    about._element.clear()
    about.title = storable(animation.description[:LONGEST_NAME])
    about.language = language
    _save(deck.part.package, paths[0])
    return list(dict.fromkeys(notes))


def _plain_layout(backdrop: Backdrop, language: str) -> Any:
    """The layout 'Title Only' of a 16:9 deck in the clip's colours, so that new slides match."""
    deck: Any = pptx.Presentation(str(BLANK))
    for page in (deck, deck.slide_master):
        page.element.find(".//{*}defPPr/{*}defRPr").set("lang", language)
    part = deck.slide_master.part.part_related_by(RT.THEME)
    theme = etree.fromstring(part.blob)
    colours = {"dk1": backdrop.text, "lt1": backdrop.colour, "lt2": backdrop.line}
    colours |= dict.fromkeys(("dk2", "hlink", "folHlink"), backdrop.muted)
    for role, colour in colours.items():
        theme.find(f".//{{*}}{role}/*").set("val", colour[1:].upper())
    part.blob = serialize_part_xml(theme)
    return deck.slide_layouts.get_by_name("Title Only")


def _add_slide(deck: Any, layout: Any, slide: Xml, gif: bytes) -> str:
    """Returns its id. The public call searches all earlier slides, which takes quadratic time."""
    listed, package = deck.element.get_or_add_sldIdLst(), deck.part.package
    index = len(listed)
    for field in slide.xpath(".//a:fld[@type='slidenum']"):
        field.get_or_add_t().text = str(int(deck.element.get("firstSlideNum", 1)) + index)
    name = PackURI(f"/ppt/slides/slide{index + 1}.xml")
    part = _PackedSlide(name, CT.PML_SLIDE, package, zlib.compress(serialize_part_xml(slide), 1))
    part.relate_to(layout.part, RT.SLIDE_LAYOUT)
    if gif:
        name = PackURI(f"/ppt/media/hanoi{index + 1}.gif")
        part.relate_to(Part(name, CT.GIF, package, gif), RT.IMAGE)
    link = deck.part.rels._add_relationship(RT.SLIDE, part)
    return str(listed._add_sldId(id=FIRST_SLIDE_ID + index, rId=link).id)


def _save(package: Any, path: Path) -> None:
    """Without dates, so that equal decks are equal files. The public call also packs slowly."""
    writer: Any = PackageWriter(str(path), package._rels, tuple(package.iter_parts()))
    with ZipFile(path, "w") as archive:

        def pack(name: PackURI, blob: bytes) -> None:
            method = ZIP_STORED if name.ext in COMPRESSED else ZIP_DEFLATED
            archive.writestr(ZipInfo(name.membername), blob, method, 1)

        target = SimpleNamespace(write=pack)
        writer._write_content_types_stream(target)
        writer._write_pkg_rels(target)
        writer._write_parts(target)

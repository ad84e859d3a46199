"""A deck without slides, and the slides and sections that are added to it."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pptx
from lxml import etree
from lxml.builder import ElementMaker
from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part, XmlPart
from pptx.opc.packuri import PackURI

from ...animation.animation import Backdrop
from .text import TEXT_FONT, Xml, add, language_tag, storable

WIDE_SLIDE = 12_192_000  # EMU, of which an inch has 914,400
LAYOUTS = ("Title Slide", "Title and Content", "Two Content", "Title Only", "Blank")
ACCENTS = ("#d23f1c", "#f7b32b", "#12805c", "#62b6f5", "#7344bf", "#f79ac0")  # the default disks
SCRIPT_FONTS = {"Jpan": "Yu Gothic", "Hans": "Microsoft YaHei", "Hant": "Microsoft JhengHei"}
SCRIPT_FONTS |= {"Arab": TEXT_FONT, "Hebr": TEXT_FONT}
LOOK = {RT.SLIDE_MASTER, RT.NOTES_MASTER, RT.HANDOUT_MASTER, RT.THEME, RT.FONT, RT.TABLE_STYLES}
LOOK |= {RT.PRES_PROPS, RT.VIEW_PROPS}
NOT_LOOK = "p:sldIdLst | p:custShowLst | p:custDataLst | p:smartTags | p:modifyVerifier | p:extLst"
MACRO_MARKS = (b"vbaProject", "_VBA_PROJECT".encode("utf-16-le"))
FIRST_SLIDE_ID = 256  # the lowest that is allowed
LONGEST_NAME = 255  # of the deck or a section
SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
GIF_LINK = "rId2"  # a slide's first link is to its layout
OFFICE_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
P14 = ElementMaker(namespace=OFFICE_2010, nsmap={"p14": OFFICE_2010})


def plain_layout(backdrop: Backdrop, language: str) -> Any:
    """The layout 'Title Only' of a 16:9 deck in the clip's colours, so that new slides match."""
    deck: Any = pptx.Presentation()
    master = deck.slide_master
    for layout in list(master.slide_layouts):
        if layout.name not in LAYOUTS:
            master.slide_layouts.remove(layout)
    for page in (master, *master.slide_layouts):
        for place in page.element.xpath(".//p:spPr/a:xfrm"):
            place.x = place.x * WIDE_SLIDE // deck.slide_width
            place.cx = place.cx * WIDE_SLIDE // deck.slide_width
    deck.slide_width = WIDE_SLIDE
    del deck.element.sldSz.attrib["type"]
    deck.element.xpath(".//a:defPPr/a:defRPr")[0].set("lang", language_tag(language))
    _restyle(master.part.part_related_by(RT.THEME), backdrop)
    keep_only_look(deck)
    return master.slide_layouts.get_by_name("Title Only")


def _restyle(part: Part, backdrop: Backdrop) -> None:
    theme = etree.fromstring(part.blob)
    theme.set("name", "Hanoi")
    inks = backdrop.text, backdrop.colour, backdrop.muted, backdrop.line
    links = backdrop.muted, backdrop.muted
    for role, colour in zip(theme.find(".//{*}clrScheme"), inks + ACCENTS + links, strict=True):
        role.clear()
        add(role, "a:srgbClr", val=colour[1:].upper())
    for font in theme.iter("{*}latin"):
        font.set("typeface", TEXT_FONT)
    for font in theme.iter("{*}font"):
        font.set("typeface", SCRIPT_FONTS.get(font.get("script"), font.get("typeface")))
    theme.find("{*}objectDefaults").clear()  # these would make new shapes glossy
    part.blob = etree.tostring(theme, encoding="UTF-8", standalone=True)


def keep_only_look(deck: Any) -> None:
    """Drop the slides, the macros and all else that masters and layouts do not need."""
    package = deck.part.package
    # python-pptx saves only the parts that a link leads to.
    for link in list(package._rels.values()):
        if link.reltype != RT.OFFICE_DOCUMENT:
            package.drop_rel(link.rId)
    for link in list(deck.part.rels.values()):
        if link.reltype not in LOOK:
            deck.part.rels.pop(link.rId)
    for element in deck.element.xpath(NOT_LOOK):
        element.getparent().remove(element)
    for part in list(package.iter_parts()):
        for link in list(part.rels.values()):
            if not link.is_external and (link.reltype == RT.SLIDE or _is_code(link.target_part)):
                _unlink(part, link.rId)
        if part.content_type in (CT.PML_PRES_PROPS, CT.PML_VIEW_PROPS):
            settings = etree.fromstring(part.blob)
            etree.strip_elements(settings, "{*}showPr", "{*}sldLst")  # these name slides
            part.blob = etree.tostring(settings, encoding="UTF-8", standalone=True)


def _is_code(part: Part) -> bool:
    """Whether it is a macro or a control, or an embedded document that holds one."""
    kind = part.content_type
    if any(word in kind for word in ("vbaProject", "macroEnabled", "activeX")):
        return True
    return "/embeddings/" in part.partname and any(mark in part.blob for mark in MACRO_MARKS)


def _unlink(part: Any, link: str) -> None:
    """Drop a link, and the hyperlink or the object that uses it."""
    part.rels.pop(link)
    if isinstance(part, XmlPart):
        user = f"//*[@r:id='{link}']"
        holder = f"{user}/ancestor::*[self::p:graphicFrame or self::p:controls]"
        for element in part._element.xpath(f"{user} | {holder}"):
            element.getparent().remove(element)


class _Packed(Part):
    """A finished part. It waits in a file, since a slide takes half a megabyte as a tree."""

    def __init__(self, name: str, kind: str, package: Any, blob: bytes, spool: IO[bytes]) -> None:
        super().__init__(PackURI(name), kind, package)
        self._spool = spool
        self._start = spool.tell()
        self._length = spool.write(blob)

    @property  # type: ignore[misc]
    def blob(self) -> bytes:
        self._spool.seek(self._start)
        return self._spool.read(self._length)


class Deck:
    """Takes slides of one layout in order. `spool` is an empty file for them to wait in."""

    def __init__(self, layout: Any, spool: IO[bytes]) -> None:
        self._layout = layout
        self._package = layout.part.package
        self._main = self._package.presentation_part
        self._root = self._main.presentation.element
        self._spool = spool
        self.slide_ids: list[int] = []

    def add_slide(self, slide: Xml, gif: bytes = b"") -> None:
        """A slide, and the GIF that its picture shows."""
        number = len(self.slide_ids) + 1
        for field in slide.xpath(".//a:fld[@type='slidenum']"):
            field.get_or_add_t().text = str(int(self._root.get("firstSlideNum", 1)) + number - 1)
        xml = etree.tostring(slide, encoding="UTF-8", standalone=True)
        part = self._packed(f"/ppt/slides/slide{number}.xml", CT.PML_SLIDE, xml)
        part.relate_to(self._layout.part, RT.SLIDE_LAYOUT)
        if gif:
            part.relate_to(self._packed(f"/ppt/media/hanoi{number}.gif", CT.GIF, gif), RT.IMAGE)
        # The public calls search all earlier slides, so their time grows with the square.
        link = self._main.rels._add_relationship(RT.SLIDE, part)
        self.slide_ids.append(FIRST_SLIDE_ID + number - 1)
        self._root.get_or_add_sldIdLst()._add_sldId(id=self.slide_ids[-1], rId=link)

    def add_sections(self, sections: Sequence[tuple[str, Sequence[int]]]) -> None:
        """Names with the ids of their slides, so that a presenter can jump to them."""
        listed = P14.sectionLst()
        for number, (name, slide_ids) in enumerate(sections):
            slides = P14.sldIdLst(*(P14.sldId(id=str(each)) for each in slide_ids))
            guid = f"{{00000000-0000-4000-8000-{number:012X}}}"
            listed.append(P14.section(slides, name=storable(name[:LONGEST_NAME]), id=guid))
        add(add(self._root, "p:extLst"), "p:ext", uri=SECTIONS).append(listed)

    def save(self, path: Path, title: str, language: str) -> None:
        """Write the file. It holds no date, so equal decks are equal files."""
        about = self._package.core_properties
        about._element.clear()
        about.title = storable(title[:LONGEST_NAME])
        about.language = language_tag(language)
        with TemporaryFile() as dated:
            self._package.save(dated)
            with ZipFile(dated) as source, ZipFile(path, "w") as target:
                for name in source.namelist():
                    target.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED, 1)

    def _packed(self, name: str, kind: str, blob: bytes) -> Part:
        return _Packed(name, kind, self._package, blob, self._spool)

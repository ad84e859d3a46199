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
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI

from ...animation.animation import Backdrop
from .text import Xml, add, language_tag, storable

BLANK = Path(__file__).with_name("blank.pptx")  # 16:9, with five layouts and the disks' colours
FIRST_SLIDE_ID = 256  # the lowest that is allowed
LONGEST_NAME = 255  # of the deck or a section
SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
GIF_LINK = "rId2"  # a slide's first link is to its layout
OFFICE_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
P14 = ElementMaker(namespace=OFFICE_2010, nsmap={"p14": OFFICE_2010})


def plain_layout(backdrop: Backdrop, language: str) -> Any:
    """The layout 'Title Only' of a 16:9 deck in the clip's colours, so that new slides match."""
    deck: Any = pptx.Presentation(str(BLANK))
    for page in (deck, deck.slide_master):
        page.element.find(".//{*}defPPr/{*}defRPr").set("lang", language_tag(language))
    part = deck.slide_master.part.part_related_by(RT.THEME)
    theme = etree.fromstring(part.blob)
    colours = {"dk1": backdrop.text, "lt1": backdrop.colour, "lt2": backdrop.line}
    colours |= dict.fromkeys(("dk2", "hlink", "folHlink"), backdrop.muted)
    for role, colour in colours.items():
        theme.find(f".//{{*}}{role}/*").set("val", colour[1:].upper())
    part.blob = etree.tostring(theme, encoding="UTF-8", standalone=True)
    return deck.slide_layouts.get_by_name("Title Only")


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

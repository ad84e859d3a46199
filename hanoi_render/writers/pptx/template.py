"""Reading a user's deck: which layout to use, where it has room, and how its text looks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any
from zipfile import ZipFile

from lxml import etree
from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.oxml import serialize_part_xml
from pptx.opc.package import XmlPart
from pptx.oxml.ns import qn
from pptx.package import Package

from ...animation.animation import SlideTemplate
from ...errors import InputError, printable
from ...scene.shapes import Area, around
from ...style.colours import BLACK, WHITE, channels, contrast, from_channels, opposite
from .text import WHOLE, Xml

MAX_MEGABYTES = 200  # unpacked
LOCKED = b"\xd0\xcf\x11\xe0"  # how a file with a password begins, and a .ppt too
# The kinds of link that are kept. None leads to a slide, a macro, a control or a document.
PAGES = {"officeDocument", "slideMaster", "slideLayout", "notesMaster", "handoutMaster"}
STYLES = {"theme", "themeOverride", "font", "tableStyles", "presProps", "viewProps"}
MEDIA = {"image", "hdphoto", "media", "video", "audio", "hyperlink"}
NOT_LOOK = "p:sldIdLst | p:custShowLst | p:custDataLst | p:modifyVerifier | p:extLst"

FOOTERS = {"dt": "date", "ftr": "footer", "sldNum": "slide number"}
BODY = ("body", "obj")
SPECIAL_LAYOUTS = ("title", "secHead", "vertTx", "vertTitleAndTx")
GOOD_ROOM, LEAST_ROOM = 0.35, 0.15  # shares of the slide, in a good layout and in a usable one
MARGIN, GAP = 0.06, 0.01  # shares of the slide's height: at its edges, and around a logo
LEAST_LEFT = 0.5  # a shape that leaves less of the content area is meant to be written on
LEGIBLE = 2  # a contrast that a template's maker may have settled for
HIDDEN = "*/p:cNvPr[@hidden='1' or @hidden='true']"
CLEAR = "self::p:sp[not(.//a:t)]/p:spPr[a:noFill and a:ln/a:noFill]"
COLOUR = "self::a:schemeClr or self::a:srgbClr or self::a:sysClr"
PLAIN_BACKGROUND = "p:bgPr/a:solidFill/*[not(*)] | p:bgRef[@idx=1001]/*[not(*)]"
SAMPLE_STYLE = "p:txBody/a:p[1]/a:r[1]/a:rPr | p:txBody/a:p[1]/a:endParaRPr"


def read_template(path: str) -> SlideTemplate:
    """The deck without its slides. The file is only read."""
    try:
        return _template(_opened(path))
    except InputError as error:
        problem = str(error)
    except Exception as error:  # a damaged file fails in zipfile, lxml or python-pptx, in many ways
        problem = "is not a PowerPoint deck, or is damaged. Save it as .pptx or .potx."
        if isinstance(error, OSError) and error.filename:
            problem = f"cannot be read: {error.strerror}."
    raise InputError(f"--template: {printable(path)} {problem}")


def _opened(path: str) -> Any:
    with open(path, "rb") as file:
        if file.read(len(LOCKED)) == LOCKED:
            raise InputError(
                "has a password, or is an old .ppt. Save a copy as .pptx, without a password."
            )
        with ZipFile(file) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_MEGABYTES * 2**20:
            raise InputError(
                f"unpacks to more than the limit of {MAX_MEGABYTES} MB. "
                "Save a copy without its slides."
            )
        main = Package.open(file).main_document_part
    main._content_type = CT.PML_PRESENTATION_MAIN  # a .potx or a .pptm becomes a plain deck
    return main.presentation


def _template(deck: Any) -> SlideTemplate:
    slide = Area(0, 0, deck.slide_width, deck.slide_height)
    layout, content = _best_layout(deck, slide)
    _keep_only_look(deck)
    ink = inherited(layout, BODY, "{*}solidFill/*", etree.Element(qn("a:schemeClr"), val="tx1"))
    font = typeface = inherited(layout, BODY, "{*}latin", {}).get("typeface") or "+mn-lt"
    if typeface.startswith("+"):
        role = "major" if typeface.startswith("+mj") else "minor"
        font = _theme(layout).find(f".//{{*}}{role}Font/{{*}}latin").get("typeface")
    text = _colour(ink, layout)
    ground, is_flat = _background(layout)
    area = content
    for obstacle in _furniture(layout):
        rest = _beside(area, obstacle, slide)
        if _size(rest) >= LEAST_LEFT * _size(content):
            area = rest
        else:
            is_flat = False
    if not is_flat and contrast(text, ground) < LEGIBLE:
        ground = opposite(text)  # whatever lies there, the template's own text can be read on it
    return SlideTemplate(layout, slide, area, ground, is_flat, text, ink, font, typeface)


def _keep_only_look(deck: Any) -> None:
    """python-pptx saves only the parts that a link leads to."""
    package = deck.part.package
    for element in deck.element.xpath(NOT_LOOK):
        deck.element.remove(element)
    for part in chain([package], package.iter_parts()):
        for link in list(part._rels.values()):
            if link.reltype.rpartition("/")[2] not in PAGES | STYLES | MEDIA:
                _unlink(part, link.rId)
    for part in package.iter_parts():
        if part.content_type in (CT.PML_PRES_PROPS, CT.PML_VIEW_PROPS):
            settings = etree.fromstring(part.blob)
            etree.strip_elements(settings, "{*}showPr", "{*}sldLst")  # these name slides
            part.blob = serialize_part_xml(settings)


def _unlink(part: Any, link: str) -> None:
    """Drop a link and what uses it. An embedded object may be a logo, so its picture stays."""
    part._rels.pop(link)
    if isinstance(part, XmlPart):
        user = f"//*[@r:*='{link}']"
        holder = f"{user}/ancestor::*[self::p:graphicFrame or self::p:controls]"
        for element in part._element.xpath(f"{user} | {holder}"):
            if element.tag.endswith("graphicFrame"):
                for picture in element.findall(".//{*}pic")[:1]:
                    picture.nvPicPr.cNvPr.id = element.shape_id
                    element.addprevious(picture)
            element.getparent().remove(element)


def _best_layout(deck: Any, slide: Area) -> tuple[Any, Area]:
    """The one most like 'Title and Content', and its room. Names differ, so they are not read."""
    margin = round(MARGIN * slide.height)
    uses = Counter(each.slide_layout.slide_master.part for each in deck.slides)
    choices = []
    for layout in (each for master in deck.slide_masters for each in master.slide_layouts):
        titles = boxes_of(layout, "title")
        if len(titles) != 1:
            continue
        contents = [box for box in boxes_of(layout) if kind_of(box) not in ("title", *FOOTERS)]
        below_title = slide.inset(margin, margin).below(_place(titles[0]).bottom)
        room = _overlap(around(map(_place, contents)) if contents else below_title, slide)
        share, purpose = _size(room) / _size(slide), layout.element.get("type")
        is_good = share >= GOOD_ROOM and purpose not in SPECIAL_LAYOUTS
        kinds = [kind_of(box) for box in contents]
        has_body = kinds in (["obj"], ["body"])
        merits = is_good, has_body, uses[layout.slide_master.part], kinds == ["obj"], -len(kinds)
        if share >= LEAST_ROOM:
            choices.append((merits, layout, room))
    if not choices:
        raise InputError(
            "has no layout with a title and room for a picture. "
            "Add a Title and Content layout under View > Slide Master."
        )
    return max(choices, key=lambda choice: choice[0])[1:]


def kind_of(box: Any) -> str:
    """A placeholder's type in the file, such as 'title' or 'sldNum'."""
    return str(box.element.ph.get("type", "obj"))


def boxes_of(page: Any, *kinds: str) -> list[Any]:
    """The placeholders of some kinds, or of all."""
    wanted = (box for box in page.placeholders if not kinds or kind_of(box) in kinds)
    return [box for box in wanted if box.width and box.height]


def inherited(layout: Any, kinds: Sequence[str], path: str, default: Any) -> Any:
    """What a path first finds in the styles that text inherits in such placeholders.

    LibreOffice leaves the styles empty, and formats the placeholder's sample text. That comes last.
    """
    master, level = layout.slide_master, "a:lvl1pPr/a:defRPr"
    boxes = [box.element for page in (layout, master) for box in boxes_of(page, *kinds)]
    styles = [style for box in boxes for style in box.xpath(f"p:txBody/a:lstStyle/{level}")]
    styles += master.element.xpath(f"p:txStyles/p:{kinds[0]}Style/{level}")
    styles += [style for box in boxes for style in box.xpath(SAMPLE_STYLE)]
    return next((found for style in styles for found in style.findall(path)), default)


def _theme(layout: Any) -> Xml:
    return etree.fromstring(layout.slide_master.part.part_related_by(RT.THEME).blob)


def _background(layout: Any) -> tuple[str, bool]:
    """The first colour that the background names, and whether it is just that."""
    for page in (layout, layout.slide_master):
        for ink in page.element.xpath(f"p:cSld/p:bg//*[{COLOUR}]"):
            return _colour(ink, layout), bool(page.element.cSld.bg.xpath(PLAIN_BACKGROUND))
        if page.element.cSld.bg is not None:  # a photo, for which the theme's second ground stands
            return _colour(etree.Element(qn("a:schemeClr"), val="bg2"), layout), False
    return WHITE, True


def _colour(ink: Xml, layout: Any) -> str:
    """What a colour's element stands for. Of its changes, only those of lightness matter here."""
    name = ink.get("lastClr") or ink.get("val", "")
    colour = WHITE if name in ("white", "window") else BLACK
    if ink.tag == qn("a:schemeClr"):
        # A dark template often swaps light and dark in its map of roles.
        maps = layout.element.xpath("*/a:overrideClrMapping")
        roles, *_ = maps + layout.slide_master.element.xpath("p:clrMap")
        meant = _theme(layout).find(f".//{{*}}clrScheme/{{*}}{roles.get(name, name)}/*")
        colour = _colour(meant, layout)
    elif re.fullmatch("[0-9A-Fa-f]{6}", name):
        colour = f"#{name}"
    changes = {each.tag: int(each.get("val", 0)) / WHOLE for each in ink}
    kept, added = changes.get(qn("a:lumMod"), 1), changes.get(qn("a:lumOff"), 0)
    return from_channels(min(max(kept * level + added * 255, 0), 255) for level in channels(colour))


def _furniture(layout: Any) -> Iterator[Area]:
    """The places of all else that a slide shows."""
    hides_master = layout.element.get("showMasterSp") in ("0", "false")
    for shape in [*([] if hides_master else layout.slide_master.shapes), *layout.shapes]:
        is_seen = shape.width is not None and not shape.element.xpath(f"{HIDDEN} | {CLEAR}")
        if is_seen and not shape.is_placeholder:
            yield _place(shape)
    yield from map(_place, boxes_of(layout, "title", *FOOTERS))


def _place(shape: Any) -> Area:
    """A shape that is turned counts as upright or as lying, whichever is nearer."""
    place = Area(shape.left, shape.top, shape.width, shape.height)
    excess = (place.width - place.height) // 2
    return place.inset(excess, -excess) if round(shape.rotation / 90) % 2 else place


def _beside(area: Area, obstacle: Area, slide: Area) -> Area:
    """The largest part of an area that keeps clear of an obstacle."""
    gap = round(GAP * slide.height)
    avoided = obstacle.inset(-gap, -gap)
    sides = (
        slide._replace(width=avoided.x),
        slide._replace(height=avoided.y),
        slide._replace(x=avoided.right),
        slide.below(avoided.bottom),
    )
    return max((_overlap(area, side) for side in sides), key=_size)


def _overlap(one: Area, other: Area) -> Area:
    x, y = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Area(x, y, max(right - x, 0), max(bottom - y, 0))


def _size(area: Area) -> int:
    return area.width * area.height

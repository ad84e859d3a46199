"""Reading a user's deck: which layout to use, where it has room, and how its text looks."""

from collections import Counter
from collections.abc import Iterator
from math import cos, radians, sin
from typing import Any
from zipfile import ZipFile

from lxml import etree
from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part, PartFactory, XmlPart
from pptx.package import Package
from pptx.parts.presentation import PresentationPart

from ...animation.animation import SlideTemplate
from ...errors import InputError, printable
from ...scene.area import Area, around
from .scheme import FOOTERS, Scheme, kind_of
from .text import Xml

MAX_MEGABYTES = 200  # unpacked
LOCKED = b"\xd0\xcf\x11\xe0"  # how a file with a password begins, and a .ppt too
LOOK = {RT.SLIDE_MASTER, RT.NOTES_MASTER, RT.HANDOUT_MASTER, RT.THEME, RT.FONT, RT.TABLE_STYLES}
LOOK |= {RT.PRES_PROPS, RT.VIEW_PROPS}
NOT_LOOK = "p:sldIdLst | p:custShowLst | p:custDataLst | p:smartTags | p:modifyVerifier | p:extLst"
MACRO_MARKS = (b"vbaProject", "_VBA_PROJECT".encode("utf-16-le"))
SHAPES = "self::p:sp | self::p:pic | self::p:grpSp | self::p:cxnSp | self::p:graphicFrame"
SPECIAL_LAYOUTS = ("title", "secHead", "vertTx", "vertTitleAndTx")
# Shares of the slide: the room for a picture in a good layout, and in a usable one.
GOOD_ROOM, LEAST_ROOM = 0.35, 0.15
MARGIN, GAP = 0.06, 0.01  # shares of the slide's height: at its edges, and around a logo
COVERING = 0.9  # a shape under so much of the content area is its background
LEAST_LEFT = 0.5  # a shape that leaves less of the content area is meant to be written on

PartFactory.part_type_for["application/vnd.ms-powerpoint.template.macroEnabled.main+xml"] = (
    PresentationPart
)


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
    scheme = Scheme(layout)
    ground = scheme.background(_part_of(slide, content))
    area = content
    for page, shape, place in _furniture(layout):
        covered = _size(_overlap(place, content)) / _size(content)
        rest = _beside(area, place, slide)
        if covered >= COVERING:
            ground = scheme.under(shape, page, _part_of(place, content), ground)
        elif _size(rest) >= LEAST_LEFT * _size(content):
            area = rest
        else:
            ground = scheme.guessed(ground)
    return SlideTemplate(layout, slide, area, *ground, *scheme.lettering())


def _keep_only_look(deck: Any) -> None:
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


def _best_layout(deck: Any, slide: Area) -> tuple[Any, Area]:
    """The one most like 'Title and Content', and its room. Names differ, so they are not read."""
    uses = Counter(each.slide_layout.slide_master.part for each in deck.slides)
    choices = []
    for master in deck.slide_masters:
        for layout in master.slide_layouts:
            boxes = [box for box in layout.placeholders if box.width and box.height]
            titles = [box for box in boxes if kind_of(box.element) == "title"]
            contents = [box for box in boxes if kind_of(box.element) not in ("title", *FOOTERS)]
            if len(titles) != 1:
                continue
            room = around(map(_place, contents)) if contents else _below(_place(titles[0]), slide)
            room = _overlap(room, slide)
            share, purpose = _size(room) / _size(slide), layout.element.get("type")
            kinds = [kind_of(box.element) for box in contents]
            is_good = share >= GOOD_ROOM and purpose not in SPECIAL_LAYOUTS
            has_body = kinds in (["obj"], ["body"])
            merits = is_good, has_body, uses[master.part], purpose == "obj", kinds == ["obj"]
            if share >= LEAST_ROOM:
                choices.append(((*merits, -len(kinds)), layout, room))
    if not choices:
        raise InputError(
            "has no layout with a title and room for a picture. "
            "Add a Title and Content layout under View > Slide Master."
        )
    return max(choices, key=lambda choice: choice[0])[1:]


def _below(title: Area, slide: Area) -> Area:
    margin = round(MARGIN * slide.height)
    return slide.inset(margin, margin).below(title.bottom)


def _furniture(layout: Any) -> Iterator[tuple[Any, Xml, Area]]:
    """All else that a slide shows, from the back: the page that has it, the shape and its place."""
    hides_master = layout.element.get("showMasterSp") in ("0", "false")
    for page in [layout] if hides_master else [layout.slide_master, layout]:
        for shape in page.element.xpath(f"p:cSld/p:spTree/*[{SHAPES}]"):
            if not shape.has_ph_elm and shape.cx is not None and _is_seen(shape):
                yield page, shape, _bounds(shape)
    for box in layout.placeholders:
        if box.width and kind_of(box.element) in ("title", *FOOTERS):
            yield layout, box.element, _place(box)


def _is_seen(shape: Xml) -> bool:
    is_hidden = shape.xpath("*/p:cNvPr[@hidden='1' or @hidden='true']")
    is_clear = shape.xpath("self::p:sp/p:spPr[a:noFill and a:ln/a:noFill]")
    return not is_hidden and (not is_clear or bool(shape.xpath(".//a:t")))


def _bounds(shape: Xml) -> Area:
    """Of a shape or a group, which may be turned."""
    across, down = abs(cos(radians(shape.rot))), abs(sin(radians(shape.rot)))
    width = shape.cx * across + shape.cy * down
    height = shape.cx * down + shape.cy * across
    own = Area(shape.x, shape.y, shape.cx, shape.cy)
    return own.inset(round((own.width - width) / 2), round((own.height - height) / 2))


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


def _place(box: Any) -> Area:
    return Area(box.left, box.top, box.width, box.height)


def _overlap(one: Area, other: Area) -> Area:
    x, y = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Area(x, y, max(right - x, 0), max(bottom - y, 0))


def _size(area: Area) -> int:
    return area.width * area.height


def _part_of(whole: Area, part: Area) -> tuple[float, ...]:
    """The left, top, right and bottom of a part, as shares of the whole."""
    x, y, width, height = _overlap(part, whole)
    left, top = (x - whole.x) / whole.width, (y - whole.y) / whole.height
    return left, top, left + width / whole.width, top + height / whole.height

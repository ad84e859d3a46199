"""Reading a user's deck: which layout to use, where it has room, and how its text looks."""

from collections import Counter
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.package import PartFactory
from pptx.package import Package
from pptx.parts.presentation import PresentationPart

from ...animation.animation import SlideTemplate
from ...errors import InputError, printable
from ...scene.area import Area, around
from .deck import keep_only_look
from .scheme import FOOTERS, Scheme, kind_of
from .text import Xml

MAX_MEGABYTES = 200  # unpacked
LOCKED = b"\xd0\xcf\x11\xe0"  # how a file with a password begins, and a .ppt too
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
    keep_only_look(deck)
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
            ground = ground._replace(is_flat=False)
    return SlideTemplate(layout, slide, area, *ground, *scheme.lettering())


def _best_layout(deck: Any, slide: Area) -> tuple[Any, Area]:
    """The one most like 'Title and Content', and its room. Names differ, so they are not read."""
    uses = Counter(each.slide_layout.slide_master.part for each in deck.slides)
    choices = []
    for master in deck.slide_masters:
        for layout in master.slide_layouts:
            boxes = [box for box in layout.placeholders if box.width and box.height]
            titles = [box for box in boxes if kind_of(box.element) == "title"]
            contents = [box for box in boxes if kind_of(box.element) not in ("title", *FOOTERS)]
            if len(titles) != 1 or _is_cover_title(titles[0], slide):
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


def _is_cover_title(title: Any, slide: Area) -> bool:
    """Some templates have the cover's kind of title in all layouts, at the top."""
    return bool(title.element.ph.get("type") == "ctrTitle" and title.top > slide.height // 8)


def _below(title: Area, slide: Area) -> Area:
    margin = round(MARGIN * slide.height)
    return slide.inset(margin, margin).below(title.bottom)


def _furniture(layout: Any) -> Iterator[tuple[Any, Xml, Area]]:
    """All else that a slide shows, from the back: the page that has it, the shape and its place."""
    hides_master = layout.element.get("showMasterSp") in ("0", "false")
    for page in [layout] if hides_master else [layout.slide_master, layout]:
        for shape in page.element.xpath(".//p:sp | .//p:pic | .//p:cxnSp | .//p:graphicFrame"):
            if not shape.has_ph_elm and shape.cx is not None and _is_seen(shape):
                yield page, shape, _on_slide(shape)
    for box in layout.placeholders:
        if box.width and kind_of(box.element) in ("title", *FOOTERS):
            yield layout, box.element, _place(box)


def _is_seen(shape: Xml) -> bool:
    is_hidden = shape.xpath("*/p:cNvPr[@hidden='1' or @hidden='true']")
    is_clear = shape.xpath("self::p:sp/p:spPr[a:noFill and a:ln/a:noFill]")
    return not is_hidden and (not is_clear or bool(shape.xpath(".//a:t")))


def _on_slide(shape: Xml) -> Area:
    """The bounds of a shape that may be turned, and may be in groups that are scaled or flipped."""
    middle = complex(shape.x + shape.cx / 2, shape.y + shape.cy / 2)
    corners = [complex(x * shape.cx, y * shape.cy) for x in (-0.5, 0.5) for y in (-0.5, 0.5)]
    corners = [middle + corner * 1j ** (shape.rot / 90) for corner in corners]
    for frame in reversed(shape.xpath("ancestor::p:grpSp/p:grpSpPr/a:xfrm[a:chExt]")):
        inner, inner_size = frame.chOff, frame.chExt
        across = frame.cx / (inner_size.cx or 1) * (-1 if frame.flipH else 1)
        down = frame.cy / (inner_size.cy or 1) * (-1 if frame.flipV else 1)
        origin = complex(inner.x + inner_size.cx / 2, inner.y + inner_size.cy / 2)
        middle = complex(frame.x + frame.cx / 2, frame.y + frame.cy / 2)
        offsets = [corner - origin for corner in corners]
        turn = 1j ** (frame.rot / 90)
        corners = [middle + complex(by.real * across, by.imag * down) * turn for by in offsets]
    return around(Area(round(corner.real), round(corner.imag), 0, 0) for corner in corners)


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

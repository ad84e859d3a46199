"""The colours and fonts that a layout inherits from its master and its theme."""

import colorsys
from collections.abc import Sequence
from io import BytesIO
from statistics import fmean
from typing import Any, NamedTuple

from lxml import etree
from PIL import Image
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.oxml.ns import namespaces, qn

from ...style.colours import BLACK, WHITE, channels, contrast, from_channels, mix, opposite
from .drawing import WHOLE
from .text import Xml

FOOTERS = {"dt": "date", "ftr": "footer", "sldNum": "slide number"}
PREFIXES = namespaces("a", "p")
FILLS = "*[self::a:solidFill or self::a:gradFill or self::a:blipFill or self::a:pattFill]"
COLOURS = "self::a:solidFill/* | .//a:gs/* | .//a:duotone/* | a:bgClr/*"
FIRST_LEVEL = "a:lvl1pPr/a:defRPr"
SAMPLE_STYLE = "p:txBody/a:p[1]/a:r[1]/a:rPr | p:txBody/a:p[1]/a:endParaRPr"
FIRST_BACKGROUND_STYLE = 1001
LEGIBLE = 2  # a contrast that a template's maker may have settled for
THUMBNAIL = 64  # pixels of a picture that are enough to tell its colour


class Ground(NamedTuple):
    """What lies behind the content area. Unless it is flat, the colour is an average."""

    colour: str
    is_flat: bool


def kind_of(placeholder: Xml) -> str:
    """Its type in the file, such as 'title' or 'sldNum'."""
    return str(placeholder.ph.get("type", "obj"))


def text_styles(layout: Any, *kinds: str) -> list[Xml]:
    """The styles that text inherits in placeholders of these kinds, the strongest first.

    LibreOffice leaves the styles empty, and formats the placeholder's sample text. That comes last.
    """
    master = layout.slide_master
    boxes = [box.element for page in (layout, master) for box in page.placeholders]
    boxes = [box for box in boxes if kind_of(box) in kinds]
    styles = [style for box in boxes for style in box.xpath(f"p:txBody/a:lstStyle/{FIRST_LEVEL}")]
    styles += master.element.xpath(f"p:txStyles/p:{kinds[0]}Style/{FIRST_LEVEL}")
    return styles + [sample for box in boxes for sample in box.xpath(SAMPLE_STYLE)]


def first(styles: Sequence[Xml], path: str) -> Any:
    """What a path finds in the first style that has it, or None."""
    return next((found for style in styles for found in _find(style, path)), None)


class Scheme:
    """Works out what the colours and fonts of one layout stand for."""

    def __init__(self, layout: Any) -> None:
        self._layout = layout
        master = layout.slide_master
        self._theme_part = master.part.part_related_by(RT.THEME)
        self._theme = etree.fromstring(self._theme_part.blob)
        # A dark template often swaps light and dark here.
        maps = layout.element.xpath("*/a:overrideClrMapping") + master.element.xpath("p:clrMap")
        self._roles = maps[0].attrib

    def lettering(self) -> tuple[str, Xml, str, str]:
        """Of body text: the colour, its element, the font, and the name that refers to that."""
        styles = text_styles(self._layout, "body", "obj")
        ink = first(styles, "a:solidFill/*")
        if ink is None:
            ink = etree.Element(qn("a:schemeClr"), val="tx1")
        typeface = str(first(styles, "a:latin/@typeface") or "+mn-lt")
        font = typeface
        if typeface.startswith("+"):
            role = "major" if typeface.startswith("+mj") else "minor"
            font = self._theme.find(f".//{{*}}{role}Font/{{*}}latin").get("typeface")
        return self._colour(ink, WHITE), ink, font, typeface

    def background(self, part: Sequence[float]) -> Ground:
        """A part of the slide's background, given by its edges as shares of the slide."""
        paper = Ground(WHITE, True)
        for page in (self._layout, self._layout.slide_master):
            for fill in page.element.xpath(f"p:cSld/p:bg/p:bgPr/{FILLS} | p:cSld/p:bg/p:bgRef"):
                return self._filled(fill, page.part, part, paper)
        return paper

    def under(self, shape: Xml, page: Any, part: Sequence[float], behind: Ground) -> Ground:
        """The ground once a shape of a layout or a master lies on it."""
        styled = "self::*[not(p:spPr/a:noFill)]/p:style/a:fillRef[@idx>0]"
        fills = shape.xpath(f"p:blipFill | p:spPr/{FILLS} | {styled}")
        if not fills or shape.get("useBgFill") in ("1", "true"):
            return self.guessed(behind)
        # The shape may be round, or not reach every corner.
        return self._filled(fills[0], page.part, part, behind)._replace(is_flat=False)

    def guessed(self, behind: Ground) -> Ground:
        """The ground under something of unknown colour. The template's text can be read on it."""
        text = self.lettering()[0]
        is_likely = contrast(text, behind.colour) >= LEGIBLE
        return Ground(behind.colour if is_likely else opposite(text), False)

    def _filled(self, fill: Xml, owner: Any, part: Sequence[float], behind: Ground) -> Ground:
        given = None
        if index := int(fill.get("idx", 0)):  # a style of the theme, with a colour to use in it
            given, owner = fill[0], self._theme_part
            if index >= FIRST_BACKGROUND_STYLE:
                fill = self._theme.find(".//{*}bgFillStyleLst")[index - FIRST_BACKGROUND_STYLE]
            else:
                fill = self._theme.find(".//{*}fillStyleLst")[index - 1]
        if inks := _find(fill, COLOURS):
            levels = [channels(self._colour(ink, behind.colour, given)) for ink in inks]
            is_plain = not len(inks[0]) and (given is None or not len(given))
            is_flat = is_plain and fill.tag == qn("a:solidFill")
            return Ground(from_channels(map(fmean, zip(*levels, strict=True))), is_flat)
        try:
            blip = fill.find(qn("a:blip"))
            *average, cover = _average(owner.related_part(blip.get(qn("r:embed"))).blob, part)
        except (OSError, KeyError, AttributeError, Image.DecompressionBombError):
            return self.guessed(behind)  # a drawing, or a link
        opacity = int(first([blip], "a:alphaModFix/@amt") or WHOLE) / WHOLE
        return Ground(mix(behind.colour, from_channels(average), opacity * cover / 255), False)

    def _colour(self, ink: Xml, behind: str, given: Xml = None) -> str:
        name = ink.get("lastClr") or ink.get("val", "")
        if name == "phClr":
            colour = self._colour(given, behind)
        elif ink.tag == qn("a:schemeClr"):
            role = self._roles.get(name, name)
            colour = self._colour(self._theme.find(f".//{{*}}clrScheme/{{*}}{role}/*"), behind)
        elif ink.tag == qn("a:srgbClr") or ink.get("lastClr"):
            colour = f"#{name.lower()}"
        else:
            colour = WHITE if name in ("white", "window") else BLACK
        for change in ink:
            share = int(change.get("val", 0)) / WHOLE
            colour = _changed(colour, etree.QName(change).localname, share, behind)
        return colour


def _changed(colour: str, change: str, share: float, behind: str) -> str:
    """A colour made lighter or darker. Changes of hue and saturation matter little here."""
    if towards := {"tint": WHITE, "shade": BLACK, "alpha": behind}.get(change):
        return mix(towards, colour, min(max(share, 0), 1))
    hue, light, saturation = colorsys.rgb_to_hls(*(level / 255 for level in channels(colour)))
    light = {"lumMod": light * share, "lumOff": light + share}.get(change, light)
    levels = colorsys.hls_to_rgb(hue, min(max(light, 0), 1), saturation)
    return from_channels(255 * level for level in levels)


def _average(picture: bytes, part: Sequence[float]) -> Sequence[float]:
    """Red, green, blue and opacity, in a part of a picture."""
    with Image.open(BytesIO(picture)) as image:
        image.draft("RGB", (THUMBNAIL, THUMBNAIL))
        sample = image.resize((THUMBNAIL, THUMBNAIL), Image.Resampling.NEAREST).convert("RGBA")
    left, top, right, bottom = (THUMBNAIL * share for share in part)
    pixel = sample.resize((1, 1), Image.Resampling.BOX, (left, top, right, bottom))
    return list(pixel.tobytes())


def _find(element: Xml, path: str) -> list[Any]:
    return list(etree.XPath(path, namespaces=PREFIXES)(element))

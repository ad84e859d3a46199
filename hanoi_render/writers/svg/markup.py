"""Shapes as SVG elements, and the fonts that they need: for the SVG file and the web page alike."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping
from html import escape
from operator import indexOf
from zlib import crc32

from ...animation.animation import Animation
from ...scene.shapes import Box, Lines, Point, Scene, Shape, Span, Text
from ...scene.typesetting import width_of
from ...text import Face
from ...text.font import Font, subset
from ...text.fonts import fonts_for, preferred
from ..outlines import paint_of, path_of

# By the share of a line that comes before its anchor in reading order.
ANCHORS = {0: "", 0.5: ' text-anchor="middle"', 1: ' text-anchor="end"'}
EMOJI_STYLE = "\ufe0f"  # would make a browser take its own, wider colour emoji
WITHOUT_DIGITS = str.maketrans("", "", "0123456789")
# Digits of one width, and no rounding of widths to pixels: as `measure` has it.
SETTING = "font-variant-numeric:tabular-nums;text-rendering:geometricPrecision"
RULES = {
    "path": "fill:none;stroke-linecap:round;stroke-linejoin:round",
    "text": "white-space:pre",
    "tspan": "unicode-bidi:isolate",
}


class Markup:
    """Writes the shapes of one document, and notes the letters that its fonts must hold."""

    def __init__(self, animation: Animation) -> None:
        self._animation = animation
        self._classes: dict[Face, str] = {}
        self._texts: dict[Face, set[str]] = {}

    def scene(self, scene: Scene) -> str:
        elements = []
        for layer in scene:
            for group in layer:
                shapes = self.shapes(group.shapes)
                if group.x or group.y:
                    shapes = f'<g transform="translate({group.x},{group.y})">{shapes}</g>'
                elements.append(shapes)
        return "".join(elements)

    def shapes(self, shapes: Iterable[Shape]) -> str:
        elements = []
        for shape in shapes:
            if isinstance(shape, Box):
                elements.append(_box(shape))
            elif isinstance(shape, Lines):
                elements.append(_lines(shape))
            else:
                elements.append(self._text(shape))
        return "".join(elements)

    def style(self) -> tuple[str, str]:
        """A class for the svg element, and the CSS for all that was written so far.

        The rules hold only within that class, since a page may paste in several pictures.
        """
        fonts, declarations = embedded(self._texts)
        rules = RULES | {f".{name}": declarations[face] for face, name in self._classes.items()}
        scope = f"hanoi-{crc32(repr(rules).encode()):x}"
        scoped = (f".{scope} {selector}{{{rule}}}" for selector, rule in rules.items())
        return scope, fonts + "".join(scoped)

    def _text(self, text: Text) -> str:
        x: float = text.x
        anchor = text.anchor
        if anchor not in ANCHORS:
            x -= anchor * text.size * width_of(text.spans)
            anchor = 0
        place = f'x="{x:g}" y="{text.y}" font-size="{text.size}"'
        if text.right_to_left:
            place += ' direction="rtl"' + ANCHORS[1 - anchor]
        else:
            place += ANCHORS[anchor]
        if len(text.spans) == 1:
            return self._span(text.spans[0], "text", f" {place}")
        spans = "".join([self._span(span, "tspan") for span in text.spans])
        return f"<text {place}>{spans}</text>"

    def _span(self, span: Span, tag: str, attributes: str = "") -> str:
        words, colour, face = span
        words = words.replace(EMOJI_STYLE, "")
        if face not in self._classes:
            self._classes[face] = f"f{len(self._classes)}"
            self._texts[face] = set()
        # Fonts need the wording, to join its letters, but not each of 65,000 step numbers.
        self._texts[face].update(words, [words.translate(WITHOUT_DIGITS)])
        if face.language != self._animation.words.language:
            attributes += f' xml:lang="{escape(face.language)}"'
        look = f'class="{self._classes[face]}" fill="{colour}"'
        return f"<{tag} {look}{attributes}>{escape(words, quote=False)}</{tag}>"


def embedded(texts: Mapping[Face, set[str]]) -> tuple[str, dict[Face, str]]:
    """@font-face rules for the texts of each face, and the CSS declarations that choose a face.

    Any text that is made of the same letters is then as wide in a browser as `measure` says.
    The language is for the markup to state.
    """
    rules = {}
    declarations = {}
    for face, used in texts.items():
        families = []
        for font, characters in _shares(face, used).items():
            data = subset(font, frozenset(characters))
            family = f"hanoi-{crc32(data):x}"
            source = f"url(data:font/sfnt;base64,{b64encode(data).decode()})"
            # With every weight claimed, no browser thickens the letters of a bold face again.
            rules[family] = f"@font-face{{font-family:{family};font-weight:1 999;src:{source}}}"
            families.append(family)
        families.append("monospace" if face.mono else "sans-serif")
        weight = ";font-weight:700" if face.bold else ""
        declarations[face] = f"font-family:{','.join(families)};{SETTING}{weight}"
    return "\n".join(rules.values()), declarations


def _shares(face: Face, texts: set[str]) -> dict[Font, set[str]]:
    """The characters that each font draws, with the fonts in order of preference."""
    shares = defaultdict(set)
    for text in texts:
        for character, font in zip(text, fonts_for(text, face), strict=True):
            shares[font].add(character)
    return dict(sorted(shares.items(), key=lambda share: indexOf(preferred(face), share[0])))


def _box(box: Box) -> str:
    fill, stroke, stroke_width = paint_of(box)
    paint = f'fill="{fill or "none"}"'
    if stroke:
        paint += f' stroke="{stroke}" stroke-width="{stroke_width}"'
    x, y, width, height, radius = path_of(box)
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    if radius:
        place += f' rx="{radius:g}"'
    return f"<rect {place} {paint}/>"


def _lines(lines: Lines) -> str:
    path = "".join([_stroke(points) for points in lines.strokes])
    return f'<path d="{path}" stroke="{lines.colour}" stroke-width="{lines.width:g}"/>'


def _stroke(points: tuple[Point, ...]) -> str:
    if len(points) == 1:
        points *= 2  # SVG draws nothing for a lone point
    return "M" + " ".join([f"{round(x, 2):g},{round(y, 2):g}" for x, y in points])

"""How one call looks in the recursion tree."""

from math import ceil
from typing import NamedTuple

from ...puzzle.recursion import Call
from ...style.colours import label_on, readable
from ..look import Look, centred, fitting_size
from ..shapes import Box, Group, Span, dot, group, pill
from ..typesetting import Spans, width_of
from .calls import call_chip

# As shares of the text's size.
RADIUS, RING, LETTERS, WIDEST_NODE = 0.7, 0.22, 0.8, 5.6
PADDING = 1.1  # of a pill, as a share of the size of its letters
# The most height and width of the letters, as shares of a node's radius.
LETTER_HEIGHT, LETTER_WIDTH = 1.45, 1.6
EN_SPACE = "\u2002"


class Badges(NamedTuple):
    """A node in each of its states, and the ring that marks the present one."""

    coming: Group
    open: Group
    finished: Group
    ring: Group


def badges(
    look: Look, call: Call, x: int, y: int, size: int, width: float, height: float
) -> Badges:
    """A call around a point, within a width and a height."""
    theme, ring = look.theme, RING * size
    width = min(width - 2 * ring, WIDEST_NODE * size)
    radius = max(2, int(min(RADIUS * size, height / 2 - ring, width / 2)))
    letters = int(min(max(LETTERS * size, look.legible), LETTER_HEIGHT * radius))
    body, words, letters = _body(look, call, dot(x, y, radius), letters, width)

    def badge(name: str, box: Box, colour: str) -> Group:
        if not words:
            return group(name, box)
        spans = tuple(span._replace(colour=colour) for span in words)
        return group(name, box, centred(box, spans, letters))

    hollow = body.filled(theme.background).outlined(theme.peg, min(look.px(2), radius - 1))
    bright = call_chip(look, body, call)
    pale = call_chip(look, body, call, dimmed=True)
    around = body.grown(max(2, int(ring))).filled(theme.background)
    return Badges(
        badge("coming call", hollow, theme.muted),
        badge("open call", bright, label_on(bright.fill)),
        badge("finished call", pale, readable(theme.text, pale.fill)),
        group("present call", around.outlined(theme.text, max(1, int(ring / 2)))),
    )


def _body(look: Look, call: Call, circle: Box, size: int, width: float) -> tuple[Box, Spans, int]:
    """A node's shape, words and their size: its disks, and its pegs too where there is room."""
    number = Span(str(call.disks), "", look.bold)
    if call.source is not None and call.target is not None and size >= look.legible:
        pegs = EN_SPACE, look.peg_names[call.source], "→", look.peg_names[call.target]
        words = (number, *(Span(text, "", look.regular) for text in pegs))
        half = ceil((width_of(words) + PADDING) * size / 2)
        if 2 * half <= width:
            return (
                pill(circle.x + circle.radius - half, circle.y, 2 * half, circle.height),
                words,
                size,
            )
    size = fitting_size([number.text], look.bold, LETTER_WIDTH * circle.radius, size)
    if size < look.legible:
        return circle, (), size
    return circle, (number,), size

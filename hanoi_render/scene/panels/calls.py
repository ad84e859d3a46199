"""What the stack, code and tree panels share: how deep calls go, and how one is written."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from ...beats.story import recursion_of
from ...puzzle.recursion import Call
from ..look import Look
from ..shapes import Box, Span
from ..subject import Subject, written
from ..typesetting import Spans, width_of


class Calls:
    """The calls of a subject, as far down as its story shows them."""

    def __init__(self, look: Look, subject: Subject, wanted_by: str) -> None:
        self._look = look
        self.story = subject.story
        self.route = recursion_of(self.story.route, wanted_by)
        self.function = subject.function(wanted_by)
        self._samples: dict[Hashable, Call] = {}
        self.height = cache(self._height)
        self.deepest = self.height(self.route.root, 0)
        self.widest = cache(self._widest)

    def inner(self, call: Call, depth: int) -> Iterator[tuple[int, Call]]:
        """The calls that a call is seen to make, each with its index among the parts."""
        if not self.story.is_block(call, depth):
            for index, (part, _) in enumerate(self.route.parts(call)):
                if isinstance(part, Call):
                    yield index, part

    def written(self, call: Call, names: Sequence[str], colour: str, bold: bool = False) -> Spans:
        """A call with its arguments."""
        face = self._look.mono._replace(bold=bold)
        return tuple(
            Span(text, colour, face) for text, _ in written(self.function, call, names).pieces
        )

    def _widest(self, names: tuple[str, ...]) -> float:
        """The width of the longest call at size 1."""
        calls = self._samples.values()
        return max(width_of(self.written(call, names, "", bold=True)) for call in calls)

    def names_within(self, width: float) -> tuple[str, ...]:
        """The peg names, cut so that a call fits a width at size 1, while they still differ."""
        whole = self._look.peg_names
        names = whole
        for letters in range(max(map(len, whole)) - 2, 0, -1):
            shorter = [f"{name[:letters]}…" if len(name) > letters + 1 else name for name in whole]
            if self.widest(names) <= width or len(set(shorter)) < len(whole):
                break
            names = tuple(shorter)
        return names

    def _height(self, call: Call, depth: int) -> int:
        """How many levels of calls are shown from this one down."""
        self._samples.setdefault(_length_of(call), call)
        below = (self.height(inner, depth + 1) for _, inner in self.inner(call, depth))
        return 1 + max(below, default=0)


def _length_of(call: Call) -> Hashable:
    """What is equal for calls that take equal room when written."""
    pegs = frozenset((call.source, call.target, *call.free))
    digits = len(str(call.top)), len(str(call.bottom))
    return digits, call.disks == 1, call.source is None, pegs


def band(look: Look, left: int, right: int, top: float, bottom: float) -> Box:
    """The band behind what is running."""
    pad, height = look.px(10), round(bottom) - round(top)
    radius = min(look.rounded(8), height // 2)
    return Box(left - pad, round(top), right - left + 2 * pad, height, radius, look.theme.highlight)


def call_chip(look: Look, box: Box, call: Call, dimmed: bool = False) -> Box:
    """A box in the colour of a call's largest disk, or grey if it has none."""
    if call.disks > 0:
        return look.chip(box, call.bottom, dimmed)
    return box.filled(look.theme.dimmed(look.theme.muted) if dimmed else look.theme.muted)

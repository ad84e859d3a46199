"""What the stack, code and tree panels share: how deep calls go, and how one is written."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from ...beats.story import recursion_of
from ...puzzle.recursion import Call
from ..area import Area
from ..look import Look
from ..shapes import Box, Span, Spans
from ..subject import Subject, written
from ..typesetting import width_of


class CallPanel:
    """A panel of the calls of a subject, as far down as its story shows them."""

    def __init__(self, look: Look, subject: Subject, name: str) -> None:
        self.heading = look.words.say(name)
        self._look = look
        self._on_band = look.on(look.theme.highlight)
        self._story = subject.story
        self._root = recursion_of(subject.story.route, f"the {name} panel").root
        self._function = subject.function()
        self._samples: dict[Hashable, Call] = {}
        self._levels = cache(self._count_levels)
        self._deepest = self._levels(self._root, 0)
        self._widest = cache(self._measure_widest)

    def _inner(self, call: Call, depth: int) -> Iterator[tuple[int, Call]]:
        """The calls that a call is seen to make, each with its index among the parts."""
        if not self._story.is_block(call, depth):
            for index, (part, _) in enumerate(recursion_of(self._story.route).parts(call)):
                if isinstance(part, Call):
                    yield index, part

    def _count_levels(self, call: Call, depth: int) -> int:
        """How many levels of calls are shown from this one down."""
        self._samples.setdefault(_length_of(call), call)
        below = (self._levels(inner, depth + 1) for _, inner in self._inner(call, depth))
        return 1 + max(below, default=0)

    def _written(self, call: Call, names: Sequence[str], colour: str, bold: bool = False) -> Spans:
        face, phrase = self._look.mono._replace(bold=bold), written(self._function, call, names)
        return tuple(Span(text, colour, face) for text, _ in phrase.pieces)

    def _measure_widest(self, names: tuple[str, ...]) -> float:
        """The width of the longest call at size 1."""
        calls = self._samples.values()
        return max(width_of(self._written(call, names, "", bold=True)) for call in calls)

    def _names_within(self, width: float) -> tuple[str, ...]:
        """The peg names, cut so that a call fits a width at size 1, while they still differ."""
        names = whole = self._look.peg_names
        for letters in range(max(map(len, whole)) - 2, 0, -1):
            shorter = [f"{name[:letters]}…" if len(name) > letters + 1 else name for name in whole]
            if self._widest(names) <= width or len(set(shorter)) < len(whole):
                break
            names = tuple(shorter)
        return names

    def _band(self, area: Area, top: float, bottom: float) -> Box:
        """The band behind what is running."""
        look, height = self._look, round(bottom) - round(top)
        x, _, width, _ = area.inset(-look.px(10), 0)
        radius = min(look.rounded(8), height // 2)
        return Box(x, round(top), width, height, radius, look.theme.highlight)

    def _chip(self, box: Box, call: Call, dimmed: bool = False) -> Box:
        """A box in the colour of a call's largest disk, or grey if it has none."""
        theme = self._look.theme
        if call.disks > 0:
            return self._look.chip(box, call.bottom, dimmed)
        return box.filled(theme.dimmed(theme.muted) if dimmed else theme.muted)


def _length_of(call: Call) -> Hashable:
    """What is equal for calls that take equal room when written."""
    pegs = frozenset((call.source, call.target, *call.free))
    digits = len(str(call.top)), len(str(call.bottom))
    return digits, call.disks == 1, call.source is None, pegs

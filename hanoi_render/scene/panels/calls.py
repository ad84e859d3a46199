"""What the stack, code and tree panels share: how deep calls go, and how one is written."""

from collections.abc import Iterator
from functools import cache
from itertools import count

from ...beats.story import recursion_of
from ...puzzle.recursion import Call
from ..look import Look
from ..shapes import Area, Box, Span, Spans
from ..subject import Subject, written
from ..typesetting import width_of

KEPT_LETTERS = 11  # of a long peg name, or as many more as tell the pegs apart


class CallPanel:
    """A panel of the calls of a subject, as far down as its story shows them."""

    def __init__(self, look: Look, subject: Subject, name: str) -> None:
        self.heading = look.words.say(name)
        self._look = look
        self._on_band = look.on(look.theme.highlight)
        self._story = subject.story
        self._root = recursion_of(subject.story.route, f"the {name} panel").root
        self._function = subject.function()
        self._calls: set[Call] = set()  # all that are shown, gathered as the levels are counted
        self._levels = cache(self._count_levels)
        self._deepest = self._levels(self._root, 0)
        names = look.peg_names
        cuts = ([f"{n[:k]}…" if n[k + 1 :] else n for n in names] for k in count(KEPT_LETTERS))
        self._names = next(cut for cut in cuts if len(set(cut)) == len(set(names)))
        # The width of the longest call at size 1.
        self._widest = max(width_of(self._written(call, "", bold=True)) for call in self._calls)

    def _inner(self, call: Call, depth: int) -> Iterator[tuple[int, Call]]:
        """The calls that a call is seen to make, each with its index among the parts."""
        if not self._story.is_block(call, depth):
            for index, (part, _) in enumerate(recursion_of(self._story.route).parts(call)):
                if isinstance(part, Call):
                    yield index, part

    def _count_levels(self, call: Call, depth: int) -> int:
        """How many levels of calls are shown from this one down."""
        self._calls.add(call)
        below = (self._levels(inner, depth + 1) for _, inner in self._inner(call, depth))
        return 1 + max(below, default=0)

    def _written(self, call: Call, colour: str, bold: bool = False) -> Spans:
        pieces = written(self._function, call, self._names).pieces
        return tuple(Span(text, colour, self._look.mono._replace(bold=bold)) for text, _ in pieces)

    def _band(self, area: Area, top: float, bottom: float) -> Box:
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

"""The calls that are open, each with the line at which it waits or runs."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ...beats.beat import Beat
from ...puzzle.recursion import Call
from ...style.words import Phrase
from ...text.shaping import measure
from ..area import Area
from ..look import Look, label
from ..shapes import Group, Layer, Scene, Text, baseline, dot, group
from ..subject import Subject
from .calls import Calls, band, call_chip
from .panel import Painter, Room, readable_size

# As shares of the text's size.
TIGHT_ROW, USUAL_ROW, AIRY_ROW = 1.35, 1.55, 1.9
BULLET_RADIUS, BULLET_ROOM, BEFORE_NOTE, NOTE = 0.36, 1.2, 0.8, 0.85
BAND = 0.94  # as a share of a row
FEWEST_ROWS, USUAL_ROWS = 4, 5
FULL_NOTES = "waits", "runs", "resumes", "returned"
SHORT_NOTES = ("line",)
WITH_FULL_NOTES = 19  # the smallest text, at 720p


class _Fit(NamedTuple):
    """How the rows are written, and their width. `notes` are the keys of their words."""

    names: tuple[str, ...]
    notes: tuple[str, ...]
    size: int
    width: int


class Stack:
    """One row a call. A stack too deep to fit keeps its first call and its last ones."""

    def __init__(self, look: Look, subject: Subject) -> None:
        self.heading = look.words.say("stack")
        self._look = look
        self._calls = Calls(look, subject, "the stack panel")

    def room(self, size: int, within: Area) -> Room:
        fit, deepest = self._fitted(size, within.width), self._calls.deepest
        return Room(
            width=min(within.width, fit.width),
            least=ceil(min(deepest, FEWEST_ROWS) * TIGHT_ROW * fit.size),
            usual=ceil(min(deepest, USUAL_ROWS) * USUAL_ROW * fit.size),
            most=ceil(deepest * AIRY_ROW * fit.size),
        )

    def drawing(self, size: int, area: Area) -> Painter:
        return _PlacedStack(self._look, self._calls, self._fitted(size, area.width), area).draw

    def _fitted(self, size: int, width: int) -> _Fit:
        """Before the text is hard to read, the notes are shortened, and then the peg names."""
        look, calls, function = self._look, self._calls, self._calls.function
        last_line = function.first_line + len(function.lines)
        for notes in [FULL_NOTES, SHORT_NOTES, ()] if function.lines else [()]:
            widths = (measure(look.words.say(key, line=last_line), look.regular) for key in notes)
            margins = BULLET_ROOM + max((BEFORE_NOTE + each for each in widths), default=0)
            names, smallest = look.peg_names, min(size, look.px(WITH_FULL_NOTES))
            if notes != FULL_NOTES:
                smallest = min(size, look.legible)
                names = calls.names_within(width / smallest - margins)
            row = margins + calls.widest(names)
            if row * smallest <= width or (notes == SHORT_NOTES and names == look.peg_names):
                break
        size = readable_size(min(size, width / row))
        return _Fit(names, notes, size, ceil(row * size))


class _PlacedStack:
    """The stack in its area."""

    def __init__(self, look: Look, calls: Calls, fit: _Fit, area: Area) -> None:
        self._look = look
        self._calls = calls
        self._fit = fit
        self._area = area
        self._rows = min(calls.deepest, int(area.height / (TIGHT_ROW * fit.size)))
        self._pitch = area.height / self._rows
        self._on_band = look.on(look.theme.highlight)
        self._open = lru_cache(maxsize=512)(self._open_call)

    def draw(self, beat: Beat) -> Scene:
        focus = self._calls.story.focus(beat)
        if not focus.calls and not focus.ended:
            first = self._text(0, self._calls.route.root, self._look.theme.muted)
            return (), (group("first call", first),)
        count = len(focus.calls) + (1 if focus.ended else 0)
        hidden = count - self._rows + 1 if count > self._rows else 0
        groups = [self._more(hidden)] if hidden else []
        marked: Layer = ()
        for depth, line in enumerate(focus.lines(self._calls.function)):
            if 0 < depth <= hidden:
                continue
            row = depth - hidden + 1 if depth and hidden else depth
            state = "waits"
            if depth == len(focus.calls) - 1:
                state = "resumes" if focus.ended else "runs"
                marked = (self._band(row),)
            groups += self._open(row, focus.calls[depth].call, state, line)
        if focus.ended:
            groups.append(self._returned(min(count, self._rows) - 1, focus.ended))
        return marked, tuple(groups)

    def _middle(self, row: int) -> float:
        return self._area.y + (row + 0.5) * self._pitch

    def _text(self, row: int, call: Call, colour: str, bold: bool = False) -> Text:
        size = self._fit.size
        spans = self._calls.written(call, self._fit.names, colour, bold)
        x = self._area.x + round(BULLET_ROOM * size)
        return Text(x, baseline(self._middle(row), size), spans, size)

    def _note(self, look: Look, y: int, words: Phrase) -> Text:
        size = max(round(NOTE * self._fit.size), min(self._fit.size, look.legible))
        return Text(self._area.right, y, look.spans(words), size, 1, words.right_to_left)

    def _open_call(self, row: int, call: Call, state: str, line: int | None) -> Layer:
        """A call's row, and its note. `state` is the key of that note."""
        runs = state != "waits"
        look = self._on_band if runs else self._look
        radius = max(2, round(self._fit.size * BULLET_RADIUS))
        bullet = call_chip(self._look, dot(self._area.x + radius, self._middle(row), radius), call)
        text = self._text(row, call, look.theme.text, bold=runs)
        groups = [group(f"call {row + 1}", bullet, text)]
        if line and self._fit.notes:
            words = look.words.phrase(state if state in self._fit.notes else "line", line=line)
            groups.append(group(f"note {row + 1}", self._note(look, text.y, words)))
        return tuple(groups)

    def _returned(self, row: int, call: Call) -> Group:
        look = self._look
        text = self._text(row, call, look.theme.muted)
        shapes = [label(self._area.x, text.y, "←", text.size, look.theme.muted, look.mono), text]
        if "returned" in self._fit.notes:
            shapes.append(self._note(look, text.y, look.words.phrase("returned")))
        return group("returned call", *shapes)

    def _band(self, row: int) -> Group:
        middle, half = self._middle(row), self._pitch * BAND / 2
        box = band(self._look, self._area.x, self._area.right, middle - half, middle + half)
        return group("running call", box)

    def _more(self, count: int) -> Group:
        look, size = self._look, self._fit.size
        words, y = look.words.say("more_calls", count=count), baseline(self._middle(1), size)
        text = label(self._area.x, y, words, size, look.theme.muted, look.regular)
        return group("more calls", text)

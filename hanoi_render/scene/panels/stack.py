"""The calls that are open, each with the line at which it waits or runs."""

from functools import lru_cache
from math import ceil, inf

from ...beats.story import Beat
from ...puzzle.recursion import Call
from ...text.shaping import measure
from ..layout import Room, readable_size
from ..look import Look, label
from ..shapes import Area, Layer, Scene, Text, baseline, dot, group
from ..subject import Subject
from .calls import CallPanel

# As shares of the text's size.
TIGHT_ROW = 1.35
HEIGHTS = (4, TIGHT_ROW), (5, 1.55), (inf, 1.9)  # of a Room: so many rows, each so high
BULLET_RADIUS, BULLET_ROOM, BEFORE_NOTE, NOTE = 0.36, 1.2, 0.8, 0.85
BAND = 0.94  # as a share of a row
# The keys of the words beside a call. The full ones are the states of a call.
FULL_NOTES, SHORT_NOTES = ("waits", "runs", "resumes", "returned"), ("line",)
WITH_FULL_NOTES = 19  # the smallest text, at 720p


class StackPanel(CallPanel):
    """One row a call. A stack too deep to fit keeps its first call and its last ones."""

    def __init__(self, look: Look, subject: Subject) -> None:
        super().__init__(look, subject, "stack")

    def room(self, size: int, within: Area) -> Room:
        size, width, _ = self._fitted(size, within.width)
        return Room(width, [ceil(min(self._deepest, rows) * each * size) for rows, each in HEIGHTS])

    def place(self, size: int, area: Area) -> None:
        self._area = area
        self._size, _, self._notes = self._fitted(size, area.width)
        self._rows = min(self._deepest, int(area.height / (TIGHT_ROW * self._size)))
        self._row = lru_cache(maxsize=512)(self._call_row)

    def draw(self, beat: Beat) -> Scene:
        focus = self._story.focus(beat)
        calls = [each.call for each in focus.calls]
        states = ["waits"] * (len(calls) - 1) + ["resumes" if focus.ended else "runs"]
        rows = list(zip(calls, states, focus.lines(self._function), strict=False))
        if focus.ended:
            rows.append((focus.ended, "returned", None))
        first, *others = rows or [(self._root, "first", None)]
        groups = list(self._row(0, *first))
        start = 1
        if len(rows) > self._rows:
            hidden = len(rows) - self._rows + 1
            words = self._look.words.say("more_calls", count=hidden)
            y = baseline(self._y(1), self._size)
            groups.append(group("more calls", self._look.note(self._area.x, y, words, self._size)))
            others, start = others[hidden:], 2
        for row, other in enumerate(others, start):
            groups += self._row(row, *other)
        running = min(len(rows), self._rows) - (2 if focus.ended else 1)
        band = self._band(self._area, self._y(running, -BAND / 2), self._y(running, BAND / 2))
        return (group("running call", band),) if focus.calls else (), tuple(groups)

    def _fitted(self, size: int, width: int) -> tuple[int, int, tuple[str, ...]]:
        """The size, width and notes of the rows. Notes get shorter before text is hard to read."""
        look, function = self._look, self._function
        last_line = function.first_line + len(function.lines)
        for notes in [FULL_NOTES, SHORT_NOTES, ()] if function.lines else [()]:
            widths = (measure(look.words.say(key, line=last_line), look.regular) for key in notes)
            row = BULLET_ROOM + self._widest + max((BEFORE_NOTE + w for w in widths), default=0)
            smallest = look.px(WITH_FULL_NOTES) if notes == FULL_NOTES else look.legible
            if row * min(size, smallest) <= width:
                break
        size = readable_size(min(size, width / row))
        return size, ceil(row * size), notes

    def _y(self, row: int, below_middle: float = 0) -> float:
        return self._area.y + (row + 0.5 + below_middle) * self._area.height / self._rows

    def _call_row(self, row: int, call: Call, state: str, line: int | None) -> Layer:
        area, size, runs = self._area, self._size, state in ("runs", "resumes")
        look = self._on_band if runs else self._look
        colour = look.theme.muted if state in ("first", "returned") else look.theme.text
        x, y = area.x + round(BULLET_ROOM * size), baseline(self._y(row), size)
        text = Text(x, y, self._written(call, colour, bold=runs), size)
        if state == "first":
            return (group("first call", text),)
        if state == "returned":
            groups = [group("returned call", label(area.x, y, "←", size, colour, look.mono), text)]
        else:
            radius = max(2, round(size * BULLET_RADIUS))
            bullet = self._chip(dot(area.x + radius, self._y(row), radius), call)
            groups = [group(f"call {row + 1}", bullet, text)]
        key = "line" if line and self._notes == SHORT_NOTES else state
        if key in self._notes:
            words = look.words.phrase(key, line=line or 0)
            small = look.small(size, NOTE)
            note = Text(area.right, y, look.spans(words), small, 1, words.right_to_left)
            groups.append(group(f"note {row + 1}", note))
        return tuple(groups)

"""The recursive function, with the line that runs marked."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from ...beats.beat import Beat, Focus
from ...errors import InputError
from ...program.function import BaseCase
from ...puzzle.mistakes import Mend
from ...puzzle.recursion import Call
from ...text.shaping import measure
from ..area import Area
from ..look import MIN_TEXT, Look, label, too_small
from ..shapes import Box, Group, Layer, Scene, Text, baseline, group, pill
from ..subject import Subject
from ..typesetting import width_of
from . import listing
from .calls import Calls, band, call_chip
from .listing import CodeLine, line_text, line_width
from .panel import Painter, Room, readable_size

# As shares of the text's size.
TIGHT_LINE, USUAL_LINE, AIRY_LINE = 1.22, 1.35, 1.66
DOT, DOT_STEP, NUMBER, DIGIT, AFTER_NUMBER = 0.6, 0.7, 0.75, 0.55, 0.6
MOST_DOTS = 4  # more on one line get narrower
NARROWEST_STEP = 3  # pixels; dots that would be narrower are left out, outermost first
# Sizes at 720p. Comments and lone braces go before text gets smaller than COMFORTABLE. Lines are
# wrapped before it gets smaller than READABLE, and left out before it is smaller than SMALLEST.
COMFORTABLE, WITH_MEND, READABLE, SMALLEST = 20, 24, 18, 14
GREEDIEST = 0.7  # the share of a column's height that the code may insist on


class SetCode(NamedTuple):
    """The lines as they are set."""

    lines: list[CodeLine]
    size: int
    wraps: int


class CodePanel:
    """A band marks the line that runs, and each open call has a dot on its line."""

    def __init__(self, look: Look, subject: Subject) -> None:
        self._look = look
        self._calls = Calls(look, subject, "the code panel")
        function = self._calls.function
        if not function.lines:
            raise InputError(
                "the code panel shows one function, and this start and goal take several. "
                "Use the stack or tree panel."
            )
        self.heading = function.file_name or look.words.say("code")
        self._mend = subject.story.mistakes.mend
        bare = listing.code_lines(look, function, with_comments=False)
        folded = listing.folded(bare, "{}); ")
        written = listing.code_lines(look, function, with_comments=True)
        forms = written, bare, listing.folded(bare, "{"), folded
        self._forms = [listing.mended(look, lines, function, self._mend) for lines in forms]
        abridged = listing.abridged(look, folded, self._vital_rows())
        self._abridged = listing.mended(look, abridged, function, self._mend)
        self._comfortable = look.px(WITH_MEND if self._mend and self._mend.code else COMFORTABLE)
        self._gutter = _dots_room(self._calls) + len(bare[-1].margin) * DIGIT + AFTER_NUMBER
        # With --calls the board and the caption tell the arguments.
        self._footers = 0 if subject.story.shows_calls else 1

    def room(self, size: int, within: Area) -> Room:
        lines, size, wraps = self._setting(size, within)
        fewest = min(len(lines), len(self._forms[-1]) + wraps) + self._footers
        least = min(fewest * TIGHT_LINE * min(size, self._comfortable), GREEDIEST * within.height)
        height = (len(lines) + self._footers) * size
        width = min(within.width, ceil(self._width(lines) * size) + 1)
        return Room(width, ceil(least), ceil(height * USUAL_LINE), ceil(height * AIRY_LINE))

    def drawing(self, size: int, area: Area) -> Painter:
        lines, size, _ = self._setting(size, area)
        pitch = min(area.height / (len(lines) + self._footers), AIRY_LINE * size)
        left = area.x + round(self._gutter * size)
        return _CodePage(self._look, self._calls, lines, area, size, pitch, left).draw

    def flaws(self, size: int, area: Area) -> tuple[int, ...]:
        lines, size, wraps = self._setting(size, area)
        is_cut = not all(line.rows for line in lines)
        return is_cut, max(0, self._look.px(READABLE) - size), wraps, size < self._comfortable

    def _setting(self, largest: int, area: Area) -> SetCode:
        """The best way to set the function in an area."""
        look = self._look
        readable = max(min(largest, look.px(READABLE)), MIN_TEXT)
        sizes = [min(largest, self._largest(lines, area)) for lines in self._forms]
        enough = max(min(max(sizes), self._comfortable), readable)
        for lines, size in zip(self._forms, sizes, strict=True):
            if size >= enough:
                return SetCode(lines, size, wraps=0)
        smallest = max(min(readable, look.px(SMALLEST)), MIN_TEXT)
        tries = [(self._forms[-1], size) for size in range(readable, smallest - 1, -1)]
        tries += [(self._abridged, size) for size in range(largest, MIN_TEXT - 1, -1)]
        for lines, size in tries:
            room = area.width / size - self._gutter
            slots = int(area.height / (TIGHT_LINE * size)) - self._footers
            if wrapped := listing.wrapped_within(look, lines, room, slots):
                return SetCode(wrapped, size, wraps=len(wrapped) - len(lines))
        raise too_small("the function", "fewer panels")

    def _largest(self, lines: Sequence[CodeLine], area: Area) -> int:
        """The largest size at which some lines fit as they are."""
        height = (len(lines) + self._footers) * TIGHT_LINE
        return int(min(area.width / self._width(lines), area.height / height))

    def _width(self, lines: Sequence[CodeLine]) -> float:
        return self._gutter + max(line_width(self._look, line) for line in lines)

    def _vital_rows(self) -> set[int]:
        """The head, each recursive call, and every row that a beat can mark."""
        function, route = self._calls.function, self._calls.route
        own_call = re.compile(rf"\b{re.escape(function.name(route.root))}\s*\(")
        rows = {row for row, line in enumerate(function.lines) if own_call.search(line)}
        rows.update(function.head)
        if self._mend:
            rows.add(self._mend.line - function.first_line)
        seen, waiting = {route.root}, [route.root]
        while waiting:
            call = waiting.pop()
            if base_case := function.base_case(call):
                rows.update(base_case.rows, function.exit_rows(call))
            for index, (part, _) in enumerate(route.parts(call)):
                rows.update(function.rows(call, index))
                if isinstance(part, Call) and part not in seen:
                    seen.add(part)
                    waiting.append(part)
        return rows


class _CodePage:
    """The lines in their area. Until a mend is shown, its room stays empty at the bottom."""

    def __init__(
        self,
        look: Look,
        calls: Calls,
        lines: list[CodeLine],
        area: Area,
        size: int,
        pitch: float,
        left: int,
    ) -> None:
        self._look = look
        self._calls = calls
        self._lines = {True: lines, False: [line for line in lines if not line.is_mend]}
        self._area = area
        self._size = size
        self._pitch = pitch
        self._left = left
        self._texts = cache(self._all_written)
        self._footer = lru_cache(maxsize=512)(self._footer_of)

    def draw(self, beat: Beat) -> Scene:
        story, function = self._calls.story, self._calls.function
        focus = story.focus(beat)
        mend = story.mistakes.mend if beat.number == story.last_beat and beat.landed else None
        lines = self._lines[bool(mend)]
        places = [_slots(lines, rows) for rows in focus.rows(function)]
        marked = places[-1] if places else range(0)
        behind = [group("running line", self._band(marked))] if marked else []
        notes = self._dots(focus, places)
        if base_case := focus.base_case(function):
            notes += self._outcome(base_case, lines[marked[-1]], marked[-1])
        rings = self._rings(mend, lines) if mend else ()
        if focus.call and not story.shows_calls:
            notes += self._footer(focus.call)
        return tuple(behind), rings, self._texts(marked, bool(mend)), notes

    def _middle(self, slot: int) -> float:
        return self._area.y + (slot + 0.5) * self._pitch

    def _band(self, slots: range) -> Box:
        top, bottom = (self._area.y + slot * self._pitch for slot in (slots.start, slots.stop))
        return band(self._look, self._area.x, self._area.right, top, bottom)

    def _rings(self, mend: Mend, lines: list[CodeLine]) -> Layer:
        """One ring around the wrong line and its mend."""
        row = mend.line - self._calls.function.first_line
        slots = [slot for slot, line in enumerate(lines) if line.is_mend]
        if mend.was or not slots:
            slots += _slots(lines, range(row, row + 1))
        ring = self._band(range(min(slots), max(slots) + 1)).filled("")
        return (group("ringed line", ring.outlined(self._look.theme.error, self._look.px(2))),)

    def _all_written(self, marked: range, with_mend: bool) -> Layer:
        on_band = self._look.on(self._look.theme.highlight)
        groups = []
        for slot, line in enumerate(self._lines[with_mend]):
            look = on_band if slot in marked else self._look
            if self._lines[with_mend] != self._lines[False] and not line.is_mend:
                grey = look.theme.muted  # all else steps back
                theme = look.theme._replace(text=grey, keyword=grey, literal=grey)
                look = look._replace(theme=theme)
            groups.append(self._written(look, line, slot))
        return tuple(groups)

    def _written(self, look: Look, line: CodeLine, slot: int) -> Group:
        text = line_text(look, line, self._left, self._middle(slot), self._size)
        if not line.rows:
            return group("lines left out", text)
        texts = [text]
        if line.margin:
            x = self._left - round(AFTER_NUMBER * self._size)
            small = min(self._size, max(round(NUMBER * self._size), look.legible))
            texts.append(label(x, text.y, line.margin, small, look.theme.muted, look.mono, 1))
        if line.is_mend:
            return group("mended line", *self._chips(line, text.x, slot), *texts)
        return group(f"line {self._calls.function.first_line + line.rows.start}", *texts)

    def _chips(self, line: CodeLine, left: int, slot: int) -> Iterator[Box]:
        """The ground of each argument that changes."""
        look, size = self._look, self._size
        for index, span in enumerate(line.spans):
            if span.colour == listing.CHANGED:
                x = left + round(width_of(line.spans[:index]) * size)
                y = round(self._middle(slot) - size / 2)
                chip = Box(x, y, round(width_of([span]) * size), size, 0, look.theme.literal)
                yield chip.grown(size // 12)._replace(radius=look.rounded(4))

    def _dots(self, focus: Focus, places: list[range]) -> Layer:
        """The dots on one line stand side by side, the outermost call first."""
        size, dots = self._size, []
        room = round(_dots_room(self._calls) * size)
        for slot in sorted({place.start for place in places}):
            pairs = zip(focus.calls, places, strict=True)
            calls = [each.call for each, place in pairs if place.start == slot]
            calls = calls[-(room // NARROWEST_STEP) :]
            step = min(round(DOT_STEP * size), room // len(calls))
            height = round(DOT * size)
            y = round(self._middle(slot) - height / 2)
            for index, call in enumerate(calls):
                box = pill(self._area.x + index * step, y, min(height, step - 1), height)
                dots.append(group("call dot", call_chip(self._look, box, call)))
        return tuple(dots)

    def _outcome(self, base_case: BaseCase, line: CodeLine, slot: int) -> Layer:
        """As in '1 == 1: true', after the condition's line if there is room."""
        look = self._look.on(self._look.theme.highlight)
        outcome = look.words.say("true" if base_case.holds else "false")
        x = self._left + round((line_width(look, line) + 1) * self._size)
        y = line_text(look, line, x, self._middle(slot), self._size).y
        words = f"{base_case.filled_in}: {outcome}"
        fits = x + measure(words, look.bold) * self._size <= self._area.right
        if not base_case.filled_in or not fits:
            return ()
        return (group("condition", label(x, y, words, self._size, look.theme.muted, look.bold)),)

    def _footer_of(self, call: Call) -> Layer:
        """The call that runs, with its arguments."""
        look, width = self._look, self._area.right - self._left
        names = self._calls.names_within(width / min(self._size, look.legible))
        size = readable_size(
            min(max(self._size * 0.8, look.legible), self._size, width / self._calls.widest(names))
        )
        y = baseline(self._middle(len(self._lines[True])), size) + look.px(4)
        spans = self._calls.written(call, names, look.theme.muted)
        return (group("arguments", Text(self._area.right, y, spans, size, anchor=1)),)


def _dots_room(calls: Calls) -> float:
    return min(calls.deepest, MOST_DOTS) * DOT_STEP


def _slots(lines: Sequence[CodeLine], rows: range) -> range:
    """Where some rows are shown."""
    showing = [
        slot
        for slot, line in enumerate(lines)
        if not line.is_mend and any(row in rows for row in line.rows)
    ]
    return range(showing[0], showing[-1] + 1)

"""The recursive function, with the line that runs marked."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil

from ...beats.story import Beat
from ...errors import InputError
from ...program.function import BaseCase
from ...puzzle.recursion import Call
from ..layout import Room
from ..look import MIN_TEXT, Look, label, too_small
from ..shapes import Area, Box, Group, Layer, Scene, Text, baseline, dot, group
from ..subject import Subject
from ..typesetting import width_of
from . import listing
from .calls import CallPanel
from .listing import LEFT_OUT, CodeLine

# As shares of the text's size.
TIGHT_LINE, USUAL_LINE, AIRY_LINE = 1.22, 1.35, 1.66
DOT, DOT_STEP, SMALL_TEXT, DIGIT, AFTER_NUMBER = 0.6, 0.7, 0.75, 0.55, 0.6
MOST_DOTS = 4  # more on one line are shown as one, with their number
# Sizes at 720p. Comments and lone braces go before text gets smaller than COMFORTABLE. Lines are
# wrapped before it gets smaller than READABLE, and left out before it is smaller than SMALLEST.
COMFORTABLE, COMFORTABLE_MEND, READABLE, SMALLEST = 20, 24, 18, 14
SMALL_FRAME = 1.4  # below 720p the first three keep their pixels, up to this many times the scale
GREEDIEST = 0.7  # the share of a column's height that the code may insist on


class CodePanel(CallPanel):
    """A band marks the line that runs, and each open call has a dot on its line."""

    def __init__(self, look: Look, subject: Subject) -> None:
        super().__init__(look, subject, "code")
        function, root = self._function, self._root
        if not function.lines:
            raise InputError(
                "the code panel shows one function, and this start and goal take several. "
                "Use the stack or tree panel."
            )
        self.heading = function.file_name or self.heading
        written = listing.code_lines(function, look.mono, with_comments=True)
        bare = listing.code_lines(function, look.mono, with_comments=False)
        folded = listing.folded(bare, "{}); ")
        names = function.name(root), *function.roles(root).values()
        forms = [written, bare, listing.folded(bare, "{"), folded, listing.abridged(folded, names)]
        px = look._replace(unit=max(look.unit, min(1, SMALL_FRAME * look.unit))).px
        self._readable, self._comfortable = px(READABLE), px(COMFORTABLE)
        if (mend := subject.story.mistakes.mend) and mend.code:
            forms = [listing.mended(form, mend, mend.line - function.first_line) for form in forms]
            self._comfortable = px(COMFORTABLE_MEND)
        *self._whole, self._abridged = forms
        dots = min(self._deepest, MOST_DOTS) * DOT_STEP
        self._gutter = dots + len(bare[-1].margin) * DIGIT + AFTER_NUMBER
        # With --calls the board and the caption tell the arguments.
        self._footers = 0 if subject.story.shows_calls else 1

    def room(self, size: int, within: Area) -> Room:
        lines, size, wraps = self._fitted(size, within)
        fewest = min(len(lines), len(self._whole[-1]) + wraps) + self._footers
        least = min(fewest * TIGHT_LINE * min(size, self._comfortable), GREEDIEST * within.height)
        height = (len(lines) + self._footers) * size
        heights = [ceil(least), ceil(height * USUAL_LINE), ceil(height * AIRY_LINE)]
        is_cut = any(line.text == LEFT_OUT for line in lines)
        flaws = is_cut, max(0, self._readable - size), wraps, size < self._comfortable
        return Room(ceil(self._width(lines) * size) + 1, heights, flaws)

    def place(self, size: int, area: Area) -> None:
        """Until a mend is shown, its room stays empty at the bottom."""
        self._area = area
        self._lines, self._size, _ = self._fitted(size, area)
        self._unmended = [line for line in self._lines if not line.is_mend]
        self._pitch = min(area.height / (len(self._lines) + self._footers), AIRY_LINE * self._size)
        self._left = area.x + round(self._gutter * self._size)  # where the code begins
        self._small = self._look.small(self._size, SMALL_TEXT)
        self._texts = cache(self._all_lines)

    def draw(self, beat: Beat) -> Scene:
        story, function = self._story, self._function
        focus, mend = story.focus(beat), story.mend_at(beat)
        lines = self._lines if mend else self._unmended
        places = [_slots(lines, rows) for rows in focus.rows(function)]
        marked = places[-1] if places else range(0)
        bands = (group("running line", self._band_of(marked)),) if marked else ()
        notes: list[Group] = []
        for slot in sorted({place.start for place in places}):
            pairs = zip(focus.calls, places, strict=True)
            notes += self._dots([each.call for each, place in pairs if place.start == slot], slot)
        if base_case := focus.base_case(function):
            notes += self._outcome(base_case, lines[marked[-1]], marked[-1])
        if focus.call and self._footers:
            notes.append(self._footer(focus.call))
        rings: Layer = ()
        if mend:
            row = mend.line - function.first_line
            box = self._band_of([slot for slot, line in enumerate(lines) if row in line.rows])
            ring = box.filled("").outlined(self._look.theme.error, self._look.px(2))
            rings = (group("ringed line", ring),)
        return bands, rings, self._texts(marked, bool(mend and mend.code)), tuple(notes)

    def _fitted(self, largest: int, area: Area) -> tuple[list[CodeLine], int, int]:
        """The best lines for an area, their size, and how many of them come from wrapping."""
        largest = max(largest, self._readable)

        def slots(size: int) -> int:
            return int(area.height / (TIGHT_LINE * size)) - self._footers

        def unwrapped_size(lines: list[CodeLine]) -> int:
            height = (len(lines) + self._footers) * TIGHT_LINE
            return int(min(largest, area.width / self._width(lines), area.height / height))

        sizes = [unwrapped_size(lines) for lines in self._whole]
        for lines, size in zip(self._whole, sizes, strict=True):
            if size >= max(min(max(sizes), self._comfortable), self._readable):
                return lines, size, 0
        smallest = max(self._look.px(SMALLEST), MIN_TEXT)
        tries = [(self._whole[-1], size) for size in range(self._readable, smallest - 1, -1)]
        tries += [(self._abridged, size) for size in range(largest, MIN_TEXT - 1, -1)]
        for lines, size in tries:
            room = area.width / size - self._gutter
            # Wrapping is slow, so it is not tried where it cannot be enough.
            if room > 0 and sum(ceil(line.width / room) for line in lines) <= slots(size):
                wrapped = listing.wrapped_lines(lines, room)
                if len(wrapped) <= slots(size):
                    return wrapped, size, len(wrapped) - len(lines)
        raise too_small("the function", "fewer panels")

    def _width(self, lines: Sequence[CodeLine]) -> float:
        return self._gutter + max(line.width for line in lines)

    def _middle(self, slot: int) -> float:
        return self._area.y + (slot + 0.5) * self._pitch

    def _band_of(self, slots: Sequence[int]) -> Box:
        top, bottom = (self._area.y + slot * self._pitch for slot in (slots[0], slots[-1] + 1))
        return self._band(self._area, top, bottom)

    def _all_lines(self, marked: range, with_mend: bool) -> Layer:
        groups, x = [], self._left - round(AFTER_NUMBER * self._size)
        for slot, line in enumerate(self._lines if with_mend else self._unmended):
            look = self._on_band if slot in marked else self._look
            if with_mend and not line.is_mend:  # all else steps back
                line = line._replace(spans=tuple(s._replace(colour="muted") for s in line.spans))
            text = line.drawn(look, self._left, self._middle(slot), self._size)
            number = label(x, text.y, line.margin, self._small, look.theme.muted, look.mono, 1)
            name = f"line {self._function.first_line + line.rows.start}"
            if line.is_mend or line.text == LEFT_OUT:
                name = "mended line" if line.is_mend else "lines left out"
            texts = (text, number) if line.margin else (text,)
            groups.append(group(name, *self._chips(line, text.x, slot), *texts))
        return tuple(groups)

    def _chips(self, line: CodeLine, left: int, slot: int) -> Iterator[Box]:
        """The ground of each argument that changes."""
        look, size = self._look, self._size
        for index, span in enumerate(line.spans):
            if span.colour == listing.CHANGED:
                x = left + round(width_of(line.spans[:index]) * size)
                y = round(self._middle(slot) - size / 2)
                chip = Box(x, y, round(width_of([span]) * size), size, 0, look.theme.literal)
                yield chip.grown(size // 12)._replace(radius=look.rounded(4))

    def _dots(self, calls: list[Call], slot: int) -> Iterator[Group]:
        """The dots on one line stand side by side, the outermost call first."""
        size, middle = self._size, self._middle(slot)
        radius, step = max(1, round(DOT * size / 2)), round(DOT_STEP * size)
        if len(calls) > MOST_DOTS:
            x, y = self._area.x + step, baseline(middle, self._small)
            yield group("dot count", self._look.note(x, y, f"×{len(calls)}", self._small))
            calls = calls[-1:]
        for index, call in enumerate(calls):
            box = dot(self._area.x + index * step + radius, middle, radius)
            yield group("call dot", self._chip(box, call))

    def _outcome(self, base_case: BaseCase, line: CodeLine, slot: int) -> Iterator[Group]:
        """As in '1 == 1: true', after the condition's line if there is room."""
        look, size = self._on_band, self._size
        words = f"{base_case.filled_in}: {look.words.say('true' if base_case.holds else 'false')}"
        x = self._left + round((line.width + 1) * size)
        y = line.drawn(look, x, self._middle(slot), size).y
        text = label(x, y, words, size, look.theme.muted, look.bold)
        if base_case.filled_in and x + width_of(text.spans) * size <= self._area.right:
            yield group("condition", text)

    def _footer(self, call: Call) -> Group:
        size = max(1, int(min(self._small, (self._area.right - self._left) / self._widest)))
        spans = self._written(call, self._look.theme.muted)
        y = baseline(self._middle(len(self._lines)), size)
        return group("arguments", Text(self._area.right, y, spans, size, anchor=1))


def _slots(lines: Sequence[CodeLine], rows: range) -> range:
    own = ((slot, line.rows) for slot, line in enumerate(lines) if not line.is_mend)
    slots = [slot for slot, shown in own if shown.start < rows.stop and rows.start < shown.stop]
    return range(slots[0], slots[-1] + 1) if slots else range(0)

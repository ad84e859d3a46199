"""The moves that 1, 2, … n disks need, and the recurrence that gives them."""

from math import ceil, inf

from ...beats.story import Beat
from ...text.shaping import measure
from ..layout import Room, readable_size
from ..look import Look, fitting_size, label
from ..recurrence import Recurrence
from ..shapes import Area, Box, Group, Scene, baseline, group
from ..subject import Subject

# As shares of the text's size.
TIGHT_ROW = 1.2
HEIGHTS = (4, TIGHT_ROW), (6, 1.3), (inf, 1.8)  # of a Room: so many rows, each so high
GAP, SHORTEST_BARS, LONGEST_BARS, THICKEST_BAR = 0.5, 3, 11, 1.1
EQUATION, EQUATION_ROW, ABOVE_EQUATIONS = 1.1, 1.43, 0.3
BAR = 0.72  # as a share of a row
LEFT_OUT = 0  # stands for the disk counts that get no row


class CountPanel:
    """Each count is told once the clip has made that many moves, and the closed form at its end."""

    def __init__(self, look: Look, subject: Subject) -> None:
        puzzle = subject.story.puzzle
        self.heading = look.words.say("count")
        self._look = look
        self._story = subject.story
        recurrence = Recurrence(puzzle)
        self._counts = recurrence.counts
        self._equations = recurrence.equations
        if puzzle.pegs > 3:
            self._equations.append(look.words.say("best_k"))
        self._told_at_once = len(self._equations)
        self._equations += recurrence.closed_forms
        # These are lengths at size 1.
        self._left_of_bars = measure(str(puzzle.disks), look.regular) + GAP
        largest = look.words.number(self._counts[puzzle.disks])
        self._beside_bars = self._left_of_bars + GAP + measure(largest, look.bold)
        self._under_bars = len(self._equations) * EQUATION_ROW + ABOVE_EQUATIONS

    def room(self, size: int, within: Area) -> Room:
        size = self._fitted(size, within.width)
        heights = [min(len(self._counts), rows) * each + self._under_bars for rows, each in HEIGHTS]
        widest_equation = max(measure(line, self._look.bold) for line in self._equations)
        width = max(widest_equation * EQUATION, self._beside_bars + LONGEST_BARS)
        return Room(ceil(width * size), [ceil(height * size) + 1 for height in heights])

    def place(self, size: int, area: Area) -> None:
        look, size = self._look, self._fitted(size, area.width)
        table = area._replace(height=int(area.height - self._under_bars * size))
        shown = self._shown(int(table.height / (TIGHT_ROW * size)))
        rows = zip(shown, table.cells(1, len(shown)), strict=True)
        self._bars = [self._bar(disks, size, row) for disks, row in rows]
        pitch = EQUATION_ROW * size
        size = readable_size(fitting_size(self._equations, look.bold, area.width, EQUATION * size))
        self._lines = []
        for from_bottom, equation in enumerate(self._equations, -len(self._equations)):
            y = baseline(area.bottom + (from_bottom + 0.5) * pitch, size)
            self._lines.append(label(area.x, y, equation, size, look.theme.text, look.bold))

    def draw(self, beat: Beat) -> Scene:
        bars = (told if beat.moves_done >= count else asked for count, asked, told in self._bars)
        recurrence = group("recurrence", *self._lines[: self._told_at_once])
        at_end = self._lines[self._told_at_once :] if self._story.is_over(beat) else []
        return (recurrence,), tuple(bars), tuple(group("closed form", line) for line in at_end)

    def _fitted(self, size: int, width: int) -> int:
        return readable_size(min(size, width / (self._beside_bars + SHORTEST_BARS)))

    def _shown(self, rows: int) -> list[int]:
        every = list(self._counts)
        if len(every) <= rows:
            return every
        last = (rows - 1) // 2
        return [*every[: rows - 1 - last], LEFT_OUT, *every[-last:]]

    def _bar(self, disks: int, size: int, row: Area) -> tuple[int, Group, Group]:
        """A count of moves, and its row before and after it is reached."""
        look = self._look
        left = row.x + round(self._left_of_bars * size)
        y, gap = baseline(row.y + row.height / 2, size), int(GAP * size)
        if disks == LEFT_OUT:
            dots = group("rows left out", look.note(left, y, "…", size))
            return 0, dots, dots
        name, count = f"moves for {disks}", self._counts[disks]
        number = look.note(left - gap, y, str(disks), size, anchor=1)
        asked = group(name, number, look.note(left, y, "?", size))
        longest = row.width - self._beside_bars * size
        length = max(look.px(4), int(longest * count / max(self._counts.values())))
        height = round(min(BAR * row.height, THICKEST_BAR * size))
        radius = min(look.rounded(6), length // 2, height // 2)
        bar = Box(left, row.y + (row.height - height) // 2, length, height, radius)
        moves = look.words.number(count)
        total = label(left + length + gap, y, moves, size, look.theme.text, look.bold)
        return count, asked, group(name, number, look.chip(bar, disks), total)

"""The moves that 1, 2, … n disks need, and the recurrence that gives them."""

from functools import cache
from math import ceil

from ...beats.beat import Beat
from ...text.shaping import measure
from ..area import Area
from ..look import Look, fitting_size, label
from ..shapes import Box, Group, Scene, baseline, group
from ..subject import Subject
from .panel import Drawing, Room, readable_size
from .recurrence import equations, move_counts

# As shares of the text's size.
TIGHT_ROW, USUAL_ROW, AIRY_ROW = 1.2, 1.3, 1.8
GAP, SHORTEST_BARS, LONGEST_BARS, THICKEST_BAR = 0.5, 3, 11, 1.1
EQUATION, EQUATION_ROW, ABOVE_EQUATIONS = 1.1, 1.43, 0.3
BAR = 0.72  # as a share of a row
FEWEST_ROWS, USUAL_ROWS = 4, 6


class Count:
    """A bar for each number of disks. It lights up once the clip has made that many moves."""

    def __init__(self, look: Look, subject: Subject) -> None:
        puzzle = subject.story.puzzle
        self.heading = look.words.say("count")
        self._look = look
        self._counts = move_counts(puzzle)
        self._equations = equations(puzzle)
        if puzzle.pegs > 3:
            self._equations.append(look.words.say("best_k"))
        # These are lengths at size 1.
        self._left_of_bars = measure(str(puzzle.disks), look.regular) + GAP
        largest = look.words.number(self._counts[puzzle.disks])
        self._beside_bars = self._left_of_bars + GAP + measure(largest, look.bold)
        self._under_bars = len(self._equations) * EQUATION_ROW + ABOVE_EQUATIONS

    def room(self, size: int, within: Area) -> Room:
        size = self._fitted(size, within.width)

        def height(rows: int, each: float) -> int:
            return ceil((min(len(self._counts), rows) * each + self._under_bars) * size) + 1

        widest_equation = max(measure(line, self._look.bold) for line in self._equations)
        width = max(widest_equation * EQUATION, self._beside_bars + LONGEST_BARS)
        return Room(
            width=min(within.width, ceil(width * size)),
            least=height(FEWEST_ROWS, TIGHT_ROW),
            usual=height(USUAL_ROWS, USUAL_ROW),
            most=height(len(self._counts), AIRY_ROW),
        )

    def drawing(self, size: int, area: Area) -> Drawing:
        size = self._fitted(size, area.width)
        table = area._replace(height=int(area.height - self._under_bars * size))
        shown = self._shown(int(table.height / (TIGHT_ROW * size)))
        rows = table.cells(1, len(shown))
        fixed = [self._recurrence(size, area)]
        bars = {}
        for disks, row in zip(shown, rows, strict=True):
            if disks is None:
                fixed.append(self._left_out(size, row))
            else:
                bars[disks] = row
        behind, bar = tuple(fixed), cache(self._bar)

        def draw(beat: Beat) -> Scene:
            reached = {disks: beat.step >= self._counts[disks] for disks in bars}
            return behind, tuple(bar(disks, size, bars[disks], reached[disks]) for disks in bars)

        return draw

    def _fitted(self, size: int, width: int) -> int:
        return readable_size(min(size, width / (self._beside_bars + SHORTEST_BARS)))

    def _shown(self, rows: int) -> list[int | None]:
        """The disk counts that get a row. None stands for those that are left out."""
        every = list(self._counts)
        if len(every) <= rows:
            return list(every)
        last = (rows - 1) // 2
        return [*every[: rows - 1 - last], None, *every[-last:]]

    def _bar(self, disks: int, size: int, row: Area, is_reached: bool) -> Group:
        look, count = self._look, self._counts[disks]
        left = row.x + round(self._left_of_bars * size)
        longest = row.width - self._beside_bars * size
        length = max(look.px(4), int(longest * count / max(self._counts.values())))
        height = round(min(BAR * row.height, THICKEST_BAR * size))
        radius = min(look.rounded(6), length // 2, height // 2)
        bar = Box(left, row.y + (row.height - height) // 2, length, height, radius)
        y, gap = baseline(row.y + row.height / 2, size), int(GAP * size)
        return group(
            f"moves for {disks}",
            label(left - gap, y, str(disks), size, look.theme.muted, look.regular, anchor=1),
            look.chip(bar, disks, dimmed=not is_reached),
            label(
                left + length + gap, y, look.words.number(count), size, look.theme.text, look.bold
            ),
        )

    def _left_out(self, size: int, row: Area) -> Group:
        look = self._look
        x, y = row.x + round(self._left_of_bars * size), baseline(row.y + row.height / 2, size)
        return group("rows left out", label(x, y, "…", size, look.theme.muted, look.regular))

    def _recurrence(self, size: int, area: Area) -> Group:
        look, pitch = self._look, EQUATION_ROW * size
        size = readable_size(fitting_size(self._equations, look.bold, area.width, EQUATION * size))
        top = area.bottom - len(self._equations) * pitch
        lines = []
        for index, equation in enumerate(self._equations):
            y = baseline(top + (index + 0.5) * pitch, size)
            lines.append(label(area.x, y, equation, size, look.theme.text, look.bold))
        return group("recurrence", *lines)

"""The step number as a counter, whose digits name the disk that moves."""

from functools import cache
from math import ceil
from typing import NamedTuple

from ...beats.beat import Beat
from ...beats.story import Story
from ...errors import InputError
from ...puzzle.recursion import Recursion
from ..area import Area
from ..look import Look, centred, fitting_size, label
from ..shapes import Box, Group, Layer, Scene, Span, group
from ..subject import Subject
from .panel import Painter, Room, readable_size

# As shares of the text's size.
NARROWEST_CELL, NUMBERED_CELL, USUAL_CELL, WIDEST_CELL = 0.95, 1.2, 2, 2.8
NUMBER_ROW, SENTENCE_ROW, SMALL_TEXT = 1.3, 1.6, 0.85
CELL_SHAPE = 1.25  # its height over its width
DIGIT_ACROSS, DIGIT_DOWN = 0.9, 0.72  # the size of a digit, as shares of its cell
MIDDLE_PEG = 1


class _Grid(NamedTuple):
    """The cells, their width, and the height of the disk numbers under each row."""

    rows: int
    columns: int
    width: int
    numbers: int


class Binary:
    """Digit k belongs to disk k: the disk that moves is the lowest digit that is not 0."""

    def __init__(self, look: Look, subject: Subject) -> None:
        self._look = look
        self._disks = subject.story.puzzle.disks
        self._base = _base_of(subject.story)
        self.heading = look.words.say("binary" if self._base == 2 else "ternary")

    def room(self, size: int, within: Area) -> Room:
        grid = self._grid(size, within.width)

        def height(cell: float) -> int:
            row = min(cell * size, grid.width) * CELL_SHAPE + grid.numbers
            return ceil(grid.rows * row + SENTENCE_ROW * size)

        return Room(within.width, height(NARROWEST_CELL), height(USUAL_CELL), height(WIDEST_CELL))

    def drawing(self, size: int, area: Area) -> Painter:
        grid = self._grid(size, area.width)
        return _Counter(self._look, self._disks, self._base, grid, size, area).draw

    def _grid(self, size: int, width: int) -> _Grid:
        most_columns = max(1, int(width / (NARROWEST_CELL * size)))
        rows = ceil(self._disks / most_columns)
        columns = ceil(self._disks / rows)
        cell = min(width // columns, int(WIDEST_CELL * size))
        numbers = round(NUMBER_ROW * size) if cell >= NUMBERED_CELL * size else 0
        return _Grid(rows, columns, cell, numbers)


class _Counter:
    """The digits in their area, with disk 1 at the bottom right."""

    def __init__(
        self, look: Look, disks: int, base: int, grid: _Grid, size: int, area: Area
    ) -> None:
        self._look = look
        self._disks = range(1, disks + 1)
        self._base = base
        self._grid = grid
        self._area = area
        self._pitch = int((area.height - SENTENCE_ROW * size) / grid.rows)
        self._height = self._pitch - grid.numbers - look.px(2)
        self._digit_size = readable_size(min(grid.width * DIGIT_ACROSS, self._height * DIGIT_DOWN))
        small = max(round(size * SMALL_TEXT), min(size, look.legible))
        longest = [self._words(disks, carried) for carried in (1, 2)]
        self._sentence_size = readable_size(fitting_size(longest, look.regular, area.width, small))
        self._sentence_baseline = area.bottom - size // 3
        self._numbers: Layer = ()
        if grid.numbers:
            self._numbers = tuple(self._number(disk, small) for disk in self._disks)
        self._digit = cache(self._drawn_digit)

    def draw(self, beat: Beat) -> Scene:
        lifted = beat.lifted
        groups = [
            self._digit(disk, beat.step // self._base ** (disk - 1) % self._base, disk in lifted)
            for disk in self._disks
        ]
        if beat.move:
            groups.append(self._sentence(self._words(beat.move.disk, beat.carried)))
        return self._numbers, tuple(groups)

    def _cell(self, disk: int) -> Box:
        look, (rows, columns, width, _) = self._look, self._grid
        row, column = divmod(disk - 1, columns)
        x = self._area.centre + width * columns // 2 - (column + 1) * width
        y = self._area.y + (rows - 1 - row) * self._pitch
        radius = min(look.rounded(12), min(width, self._height) // 5)
        return Box(x + look.px(1), y, width - 2 * look.px(1), self._height, radius)

    def _drawn_digit(self, disk: int, value: int, moves: bool) -> Group:
        look, cell = self._look, self._cell(disk)
        if moves:
            return group("digit", *look.numbered_chip(cell, disk, str(value), self._digit_size))
        spans = (Span(str(value), look.theme.text, look.bold),)
        return group("digit", centred(cell, spans, self._digit_size))

    def _number(self, disk: int, size: int) -> Group:
        look, cell = self._look, self._cell(disk)
        under = cell._replace(y=cell.y + cell.height, height=self._grid.numbers)
        spans = (Span(str(disk), look.theme.muted, look.regular),)
        return group("disk number", centred(under, spans, size))

    def _words(self, disk: int, carried: int) -> str:
        if carried > 1:
            return self._look.words.say("digits", disk=f"1–{disk}")
        return self._look.words.say("digit", disk=disk)

    def _sentence(self, words: str) -> Group:
        look, x, y = self._look, self._area.centre, self._sentence_baseline
        text = label(x, y, words, self._sentence_size, look.theme.muted, look.regular, anchor=0.5)
        return group("sentence", text)


def _base_of(story: Story) -> int:
    """The base in which the steps count the moves of each disk."""
    puzzle, mistakes = story.puzzle, story.mistakes
    is_shortest = not (mistakes.fault or mistakes.wasted or mistakes.unfinished)
    if isinstance(story.route, Recursion) and is_shortest and puzzle.tower_to_tower:
        if puzzle.pegs == 3 and puzzle.rules == "classic":
            return 2
        if puzzle.pegs == 3 and puzzle.rules == "adjacent" and puzzle.start[0] != MIDDLE_PEG:
            return 3
    raise InputError(
        "the binary panel holds only for the solver's moves from tower to tower on 3 pegs, "
        "under classic rules, or under adjacent rules from an end peg. Leave it out."
    )

"""The step number as a counter, whose digits name the disk that moves."""

from functools import cache
from math import ceil

from ...beats.beat import Beat
from ...beats.story import Story
from ...errors import InputError
from ...puzzle.recursion import Recursion
from ..area import Area
from ..look import Look, centred, fitting_size, label
from ..shapes import Box, Group, Scene, group
from ..subject import Subject
from .panel import Painter, Room, readable_size

# As shares of the text's size.
NARROWEST_CELL, NUMBERED_CELL, USUAL_CELL, WIDEST_CELL = 0.95, 1.2, 2, 2.8
NUMBER_ROW, SENTENCE_ROW, SMALL_TEXT = 1.3, 1.6, 0.85
CELL_SHAPE = 1.25  # its height over its width
DIGIT_ACROSS, DIGIT_DOWN = 0.9, 0.72  # the size of a digit, as shares of its cell
MIDDLE_PEG = 1


class Binary:
    """Digit k belongs to disk k: the disk that moves is the lowest digit that is not 0."""

    def __init__(self, look: Look, subject: Subject) -> None:
        self._look = look
        self._disks = subject.story.puzzle.disks
        self._base = _base_of(subject.story)
        self.heading = look.words.say("binary" if self._base == 2 else "ternary")

    def room(self, size: int, within: Area) -> Room:
        rows, _, width, numbers = self._grid(size, within.width)

        def height(cell: float) -> int:
            row = min(cell * size, width) * CELL_SHAPE + numbers
            return ceil(rows * row + SENTENCE_ROW * size)

        return Room(within.width, height(NARROWEST_CELL), height(USUAL_CELL), height(WIDEST_CELL))

    def drawing(self, size: int, area: Area) -> Painter:
        look, muted = self._look, self._look.theme.muted
        rows, columns, width, under = self._grid(size, area.width)
        pitch = int((area.height - SENTENCE_ROW * size) / rows)
        height = pitch - under - look.px(2)
        digit_size = readable_size(min(width * DIGIT_ACROSS, height * DIGIT_DOWN))
        small = max(round(size * SMALL_TEXT), min(size, look.legible))
        longest = [self._words(self._disks, carried) for carried in (1, 2)]
        words_size = readable_size(fitting_size(longest, look.regular, area.width, small))
        radius = min(look.rounded(12), min(width, height) // 5)
        cells, numbers = {}, []
        for disk in range(1, self._disks + 1):  # from the bottom right
            row, column = divmod(disk - 1, columns)
            x = area.centre + width * columns // 2 - (column + 1) * width + look.px(1)
            y = area.y + (rows - 1 - row) * pitch
            cells[disk] = Box(x, y, width - 2 * look.px(1), height, radius)
            below = cells[disk]._replace(y=y + height, height=under)
            numbers.append(
                group("disk number", centred(below, str(disk), small, muted, look.regular))
            )
        fixed = tuple(numbers) if under else ()

        @cache
        def digit(disk: int, value: int, moves: bool) -> Group:
            if moves:
                return group(
                    "digit", *look.numbered_chip(cells[disk], disk, str(value), digit_size)
                )
            return group(
                "digit", centred(cells[disk], str(value), digit_size, look.theme.text, look.bold)
            )

        def draw(beat: Beat) -> Scene:
            base, lifted = self._base, beat.lifted
            groups = [digit(k, beat.step // base ** (k - 1) % base, k in lifted) for k in cells]
            if beat.move:
                words, y = self._words(beat.move.disk, beat.carried), area.bottom - size // 3
                text = label(area.centre, y, words, words_size, muted, look.regular, anchor=0.5)
                groups.append(group("sentence", text))
            return fixed, tuple(groups)

        return draw

    def _grid(self, size: int, width: int) -> tuple[int, int, int, int]:
        """The rows and columns, the width of a cell, and the height of the disk numbers."""
        most_columns = max(1, int(width / (NARROWEST_CELL * size)))
        rows = ceil(self._disks / most_columns)
        columns = ceil(self._disks / rows)
        cell = min(width // columns, int(WIDEST_CELL * size))
        return rows, columns, cell, round(NUMBER_ROW * size) if cell >= NUMBERED_CELL * size else 0

    def _words(self, disk: int, carried: int) -> str:
        if carried > 1:
            return self._look.words.say("digits", disk=f"1–{disk}")
        return self._look.words.say("digit", disk=disk)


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

"""The step number as a counter, whose digits name the disk that moves."""

from math import ceil

from ...beats.story import Beat, Story
from ...errors import InputError
from ...puzzle.recursion import Recursion
from ..layout import Room, readable_size
from ..look import Look, centred, fitting_size
from ..shapes import Area, Box, Group, Layer, Scene, baseline, evenly, group
from ..subject import Subject

# As shares of the text's size.
NARROWEST_CELL, NUMBERED_CELL, USUAL_CELL, WIDEST_CELL = 0.95, 1.2, 2, 2.8
NUMBER_ROW, SENTENCE_ROW, SMALL_TEXT = 1.3, 1.6, 0.85
CELL_SHAPE = 1.25  # its height over its width
DIGIT_ACROSS, DIGIT_DOWN = 0.9, 0.72  # the size of a digit, as shares of its cell
MIDDLE_PEG = 1


class BinaryPanel:
    """Digit k belongs to disk k: the disk that moves is the lowest digit that is not 0."""

    def __init__(self, look: Look, subject: Subject) -> None:
        self._look = look
        self._disks = subject.story.puzzle.disks
        self._base = _base_of(subject.story)
        self.heading = look.words.say("binary" if self._base == 2 else "ternary")

    def room(self, size: int, within: Area) -> Room:
        rows, _, width, numbers = self._grid(size, within.width)
        cells = (min(cell * size, width) for cell in (NARROWEST_CELL, USUAL_CELL, WIDEST_CELL))
        heights = (rows * (cell * CELL_SHAPE + numbers) + SENTENCE_ROW * size for cell in cells)
        return Room(within.width, list(map(ceil, heights)))

    def place(self, size: int, area: Area) -> None:
        look, small = self._look, self._look.small(size, SMALL_TEXT)
        rows, columns, width, under = self._grid(size, area.width)
        pitch = int((area.height - SENTENCE_ROW * size) / rows)
        height = pitch - under - look.px(2)
        radius = min(look.rounded(12), min(width, height) // 5)
        self._digit_size = readable_size(min(width * DIGIT_ACROSS, height * DIGIT_DOWN))
        self._cells = {}
        self._numbers: Layer = ()
        for disk in range(1, self._disks + 1):  # from the bottom right
            row, column = divmod(disk - 1, columns)
            x = area.centre + width * columns // 2 - (column + 1) * width + look.px(1)
            y = area.y + (rows - 1 - row) * pitch
            self._cells[disk] = Box(x, y, width - 2 * look.px(1), height, radius)
            if under:
                at = x + self._cells[disk].width // 2, baseline(y + height + under / 2, small)
                self._numbers += (group("disk number", look.note(*at, str(disk), small, 0.5)),)
        longest = [self._words(self._disks, carried) for carried in (1, 2)]
        words_size = readable_size(fitting_size(longest, look.regular, area.width, small))
        self._sentence = area.centre, area.bottom - size // 3, words_size

    def draw(self, beat: Beat) -> Scene:
        look, groups = self._look, [self._digit(disk, beat) for disk in self._cells]
        if beat.move:
            x, y, size = self._sentence
            words = self._words(beat.move.disk, beat.carried)
            groups.append(group("sentence", look.note(x, y, words, size, anchor=0.5)))
        return self._numbers, tuple(groups)

    def _digit(self, disk: int, beat: Beat) -> Group:
        look, cell, size = self._look, self._cells[disk], self._digit_size
        digit = str(beat.step // self._base ** (disk - 1) % self._base)
        if disk in beat.lifted:
            return group("digit", *look.numbered_chip(cell, disk, digit, size))
        return group("digit", centred(cell, digit, size, look.theme.text, look.bold))

    def _grid(self, size: int, width: int) -> tuple[int, int, int, int]:
        """The rows and columns, the width of a cell, and the height of the disk numbers."""
        columns = evenly(self._disks, most=max(1, int(width / (NARROWEST_CELL * size))))
        rows = ceil(self._disks / columns)
        cell = min(width // columns, int(WIDEST_CELL * size))
        return rows, columns, cell, round(NUMBER_ROW * size) if cell >= NUMBERED_CELL * size else 0

    def _words(self, disk: int, carried: int) -> str:
        say = self._look.words.say
        return say("digits", disk=f"1–{disk}") if carried > 1 else say("digit", disk=disk)


def _base_of(story: Story) -> int:
    puzzle, is_shortest = story.puzzle, story.is_solution and not story.mistakes.wasted
    if isinstance(story.route, Recursion) and is_shortest and puzzle.tower_to_tower:
        if puzzle.pegs == 3 and puzzle.rules == "classic":
            return 2
        if puzzle.pegs == 3 and puzzle.rules == "adjacent" and puzzle.start[0] != MIDDLE_PEG:
            return 3
    raise InputError(
        "the binary panel holds only for the solver's moves from tower to tower on 3 pegs, "
        "under classic rules, or under adjacent rules from an end peg. Leave it out."
    )

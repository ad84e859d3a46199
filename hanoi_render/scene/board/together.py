"""Several boards on one clock and one scale, each with its count."""

from collections.abc import Sequence
from math import ceil, sqrt

from ...beats.beat import Beat, Kind
from ...style.words import Phrase, Piece, strong
from ..area import Area, around
from ..header import Row
from ..look import Look
from ..motion import Act
from ..shapes import Layer, Scene
from ..subject import Subject, shared_heading
from .geometry import Needs, needs_of
from .view import BoardView

GAP, LABEL, UNDER_LABEL, WHOLE_BOARD = 38, 42, 8, 1000  # at 720p
APART = 16  # more room on each side of a board, so that two do not read as one
CELL_SHAPE = 1.7  # the width of a cell over its height, where it suits a board best


class Together:
    """A grid of boards. The beats are those of the longest story; a board that is done waits."""

    def __init__(self, look: Look, area: Area, subjects: Sequence[Subject]) -> None:
        count = len(subjects)
        columns = max(range(1, count + 1), key=lambda each: _board_width(area, count, each))
        rows = ceil(count / columns)
        look = look.scaled(min(1, sqrt(_board_width(area, count, columns) / look.px(WHOLE_BOARD))))
        needs = needs_of([subject.story for subject in subjects])
        apart = look.px(APART)
        grid = area.inset(-apart, 0).cells(columns, rows, look.px(GAP))
        cells = [cell.inset(apart, 0) for cell in grid]
        names = _names(look, subjects)
        self._boards = [
            _Board(look, cells[index], subject, needs, names[index], f"board {index + 1} ")
            for index, subject in enumerate(subjects)
        ]
        self.fixed: Scene = tuple(layer for each in self._boards for layer in each.view.fixed)

    def extent(self, with_flights: bool, with_arrows: bool) -> Area:
        return around(board.area for board in self._boards)

    def act(self, beat: Beat, marked: bool) -> Act:
        """The same step on every board."""
        acts = [board.act(beat, marked) for board in self._boards]
        return Act(
            tuple([layer for act in acts for layer in act.still]),
            tuple([flyer for act in acts for flyer in act.flyers]),
        )


class _Board:
    """One board under its name and its count."""

    def __init__(
        self, look: Look, cell: Area, subject: Subject, needs: Needs, name: Phrase, prefix: str
    ) -> None:
        theme = look.theme._replace(palette=subject.theme.palette, labels=subject.theme.labels)
        self._look = look._replace(theme=theme, peg_names=subject.peg_names)
        self._story = subject.story
        self._name = name
        last = self._story.beat(self._story.last_beat)
        longest = [self._words(last), self._words(last._replace(landed=False))]
        label_height = Row("", look, cell, look.px(LABEL), longest).height + look.px(UNDER_LABEL)

        def view_in(area: Area) -> BoardView:
            return BoardView(self._look, area.below(area.y + label_height), subject, needs, prefix)

        spare = view_in(cell).extent(True, True).y - cell.y - label_height
        self.area = cell.inset(0, spare // 2)
        self.view = view_in(self.area)
        self._row = Row(f"{prefix}count", look, self.area, look.px(LABEL), longest)
        at_end = self.view.act(last, marked=False).at(1)
        self._waiting = Act((self._label(last), *at_end))

    def act(self, lead: Beat, marked: bool) -> Act:
        if lead.step > self._story.last_step:
            return self._waiting
        beat = self._story.beat(lead.step)._replace(landed=lead.landed)
        return self.view.act(beat, marked).over(self._label(beat))

    def _label(self, beat: Beat) -> Layer:
        colour = ""
        if beat.kind is Kind.ILLEGAL:
            colour = self._look.theme.error
        elif self._story.is_over(beat) and self._story.mistakes.unfinished:
            colour = self._look.theme.warning
        return self._row.layer(self._words(beat), colour)

    def _words(self, beat: Beat) -> Phrase:
        words, mistakes = self._look.words, self._story.mistakes
        if beat.kind is Kind.ILLEGAL:
            count = words.phrase("illegal", step=beat.step)
        elif not self._story.is_over(beat):
            count = words.phrase("so_far", step=beat.step, total=mistakes.total)
        elif mistakes.unfinished:
            count = words.phrase("unfinished")
        else:
            count = words.phrase("done_in", moves=words.phrase("moves", count=beat.step))
        pieces = *self._name.pieces, Piece("   ", "plain"), *count.pieces
        return Phrase(pieces, words.right_to_left)


def _names(look: Look, subjects: Sequence[Subject]) -> list[Phrase]:
    """A board is named by its title, or else by its disks and what sets it apart."""
    words = look.words
    heading = shared_heading(subjects, words)
    pegs_differ = len({subject.story.puzzle.pegs for subject in subjects}) > 1
    names = []
    for subject in subjects:
        puzzle = subject.story.puzzle
        facts = [words.say("disks", count=puzzle.disks)]
        if pegs_differ:
            facts.append(words.say("pegs", count=puzzle.pegs))
        if puzzle.rules in ("cyclic", "adjacent"):
            facts.append(words.say(puzzle.rules))
        if subject.title and subject.heading(words) != heading:
            names.append(subject.heading(words))
        else:
            names.append(strong(" · ".join(facts)))
    return names


def _board_width(area: Area, count: int, columns: int) -> float:
    """How wide a well-shaped board can be in a grid."""
    rows = ceil(count / columns)
    return min(area.width / columns, area.height / rows * CELL_SHAPE)

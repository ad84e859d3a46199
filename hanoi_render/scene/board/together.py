"""Several boards on one clock and one scale, each with its count."""

from math import ceil, sqrt

from ...beats.story import Beat, Kind
from ...style.words import Phrase, Piece, strong
from ..header import Row
from ..look import Look
from ..motion import Act
from ..shapes import Area, Scene, around
from ..subject import Subject, Subjects, shared_heading
from .geometry import Needs, needs_of
from .view import BoardView

GAP, LABEL, UNDER_LABEL, WHOLE_BOARD = 38, 42, 8, 1000  # at 720p
APART = 16  # more room on each side of a board, so that two do not read as one
CELL_SHAPE = 1.7  # the width of a cell over its height, where it suits a board best


class Together:
    """A grid of boards. The beats are those of the longest story; a board that is done waits."""

    def __init__(self, look: Look, area: Area, subjects: Subjects) -> None:
        count = len(subjects)
        widths = {n: area.widest_in(count, n, CELL_SHAPE) for n in range(1, count + 1)}
        columns = max(widths, key=widths.__getitem__)
        look = look.scaled(min(1, sqrt(widths[columns] / look.px(WHOLE_BOARD))))
        needs = needs_of([subject.story for subject in subjects])
        apart = look.px(APART)
        grid = area.inset(-apart, 0).cells(columns, ceil(count / columns), look.px(GAP))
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
        acts = [board.act(beat, marked) for board in self._boards]
        still = tuple(layer for act in acts for layer in act.still)
        return Act(still, tuple(flyer for act in acts for flyer in act.flyers))


class _Board:
    def __init__(
        self, look: Look, cell: Area, subject: Subject, needs: Needs, name: Phrase, prefix: str
    ) -> None:
        theme = look.theme._replace(palette=subject.theme.palette, labels=subject.theme.labels)
        self._look = look._replace(theme=theme, peg_names=subject.peg_names)
        self._story = subject.story
        self._name = name
        last = self._story.beat(self._story.last_beat)
        longest = [self._words(last._replace(landed=landed))[0] for landed in (True, False)]
        label_height = Row("", look, cell, look.px(LABEL), longest).height + look.px(UNDER_LABEL)

        def view_in(area: Area) -> BoardView:
            return BoardView(self._look, area.below(area.y + label_height), subject, needs, prefix)

        spare = view_in(cell).extent(True, True).y - cell.y - label_height
        self.area = cell.inset(0, spare // 2)
        self.view = view_in(self.area)
        self._row = Row(f"{prefix}count", look, self.area, look.px(LABEL), longest)
        at_end = self.view.act(last, marked=False).at(1)
        self._waiting = Act((self._row.layer(*self._words(last)), *at_end))

    def act(self, lead: Beat, marked: bool) -> Act:
        if lead.step > self._story.last_step:
            return self._waiting
        beat = self._story.beat(lead.step)._replace(landed=lead.landed)
        return self.view.act(beat, marked).over(self._row.layer(*self._words(beat)))

    def _words(self, beat: Beat) -> tuple[Phrase, str]:
        """The name with the count, and their colour if something is wrong."""
        words, theme, mistakes = self._look.words, self._look.theme, self._story.mistakes
        key = "so_far" if theme.total and self._story.is_solution else "step"
        count, colour = words.phrase(key, step=beat.step, total=mistakes.total), ""
        if beat.kind is Kind.ILLEGAL:
            count, colour = words.phrase("illegal", step=beat.step), theme.error
        elif self._story.is_over(beat) and mistakes.unfinished:
            count, colour = words.phrase("unfinished"), theme.warning
        elif self._story.is_over(beat):
            count = words.phrase("done_in", moves=words.phrase("moves", count=beat.step))
        pieces = *self._name.pieces, Piece("   ", "plain"), *count.pieces
        return Phrase(pieces, words.right_to_left), colour


def _names(look: Look, subjects: Subjects) -> list[Phrase]:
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
        has_own_title = subject.title and subject.heading(words) != heading
        names.append(subject.heading(words) if has_own_title else strong(" · ".join(facts)))
    return names

"""What a worksheet asks for: the boards after some moves, or the trace of the calls.

An exercise is a row of items. It says how many fit on a page, and draws each in its cell.
"""

from math import ceil

from ...beats.beat import Beat, Kind
from ...beats.story import Chosen
from ...errors import InputError
from ...options import Style
from ...puzzle.board import Move
from ...puzzle.recursion import Call
from ...style.words import Phrase, Piece
from ..area import Area
from ..board.geometry import FEWEST_LEVELS, needs_of
from ..board.view import BoardView
from ..captions import Captions
from ..header import Row
from ..look import MIN_TEXT, Look, too_small
from ..shapes import Box, Scene, group
from ..subject import Subject
from .gaps import GAP, Pen, Sentence

# Lengths on A4, where 6 pixels make a millimetre.
TEXT, SMALLEST_TEXT, BETWEEN_CELLS, PADDING = 24, 18, 12, 12
ABOVE_BOARD, UNDER_BOARD, LEVEL, PEG_ROOM = 72, 44, 21, 80
LINE, INDENT = 46, 40
BOARD_SCALE = 0.6
MOST_COLUMNS = 3
MOST_LEVELS = 20  # more disks than these get thinner
MOST_STRETCH = 1.8  # of an item's height, to fill the page


class BoardExercise:
    """The start, a worked move, and for each other step a sentence with gaps and empty pegs."""

    def __init__(
        self, look: Look, subject: Subject, chosen: Chosen, area: Area, columns: int, is_key: bool
    ) -> None:
        story, px = subject.story, look.px
        self._look = look
        self._pen = pen = Pen(look, look.peg_names, is_key)
        self._beats = [story.beat(0), *(beat for beat in story.beats(chosen) if beat.move)]
        self.count = len(self._beats)
        # Step 1 is worked as an example, unless that leaves nothing to do.
        self._last_given = 1 if self.count > 2 else 0

        levels = min(max(story.puzzle.disks, FEWEST_LEVELS), MOST_LEVELS) + 1
        height = px(ABOVE_BOARD + UNDER_BOARD + levels * LEVEL)
        sentence_width = pen.width(_move(look, Move(1, 0, 0)))
        width = max(px(PEG_ROOM) * story.puzzle.pegs, sentence_width * px(SMALLEST_TEXT))
        most_columns = min(MOST_COLUMNS, int(area.width // (width + px(3 * PADDING))))
        # Fewer columns give more room to draw, if they take no more pages.
        choices = [columns] if columns else range(min(2, most_columns), most_columns + 1)
        grids = [_cells(area, self.count, max(1, n), height, px(BETWEEN_CELLS)) for n in choices]
        self.cells = min(grids, key=lambda cells: ceil(self.count / len(cells)))

        cell = self.cells[0]._replace(x=0, y=0)
        inner = cell.inset(px(PADDING), px(PADDING))
        self._size = _fitting(look, inner.width / sentence_width)
        self._line = inner._replace(height=px(ABOVE_BOARD - PADDING) - self._size // 3)
        self._task = Captions(look, subject, Style()).said(self._beats[0]).caption
        widest_title = look.words.phrase("step", step=story.last_step)
        self._title = Row("title", look, inner, px(TEXT), [widest_title])
        border = Box(*cell, look.rounded(12)).outlined(look.theme.peg, px(2))
        needs = needs_of([story])._replace(carried=0)
        under_words = inner.below(px(ABOVE_BOARD))
        self._board = BoardView(look.scaled(BOARD_SCALE), under_words, subject, needs)
        self._empty: Scene = ((group("border", border),), *self._board.fixed)

    def item(self, index: int) -> Scene:
        """A cell, at the origin."""
        beat = self._beats[index]
        is_given = beat.step <= self._last_given
        sentence = _move(self._look, beat.move) if beat.move else Sentence(self._task, ())
        size = min(self._size, int(self._line.width / self._pen.width(sentence)))
        title = self._title.layer(self._look.words.phrase("step", step=beat.step))
        scene = (*self._empty, title, (self._pen.write(sentence, self._line, size, is_given),))
        if is_given or self._pen.is_key:
            scene += self._board.act(beat, marked=False).at(1)
        return scene


class TraceExercise:
    """A line for each call and each move, indented under its caller. The first lines are given."""

    def __init__(
        self, look: Look, subject: Subject, chosen: Chosen, area: Area, is_key: bool
    ) -> None:
        if not isinstance(chosen, range):
            raise InputError("a trace needs a span of steps, as in --steps 3:9.")
        self._look, self._story = look, subject.story
        self._function = subject.function()
        beats = [beat for beat in self._story.beats(chosen) if beat.move or beat.kind is Kind.CALL]
        *callers, _ = self._path(beats[0])
        self._lines = list(enumerate(map(self._sentence, callers)))
        for path in map(self._path, beats):
            self._lines.append((len(path) - 1, self._sentence(path[-1])))
        self.count = len(self._lines)
        self._given = min(len(callers) + 2, self.count - 1)

        answers = {answer for _, sentence in self._lines for answer in sentence.answers}
        self._pen = pen = Pen(look, answers, is_key)
        self.cells = _cells(area, self.count, 1, look.px(LINE), 0)
        widest = max(pen.width(sentence) for _, sentence in self._lines)
        deepest = max(1, *(depth for depth, _ in self._lines))
        self._indent = min(look.px(INDENT), area.width // 2 // deepest)
        self._size = _fitting(look, (area.width - deepest * self._indent) / widest)

    def item(self, index: int) -> Scene:
        """A line, at the origin."""
        depth, sentence = self._lines[index]
        indent = depth * self._indent
        _, _, width, height = self.cells[0]
        line = Area(indent, 0, width - indent, height - self._size // 3)
        if sentence.phrase.right_to_left:  # the indents are those of code, in any language
            line = line._replace(width=ceil(self._pen.width(sentence) * self._size))
        return ((self._pen.write(sentence, line, self._size, index < self._given),),)

    def _path(self, beat: Beat) -> list[Call | Move]:
        """The call or the move of a beat, after the calls that lead to it."""
        calls = [each.call for each in self._story.focus(beat).calls]
        return [*calls, beat.move] if beat.move else [*calls]

    def _sentence(self, part: Call | Move) -> Sentence:
        if isinstance(part, Move):
            return _move(self._look, part)
        arguments = self._function.arguments(part, self._look.peg_names)
        texts = [f"{self._function.name(part)}("]
        for _ in arguments:
            texts += [GAP, ", "]
        texts[-1] = ")"
        return Sentence(Phrase(tuple(Piece(text, "code") for text in texts)), tuple(arguments))


def _move(look: Look, move: Move) -> Sentence:
    """A language may name the disk and the pegs in any order."""
    names = look.peg_names
    answers = {"disk": str(move.disk), "source": names[move.source], "target": names[move.target]}
    phrase = look.words.phrase("move", **{field: GAP + field for field in answers})
    fields = [text.removeprefix(GAP) for text, _ in phrase.pieces if text.startswith(GAP)]
    pieces = [Piece(GAP if text.startswith(GAP) else text, "plain") for text, _ in phrase.pieces]
    return Sentence(phrase._replace(pieces=tuple(pieces)), tuple(map(answers.__getitem__, fields)))


def _cells(area: Area, count: int, columns: int, least_height: int, gap: int) -> list[Area]:
    """The cells of one page. Pages share the rows evenly."""
    most_rows = (area.height + gap) // (least_height + gap)
    if most_rows < 1:
        raise too_small("the exercise", "give --size a4")
    all_rows = ceil(count / columns)
    rows = ceil(all_rows / ceil(all_rows / most_rows))
    height = min(area.height, round(rows * least_height * MOST_STRETCH))
    return area._replace(height=height).cells(columns, rows, gap)


def _fitting(look: Look, largest: float) -> int:
    size = min(look.px(TEXT), int(largest))
    if size < max(MIN_TEXT, look.px(SMALLEST_TEXT) // 2):
        raise too_small("the sentences", "shorter peg names and fewer --columns")
    return size

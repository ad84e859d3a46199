"""What a worksheet asks for: the boards after some moves, or the trace of the calls."""

from collections.abc import Iterable
from math import ceil

from ...beats.beat import Beat, Kind
from ...beats.story import Chosen
from ...errors import InputError
from ...options import Style
from ...puzzle.board import Move
from ...puzzle.recursion import Call
from ...style.words import Phrase, Piece
from ...text.shaping import measure
from ..area import Area, evenly
from ..board.geometry import FEWEST_LEVELS, needs_of
from ..board.view import BoardView
from ..captions import Captions
from ..header import Row
from ..look import MIN_TEXT, Look, label, too_small
from ..shapes import Box, Layer, Scene, Shape, Spans, Text, group
from ..subject import Subject
from ..typesetting import width_of

# Lengths on A4, where 6 pixels make a millimetre.
TEXT, SMALLEST_TEXT, BETWEEN_CELLS, PADDING = 24, 18, 12, 12
ABOVE_BOARD, UNDER_BOARD, LEVEL, PEG_ROOM = 72, 44, 21, 80
LINE, INDENT = 46, 40
BOARD_SCALE = 0.6
MOST_COLUMNS = 3
MOST_LEVELS = 20  # more disks than these get thinner
MOST_STRETCH = 1.8  # of an item's height, to fill the page
GAP = "\0"  # starts the text of a piece that the student fills in, and the answer follows
NARROWEST_GAP = 2.2  # as a share of the text's size
HANDWRITING = 1.3  # how much wider it is than print

# The cells of one page, and the items of all pages.
Exercise = tuple[list[Area], list[Scene]]


def on_boards(
    look: Look, subject: Subject, chosen: Chosen, area: Area, columns: int | None, is_key: bool
) -> Exercise:
    """The start, a worked move, and for each other step a sentence with gaps and empty pegs."""
    story, px = subject.story, look.px
    beats = [story.beat(0), *(beat for beat in story.beats(chosen) if beat.move)]
    # Step 1 is worked as an example, unless that leaves nothing to do.
    last_given = 1 if len(beats) > 2 else 0
    pen = _Pen(look, look.peg_names)

    levels = min(max(story.puzzle.disks, FEWEST_LEVELS), MOST_LEVELS) + 1
    height = px(ABOVE_BOARD + UNDER_BOARD + levels * LEVEL)
    sentence_width = pen.width(_move(look, Move(1, 0, 0)))
    width = max(px(PEG_ROOM) * story.puzzle.pegs, sentence_width * px(SMALLEST_TEXT))
    most_columns = min(MOST_COLUMNS, int(area.width // (width + px(3 * PADDING))))
    # Fewer columns give more room to draw, if they take no more pages.
    choices = [columns] if columns else range(min(2, most_columns), most_columns + 1)
    grids = [_cells(area, len(beats), max(1, n), height, px(BETWEEN_CELLS)) for n in choices]
    cells = min(grids, key=lambda cells: ceil(len(beats) / len(cells)))

    cell = cells[0]._replace(x=0, y=0)
    inner = cell.inset(px(PADDING), px(PADDING))
    size = _fitting(look, inner.width / sentence_width)
    line = inner._replace(height=px(ABOVE_BOARD - PADDING) - size // 3)
    task = Captions(look, subject, Style()).said(beats[0]).caption
    title = Row("title", look, inner, px(TEXT), [look.words.phrase("step", step=story.last_step)])
    border = group("border", Box(*cell, look.rounded(12)).outlined(look.theme.peg, px(2)))
    needs = needs_of([story])._replace(carried=0)
    board = BoardView(look.scaled(BOARD_SCALE), inner.below(px(ABOVE_BOARD)), subject, needs)

    def item(beat: Beat) -> Scene:
        is_told = is_key or beat.step <= last_given
        sentence = _move(look, beat.move) if beat.move else task
        words = pen.write(sentence, line, min(size, int(line.width / pen.width(sentence))), is_told)
        step = title.layer(look.words.phrase("step", step=beat.step))
        disks = board.act(beat, marked=False).at(1) if is_told else ()
        return (border,), *board.fixed, step, words, *disks

    return cells, list(map(item, beats))


def on_calls(look: Look, subject: Subject, chosen: Chosen, area: Area, is_key: bool) -> Exercise:
    """A line for each call and each move, indented under its caller. The first lines are given."""
    if not isinstance(chosen, range):
        raise InputError("a trace needs a span of steps, as in --steps 3:9.")
    function = subject.function()

    def written(call: Call) -> Phrase:
        texts = [f"{function.name(call)}("]
        for argument in function.arguments(call, look.peg_names):
            texts += [GAP + argument, ", "]
        texts[-1] = ")"
        if subject.story.puzzle.pegs > 3:  # the page does not say where a tower is best split
            texts[1] = texts[1].removeprefix(GAP)
        return Phrase(tuple(Piece(text, "code") for text in texts))

    beats = [beat for beat in subject.story.beats(chosen) if beat.move or beat.kind is Kind.CALL]
    # Each line has its depth. The calls that are open at the first beat lead up to it.
    callers = beats[0].focus.calls if beats[0].move else beats[0].focus.calls[:-1]
    lines = [(depth, written(each.call)) for depth, each in enumerate(callers)]
    for beat in beats:
        if beat.move:
            lines.append((len(beat.focus.calls), _move(look, beat.move)))
        else:
            lines.append((len(beat.focus.calls) - 1, written(beat.focus.calls[-1].call)))
    given = len(lines) if is_key else min(len(callers) + 2, len(lines) - 1)

    pieces = (text for _, sentence in lines for text, _ in sentence.pieces)
    pen = _Pen(look, {text.removeprefix(GAP) for text in pieces if text.startswith(GAP)})
    cells = _cells(area, len(lines), 1, look.px(LINE), 0)
    deepest = max(1, *(depth for depth, _ in lines))
    indent = min(look.px(INDENT), area.width // 2 // deepest)
    widest = max(pen.width(sentence) for _, sentence in lines)
    size = _fitting(look, (area.width - deepest * indent) / widest)
    down = cells[0].height - size // 3
    items: list[Scene] = []
    for index, (depth, sentence) in enumerate(lines):
        # A line is no wider than its words, so the indents are those of code in any language.
        line = Area(depth * indent, 0, ceil(pen.width(sentence) * size), down)
        items.append((pen.write(sentence, line, size, is_told=index < given),))
    return cells, items


class _Pen:
    """Sets sentences with gaps. All gaps are equally wide, so that none hints at its answer."""

    def __init__(self, look: Look, answers: Iterable[str]) -> None:
        self._look = look
        widest = max(measure(answer, look.bold) for answer in answers)
        strokes = round(max(NARROWEST_GAP, HANDWRITING * widest) / measure("_", look.regular))
        self._blank = Piece("_" * strokes, "plain")

    def width(self, sentence: Phrase) -> float:
        """At size 1."""
        return width_of(self._spans(sentence))

    def write(self, sentence: Phrase, area: Area, size: int, is_told: bool) -> Layer:
        """A sentence that stands on the bottom of an area, with its answers if it `is_told`."""
        look, y = self._look, area.bottom
        parts = list(zip(sentence.pieces, self._spans(sentence), strict=True))
        x: float = area.x
        if sentence.right_to_left:
            parts.reverse()
            x = area.right - self.width(sentence) * size
        shapes: list[Shape] = []
        for (text, _), span in parts:
            left, width = round(x), width_of([span]) * size
            if is_told and text.startswith(GAP):
                rule = Box(left, y + size // 7, round(width), look.px(1), 0, look.theme.muted)
                middle, answer = left + rule.width // 2, text.removeprefix(GAP)
                shapes += [rule, label(middle, y, answer, size, look.theme.literal, look.bold, 0.5)]
            else:
                shapes.append(Text(left, y, (span,), size, 0, sentence.right_to_left))
            x += width
        return (group("sentence", *shapes),)

    def _spans(self, sentence: Phrase) -> Spans:
        pieces = (self._blank if each.text.startswith(GAP) else each for each in sentence.pieces)
        return self._look.spans(Phrase(tuple(pieces)), self._look.theme.text)


def _move(look: Look, move: Move) -> Phrase:
    source, target = GAP + look.peg_names[move.source], GAP + look.peg_names[move.target]
    phrase = look.words.phrase("move", disk=GAP + str(move.disk), source=source, target=target)
    return phrase._replace(pieces=tuple(Piece(text, "plain") for text, _ in phrase.pieces))


def _cells(area: Area, count: int, columns: int, least_height: int, gap: int) -> list[Area]:
    """The cells of one page."""
    most_rows = (area.height + gap) // (least_height + gap)
    if most_rows < 1:
        raise too_small("the exercise", "give --size a4")
    rows = evenly(ceil(count / columns), most_rows)
    height = min(area.height, round(rows * least_height * MOST_STRETCH))
    return area._replace(height=height).cells(columns, rows, gap)


def _fitting(look: Look, largest: float) -> int:
    size = min(look.px(TEXT), int(largest))
    if size < max(MIN_TEXT, look.px(SMALLEST_TEXT) // 2):
        raise too_small("the sentences", "shorter peg names and fewer --columns")
    return size

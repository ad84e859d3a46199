"""An exercise on paper, or its key: the same pages, with the gaps filled in."""

from collections.abc import Iterable, Iterator
from math import ceil

from ...beats.story import Beat, Chosen, Kind
from ...errors import InputError
from ...options import Style
from ...puzzle.board import Move
from ...puzzle.moves import length
from ...puzzle.recursion import Call
from ...style.words import Phrase, Piece, strong
from ...text.shaping import measure
from ...values import PAPERS
from ..board.geometry import FEWEST_LEVELS, needs_of
from ..board.view import BoardView
from ..captions import Captions
from ..header import RATHER_WRAP, Row, goal_inset
from ..look import MIN_TEXT, Look, label, too_small
from ..panels.listing import printed_function
from ..shapes import Area, Box, Layer, Scene, Shape, Spans, Text, evenly, group
from ..subject import Subject
from ..typesetting import width_of
from . import in_cells, moved

MOST_BEATS = 5_000
# Lengths on A4, where 6 pixels make a millimetre.
MARGIN, BETWEEN, AROUND_CODE, NAME_WIDTH = 64, 16, 20, 500
HEADING, INSTRUCTION, CODE, TEXT, SMALLEST_TEXT = 42, 26, 22, 24, 18
BETWEEN_CELLS, PADDING = 12, 12
ABOVE_BOARD, UNDER_BOARD, LEVEL, PEG_ROOM = 72, 44, 21, 80
LINE, INDENT = 46, 40
BOARD_SCALE = 0.6
MOST_COLUMNS = 3
MOST_LEVELS = 20  # more disks than these get thinner
MOST_STRETCH = 1.8  # of an item's height, to fill the page
GAP = "\0"  # starts the text of a piece that the student fills in, and the answer follows
NARROWEST_GAP = 2.2  # as a share of the text's size
HANDWRITING = 1.3  # how much wider it is than print
Exercise = tuple[list[Area], list[Scene]]  # the cells of one page, and the items of all pages


class Worksheet:
    """Each page has the title, a line for the name and the instruction, above its items."""

    def __init__(
        self, look: Look, subject: Subject, style: Style, chosen: Chosen, is_key: bool
    ) -> None:
        _check(subject, chosen)
        story, words, a4 = subject.story, look.words, PAPERS["a4"]
        self.size = style.size or a4
        unit = 1 if self.size in PAPERS.values() else min(self.size) / min(a4)
        theme = look.theme._replace(caption=True, align="left")
        self._look = look = look._replace(theme=theme, unit=unit)
        self._free = Area(0, 0, *self.size).inset(look.px(MARGIN), look.px(MARGIN))

        heading = subject.heading(words)
        for_moves = "exercise_moves" if story.mistakes.wasted else "exercise_fewest"
        instruction = words.phrase("exercise_calls" if story.shows_calls else for_moves)
        # No count of the moves, which an exam may ask for.
        said = [words.say("key") if is_key else "", heading.text, instruction.text]
        self.description = " – ".join(filter(None, said))
        self._head: Scene = (self._title_and_name(heading, is_key),)
        goal, room, lowest = goal_inset(look, self._free, story.puzzle)
        self._head += self._words("instruction", instruction, INSTRUCTION, room.width), *goal
        if story.puzzle.rules != "classic":
            names, arcs = look.peg_names, sorted(story.puzzle.arcs)
            arrows = strong(", ".join(f"{names[a]} → {names[b]}" for a, b in arcs))
            rules = words.phrase("allowed", moves=arrows)
            self._head += (self._words("rules", rules, TEXT, room.width),)
        self._free = self._free.below(max(self._free.y, lowest + look.px(BETWEEN)))

        if story.shows_calls:
            self._head += self._function(subject)
            self._cells, self._items = _on_calls(look, subject, chosen, self._free, is_key)
        else:
            self._cells, self._items = _on_boards(look, subject, chosen, self._free, style, is_key)
        self.page_count = ceil(len(self._items) / len(self._cells))

    def pages(self) -> Iterator[Scene]:
        return in_cells(self._head, self._cells, self._items)

    def _take(self, height: int) -> Area:
        strip = self._free._replace(height=height)
        self._free = self._free.below(strip.bottom + self._look.px(BETWEEN))
        return strip

    def _title_and_name(self, heading: Phrase, is_key: bool) -> Layer:
        look, px = self._look, self._look.px
        left = self._free.right - px(NAME_WIDTH)
        beside = self._free._replace(width=left - self._free.x - px(BETWEEN))
        title = Row("heading", look, beside, px(HEADING), [heading])
        strip = self._take(max(title.height, px(HEADING)))
        y, ink = strip.y + px(HEADING) * 9 // 10, look.theme.text
        if is_key:
            word = label(strip.right, y, look.words.say("key"), px(TEXT), ink, look.bold, anchor=1)
            return (*title.layer(heading), group("name", word))
        word = label(left, y, look.words.say("name"), px(TEXT), ink, look.regular)
        start = left + round(width_of(word.spans) * word.size) + px(BETWEEN)
        rule = Box(start, y + px(3), strip.right - start, px(1), 0, ink)
        return (*title.layer(heading), group("name", word, rule))

    def _words(self, name: str, phrase: Phrase, size: int, width: int) -> Layer:
        room = self._free._replace(width=width)
        row = Row(name, self._look, room, self._look.px(size), [phrase], RATHER_WRAP)
        self._take(row.height)
        return row.layer(phrase, self._look.theme.text)

    def _function(self, subject: Subject) -> Scene:
        look, padding = self._look.on(self._look.theme.panel), self._look.px(AROUND_CODE)
        function = subject.function()
        if not function.lines:
            raise InputError(
                "a trace is of one function, and this start and goal take several. "
                "Leave --calls out."
            )
        width = self._free.width - 2 * padding
        code, height = printed_function(look, function, width, look.px(CODE))
        card = self._take(height + 2 * padding)
        ground = Box(*card, look.rounded(12), look.theme.background)
        return (group("card", ground),), moved(code, card.inset(padding, padding))


def _check(subject: Subject, chosen: Chosen) -> None:
    story = subject.story
    if not story.is_solution:
        raise InputError(
            "these moves do not solve the puzzle, so they make no key. "
            "Leave --worksheet out to see where they go wrong."
        )
    if story.shows_calls and not isinstance(chosen, range):
        raise InputError("a trace needs a span of steps, as in --steps 3:9.")
    if length(chosen) > MOST_BEATS:
        raise InputError(
            f"a worksheet holds up to {MOST_BEATS:,} moves, calls and returns. "
            "Choose some with --steps, as in --steps 0:15."
        )
    if not any(map(story.step_of, chosen)):
        raise InputError("this worksheet has no move to ask for. Choose other --steps or a --goal.")


def _on_boards(
    look: Look, subject: Subject, chosen: Chosen, area: Area, style: Style, is_key: bool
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
    most = min(MOST_COLUMNS, int(area.width // (width + px(3 * PADDING))))
    # Fewer columns give more room to draw, if they take no more pages.
    choices = [style.columns] if style.columns else range(min(2, most), most + 1)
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


def _on_calls(look: Look, subject: Subject, chosen: Chosen, area: Area, is_key: bool) -> Exercise:
    """A line for each call and each move, indented under its caller. The first lines are given."""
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

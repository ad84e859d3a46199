"""An exercise on paper, or its key: the same pages, with the gaps filled in."""

from collections.abc import Iterator
from math import ceil

from ...beats.story import Chosen
from ...errors import InputError
from ...options import Style
from ...puzzle.model import Puzzle
from ...puzzle.moves import length
from ...style.words import Phrase, strong
from ...text.shaping import measure
from ...values import PAPERS
from ..area import Area
from ..board.furniture import goal_inset
from ..header import RATHER_WRAP, Row
from ..look import Look, label
from ..panels.listing import printed_function
from ..shapes import Box, Layer, Scene, group
from ..subject import Subject
from . import in_cells, moved
from .exercises import TEXT, on_boards, on_calls

MOST_BEATS = 5_000
# Lengths on A4, where 6 pixels make a millimetre.
MARGIN, BETWEEN, PADDING = 64, 16, 20
HEADING, INSTRUCTION, CODE = 42, 26, 22
NAME_WIDTH = 500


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
        self._head += (self._rules(story.puzzle, room.width),)
        self._free = self._free.below(max(self._free.y, lowest + look.px(BETWEEN)))

        if story.shows_calls:
            self._head += self._function(subject)
            exercise = on_calls(look, subject, chosen, self._free, is_key)
        else:
            exercise = on_boards(look, subject, chosen, self._free, style.columns, is_key)
        self._cells, self._items = exercise
        self.page_count = ceil(len(self._items) / len(self._cells))

    def pages(self) -> Iterator[Scene]:
        return in_cells(self._head, self._cells, self._items)

    def _take(self, height: int) -> Area:
        """The next strip of the page."""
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
        start = left + round(measure(word.text, look.regular) * word.size) + px(BETWEEN)
        rule = Box(start, y + px(3), strip.right - start, px(1), 0, ink)
        return (*title.layer(heading), group("name", word, rule))

    def _words(self, name: str, phrase: Phrase, size: int, width: int) -> Layer:
        room = self._free._replace(width=width)
        row = Row(name, self._look, room, self._look.px(size), [phrase], RATHER_WRAP)
        self._take(row.height)
        return row.layer(phrase, self._look.theme.text)

    def _rules(self, puzzle: Puzzle, width: int) -> Layer:
        if puzzle.rules == "classic":
            return ()
        names = self._look.peg_names
        arrows = [f"{names[source]} → {names[target]}" for source, target in sorted(puzzle.arcs)]
        rules = self._look.words.phrase("allowed", moves=strong(", ".join(arrows)))
        return self._words("rules", rules, TEXT, width)

    def _function(self, subject: Subject) -> Scene:
        look, padding = self._look.on(self._look.theme.panel), self._look.px(PADDING)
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
    if length(chosen) > MOST_BEATS:
        raise InputError(
            f"a worksheet holds up to {MOST_BEATS:,} moves, calls and returns. "
            "Choose some with --steps, as in --steps 0:15."
        )
    if not any(map(story.step_of, chosen)):
        raise InputError("this worksheet has no move to ask for. Choose other --steps or a --goal.")

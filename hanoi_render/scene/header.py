"""Rows of words above a board: heading, step title, progress line, caption and notes."""

from functools import lru_cache

from ..beats.story import Beat, Kind
from ..options import Style
from ..puzzle.model import Puzzle, is_tower, stacks_of
from ..style.colours import mix
from ..style.words import Phrase
from .board.disks import Disks
from .board.furniture import Furniture
from .board.geometry import Geometry, Needs
from .captions import Captions, Said
from .look import MIN_TEXT, Look, label, too_small
from .shapes import HALF_CAPITAL, Area, Layer, Scene, Spans, Text, dot, group, pill
from .subject import Subjects, lead_of, shared_heading
from .typesetting import width_of, wrapped

# Sizes at 720p.
HEADING, TITLE, CAPTION, NOTE = 52, 54, 36, 28
TITLE_UNDER_HEADING, CAPTION_UNDER_HEADING = 38, 32
CAPTION_ALONE = 48  # where a slide's own title says the step
TRACK_WIDTH, SHORTEST_TRACK, TRACK_HEIGHT, TRACK_GAP = 280, 140, 8, 34
GOAL_WIDTH, GOAL_HEIGHT, GOAL_WORD = 280, 134, 24
GOAL_SCALE = 0.3
CHART_SCALE = 0.7  # above the frame of a plot
LEADING = 1.24
ASCENT = 0.92  # from the top of a row to its first baseline, as a share of the text's size
# The share of its wanted size down to which a text shrinks on one line. Then it wraps as well.
RATHER_WRAP, EVENLY, RATHER_SHRINK = 1, 0.76, 0.42
ON_TWO_LINES, MOST_LINES = 0.7, 4  # the share of that size down to which it takes two
SMALLEST_ON_ONE_LINE = 9


class Row:
    """It is sized once, for the longest of the texts that it will hold, so that nothing jumps."""

    def __init__(
        self, name: str, look: Look, area: Area, size: int, texts: list[Phrase], fit: float = EVENLY
    ) -> None:
        self._name = name
        self._look = look
        self._area = area
        samples = [look.spans(phrase) for phrase in texts if phrase.pieces]
        self.size, self.lines = _fitted(samples, area.width, size, fit)
        self.width = round(max(map(width_of, samples), default=0) * self.size)
        self.height = round(self.lines * self.size * LEADING)
        self.baseline = area.y + round(self.size * ASCENT)
        self.layer = lru_cache(maxsize=512)(self._layer)

    def _layer(self, phrase: Phrase, colour: str = "") -> Layer:
        """A phrase in the row, in its usual colours or all in one."""
        if not phrase.pieces or not self.size:
            return ()
        spans, size = self._look.spans(phrase, colour), self.size
        lines = wrapped(spans, self._area.width / size)
        while len(lines) > self.lines and size > 1:
            size -= 1  # a font whose digits differ in width can outgrow the longest sample
            lines = wrapped(spans, self._area.width / size)
        anchor = _anchor_of(self._look, phrase.right_to_left)
        x = self._area.x + int(self._area.width * anchor)
        leading = round(self.size * LEADING)
        texts = [
            Text(x, self.baseline + index * leading, line, size, anchor, phrase.right_to_left)
            for index, line in enumerate(lines)
        ]
        return (group(self._name, *texts),)


class Header:
    """The words at the top of an area, beside a goal that is no tower. A `notice` always stays."""

    def __init__(
        self, look: Look, area: Area, subjects: Subjects, style: Style, notice: Phrase
    ) -> None:
        self.captions = Captions(look, lead_of(subjects), style)
        self._mistakes = lead_of(subjects).story.mistakes
        self._whole = self._free = area
        goal: Scene = ()
        lowest = area.y
        if style.board and len(subjects) == 1:
            goal, self._free, lowest = goal_inset(look, area, subjects[0].story.puzzle)
        self._look = look = look.scaled(CHART_SCALE if look.theme.frame else 1)

        heading, wordiest = shared_heading(subjects, look.words), self.captions.wordiest()
        heading_row = self._row("heading", HEADING, [heading])
        if heading.pieces and not heading_row.size:
            raise too_small("the title", "leave it out")
        title_size = TITLE_UNDER_HEADING if heading.pieces else TITLE
        caption_size = CAPTION_UNDER_HEADING if heading.pieces else CAPTION
        if not look.theme.titled:
            caption_size = CAPTION_ALONE
        titles = [said.title for said in wordiest] if look.theme.titled else []
        self._title = self._row("title", title_size, titles, RATHER_SHRINK)
        if self._title.size:  # the caption must not outweigh a title that had to shrink
            caption_size = min(caption_size, round(self._title.size / look.unit))
        # A mend is the main message, so it takes the caption's place.
        mends = [said.mend for said in wordiest]
        self._mend = Row("mend", look, self._free, look.px(caption_size), mends, RATHER_WRAP)
        under_mend = self._free.y + self._mend.height
        self._caption = self._row("caption", caption_size, [said.caption for said in wordiest])
        self._free = self._free.below(max(self._free.y, under_mend))
        remark_size = min(NOTE, self._mend.size / look.unit or NOTE)
        self._remark = self._row("remark", remark_size, [said.remark for said in wordiest])
        notice_row = self._row("notice", NOTE, [notice])
        fixed = heading_row.layer(heading) + notice_row.layer(notice)

        self._track = None
        if look.theme.progress and self._title.size and self._mistakes.total:
            self._track = self._place_track()
            grey = mix(look.theme.peg, look.theme.background, 0.4)
            fixed += (group("progress track", pill(*self._track, grey)),)
        self.fixed = (fixed, *goal)
        self.area = area._replace(height=max(self._free.y, lowest) - area.y)

    def rest(self, gap: int) -> Area:
        """The room that is left, from a gap below the header if there is one."""
        return self._whole.below(self.area.bottom + gap) if self.area.height else self._whole

    def layers(self, beat: Beat, said: Said) -> Scene:
        theme = self._look.theme
        alarm = theme.error if beat.kind is Kind.ILLEGAL else ""
        return (
            self._title.layer(said.title, alarm),
            self._mend.layer(said.mend, theme.text) or self._caption.layer(said.caption),
            self._remark.layer(said.remark, alarm or theme.warning),
            *(self._progress(self._track, beat) if self._track else ()),
        )

    def _row(self, name: str, size: float, texts: list[Phrase], fit: float = EVENLY) -> Row:
        row = Row(name, self._look, self._free, self._look.px(size), texts, fit)
        self._free = self._free.below(self._free.y + row.height)
        return row

    def _place_track(self) -> Area:
        """Beside the title if there is room, or else in a row of its own."""
        look, px, title, free = self._look, self._look.px, self._title, self._free
        anchor, height = _anchor_of(look, look.words.right_to_left), px(TRACK_HEIGHT)
        indent = title.width + px(TRACK_GAP)
        width = min(px(TRACK_WIDTH), free.width - indent)
        y = round(title.baseline - HALF_CAPITAL * title.size - height / 2 + px(1))
        if title.lines > 1 or look.theme.align == "center" or width < px(SHORTEST_TRACK):
            indent, width, y = 0, min(px(2 * TRACK_WIDTH), free.width), free.y + px(12)
            self._free = free.below(y + height + px(4))
        return free.inset(indent, 0).below(y).part(width, height, anchor, 0)

    def _progress(self, track: Area, beat: Beat) -> Scene:
        """The line grows as the title changes, but is full only when the last move has landed."""
        look, total, wasted = self._look, self._mistakes.total, self._mistakes.wasted
        side = 1 if look.words.right_to_left else 0

        def up_to(step: int) -> Area:
            return track.part(max(track.height, track.width * step // total), track.height, side, 0)

        step = beat.moves_done if beat.step == total else beat.step
        line = (group("progress", pill(*up_to(step), look.theme.muted)),) if step else ()
        if not wasted or beat.step < wasted:
            return (line,)
        x = up_to(wasted).x if side else up_to(wasted).right
        mark = dot(x, track.y + track.height / 2, look.px(8), look.theme.warning)
        return line, (group("wasted move", mark),)


def goal_inset(look: Look, within: Area, puzzle: Puzzle) -> tuple[Scene, Area, int]:
    """A goal that is no tower, as a small board in the top right corner.

    Also returns the room beside it, and the row at which it ends.
    """
    if is_tower(puzzle.goal):
        return (), within, within.y
    area = within.part(min(look.px(GOAL_WIDTH), within.width // 3), look.px(GOAL_HEIGHT), 1, 0)
    size = look.px(GOAL_WORD)
    theme = look.theme._replace(labels=False, frame=False, pegs=True)
    small = look._replace(theme=theme, peg_names=()).scaled(GOAL_SCALE)
    needs = Needs(puzzle.disks, puzzle.pegs)
    geometry = Geometry(small, area.below(area.y + size), puzzle.pegs, needs)
    disks = Disks(geometry, "goal ").resting(stacks_of(puzzle.goal, puzzle.pegs))
    layers: Scene = (Furniture(geometry, puzzle).stand,), disks
    if size >= MIN_TEXT:
        y, word = geometry.peg_top - look.px(8), look.words.say("goal")
        text = label(area.centre, y, word, size, theme.muted, look.bold, anchor=0.5)
        layers += ((group("goal", text),),)
    return layers, within._replace(width=within.width - area.width - look.px(16)), area.bottom


def _anchor_of(look: Look, right_to_left: bool) -> float:
    """Words start at the side that they are read from, unless the theme centres them."""
    side = 1 if right_to_left else 0
    return 0.5 if look.theme.align == "center" else side


def _fitted(samples: list[Spans], width: int, wanted: int, fit: float) -> tuple[int, int]:
    """The largest size that fits, and its number of lines."""
    if not samples or wanted < MIN_TEXT:
        return 0, 0
    for size in range(wanted, MIN_TEXT - 1, -1):
        allowed = 2 if size > ON_TWO_LINES * fit * wanted else MOST_LINES
        if size > fit * wanted and size >= SMALLEST_ON_ONE_LINE:
            allowed = 1
        if max(map(width_of, samples)) * size > allowed * width:
            continue
        lines = max(len(wrapped(spans, width / size)) for spans in samples)
        if lines <= allowed:
            return size, lines
    raise too_small("the titles", "shorten them")

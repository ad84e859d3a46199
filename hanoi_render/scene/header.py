"""Rows of words above a board: heading, step title, progress line, caption and notes."""

from collections.abc import Sequence
from functools import lru_cache

from ..beats.beat import Beat, Kind
from ..beats.story import Story
from ..style.colours import mix
from ..style.words import Phrase
from .area import Area
from .captions import Said
from .look import MIN_TEXT, Look, too_small
from .shapes import HALF_CAPITAL, Box, Group, Layer, Scene, Text, dot, group, pill
from .typesetting import Spans, width_of, wrapped

# Sizes at 720p.
HEADING, TITLE, CAPTION, NOTE = 52, 54, 36, 28
TITLE_UNDER_HEADING, CAPTION_UNDER_HEADING = 38, 32
CAPTION_ALONE = 48  # where a slide's own title says the step
TRACK_WIDTH, SHORTEST_TRACK, TRACK_HEIGHT, TRACK_GAP = 280, 140, 8, 34
LEADING = 1.24
ASCENT = 0.92  # from the top of a row to its first baseline, as a share of the text's size
# Down to each share of the wanted size, the most lines that a text may take.
Fit = tuple[tuple[float, int], ...]
SHRINK_THEN_WRAP: Fit = ((0.76, 1), (0.5, 2), (0, 4))
RATHER_SHRINK: Fit = ((0.42, 1), (0.3, 2), (0, 4))
RATHER_WRAP: Fit = ((0.5, 2), (0, 4))
SMALLEST_ON_ONE_LINE = 9


class Row:
    """It is sized once, for the longest phrase that it will hold, so that nothing jumps."""

    def __init__(
        self,
        name: str,
        look: Look,
        area: Area,
        size: int,
        longest: Sequence[Phrase],
        fit: Fit = SHRINK_THEN_WRAP,
    ) -> None:
        self._name = name
        self._look = look
        self._area = area
        samples = [look.spans(phrase) for phrase in longest if phrase.pieces]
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
        anchor = anchor_of(self._look, phrase.right_to_left)
        x = self._area.x + int(self._area.width * anchor)
        leading = round(self.size * LEADING)
        texts = [
            Text(x, self.baseline + index * leading, line, size, anchor, phrase.right_to_left)
            for index, line in enumerate(lines)
        ]
        return (Group(self._name, tuple(texts)),)


class Header:
    """The words above the board. A `notice` stays for the whole clip."""

    def __init__(
        self,
        look: Look,
        area: Area,
        story: Story,
        wordiest: list[Said],
        heading: Phrase,
        notice: Phrase,
    ) -> None:
        self._look = look
        self._story = story
        self._free = area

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
        self._remark = self._row("remark", NOTE, [said.remark for said in wordiest])
        notice_row = self._row("notice", NOTE, [notice])
        self.fixed: Layer = heading_row.layer(heading) + notice_row.layer(notice)

        self._track = None
        if look.theme.progress and self._title.size and story.mistakes.total:
            self._track = self._track_beside_title() or self._track_in_a_row()
            self.fixed += (group("progress track", self._track),)
        self.height = self._free.y - area.y

    def layers(self, beat: Beat, said: Said) -> Scene:
        theme = self._look.theme
        is_illegal = beat.kind is Kind.ILLEGAL
        return (
            self._title.layer(said.title, theme.error if is_illegal else ""),
            self._mend.layer(said.mend, theme.text) or self._caption.layer(said.caption),
            self._remark.layer(said.remark, theme.error if is_illegal else theme.warning),
            self._progress(beat),
            self._wasted(beat.step),
        )

    def _row(self, name: str, size: int, longest: list[Phrase], fit: Fit = SHRINK_THEN_WRAP) -> Row:
        """The next row from the top."""
        row = Row(name, self._look, self._free, self._look.px(size), longest, fit)
        self._free = self._free.below(self._free.y + row.height)
        return row

    def _track_beside_title(self) -> Box | None:
        px, title, free = self._look.px, self._title, self._free
        width = min(px(TRACK_WIDTH), free.width - title.width - px(TRACK_GAP))
        if title.lines != 1 or self._look.theme.align == "center" or width < px(SHORTEST_TRACK):
            return None
        x = free.x + title.width + px(TRACK_GAP)
        if self._look.words.right_to_left:
            x = free.right - title.width - px(TRACK_GAP) - width
        y = round(title.baseline - HALF_CAPITAL * title.size - px(TRACK_HEIGHT) / 2 + px(1))
        return self._empty_track(x, y, width)

    def _track_in_a_row(self) -> Box:
        look, free = self._look, self._free
        width = min(look.px(2 * TRACK_WIDTH), free.width)
        x = free.x + int((free.width - width) * anchor_of(look, look.words.right_to_left))
        track = self._empty_track(x, free.y + look.px(12), width)
        self._free = free.below(track.y + track.height + look.px(4))
        return track

    def _empty_track(self, x: int, y: int, width: int) -> Box:
        theme = self._look.theme
        return pill(x, y, width, self._look.px(TRACK_HEIGHT), mix(theme.peg, theme.background, 0.4))

    def _filled(self, track: Box, step: int) -> Box:
        """The part of the track that stands for the moves up to a step."""
        width = max(track.height, track.width * step // self._story.mistakes.total)
        x = track.x + track.width - width if self._look.words.right_to_left else track.x
        return pill(x, track.y, width, track.height, self._look.theme.muted)

    def _progress(self, beat: Beat) -> Layer:
        """The line grows as the title changes, but is full only when the last move has landed."""
        step = beat.moves_done if beat.step == self._story.mistakes.total else beat.step
        if not self._track or not step:
            return ()
        return (group("progress", self._filled(self._track, step)),)

    def _wasted(self, step: int) -> Layer:
        """A dot stays on the progress line where the first move was wasted."""
        wasted = self._story.mistakes.wasted
        if not self._track or not wasted or step < wasted:
            return ()
        part = self._filled(self._track, wasted)
        x = part.x if self._look.words.right_to_left else part.x + part.width
        mark = dot(x, part.y + part.height / 2, self._look.px(8), self._look.theme.warning)
        return (group("wasted move", mark),)


def anchor_of(look: Look, right_to_left: bool) -> float:
    """Words start at the side that they are read from, unless the theme centres them."""
    if look.theme.align == "center":
        return 0.5
    return 1 if right_to_left else 0


def _fitted(samples: list[Spans], width: int, wanted: int, fit: Fit) -> tuple[int, int]:
    """The largest size that fits, and its number of lines."""
    if not samples or wanted < MIN_TEXT:
        return 0, 0
    for size in range(wanted, MIN_TEXT - 1, -1):
        allowed = next(lines for share, lines in fit if size > share * wanted)
        if size < SMALLEST_ON_ONE_LINE:
            allowed = max(allowed, 2)
        if max(map(width_of, samples)) * size > allowed * width:
            continue
        lines = max(len(wrapped(spans, width / size)) for spans in samples)
        if lines <= allowed:
            return size, lines
    raise too_small("the titles", "shorten them")

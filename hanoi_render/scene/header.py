"""The heading, the step title, the progress line, the caption and any notes."""

from ..beats.beat import Beat, Kind
from ..beats.story import Story
from ..style.colours import mix
from ..style.phrases import Phrase
from .area import Area
from .captions import Said
from .look import Look, too_small
from .row import RATHER_SHRINK, RATHER_WRAP, SHRINK_THEN_WRAP, Fit, Row, anchor_of
from .shapes import HALF_CAPITAL, Box, Layer, Scene, dot, group, pill

# Sizes at 720p.
HEADING, TITLE, CAPTION, NOTE = 52, 54, 36, 28
TITLE_UNDER_HEADING, CAPTION_UNDER_HEADING = 38, 32
CAPTION_ALONE = 48  # where a slide's own title says the step
TRACK_WIDTH, SHORTEST_TRACK, TRACK_HEIGHT, TRACK_GAP = 280, 140, 8, 34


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
        """What the header says of a beat."""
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

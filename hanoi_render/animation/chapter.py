"""A chapter: one story on one stage, or several stories side by side."""

from functools import cached_property, partial
from typing import Any

from ..beats.story import Chosen
from ..errors import InputError
from ..options import Style, Timing
from ..puzzle.moves import length
from ..scene.layout import unit_for
from ..scene.look import Look
from ..scene.paper.sheet import Sheet
from ..scene.shapes import Area, Size
from ..scene.stage import Stage
from ..scene.subject import Subject, lead_of
from ..style.words import Phrase, Words
from ..values import NAMED_SIZES, PAPER_DPI, PAPERS
from . import playing
from .animation import SLIDE_DPI, Animation, Backdrop, Medium, Picture, Still, Stream
from .timeline import Timeline

IMAGE_SIZE = NAMED_SIZES["720p"]
CROP_MARGIN = 4


class Chapter:
    """Subjects with their timing and style."""

    def __init__(
        self, subjects: tuple[Subject, ...], timing: Timing, style: Style, words: Words
    ) -> None:
        self.subjects = subjects
        self.timing = timing
        self.style = style
        self.words = words
        self.lead = lead_of(subjects)
        self.story = self.lead.story  # the longest, whose beats are the clock of all
        self.chosen: Chosen = self.story.choose(timing.steps)  # the beats that are shown

    def styled(self, **changes: Any) -> "Chapter":
        """The same chapter with some of its style changed."""
        return Chapter(self.subjects, self.timing, self.style._replace(**changes), self.words)

    @property
    def can_play(self) -> bool:
        """False for a sheet, a worksheet or a list of steps, which are stills only."""
        return not (self.style.sheet or self.style.worksheet) and isinstance(self.chosen, range)

    @property
    def backdrop(self) -> Backdrop:
        """What lies behind the scenes."""
        theme = self.subjects[0].theme
        return Backdrop(theme.background, theme.see_through, theme.text, theme.muted, theme.peg)

    def animation(self, medium: Medium) -> Animation:
        """The chapter for one kind of file. Whatever cannot be drawn is refused here, at once."""
        if self.style.worksheet:
            return self._worksheet(medium)
        if medium.kind == "film" or (medium.kind == "deck" and not self.timing.click):
            return self._film(medium)
        if self.style.sheet:
            return self._sheet(medium)
        stage, size = self._stage(self.style.size or medium.size, plays=False)
        return self._at_rest(stage, size, medium)

    def picture(self, step: int) -> Picture:
        """A step at rest. Negative steps count from the end."""
        story = self.story
        if -story.last_step - 1 <= step < 0:
            step += story.last_step + 1
        beats = story.beats_of(step)
        # At the end, all calls have returned.
        return self.beat_picture(beats[-1] if step == story.last_step else beats[0])

    def beat_picture(self, number: int) -> Picture:
        """A beat at rest."""
        stage, size = self._image_stage
        scene = stage.act(self.story.beat(number), self._marked()).at(1)
        return Picture(scene, size, self.backdrop)

    def _film(self, medium: Medium) -> Animation:
        beats = self.chosen
        if self.style.sheet or not isinstance(beats, range):
            asked = "--sheet" if self.style.sheet else "a list of --steps"
            advice = "leave --sheet out" if self.style.sheet else "give a span, as in --steps 3:9"
            raise InputError(f"{asked} is for stills. Write a .png or a .pdf, or {advice}.")
        pauses = playing.pauses([subject.story for subject in self.subjects])
        timeline = Timeline(beats, self.timing, self.timing.fps or medium.fps, pauses)
        size = self.style.size or medium.size
        stage, size = self._stage(size, plays=True, is_time_lapse=timeline.is_time_lapse)
        marked = self._marked(by_default=timeline.has_readable_cuts or length(beats) == 1)
        return self._at_rest(stage, size, medium)._replace(
            shots=playing.shots(self.story, beats, stage, timeline, marked),
            ticks=timeline.ticks,
            resized=partial(self._resized, medium),
        )

    def _resized(self, medium: Medium, size: Size) -> Animation | None:
        if self.style.size or self.style.bare:
            return None
        try:
            return self._film(medium._replace(size=size))
        except InputError:
            return None

    def _at_rest(self, stage: Stage, size: Size, medium: Medium) -> Animation:
        about = self._description
        stills = playing.stills(self.story, self.chosen, stage, self.timing, self._marked(), about)
        return self._of_stills(stills, size, medium)

    def _sheet(self, medium: Medium) -> Animation:
        style = self._drawn_style
        if medium.kind == "deck":
            style = style._replace(size=style.size or medium.size)
        paged = medium.kind != "images"
        sheet = Sheet(self._look(1), self.subjects, style, self.chosen, paged, self._marked())
        about = self._description
        stills = Stream(sheet.page_count, lambda: (Still(s, about, about) for s in sheet.pages()))
        return self._of_stills(stills, sheet.size, medium)._replace(dpi=PAPER_DPI)

    def _worksheet(self, medium: Medium) -> Animation:
        from ..scene.paper.worksheet import Worksheet

        if medium.kind in ("film", "deck"):
            raise InputError("--worksheet is for paper. Write a .pdf, a .png or an .svg.")
        sheet = Worksheet(self._look(1), self.lead, self.style, self.chosen, medium.is_key)
        count, about = sheet.page_count, sheet.description
        stills = Stream(count, lambda: (Still(scene, about, about) for scene in sheet.pages()))
        digits = len(str(count))
        numbers = Stream(count, lambda: (f"{page + 1:0{digits}}" for page in range(count)))
        animation = self._of_stills(stills, sheet.size, medium)
        return animation._replace(description=about, still_names=numbers, dpi=PAPER_DPI)

    def _of_stills(self, stills: Stream[Still], size: Size, medium: Medium) -> Animation:
        return Animation(
            size=size,
            backdrop=self.backdrop,
            description=self._description,
            words=self.words,
            stills=stills,
            still_names=playing.still_names(self.story, self.chosen),
            shots=Stream(0, lambda: iter(())),
            fps=self.timing.fps or medium.fps,
            ticks=0,
            loop=self.timing.loop,
            click=self.timing.click,
            dpi=PAPER_DPI if size in PAPERS.values() else SLIDE_DPI,
            title=self._title,
        )

    def _stage(self, size: Size, plays: bool, is_time_lapse: bool = False) -> tuple[Stage, Size]:
        """The layout for a size, and the size that is left once a bare frame is cropped."""
        style = self._drawn_style
        look = self._look(unit_for(size, has_panels=bool(style.panel)))
        notice = self.words.phrase("time_lapse") if is_time_lapse and not style.bare else Phrase()
        stage = Stage(look, Area(0, 0, *size), self.subjects, style, notice)
        if not style.bare or style.size:
            return stage, size
        has_moves = self.chosen != range(1)
        has_arrows = has_moves and (self._marked() or self.story.shows_calls)
        drawn = stage.extent(plays and has_moves, has_arrows).inset(-CROP_MARGIN, -CROP_MARGIN)
        stage = Stage(look, Area(-drawn.x, -drawn.y, *size), self.subjects, style, notice)
        # Video needs even sides.
        return stage, (drawn.width + drawn.width % 2, drawn.height + drawn.height % 2)

    def _look(self, unit: float) -> Look:
        theme = self.subjects[0].theme
        if self.style.bare:
            theme = theme._replace(progress=False)
        return Look(theme, self.words, self.lead.peg_names, unit)

    def _marked(self, by_default: bool = True) -> bool:
        """Whether an arrow and an outline show each move."""
        if self.style.marks is not None:
            return self.style.marks
        return by_default and self.subjects[0].theme.marks

    @property
    def _drawn_style(self) -> Style:
        if len(self.subjects) > 1:
            return self.style._replace(caption="")  # each board has words of its own
        return self.style

    @property
    def _title(self) -> str:
        headings = dict.fromkeys(subject.heading(self.words).text for subject in self.subjects)
        return " – ".join(filter(None, headings))

    @property
    def _description(self) -> str:
        """The chapter in one line, for alt text and the titles of documents."""
        puzzles = [self.words.say("description", **subject.fields) for subject in self.subjects]
        return " – ".join(filter(None, [self._title, "; ".join(puzzles)]))

    @cached_property
    def _image_stage(self) -> tuple[Stage, Size]:
        return self._stage(self.style.size or IMAGE_SIZE, plays=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return Chapter, (self.subjects, self.timing, self.style, self.words)

"""What writers are handed: a clip as a film or as pages, checked against the limits."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..errors import InputError, counted
from ..puzzle.moves import length
from ..scene.shapes import Scene
from ..scene.timeline import Shot, Timeline
from . import VIDEO, Format

if TYPE_CHECKING:
    from ..clip import Clip

MAX_FRAMES, MAX_PAGES = 200_000, 5_000
# H.264 level 5.1, the most that Windows plays, in blocks of 16x16 pixels.
MAX_BLOCKS, MAX_BLOCKS_A_SECOND = 36_864, 983_040


class Content:
    """Something to write, in `work` units. `advance` is called as each is done."""

    work: int
    suffix = ""
    advance: Callable[[], None] = staticmethod(lambda: None)


class Film(Content):
    """A clip in time."""

    def __init__(self, clip: "Clip", form: Format) -> None:
        options, beats = clip.options, clip.beats
        if options.sheet or not isinstance(beats, range):
            asked = "--sheet" if options.sheet else "a list of --steps"
            advice = "leave --sheet out" if options.sheet else "give a span, as in --steps 3:9"
            raise InputError(f"{asked} is for stills. Write a .png or a .pdf, or {advice}.")
        self.clip, self.size, self.fps = clip, options.size or form.size, options.fps or form.fps
        if self.fps > form.most_fps:
            raise InputError(
                f"a GIF plays at most {form.most_fps} frames a second. Lower --fps, or write video."
            )
        self.timeline = timeline = Timeline(beats, options, self.fps)
        self.work = timeline.shots
        frames = timeline.frame(timeline.ticks) if form is VIDEO else timeline.shots
        if frames > MAX_FRAMES:
            raise InputError(
                f"this clip has {frames:,} frames, and the limit is {MAX_FRAMES:,}. Show a part "
                "with --steps 0:100, or all of it as a time-lapse with --duration 30."
            )
        if form is VIDEO:
            self._check_video()
        self.stage = clip.stage(self.size)

    def shots(self) -> Iterator[Shot]:
        """Every picture in order."""
        for shot in self.timeline.play(self.clip.story, self.stage):
            yield shot
            self.advance()

    def held(self) -> Iterator[tuple[Scene, int]]:
        """Every picture, with the number of frames that show it at a constant rate."""
        shown = 0
        for scene, end, _ in self.shots():
            yield scene, self.timeline.frame(end) - shown
            shown = self.timeline.frame(end)

    def __str__(self) -> str:
        return f"{self.timeline.seconds:.1f} s"

    def _check_video(self) -> None:
        width, height = self.size
        if width % 2 or height % 2:
            even = f"{width + width % 2}x{height + height % 2}"
            raise InputError(f"video needs an even width and height. Use --size {even}.")
        blocks = -(-width // 16) * -(-height // 16)
        if blocks > MAX_BLOCKS:
            raise InputError("many players show no video above 4096x2304. Use a smaller --size.")
        if blocks * self.fps > MAX_BLOCKS_A_SECOND:
            raise InputError(
                f"many players cannot show {width}x{height} at {self.fps} fps. Use --fps "
                f"{MAX_BLOCKS_A_SECOND // blocks} or less, or a smaller --size."
            )


class Deck(Content):
    """A film for each slide."""

    def __init__(self, clips: list["Clip"], form: Format) -> None:
        self.films = [Film(clip, form) for clip in clips]
        self.work = sum(film.work for film in self.films)
        for film in self.films:
            film.advance = lambda: self.advance()

    def __str__(self) -> str:
        return counted(len(self.films), "slide")


class Pages(Content):
    """The chosen steps at rest: one a page, or many on a sheet."""

    def __init__(self, clip: "Clip", form: Format) -> None:
        self.clip, beats, paged = clip, clip.beats, form.shows == "pages"
        self.work = steps = length(beats)
        self._sheet, self._unit = None, "page" if paged else "still"
        if clip.options.sheet:
            from ..scene.sheet import Sheet

            self._sheet = Sheet(clip.look, clip.story, clip.options, steps, paged)
            self.size, self.work = self._sheet.size, -(-steps // self._sheet.per_page)
        if self.work > MAX_PAGES:
            raise InputError(
                f"{self.work:,} {self._unit}s are too many; the limit is {MAX_PAGES:,}. "
                "Choose some with --steps, as in --steps 0:100."
            )
        if not self._sheet:
            self.size = clip.options.size or form.size
            self._stage = clip.stage(self.size)

    def scenes(self) -> Iterator[Scene]:
        """One scene for each page."""
        steps = self.clip.story.steps(self.clip.beats)
        for scene in self._sheet.pages(steps) if self._sheet else map(self._stage.still, steps):
            yield scene
            self.advance()

    def __str__(self) -> str:
        return counted(self.work, self._unit)

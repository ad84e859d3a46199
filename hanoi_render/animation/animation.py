"""An Animation: all that a writer sees. It knows no puzzle, option or clip."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ..scene.shapes import Area, Point, Scene, Size
from ..style.words import Words
from ..values import NAMED_SIZES

Item = TypeVar("Item")

TICKS = 1_000_000  # in one frame
SLIDE_DPI = 96  # makes 720p the usual 16:9 slide of 13.33 inches


class Medium(NamedTuple):
    """What a format asks for. The size and the rate hold where the options give none.

    A film is shots. Pages are stills in one file, and images are stills in a file each.
    A deck is a film, or stills if the presenter clicks through it.
    """

    kind: Literal["film", "deck", "pages", "images"]
    size: Size = NAMED_SIZES["720p"]
    fps: int = 30
    is_key: bool = False  # a worksheet is filled in


class Shot(NamedTuple):
    """A scene, shown for at least one frame, until the tick `end`."""

    scene: Scene
    end: int
    step: int
    ends_beat: bool = False  # nothing moves in it: a player may stop here
    caption: str = ""  # the title and the caption of its beat, as plain text


class Flight(NamedTuple):
    """How a named group came to its place: offsets from that place, the last of them (0, 0)."""

    name: str
    path: tuple[Point, ...]
    seconds: float


class Still(NamedTuple):
    """A scene at rest: an image, a page or a slide.

    If the scene shows `title`, it does so in the group that is named 'title'.
    """

    scene: Scene
    title: str
    description: str  # what the picture shows, for those who cannot see it
    flights: tuple[Flight, ...] = ()


class Backdrop(NamedTuple):
    """The colour behind the scenes, and those of a player's controls.

    A see-through backdrop is not drawn. Where soft edges must blend with something, it is `colour`.
    """

    colour: str
    see_through: bool
    text: str
    muted: str
    line: str


class Picture(NamedTuple):
    """One scene, with all that is needed to draw it."""

    scene: Scene
    size: Size
    backdrop: Backdrop


class SlideTemplate(NamedTuple):
    """A layout of the user's deck, and what pictures need to know of it. Lengths are in EMU."""

    layout: Any  # of python-pptx. Writing adds slides to its deck
    slide: Area
    area: Area  # the room for a picture
    ground: str  # the colour behind that, or one near it
    is_flat: bool  # the ground is exactly that colour
    text: str  # the colour of body text
    ink: Any  # the element by which a slide refers to that colour
    font: str  # the font of body text
    typeface: str  # the name by which a slide refers to that font


class Stream(Generic[Item]):
    """Items that are made as they are read, as often as wanted."""

    def __init__(self, count: int, make: Callable[[], Iterator[Item]]) -> None:
        self.count = count
        self._make = make

    def __iter__(self) -> Iterator[Item]:
        return self._make()

    def watched(self, advance: Callable[[], None]) -> "Stream[Item]":
        """The same items, with a call to `advance` when each is done."""

        def make() -> Iterator[Item]:
            for item in self:
                yield item
                advance()

        return Stream(self.count, make)


class Animation(NamedTuple):
    """Scenes in time, which are `shots`, and scenes at rest, which are `stills`.

    Only a format that plays gets shots. `still_names` number the stills, padded so that they sort.
    """

    size: Size
    backdrop: Backdrop
    description: str
    words: Words
    stills: Stream[Still]
    still_names: Stream[str]
    shots: Stream[Shot]
    fps: int
    ticks: int
    loop: bool
    click: bool  # the presenter advances each beat
    dpi: int = SLIDE_DPI
    title: str = ""  # the heading that the user gave
    # The same shots laid out for another size, unless the size was given or they do not fit.
    resized: Callable[[Size], "Animation | None"] = lambda size: None
    chained: tuple["Animation", ...] = ()
    template: SlideTemplate | None = None

    @property
    def chapters(self) -> tuple["Animation", ...]:
        """The animations that were chained to make this one, or else itself."""
        return self.chained or (self,)

    @property
    def seconds(self) -> float:
        """How long the shots last."""
        return self.ticks / (self.fps * TICKS)

    def held(self) -> Iterator[tuple[Scene, int]]:
        """Each shot's scene, with the number of frames that show it at a constant rate."""
        shown = 0
        for shot in self.shots:
            frames = nearest_frame(shot.end) - shown
            yield shot.scene, frames
            shown += frames

    def watched(self, advance: Callable[[], None]) -> "Animation":
        """The same animation, with a call to `advance` for each shot or still that is done."""
        return self._replace(
            shots=self.shots.watched(advance),
            stills=self.stills.watched(advance),
            chained=tuple(chapter.watched(advance) for chapter in self.chained),
        )


def nearest_frame(tick: int) -> int:
    """The boundary between frames that is nearest to a tick."""
    return (tick + TICKS // 2) // TICKS

"""Chapters one after another. A clip that was not chained has just one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from ..beats.story import Story
from ..errors import InputError
from ..puzzle.moves import length
from ..scene.shapes import Box, Scene, Size, group
from .animation import Animation, Backdrop, Medium, Picture, Shot, Still, Stream
from .chapter import Chapter

Given = TypeVar("Given")


def animation_of(chapters: Sequence[Chapter], medium: Medium) -> Animation:
    """The chapters for one kind of file. Whatever cannot be drawn is refused here, at once."""
    if len(chapters) == 1:
        return chapters[0].animation(medium)
    fps = agreed("fps", (chapter.timing.fps for chapter in chapters))
    medium = medium._replace(fps=fps or medium.fps)
    parts = [chapter.animation(medium) for chapter in _of_one_size(chapters, medium)]

    def resized(size: Size) -> Animation | None:
        if any(chapter.style.size for chapter in chapters):
            return None
        try:
            return animation_of(chapters, medium._replace(size=size))
        except InputError:
            return None

    return joined(parts)._replace(resized=resized)


def picture_of(chapters: Sequence[Chapter], step: int) -> Picture:
    """A step at rest or, of several chapters, a still. Negative ones count from the end."""
    if len(chapters) == 1:
        return chapters[0].picture(step)
    count = sum(length(chapter.chosen) for chapter in chapters)
    if not -count <= step < count:
        raise InputError(f"there is no step {step}: the steps run from 0 to {count - 1}.")
    step %= count
    for chapter in _of_one_size(chapters, Medium("images")):
        if step < length(chapter.chosen):
            break
        step -= length(chapter.chosen)
    return chapter.beat_picture(chapter.chosen[step])


def stories_of(chapters: Sequence[Chapter]) -> list[Story]:
    """The story of each board."""
    return [subject.story for chapter in chapters for subject in chapter.subjects]


def joined(parts: Sequence[Animation]) -> Animation:
    """Animations of one size and one rate, as one."""
    first = parts[0]
    backdrop = next((part.backdrop for part in parts if part.backdrop.see_through), first.backdrop)

    def shots() -> Iterator[Shot]:
        began = 0
        for part in parts:
            ground = _ground(part, backdrop)
            for shot in part.shots:
                yield shot._replace(scene=ground + shot.scene, end=began + shot.end)
            began += part.ticks

    def stills() -> Iterator[Still]:
        for part in parts:
            ground = _ground(part, backdrop)
            for still in part.stills:
                yield still._replace(scene=ground + still.scene)

    count = sum(part.stills.count for part in parts)
    digits = len(str(count - 1))
    return first._replace(
        backdrop=backdrop,
        description="; ".join(dict.fromkeys(part.description for part in parts)),
        stills=Stream(count, stills),
        still_names=Stream(count, lambda: (f"{index:0{digits}}" for index in range(count))),
        shots=Stream(sum(part.shots.count for part in parts), shots),
        ticks=sum(part.ticks for part in parts),
        loop=all(part.loop for part in parts),
        click=any(part.click for part in parts),
        dpi=min(part.dpi for part in parts),
        chained=tuple(parts),
    )


def agreed(option: str, values: Iterable[Given | None]) -> Given | None:
    """The value of an option that holds for all chapters, if any of them was given one."""
    given = list(dict.fromkeys(value for value in values if value is not None))
    if len(given) > 1:
        raise InputError(
            f"one file has one {option}, and these clips have {given[0]} and {given[1]}. "
            f"Give them the same {option}, or none."
        )
    return given[0] if given else None


def _of_one_size(chapters: Sequence[Chapter], medium: Medium) -> list[Chapter]:
    size = agreed("size", (chapter.style.size for chapter in chapters))
    return [chapter.styled(size=size or medium.size) for chapter in chapters]


def _ground(part: Animation, shared: Backdrop) -> Scene:
    """The layer that gives a chapter its own background, where that is not the shared one."""
    own = part.backdrop
    if own.see_through or (own.colour == shared.colour and not shared.see_through):
        return ()
    return ((group("background", Box(0, 0, *part.size, 0, own.colour)),),)

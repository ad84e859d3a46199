"""A clip in a notebook cell: playing, as a still, or behind a slider."""

import io
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from string import Template
from typing import Any

from .animation.animation import Animation, Picture
from .animation.chain import animation_of, picture_of
from .animation.chapter import Chapter
from .errors import InputError
from .puzzle.moves import length
from .raster.canvas import picture
from .saving.formats import GIF, STILL
from .writers import gif, html

MOST_MOVES = 1023  # more would make a cell slow and a notebook large
TIME_LAPSE = 30  # seconds
LARGEST_STOP = 2**53  # on a slider, whose value is a JavaScript number
WIDEST, TALLEST = 720, 540


def player(chapters: Sequence[Chapter]) -> str | None:
    """HTML in which the chapters play, a very long one as a time-lapse. None for a still."""
    if not all(chapter.can_play for chapter in chapters) or _beats(chapters) == 1:
        return None
    return cell(animation_of([_shortened(chapter) for chapter in chapters], GIF.medium))


def cell(animation: Animation) -> str:
    """A GIF, and the player in a frame, which keeps its keys and styles from the notebook's."""
    file = io.BytesIO()
    gif.encode(animation, file)
    width, height = animation.size
    scale = min(1, WIDEST / width, TALLEST / height)
    return Template(html.part("cell.html")).substitute(
        description=escape(animation.description),
        width=round(width * scale),
        height=round(height * scale),
        gif=b64encode(file.getvalue()).decode(),
        page=escape(html.page([animation])[0]),
    )


def still(chapters: Sequence[Chapter]) -> bytes:
    """A PNG, for where HTML is not shown: the first beat or, of a list of steps, a sheet."""
    chapter = chapters[0]
    if chapter.can_play:
        return _png(chapter.beat_picture(chapter.chosen[0]))
    sheet = chapter.styled(sheet=True).animation(STILL.medium)
    return _png(Picture(next(iter(sheet.stills)).scene, sheet.size, sheet.backdrop))


def slider(chapters: Sequence[Chapter]) -> Any:
    """A slider over the chosen beats, above the picture of its beat."""
    try:
        import ipywidgets
    except ImportError:
        raise InputError("the slider needs ipywidgets. Run: pip install ipywidgets") from None
    chapter = chapters[0]
    beats, story = chapter.chosen, chapter.story
    draw_at: Callable[[int], Picture] = chapter.beat_picture
    if len(chapters) > 1:
        beats, draw_at = range(_beats(chapters)), partial(picture_of, chapters)
    counts_steps = len(chapters) > 1 or story.last_beat == story.last_step
    if isinstance(beats, range) and counts_steps and beats[-1] <= LARGEST_STOP:
        control = ipywidgets.IntSlider(beats[0], beats[0], beats[-1])
    else:
        last = length(beats) - 1
        stops = min(last, MOST_MOVES)  # evenly spread, where there are too many to list
        numbers = [beats[last * stop // max(stops, 1)] for stop in range(stops + 1)]
        names = [str(each if counts_steps else story.step_of(each)) for each in numbers]
        control = ipywidgets.SelectionSlider(options=list(zip(names, numbers, strict=True)))
    layout = {"width": f"{min(picture_of(chapters, 0).size[0], WIDEST)}px", "max_width": "100%"}
    control.description = chapter.words.say("slider")
    control.layout = layout
    image = ipywidgets.Image(format="png", layout=layout)

    def draw(change: object = None) -> None:
        image.value = _png(draw_at(control.value))

    control.observe(draw, "value")
    draw()
    return ipywidgets.VBox([control, image])


def _beats(chapters: Sequence[Chapter]) -> int:
    return sum(length(chapter.chosen) for chapter in chapters)


def _shortened(chapter: Chapter) -> Chapter:
    """The chapter at a rate that a GIF can play, and short enough for a cell."""
    timing = chapter.timing
    if timing.fps:
        timing = timing._replace(fps=min(timing.fps, GIF.most_fps))
    if length(chapter.chosen) > MOST_MOVES + 1 and timing.duration is None:
        timing = timing._replace(duration=TIME_LAPSE, move_time=None, hold=None)
    return Chapter(chapter.subjects, timing, chapter.style, chapter.words)


def _png(shown: Picture) -> bytes:
    file = io.BytesIO()
    picture(*shown).save(file, "PNG", compress_level=1)
    return file.getvalue()

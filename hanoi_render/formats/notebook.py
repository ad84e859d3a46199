"""A clip in a notebook cell: playing by itself, or behind a slider."""

import io
from base64 import b64encode
from dataclasses import replace
from html import escape
from typing import Any

from ..clip import Clip
from ..errors import InputError
from ..puzzle.moves import length
from . import GIF, gif
from .content import Film

MOST_MOVES, TIME_LAPSE = 1023, 30  # more moves would make a cell slow and a notebook large
MOST_STOPS = 2**53  # on a slider, whose value is a JavaScript number


def player(clip: Clip) -> str:
    """HTML for the clip as a GIF; a very long one is a time-lapse, and says so."""
    options, beats, note = replace(clip.options, sheet=False), clip.beats, ""
    options = replace(options, fps=min(clip.fps, GIF.most_fps))
    if isinstance(beats, tuple):
        first, last = (clip.story.number(beat) for beat in (min(beats), max(beats)))
        options = replace(options, steps=slice(first, last))
    elif length(beats) > MOST_MOVES + 1 and options.duration is None:
        options = replace(options, duration=TIME_LAPSE, move_time=None, hold=None)
        note = "<p><small>A time-lapse. save() and slider() show every move.</small></p>"
    data = b64encode(b"".join(gif.blocks(Film(Clip(clip.story, options), GIF)))).decode()
    style = "width:720px;max-width:100%" * (clip.options.size is None)
    alt = escape(clip.description)
    return f'<img alt="{alt}" style="{style}" src="data:image/gif;base64,{data}">{note}'


def slider(clip: Clip) -> Any:
    """A slider over the chosen steps, above the picture of its step."""
    try:
        import ipywidgets
    except ImportError:
        raise InputError("the slider needs ipywidgets. Run: pip install ipywidgets") from None
    beats, number = clip.beats, clip.story.number
    plain = isinstance(beats, range) and clip.options.depth is None and beats[-1] <= MOST_STOPS
    if plain:
        control = ipywidgets.IntSlider(beats[0], beats[0], beats[-1])
    else:
        count = length(beats)
        stops = min(count - 1, MOST_MOVES)  # evenly spread, where there are too many to list
        numbers = [number(beats[(count - 1) * k // max(stops, 1)]) for k in range(stops + 1)]
        control = ipywidgets.SelectionSlider(options=[(str(each), each) for each in numbers])
    width = {"width": f"{min(clip.size[0], 720)}px", "max_width": "100%"}
    control.description, control.layout = clip.words["slider"], width
    picture = ipywidgets.Image(format="png", layout=width)

    def draw(change: object = None) -> None:
        file = io.BytesIO()
        clip.image(control.value).save(file, "PNG", compress_level=1)
        picture.value = file.getvalue()

    control.observe(draw, "value")
    draw()
    return ipywidgets.VBox([control, picture])

"""One offline page: the SVG, and a player that sets its clock. The player knows no Hanoi."""

import json
from html import escape
from pathlib import Path

from ..words import fill
from .content import Film
from .svg import animated


def write(film: Film, path: Path) -> None:
    """Fill in player.html."""
    clip, theme, timeline = film.clip, film.clip.theme, film.timeline
    # Step numbers go as text, because JavaScript's numbers end at 2^53.
    rests = [[round(time, 4), str(clip.story.number(beat))] for beat, time in timeline.rests()]
    fields = {
        **{key: escape(word) for key, word in clip.words.items()},
        **{key: getattr(theme, key) for key in ("background", "text", "muted", "peg")},
        "lang": clip.options.lang,
        "title": escape(clip.description),
        "clip": json.dumps(
            {"seconds": timeline.seconds, "loop": clip.options.loop, "rests": rests}
        ),
    }
    page = Path(__file__).with_name("player.html").read_text("utf-8")
    before, after = (fill(half, fields) for half in page.split("{svg}"))
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(before)
        file.writelines(animated(film, loop=False))
        file.write(after)

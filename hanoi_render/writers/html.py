"""One offline page: reels of scenes, and a player that knows no Hanoi. Its parts are in player/."""

import json
from bisect import bisect
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from string import Template

from ..animation.animation import TICKS, Animation
from .reel import pack
from .svg.markup import Markup

PARTS = Path(__file__).with_name("player")
SCRIPTS = ("reel.js", "screen.js", "player.js", "controls.js")
WORDS = ("play", "pause", "previous", "next", "speed", "slider", "chapter", "go_to_step")
# For a phone held upright, and on its side. Each adds as much to the file as the first layout,
# so it is made only up to this many shots.
PHONE_LAYOUTS = {(720, 1280): 20_000, (700, 256): 5_000}


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """A page with layouts for phones, or a script that puts the player on a reveal.js slide."""
    if suffix == ".js":
        html, chapters = page([animation], "deck.js")
        parts = {"page": html, "title": animation.description, "chapters": chapters}
        text = Template(part("slide.js")).substitute(slide=_json(parts))
    else:
        sizes = [size for size, most in PHONE_LAYOUTS.items() if animation.shots.count <= most]
        text, _ = page([animation, *filter(None, map(animation.resized, sizes))])
    paths[0].write_text(text, encoding="utf-8", newline="\n")
    return []


def page(layouts: Sequence[Animation], keeper: str = "alone.js") -> tuple[str, object]:
    """The HTML of a player, and its chapters. It shows whichever layout suits its window.

    `keeper` is the script that has the keys and keeps the place.
    """
    animation = layouts[0]
    markup = Markup(animation)
    reels, beat_ends = zip(*(pack(layout, markup) for layout in layouts), strict=True)
    chapters = list(_chapters(animation, beat_ends[0]))
    clip = {
        "ticksPerSecond": animation.fps * TICKS,
        "loop": animation.loop,
        "chapters": chapters,
        "sizes": [layout.size for layout in layouts],
        "reels": reels,
    }
    first_scene = markup.scene(next(iter(animation.shots)).scene)
    scope, rules = markup.style()
    words = animation.words
    html = Template(part("page.html")).substitute(
        {key: escape(words.say(key)) for key in WORDS},
        language=escape(words.language),
        direction="rtl" if words.right_to_left else "ltr",
        description=escape(animation.description),
        colours=chapters[0]["colours"],
        style=part("page.css") + rules,
        scope=scope,
        size=" ".join(map(str, animation.size)),
        first_scene=first_scene,
        clip=_json(clip),
        script="\n".join(part(name) for name in (*SCRIPTS, keeper)),
    )
    return html, chapters


def _chapters(animation: Animation, beat_ends: list[int]) -> Iterator[dict[str, object]]:
    began = 0
    for chapter in animation.chapters:
        backdrop = chapter.backdrop
        ground = "transparent" if backdrop.see_through else backdrop.colour
        yield {
            "title": chapter.title or chapter.description,
            "first": bisect(beat_ends, began),
            "last": bisect(beat_ends, began + chapter.ticks) - 1,
            "click": chapter.click,
            "colours": f"--page:{ground};--face:{backdrop.colour};--text:{backdrop.text};"
            f"--muted:{backdrop.muted};--line:{backdrop.line}",
        }
        began += chapter.ticks


def _json(value: object) -> str:
    """JSON in which no text can end the script that holds it."""
    return json.dumps(value).replace("<", r"\u003c")


def part(name: str) -> str:
    """A file of player/."""
    return (PARTS / name).read_text("utf-8")

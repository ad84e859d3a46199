"""One offline page: reels of scenes, and a player that knows no Hanoi. Its parts are in player/."""

import json
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from string import Template

from ..animation.animation import TICKS, Animation, Backdrop
from .markup import Markup
from .reel import pack

PARTS = Path(__file__).with_name("player")
SCRIPTS = ("reel.js", "screen.js", "player.js", "deck.js", "controls.js")
WORDS = ("play", "pause", "previous", "next", "speed", "slider")
# A second layout doubles the size and the time. Longer clips show their caption as text instead.
MAX_UPRIGHT_SHOTS = 20_000


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """The page, with a layout for tall windows if the animation has one."""
    upright = None
    if animation.shots.count <= MAX_UPRIGHT_SHOTS:
        upright = animation.resized((720, 1280))
    paths[0].write_text(page(animation, upright), encoding="utf-8", newline="\n")
    return []


def page(animation: Animation, upright: Animation | None = None) -> str:
    """The HTML of a player. It shows `upright`, the same shots, wherever that comes out larger."""
    markup = Markup(animation)
    layouts = [animation, upright] if upright else [animation]
    reels = [pack(layout.shots, markup) for layout in layouts]
    clip = {
        "ticksPerSecond": animation.fps * TICKS,
        "loop": animation.loop,
        "chapters": list(_chapters(animation)),
        "layouts": [
            {"size": layout.size, "reel": reel.data}
            for layout, reel in zip(layouts, reels, strict=True)
        ],
    }
    first_scene = markup.scene(reels[0].first_scene)
    scope, rules = markup.style()
    words = animation.words
    width, height = animation.size
    return Template(_part("page.html")).substitute(
        {key: escape(words.say(key)) for key in WORDS},
        language=escape(words.language),
        direction="rtl" if words.right_to_left else "ltr",
        description=escape(animation.description),
        colours=_colours(animation.backdrop),
        style=_part("page.css") + rules,
        scope=scope,
        width=width,
        height=height,
        first_scene=first_scene,
        last_stop=reels[0].stops - 1,
        clip=json.dumps(clip),
        script="\n".join(_part(name) for name in SCRIPTS),
    )


def _chapters(animation: Animation) -> Iterator[dict[str, object]]:
    began = 0
    for chapter in animation.chapters:
        yield {"began": began, "click": chapter.click, "colours": _colours(chapter.backdrop)}
        began += chapter.ticks


def _colours(backdrop: Backdrop) -> str:
    """The CSS variables that page.css reads."""
    page_colour = "transparent" if backdrop.see_through else backdrop.colour
    return (
        f"--page:{page_colour};--face:{backdrop.colour};--text:{backdrop.text};"
        f"--muted:{backdrop.muted};--line:{backdrop.line}"
    )


def _part(name: str) -> str:
    return (PARTS / name).read_text("utf-8")

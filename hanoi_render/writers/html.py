"""One offline page: reels of scenes, and a player that knows no Hanoi. Its parts are in player/."""

import json
from bisect import bisect
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from string import Template

from ..animation.animation import TICKS, Animation, Backdrop
from .reel import Reel, pack
from .svg.markup import Markup

PARTS = Path(__file__).with_name("player")
SCRIPTS = ("reel.js", "screen.js", "player.js", "controls.js")
WORDS = ("play", "pause", "previous", "next", "speed", "slider", "chapter", "go_to_step")
# For a phone held upright, and on its side. Each adds as much to the file as the first layout,
# so it is made only up to this many shots.
PHONE_LAYOUTS = {(720, 1280): 20_000, (750, 256): 5_000}
# A frame stays see-through only while its colour scheme is that of the page inside it.
FRAME_STYLE = "border:0;color-scheme:light"


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """A page with layouts for phones, or a script that puts the player on a reveal.js slide."""
    if suffix == ".js":
        text = f"document.currentScript.outerHTML = {json.dumps(_slide(animation))};\n"
    else:
        sizes = [size for size, most in PHONE_LAYOUTS.items() if animation.shots.count <= most]
        text = page(animation, *filter(None, map(animation.resized, sizes)))
    paths[0].write_text(text, encoding="utf-8", newline="\n")
    return []


def page(*layouts: Animation) -> str:
    """The HTML of a player. Of several layouts of the same shots, it shows the one that fits."""
    markup = Markup(layouts[0])
    return _filled(layouts[0], [pack(layout, markup) for layout in layouts], markup, "alone.js")


def _slide(animation: Animation) -> str:
    """A frame, and a fragment for each press. They must be there before reveal.js starts."""
    markup = Markup(animation)
    reel = pack(animation, markup)
    cues: list[int] = []
    for chapter, stops in _chapters(animation, reel):
        cues += stops if chapter.click else stops[:1]
    fragments = "".join(f'<i class="fragment" data-stop="{stop}"></i>' for stop in cues[1:])
    return (
        f'<iframe class="r-stretch" title="{escape(animation.description)}" '
        f'style="width:100%;aspect-ratio:8/5;{FRAME_STYLE}" '
        f'srcdoc="{escape(_filled(animation, [reel], markup, "deck.js"))}"></iframe>'
        f"<span hidden>{fragments if animation.click else ''}</span>"
    )


def _filled(animation: Animation, reels: Sequence[Reel], markup: Markup, keeper: str) -> str:
    """page.html with all its parts. `keeper` is the script that has the keys and the place."""
    chapters = [
        {
            "title": chapter.title or chapter.description,
            "first": stops[0],
            "last": stops[-1],
            "click": chapter.click,
            "colours": _colours(chapter.backdrop),
        }
        for chapter, stops in _chapters(animation, reels[0])
    ]
    clip = {
        "ticksPerSecond": animation.fps * TICKS,
        "loop": animation.loop,
        "chapters": chapters,
        "layouts": [{"size": reel.size, "reel": reel.data} for reel in reels],
    }
    first_scene = markup.scene(next(iter(animation.shots)).scene)
    scope, rules = markup.style()
    words = animation.words
    return Template(_part("page.html")).substitute(
        {key: escape(words.say(key)) for key in WORDS},
        language=escape(words.language),
        direction="rtl" if words.right_to_left else "ltr",
        description=escape(animation.description),
        colours=_colours(animation.backdrop),
        style=_part("page.css") + rules,
        scope=scope,
        width=animation.size[0],
        height=animation.size[1],
        first_scene=first_scene,
        last_stop=len(reels[0].stops) - 1,
        clip=json.dumps(clip).replace("<", r"\u003c"),  # a title may not end the script
        script="\n".join(_part(name) for name in (*SCRIPTS, keeper)),
    )


def _chapters(animation: Animation, reel: Reel) -> Iterator[tuple[Animation, range]]:
    """Each chapter, with the numbers of its stops."""
    began = 0
    for chapter in animation.chapters:
        end = began + chapter.ticks
        yield chapter, range(bisect(reel.stops, began), bisect(reel.stops, end))
        began = end


def _colours(backdrop: Backdrop) -> str:
    """The CSS variables that page.css reads."""
    page_colour = "transparent" if backdrop.see_through else backdrop.colour
    return (
        f"--page:{page_colour};--face:{backdrop.colour};--text:{backdrop.text};"
        f"--muted:{backdrop.muted};--line:{backdrop.line}"
    )


def _part(name: str) -> str:
    return (PARTS / name).read_text("utf-8")

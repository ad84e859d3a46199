"""SVG with no script. In a clip each piece is written once, and SMIL moves and hides it."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import chain, groupby
from pathlib import Path

from ...animation.animation import TICKS, Animation
from ...scene.shapes import Scene
from .markup import Markup
from .tracks import Track, tracks_of

MOVE = 'animateTransform attributeName="transform" type="translate"'
SHOW = 'animate attributeName="display"'
# CSS cannot stop SMIL, so a still takes the clip's place.
REDUCED_MOTION = (
    "@media(prefers-reduced-motion:reduce){.hanoi-clip{display:none}.hanoi-still{display:inline}}"
)


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """The shots as one file, or else a file for each still."""
    if animation.shots.count:
        _save(_clip(animation), paths[0])
    else:
        for still, path in zip(animation.stills, paths, strict=True):
            _save(_still(animation, still.scene, still.description), path)
    return []


def _save(parts: Iterator[str], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{part}\n" for part in parts)


def _still(animation: Animation, scene: Scene, description: str) -> Iterator[str]:
    markup = Markup(animation)
    return _document(animation, description, markup, [markup.scene(scene)])


def _clip(animation: Animation) -> Iterator[str]:
    if animation.shots.count == 1:
        (only,) = animation.shots
        return _still(animation, only.scene, animation.description)
    markup = Markup(animation)
    shots = iter(animation.shots)
    first = next(shots)
    body = ['<g class="hanoi-clip">']
    for piece, track in tracks_of(chain([first], shots)):
        body.append(_animated(animation, markup.shapes(piece.shapes), track))
    body.append("</g>")
    body.append(f'<g class="hanoi-still" display="none">{markup.scene(first.scene)}</g>')
    body.append(f"<style>{REDUCED_MOTION}</style>")
    return _document(animation, animation.description, markup, body)


def _document(
    animation: Animation, description: str, markup: Markup, body: list[str]
) -> Iterator[str]:
    width, height = animation.size
    backdrop = animation.backdrop
    scope, rules = markup.style()
    # The svg element is the root only where the file is opened by itself or as an image.
    alone = "max-width:100vw;max-height:100vh;margin:auto"
    if not backdrop.see_through:
        alone += f";background:{backdrop.colour}"
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{scope}" role="img" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'direction="ltr" xml:lang="{escape(animation.words.language)}">'
    )
    yield f"<title>{escape(description)}</title>"
    yield f"<style>{rules}svg:root{{{alone}}}</style>"
    if not backdrop.see_through:
        yield f'<rect width="{width}" height="{height}" fill="{backdrop.colour}"/>'
    yield from body
    yield "</svg>"


def _animated(animation: Animation, shapes: str, track: Track) -> str:
    """A piece that follows its track. A viewer without SMIL shows it as it is at first."""
    places = [(tick, f"{place[0]},{place[1]}") for tick, place in track if place]
    displays = [(tick, "inline" if place else "none") for tick, place in track]
    attributes = ""
    if places[0][1] != "0,0":
        attributes += f' transform="translate({places[0][1]})"'
    if displays[0][1] == "none":
        attributes += ' display="none"'
    changes = _changes(animation, MOVE, places) + _changes(animation, SHOW, displays)
    return f"<g{attributes}>{shapes}{changes}</g>"


def _changes(animation: Animation, tag: str, values: list[tuple[int, str]]) -> str:
    """The element that gives an attribute each value from its tick on; none for a constant."""
    changes = [next(run) for _, run in groupby(values, key=lambda change: change[1])]
    if len(changes) == 1:
        return ""
    # Times are shares of the whole, right to a twentieth of a frame or better.
    digits = len(str(animation.ticks // TICKS)) + 1
    times = [f"{tick / animation.ticks:.{digits}f}".strip("0") for tick, _ in changes[1:]]
    ending = 'repeatCount="indefinite"' if animation.loop else 'fill="freeze"'
    return (
        f'<{tag} values="{";".join(value for _, value in changes)}" '
        f'keyTimes="0;{";".join(times)}" '
        f'dur="{animation.seconds:.3f}s" calcMode="discrete" {ending}/>'
    )

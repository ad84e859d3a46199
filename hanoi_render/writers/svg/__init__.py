"""SVG with no script. In a clip each actor is written once, and SMIL moves and hides it."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import chain, groupby, zip_longest
from pathlib import Path
from typing import NamedTuple

from ...animation.animation import TICKS, Animation, Shot
from ...scene.shapes import Layer, Scene, Shape
from .markup import Markup

MOVE = 'animateTransform attributeName="transform" type="translate"'
SHOW = 'animate attributeName="display"'
# CSS cannot stop SMIL, so a still takes the clip's place.
REDUCED_MOTION = (
    "@media(prefers-reduced-motion:reduce){.hanoi-clip{display:none}.hanoi-still{display:inline}}"
)

Offset = tuple[int, int]
# From each tick on: where the actor is, or None while it is not shown.
Track = list[tuple[int, Offset | None]]


class Actor(NamedTuple):
    """A group, apart from where it is. In another layer it is another actor."""

    depth: int
    name: str
    shapes: tuple[Shape, ...]
    copy: int  # tells equal groups in one layer apart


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
    for actor, track in _tracks(chain([first], shots)):
        body.append(_animated(animation, markup.shapes(actor.shapes), track))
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


def _tracks(shots: Iterable[Shot]) -> list[tuple[Actor, Track]]:
    """Shots turned on their side: the track of every actor from tick 0, back to front."""
    tracks: dict[Actor, Track] = {}
    shown: dict[int, dict[Actor, Offset]] = {}
    before: Scene = ()
    began = 0
    for shot in shots:
        for depth, (old, new) in enumerate(zip_longest(before, shot.scene, fillvalue=())):
            if old == new:
                continue
            were = shown.get(depth, {})
            places = shown[depth] = _places(new, depth)
            for actor in were.keys() - places.keys():
                tracks[actor].append((began, None))
            for actor, place in places.items():
                track = tracks.setdefault(actor, [(0, None)] if began else [])
                if not track or track[-1][1] != place:
                    track.append((began, place))
        before = shot.scene
        began = shot.end
    return sorted(tracks.items(), key=lambda item: item[0].depth)


def _places(layer: Layer, depth: int) -> dict[Actor, Offset]:
    places: dict[Actor, Offset] = {}
    for group in layer:
        actor = Actor(depth, group.name, group.shapes, 0)
        while actor in places:
            actor = actor._replace(copy=actor.copy + 1)
        places[actor] = group.x, group.y
    return places


def _animated(animation: Animation, shapes: str, track: Track) -> str:
    """An actor that follows its track. A viewer without SMIL shows it as it is at first."""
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

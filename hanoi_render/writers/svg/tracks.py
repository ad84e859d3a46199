"""Shots turned on their side: for each piece of the picture, where it is over time."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from ...animation.animation import Shot
from ...scene.shapes import Layer, Scene, Shape

Place = tuple[int, int]
# From each tick on: where the piece is, or None while it is not shown.
Track = list[tuple[int, Place | None]]


class Piece(NamedTuple):
    """A group, apart from where it is. In another layer it is another piece."""

    depth: int
    name: str
    shapes: tuple[Shape, ...]
    copy: int  # tells equal groups in one layer apart


def tracks_of(shots: Iterable[Shot]) -> list[tuple[Piece, Track]]:
    """The track of every piece, back to front. Each track begins at tick 0."""
    tracks: dict[Piece, Track] = {}
    shown: dict[int, dict[Piece, Place]] = {}
    before: Scene = ()
    began = 0
    for shot in shots:
        for depth, (old, new) in enumerate(zip_longest(before, shot.scene, fillvalue=())):
            if old == new:
                continue
            were = shown.get(depth, {})
            places = shown[depth] = _places(new, depth)
            for piece in were.keys() - places.keys():
                tracks[piece].append((began, None))
            for piece, place in places.items():
                track = tracks.setdefault(piece, [(0, None)] if began else [])
                if not track or track[-1][1] != place:
                    track.append((began, place))
        before = shot.scene
        began = shot.end
    return sorted(tracks.items(), key=lambda item: item[0].depth)


def _places(layer: Layer, depth: int) -> dict[Piece, Place]:
    places: dict[Piece, Place] = {}
    for group in layer:
        piece = Piece(depth, group.name, group.shapes, 0)
        while piece in places:
            piece = piece._replace(copy=piece.copy + 1)
        places[piece] = group.x, group.y
    return places

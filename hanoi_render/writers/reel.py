"""A reel: the shots of an animation, packed for player/reel.js to read.

It is deflated lines of JSON, two for each block of shots. The first has each shot's length in
ticks and, if it ends a beat, its step. The second has the pictures. A block needs no other, so
neither the writer nor the page ever has more than one of them unpacked into objects.
"""

import json
import zlib
from base64 import b64encode
from itertools import islice, zip_longest
from typing import NamedTuple

from ..animation.animation import Animation, Shot
from ..scene.shapes import Group, Layer, Shape
from ..values import Size
from .svg.markup import Markup

BLOCK_SHOTS = 512


class Reel(NamedTuple):
    """`data` is in base64. `stops` has the end of each shot at which a player may stop."""

    size: Size
    data: str
    stops: list[int]


def pack(animation: Animation, markup: Markup) -> Reel:
    """The reel of an animation's shots."""
    deflater = zlib.compressobj()
    packed = bytearray()
    stops = []
    began = 0
    remaining = iter(animation.shots)
    while shots := list(islice(remaining, BLOCK_SHOTS)):
        block = _Block(markup)
        times = []
        for shot in shots:
            if shot.ends_beat:
                stops.append(shot.end)
            # The step goes as text, because JavaScript's numbers end at 2^53.
            times.append((shot.end - began, str(shot.step) if shot.ends_beat else None))
            began = shot.end
            block.add(shot)
        for line in (times, block.tables()):
            text = json.dumps(line, ensure_ascii=False, separators=(",", ":"), check_circular=False)
            packed += deflater.compress(f"{text}\n".encode())
    packed += deflater.flush()
    return Reel(animation.size, b64encode(packed).decode(), stops)


class _Block:
    """Pictures in which nothing is written twice.

    A shot is a caption and layers, a layer is groups, and a group is a drawing at a place.
    Each names its parts by their numbers in the next table.
    """

    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._shots: list[tuple[str, list[int]]] = []
        self._layers: dict[tuple[int, ...], int] = {}
        self._groups: dict[tuple[int, int, int], int] = {}
        self._drawings: dict[tuple[Shape, ...], int] = {}
        self._last: list[tuple[Layer, int]] = []

    def add(self, shot: Shot) -> None:
        numbers = []
        for layer, last in zip_longest(shot.scene, self._last[: len(shot.scene)]):
            if last and layer is last[0]:
                numbers.append(last[1])
            else:
                groups = tuple([self._number(group) for group in layer])
                numbers.append(self._layers.setdefault(groups, len(self._layers)))
        self._last = list(zip(shot.scene, numbers, strict=True))
        self._shots.append((shot.caption, numbers))

    def tables(self) -> dict[str, object]:
        return {
            "shots": self._shots,
            "layers": list(self._layers),
            "groups": list(self._groups),
            "drawings": [self._markup.shapes(shapes) for shapes in self._drawings],
        }

    def _number(self, group: Group) -> int:
        drawing = self._drawings.setdefault(group.shapes, len(self._drawings))
        return self._groups.setdefault((drawing, group.x, group.y), len(self._groups))

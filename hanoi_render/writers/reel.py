"""A reel: the shots of an animation, packed for player/reel.js to read.

It is deflated lines of JSON, two for each block of shots. The first has each shot's length in
ticks and, if it ends a beat, its step. The second has the pictures. A block needs no other, so
neither the writer nor the page ever has more than one of them unpacked into objects.
"""

import json
import zlib
from base64 import b64encode
from itertools import islice

from ..animation.animation import Animation, Shot
from ..scene.shapes import Shape
from .svg.markup import Markup

BLOCK_SHOTS = 512


def pack(animation: Animation, markup: Markup) -> tuple[str, list[int]]:
    """The reel in base64, and the tick at which each beat ends."""
    deflater = zlib.compressobj()
    packed = bytearray()
    beat_ends = []
    began = 0
    remaining = iter(animation.shots)
    while block := list(islice(remaining, BLOCK_SHOTS)):
        times = []
        for shot in block:
            # The step goes as text, because JavaScript's numbers end at 2^53.
            times.append((shot.end - began, str(shot.step) if shot.ends_beat else None))
            began = shot.end
        beat_ends += [shot.end for shot in block if shot.ends_beat]
        for line in (times, _pictures(block, markup)):
            text = json.dumps(line, ensure_ascii=False, separators=(",", ":"))
            packed += deflater.compress(f"{text}\n".encode())
    return b64encode(packed + deflater.flush()).decode(), beat_ends


def _pictures(block: list[Shot], markup: Markup) -> dict[str, object]:
    """Tables in which a shot has numbers of layers, and a layer has numbers of drawings."""
    drawings: dict[tuple[Shape, ...], int] = {}
    layers: dict[tuple[tuple[int, int, int], ...], int] = {}
    numbers = {}  # by identity, as most layers are the very ones of the shot before
    for key, layer in {id(layer): layer for shot in block for layer in shot.scene}.items():
        placed = []
        for group in layer:
            placed.append((drawings.setdefault(group.shapes, len(drawings)), group.x, group.y))
        numbers[key] = layers.setdefault(tuple(placed), len(layers))
    return {
        "shots": [(shot.caption, [numbers[id(layer)] for layer in shot.scene]) for shot in block],
        "layers": list(layers),
        "drawings": [markup.shapes(shapes) for shapes in drawings],
    }

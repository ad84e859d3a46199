"""GIF: one palette, a frame for each change, and a pause as one long frame."""

import struct
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from PIL import Image

from ..raster.canvas import Change
from ..raster.palette import Palette
from .content import Film

LONGEST_DELAY = 60_000  # hundredths; the field holds 65,535
LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


def write(film: Film, path: Path) -> list[str]:
    """Stream the film into a file."""
    with path.open("wb") as file:
        frames = sum(1 for block in blocks(film) if file.write(block)) - 2
        return host_limits(frames, file.tell())


def host_limits(frames: int, size: int) -> list[str]:
    """Notes on the places that would turn a GIF down."""
    advice = "For a smaller one use --duration 30 or --steps, or write an .mp4."
    if frames > 1000 or size > 50e6:
        github = ", nor GitHub one over 10 MB" * (size > 10e6)
        return [f"Google Slides takes no GIF over 1,000 frames or 50 MB{github}. {advice}"]
    return [f"GitHub takes no attachment over 10 MB. {advice}"] * (size > 10e6)


def blocks(film: Film) -> Iterator[bytes]:
    """The header, each frame, and the trailer."""
    palette, canvas = Palette(film.stage.blends()), film.clip.canvas(film.size)
    unchanged = len(palette.colours)
    bits = max(2, unchanged.bit_length())

    @lru_cache(maxsize=4096)
    def compressed(width: int, height: int, changes: tuple[Change, ...]) -> bytes:
        frame = Image.new("P", (width, height), unchanged)
        for x, y, patch in changes:
            frame.paste(palette.indices(canvas.paint(patch)), (x, y))
        return bytes([bits]) + frame.tobytes("gif", "P", bits) + b"\0"

    def picture(changes: list[Change]) -> bytes:
        left, top = min([x for x, _, _ in changes]), min([y for _, y, _ in changes])
        moved = tuple([(x - left, y - top, patch) for x, y, patch in changes])
        width = max([x + patch[0] for x, _, patch in moved])
        height = max([y + patch[1] for _, y, patch in moved])
        return struct.pack("<c4HB", b",", left, top, width, height, 0) + compressed(
            width, height, moved
        )

    def frames(picture: bytes, delay: int) -> Iterator[bytes]:
        while delay:
            part = delay if delay <= LONGEST_DELAY + 2 else LONGEST_DELAY
            # Disposal 1 keeps the picture, so that the next shows it through `unchanged`.
            yield struct.pack("<4BHBB", 0x21, 0xF9, 4, 0b101, part, unchanged, 0) + picture
            delay -= part

    table = b"".join(palette.colours).ljust(3 << bits, b"\0")
    screen = struct.pack("<2H3B", *film.size, 0xF0 | bits - 1, 0, 0)
    yield b"GIF89a" + screen + table + LOOP_FOR_EVER * film.clip.options.loop
    waiting, began, now = b"", 0, 0
    for scene, end, _ in film.shots():
        if changes := canvas.changes(scene):
            yield from frames(waiting, now - began)
            waiting, began = picture(changes), now
        now = film.timeline.frame(end * 100 // film.fps)
    yield from frames(waiting, now - began)
    yield b";"

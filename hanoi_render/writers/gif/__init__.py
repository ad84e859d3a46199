"""GIF: a frame for each change, streamed to the file in one pass."""

import struct
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from ...animation.animation import Animation
from .bands import Bands
from .frames import GifFrame, frames
from .palette import CLEAR

SLIDES_FRAMES = 1000
SLIDES_BYTES = 50_000_000
GITHUB_BYTES = 10_000_000

FULL_BITS = 8  # the file's table has room for every index, since it is filled in last
HAS_TABLE = 0x80
FULL_RESOLUTION = 0x70
KEEP = 1 << 2
WIPE = 2 << 2
HAS_CLEAR_INDEX = 1
LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
TRAILER = b";"


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    with paths[0].open("wb") as file:
        return encode(animation, file)


def encode(animation: Animation, file: BinaryIO, for_slides: bool = False) -> list[str]:
    """Write the GIF into an empty file that can seek. Returns notes for the user."""
    bands = Bands(animation.backdrop)
    first_palette = bands.palette
    flags = HAS_TABLE | FULL_RESOLUTION | FULL_BITS - 1
    file.write(b"GIF89a" + struct.pack("<2H3B", *animation.size, flags, CLEAR, 0))
    table_at = file.tell()
    file.write(first_palette.table(FULL_BITS))
    if animation.loop:
        file.write(LOOP_FOR_EVER)

    count = 0
    for frame in frames(animation, for_slides):
        data = bands.image_data(frame)
        palette = bands.palette
        if palette is first_palette:
            file.write(_frame_head(frame, 0) + data)
        else:
            head = _frame_head(frame, HAS_TABLE | palette.bits - 1)
            file.write(head + palette.table(palette.bits) + data)
        count += 1
    file.write(TRAILER)

    size = file.tell()
    file.seek(table_at)
    file.write(first_palette.table(FULL_BITS))
    file.seek(size)
    return host_limits(count, size)


def host_limits(count: int, size: int) -> list[str]:
    """A note on the places that would turn down a GIF of so many frames and bytes."""
    if count > SLIDES_FRAMES or size > SLIDES_BYTES:
        limit = "Google Slides takes no GIF over 1,000 frames or 50 MB"
        if size > GITHUB_BYTES:
            limit += ", nor GitHub one over 10 MB"
    elif size > GITHUB_BYTES:
        limit = "GitHub takes no attachment over 10 MB"
    else:
        return []
    return [f"{limit}. For a smaller one use --duration 30 or --steps, or write an .mp4."]


def _frame_head(frame: GifFrame, table_flags: int) -> bytes:
    """The graphic control extension and the image descriptor."""
    left, top, right, bottom = frame.rect
    disposal = WIPE if frame.wipes else KEEP
    control = struct.pack("<BHB", disposal | HAS_CLEAR_INDEX, frame.delay, CLEAR)
    place = struct.pack("<4HB", left, top, right - left, bottom - top, table_flags)
    return b"\x21\xf9\x04%b\0,%b" % (control, place)

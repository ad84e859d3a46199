"""GIF's compression, in pieces that can be remembered and joined.

This module alone uses Pillow's internals. Its raw "gif" encoder saves writing and parsing a whole
file for each piece, and takes indices of fewer than 8 bits, which makes small frames smaller.
`compress` also relies on the encoder clearing its table just when that is full.

LZW starts afresh after a clear code. So pieces that each end in one can follow in any order.
"""

from collections.abc import Iterable
from functools import cache
from math import isqrt
from typing import NamedTuple

from PIL import Image

TABLE = 4096  # codes
WIDEST = 12  # bits in a code
BLOCK = 255  # bytes; a GIF holds data in blocks, each after a byte with its length


class Codes(NamedTuple):
    """The codes between a clear code and the next, or the end code."""

    codes: int  # the first of them in the lowest bits
    length: int  # in bits
    next_width: int  # of the code that follows them


def compress(indices: Image.Image, bits: int) -> Codes:
    """Pixels whose indices take at most so many bits."""
    blocks = bytearray(indices.tobytes("gif", "P", bits))
    codes = int.from_bytes(_without_lengths(blocks), "little") >> bits + 1  # drops a clear code
    # The end code is 2**bits + 1, and only zeros follow it.
    length = codes.bit_length() - (bits + 1)
    return Codes(codes & (1 << length) - 1, length, _width_at(length, bits))


def repeat(index: int, pixels: int, bits: int) -> list[Codes]:
    """One index many times over, at next to no cost. Each code is a pixel longer than the last."""
    ladder, ends = _ladder(index, bits)
    pieces = []
    while pixels:
        rungs = min((isqrt(8 * pixels + 1) - 1) // 2, len(ends) - 2)
        pixels -= rungs * (rungs + 1) // 2
        length = ends[rungs]
        codes = ladder & (1 << length) - 1
        if 0 < pixels <= rungs:
            codes |= _code_of_run(index, pixels, bits) << length
            rungs += 1
            length = ends[rungs]
            pixels = 0
        pieces.append(Codes(codes, length, _width(rungs, bits)))
    return pieces


def image_data(pieces: Iterable[Codes], bits: int) -> bytes:
    """The pieces one after another, as a GIF holds a frame's pixels."""
    clear = 1 << bits
    stream, total, width = 0, 0, bits + 1
    for codes, length, next_width in pieces:
        stream |= (codes << width | clear) << total
        total += width + length
        width = next_width
    stream |= clear + 1 << total
    data = stream.to_bytes((total + width + 7) // 8, "little")
    blocks = [data[start : start + BLOCK] for start in range(0, len(data), BLOCK)]
    return b"%c%b\0" % (bits, b"".join([b"%c%b" % (len(block), block) for block in blocks]))


def _without_lengths(blocks: bytearray) -> bytearray:
    data = bytearray()
    start = 0
    while start < len(blocks):
        end = start + 1 + blocks[start]
        data += blocks[start + 1 : end]
        start = end
    return data


def _width(place: int, bits: int) -> int:
    """The width of the code that has so many others between it and a clear code."""
    return min(((1 << bits) + 1 + place).bit_length(), WIDEST)


@cache
def _stretches(bits: int) -> list[tuple[int, int]]:
    """From one clear code through the next: each width, and the bits that its codes take."""
    first = (1 << bits) + 1
    widths = range(bits + 1, WIDEST + 1)
    codes = [(1 << width) - max(1 << width - 1, first) for width in widths]
    codes[-1] += 1  # the clear code
    return [(width, width * number) for width, number in zip(widths, codes, strict=True)]


def _width_at(position: int, bits: int) -> int:
    """The width of the code that starts so many bits after the first clear code."""
    while True:
        for width, length in _stretches(bits):
            if position < length:
                return width
            position -= length


def _code_of_run(index: int, pixels: int, bits: int) -> int:
    return index if pixels == 1 else (1 << bits) + pixels


@cache
def _ladder(index: int, bits: int) -> tuple[int, list[int]]:
    """The codes for runs of 1, 2, 3… pixels, and the bit at which each number of them ends."""
    ladder, ends = 0, [0]
    for place in range(TABLE // 4):
        ladder |= _code_of_run(index, place + 1, bits) << ends[-1]
        ends.append(ends[-1] + _width(place, bits))
    return ladder, ends

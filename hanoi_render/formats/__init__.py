"""One small writer for each kind of file, found by suffix and imported when used.

A writer is `write(content, *paths)`. The content is a Film, a Deck or Pages, as its Format says.
"""

from typing import NamedTuple

from ..values import NAMED_SIZES, Size


class Format(NamedTuple):
    """`shows` is film, deck, pages (all in one file) or stills (a file each)."""

    writer: str
    shows: str
    size: Size = NAMED_SIZES["720p"]
    fps: int = 30
    most_fps: int = 120


# Browsers play a GIF delay under 20 ms as 100 ms.
GIF = Format("gif", "film", fps=25, most_fps=50)
VIDEO = Format("video", "film", NAMED_SIZES["1080p"])
STILL = Format("stills", "stills")

FORMATS = {
    ".gif": GIF,
    ".mp4": VIDEO,
    ".mov": VIDEO,
    ".webm": VIDEO,
    ".svg": Format("svg", "film"),
    ".html": Format("html", "film"),
    ".pptx": GIF._replace(writer="pptx", shows="deck"),
    ".pdf": Format("pdf", "pages"),
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff"), STILL),
}

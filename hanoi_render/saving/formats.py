"""The formats, by suffix."""

from importlib import import_module
from typing import NamedTuple, cast

from ..animation.animation import Medium
from ..values import MOST_FPS, NAMED_SIZES
from ..writers import Writer

MOST_GIF_FPS = 50  # browsers play a delay under 20 ms as 100 ms


class Format(NamedTuple):
    """A kind of file: who writes it, what it asks for, and what it can hold."""

    module: str  # in writers/
    medium: Medium
    milliseconds: float  # roughly, for one picture; a batch is shared out by this
    most_fps: int = MOST_FPS
    takes_click: bool = False  # it can wait for the presenter
    opaque: bool = False  # it has no see-through background

    @property
    def writer(self) -> Writer:
        """Imported only now, so that no format loads the libraries of another."""
        return cast(Writer, import_module(f"..writers.{self.module}", __package__))

    @property
    def still_noun(self) -> str:
        """What users call a scene at rest in such a file."""
        return {"deck": "slide", "pages": "page"}.get(self.medium.kind, "still")


GIF = Format("gif", Medium("film", fps=25), 0.5, MOST_GIF_FPS)
# A worker gains nothing for a video, as the encoder uses all cores by itself.
VIDEO = Format("video", Medium("film", NAMED_SIZES["1080p"]), 0)
STILL = Format("stills", Medium("images"), 10)
FORMATS = {
    ".gif": GIF,
    ".mp4": VIDEO._replace(opaque=True),
    ".mov": VIDEO,
    ".webm": VIDEO,
    ".svg": Format("svg", Medium("film"), 0.05),
    ".html": Format("html", Medium("film"), 0.1, takes_click=True),
    ".js": Format("html", Medium("film"), 0.1, takes_click=True),  # the player, for reveal.js
    ".pptx": Format("pptx", Medium("deck", fps=25), 0.5, MOST_GIF_FPS, takes_click=True),
    ".pdf": Format("pdf", Medium("pages"), 2),
    ".png": STILL,
    ".jpg": STILL._replace(opaque=True),
    ".jpeg": STILL._replace(opaque=True),
    ".webp": STILL,
    ".tif": STILL,
    ".tiff": STILL,
}

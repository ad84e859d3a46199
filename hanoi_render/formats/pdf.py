"""Vector PDF with real text, a page for each step or sheet."""

import io
from functools import lru_cache
from itertools import chain
from pathlib import Path

from ..mpl import default_settings
from ..scene.shapes import Piece
from ..scene.sheet import PAPER_DPI
from .artists import artists
from .content import Pages

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

SLIDE_DPI = 96  # 720p becomes the usual 16:9 slide of 13.33 inches


def write(pages: Pages, path: Path) -> None:
    """One figure, refilled for each page."""
    clip, (width, height) = pages.clip, pages.size
    dpi = PAPER_DPI if clip.options.sheet else SLIDE_DPI
    buffer = io.BytesIO()  # matplotlib cannot give up on a file that fails; a page is 2 KB
    about = {"Title": clip.description, "Creator": "hanoi-render", "CreationDate": None}
    with (
        default_settings(),
        rc_context({"pdf.fonttype": 42}),
        PdfPages(buffer, metadata=about) as pdf,
    ):
        figure = Figure((width / dpi, height / dpi), facecolor=clip.theme.background)
        to_page = Affine2D().scale(1 / width, -1 / height).translate(0, 1) + figure.transFigure

        @lru_cache(maxsize=512)
        def placed(piece: Piece) -> list[Artist]:
            made = artists(piece, clip.fonts)
            for artist in made:
                artist.set_transform(to_page)
                artist.set_figure(figure)
            return made

        for scene in pages.scenes():
            figure.artists[:] = [artist for piece in chain(*scene) for artist in placed(piece)]
            pdf.savefig(figure)
    path.write_bytes(buffer.getbuffer())

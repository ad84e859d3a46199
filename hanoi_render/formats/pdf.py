"""Vector PDF with real text, a page for each step or sheet."""

import io
from functools import lru_cache
from itertools import chain
from pathlib import Path

from fontTools.ttLib import TTFont

from ..mpl import default_settings
from ..raster.fonts import Fonts
from ..scene.shapes import Box, Piece
from ..scene.sheet import PAPER_DPI
from .artists import artists
from .content import Pages

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import PdfFile, RendererPdf
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

POINTS = 72  # in an inch
SLIDE_DPI = 96  # 720p becomes the usual 16:9 slide of 13.33 inches


def write(pages: Pages, path: Path) -> None:
    """One renderer for all pages, which then measures each text once."""
    clip, (width, height) = pages.clip, pages.size
    dpi = PAPER_DPI if clip.options.sheet else SLIDE_DPI
    inches = width / dpi, height / dpi
    to_page = Affine2D().scale(1, -1).translate(0, height).scale(POINTS / dpi)
    ground = Piece((Box(0, 0, width, height, 0, clip.theme.background),))
    buffer = io.BytesIO()  # matplotlib cannot give up on a file that fails; a page is 2 KB
    about = {"Title": clip.description, "Creator": "hanoi-render", "CreationDate": None}

    @lru_cache(maxsize=512)
    def placed(piece: Piece) -> list[Artist]:
        made = artists(piece, clip.fonts)
        for artist in made:
            artist.set_transform(to_page)
            artist.set_figure(figure)
        return made

    with default_settings(), rc_context({"pdf.fonttype": _font_type(clip.fonts)}):
        figure, pdf = Figure(inches, POINTS), PdfFile(buffer, about)
        renderer = RendererPdf(pdf, POINTS, *inches[::-1])
        for scene in pages.scenes():
            pdf.newPage(*inches)
            renderer.gc = renderer.new_gc()  # a page starts with no colour or clip set
            for artist in chain.from_iterable(map(placed, chain([ground], *scene))):
                artist.draw(renderer)
            renderer.finalize()
        pdf.finalize()
        pdf.close()
    path.write_bytes(buffer.getbuffer())


def _font_type(fonts: Fonts) -> int:
    """TrueType where it can be. matplotlib would label PostScript outlines as TrueType too."""
    for path, number in fonts.met:
        with TTFont(path, fontNumber=number, lazy=True) as font:
            if "glyf" not in font:
                return 3
    return 42

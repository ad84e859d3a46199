"""Small pages that are built by hand, drawn in each way that we draw text; and made-up fonts."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

from hanoi_render.animation.animation import Animation, Backdrop, Still, Stream
from hanoi_render.scene.shapes import Group, Span, Text
from hanoi_render.style.words import built_in
from hanoi_render.text import Face
from hanoi_render.writers import pdf, stills
from hanoi_render.writers.artists import fill_axes

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

SIZE = (640, 120)
WHITE = Backdrop("#ffffff", False, "#000000", "#000000", "#000000")
BLACK, RED, GREEN, BLUE = "#000000", "#ff0000", "#00ff00", "#0000ff"
REGULAR, BOLD, MONO = Face(), Face(bold=True), Face(mono=True)


def text(words, face=REGULAR, size=48):
    """A black line that starts at x = 20, on the baseline y = 80."""
    return Text(20, 80, (Span(words, BLACK, face),), size)


def scene_of(*shapes):
    return ((Group("all", shapes),),)


def animation(*scenes, backdrop=WHITE, description="A page", **more):
    return Animation(
        size=SIZE,
        backdrop=backdrop,
        description=description,
        words=built_in(),
        stills=Stream(len(scenes), lambda: (Still(scene, "", "") for scene in scenes)),
        still_names=Stream(len(scenes), lambda: map(str, range(len(scenes)))),
        shots=Stream(0, lambda: iter(())),
        fps=1,
        ticks=0,
        loop=False,
        click=False,
        **more,
    )


def saved_pdf(*scenes, name="a.pdf", **more):
    pdf.write(animation(*scenes, **more), [Path(name)], ".pdf")
    return name


def program(name, *arguments):
    """The output of an outside program, which may not complain."""
    if not shutil.which(name):
        pytest.skip(f"no {name} on PATH")
    done = subprocess.run([name, *arguments], capture_output=True, encoding="utf-8", check=True)
    assert not done.stderr
    return done.stdout


def pdf_texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def pdf_picture(path, page=0, width=SIZE[0], **options):
    with pypdfium2.PdfDocument(path) as document:
        scale = (width - 1e-6) / document[page].get_width()  # PDFium rounds sizes up
        return np.array(document[page].render(scale, **options).to_pil())


def on_axes(scene, backdrop=WHITE, dpi=100):
    """An Axes that fills its figure. The figure gets its size only after the drawing."""
    figure = Figure((1, 1), dpi=dpi, facecolor="none")
    ax = figure.add_axes((0, 0, 1, 1))
    fill_axes(ax, scene, SIZE, backdrop)
    figure.set_size_inches(SIZE[0] / dpi, SIZE[1] / dpi)
    return ax


def axes_picture(ax):
    canvas = FigureCanvasAgg(ax.figure)
    canvas.draw()
    return np.array(canvas.buffer_rgba())


def as_png(scene):
    stills.write(animation(scene), [Path("a.png")], ".png")
    with Image.open("a.png") as image:
        return np.asarray(image.convert("RGB"))


def through_pdfium(scene):
    return pdf_picture(saved_pdf(scene))[..., :3]


def through_poppler(scene):
    program("pdftoppm", "-r", "96", "-png", "-singlefile", saved_pdf(scene), "poppler")
    with Image.open("poppler.png") as image:
        return np.asarray(image.convert("RGB"))


def through_axes(scene):
    return axes_picture(on_axes(scene))[..., :3]


VECTOR_WAYS = [through_pdfium, through_poppler, through_axes]
WAYS = [as_png, *VECTOR_WAYS]


def ink(picture, colour=BLACK):
    """Where the picture is nearer to the colour than to white, or to another pure colour."""
    wanted = np.array(list(bytes.fromhex(colour[1:])))
    return (np.abs(picture[..., :3] - wanted) < 128).all(axis=2)


def bounds(mask):
    """Left, top, right and bottom of the ink."""
    return Image.fromarray(mask).getbbox()


def blots(mask):
    """(left, top, right, bottom) for each stretch of ink between empty columns."""
    edges = np.flatnonzero(np.diff(mask.any(axis=0), prepend=False, append=False))
    found = []
    for left, right in edges.reshape(-1, 2):
        _, top, _, bottom = bounds(mask[:, left:right])
        found.append((left, top, right, bottom))
    return found


def bar_font(name, characters="Z", postscript=False, variable=False, blank="", features=""):
    """A font whose glyphs are bars 0.2 by 0.7 ems, in cells of 0.6. Returns its path.

    A variable one's bars are 0.4 wide in bold. The `blank` characters have empty glyphs.
    """
    builder = FontBuilder(1000, isTTF=not postscript)
    names = {ord(character): f"u{ord(character):04X}" for character in characters + blank}
    order = [".notdef", *names.values()]
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    glyphs = {}
    for glyph, character in zip(order, [None, *characters, *blank], strict=True):
        pen = T2CharStringPen(600 if character else 900, None) if postscript else TTGlyphPen(None)
        if character and character not in blank:
            pen.moveTo((0, 0))
            for corner in (0, 700), (200, 700), (200, 0):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[glyph] = pen.getCharString() if postscript else pen.glyph()
    if postscript:
        builder.setupCFF("Bars", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (600, 0)) | {".notdef": (900, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    family = Path(name).stem
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2()
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        wider = [(0, 0), (0, 0), (200, 0), (200, 0), *[(0, 0)] * 4]
        builder.setupGvar({n: [TupleVariation({"wght": (0, 1, 1)}, wider)] for n in order[1:]})
    if features:
        builder.addOpenTypeFeatures(features)
    builder.save(name)
    return str(Path(name).resolve())

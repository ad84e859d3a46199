import base64
import io
import re
from pathlib import Path

import nbformat
import numpy as np
import pixels
import pytest
from nbclient import NotebookClient
from PIL import Image
from PIL.ImageSequence import Iterator

import hanoi_render as hanoi


def embedded_gif(html):
    return Image.open(io.BytesIO(base64.b64decode(re.search('base64,([^"]+)', html)[1])))


def test_the_example_notebook_runs_and_shows_a_clip_a_slider_and_a_figure():
    notebook = nbformat.read(Path(__file__).parents[1] / "examples" / "tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())
    ]
    assert (
        embedded_gif(next(data["text/html"] for data in shown if "text/html" in data)).n_frames
        > 100
    )
    assert {"application/vnd.jupyter.widget-view+json", "image/png"} <= {
        kind for data in shown for kind in data
    }


@pytest.mark.parametrize(("disks", "step"), [(20, 700_000), (64, 2**64 - 1)])
def test_the_slider_draws_on_demand(disks, step):
    clip = hanoi.animate(disks)
    control, picture = clip.slider().children
    assert (control.description, control.value) == ("Step:", 0)
    control.value = step
    assert Image.open(io.BytesIO(picture.value)).tobytes() == clip.image(step).tobytes()


def test_a_clip_offers_a_png_and_a_sheet_or_one_step_shows_as_that():
    def png(clip):
        return np.asarray(Image.open(io.BytesIO(clip._repr_png_())).convert("RGB"))

    assert pixels.board(png(hanoi.animate(4))) == [[4, 3, 2, 1], [], []]
    one_step, sheet = hanoi.animate(4, steps=7), hanoi.animate(2, sheet=True)
    assert one_step._repr_html_() is sheet._repr_html_() is None
    assert pixels.board(png(one_step)) == [[4], [3, 2, 1], []]
    assert (png(sheet) == np.asarray(Image.open(*sheet.save("a.png")).convert("RGB"))).all()


def test_the_slider_stops_at_each_call_and_return():
    control, _ = hanoi.animate(2, calls=True).slider().children
    assert [name for name, _ in control.options] == list("0001122333")


def test_a_very_long_clip_shows_as_a_time_lapse_and_says_so():
    html = hanoi.animate(30, size="240x160", fps=5, title='"><b>')._repr_html_()
    assert sum(each.info["duration"] for each in Iterator(embedded_gif(html))) == 30_000
    assert "Time-lapse" in html
    assert "<b>" not in html

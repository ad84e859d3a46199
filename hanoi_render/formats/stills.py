"""PNG, JPEG, WebP and TIFF."""

from pathlib import Path
from typing import Any

import imageio.v3 as iio
import numpy as np

from .content import Pages

# Flat colours and text: lossless where the format can be, and no blurred colour where it cannot.
SETTINGS: dict[str, dict[str, Any]] = {
    ".png": {"compress_level": 3},
    **{suffix: {"quality": 95, "subsampling": 0} for suffix in (".jpg", ".jpeg")},
    ".webp": {"lossless": True, "method": 1, "quality": 20},
    **{suffix: {"compression": "tiff_adobe_deflate"} for suffix in (".tif", ".tiff")},
}


def write(pages: Pages, *paths: Path) -> None:
    """A file for each page."""
    canvas, settings = pages.clip.canvas(pages.size), SETTINGS[pages.suffix]
    for scene, path in zip(pages.scenes(), paths, strict=True):
        pixels = np.asarray(canvas.picture(scene))
        encoded = iio.imwrite(
            "<bytes>", pixels, plugin="pillow", extension=pages.suffix, **settings
        )
        path.write_bytes(encoded)

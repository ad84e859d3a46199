"""PNG, JPEG, WebP and TIFF."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import imageio.v3 as iio

from ..animation.animation import Animation
from .arrays import Pixels, arrays

# Flat colours and text: lossless where the format can be, and no blurred colour where it cannot.
JPEG = {"quality": 95, "subsampling": 0}
TIFF = {"compression": "tiff_adobe_deflate"}
SETTINGS: dict[str, dict[str, Any]] = {
    ".png": {"compress_level": 4},  # higher levels take longer, and save next to nothing
    ".jpg": JPEG,
    ".jpeg": JPEG,
    ".webp": {"lossless": True, "method": 1, "quality": 20},
    ".tif": TIFF,
    ".tiff": TIFF,
}
AT_ONCE = 4  # stills; Pillow lets other threads run while it compresses one


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """A file for each still."""
    settings: dict[str, Any] = SETTINGS[suffix] | {"dpi": (animation.dpi, animation.dpi)}

    def save(pixels: Pixels, path: Path) -> None:
        # We write the bytes, since libtiff would print its own errors about a full disk.
        data = iio.imwrite("<bytes>", pixels, plugin="pillow", extension=suffix, **settings)
        path.write_bytes(data)

    pictures = arrays(animation, ((still.scene, 1) for still in animation.stills))
    saving: deque[Future[None]] = deque()
    with ThreadPoolExecutor(AT_ONCE) as threads:
        for pixels, path in zip(pictures, paths, strict=True):
            if len(saving) == AT_ONCE:
                saving.popleft().result()
            saving.append(threads.submit(save, pixels, path))
        for each in saving:
            each.result()
    return []

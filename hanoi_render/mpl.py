"""matplotlib, shielded from the settings around it. Import this first, and only when needed."""

import os
from contextlib import suppress

# A backend inherited from Jupyter that is not installed here would crash the import.
_backend = os.environ.pop("MPLBACKEND", None)
import matplotlib.colors  # noqa: E402

if _backend:
    os.environ["MPLBACKEND"] = _backend
    if matplotlib.get_backend(auto_select=False) is None:
        with suppress(ValueError):
            matplotlib.rcParams["backend"] = _backend

colormaps = matplotlib.colormaps
to_rgba = matplotlib.colors.to_rgba


def system_fonts() -> list[str]:
    from matplotlib.font_manager import findSystemFonts

    return findSystemFonts()

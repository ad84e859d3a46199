"""matplotlib, shielded from the settings around it. Import this first, and only when needed."""

import os
from contextlib import AbstractContextManager, suppress

# A backend inherited from Jupyter that is not installed here would crash the import.
_backend = os.environ.pop("MPLBACKEND", None)
import matplotlib.colors  # noqa: E402

if _backend:
    os.environ["MPLBACKEND"] = _backend
    if matplotlib.get_backend(auto_select=False) is None:
        with suppress(ValueError):
            matplotlib.rcParams["backend"] = _backend

colormaps, to_rgba = matplotlib.colormaps, matplotlib.colors.to_rgba


def default_settings() -> AbstractContextManager[None]:
    """A context in which no matplotlibrc has a say."""
    defaults = matplotlib.rcParamsDefault
    return matplotlib.rc_context({key: defaults[key] for key in defaults if key != "backend"})

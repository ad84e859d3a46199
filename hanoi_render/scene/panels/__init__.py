"""Views beside the board. Each is imported only when it is used."""

from importlib import import_module

from ...options import PanelName
from ..look import Look
from ..subject import Subject
from .panel import Panel

# Each module has one class, which is named after it unless it is listed here.
_CLASSES = {"code": "CodePanel", "count": "CountPanel"}


def make_panel(name: PanelName, look: Look, subject: Subject) -> Panel:
    """The panel of a name. It refuses a subject that it cannot show."""
    kind = getattr(import_module(f".{name}", __name__), _CLASSES.get(name, name.title()))
    panel: Panel = kind(look, subject)
    return panel

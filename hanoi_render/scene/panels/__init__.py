"""Views beside the board."""

from collections.abc import Callable

from ...options import PanelName
from ..layout import Panel
from ..look import Look
from ..subject import Subject
from .binary import BinaryPanel
from .code import CodePanel
from .count import CountPanel
from .graph import GraphPanel
from .stack import StackPanel
from .tree import TreePanel

# Each refuses a subject that it cannot show.
PANELS: dict[PanelName, Callable[[Look, Subject], Panel]] = {
    "binary": BinaryPanel,
    "code": CodePanel,
    "count": CountPanel,
    "graph": GraphPanel,
    "stack": StackPanel,
    "tree": TreePanel,
}

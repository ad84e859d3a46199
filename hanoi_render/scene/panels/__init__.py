"""Views beside the board. Each is imported only when it is used."""

from ...options import PanelName
from ..look import Look
from ..subject import Subject
from .panel import Panel


def make_panel(name: PanelName, look: Look, subject: Subject) -> Panel:
    """The panel of a name. It refuses a subject that it cannot show."""
    match name:
        case "stack":
            from .stack import Stack

            return Stack(look, subject)
        case "code":
            from .code import CodePanel

            return CodePanel(look, subject)
        case "tree":
            from .tree import Tree

            return Tree(look, subject)
        case "binary":
            from .binary import Binary

            return Binary(look, subject)
        case "graph":
            from .graph import Graph

            return Graph(look, subject)
        case "count":
            from .count import CountPanel

            return CountPanel(look, subject)

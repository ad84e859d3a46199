"""Solve, draw and check the Tower of Hanoi.

Puzzle → moves → steps on a board → scenes of shapes → changed patches → file.
"""

from .api import animate, check, solve
from .clip import Clip
from .errors import InputError
from .puzzle.board import Move
from .puzzle.moves import Moves

__version__ = "0.1.0"
__all__ = ["Clip", "InputError", "Move", "Moves", "animate", "check", "solve"]

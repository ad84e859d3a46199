"""Moved."""

from .shaping import LEFTWARD_CLASSES as LEFTWARD_CLASSES

"""Moved."""

from .shaping import measure as measure

"""Moved."""

from . import Face as Face

"""Moved to files.py."""

from .files import read_language

__all__ = ["read_language"]

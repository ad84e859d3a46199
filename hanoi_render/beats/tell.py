"""Moved to trace.py."""

from .trace import tell

__all__ = ["tell"]

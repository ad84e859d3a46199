"""Moved to typesetting.py."""

from .typesetting import Spans, wrapped

__all__ = ["Spans", "wrapped"]

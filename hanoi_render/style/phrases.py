"""Moved to words.py."""

from .words import Phrase, Piece

__all__ = ["Phrase", "Piece"]

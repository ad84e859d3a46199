"""Moved to furniture.py."""

from .furniture import goal_inset

__all__ = ["goal_inset"]

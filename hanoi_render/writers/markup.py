"""Moved."""

from .svg.markup import Markup as Markup

"""Kind now lives in story.py."""

from .story import Kind as Kind

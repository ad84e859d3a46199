"""Area now lives in shapes.py."""

from .shapes import Area as Area
from .shapes import around as around

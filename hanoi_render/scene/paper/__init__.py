"""Many beats on a page: a sheet, or a worksheet."""

from collections.abc import Iterable, Iterator

from ..shapes import Area, Group, Layer, Scene


def in_cells(head: Scene, cells: list[Area], items: Iterable[Scene]) -> Iterator[Scene]:
    """Pages that each have the head, and an item in each cell. Items are drawn at the origin."""
    numbered = enumerate(items, 1)
    while page := list(zip(cells, numbered, strict=False)):
        layers = list(head)
        for cell, (number, item) in page:
            layers += [moved(layer, cell, f"cell {number} ") for layer in item]
        yield tuple(layers)


def moved(layer: Layer, to: Area, prefix: str = "") -> Layer:
    return tuple(Group(prefix + name, shapes, x + to.x, y + to.y) for name, shapes, x, y in layer)

"""Looking into scenes."""

from hanoi_render.scene.shapes import Box, Lines, Text


def texts(scene):
    return [s for layer in scene for piece in layer for s in piece.shapes if isinstance(s, Text)]


def extents(scene, fonts):
    """Each shape with its left, top, right and bottom."""
    for shapes, x, y, _ in (piece for layer in scene for piece in layer):
        for shape in shapes:
            if isinstance(shape, Box):
                box = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
            elif isinstance(shape, Lines):
                xs, ys = zip(*(point for stroke in shape.strokes for point in stroke), strict=True)
                box = min(xs), min(ys), max(xs), max(ys)
            else:
                width = fonts.measure(shape.text, shape.face) * shape.size
                left = shape.x - width * shape.anchor
                box = left, shape.y - 0.73 * shape.size, left + width, shape.y + 0.1 * shape.size
            yield shape, (box[0] + x, box[1] + y, box[2] + x, box[3] + y)


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]

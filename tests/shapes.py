"""Looking into scenes."""

from typing import NamedTuple

from hanoi_render.animation.animation import Medium
from hanoi_render.animation.chain import animation_of, picture_of
from hanoi_render.scene.shapes import Box, Lines, Text
from hanoi_render.text.shaping import measure


class Placed(NamedTuple):
    """A shape, the name of its group, and its left, top, right and bottom."""

    name: str
    shape: object
    box: tuple

    @property
    def middle(self):
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2


def scene_of(clip, step):
    return picture_of(clip.chapters, step).scene


def stills(clip):
    return [still.scene for still in animation_of(clip.chapters, Medium("images")).stills]


def film(clip, fps=25):
    return animation_of(clip.chapters, Medium("film", fps=fps))


def theme_of(clip):
    return clip.chapters[0].subjects[0].theme


def placed(scene, name=None):
    """Every shape from back to front, or those in the groups of one name."""
    found = []
    for group in (group for layer in scene for group in layer if name in (None, group.name)):
        for shape in group.shapes:
            left, top, right, bottom = _extent(shape)
            box = left + group.x, top + group.y, right + group.x, bottom + group.y
            found.append(Placed(group.name, shape, box))
    return found


def texts(scene, name=None):
    return [each for each in placed(scene, name) if isinstance(each.shape, Text)]


def words(scene, name=None):
    return [each.shape.text for each in texts(scene, name)]


def said(scene, name):
    """The words of a group, which may take several lines."""
    return " ".join(words(scene, name))


def peg_under(scene, x):
    """The peg whose name is nearest to a column."""
    names = texts(scene, "peg names")
    return min(range(len(names)), key=lambda peg: abs(names[peg].middle[0] - x))


def on_band(scene, band):
    """The words that lie on the shapes of a group."""
    boxes = [each.box for each in placed(scene, band)]
    return [t.shape.text for t in texts(scene) if any(overlap(t.box, box) for box in boxes)]


def parameters(scene):
    """The peg that each parameter labels: the one in whose column it stands."""
    pegs = [each.middle[0] for each in placed(scene, "pegs")[:-1]]
    found = [t for t in texts(scene) if t.name.startswith("parameter")]
    return {
        t.shape.text: min(range(len(pegs)), key=lambda peg: abs(pegs[peg] - t.middle[0]))
        for t in found
    }


def arrow_ends(scene):
    """The pegs at the tail and at the head of the arrow."""
    ((_, arrow, _),) = placed(scene, "arrow")
    path, (_, tip, _) = arrow.strokes
    (tail,) = {path[0], path[-1]} - {tip}
    return peg_under(scene, tail[0]), peg_under(scene, tip[0])


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _extent(shape):
    if isinstance(shape, Box):
        return shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
    if isinstance(shape, Lines):
        xs, ys = zip(*(point for stroke in shape.strokes for point in stroke), strict=True)
        return min(xs), min(ys), max(xs), max(ys)
    width = sum(measure(span.text, span.face) for span in shape.spans) * shape.size
    left = shape.x - width * shape.anchor
    return left, shape.y - 0.7 * shape.size, left + width, shape.y + 0.1 * shape.size

"""Small animations built by hand, and what they should look like, worked out from geometry."""

import random
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

import hanoi_render as hanoi
from hanoi_render.animation.animation import TICKS, Backdrop, Medium, Shot, Still, Stream
from hanoi_render.animation.chain import animation_of
from hanoi_render.scene.shapes import Box, Group, Lines

SIZE = (96, 64)
FPS = 25


@cache
def _any_animation():
    return animation_of(hanoi.animate(1).chapters, Medium("film"))


def animation(scenes, size=SIZE, ground="#ffffff", see_through=False, frames=1, **fields):
    """Each scene is a shot of so many frames, and a still."""
    shots = [Shot(scene, k * frames * TICKS, k) for k, scene in enumerate(scenes, 1)]
    stills = [Still(scene, "", "") for scene in scenes]
    return _any_animation()._replace(
        size=size,
        backdrop=Backdrop(ground, see_through, "#000000", "#000000", "#000000"),
        shots=Stream(len(shots), shots.__iter__),
        stills=Stream(len(stills), stills.__iter__),
        ticks=shots[-1].end,
        **{"fps": FPS, "loop": True, **fields},
    )


def scene(*shapes):
    """Each shape in a layer of its own."""
    return tuple((Group("shape", (shape,)),) for shape in shapes)


def rgb(colour):
    return np.array(list(bytes.fromhex(colour[1:])))


def random_colour(rng):
    return f"#{rng.getrandbits(24):06x}"


def random_shape(rng, colours, size=SIZE):
    """A box, an outline or a stroke, which may reach past the frame."""

    def spot():
        return rng.randrange(-10, size[0]), rng.randrange(-10, size[1])

    if rng.random() < 0.25:
        return Lines(((spot(), spot(), spot()),), rng.choice([2, 3.5, 6]), rng.choice(colours))
    width, height = rng.randrange(6, 40), rng.randrange(6, 30)
    box = Box(*spot(), width, height, rng.randint(0, min(width, height) // 2))
    one, other = rng.choices(colours, k=2)
    rim = rng.randint(1, 4)
    return rng.choice(
        [box.filled(one), box.outlined(one, rim), box.filled(one).outlined(other, rim)]
    )


def random_scenes(seed, count=12, size=SIZE):
    """Scenes that gain, lose and reorder layers, and whose groups move and change layers."""
    rng = random.Random(seed)
    colours = [random_colour(rng) for _ in range(4)] + ["#ffffff"]

    def layer():
        return (Group("shapes", tuple(random_shape(rng, colours, size) for _ in range(2))),)

    layers, scenes = [layer(), layer(), layer()], []
    for _ in range(count):
        scenes.append(tuple(layers))
        at = rng.randrange(len(layers))
        (group,) = layers[at]
        match rng.choice(["gain", "lose", "shuffle", "move", "reverse", "stay"]):
            case "gain":
                layers.insert(at, layer())
            case "lose" if len(layers) > 1:
                del layers[at]
            case "shuffle":
                rng.shuffle(layers)
            case "move":
                layers[at] = (group._replace(x=rng.randint(-9, 9), y=rng.randint(-9, 9)),)
            case "reverse":
                layers[at] = (group._replace(shapes=group.shapes[::-1]),)
    return scenes


@lru_cache(maxsize=16)
def expected(scene, size=SIZE, ground="#ffffff"):
    """The colours on a ground, the cover from 0 to 1, and where no edge is near."""
    ys, xs = np.mgrid[: size[1], : size[0]] + 0.5
    colours = np.zeros((*xs.shape, 3)) + rgb(ground)
    cover, flat = np.zeros(xs.shape), np.ones(xs.shape, bool)
    for group in (group for layer in scene for group in layer):
        for shape in group.shapes:
            for colour, outside in _regions(shape, xs - group.x, ys - group.y):
                share = np.clip(0.5 - outside, 0, 1)
                colours += (rgb(colour) - colours) * share[..., None]
                cover += (1 - cover) * share
                flat = (flat & (outside > 1)) | (outside < -1)
    return colours, cover, flat


def _regions(shape, xs, ys):
    """Each colour of a shape, with how far each pixel lies outside it."""
    if isinstance(shape, Lines):
        points = xs + 1j * ys
        distances = []
        for a, b in (pair for stroke in shape.strokes for pair in pairwise(stroke)):
            a, b = complex(*a), complex(*b)
            along = np.clip(((points - a) / (b - a or 1)).real, 0, 1)
            distances.append(abs(points - a - along * (b - a)))
        return [(shape.colour, np.min(distances, axis=0) - shape.width / 2)]
    outer = _outside(shape, xs, ys)
    if not shape.outline:
        return [(shape.fill, outer)]
    hole = shape.grown(-shape.outline_width)
    if min(hole.width, hole.height) <= 0:
        return [(shape.outline, outer)]
    inner = _outside(hole, xs, ys)
    if shape.fill:
        return [(shape.outline, outer), (shape.fill, inner)]
    return [(shape.outline, np.maximum(outer, -inner))]


def _outside(box, xs, ys):
    dx = abs(xs - box.x - box.width / 2) - box.width / 2 + box.radius
    dy = abs(ys - box.y - box.height / 2) - box.height / 2 + box.radius
    return np.hypot(dx.clip(0), dy.clip(0)) + np.maximum(dx, dy).clip(None, 0) - box.radius


def over(rgba, ground):
    """A see-through picture on a colour."""
    rgba = np.asarray(rgba, float)
    alpha = rgba[..., 3:] / 255
    return rgba[..., :3] * alpha + rgb(ground) * (1 - alpha)

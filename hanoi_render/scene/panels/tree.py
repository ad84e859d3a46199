"""The recursion tree: finished calls, open ones, and those to come."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from ...beats.story import Beat
from ...puzzle.recursion import Call
from ...style.colours import label_on, readable
from ...style.words import Phrase, Piece, strong
from ..layout import Room
from ..look import Look, fitting_size
from ..shapes import Area, Box, Group, Layer, Lines, Point, Scene, Text, baseline, group, pill
from ..subject import Subject
from ..typesetting import width_of
from .calls import CallPanel

# As shares of the text's size.
TIGHT_LEVEL, AIRY_LEVEL = 1.9, 4.2
HEIGHTS = (3, TIGHT_LEVEL), (4, 2.2), (6, AIRY_LEVEL)  # of a Room: so many levels, so far apart
BARE_LEAF, NUMBERED_LEAF = 0.85, 1.6
STUB, STUB_SPREAD = 0.4, 0.56  # of the edges that lead out of the window
RADIUS, RING, LETTERS, WIDEST_NODE = 0.7, 0.22, 0.8, 5.6
PADDING = 0.9  # of a pill, as a share of the size of its letters
# The most height and width of the letters, as shares of a node's radius.
LETTER_HEIGHT, LETTER_WIDTH = 1.45, 1.6
EN_SPACE = "\u2002"

Branch = tuple[int, ...]  # from the root of a window, the index of each part on the way down


class _Node(NamedTuple):
    """A call in a window: how it looks in each state, and its marks while it runs."""

    branch: Branch
    coming: Group
    open: Group
    finished: Group
    ring: Group
    bold_edge: Layer


class TreePanel(CallPanel):
    """Open calls are in full colour on a bold path, finished ones pale, and coming ones hollow."""

    def __init__(self, look: Look, subject: Subject) -> None:
        super().__init__(look, subject, "tree")
        self._leaves = cache(self._count_leaves)

    def room(self, size: int, within: Area) -> Room:
        width = self._leaves(self._root, 0, self._deepest) * WIDEST_NODE
        gaps = [(min(self._deepest, levels) - 1) * each for levels, each in HEIGHTS]
        return Room(ceil(width * size), [ceil((2 * (RADIUS + RING) + gap) * size) for gap in gaps])

    def place(self, size: int, area: Area) -> None:
        self._size, self._area = size, area
        self._window = lru_cache(maxsize=64)(self._lay_out_window)

    def draw(self, beat: Beat) -> Scene:
        """The largest whole subtree around the running call that fits, or else a few levels."""
        focus = self._story.focus(beat)
        if not focus.calls:
            nodes, edges = self._window(self._root, 0)
            return edges, (), (), tuple(n.finished if focus.ended else n.coming for n in nodes)
        last = max(len(focus.calls) - 2, 0)
        depth = next((at for at in range(last) if self._fits(focus.calls[at].call, at)), last)
        nodes, edges = self._window(focus.calls[depth].call, depth)
        now = tuple(each.running for each in focus.calls[depth:])
        running = [node for node in nodes if node.branch == now[:-1][: len(node.branch)]]
        bold = tuple(edge for node in running for edge in node.bold_edge)
        states = tuple(_state(node, now, bool(focus.ended)) for node in nodes)
        return edges, bold, (running[-1].ring,), states

    def _count_leaves(self, call: Call, depth: int, levels: int) -> int:
        """How many calls end the branches of a tree of so many levels."""
        inner = self._inner(call, depth) if levels > 1 else ()
        return sum(self._leaves(each, depth + 1, levels - 1) for _, each in inner) or 1

    def _fits(self, call: Call, depth: int, levels: int = 0) -> bool:
        """Whether some levels of a call's tree fit the area, or by default all of them."""
        size, area, height = self._size, self._area, self._levels(call, depth)
        levels = levels or height
        if (levels - 1) * TIGHT_LEVEL * size > area.height + 1 - 2 * (RADIUS + RING) * size:
            return False
        # Leaves that are all the smallest calls can do without their number.
        are_bare = levels == height and self._story.tallest_block == 1
        leaf = BARE_LEAF if are_bare else NUMBERED_LEAF
        return self._leaves(call, depth, levels) * leaf * size <= area.width

    def _lay_out_window(self, root: Call, depth: int) -> tuple[list[_Node], Layer]:
        """A call and the levels below it that fit, laid out in the area, and what lies behind."""
        look, size, area, height = self._look, self._size, self._area, self._levels(root, depth)
        fitting = (k for k in range(height, 2, -1) if self._fits(root, depth, k))
        levels = next(fitting, min(height, 2))
        margin, stub = (RADIUS + RING) * size, STUB * size
        top = area.y + margin + (stub if depth else 0)
        bottom = area.bottom - margin - (stub if levels < height else 0)
        gap = min(AIRY_LEVEL * size, (bottom - top) / max(levels - 1, 1))
        top += (bottom - top - gap * (levels - 1)) / 2
        leaves = self._leaves(root, depth, levels)
        slot = min(area.width / leaves, WIDEST_NODE * size)
        reach = margin + stub - look.px(2)  # of an edge that leads out of the window
        nodes: list[_Node] = []
        edges: list[tuple[Point, ...]] = []

        def place(call: Call, branch: Branch, left: float, above: Point | None) -> float:
            """Add a call and those below it. Returns the right end of their room."""
            level = len(branch)
            width = slot * self._leaves(call, depth + level, levels - level)
            right, x, y = left + width, round(left + width / 2), round(top + level * gap)
            bold: Layer = ()
            if above:
                edges.append(((x, y), above))
                bold = (group("path", Lines((edges[-1],), look.px(3), look.theme.text)),)
            nodes.append(_Node(branch, *self._badges(call, x, y, width, gap), bold))
            inner = list(self._inner(call, depth + level))
            for order, (index, each) in enumerate(inner):
                if level + 1 < levels:
                    left = place(each, (*branch, index), left, (x, y))
                else:
                    spread = STUB_SPREAD * size * (order - (len(inner) - 1) / 2)
                    edges.append(((x, y), (x + spread, y + reach)))
            return right

        above = (area.centre, round(top - reach)) if depth else None
        place(root, (), area.x + (area.width - slot * leaves) / 2, above)
        lines = (group("edges", Lines(tuple(edges), look.px(2), look.theme.peg)),) if edges else ()
        return nodes, self._callers(depth) + lines

    def _callers(self, count: int) -> Layer:
        """A note on the calls above the window, if it fits beside the root."""
        look, area = self._look, self._area
        words, room = look.words.say("callers", count=count), area.width - WIDEST_NODE * self._size
        size = fitting_size([words], look.regular, room / 2, look.small(self._size, LETTERS))
        if not count or size < look.legible:
            return ()
        return (group("callers", look.note(area.right, area.y + size, words, size, anchor=1)),)

    def _badges(
        self, call: Call, x: int, y: int, width: float, height: float
    ) -> tuple[Group, Group, Group, Group]:
        """A call around a point, within a width and a height: coming, open, finished, its ring."""
        look, theme, size, ring = self._look, self._look.theme, self._size, RING * self._size
        width = min(width - 2 * ring, WIDEST_NODE * size)
        radius = max(2, int(min(RADIUS * size, height / 2 - ring, width / 2)))
        letters = int(min(max(LETTERS * size, look.legible), LETTER_HEIGHT * radius))
        # It has its pegs too where any two would fit, so that the calls of one level look alike.
        number, names, widest = strong(str(call.disks)), look.peg_names, look.widest_peg

        def with_pegs(source: int, target: int) -> Phrase:
            texts = EN_SPACE, names[source], "→", names[target]
            return Phrase((*number.pieces, *(Piece(text, "plain") for text in texts)))

        half = ceil((width_of(look.spans(with_pegs(widest, widest))) + PADDING) * letters / 2)
        if call.source is None or call.target is None or letters < look.legible or 2 * half > width:
            words, half = number, radius
            letters = fitting_size([number.text], look.bold, LETTER_WIDTH * radius, letters)
        else:
            words = with_pegs(call.source, call.target)
        body = pill(x - half, y - radius, 2 * half, 2 * radius)

        def badge(name: str, box: Box, colour: str) -> Group:
            text = Text(x, baseline(y, letters), look.spans(words, colour), letters, anchor=0.5)
            return group(name, box, text) if letters >= look.legible else group(name, box)

        hollow = body.filled(theme.background).outlined(theme.peg, min(look.px(2), radius - 1))
        bright, pale = self._chip(body, call), self._chip(body, call, dimmed=True)
        around = body.grown(max(2, int(ring))).filled(theme.background)
        return (
            badge("coming call", hollow, theme.muted),
            badge("open call", bright, label_on(bright.fill)),
            badge("finished call", pale, readable(theme.text, pale.fill)),
            group("present call", around.outlined(theme.text, max(1, int(ring / 2)))),
        )


def _state(node: _Node, now: Branch, has_ended: bool) -> Group:
    """How a node looks while the part `now` runs, or just after it."""
    if has_ended and node.branch[: len(now)] == now:
        return node.finished
    if node.branch == now[: len(node.branch)]:
        return node.open
    return node.finished if node.branch < now else node.coming  # branches sort as they are run

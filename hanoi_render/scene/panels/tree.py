"""The recursion tree: finished calls, open ones, and those to come."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from math import ceil
from typing import NamedTuple

from ...beats.beat import Beat
from ...puzzle.recursion import Call
from ...style.colours import label_on, readable
from ..area import Area
from ..look import Look, centred, fitting_size, label
from ..shapes import Box, Group, Layer, Lines, Point, Scene, Span, dot, group, line, pill
from ..subject import Subject
from ..typesetting import Spans, width_of
from .calls import Calls, call_chip
from .panel import Painter, Room

# As shares of the text's size.
TIGHT_LEVEL, USUAL_LEVEL, AIRY_LEVEL = 1.9, 2.2, 4.2
BARE_LEAF, NUMBERED_LEAF = 0.85, 1.6
STUB, STUB_SPREAD = 0.4, 0.56  # of the edges that lead out of the window
RADIUS, RING, LETTERS, WIDEST_NODE = 0.7, 0.22, 0.8, 5.6
PADDING = 1.1  # of a pill, as a share of the size of its letters
# The most height and width of the letters, as shares of a node's radius.
LETTER_HEIGHT, LETTER_WIDTH = 1.45, 1.6
EN_SPACE = "\u2002"
FEWEST_LEVELS, USUAL_LEVELS, MOST_LEVELS = 3, 4, 6

TreePath = tuple[int, ...]  # from the root of a window, the index of each part on the way down


class Tree:
    """Open calls are in full colour on a bold path, finished ones pale, and coming ones hollow."""

    def __init__(self, look: Look, subject: Subject) -> None:
        self.heading = look.words.say("tree")
        self._look = look
        self._calls = Calls(look, subject, "the tree panel")

    def room(self, size: int, within: Area) -> Room:
        calls = self._calls

        def height(levels: int, each: float) -> int:
            gaps = min(calls.deepest, levels) - 1
            return ceil((2 * (RADIUS + RING) + gaps * each) * size)

        leaves = calls.leaves(calls.route.root, 0, calls.deepest)
        return Room(
            width=min(within.width, ceil(leaves * WIDEST_NODE * size)),
            least=height(FEWEST_LEVELS, TIGHT_LEVEL),
            usual=height(USUAL_LEVELS, USUAL_LEVEL),
            most=height(MOST_LEVELS, AIRY_LEVEL),
        )

    def drawing(self, size: int, area: Area) -> Painter:
        return partial(self._draw, _Windows(self._look, self._calls, size, area))

    def _draw(self, windows: "_Windows", beat: Beat) -> Scene:
        """The largest whole subtree around the present call that fits, or else a few levels."""
        focus = self._calls.story.focus(beat)
        if not focus.calls:
            nodes, edges = windows.of(self._calls.route.root, 0)
            every = (node.badges.finished if focus.ended else node.badges.coming for node in nodes)
            return edges, (), (), tuple(every)
        whole = (at for at, each in enumerate(focus.calls) if windows.fits_whole(each.call, at))
        depth = next(whole, max(len(focus.calls) - 2, 0))
        nodes, edges = windows.of(focus.calls[depth].call, depth)

        # Paths sort in the order of the run: those before `now` have begun.
        now: TreePath = tuple(each.running for each in focus.calls[depth:])
        on_path = [node for node in nodes if node.path == now[: min(len(node.path), len(now) - 1)]]
        badges = []
        for node in nodes:
            if focus.ended and node.path[: len(now)] == now:
                badges.append(node.badges.finished)
            elif node.path == now[: len(node.path)]:
                badges.append(node.badges.open)
            else:
                badges.append(node.badges.finished if node.path < now else node.badges.coming)
        bold = tuple(edge for node in on_path for edge in node.bold_edge)
        return edges, bold, (on_path[-1].badges.ring,), tuple(badges)


class _Badges(NamedTuple):
    """A node in each of its states, and the ring that marks the present one."""

    coming: Group
    open: Group
    finished: Group
    ring: Group


class _Node(NamedTuple):
    """A call in a window. `edges` lead to its caller, and to inner calls outside the window."""

    path: TreePath
    badges: _Badges
    bold_edge: Layer
    edges: tuple[tuple[Point, ...], ...]


class _Levels(NamedTuple):
    """Where the levels of one window lie, and the width of one of its leaves."""

    root_depth: int
    levels: int
    top: float
    gap: float
    slot: float


class _Windows:
    """A window is a call and some levels below it, laid out to fill an area.

    `of(call, depth)` gives the nodes of the window on a call, and what lies behind them.
    """

    def __init__(self, look: Look, calls: Calls, size: int, area: Area) -> None:
        self._look = look
        self._calls = calls
        self._size = size
        self._area = area
        self._margin = (RADIUS + RING) * size
        self._stub = STUB * size
        self._most_levels = 1 + int((area.height + 1 - 2 * self._margin) / (TIGHT_LEVEL * size))
        self.fits_whole = cache(self._fits_whole)
        self.of = lru_cache(maxsize=64)(self._window)

    def _fits_whole(self, call: Call, depth: int) -> bool:
        return self._fits(call, depth, self._calls.height(call, depth))

    def _fits(self, call: Call, depth: int, levels: int) -> bool:
        if levels > self._most_levels:
            return False
        # Leaves that are all the smallest calls can do without their number.
        is_whole = levels == self._calls.height(call, depth)
        leaf = BARE_LEAF if is_whole and self._calls.story.tallest_block == 1 else NUMBERED_LEAF
        return self._calls.leaves(call, depth, levels) * leaf * self._size <= self._area.width

    def _window(self, root: Call, depth: int) -> tuple[list[_Node], Layer]:
        look, area = self._look, self._area
        grid = self._grid(root, depth)
        left = area.x + (area.width - grid.slot * self._calls.leaves(root, depth, grid.levels)) / 2
        above = None
        if depth:
            above = area.centre, round(grid.top - self._margin - self._stub + look.px(2))
        nodes = list(self._nodes(grid, root, (), left, above))
        strokes = tuple(edge for node in nodes for edge in node.edges)
        behind = self._callers(depth)
        if strokes:
            behind += (group("edges", Lines(strokes, look.px(2), look.theme.peg)),)
        return nodes, behind

    def _grid(self, root: Call, depth: int) -> _Levels:
        area, size = self._area, self._size
        height = self._calls.height(root, depth)
        fitting = (levels for levels in range(height, 2, -1) if self._fits(root, depth, levels))
        levels = next(fitting, min(height, 2))
        top = area.y + self._margin + (self._stub if depth else 0)
        bottom = area.bottom - self._margin - (self._stub if levels < height else 0)
        gap = AIRY_LEVEL * size
        if levels > 1:
            gap = min(gap, (bottom - top) / (levels - 1))
        top += (bottom - top - gap * (levels - 1)) / 2
        slot = min(area.width / self._calls.leaves(root, depth, levels), WIDEST_NODE * size)
        return _Levels(depth, levels, top, gap, slot)

    def _nodes(
        self, grid: _Levels, call: Call, path: TreePath, left: float, above: Point | None
    ) -> Iterator[_Node]:
        """A call, which has the room from `left` on, and then the calls below it."""
        look = self._look
        depth = grid.root_depth + len(path)
        levels = grid.levels - len(path)
        width = grid.slot * self._calls.leaves(call, depth, levels)
        x, y = round(left + width / 2), round(grid.top + len(path) * grid.gap)
        inner = list(self._calls.inner(call, depth))
        edges = self._stubs(x, y, len(inner)) if levels == 1 else []
        bold: Layer = ()
        if above:
            edges.append(((x, y), above))
            bold = (group("path", line((x, y), above, width=look.px(3), colour=look.theme.text)),)
        yield _Node(
            path, _badges(look, call, x, y, self._size, width, grid.gap), bold, tuple(edges)
        )
        if levels > 1:
            for index, each in inner:
                yield from self._nodes(grid, each, (*path, index), left, (x, y))
                left += grid.slot * self._calls.leaves(each, depth + 1, levels - 1)

    def _stubs(self, x: int, y: int, count: int) -> list[tuple[Point, ...]]:
        """Short edges that fan out to the calls below the window."""
        low = y + self._margin + self._stub - self._look.px(2)
        spreads = (STUB_SPREAD * self._size * (index - (count - 1) / 2) for index in range(count))
        return [((x, y), (x + spread, low)) for spread in spreads]

    def _callers(self, count: int) -> Layer:
        """A note on the calls above the window, if it fits beside the root."""
        look, area = self._look, self._area
        words = look.words.say("callers", count=count)
        room = (area.width - WIDEST_NODE * self._size) / 2
        size = fitting_size([words], look.regular, room, max(look.legible, LETTERS * self._size))
        if not count or size < look.legible:
            return ()
        text = label(area.right, area.y + size, words, size, look.theme.muted, look.regular, 1)
        return (group("callers", text),)


def _badges(
    look: Look, call: Call, x: int, y: int, size: int, width: float, height: float
) -> _Badges:
    """A call around a point, within a width and a height."""
    theme, ring = look.theme, RING * size
    width = min(width - 2 * ring, WIDEST_NODE * size)
    radius = max(2, int(min(RADIUS * size, height / 2 - ring, width / 2)))
    letters = int(min(max(LETTERS * size, look.legible), LETTER_HEIGHT * radius))
    body, words, letters = _body(look, call, dot(x, y, radius), letters, width)

    def badge(name: str, box: Box, colour: str) -> Group:
        if not words:
            return group(name, box)
        spans = tuple(span._replace(colour=colour) for span in words)
        return group(name, box, centred(box, spans, letters))

    hollow = body.filled(theme.background).outlined(theme.peg, min(look.px(2), radius - 1))
    bright = call_chip(look, body, call)
    pale = call_chip(look, body, call, dimmed=True)
    around = body.grown(max(2, int(ring))).filled(theme.background)
    return _Badges(
        badge("coming call", hollow, theme.muted),
        badge("open call", bright, label_on(bright.fill)),
        badge("finished call", pale, readable(theme.text, pale.fill)),
        group("present call", around.outlined(theme.text, max(1, int(ring / 2)))),
    )


def _body(look: Look, call: Call, circle: Box, size: int, width: float) -> tuple[Box, Spans, int]:
    """A node's shape, words and their size: its disks, and its pegs too where there is room."""
    number = Span(str(call.disks), "", look.bold)
    if call.source is not None and call.target is not None and size >= look.legible:
        pegs = EN_SPACE, look.peg_names[call.source], "→", look.peg_names[call.target]
        words = (number, *(Span(text, "", look.regular) for text in pegs))
        half = ceil((width_of(words) + PADDING) * size / 2)
        if 2 * half <= width:
            return (
                pill(circle.x + circle.radius - half, circle.y, 2 * half, circle.height),
                words,
                size,
            )
    size = fitting_size([number.text], look.bold, LETTER_WIDTH * circle.radius, size)
    if size < look.legible:
        return circle, (), size
    return circle, (number,), size

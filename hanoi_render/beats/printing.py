"""The text forms of --print, streamed in pieces."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from ..program.function import Function
from ..program.ours import our_function
from ..puzzle.board import Move
from ..puzzle.model import Stacks
from ..puzzle.recursion import Call, Part
from ..puzzle.stored import MOVES_IN_A_PIECE, as_json
from ..style.words import Words
from .story import Story, recursion_of

FORMS = ("moves", "pairs", "boards", "json", "count", "calls")
INDENT = "  "
SHORT_CALL = 8  # the text of a call for up to this many disks is kept


def printed(
    form: str,
    story: Story,
    beats: range,
    function: Function | None,
    names: Sequence[str],
    words: Words,
) -> Iterator[str]:
    """The moves of some beats, in one of FORMS. A `function` of None is ours.

    Only `calls` shows an illegal move: the other forms are there to be read by programs.
    """

    def sentence(move: Move) -> str:
        source, target = names[move.source], names[move.target]
        return words.say("printed_move", disk=move.disk, source=source, target=target) + "\n"

    route = story.route
    first, last = story.step_of(beats[0]), story.step_of(beats[-1])
    if form == "calls":
        return _Outline(story, function, names, words, sentence).between(first, last)
    first, last = min(first, route.count), min(last, route.count)
    if form == "count":
        return iter([f"{last - first}\n"])
    if form == "boards":
        steps = Story(route).beats(range(first, last + 1))
        return (_board(step.stacks, route.puzzle.disks) for step in steps)
    if form == "json":
        return as_json(route, first, last)
    return _pieces(route.between(first, last), _pair if form == "pairs" else sentence)


def _pieces(moves: Iterator[Move], write: Callable[[Move], str]) -> Iterator[str]:
    """There are few different moves, so each is written once."""
    texts = map(cache(write), moves)
    while piece := "".join(islice(texts, MOVES_IN_A_PIECE)):
        yield piece


def _pair(move: Move) -> str:
    return f"({move.source}, {move.target})\n"


def _board(stacks: Stacks, disks: int) -> str:
    cells = _cells(disks)
    columns = []
    for stack in stacks:
        bare_peg = [cells[0]] * (disks - len(stack))
        columns.append(bare_peg + [cells[disk] for disk in reversed(stack)])
    rows = map("".join, zip(*columns, strict=True))
    floor = "-" * (2 * disks * len(stacks) - 1)
    return "\n".join([*rows, floor, "\n"])


@cache
def _cells(disks: int) -> list[str]:
    """The bare peg, then each disk, with the space that follows."""
    bars = ["|", *("#" * (2 * disk - 1) for disk in range(1, disks + 1))]
    return [bar.center(2 * disks - 1) + " " for bar in bars]


class _Outline:
    """Each call on a line, with its calls and moves indented under it."""

    def __init__(
        self,
        story: Story,
        function: Function | None,
        names: Sequence[str],
        words: Words,
        sentence: Callable[[Move], str],
    ) -> None:
        self._story = story
        self._route = recursion_of(story.route, "--print calls")
        self._function = function or our_function(self._route)
        self._names = names
        self._words = words
        self._sentence = sentence
        self._text = cache(self._write)

    def between(self, first: int, last: int) -> Iterator[str]:
        """The moves that lead from step `first` to step `last`, under the calls that make them."""
        if last == self._story.last_step and not self._story.mistakes.fault:
            last += 1  # for the calls that come after the last move, and make none
        root = self._route.root
        return self._window(root, self._route.size(root), 0, first, last)

    def _window(self, part: Part, size: int, depth: int, first: int, last: int) -> Iterator[str]:
        """`first` and `last` count from the part's own start."""
        # A call without moves goes with the move that follows it.
        if max(first, 0) >= min(last, size or 1):
            return
        is_short = isinstance(part, Call) and part.disks <= SHORT_CALL and first <= 0 < last - size
        if isinstance(part, Move) or is_short or self._story.is_block(part, depth):
            yield self._text(part, depth)
        else:
            yield self._heading(part, depth)
            for inner, moves in self._route.parts(part):
                yield from self._window(inner, moves, depth + 1, first, last)
                first -= moves
                last -= moves

    def _write(self, part: Part, depth: int) -> str:
        if isinstance(part, Move):
            return INDENT * depth + self._sentence(part)
        if self._story.is_block(part, depth):
            return self._heading(part, depth) + INDENT * (depth + 1) + self._block(part)
        within = (self._text(inner, depth + 1) for inner, _ in self._route.parts(part))
        return self._heading(part, depth) + "".join(within)

    def _heading(self, call: Call, depth: int) -> str:
        arguments = ", ".join(self._function.arguments(call, self._names))
        return f"{INDENT * depth}{self._function.name(call)}({arguments})\n"

    def _block(self, call: Call) -> str:
        assert call.source is not None and call.target is not None
        if call.disks == 1:
            return self._sentence(Move(call.top, call.source, call.target))
        source, target = self._names[call.source], self._names[call.target]
        disks = f"{call.top}-{call.bottom}"
        return self._words.say("block", disk=disks, source=source, target=target) + "\n"

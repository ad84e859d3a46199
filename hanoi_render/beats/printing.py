"""The text forms of --print, streamed in pieces."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice

from ..notation import MOVES_IN_A_PIECE, as_json
from ..program.function import Function, our_function
from ..puzzle.board import Move
from ..puzzle.model import Stacks
from ..puzzle.recursion import Call, Part
from ..style.words import Words
from .story import Story, block_move, recursion_of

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
    route = story.route
    first, last = story.step_of(beats[0]), story.step_of(beats[-1])
    if form == "calls":
        return _outline(story, first, last, function, names, words)
    first, last = min(first, route.count), min(last, route.count)
    if form == "count":
        return iter([f"{last - first}\n"])
    if form == "boards":
        steps = Story(route).beats(range(first, last + 1))
        return (_board(step.stacks, route.puzzle.disks) for step in steps)
    if form == "json":
        return as_json(route, first, last)
    # There are few different moves, so each is written once.
    write = cache(_pair if form == "pairs" else partial(_sentence, names, words))
    texts = map(write, route.between(first, last))
    return iter(lambda: "".join(islice(texts, MOVES_IN_A_PIECE)), "")


def _sentence(names: Sequence[str], words: Words, move: Move, carried: int = 1) -> str:
    key, disks = "printed_move", str(move.disk)
    if carried > 1:
        key, disks = "block", f"{move.disk - carried + 1}-{move.disk}"
    return words.say(key, disk=disks, source=names[move.source], target=names[move.target]) + "\n"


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


def _outline(
    story: Story, first: int, last: int, code: Function | None, names: Sequence[str], words: Words
) -> Iterator[str]:
    """The moves from step `first` to step `last`, each indented under the call that makes it."""
    route = recursion_of(story.route, "--print calls")
    function = code or our_function(route)

    def heading(call: Call, depth: int) -> str:
        arguments = ", ".join(function.arguments(call, names))
        return f"{INDENT * depth}{function.name(call)}({arguments})\n"

    @cache
    def whole(part: Part, depth: int) -> str:
        if isinstance(part, Move):
            return INDENT * depth + _sentence(names, words, part)
        if story.is_block(part, depth):
            sentence = _sentence(names, words, block_move(part), part.disks)
            return heading(part, depth) + INDENT * (depth + 1) + sentence
        within = (whole(inner, depth + 1) for inner, _ in route.parts(part))
        return heading(part, depth) + "".join(within)

    def window(part: Part, size: int, depth: int, first: int, last: int) -> Iterator[str]:
        """`first` and `last` count from the part's own start."""
        # A call without moves goes with the move that follows it.
        if max(first, 0) >= min(last, size or 1):
            return
        is_short = isinstance(part, Call) and part.disks <= SHORT_CALL and first <= 0 < last - size
        if isinstance(part, Move) or is_short or story.is_block(part, depth):
            yield whole(part, depth)
        else:
            yield heading(part, depth)
            for inner, moves in route.parts(part):
                yield from window(inner, moves, depth + 1, first, last)
                first -= moves
                last -= moves

    if last == story.last_step and not story.mistakes.fault:
        last += 1  # for the calls that come after the last move, and make none
    return window(route.root, route.size(route.root), 0, first, last)

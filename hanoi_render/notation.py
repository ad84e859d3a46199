"""A puzzle as text: --rules, --start and --goal, and the JSON that `--print json` writes."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice, pairwise
from typing import Any

from . import values
from .errors import InputError, quoted, unknown
from .options import PUZZLE_OPTIONS, PuzzleOptions, read_options
from .puzzle.model import (
    LETTERS,
    MAX_DISKS,
    MAX_PEGS,
    Arcs,
    Position,
    Puzzle,
    Stacks,
    is_tower,
    named_rules,
    position_of,
    stacks_of,
)
from .puzzle.moves import Route

FORMAT = "hanoi-moves"
VERSION = 1
MOVES_IN_A_PIECE = 4096
disk_count = values.whole(1, MAX_DISKS)


def read_puzzle(disks: Any, options: PuzzleOptions, names: Sequence[str] = ()) -> Puzzle:
    """The puzzle that the options describe. Pegs go by letter or by `names`."""
    disks = values.checked("disks", disk_count, disks)
    drawn = drawn_ends(options)
    peg_counts = [len(stacks) for stacks in drawn.values()]
    pegs = options.pegs or (peg_counts[0] if peg_counts else 3)
    largest_disks = [max(chain(*stacks)) for stacks in drawn.values()]
    disks = disks or max(largest_disks, default=0)
    if not disks:
        raise InputError("say how many disks, as in hanoi-render 4, or animate(4) in Python.")
    if options.peg_names and len(options.peg_names) != pegs:
        raise InputError(
            f"--peg-names gives {len(options.peg_names)} names for {pegs} pegs. "
            "Give one for each, or change --pegs."
        )
    named = names or options.peg_names or ()
    names = [*named, *LETTERS[len(named) : pegs]]

    def position(option: str, value: Any, default: int) -> Position:
        if option in drawn:
            read = partial(_position, disks=disks, pegs=pegs)
            return tuple(values.checked(option, read, drawn[option]))
        peg = values.checked(option, partial(read_peg, names=names), value)
        return (default if peg is None else peg,) * int(disks)

    rules = "classic" if options.rules is None else options.rules
    arcs = values.checked("--rules", partial(_arcs, names=names), rules)
    start = position("--start", options.start, default=0)
    goal = position("--goal", options.goal, default=pegs - 1)
    return Puzzle(pegs, arcs, start, goal)


def drawn_ends(options: PuzzleOptions) -> dict[str, Stacks]:
    """Those of --start and --goal that spell out stacks, and so tell the disks and pegs."""
    return {
        option: values.checked(option, _stacks, value)
        for option, value in (("--start", options.start), ("--goal", options.goal))
        if isinstance(value, list | tuple) or (isinstance(value, str) and "/" in value)
    }


def read_peg(value: Any, names: Sequence[str]) -> int:
    """A peg by its name, by its letter, as first or last or, in Python, by its number."""
    if not isinstance(value, str):
        return values.whole(0, len(names) - 1)(value)
    spellings = [*enumerate(names), *enumerate(LETTERS[: len(names)])]
    spellings += [(0, "first"), (len(names) - 1, "last")]
    for peg, spelling in spellings:
        if _folded(spelling) == _folded(value):
            return peg
    raise InputError(
        f"there is no peg {quoted(value)}. The pegs are {', '.join(names)}; "
        "stacks are written bottom first, as in 4,1/3/2."
    )


def write_position(position: Position, names: Sequence[str]) -> str:
    """A position as --start spells it."""
    if is_tower(position):
        return names[position[0]]
    return "/".join(",".join(map(str, stack)) for stack in stacks_of(position, len(names)))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _stacks(value: Any) -> Stacks:
    if isinstance(value, str):
        value = [re.findall(r"[^,\s]+", stack) for stack in value.split("/")]
    stacks = tuple(tuple(map(disk_count, values.items(stack))) for stack in value)
    if not 3 <= len(stacks) <= MAX_PEGS or not any(stacks):
        raise InputError(f"give 3 to {MAX_PEGS} stacks, bottom first, as in 4,1/3/2 or /3,2,1/4.")
    return stacks


def _position(stacks: Stacks, disks: int, pegs: int) -> Position:
    if len(stacks) != pegs:
        raise InputError(f"there are {len(stacks)} stacks for {pegs} pegs. Put / between all pegs.")
    named = list(chain(*stacks))
    for disk in named:
        if named.count(disk) > 1:
            raise InputError(f"disk {disk} is there more than once. Name each disk once.")
        if disk > disks:
            raise InputError(f"there is no disk {disk} in a puzzle of {disks} disks.")
    for disk in range(1, disks + 1):
        if disk not in named:
            raise InputError(f"disk {disk} is missing. Name each disk from 1 to {disks}.")
    for stack in stacks:
        for lower, upper in pairwise(stack):
            if upper > lower:
                raise InputError(
                    f"disk {upper} lies on the smaller disk {lower}. Write each stack bottom first."
                )
    return position_of(stacks)


def _arcs(value: Any, names: Sequence[str]) -> Arcs:
    named = named_rules(len(names))
    if isinstance(value, str) and value.strip().lower() in named:
        return named[value.strip().lower()]
    arcs = set()
    for item in values.items(value):
        ends = _ends_of_arc(item)
        if len(ends) != 2:
            advice = f"Give {', '.join(named)}, or the allowed moves, as in AB,BC,CA."
            raise unknown("rules", item, named, advice)
        source, target = (read_peg(end, names) for end in ends)
        if source == target:
            raise InputError(f"{quoted(item)} is no move: it starts and ends on one peg.")
        arcs.add((source, target))
    if not arcs:
        raise InputError("allow at least one move.")
    return frozenset(arcs)


def _ends_of_arc(arc: Any) -> Sequence[Any]:
    """The pegs of an allowed move, written as AB, as A->B or, in Python, as a pair."""
    if not isinstance(arc, str):
        return values.items(arc)
    ends = re.split(r"\s*(?:-*>|→|-)\s*", arc)
    return ends if len(ends) > 1 else list(arc)


def as_json(route: Route, first: int, last: int) -> Iterator[str]:
    """The moves from one step to another, streamed in pieces."""
    puzzle = route.puzzle
    head = {
        "format": FORMAT,
        "version": VERSION,
        "disks": puzzle.disks,
        "pegs": puzzle.pegs,
        "rules": puzzle.rules,
        "start": stacks_of(route.position(first), puzzle.pegs),
        "goal": stacks_of(puzzle.goal, puzzle.pegs),
    }
    yield json.dumps(head).removesuffix("}") + ', "moves": ['
    moves, comma = map(cache(json.dumps), route.between(first, last)), ""
    while piece := ", ".join(islice(moves, MOVES_IN_A_PIECE)):
        yield comma + piece
        comma = ", "
    yield "]}\n"


def from_json(text: str) -> tuple[Puzzle, list[Any]]:
    """The puzzle and the moves of the first object in a text."""
    try:
        stored, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"the JSON is damaged: {error}.") from None
    version = str(stored.get("version"))
    if version.isdecimal() and version not in ("0", str(VERSION)):
        raise InputError(f"this is version {quoted(version)} of the format. Upgrade hanoi-render.")
    if version != str(VERSION):
        raise InputError(f'the JSON needs "version": {VERSION}.')
    if not isinstance(stored.get("moves"), list):
        raise InputError('"moves" must be a list of [disk, source, target] numbers.')
    try:
        options = read_options({key: stored[key] for key in PUZZLE_OPTIONS if key in stored})
        return read_puzzle(stored.get("disks"), options.puzzle), stored["moves"]
    except InputError as error:
        raise InputError(f"the stored puzzle is wrong: {str(error).rstrip('.')}.") from None

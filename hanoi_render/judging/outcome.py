"""The verdict on some moves, whoever made them, and its cause in plain words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from ..errors import counted
from ..notation import write_position
from ..puzzle.board import Board, Fault, IllegalMove, Mistakes, Move
from ..puzzle.model import Position, Puzzle, Unreachable, is_tower
from ..puzzle.moves import Route
from ..puzzle.solvers import without_search
from .report import Report, Verdict

LineOf = Callable[[int], int | None]  # where a move is written, by its number


class OutOfReach(Exception):
    """No formula gives this distance, and there are too many states to search."""


def judge(
    route: Route, total: int, fault: Fault | None, names: Sequence[str], line_of: LineOf
) -> tuple[Report, Mistakes]:
    """Judge `total` moves. `route` has the legal ones, and `fault` is that of the next."""
    puzzle, end = route.puzzle, route.position(route.count)
    shortest, wasted, comparison = _compared(route, total, names, line_of)
    illegal = route.count + 1 if fault else None
    line = line_of(illegal) if illegal else None

    verdict: Verdict
    if fault:
        verdict = "illegal"
        reason = f"{_move_at(route.count + 1, line_of)} is illegal. {fault.reason(names)}."
    elif end != puzzle.goal:
        verdict = "unfinished"
        reason = f"After {counted(total, 'legal move')} the goal is not reached."
        if total and is_tower(end) and is_tower(puzzle.goal):
            reason += f" The whole tower is on {names[end[0]]}, not {names[puzzle.goal[0]]}."
    elif total == shortest:
        verdict, reason = "optimal", f"Solved in {counted(total, 'move')}, the fewest possible."
    elif shortest is None:
        verdict, reason = "solved", f"Solved in {counted(total, 'move')}."
    else:
        verdict, reason = "solved", f"Solved in {counted(total, 'move')}; {shortest:,} would do."

    report = Report(
        verdict,
        f"{reason} {comparison}".rstrip(),
        disks=puzzle.disks,
        pegs=puzzle.pegs,
        moves=total,
        shortest=shortest,
        first_illegal=illegal,
        first_wasted=wasted,
        line=line,
        peg_names=tuple(names),
        rules=puzzle.rules,
        start=write_position(puzzle.start, names),
        goal=write_position(puzzle.goal, names),
    )
    return report, Mistakes(total, wasted, fault, line, verdict == "unfinished")


def _compared(
    route: Route, total: int, names: Sequence[str], line_of: LineOf
) -> tuple[int | None, int | None, str]:
    """The fewest moves, the first wasted one, and a sentence on it."""
    puzzle, shortest = route.puzzle, None
    try:
        shortest = _distance(puzzle, puzzle.start)
        if shortest is None:
            return None, None, "The goal cannot be reached under these rules."
        is_on_the_way = _shortest_ways(puzzle, shortest)
        wasted = _first_wasted(route, is_on_the_way)
        if shortest < total and shortest <= route.count and wasted in (None, shortest + 1):
            return shortest, wasted, f"Solved at move {shortest}; the rest are too many."
        if wasted is None:
            return shortest, None, ""
        choices = _legal_moves(puzzle, route.position(wasted - 1))
        disk, source, target = next(move for move, end in choices if is_on_the_way(end, wasted))
    except OutOfReach:
        unknown = "The shortest solution" if shortest is None else "The first wasted move"
        return shortest, None, f"{unknown} is out of reach: there are too many states to search."
    strays = f"{_move_at(wasted, line_of)} is the first that does not bring the goal nearer"
    needed = f"disk {disk} from {names[source]} to {names[target]} was needed"
    return shortest, wasted, f"{strays}: {needed}."


def _shortest_ways(puzzle: Puzzle, shortest: int) -> Callable[[Position, int], bool]:
    """Tells whether some shortest solution is in a position at a step."""
    known = without_search(puzzle) if shortest else None
    is_the_only_one = known and puzzle.tower_to_tower and puzzle.pegs == 3

    def is_on_the_way(position: Position, step: int) -> bool:
        if step > shortest:
            return False
        if known and known.position(step) == position:
            return True
        return not is_the_only_one and _distance(puzzle, position) == shortest - step

    return is_on_the_way


def _first_wasted(route: Route, is_on_the_way: Callable[[Position, int], bool]) -> int | None:
    """A move brings the goal at most one nearer, so a loss is never made up."""
    on, off = 0, route.count  # too large for bisect
    if is_on_the_way(route.position(off), off):
        return None
    while off - on > 1:
        middle = (on + off) // 2
        on, off = (middle, off) if is_on_the_way(route.position(middle), middle) else (on, middle)
    return off


def _legal_moves(puzzle: Puzzle, position: Position) -> Iterator[tuple[Move, Position]]:
    for source, target in sorted(puzzle.arcs):
        board = Board(puzzle, position)
        with suppress(IllegalMove):
            yield Move(board.play(None, source, target), source, target), board.position


def _distance(puzzle: Puzzle, position: Position) -> int | None:
    """The fewest moves from a position to the goal, or None where there is no way."""
    if position == puzzle.goal:
        return 0
    puzzle = puzzle._replace(start=position)
    try:
        route = without_search(puzzle)
    except Unreachable:
        return None
    if route and route.proven:
        return route.count
    if not puzzle.searchable:
        raise OutOfReach
    from ..puzzle import search  # which loads NumPy

    return search.distance(puzzle)


def _move_at(move: int, line_of: LineOf) -> str:
    line = line_of(move)
    return f"Move {move} (line {line})" if line else f"Move {move}"

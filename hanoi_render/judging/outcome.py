"""The verdict on some moves, whoever made them, and its cause in plain words."""

from collections.abc import Callable, Sequence

from ..errors import counted
from ..puzzle.board import Board, Fault, IllegalMove, Move
from ..puzzle.mistakes import Mistakes
from ..puzzle.model import Position, Puzzle, Unreachable, is_tower
from ..puzzle.moves import Route
from ..puzzle.notation import write_position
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
    shortest = None
    try:
        shortest = _distance(route.puzzle, route.puzzle.start)
        if shortest is None:
            return None, None, "The goal cannot be reached under these rules."
        way = ShortestWays(route.puzzle, shortest)
        wasted = way.first_wasted(route)
        if shortest < total and shortest <= route.count and wasted in (None, shortest + 1):
            return shortest, wasted, _too_many(shortest, total)
        if wasted is None:
            return shortest, None, ""
        disk, source, target = way.move_from(route.position(wasted - 1), wasted - 1)
    except OutOfReach:
        unknown = "The shortest solution" if shortest is None else "The first wasted move"
        return shortest, None, f"{unknown} is out of reach: there are too many states to search."
    strays = f"{_move_at(wasted, line_of)} is the first that does not bring the goal nearer"
    needed = f"disk {disk} from {names[source]} to {names[target]} was needed"
    return shortest, wasted, f"{strays}: {needed}."


class ShortestWays:
    """All the ways that solve a puzzle in the fewest moves."""

    def __init__(self, puzzle: Puzzle, shortest: int) -> None:
        self._puzzle, self._shortest = puzzle, shortest
        self._known = without_search(puzzle) if shortest else None

    def first_wasted(self, route: Route) -> int | None:
        """A move brings the goal at most one nearer, so a loss is never made up."""
        if self._pass(route.position(route.count), route.count):
            return None
        on, off = 0, route.count  # too large for bisect
        while off - on > 1:
            middle = (on + off) // 2
            on, off = (middle, off) if self._pass(route.position(middle), middle) else (on, middle)
        return off

    def move_from(self, position: Position, step: int) -> Move:
        """A move that keeps to one of them."""
        if self._known and self._known.position(step) == position:
            return self._known[step]
        for source, target in sorted(self._puzzle.arcs):
            board = Board(self._puzzle, position)
            try:
                disk = board.play(None, source, target)
            except IllegalMove:
                continue
            if self._pass(board.position, step + 1):
                return Move(disk, source, target)
        raise AssertionError("a position on a shortest way has a move that keeps to it")

    def _pass(self, position: Position, step: int) -> bool:
        """Whether one of them is in a position at a step."""
        if step > self._shortest:
            return False
        if self._known and self._known.position(step) == position:
            return True
        if self._puzzle.tower_to_tower and self._puzzle.pegs == 3 and self._known:
            return False  # there is only one
        return _distance(self._puzzle, position) == self._shortest - step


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


def _too_many(shortest: int, total: int) -> str:
    if total == shortest + 1:
        return f"Solved at move {shortest}; move {total} is one too many."
    return f"Solved at move {shortest}; moves {shortest + 1} to {total} are too many."


def _move_at(move: int, line_of: LineOf) -> str:
    line = line_of(move)
    return f"Move {move} (line {line})" if line else f"Move {move}"

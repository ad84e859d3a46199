"""One board, and its motion in each kind of beat."""

from functools import cache, cached_property, lru_cache

from ...beats.beat import Beat, Kind
from ...beats.story import recursion_of
from ...program.function import Function
from ...puzzle.board import Move
from ...puzzle.model import Stacks, position_of, stacks_of
from ...puzzle.recursion import Call
from ...style.phrases import strong
from ..area import Area
from ..look import Look
from ..motion import GLIDE, Flyer, Motion, Spot, flight
from ..recurrence import Recurrence
from ..shapes import DESCENT, Layer, Scene, group
from ..subject import Subject
from . import marks
from .disks import Disks
from .furniture import PegNames, peg_box, role_size, stand
from .geometry import Geometry, Needs


class BoardView:
    """The board of one subject. Names of groups that move start with `prefix`.

    If `counted`, blocks are labelled with their terms of the recurrence.
    """

    def __init__(
        self,
        look: Look,
        area: Area,
        subject: Subject,
        needs: Needs,
        prefix: str = "",
        counted: bool = False,
    ) -> None:
        self._look = look
        self._subject = subject
        self._story = story = subject.story
        self._prefix = prefix
        self._recurrence = Recurrence(story.puzzle) if counted and story.depth else None
        if self._recurrence:
            needs = needs._replace(brackets=True)
        if needs.roles and self._has_room_beside_names(area):
            needs = needs._replace(roles=False)
        self._geometry = Geometry(look, area, story.puzzle.pegs, needs)
        self._disks = Disks(look, self._geometry, needs.disks, prefix)
        self._names = PegNames(look, self._geometry, story.puzzle)
        self._arrow = cache(self._drawn_arrow)
        self._roles = lru_cache(maxsize=512)(self._drawn_roles)
        names = () if story.shows_calls else self._names.plain
        self.fixed: Scene = (stand(look, self._geometry) + names,)

    def extent(self, with_flights: bool, with_arrows: bool) -> Area:
        """The part of the area that is drawn on."""
        geometry = self._geometry
        top = geometry.arrow_top if with_arrows else geometry.peg_top
        if self._look.theme.frame:
            top = geometry.top - geometry.base_height
        elif with_flights or self._story.mistakes.fault:
            top = geometry.top
        under_names = geometry.names_baseline + round(DESCENT * geometry.name_size)
        bottom = max(geometry.area.bottom, under_names)
        return Area(geometry.area.x, top, geometry.area.width, bottom - top)

    def motion(self, beat: Beat, marked: bool) -> Motion:
        """A beat on the board. If `marked`, an arrow and an outline show its move."""
        call = self._story.focus(beat).call if self._story.shows_calls else None
        bright = _disks_of(call) if call else None
        if beat.kind is Kind.ILLEGAL:
            motion = self._attempt(beat, bright, marked)
        elif beat.move:
            motion = self._move(beat, beat.move, bright, marked)
        else:
            motion = self._at_rest(beat, call, bright)
        if self._story.shows_calls:
            return motion._replace(still=(self._roles(call), *motion.still))
        return motion

    def _move(self, beat: Beat, move: Move, bright: range | None, marked: bool) -> Motion:
        disks, stacks, lifted = self._disks, beat.stacks, beat.lifted
        left_level = len(stacks[move.source])
        level = len(stacks[move.target]) - beat.carried
        flying = [disks.placed(disk, move.target, level + up) for up, disk in enumerate(lifted)]
        if beat.kind is Kind.BLOCK:
            flying += self._bracket(beat)
        elif self._recurrence:
            flying.append(marks.bracket(self._look, self._geometry, flying[0], 1, [strong("1")]))
        hints: Layer = ()
        if marked:
            left = [
                disks.left_place(d, move.source, left_level + up) for up, d in enumerate(lifted)
            ]
            hints = (*left, *self._arrow(move.source, move.target))
        start = self._geometry.spot(move.source, left_level)
        flyer = self._flyer(tuple(flying), start, lasting=1)
        return Motion((hints, disks.resting(stacks, lifted, bright)), (flyer,))

    def _at_rest(self, beat: Beat, call: Call | None, bright: range | None) -> Motion:
        """The start, a return, or a call with its task."""
        hints: Layer = ()
        if call and beat.kind is Kind.CALL and call.disks > 0:
            hints = self._goal_places(call, beat.stacks)
            if call.source is not None and call.target is not None:
                hints += self._arrow(call.source, call.target)
        resting = self._disks.resting(beat.stacks, bright=bright)
        return Motion((hints, resting, self._bracket(beat)))

    def _attempt(self, beat: Beat, bright: range | None, marked: bool) -> Motion:
        """An illegal move goes as far as it can, and is marked there."""
        assert beat.move
        disk, source, target = beat.move
        look, geometry, stacks = self._look, self._geometry, beat.stacks
        pegs = range(len(stacks))
        if source not in pegs or stacks[source][-1:] != (disk,):
            hints = self._arrow(source, target) if source in pegs and target in pegs else ()
            obstacles = self._obstacles(disk, source, stacks)
            return Motion((hints, self._disks.resting(stacks, bright=bright), obstacles))
        level = len(stacks[source]) - 1
        x = geometry.xs[target if target in pegs else source]
        outset = look.px(8)
        y = min(geometry.cruise + outset // 2, geometry.clear)
        hovering = self._disks.placed(disk, source, level)._replace(x=x, y=y)
        ringed = hovering, marks.ring(look, hovering, outset)
        flyer = self._flyer(ringed, geometry.spot(source, level), lasting=GLIDE[1])
        hints = (self._disks.left_place(disk, source, level),) if marked else ()
        still = hints, self._disks.resting(stacks, (disk,), bright)
        return Motion(still, (flyer,))

    def _obstacles(self, disk: int, source: int, stacks: Stacks) -> Layer:
        """Why nothing can be lifted: the disk lies elsewhere, or the peg is empty."""
        found = [
            marks.ring(self._look, self._disks.placed(disk, peg, stack.index(disk)), 0)
            for peg, stack in enumerate(stacks)
            if disk in stack
        ]
        if source in range(len(stacks)) and not stacks[source]:
            peg = peg_box(self._look, self._geometry, source)
            found.append(group("empty peg", peg.filled(self._look.theme.error)))
        return tuple(found)

    def _flyer(self, groups: Layer, start: Spot, lasting: float) -> Flyer:
        """Groups whose first comes from `start`. A flight that lasts less than 1 is cut short."""
        end = groups[0].x, groups[0].y
        cruise, clear = self._geometry.cruise, self._geometry.clear
        if lasting < 1:
            cruise = end[1]

        def offset(time: float) -> Spot:
            x, y = flight(start, end, cruise, clear, time * lasting)
            return x - end[0], y - end[1]

        return Flyer(groups, offset)

    def _goal_places(self, call: Call, stacks: Stacks) -> Layer:
        """Outlines of where a call's disks must go, unless another disk lies there now."""
        puzzle, moved = self._story.puzzle, _disks_of(call)
        after = list(stacks_of(puzzle.goal, puzzle.pegs))
        if call.target is not None:
            after = [()] * puzzle.pegs
            staying = [disk for disk in stacks[call.target] if disk not in moved]
            after[call.target] = (*staying, *reversed(moved[: puzzle.disks]))
        return tuple(
            self._disks.goal_place(disk, peg, level)
            for peg, stack in enumerate(after)
            for level, disk in enumerate(stack)
            if disk in moved and level >= len(stacks[peg])
        )

    def _drawn_arrow(self, source: int, target: int) -> Layer:
        if source == target:
            return ()
        arrow = marks.arrow(self._look, self._geometry, source, target)
        return (group(f"{self._prefix}arrow", arrow),)

    def _bracket(self, beat: Beat) -> Layer:
        """A bracket around the block that a beat calls, moves or returns from."""
        block = self._story.block(beat)
        if not block or (block.call.disks == 1 and not self._recurrence):
            return ()
        call = block.call
        # The first call's own blocks are named as it names them. Deeper down, n is another.
        count: int | str = call.disks
        if len(block.callers) == 1:
            first = block.callers[0]
            count = self._function.disks_argument(first.call, first.running) or count
        labels = [self._look.words.phrase("disks", count=count), strong(str(count))]
        moves = recursion_of(self._story.route, "--depth").size(call)
        if self._recurrence and (term := self._recurrence.term(call, moves, str(count))):
            labels = [strong(term)]
        peg = position_of(beat.stacks)[call.bottom - 1]
        largest = self._disks.placed(call.bottom, peg, beat.stacks[peg].index(call.bottom))
        return (marks.bracket(self._look, self._geometry, largest, call.disks, labels),)

    def _drawn_roles(self, call: Call | None) -> Layer:
        return self._names.with_roles(self._function.roles(call) if call else {})

    def _has_room_beside_names(self, area: Area) -> bool:
        """Whether the parameters can do without a row of their own."""
        look, puzzle = self._look, self._story.puzzle
        if puzzle.rules != "classic" or look.theme.frame:
            return False  # arrows run between the names, or ticks point at them
        roles = self._function.roles(recursion_of(self._story.route, "--calls").root)
        return role_size(look, roles, area.width // puzzle.pegs, beside_names=True) >= look.legible

    @cached_property
    def _function(self) -> Function:
        return self._subject.function("--calls")


def _disks_of(call: Call) -> range:
    return range(call.top, call.bottom + 1)

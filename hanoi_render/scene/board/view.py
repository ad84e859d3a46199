"""One board, and its motion in each kind of beat."""

from functools import lru_cache

from ...beats.story import Beat, Kind, recursion_of
from ...puzzle.board import Move
from ...puzzle.model import Stacks, stacks_of
from ...puzzle.recursion import Call
from ...style.words import strong
from ..look import Look
from ..motion import GLIDE, Act, Flyer
from ..recurrence import Recurrence
from ..shapes import DESCENT, Area, Layer, Scene, group
from ..subject import Subject
from .disks import Disks
from .furniture import Furniture, roles_fit_beside
from .geometry import Geometry, Needs


class BoardView:
    """The board of one subject. Names of groups that move start with `prefix`."""

    def __init__(
        self, look: Look, area: Area, subject: Subject, needs: Needs, prefix: str = ""
    ) -> None:
        self._look = look
        self._subject = subject
        self._story = story = subject.story
        self._recurrence = Recurrence(story.puzzle) if needs.terms else None
        if story.shows_calls:
            roles = subject.function().roles(recursion_of(story.route).root)
            needs = needs._replace(roles=not roles_fit_beside(look, area, story.puzzle, roles))
        self._geometry = Geometry(look, area, story.puzzle.pegs, needs)
        self._disks = Disks(self._geometry, prefix)
        self._furniture = Furniture(self._geometry, story.puzzle)
        self._roles = lru_cache(maxsize=512)(self._drawn_roles)
        names = () if story.shows_calls else self._furniture.names
        self.fixed: Scene = ((self._furniture.stand, *names),)

    def extent(self, with_flights: bool, with_arrows: bool) -> Area:
        geometry = self._geometry
        top = geometry.arrow_top if with_arrows else geometry.peg_top
        if self._look.theme.frame:
            top = geometry.top - geometry.base_height
        elif with_flights or self._story.mistakes.fault:
            top = geometry.top
        under_names = geometry.names_baseline + round(DESCENT * geometry.name_size)
        bottom = max(geometry.area.bottom, under_names)
        return Area(geometry.area.x, top, geometry.area.width, bottom - top)

    def act(self, beat: Beat, marked: bool) -> Act:
        call = beat.focus.call if self._story.shows_calls else None
        bright = _disks_of(call) if call else None
        if beat.move and beat.kind is Kind.ILLEGAL:
            act = self._attempt(beat.move, beat.stacks, bright, marked)
        elif beat.move:
            act = self._move(beat, beat.move, bright, marked)
        else:
            task = self._task(call, beat.stacks) if call and beat.kind is Kind.CALL else ()
            resting = self._disks.resting(beat.stacks, (), bright)
            act = Act((task, resting, self._bracket(beat)))
        return act.over(self._roles(call)) if self._story.shows_calls else act

    def _move(self, beat: Beat, move: Move, bright: range | None, marked: bool) -> Act:
        disks, geometry, stacks, lifted = self._disks, self._geometry, beat.stacks, beat.lifted
        _, source, target = move
        left, landing = len(stacks[source]), len(stacks[target]) - beat.carried
        flying = [disks.placed(disk, target, level) for level, disk in enumerate(lifted, landing)]
        hints: Layer = ()
        if marked:
            places = [disks.left_place(disk, source, at) for at, disk in enumerate(lifted, left)]
            hints = (*places, *disks.arrow(source, target))
        groups = (*flying, *self._bracket(beat))
        flyer = Flyer(groups, geometry.spot(source, left), geometry.cruise, geometry.clear)
        return Act((hints, disks.resting(stacks, lifted, bright)), (flyer,))

    def _attempt(self, move: Move, stacks: Stacks, bright: range | None, marked: bool) -> Act:
        """An illegal move goes as far as it can, and is marked there."""
        disk, source, target = move
        disks, geometry, pegs = self._disks, self._geometry, range(len(stacks))
        if source not in pegs or stacks[source][-1:] != (disk,):
            hints = disks.arrow(source, target) if source in pegs and target in pegs else ()
            obstacles = self._obstacles(disk, source, stacks)
            return Act((hints, disks.resting(stacks, (), bright), obstacles))
        level, outset = len(stacks[source]) - 1, self._look.px(8)
        x = geometry.xs[target if target in pegs else source]
        y = min(geometry.cruise + outset // 2, geometry.clear)
        ringed = disks.placed(disk, source, level), disks.ring(disk, source, level, outset)
        hovering = tuple(each._replace(x=x, y=y) for each in ringed)
        flyer = Flyer(hovering, geometry.spot(source, level), y, geometry.clear, lasting=GLIDE[1])
        hints = (disks.left_place(disk, source, level),) if marked else ()
        return Act((hints, disks.resting(stacks, (disk,), bright)), (flyer,))

    def _obstacles(self, disk: int, source: int, stacks: Stacks) -> Layer:
        """Why nothing can be lifted: the disk lies elsewhere, or the peg is empty."""
        holders = [peg for peg, stack in enumerate(stacks) if disk in stack]
        found = [self._disks.ring(disk, peg, stacks[peg].index(disk), outset=0) for peg in holders]
        if source in range(len(stacks)) and not stacks[source]:
            peg = self._furniture.peg(source)
            found.append(group("empty peg", peg.filled(self._look.theme.error)))
        return tuple(found)

    def _task(self, call: Call, stacks: Stacks) -> Layer:
        """An arrow, and where a call's disks must go, unless other disks are in the way."""
        puzzle, moved = self._story.puzzle, _disks_of(call)
        if not moved:
            return ()
        after = list(stacks_of(puzzle.goal, puzzle.pegs))
        if call.target is not None:
            after = [()] * puzzle.pegs
            staying = [disk for disk in stacks[call.target] if disk not in moved]
            after[call.target] = (*staying, *reversed(moved[: puzzle.disks]))
        places = [
            (disk, peg, level)
            for peg, stack in enumerate(after)
            for level, disk in enumerate(stack)
            if disk in moved and disk not in stacks[peg][level : level + 1]
        ]
        are_free = all(level >= len(stacks[peg]) for _, peg, level in places)
        hatched = tuple(self._disks.goal_place(*place) for place in places if are_free)
        if call.source is None or call.target is None:
            return hatched
        return hatched + self._disks.arrow(call.source, call.target)

    def _bracket(self, beat: Beat) -> Layer:
        """A bracket over the block of a beat. Beside the recurrence, a single move has one too."""
        block = beat.focus.block
        if not block and beat.move and self._recurrence:
            labels = [self._look.words.phrase("moves", count=1), strong("1")]
            return (self._disks.bracket(beat.stacks, beat.lifted, labels),)
        if not block or (block.disks == 1 and not self._recurrence):
            return ()
        # The first call's blocks are named as it names them. In any other call, n is another.
        route, first = recursion_of(self._story.route), beat.focus.calls[0]
        count: str | int = block.disks
        if not self._story.shows_calls and route.parts(first.call)[first.running][0] == block:
            count = self._subject.function().disks_argument(first.call, first.running) or count
        term = self._recurrence and self._recurrence.term(block, route.size(block), str(count))
        in_disks = [self._look.words.phrase("disks", count=count), strong(str(count))]
        labels = [strong(term)] if term else in_disks
        return (self._disks.bracket(beat.stacks, _disks_of(block), labels),)

    def _drawn_roles(self, call: Call | None) -> Layer:
        return self._furniture.names_with(self._subject.function().roles(call) if call else {})


def _disks_of(call: Call) -> range:
    return range(call.top, call.bottom + 1)

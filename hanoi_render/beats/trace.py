"""The beats of a recursion: its calls and returns, and whole calls moved as blocks."""

from collections.abc import Iterator
from typing import NamedTuple

from ..errors import InputError
from ..options import Timing
from ..puzzle.board import Mistakes, Move
from ..puzzle.moves import Route
from ..puzzle.recursion import ENTERED, Call, OpenCall, Part, Recursion
from .story import Beat, Chosen, Focus, Kind, Story, block_move, recursion_of


def tell(route: Route, mistakes: Mistakes | None, timing: Timing) -> Story:
    """A beat for each move, unless calls are shown or some of them move as blocks."""
    if not timing.calls and timing.depth is None:
        return Story(route, mistakes)
    recursion = recursion_of(route, "--calls" if timing.calls else "--depth")
    return Trace(recursion, mistakes, timing.depth, timing.calls)


class _Tally(NamedTuple):
    beats: int
    calls: int


class Trace(Story):
    """A story that follows the calls.

    With `shows_calls`, each call and each return is a beat. A call that is `depth` levels down
    moves its tower as one block. Equal calls take equally many beats, so seeking skips them whole.
    """

    route: Recursion

    def __init__(
        self, route: Recursion, mistakes: Mistakes | None, depth: int | None, shows_calls: bool
    ) -> None:
        super().__init__(route, mistakes)
        self.shows_calls = shows_calls
        self.depth = depth
        self._entry_beats = 1 if shows_calls else 0
        self._tallies: dict[tuple[Call, int], _Tally] = {}
        self.last_beat, self.call_count = self._tally(route.root, 0)
        if self.mistakes.fault:
            self.last_beat = self.beat_of_move(self.last_step)

    def is_block(self, call: Call, depth: int) -> bool:
        return self.depth is not None and depth >= self.depth and self.route.moves_tower(call)

    def beats_of(self, step: int) -> range:
        super().beats_of(step)
        first = self.beat_of_move(step)
        if step == self.last_step:
            return range(first, self.last_beat + 1)
        following = self.beat_of_move(step + 1)
        if following == first:
            block = self.beat(first).focus.calls[-1]
            raise InputError(
                f"step {step} is inside a block at --depth {self.depth}. "
                f"Choose step {block.began} or {self.step_of(first)}, or a greater depth."
            )
        return range(first, following)

    def flights_in(self, beats: range) -> int:
        moves_only = Trace(self.route, self.mistakes, self.depth, shows_calls=False)
        first, last = (moves_only.beat_of_move(self.step_of(beats[end])) for end in (0, -1))
        return last - first

    def step_of(self, number: int) -> int:
        return self._sought(number)[1]

    def beat(self, number: int) -> Beat:
        kind, step, focus = self._sought(number)
        beat = super().beat(step)._replace(number=number, focus=focus)
        if kind is Kind.BLOCK and (block := focus.block):
            return beat._replace(kind=kind, move=block_move(block), carried=block.disks)
        return beat if kind is Kind.MOVE else beat._replace(kind=kind, move=None)

    def beats(self, numbers: Chosen) -> Iterator[Beat]:
        return map(self.beat, numbers)

    def focus(self, beat: Beat) -> Focus:
        """The calls of a beat. Unless calls are shown, a block is one step of its caller."""
        if self.shows_calls:
            return beat.focus
        if beat.kind is Kind.BLOCK and not self.is_over(beat):
            return Focus(beat.focus.calls[:-1], ended=beat.focus.block if beat.landed else None)
        return super().focus(beat)

    def _tally(self, part: Part, depth: int) -> _Tally:
        if isinstance(part, Move):
            return _Tally(beats=1, calls=0)
        # Levels matter only down to the blocks.
        depth = min(depth, self.depth or 0)
        if (part, depth) not in self._tallies:
            if self.is_block(part, depth):
                self.tallest_block = max(self.tallest_block, part.disks)
                beats, calls = 1, 0
            else:
                within = [self._tally(each, depth + 1) for each, _ in self.route.parts(part)]
                beats, calls = sum(t.beats for t in within), sum(t.calls for t in within)
            if self.shows_calls:
                beats += 2 if beats else 1  # its call and its return
            self._tallies[part, depth] = _Tally(beats, calls + 1)
        return self._tallies[part, depth]

    def beat_of_move(self, step: int) -> int:
        if step == 0:
            return 0
        before = 0
        for depth, (call, running, _) in enumerate(self.route.stack(step)):
            before += self._entry_beats
            if self.is_block(call, depth):
                break
            earlier = self.route.parts(call)[:running]
            before += sum(self._tally(part, depth + 1).beats for part, _ in earlier)
        return before + 1

    def _sought(self, beat: int) -> tuple[Kind, int, Focus]:
        """Walk down from the first call to a beat's kind, step and focus."""
        if beat == 0:
            return Kind.START, 0, Focus()
        callers: tuple[OpenCall, ...] = ()
        part: Part = self.route.root
        step, number = 0, 1
        skip = beat - 1  # beats of `part` that come before the wanted one
        while isinstance(part, Call):
            call = part
            depth, began, parts = len(callers), step, self.route.parts(call)
            entered = *callers, OpenCall(call, ENTERED, began)
            ended = began + self.route.size(call)
            block = call if self.is_block(call, depth) else None
            if self.shows_calls and skip == 0:
                is_base = not any(isinstance(inner, Call) for inner, _ in parts)
                return Kind.CALL, began, Focus(entered, None, is_base, number, block)
            if self.shows_calls and skip == self._tally(call, depth).beats - 1:
                return Kind.RETURN, ended, Focus(callers, ended=call, number=number, block=block)
            if block:
                return Kind.BLOCK, ended, Focus(entered, block=block)
            skip -= self._entry_beats
            running = 0
            while skip >= (passed := self._tally(parts[running][0], depth + 1)).beats:
                skip -= passed.beats
                number += passed.calls
                step += parts[running][1]
                running += 1
            callers += (OpenCall(call, running, began),)
            part, number = parts[running][0], number + 1
        return Kind.MOVE, step + 1, Focus(callers)

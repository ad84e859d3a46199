"""When each beat is shown.

Time is counted in whole ticks, so rounding never adds up. Each format rounds the running time
to its own clock.
"""

from collections.abc import Iterator, Mapping

from ..errors import InputError
from ..options import Timing
from ..puzzle.moves import length
from .animation import TICKS

# In seconds.
MOVE_TIME, CALL_TIME, HOLD, LONGEST_DEFAULT = 0.8, 1.2, 1.0, 40
HOLD_BEFORE_LOOP = 2.5  # long enough to read the result before it is gone
READABLE_CUT = 0.3
REST = 0.25  # of a move's time
FRAMES_TO_ANNOUNCE = 4
ROUNDING = 0.98  # a move time that is typed with three digits may fall just short of a frame


class Timeline:
    """The first beat is held, each of the others takes an equal time, and the last is held.

    `pauses` has extra seconds for single beats. They are shown even in a time-lapse.
    """

    def __init__(self, beats: range, timing: Timing, fps: int, pauses: Mapping[int, float]) -> None:
        self._beats = beats
        self._later = length(beats) - 1  # the beats after the first
        self._second = fps * TICKS
        self._cuts = timing.motion == "step"
        pausing = [number for number in pauses if number in beats and self._later]
        self._pauses = {number: round(pauses[number] * fps) * TICKS for number in pausing}
        first, last = (round(seconds * self._second) for seconds in self._holds(timing))
        if timing.duration is None:
            self._fit_beats(self._beat_ticks(timing, first, last), first, last)
        else:
            self._fit_duration(timing.duration, first, last)

        self.shown = min(self._later, self._span // TICKS)
        self.is_time_lapse = self.shown < self._later
        each = self._span // max(self._later, 1)
        self.has_readable_cuts = self._cuts and each >= READABLE_CUT * self._second
        self.flight_times = _flight_times(1 if self._cuts else each // TICKS)

    def turns(self) -> Iterator[tuple[int, int]]:
        """The number of each beat that is shown, and the tick at which it ends."""
        waiting = sorted(self._pauses)
        paused = 0
        for done in range(self.shown + 1):
            number = self._beats[self._later * done // max(self.shown, 1)]
            if waiting and waiting[0] <= number:
                paused += self._pauses[waiting[0]]
                pausing = waiting.pop(0)
                if done < self.shown:
                    number = pausing
            if done == self.shown:
                yield number, self.ticks
            else:
                yield number, self._lead + self._span * done // self.shown + paused

    def _holds(self, timing: Timing) -> tuple[float, float]:
        """The seconds on the first state and on the last."""
        if timing.hold is not None:
            return timing.hold, timing.hold
        loops = timing.loop and self._later and not timing.click
        first, last = HOLD, HOLD_BEFORE_LOOP if loops else HOLD
        if timing.duration is None:
            return first, last
        return min(first, timing.duration / 4), min(last, timing.duration / 4)

    def _fit_beats(self, each: int, first_hold: int, last_hold: int) -> None:
        # With no hold, the first state still gets one frame or, between cuts, its turn.
        self._lead = max(first_hold, each if self._cuts else TICKS)
        self._span = each * self._later
        self.ticks = self._lead + self._span + last_hold + sum(self._pauses.values())

    def _fit_duration(self, duration: float, first_hold: int, last_hold: int) -> None:
        self.ticks = round(duration * self._second)
        longest_pause = max(0, self.ticks - first_hold - last_hold) // 4
        self._pauses = {number: min(each, longest_pause) for number, each in self._pauses.items()}
        rest = self.ticks - last_hold - sum(self._pauses.values())
        self._lead = max(first_hold, TICKS)
        if self._cuts:
            self._lead = max(self._lead, rest // (self._later + 1))
        self._span = rest - self._lead
        if (self._span if self._later else self.ticks) < TICKS:
            raise InputError(
                f"--duration {duration:g} leaves no time for the moves. "
                "Give more, or a shorter --hold."
            )

    def _beat_ticks(self, timing: Timing, first_hold: int, last_hold: int) -> int:
        """The time of one beat. By default it shrinks, in whole frames, to keep a clip short."""
        if timing.move_time is not None:
            ticks = round(timing.move_time * self._second)
            if ticks < TICKS * ROUNDING:
                fps = self._second // TICKS
                raise InputError(
                    f"--move-time {timing.move_time:g} is less than one frame at {fps} fps. "
                    f"Give at least {1 / fps:.3g}, or --duration for a time-lapse."
                )
            return max(TICKS, ticks)
        seconds = CALL_TIME if timing.calls and not timing.click else MOVE_TIME
        usual = round(seconds * self._second)
        if timing.click:
            return max(TICKS, usual)
        longest = LONGEST_DEFAULT * self._second
        budget = max(longest - first_hold - last_hold, longest // 2)
        turns = max(self._later, 1)
        if first_hold < usual:
            turns += 1  # the first state may need a turn of its own
        return max(TICKS, min(usual, budget // turns // TICKS * TICKS))


def _flight_times(frames: int) -> list[float]:
    """The times of a flight, from 0 to under 1, that get a frame each. A rest follows them."""
    moving = frames - max(1, int(frames * REST))
    if frames >= FRAMES_TO_ANNOUNCE:
        # The title changes before the disk lifts, so that no GIF frame spans both.
        return [index / moving for index in range(moving)]
    return [index / (moving + 1) for index in range(1, moving + 1)]

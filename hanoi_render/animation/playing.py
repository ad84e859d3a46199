"""Beats on a stage, as shots in time and as stills."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..beats.story import Beat, Chosen, Story
from ..options import Timing
from ..puzzle.moves import length
from ..scene.motion import Act
from ..scene.stage import Stage
from .animation import TICKS, Flight, Shot, Still, Stream
from .timeline import MOVE_TIME, Timeline

# In seconds: long enough to read what is wrong.
ON_WASTED_MOVE, ON_LAST_MISTAKE = 2.5, 3.5
FLIGHT_POINTS = 24


def shots(
    story: Story, beats: range, stage: Stage, timeline: Timeline, marked: bool
) -> Stream[Shot]:
    """Every picture in order. Each lasts at least one frame."""

    def make() -> Iterator[Shot]:
        shown = story.beats(beats)
        if timeline.is_time_lapse:
            shown = (story.beat(number) for number, _ in timeline.turns())
        now = 0
        for beat, (_, end) in zip(shown, timeline.turns(), strict=True):
            act = stage.act(beat, marked)
            if now and beat.move and timeline.flight_times:
                flight = act
                if stage.changes_on_landing(beat):
                    flight = stage.act(beat._replace(landed=False), marked)
                caption = ". ".join(flight.sentences)
                for time in timeline.flight_times:
                    now += TICKS
                    yield Shot(flight.at(time), now, beat.step, False, caption)
            now = end
            yield Shot(act.at(1), now, beat.step, True, ". ".join(act.sentences))

    in_flight = story.flights_in(beats) * len(timeline.flight_times)
    return Stream(1 + timeline.shown + in_flight, make)


def stills(
    story: Story, beats: Chosen, stage: Stage, timing: Timing, marked: bool, about: str
) -> Stream[Still]:
    """Each beat at rest. `about` describes the whole clip."""

    def still(beat: Beat) -> Still:
        act = stage.act(beat, marked)
        sentences = [*act.sentences, about]
        return Still(act.at(1), sentences[0], ". ".join(sentences), _flights(act, timing))

    return Stream(length(beats), lambda: map(still, story.beats(beats)))


def still_names(story: Story, beats: Chosen) -> Stream[str]:
    """The step of each still. With --calls, those that share a step are numbered in order."""
    digits = len(str(story.last_step))

    def make() -> Iterator[str]:
        names = (f"{story.step_of(number):0{digits}}" for number in beats)
        if not story.shows_calls:
            return names
        most = max(sum(1 for _ in same) for _, same in groupby(map(story.step_of, beats)))
        return (
            f"{name}-{order:0{len(str(most))}}"
            for _, same in groupby(names)
            for order, name in enumerate(same, 1)
        )

    return Stream(length(beats), make)


def pauses(stories: Sequence[Story]) -> dict[int, float]:
    """Extra seconds for the beats in which something goes wrong."""
    seconds = {}
    for story in stories:
        if wasted := story.mistakes.wasted:
            seconds[story.beat_of_move(wasted)] = ON_WASTED_MOVE
        if not story.is_solution or story.mistakes.mend:
            seconds[story.last_beat] = ON_LAST_MISTAKE
    return seconds


def _flights(act: Act, timing: Timing) -> tuple[Flight, ...]:
    """Only a deck that is clicked through has a use for these."""
    if not timing.click or timing.motion == "step":
        return ()
    flights = []
    for flyer in act.flyers:
        path = tuple([flyer.offset(index / FLIGHT_POINTS) for index in range(FLIGHT_POINTS + 1)])
        flights += [Flight(each.name, path, timing.move_time or MOVE_TIME) for each in flyer.groups]
    return tuple(flights)

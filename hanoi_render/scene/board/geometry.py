"""Where everything on a board lies. All is in whole pixels, so every edge is sharp."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from ...beats.story import Story
from ...puzzle.model import Puzzle
from ..look import MIN_TEXT, Look, too_small
from ..motion import Spot
from ..shapes import Area, Box

# Lengths at 720p.
TALLEST_PITCH, BASE, FRAME, NAME, NAME_ROW = 96, 14, 2, 32, 38
ROLE_ROW, BRACKET_ROW, LOWEST_SKY, SKY_MARGIN = 46, 40, 44, 12
# Shares of the room for one peg.
WIDEST_DISK, THICKEST_DISK = 0.94, 0.38
FEWEST_LEVELS = 3  # pegs for one or two disks would look stunted
TIP = 0.5  # how many levels of peg stand out of a whole tower
LONGEST_EXTRA_TIP = 1.2  # in levels, where there is room to spare
NARROWEST_COLUMN = 6
NEIGHBOURS = 0  # the lane of the names themselves


class Needs(NamedTuple):
    """What a board must have room for. Boards with the same needs have the same scale."""

    disks: int
    pegs: int
    lanes: int = 0  # of rule arrows under the peg names
    carried: int = 0  # the most disks that fly together
    terms: bool = False  # what flies is labelled with its term of the recurrence
    roles: bool = False  # parameters stand in a row under the peg names


def needs_of(stories: Sequence[Story], counted: bool = False) -> Needs:
    """Room enough for any of the stories. They are `counted` if a panel shows their recurrence."""
    return Needs(
        disks=max(story.puzzle.disks for story in stories),
        pegs=max(story.puzzle.pegs for story in stories),
        lanes=max(max(lanes(story.puzzle).values(), default=0) for story in stories),
        carried=max(story.tallest_block for story in stories),
        terms=counted and any(story.depth for story in stories),
    )


def lanes(puzzle: Puzzle) -> dict[tuple[int, int], int]:
    """For each joined pair of pegs, left one first, a lane in which its arrow crosses no other."""
    if puzzle.rules == "classic":
        return {}
    pairs = {(min(arc), max(arc)) for arc in puzzle.arcs}
    taken: dict[tuple[int, int], int] = {}
    for left, right in sorted(pairs, key=lambda pair: (pair[1] - pair[0], pair)):
        if right - left == 1:
            taken[left, right] = NEIGHBOURS
        else:
            crossed = {lane for (a, b), lane in taken.items() if a < right and left < b}
            taken[left, right] = next(lane for lane in count(1) if lane not in crossed)
    return taken


class Geometry:
    """A board that stands on the bottom of its area. The sky is the room above the pegs."""

    def __init__(self, look: Look, area: Area, pegs: int, needs: Needs) -> None:
        self.look, self.area, self.needs = look, area, needs
        self.column = area.width // pegs
        first = area.x + (area.width - self.column * (pegs - 1)) // 2
        self.xs = [first + self.column * peg for peg in range(pegs)]
        self._room = area.width // needs.pegs  # for one peg, on the board that has most
        self._place_floor(look, needs)
        self._place_pegs(look, needs)

    def spot(self, peg: int, level: int) -> Spot:
        """The middle of the top edge of a disk, which has `level` others under it."""
        return self.xs[peg], self.floor - (level + 1) * self.pitch

    def disk_box(self, disk: int) -> Box:
        """A disk's shape around its spot."""
        px, disks = self.look.px, self.needs.disks
        widest = self._room * WIDEST_DISK / 2  # these widths are measured from the peg's middle
        share = max(0.12, 2.2 / (disks + 1.8))
        not_upright = min(self.pitch * 0.56, widest * 0.46)
        narrowest = min(max(widest * share, not_upright, self.half_peg + px(5)), widest)
        half = round(narrowest + (widest - narrowest) / max(disks - 1, 1) * (disk - 1))
        radius = min(int(self.disk_height * self.look.theme.roundness / 2), half)
        return Box(-half, 0, 2 * half, self.disk_height, radius)

    def _place_floor(self, look: Look, needs: Needs) -> None:
        """From the bottom up: parameters, rule arrows, peg names and the base."""
        px = look.px
        self.lane_height = min(px(12), max(1, px(84) // max(needs.lanes, 1)))
        self.names_baseline = self.area.bottom - (px(ROLE_ROW) if needs.roles else 0)
        if needs.lanes:
            self.names_baseline -= px(18) + needs.lanes * self.lane_height
        self.name_size = px(NAME) if look.peg_names and px(NAME) >= MIN_TEXT else 0
        self.base_height = px(FRAME if look.theme.frame else BASE)
        self.floor = self.names_baseline - self.base_height
        if self.name_size:
            self.floor -= px(NAME_ROW)

    def _place_pegs(self, look: Look, needs: Needs) -> None:
        px = look.px
        bracket = px(BRACKET_ROW) if needs.carried > 1 or needs.terms else 0
        lowest_sky = px(LOWEST_SKY) if needs.carried else 0
        # The room for a bracket over a whole tower serves as the tip of the peg.
        levels = max(needs.disks, FEWEST_LEVELS) + (0 if bracket else TIP)
        room = self.floor - self.area.y - bracket
        under_flights = (room - bracket - px(SKY_MARGIN)) / (levels + needs.carried)
        thickest = min(px(TALLEST_PITCH), self._room * THICKEST_DISK)
        self.pitch = int(min(under_flights, (room - lowest_sky) / levels, thickest))
        if self.pitch < 1 or self._room < NARROWEST_COLUMN:
            raise too_small(f"{needs.disks} disks on {needs.pegs} pegs", "fewer of them")
        self.half_peg = max(1, min(px(7), round(self._room / 34), self.pitch // 8 + px(3)))
        self.disk_height = self.pitch
        if not look.theme.frame and self.pitch >= 5:
            self.disk_height -= max(1, self.pitch // 20)

        sky = max(needs.carried * self.pitch + bracket + px(SKY_MARGIN), lowest_sky)
        spare = room - sky - levels * self.pitch
        peg_height = levels * self.pitch + bracket + min(spare, LONGEST_EXTRA_TIP * self.pitch)
        self.peg_top = self.floor - int(peg_height)
        self.top = self.peg_top - sky
        self.arrow_top = self.peg_top - max(self.pitch + px(SKY_MARGIN), lowest_sky)
        # For the top edge of a flying disk: where it just clears the pegs, and where it glides.
        self.clear = self.peg_top - self.disk_height - 1
        self.cruise = min(self.peg_top - self.pitch - px(SKY_MARGIN), self.clear)

"""Putting the header, the board and the panels together into scenes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..beats.beat import Beat
from ..errors import InputError
from ..options import Style
from ..puzzle.model import is_tower
from ..style.words import Phrase
from . import layout
from .area import Area, around
from .board.furniture import goal_inset
from .board.geometry import needs_of
from .board.together import Together
from .board.view import BoardView
from .captions import NOTHING, Captions, Said
from .cards import Cards
from .header import Header
from .look import Look
from .motion import Motion
from .panels import make_panel
from .panels.panel import Panel
from .shapes import Scene
from .subject import Subject, lead_of, shared_heading

# Lengths at 720p.
UNDER_HEADER, GOAL_WIDTH, GOAL_HEIGHT = 14, 260, 124
LOWEST_BOARD, LOWEST_DISK = 190, 12  # what code must leave for a board
SLACK = 60  # room to spare that is not worth centring the board for
HEADER_BESIDE_PANELS, CHART_HEADER, PANELS_ALONE = 0.9, 0.7, 1.25  # changes of scale


class Act(NamedTuple):
    """The scenes of one beat."""

    said: Said
    still: Scene
    motion: Motion

    def at(self, time: float) -> Scene:
        """The scene at a time from 0, when the title goes up, to 1, when nothing moves."""
        return self.still + self.motion.at(time)


class Stage:
    """The layout of some subjects in one frame. Whatever cannot be drawn is refused here, at once.

    The beats are those of the subject with the longest story. A `notice` stays in the header.
    """

    def __init__(
        self,
        look: Look,
        frame: Area,
        subjects: Sequence[Subject],
        style: Style,
        notice: Phrase = NOTHING,
    ) -> None:
        self._look = look
        self._subjects = subjects
        self._lead = lead_of(subjects)
        self._style = style
        self._notice = notice
        self._captions = Captions(look, self._lead, style)
        self._boards: BoardView | Together | None = None
        self._cards: list[Cards] = []
        self._goal: Scene = ()

        page = layout.page_of(look, frame, has_panels=bool(style.panel))
        if not style.board:
            self._lay_out_panels_alone(page)
        elif style.panel:
            self._lay_out_board_and_panels(page)
        else:
            self._lay_out_board(page, look)

        self._fixed: Scene = (self._header.fixed, *self._goal)
        self._fixed += tuple(cards.fixed for cards in self._cards)
        if self._boards:
            self._fixed += self._boards.fixed

    def act(self, beat: Beat, marked: bool) -> Act:
        """A beat. If `marked`, an arrow and an outline show its move."""
        behind = self._fixed
        for cards in self._cards:
            behind += cards.layers(beat)
        said = self._captions.said(beat)
        motion = self._boards.motion(beat, marked) if self._boards else Motion(())
        return Act(said, behind + self._header.layers(beat, said), motion)

    def changes_on_landing(self, beat: Beat) -> bool:
        """Whether anything but the disks tells that a move has landed. If not, one act will do."""
        is_last = beat.step == self._lead.story.last_step
        return is_last or bool(self._cards) or len(self._subjects) > 1

    def extent(self, with_flights: bool, with_arrows: bool) -> Area:
        """The part of the frame that is drawn on."""
        areas = [self._top_area] if self._top_area.height else []
        if self._boards:
            areas.append(self._boards.extent(with_flights, with_arrows))
        return around(areas + [cards.extent for cards in self._cards])

    def _panels(self, look: Look, framed: bool = True) -> list[Panel]:
        if framed:
            look = look.on(look.theme.panel)
        return [make_panel(name, look, self._lead) for name in self._style.panel]

    def _lay_out_panels_alone(self, page: Area) -> None:
        look = self._look
        gap = 2 * look.px(UNDER_HEADER)
        below = self._place_header(page, look.scaled(HEADER_BESIDE_PANELS), gap)
        look = look.scaled(PANELS_ALONE if len(self._style.panel) <= 2 else 1)
        framed = not self._style.bare
        self._cards = layout.without_board(look, below, self._panels(look, framed), framed).cards

    def _lay_out_board_and_panels(self, page: Area) -> None:
        """Code chooses the layout, unless that leaves the header or the board no room."""
        look, panels = self._look, self._panels(self._look)
        if "code" in self._style.panel:
            code = panels[self._style.panel.index("code")]
            with suppress(InputError):
                chosen = layout.for_code(look, page, panels, code, self._needed(page))
                return self._follow(look, chosen)
        return self._follow(look, layout.beside_board(look, page, panels))

    def _follow(self, look: Look, chosen: layout.Layout) -> None:
        self._cards = chosen.cards
        self._look = look.scaled(chosen.scale)
        self._lay_out_board(chosen.rest, self._look.scaled(HEADER_BESIDE_PANELS))

    def _needed(self, page: Area) -> int:
        """The height that the header and the board need above code, in half of the page."""
        look, story = self._look.scaled(layout.COMPACT), self._lead.story
        self._place_header(page._replace(width=page.width // 2), look.scaled(HEADER_BESIDE_PANELS))
        levels = story.puzzle.disks + 2 * story.tallest_block  # a block has a bracket over it
        return self._top_area.height + look.px(LOWEST_BOARD + LOWEST_DISK * levels)

    def _lay_out_board(self, area: Area, header_look: Look) -> None:
        """In a tall area the board does not stretch: it stays with its header, in the middle."""
        top = self._place_header_and_board(area, header_look, 0)
        assert self._boards
        spare = self._boards.extent(True, True).y - top
        is_beside_cards = any(cards.extent.x > area.x for cards in self._cards)
        if spare > self._look.px(SLACK) and not (is_beside_cards and self._top_area.height):
            self._place_header_and_board(area.inset(0, spare * 3 // 8), header_look, spare // 4)

    def _place_header_and_board(self, area: Area, header_look: Look, gap: int) -> int:
        """Returns the top of the room for the board, which starts `gap` lower than usual."""
        look = self._look
        below = self._place_header(area, header_look, look.px(UNDER_HEADER) + gap)
        if len(self._subjects) > 1:
            self._boards = Together(look, below, self._subjects)
        else:
            needs, counted = needs_of([self._lead.story]), "count" in self._style.panel
            self._boards = BoardView(look, below, self._lead, needs, counted=counted)
        return below.y

    def _place_header(self, area: Area, look: Look, gap: int = 0) -> Area:
        """The header at the top of an area, beside a goal that is no tower. Returns the rest."""
        if look.theme.frame:
            look = look.scaled(CHART_HEADER)
        puzzle, px = self._lead.story.puzzle, self._look.px
        words, least_height = area, 0
        if not is_tower(puzzle.goal) and self._style.board and len(self._subjects) == 1:
            width, least_height = min(px(GOAL_WIDTH), area.width // 3), px(GOAL_HEIGHT)
            inset = Area(area.right - width, area.y, width, least_height)
            self._goal = goal_inset(self._look, inset, puzzle)
            words = area._replace(width=area.width - width - px(16))
        heading = shared_heading(self._subjects, look.words)
        wordiest = self._captions.wordiest()
        self._header = Header(look, words, self._lead.story, wordiest, heading, self._notice)
        self._top_area = area._replace(height=max(self._header.height, least_height))
        return area.below(self._top_area.bottom + gap) if self._top_area.height else area

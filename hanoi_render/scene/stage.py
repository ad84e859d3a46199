"""Putting the header, the board and the panels together into scenes."""

from functools import partial

from ..beats.story import Beat
from ..errors import InputError
from ..options import Style
from ..style.words import Phrase
from .board.geometry import needs_of
from .board.together import Together
from .board.view import BoardView
from .captions import NOTHING
from .header import Header
from .layout import Card, Panel, with_board, without_board
from .look import Look
from .motion import Act
from .shapes import Area, Scene, around
from .subject import Subjects, lead_of

# Lengths at 720p.
SIDE, SIDE_WITH_PANELS, TOP, UNDER_HEADER = 64, 40, 38, 14
LOWEST_BOARD, LOWEST_DISK = 190, 12  # what code must leave for a board
SLACK = 60  # room to spare that is not worth centring the board for
HEADER_BESIDE_PANELS, PANELS_ALONE = 0.9, 1.25  # changes of scale


class Stage:
    """The layout of some subjects in one frame. Whatever cannot be drawn is refused here, at once.

    The beats are those of the subject with the longest story. A `notice` stays in the header.
    """

    def __init__(
        self, look: Look, frame: Area, subjects: Subjects, style: Style, notice: Phrase = NOTHING
    ) -> None:
        self._subjects = subjects
        self._lead = lead_of(subjects)
        self._style = style
        self._header_in = partial(Header, subjects=subjects, style=style, notice=notice)
        self._has_cards = style.board or not style.bare
        self._boards: BoardView | Together | None = None
        self._cards: list[Card] = []
        self._fixed: Scene = ()

        if "count" in style.panel:  # which tells each total only when it is reached
            look = look._replace(theme=look.theme._replace(total=False))
        side = min(look.px(SIDE_WITH_PANELS if style.panel else SIDE), frame.width // 20)
        page = frame.inset(side, min(look.px(TOP), frame.height // 18))
        if not style.board:
            self._header = self._header_in(look.scaled(HEADER_BESIDE_PANELS), page)
            below = self._header.rest(2 * look.px(UNDER_HEADER))
            look = look.scaled(PANELS_ALONE if len(style.panel) <= 2 else 1)
            self._place_cards(look, without_board(look, below, list(self._panels(look).values())))
        elif style.panel:
            self._place_board_and_cards(look, page)
        else:
            self._place_board(look, page)
        self._fixed += self._header.fixed + (self._boards.fixed if self._boards else ())

    def act(self, beat: Beat, marked: bool) -> Act:
        """A beat. If `marked`, an arrow and an outline show its move."""
        panels = [layer for card in self._cards for layer in card.panel.draw(beat)]
        said = self._header.captions.said(beat)
        board = self._boards.act(beat, marked) if self._boards else Act(())
        still = (*self._fixed, *panels, *self._header.layers(beat, said), *board.still)
        return Act(still, board.flyers, [phrase.text for phrase in said if phrase.pieces])

    def changes_on_landing(self, beat: Beat) -> bool:
        """Whether anything but the disks tells that a move has landed. If not, one act will do."""
        is_last = beat.step == self._lead.story.last_step
        return is_last or bool(self._cards) or len(self._subjects) > 1

    def extent(self, with_flights: bool, with_arrows: bool) -> Area:
        areas = [card.area for card in self._cards]
        if not self._has_cards:  # a band reaches halfway into the card's margin
            areas = [c.content.inset((c.area.x - c.content.x) // 2, 0) for c in self._cards]
        if self._header.area.height:
            areas.append(self._header.area)
        if self._boards:
            areas.append(self._boards.extent(with_flights, with_arrows))
        return around(areas)

    def _panels(self, look: Look) -> dict[str, Panel]:
        from .panels import PANELS  # which a plain clip need not load

        look = look.on(look.theme.panel) if self._has_cards else look
        return {name: PANELS[name](look, self._lead) for name in self._style.panel}

    def _place_cards(self, look: Look, cards: list[Card]) -> None:
        self._cards = cards
        self._fixed = (tuple(card.drawn(look) for card in cards if self._has_cards),)
        for card in cards:
            card.panel.place(card.size, card.content)

    def _place_board_and_cards(self, look: Look, page: Area) -> None:
        """Follow the best layout that leaves room for all."""
        needed = partial(self._needed_above_code, page)
        for cards, rest, scale in with_board(look, page, self._panels(look), needed):
            try:
                self._place_cards(look.scaled(scale), cards)
                return self._place_board(look.scaled(scale), rest)
            except InputError as error:
                refusal = error
        raise refusal

    def _needed_above_code(self, page: Area, look: Look) -> int:
        """The height of the header and the lowest board, in half of the page."""
        story, half = self._lead.story, page._replace(width=page.width // 2)
        header = self._header_in(look.scaled(HEADER_BESIDE_PANELS), half)
        levels = story.puzzle.disks + 2 * story.tallest_block  # a block has a bracket over it
        return header.area.height + look.px(LOWEST_BOARD + LOWEST_DISK * levels)

    def _place_board(self, look: Look, area: Area) -> None:
        """In a tall area the board does not stretch: it stays with its header, in the middle."""
        spare = self._place_header_and_board(look, area, look.px(UNDER_HEADER))
        is_beside_cards = any(card.area.x > area.right for card in self._cards)
        if spare > look.px(SLACK) and not (is_beside_cards and self._header.area.height):
            gap = look.px(UNDER_HEADER) + spare // 4
            self._place_header_and_board(look, area.inset(0, spare * 3 // 8), gap)

    def _place_header_and_board(self, look: Look, area: Area, gap: int) -> int:
        """Returns the height that the board does not use."""
        scale = HEADER_BESIDE_PANELS if self._cards else 1
        self._header = self._header_in(look.scaled(scale), area)
        below = self._header.rest(gap)
        if len(self._subjects) > 1:
            self._boards = Together(look, below, self._subjects)
        else:
            needs = needs_of([self._lead.story], counted="count" in self._style.panel)
            self._boards = BoardView(look, below, self._lead, needs)
        return self._boards.extent(True, True).y - below.y

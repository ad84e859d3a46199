"""A theme: every choice of look."""

from typing import Literal, NamedTuple

from .colours import INK, READABLE, WHITE, contrast, mix, opposite, readable

THEMES = ("light", "dark", "print", "classic")
FAINTEST_DISK = 1.2  # the contrast below which a disk would melt into the background
DIMMING = 0.72  # the share of background in a dimmed colour
HIGHLIGHTER = "#ffc832"


class Theme(NamedTuple):
    """All fields but the last two are the keys of a theme file."""

    background: str
    text: str
    muted: str
    warning: str
    error: str
    keyword: str
    literal: str
    palette: tuple[str, ...]
    roundness: float
    align: Literal["left", "center"]
    font: str
    frame: bool
    pegs: bool
    labels: bool
    total: bool
    caption: bool
    progress: bool
    marks: bool
    edge: str = ""
    # Where a theme leaves these three out, they follow from the background.
    peg: str = ""
    panel: str = ""
    highlight: str = ""
    see_through: bool = False
    titled: bool = True  # False where a slide's own title says the step

    def disk(self, disk: int) -> str:
        return self.palette[(disk - 1) % len(self.palette)]

    def outline(self, disk: int) -> str:
        """A disk's edge, if it has one. A disk that would melt into the background gets one."""
        if not self.edge and contrast(self.disk(disk), self.background) < FAINTEST_DISK:
            return self.muted
        return self.edge

    def dimmed(self, colour: str) -> str:
        return mix(colour, self.background, DIMMING)

    def on(self, ground: str) -> "Theme":
        """The same theme on another ground, with all text readable there."""
        text, muted = self.text, self.muted
        if contrast(text, ground) < READABLE:
            text = opposite(ground)
            muted = mix(text, ground, 0.3)
        return self._replace(
            background=ground,
            text=text,
            muted=readable(muted, ground),
            warning=readable(self.warning, ground),
            error=readable(self.error, ground),
            keyword=readable(self.keyword, ground),
            literal=readable(self.literal, ground),
        )

    def completed(self) -> "Theme":
        """The theme with readable text, and with the colours that follow from its background."""
        ground = self.background
        is_dark = opposite(ground) == WHITE
        ink = WHITE if is_dark else INK
        # See-through pegs must stand out on more than one ground.
        peg_strength = 0.42 if self.see_through else 0.22
        return self.on(ground)._replace(
            peg=self.peg or mix(ground, ink, peg_strength),
            panel=self.panel or mix(ground, ink, 0.05),
            highlight=self.highlight or mix(ground, HIGHLIGHTER, 0.22 if is_dark else 0.3),
        )

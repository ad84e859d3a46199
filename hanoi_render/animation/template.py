"""Chapters laid out and coloured for the slides of a user's template."""

from collections.abc import Sequence

from ..errors import InputError
from ..options import Style
from ..scene.subject import Subject, shared_heading
from ..style.colours import WHITE, mix, opposite
from ..style.files import read_theme
from ..style.theme import Theme
from ..text import Face
from ..text.shaping import measure
from ..writers.pptx.template import read_template
from .animation import Animation, Medium, SlideTemplate
from .chain import agreed, joined
from .chapter import Chapter

MUTING = 0.3  # the share of background in muted text


def in_template(chapters: Sequence[Chapter], path: str, medium: Medium) -> Animation:
    """The chapters for a deck that has the template's look. What the user gave by option wins."""
    template = read_template(path)
    slide, area = template.slide, template.area
    # The content area has its share of the pixels that a whole slide would have.
    pixels = medium.size[1] / slide.height
    size = agreed("size", (chapter.style.size for chapter in chapters))
    size = size or (round(area.width * pixels), round(area.height * pixels))
    parts = [_dressed(chapter.styled(size=size), template, medium) for chapter in chapters]
    return joined(parts)


def _dressed(chapter: Chapter, template: SlideTemplate, medium: Medium) -> Animation:
    """The slide's title says the heading, or else the step. The picture then leaves that out."""
    heading = shared_heading(chapter.subjects, chapter.words).text
    clicks = chapter.timing.click
    subjects: list[Subject] = []
    for subject in chapter.subjects:
        theme = subject.theme
        if chapter.style.theme is None:
            theme = _matched(theme, chapter.style, template)
        if not clicks and not theme.font:  # a click deck only names the font
            theme = theme._replace(font=_if_installed(template.font))
        theme = theme._replace(titled=bool(heading) or not clicks or chapter.style.sheet)
        subjects.append(subject._replace(theme=theme, title="" if heading else subject.title))
    part = Chapter(tuple(subjects), chapter.timing, chapter.style, chapter.words).animation(medium)
    description = " – ".join(filter(None, (heading, part.description)))
    return part._replace(template=template, title=heading, description=description)


def _matched(theme: Theme, style: Style, template: SlideTemplate) -> Theme:
    """The theme in the template's colours. The disks keep theirs."""
    has_own_ground = style.background is not None and not theme.see_through
    ground = theme.background if has_own_ground else template.ground
    base, _ = read_theme("dark" if opposite(ground) == WHITE else "light", disks=1)
    matched = base._replace(
        background=ground,
        text=template.text,
        muted=mix(template.text, ground, MUTING),
        peg="",
        panel="",
        highlight="",
        palette=theme.palette,
        labels=theme.labels,
        font=theme.font,
        see_through=theme.see_through or not (has_own_ground or template.is_flat),
    )
    return matched.completed()


def _if_installed(font: str) -> str:
    try:
        measure("a", Face(font=font))
    except InputError:
        return ""
    return font

"""A deck: slides of real shapes for a presenter who clicks, or else a GIF for each chapter."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile

from ...animation.animation import Animation
from .deck import Deck, plain_layout
from .slides import PlainSlides, Slides
from .template_slides import TemplateSlides


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """Each chapter fills its slides, or is centred on its background if it has another shape."""
    chapters = animation.chapters
    language = animation.words.language
    # A see-through slide shows the master, so that is where its colour belongs.
    master = next((each for each in chapters if each.backdrop.see_through), chapters[0]).backdrop
    template = animation.template
    layout = template.layout if template else plain_layout(master, language)
    notes, sections = [], []
    with TemporaryFile() as spool:
        deck = Deck(layout, spool)
        for chapter in chapters:
            first = len(deck.slide_ids)
            slides: Slides
            if template:
                slides = TemplateSlides(chapter, template)
            else:
                slides = PlainSlides(chapter, layout, master)
            notes += slides.add_to(deck)
            sections.append((chapter.description, deck.slide_ids[first:]))
        if 1 < len(sections) < len(deck.slide_ids):
            deck.add_sections(sections)
        deck.save(paths[0], animation.description, language)
    return list(dict.fromkeys(notes))

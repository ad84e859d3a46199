"""A subject: one puzzle's story, with all that belongs to its own board."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..beats.story import Story, recursion_of
from ..program.function import Function, our_function
from ..puzzle.recursion import Call
from ..style.theme import Theme
from ..style.words import Field, Phrase, Piece, Words

_SEPARATORS = re.compile(r"(, |[\[\]])")


class Subject(NamedTuple):
    """`title` is as the user typed it. `code` is the function that --code named, if any."""

    story: Story
    theme: Theme
    peg_names: tuple[str, ...]
    title: str = ""
    code: Function | None = None

    @property
    def fields(self) -> dict[str, Field]:
        """What any title, caption or description may use."""
        puzzle = self.story.puzzle
        return {"n": puzzle.disks, "pegs": puzzle.pegs, "total": self.story.mistakes.total}

    def heading(self, words: Words) -> Phrase:
        return words.filled(self.title, "strong", **self.fields)

    def function(self) -> Function:
        return self.code or our_function(recursion_of(self.story.route))


Subjects = Sequence[Subject]


def lead_of(subjects: Subjects) -> Subject:
    """The subject with the longest story."""
    return max(subjects, key=lambda subject: subject.story.last_step)


def shared_heading(subjects: Subjects, words: Words) -> Phrase:
    """The heading that stands over all boards. It is empty where their titles differ."""
    headings = {subject.heading(words) for subject in subjects}
    return headings.pop() if len(headings) == 1 else Phrase()


def written(function: Function, call: Call, peg_names: Sequence[str]) -> Phrase:
    """A call with its arguments. Each name is a piece, so that none can reorder the others."""
    arguments = ", ".join(function.arguments(call, peg_names))
    texts = f"{function.name(call)}(", *_SEPARATORS.split(arguments), ")"
    if all(name.isascii() for name in peg_names):
        texts = ("".join(texts),)
    return Phrase(tuple(Piece(text, "plain") for text in texts if text))

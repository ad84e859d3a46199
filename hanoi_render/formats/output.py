"""From clips and the paths that users give, to checked outputs with their file names."""

import os
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError, printable, quoted, unknown
from . import FORMATS, Format
from .content import Content, Deck, Film, Pages
from .staging import staged, writable_mode

if TYPE_CHECKING:
    from ..clip import Clip


class Output:
    """One file, or one numbered sequence. Once made, it can fail only for lack of a disk."""

    def __init__(self, clips: list["Clip"], pattern: str) -> None:
        self.clips, self._pattern, clip = clips, pattern, clips[0]
        self.format = form = format_of(pattern)
        options, suffix = clip.options, os.path.splitext(pattern)[1].lower()
        if form.writer == "svg" and (options.sheet or isinstance(clip.beats, tuple)):
            form = form._replace(shows="stills")
        self.content: Content = (
            Deck(clips, form)
            if form.shows == "deck"
            else (Film if form.shows == "film" else Pages)(clip, form)
        )
        self.content.suffix = suffix
        name = pattern.replace("{n}", str(clip.story.puzzle.disks))
        if form.shows == "stills" and self.content.work > 1 and "{step}" not in name:
            name = numbered(name, "{step}")
        names = [name]
        if "{step}" in name:
            one_step = not clip.beats[1:]
            if not one_step and (form.shows != "stills" or options.sheet):
                raise InputError(
                    f"{{step}} numbers stills, and {quoted(pattern)} is one file. Leave it out."
                )
            numbers, digits = map(clip.story.number, clip.beats), len(str(clip.story.last))
            names = [name.replace("{step}", f"{number:0{digits}}") for number in numbers]
        self.targets = [
            Path(name).expanduser() if name[:2] == "~/" else Path(name) for name in names
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return Output, (self.clips, self._pattern)

    def write(self, paths: Sequence[Path], advance: Callable[[], None] = lambda: None) -> list[str]:
        """Write to the paths that stand in for the targets. Returns notes for the user."""
        self.content.advance = advance
        writer = import_module(f"{__package__}.{self.format.writer}")
        try:
            return writer.write(self.content, *paths) or []
        except OSError as error:
            raise OSError(error.errno, error.strerror or str(error), str(self.targets[0])) from None

    def save(self, advance: Callable[[], None] = lambda: None) -> list[str]:
        """Write the targets."""
        with staged(self.targets) as paths:
            return self.write(paths, advance)


def plan(clips: list["Clip"], patterns: Iterable[str]) -> list[Output]:
    """Every output of every clip, all checked before the first is written."""
    outputs = []
    for pattern in patterns:
        if len(clips) == 1 or "{n}" in pattern:
            outputs += [Output([clip], pattern) for clip in clips]
        elif format_of(pattern).shows == "deck":
            outputs.append(Output(clips, pattern))
        else:
            outputs += [Output([clip], numbered(pattern, "{n}")) for clip in clips]
    taken, source = set(), clips[0].report and clips[0].report.source
    for target in (target for output in outputs for target in output.targets):
        # Folded, because Windows and macOS take A.gif and a.gif for one file.
        if (place := os.path.realpath(target).casefold()) in taken:
            raise InputError(f"two outputs would be {printable(target)}. Give each its own path.")
        taken.add(place)
        if source and target.exists() and os.path.samestat(source, target.stat()):
            raise InputError(f"{printable(target)} is the move list itself. Choose another --out.")
        writable_mode(target)
    return outputs


def format_of(path: str) -> Format:
    """The format that a suffix names."""
    suffix = os.path.splitext(path)[1]
    if "\0" in path or not suffix:
        raise InputError(f"{quoted(path)} names no format. End it in one of {', '.join(FORMATS)}.")
    if suffix.lower() not in FORMATS:
        raise unknown("suffix", suffix, FORMATS)
    return FORMATS[suffix.lower()]


def numbered(path: str, field: str) -> str:
    """a.gif as a_{n}.gif."""
    stem, suffix = os.path.splitext(path)
    return f"{stem}_{field}{suffix}"

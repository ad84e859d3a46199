"""From chapters and the paths that users give, to outputs that are checked and ready to write."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ..animation.animation import Animation, Medium
from ..animation.chain import agreed, animation_of, stories_of
from ..animation.chapter import Chapter
from ..errors import InputError, counted, printable
from . import limits
from .formats import FORMATS
from .names import DISKS, STEP, suffix_of, targets_of, with_disks, with_field
from .staging import Drafts, named_as

Chapters = Sequence[Chapter]


class Output:
    """One file, or one numbered sequence. Once it is made, only the disk can refuse it.

    `shots` and `stills` count the pictures that will be drawn. `name` is the path with {n} filled
    in, and `targets` are its files. A worksheet's `key` is the second half of them.
    """

    def __init__(self, chapters: Chapters, path: str) -> None:
        self.chapters = chapters
        self.suffix = suffix_of(path)
        self.format = FORMATS[self.suffix]
        medium = self.format.medium
        if self.suffix == ".svg" and not all(chapter.can_play for chapter in chapters):
            medium = medium._replace(kind="images")
        self.animation = _animation(chapters, medium)

        # In a deck, each chapter is a film or stills of its own.
        self._parts = self.animation.chapters if medium.kind == "deck" else (self.animation,)
        for part in self._parts:
            limits.check(part, self.suffix)
        self.shots = sum(part.shots.count for part in self._parts)
        self.stills = sum(part.stills.count for part in self._parts if not part.shots.count)

        files = self.stills if medium.kind == "images" else 1
        self.name = with_disks(path, [story.puzzle.disks for story in stories_of(chapters)])
        if files > 1:
            self.name = with_field(self.name, STEP)
        self.targets = targets_of(self.name, self.animation, files)

        self.key = None
        if any(chapter.style.worksheet for chapter in chapters):
            self.key = animation_of(chapters, medium._replace(is_key=True))
            self.targets += [target.with_stem(f"{target.stem}_key") for target in self.targets]

    def __reduce__(self) -> tuple[type["Output"], tuple[Chapters, str]]:
        # An animation cannot be pickled, so a worker process makes its own.
        return Output, (self.chapters, self.name)

    @property
    def extent(self) -> str:
        """How long it is: '14.0 s', '16 pages'."""
        if self.format.medium.kind == "deck":
            films = [part for part in self._parts if part.shots.count]
            return counted(len(films) + self.stills, self.format.still_noun)
        if self.shots:
            return f"{self.animation.seconds:.1f} s"
        return counted(self.stills, "page" if self.key else self.format.still_noun)

    def write(self, drafts: Drafts, advance: Callable[[], None] = lambda: None) -> list[str]:
        """Fill the drafts, calling `advance` for each picture. Returns notes for the user."""
        writer, paths = self.format.writer, drafts.paths
        with named_as(self.targets[0]):
            if self.key:
                half = len(paths) // 2
                writer.write(self.key, paths[half:], self.suffix)
                paths = paths[:half]
            return writer.write(self.animation.watched(advance), paths, self.suffix)

    def save(self) -> list[str]:
        """Write the targets. Returns notes for the user."""
        with Drafts(self.targets) as drafts:
            notes = self.write(drafts)
            drafts.publish()
        return notes


def _animation(chapters: Chapters, medium: Medium) -> Animation:
    """Only a deck takes a template. Given to one chapter, it holds for all."""
    templates = (chapter.style.template for chapter in chapters)
    if medium.kind == "deck" and (template := agreed("template", templates)):
        from ..animation.template import in_template

        return in_template(chapters, template, medium)
    return animation_of(chapters, medium)


def plan(
    clips: Sequence[Chapters], paths: Iterable[str], inputs: Sequence[os.stat_result]
) -> list[Output]:
    """Every output of every clip, all checked. `inputs` are the files that none may replace."""
    outputs = [output for path in paths for output in _outputs(clips, path)]
    check_targets([target for output in outputs for target in output.targets], inputs)
    return outputs


def check_targets(targets: Sequence[Path], inputs: Sequence[os.stat_result]) -> None:
    """Refuse targets of which one would replace another, or an input."""
    _check_apart(targets)
    for target in targets:
        _check_not_input(target, inputs)


def _outputs(clips: Sequence[Chapters], path: str) -> list[Output]:
    """Several clips get a file each, but share a deck whose name has no {n}."""
    if len(clips) == 1:
        return [Output(clips[0], path)]
    if FORMATS[suffix_of(path)].medium.kind == "deck" and DISKS not in path:
        return [Output([chapter for chapters in clips for chapter in chapters], path)]
    return [Output(chapters, with_field(path, DISKS)) for chapters in clips]


def _check_apart(targets: Sequence[Path]) -> None:
    """No target may be another, or the folder of another."""
    places = [_place(target) for target in targets]
    taken = {folder for place in places for folder in place.parents}
    for target, place in zip(targets, places, strict=True):
        if place in taken:
            raise InputError(f"two outputs would be {printable(target)}. Give each its own path.")
        taken.add(place)


def _place(target: Path) -> Path:
    """Where a target really is. Windows and macOS take A.gif and a.gif for one file."""
    with named_as(target):
        return Path(os.path.realpath(target).casefold())


def _check_not_input(target: Path, inputs: Sequence[os.stat_result]) -> None:
    if os.path.exists(target) and any(os.path.samestat(each, target.stat()) for each in inputs):
        raise InputError(
            f"{printable(target)} is an input, and would be lost. Choose another --out."
        )

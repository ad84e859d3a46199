"""The files that hanoi-check is given, and a name for each."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from glob import glob
from pathlib import Path
from typing import NamedTuple

from ..textfile import PIPED
from ..values import at_home

HIDDEN = (".", "__pycache__", "__MACOSX")


class Handin(NamedTuple):
    """A file, and a relative path that tells it from the others, for naming its picture."""

    file: str
    name: str


def handed_in(arguments: Sequence[str]) -> list[Handin]:
    """The files that are named, and those in the folders that are named."""
    found = [(file, _names(file, root)) for root in _expanded(arguments) for file in _files(root)]
    # Windows and macOS take two names that differ only in their letter case for one.
    claims = Counter(name for _, names in found for name in set(map(str.casefold, names)))
    handins = []
    for file, names in found:
        own = (name for name in names if claims[name.casefold()] == 1)
        handins.append(Handin(file, next(own, names[-1])))
    return handins


def _expanded(arguments: Sequence[str]) -> Iterator[str]:
    """A Windows shell leaves ~ and *.txt for us to expand."""
    for name in map(at_home, arguments):
        matches = [] if name == PIPED or os.path.lexists(name) else sorted(glob(name))
        yield from matches or [name]


def _files(name: str) -> Iterator[str]:
    """The files of a folder and of its subfolders, or the name itself."""
    if name == PIPED or not os.path.isdir(name):
        yield name
        return
    try:
        paths = [path for path in sorted(Path(name).iterdir()) if not path.name.startswith(HIDDEN)]
    except OSError:
        paths = []
    # A link to a folder may lead in a circle.
    paths = [path for path in paths if path.is_file() or (path.is_dir() and not path.is_symlink())]
    if not paths:
        yield name  # a student who handed in nothing still gets a row
    for path in paths:
        yield from _files(os.path.join(".", path) if str(path) == PIPED else str(path))


def _names(file: str, root: str) -> list[str]:
    """From short to long: the path below `root`, without and with its suffix, and all of it."""
    if file == PIPED:
        return ["input"]
    path = Path(file)
    below = path.name if file == root else str(path.relative_to(root))
    whole = os.sep.join(part for part in path.parts if part not in (path.anchor, os.pardir))
    return [os.path.splitext(below)[0], below, os.path.splitext(whole)[0], whole]

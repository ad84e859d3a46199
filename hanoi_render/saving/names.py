"""File names, and the fields in them: {n} for disks, {step} for a still, {name} for a student."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ..animation.animation import Animation
from ..errors import InputError, quoted, unknown
from ..values import at_home
from .formats import FORMATS

DISKS, STEP, NAME = "{n}", "{step}", "{name}"
STILL_NUMBER = r"\d+(?:-\d+)?"  # stills that share a step have a second number


def suffix_of(path: str) -> str:
    """The suffix by which FORMATS knows the format of a path."""
    suffix = os.path.splitext(path)[1]
    if "\0" in path or not suffix:
        raise InputError(f"{quoted(path)} names no format. End it in one of {', '.join(FORMATS)}.")
    if path.startswith("'") and path.endswith("'"):
        raise InputError(f"{path} has single quotes, which cmd.exe passes on. Use double quotes.")
    if suffix.lower() not in FORMATS:
        raise unknown("suffix", suffix, FORMATS)
    return suffix.lower()


def with_field(path: str, field: str) -> str:
    """a.gif as a_{n}.gif, unless the path has that field already."""
    if field in path:
        return path
    stem, suffix = os.path.splitext(path)
    return f"{stem}_{field}{suffix}"


def with_disks(path: str, disks: Sequence[int]) -> str:
    """Fill in {n}: as 4, or for a clip of several puzzles as 2-5 or 3_5_8."""
    counts = list(dict.fromkeys(disks))
    first, last = counts[0], counts[-1]
    if len(counts) > 1 and counts == list(range(first, last + 1)):
        return path.replace(DISKS, f"{first}-{last}")
    return path.replace(DISKS, "_".join(map(str, counts)))


def targets_of(name: str, animation: Animation, files: int) -> list[Path]:
    """Fill in {step}, for each of the files that the animation will make."""
    if STEP not in name:
        return [Path(at_home(name))]
    if animation.still_names.count != files:
        raise InputError(f"{STEP} numbers stills, and {quoted(name)} is one file. Leave it out.")
    return [Path(at_home(name.replace(STEP, number))) for number in animation.still_names]


def files_like(name: str) -> set[Path]:
    """The files that the name stands for with any number for {step}, if it has that field."""
    if STEP not in name:
        return set()
    from glob import escape, glob

    parts = str(Path(at_home(name))).split(STEP)
    candidates = glob("*".join(map(escape, parts)))
    numbered = re.compile(STILL_NUMBER.join(map(re.escape, parts)))
    return {Path(path) for path in candidates if numbered.fullmatch(path)}

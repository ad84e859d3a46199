"""hanoi-render"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from .. import api, values
from ..animation.chain import stories_of
from ..beats.printing import FORMS, printed
from ..clip import Clip
from ..errors import InputError, counted, either, quoted
from ..notation import disk_count
from ..options import DECLARED, PANELS, Option
from ..program.follow import is_source
from ..puzzle.model import MAX_DISKS
from ..saving.formats import FORMATS
from ..saving.names import files_like
from ..saving.output import Output, plan
from .batch import write_all
from .command import DONE, LAST_GROUP, run
from .terminal import Progress, emit, say

DEFAULT_OUT, DEFAULT_WORKSHEET = "hanoi_{n}.gif", "hanoi_{n}.pdf"
DISKS = Option("", "DISKS", f"From 1 to {MAX_DISKS}. Several as 3 4 5, 3,4,5 or 3-6.")
OPTIONS = {
    "out": Option(
        "Output",
        "PATH",
        f"Default {DEFAULT_OUT}. The suffix picks the format: {' '.join(FORMATS)}. "
        "{n} is the disk count, {step} numbers stills. Repeatable.",
    ),
    "together": Option("Output", "", "Several disk counts side by side in one clip."),
    "print": Option(
        "Output", "FORM", f"Text on standard output: {', '.join(FORMS)}.", choices=FORMS
    ),
    **DECLARED,
    "replay": Option("Input", "FILE|-", "Draw this move list in place of the solver's."),
    "pattern": Option(
        "Input", "TEXT", 'How --replay reads a move, as in "{disk}: {source} => {target}".'
    ),
    "jobs": Option(LAST_GROUP, "N", "Worker processes for a batch. By default, chosen for you."),
    "quiet": Option(LAST_GROUP, "", "No progress bar or summary."),
}
EXAMPLES = [
    "hanoi-render 4 --out hanoi.gif",
    "hanoi-render 3 --calls --code java -o trace.gif",
    "hanoi-render 3 --calls --click -o lecture.pptx",
    "hanoi-render 2-5 --together --theme dark -o growth.mp4",
    "hanoi-render 3 --sheet -o handout.pdf",
    "python student.py | hanoi-render --replay - -o attempt.gif",
]


def main() -> NoReturn:
    """Run the command."""
    run("hanoi-render", render, DISKS, OPTIONS, EXAMPLES)


def render(disks: list[str], together: bool = False, quiet: bool = False, **given: Any) -> int:
    """Solve the Tower of Hanoi and draw it as a clip, a deck or a handout."""
    form = values.checked("--print", values.one_of("form", FORMS), given.pop("print", None))
    jobs = values.checked("--jobs", values.whole(1), given.pop("jobs", None))
    default = DEFAULT_WORKSHEET if "worksheet" in given else DEFAULT_OUT
    paths = given.pop("out", [] if form else [default])

    steps = given.get("steps")
    if together and not form:
        given.pop("steps", None)  # they are the longest solution's, and may be past a shorter one
    clips = _clips(disks, given)
    texts = [_text(form, clip) for clip in clips] if form else []
    if together and paths:
        clips = [api.beside(*clips, steps=steps)]
    inputs = [stat for clip in clips for stat in clip.inputs]
    outputs = plan([clip.chapters for clip in clips], paths, inputs)
    if "click" in given:
        _check_click(outputs)
    if "template" in given and not any(output.suffix == ".pptx" for output in outputs):
        raise InputError("--template is for a deck. Write a .pptx, or leave --template out.")

    if not quiet:
        for remark in dict.fromkeys(remark for clip in clips for remark in clip.remarks):
            say(remark)
    _write(outputs, jobs, quiet)
    for text in texts:
        emit(text)
    return DONE


def _clips(disks: list[str], options: dict[str, Any]) -> list[Clip]:
    """A clip for each disk count. With none, the options must tell it."""
    if "panel" in options:
        options = {**options, "panel": ",".join(options["panel"])}
    counts = list(dict.fromkeys(_disk_counts(disks)))
    if not counts:
        return [api.animate(**options)]
    if len(counts) > 1 and "replay" in options:
        raise InputError("--replay draws one move list. Give one disk count, or none.")
    return [api.animate(count, **options) for count in counts]


def _disk_counts(arguments: list[str]) -> Iterator[int]:
    """The counts in 4, 3,4,5, 3-6 or 3..6."""
    typed = unicodedata.normalize("NFKC", " ".join(arguments))
    for part in re.findall(r"[^,、\s]+", typed):
        match = re.fullmatch(r"(?P<low>\d+)(?:(?:-|–|\.\.)(?P<high>\d+))?", part)
        if not match:
            raise _not_a_count(part, typed)
        low = values.checked("disks", disk_count, match["low"])
        high = values.checked("disks", disk_count, match["high"] or low)
        if low > high:
            raise InputError(f"disks: {low}-{high} runs backwards. Write {high}-{low}.")
        yield from range(low, high + 1)


def _not_a_count(word: str, typed: str) -> InputError:
    """The error for a stray word, which most often belongs to an option."""
    message = f"disks: {quoted(word)} is not a count such as 4, 3,4,5 or 3-6."
    if is_source(word):
        message += " To follow a function, put --code before it."
    elif word.lower().endswith(tuple(FORMATS)):
        message += " To name a file, put --out before it."
    elif word.lower() in PANELS:
        message += " Put commas between panels, with no spaces."
    elif "'" in typed:
        message += " cmd.exe passes single quotes on. Use double quotes."
    return InputError(message)


def _text(form: str, clip: Clip) -> Iterator[str]:
    """What --print says of a clip. It is worked out as it is read."""
    (chapter,) = clip.chapters
    if isinstance(chapter.chosen, tuple):
        raise InputError("--print needs a span of steps, as in --steps 3:9.")
    first, last = (chapter.story.step_of(chapter.chosen[end]) for end in (0, -1))
    if first == last > 0 and form in ("moves", "pairs", "calls"):
        say(
            f"--steps {last} is one state, with no move to print. "
            f"Write {last - 1}:{last} for move {last}."
        )
    return printed(
        form,
        chapter.story,
        chapter.chosen,
        chapter.lead.code,
        chapter.lead.peg_names,
        chapter.words,
    )


def _check_click(outputs: Sequence[Output]) -> None:
    """A film that cannot wait for a click is fine only beside an output that does."""
    films = [output for output in outputs if output.shots]
    if films and not any(output.format.takes_click for output in outputs):
        takers = [suffix for suffix, each in FORMATS.items() if each.takes_click]
        raise InputError(
            f"a {films[0].suffix} file cannot wait for a click. "
            f"Write {either(takers)}, or leave --click out."
        )


def _write(outputs: Sequence[Output], jobs: int | None, quiet: bool) -> None:
    def announce(output: Output, notes: list[str]) -> None:
        if not quiet:
            say(". ".join([_summary(output), *_leftovers(output, outputs), *notes]))

    total = sum(output.shots + output.stills for output in outputs)
    with Progress("Drawing", total, quiet) as progress:
        write_all(outputs, jobs, progress.advance, announce)


def _summary(output: Output) -> str:
    """The path, the moves, the length and the bytes."""
    first, *others = output.targets
    path = f"{first} ... {others[-1]}" if others else str(first)
    if output.key and len(others) == 1:
        path = f"{first} and {others[0]}"
    size = sum(target.stat().st_size for target in output.targets)
    *earlier, last = (story.mistakes.total for story in stories_of(output.chapters))
    moves = counted(last, "move")
    if earlier:
        moves = ", ".join(f"{count:,}" for count in earlier) + f" and {moves}"
    return f"{path}: {moves}, {output.extent}, {size:,} bytes"


def _leftovers(output: Output, outputs: Sequence[Output]) -> list[str]:
    """A note on files that look like part of a sequence, but are not from this run."""
    others = files_like(output.name).difference(*(each.targets for each in outputs))
    if not others:
        return []
    return [f"Kept {counted(len(others), 'other file')} with such a name, like {min(others)}"]

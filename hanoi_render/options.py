"""Every option of a clip, declared once for the commands and for Python."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, cast, get_args

from . import values
from .errors import InputError, unknown
from .program import function
from .puzzle.model import MAX_PEGS
from .style.theme import THEMES
from .style.words import LANGUAGES

PanelName = Literal["stack", "code", "tree", "binary", "graph", "count"]
PANELS: tuple[PanelName, ...] = get_args(PanelName)
MOTIONS = ("smooth", "step")


class Option(NamedTuple):
    """How one option is shown, checked and completed in a shell. A flag has no metavar."""

    group: str
    metavar: str
    help: str
    check: values.Check | None = None
    choices: Sequence[str] = ()


def _name_or_file(value: Any) -> str:
    return values.at_home(str(value))


def _panels(value: Any) -> tuple[PanelName, ...]:
    names = map(values.one_of("panel", PANELS), values.items(value))
    return cast(tuple[PanelName, ...], tuple(dict.fromkeys(names)))


# An option that is Any here is checked by the stage that reads it.
# fmt: off
class PuzzleOptions(NamedTuple):
    """What is to be solved, and by which function. None leaves it to the usual puzzle."""

    code: Annotated[str | None, Option(
        "Recursion", "FILE|LANG",
        "Show and follow your function, or ours in python, java, c, cpp or javascript.",
        _name_or_file, function.LANGUAGES,
    )] = None
    pegs: Annotated[int | None, Option(
        "Puzzle", "K", "Number of pegs. Default 3.", values.whole(3, MAX_PEGS),
    )] = None
    rules: Annotated[Any, Option(
        "Puzzle", "R", "classic (default), cyclic, adjacent, or allowed moves: AB,BC,CA,AC.",
        choices=("classic", "cyclic", "adjacent"),
    )] = None
    start: Annotated[Any, Option(
        "Puzzle", "P", "A peg, or the stacks bottom first: 4,1/3/2. Default: the first peg.",
    )] = None
    goal: Annotated[Any, Option(
        "Puzzle", "P", "A peg or stacks, like --start. Default: the last peg.",
    )] = None
    peg_names: Annotated[tuple[str, ...] | None, Option(
        "Look", "A,B,C", "A name for each peg.", values.names,
    )] = None
    encoding: Annotated[str | None, Option(
        "Input", "NAME", "For files that are not Unicode, such as cp932 or gbk.", values.encoding,
    )] = None


class Timing(NamedTuple):
    """Which beats there are, and when. None leaves the choice to the format."""

    calls: Annotated[bool, Option(
        "Recursion", "", "Show each call and each return, beside the code and the stack.",
        values.flag,
    )] = False
    depth: Annotated[int | None, Option(
        "Recursion", "D", "Below this recursion depth, a small tower moves as one block.",
        values.whole(1),
    )] = None
    click: Annotated[bool, Option(
        "Time", "", "You advance each step: a slide for each in .pptx, a key in .html.",
        values.flag,
    )] = False
    motion: Annotated[Literal["smooth", "step"], Option(
        "Time", "HOW", "smooth (default) lifts, glides and drops; step cuts between states.",
        values.one_of("motion", MOTIONS), MOTIONS,
    )] = "smooth"
    move_time: Annotated[float | None, Option(
        "Time", "S", "Seconds a move. Default 0.8, less where the clip would pass 40 s.",
        values.seconds,
    )] = None
    duration: Annotated[float | None, Option(
        "Time", "S", "Seconds for the whole clip; a time-lapse if moves outnumber frames.",
        values.seconds,
    )] = None
    fps: Annotated[int | None, Option(
        "Time", "N", "Frames a second. Default 25 for GIF, otherwise 30.",
        values.whole(1, values.MOST_FPS),
    )] = None
    hold: Annotated[float | None, Option(
        "Time", "S", "Extra seconds on the first and last state. Default 1; 2.5 before a loop.",
        values.seconds,
    )] = None
    loop: Annotated[bool, Option(
        "Time", "", "Play for ever (default) or once.", values.flag,
    )] = True
    steps: Annotated[slice | tuple[int, ...], Option(
        "Time", "A:B", "States A to B, or one state; for stills also 0,7,8,15.",
        values.steps,
    )] = slice(None)


class Style(NamedTuple):
    """How scenes look. None leaves the choice to the format or the theme."""

    sheet: Annotated[bool, Option(
        "Output", "", "Lay the chosen steps out as a grid, on one image or on PDF pages.",
        values.flag,
    )] = False
    worksheet: Annotated[bool, Option(
        "Output", "", "An exercise with gaps, and its key in a second file.", values.flag,
    )] = False
    columns: Annotated[int | None, Option(
        "Output", "N", "Cells in a row of a sheet.", values.whole(1),
    )] = None
    template: Annotated[str | None, Option(
        "Output", "FILE", "Your .pptx or .potx, whose look and size a deck takes.", _name_or_file,
    )] = None
    panel: Annotated[tuple[PanelName, ...], Option(
        "Recursion", "NAMES", f"Beside the board, any of {', '.join(PANELS)}.", _panels, PANELS,
    )] = ()
    size: Annotated[tuple[int, int] | None, Option(
        "Look", "WxH",
        "Or 480p, 720p, 1080p, 4k, a4, letter. Default 720p; 1080p for video, a4 for paper.",
        values.size, tuple(values.NAMED_SIZES),
    )] = None
    theme: Annotated[str | None, Option(
        "Look", "NAME|FILE", "light (default), dark, print, classic, or a TOML file.",
        _name_or_file, THEMES,
    )] = None
    palette: Annotated[Any, Option(
        "Look", "COLOURS", "Colours from disk 1 up, or a matplotlib colormap.",
    )] = None
    background: Annotated[Any, Option(
        "Look", "COLOUR", "A colour name, #rrggbb, or none for see-through.",
    )] = None
    title: Annotated[str, Option(
        "Look", "TEXT", "A heading for the clip.", values.text,
    )] = ""
    step_title: Annotated[str | None, Option(
        "Look", "TEXT", 'Default "Step {step} / {total}". Empty hides it.', values.text,
    )] = None
    caption: Annotated[str | None, Option(
        "Look", "TEXT", 'Default "Move disk {disk} from {source} to {target}".', values.text,
    )] = None
    lang: Annotated[str, Option(
        "Look", "CODE|FILE", f"The words: {', '.join(LANGUAGES)}, or a TOML file.",
        _name_or_file, LANGUAGES,
    )] = "en"
    font: Annotated[str | None, Option(
        "Look", "NAME|FILE", "An installed font or a font file.", _name_or_file,
    )] = None
    labels: Annotated[bool | None, Option(
        "Look", "", "Numbers on the disks, where they are large enough to read.", values.flag,
    )] = None
    marks: Annotated[bool | None, Option(
        "Look", "", "An arrow and an outline show the move. Default: in stills and cuts.",
        values.flag,
    )] = None
    bare: Annotated[bool, Option(
        "Look", "", "No header. Without --size, cropped to what is drawn.", values.flag,
    )] = False
    board: Annotated[bool, Option(
        "Look", "", "--no-board shows the panels alone.", values.flag,
    )] = True
# fmt: on


class Options(NamedTuple):
    """Checked options, as the stages take them."""

    puzzle: PuzzleOptions
    timing: Timing
    style: Style


OptionSet = TypeVar("OptionSet", PuzzleOptions, Timing, Style)
DEFAULTS = Options(PuzzleOptions(), Timing(), Style())
DECLARED: dict[str, Option] = {
    name: annotation.__metadata__[0]
    for kind in (Timing, Style, PuzzleOptions)
    for name, annotation in kind.__annotations__.items()
}
PUZZLE_OPTIONS = [name for name, option in DECLARED.items() if option.group == "Puzzle"]


def dashed(name: str) -> str:
    """An option's name as it is typed in a shell."""
    return "--" + name.replace("_", "-")


def read_options(
    given: Mapping[str, Any], allowed: Collection[str] = DECLARED, base: Options = DEFAULTS
) -> Options:
    """Check each value that is given, then those that belong together or contradict each other."""
    for name in given:
        if name not in allowed:
            raise unknown("option", name, allowed)
    read = {
        name: values.checked(dashed(name), DECLARED[name].check, value)
        for name, value in given.items()
        if value is not None
    }
    timing, style = _updated(base.timing, read), _updated(base.style, read)
    if timing.move_time is not None and timing.duration is not None:
        raise InputError("--move-time and --duration both set the speed. Give one of them.")
    if style.columns and not (style.sheet or style.worksheet):
        raise InputError("--columns lays out a sheet. Add --sheet.")
    if style.worksheet:
        style = _for_worksheet(style, timing)
    return Options(_updated(base.puzzle, read), timing, style)


def _for_worksheet(style: Style, timing: Timing) -> Style:
    """A worksheet has a layout of its own, on paper and in black and white unless told."""
    unused = {
        "--sheet": style.sheet,
        "--panel": style.panel,
        "--bare": style.bare,
        "--no-board": not style.board,
        "--step-title": style.step_title is not None,
        "--caption": style.caption is not None,
        "--depth": timing.depth,
    }
    for option, is_given in unused.items():
        if is_given:
            raise InputError(f"a worksheet has no use for {option}. Leave one of them out.")
    return style._replace(size=style.size or values.PAPERS["a4"], theme=style.theme or "print")


def _updated(options: OptionSet, read: Mapping[str, Any]) -> OptionSet:
    return options._replace(**{name: read[name] for name in options._fields if name in read})

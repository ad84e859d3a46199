"""What both commands do: hand their options to Typer, and turn errors into a line and a status."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from inspect import Parameter, Signature, cleandoc
from typing import Any, NoReturn

import typer

from .. import __version__
from ..errors import InputError
from ..options import Option, dashed
from . import INTERRUPTED
from .terminal import emit, plug_closed_streams, say, standard_output

DONE, NOT_WRITTEN, BAD_INPUT = 0, 1, 2  # exit statuses
LAST_GROUP = "Other"
ALWAYS = {
    "version": Option(LAST_GROUP, "", "Show the version."),
    "help": Option(LAST_GROUP, "", "Show this help."),
}
SHORT = {"out": ["-o"], "quiet": ["-q"], "help": ["-h"]}
REPEATABLE = ("out", "panel")
SWITCHES = ("loop", "labels", "board", "marks")  # flags that have a --no- form
UsageError: Any = typer.BadParameter.__base__  # Typer 0.27 has no public name for it


def run(
    name: str,
    action: Callable[..., int],
    argument: Option,
    options: Mapping[str, Option],
    examples: Sequence[str],
) -> NoReturn:
    """Exit with the status of `action(arguments, **options)`, for the options that were typed.

    The action's docstring opens the help.
    """
    plug_closed_streams()
    about = "\n\n".join([cleandoc(action.__doc__ or ""), "\n".join(examples)])
    command = _command(about, argument, {**options, **ALWAYS})
    status = DONE
    try:
        given = command.main(prog_name=name, standalone_mode=False, windows_expand_args=False)
        if given == INTERRUPTED:
            raise KeyboardInterrupt
        if "help" in given:
            with standard_output():
                command.get_help(typer.Context(command, info_name=name))
        elif "version" in given:
            emit([f"{name} {__version__}\n"])
        else:
            status = action(list(given.pop("arguments", ())), **given)
    except UsageError as error:
        say(f"error: {error.format_message().rstrip('.')}. See {name} --help.")
        status = BAD_INPUT
    except InputError as error:
        say(f"error: {error}")
        status = BAD_INPUT
    except OSError as error:
        say(f"error: {not_written(error)}")
        status = NOT_WRITTEN
    sys.exit(status)


def not_written(error: OSError) -> str:
    """The sentence for a write that failed."""
    return f"could not write {error.filename or 'the output'}: {error.strerror or error}."


def _command(about: str, argument: Option, options: Mapping[str, Option]) -> Any:
    """A Typer command that returns what was typed, by the Python name of each option."""

    def typed(**given: Any) -> dict[str, Any]:
        return {name: value for name, value in given.items() if value not in (None, ())}

    listed = typer.Argument(None, metavar=argument.metavar, help=argument.help, show_default=False)
    parameters = [
        Parameter("arguments", Parameter.KEYWORD_ONLY, default=listed, annotation=list[str]),
        *(_parameter(name, option) for name, option in options.items()),
    ]
    # Typer reads a function's parameters, and ours are a table that Python callers share.
    typed.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    typed.__annotations__ = {each.name: each.annotation for each in parameters}

    app = typer.Typer()
    app.command(help=about, add_help_option=False)(typed)
    command: Any = typer.main.get_command(app)
    for parameter in command.params:
        parameter.process_value = partial(_unchecked, parameter)
        if parameter.name.endswith("completion"):
            parameter.rich_help_panel, parameter.metavar = LAST_GROUP, ""
    return command


def _parameter(name: str, option: Option) -> Parameter:
    flag = dashed(name)
    if name in SWITCHES:
        flag += f"/--no-{name}"
    declared = typer.Option(
        None,
        flag,
        *SHORT.get(name, []),
        metavar=option.metavar,
        help=option.help,
        rich_help_panel=option.group,
        show_default=False,
        autocompletion=_completer(option.choices) if option.choices else None,
    )
    kind: Any = str if option.metavar else bool
    if name in REPEATABLE:
        kind = list[str]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=declared, annotation=kind | None)


def _completer(choices: Sequence[str]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        earlier, comma, _ = incomplete.rpartition(",")  # as in --panel stack,tr
        return [earlier + comma + choice for choice in choices]

    return complete


def _unchecked(parameter: Any, context: typer.Context, value: Any) -> Any:
    """Our options check their own text. Typer's check loads pydantic, which outlasts a clip."""
    if parameter.callback:
        return parameter.callback(context, parameter, value)
    return value

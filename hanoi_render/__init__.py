"""Solve, draw and check the Tower of Hanoi.

`animate` makes a clip, `beside` and `chain` join clips, `solve` lists moves and `check` judges
them. Inside, the way is: puzzle, beats, scenes, an Animation, a writer.
"""

__version__ = "0.3.0"
__all__ = ["Clip", "InputError", "Move", "Moves", "animate", "beside", "chain", "check", "solve"]

# Each name is imported when it is first used. Python runs this file before either command, which
# could not yet answer a Ctrl-C, so it imports nothing: not even typing.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from .api import animate, beside, chain, check, solve
    from .clip import Clip
    from .errors import InputError
    from .puzzle.board import Move
    from .puzzle.moves import Moves
else:
    _HOMES = {
        "Clip": ".clip",
        "InputError": ".errors",
        "Move": ".puzzle.board",
        "Moves": ".puzzle.moves",
        **dict.fromkeys(("animate", "beside", "chain", "check", "solve"), ".api"),
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return [*globals(), *_HOMES]

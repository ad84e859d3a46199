"""The one error that users can cause, and helpers for wording it."""

from collections.abc import Iterable


class InputError(ValueError):
    """Bad input. The message names the cause and the way out."""


def printable(text: object) -> str:
    """Text that a terminal shows and does not obey."""
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in str(text))


def quoted(value: object) -> str:
    """A user's value, cut short enough for a message."""
    text = str(value)
    return f"'{printable(text[:60])}{'...' if len(text) > 60 else ''}'"


def unknown(kind: str, value: object, known: Iterable[str], advice: str = "") -> InputError:
    """The error for a misspelt name: the nearest known one, then the advice or all choices."""
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    close = get_close_matches(str(value).lower(), names, n=1)
    guess = f" Did you mean {quoted(names[close[0]])}?" if close else ""
    advice = advice or f"Choose from {', '.join(names.values())}."
    return InputError(f"unknown {kind} {quoted(value)}.{guess} {advice}")


def counted(count: int, noun: str) -> str:
    """'1 move', '1,023 moves'."""
    return f"{count:,} {noun}{'s' * (count != 1)}"

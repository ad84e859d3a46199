"""--theme and --lang: a built-in name, or a user's TOML file that names only what it changes."""

import os
import tomllib
from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from .. import values
from ..errors import InputError, printable, quoted, unknown
from ..textfile import read_text
from ..values import checked
from .colours import read_colour, read_palette
from .theme import THEMES, Theme
from .words import FIELD, LANGUAGES, Translation, Words, built_in

SEE_THROUGH = ("none", "transparent")
VERSION = 1  # of language files
CATEGORIES = ("zero", "one", "two", "few", "many", "other")
EXAMPLES = {"theme": 'background = "#fdf6e3"', "language": 'step = "Passo {step}"'}

Keys = dict[str, Any]
Checks = Mapping[str, values.Check]
Files = tuple[os.stat_result, ...]  # the user's file, if there is one


def read_theme(
    name: str | None, disks: int, encoding: str | None = None, **options: Any
) -> tuple[Theme, Files]:
    """A theme, in which `options` that are not None replace the keys of the same names."""
    checks = _theme_checks(disks)
    base = "light" if name is None else name.lower()
    own: Keys = {}
    files: Files = ()
    if base not in THEMES:
        read = partial(_read, kind="theme", known=THEMES, checks=checks, encoding=encoding)
        own, files = checked("--theme", read, name)
        base = own.pop("base", "light")
    keys: Keys = {}
    for each in dict.fromkeys(("light", base)):
        text = Path(__file__).with_name("themes").joinpath(f"{each}.toml").read_text("utf-8")
        keys |= _keys(text, checks, EXAMPLES["theme"])
    keys |= own
    background = options.get("background")
    if isinstance(background, str) and background.strip().lower() in SEE_THROUGH:
        keys["see_through"] = True
        del options["background"]
    for key, value in options.items():
        if value is not None:
            keys[key] = checked(f"--{key}", checks[key], value)
    return Theme(**keys).completed(), files


def read_language(name: str, encoding: str | None = None) -> tuple[Words, Files]:
    code = name.strip().lower()
    if code in LANGUAGES:
        return built_in(code), ()
    keys, files = _read(name, "language", LANGUAGES, _language_checks(), encoding)
    keys.pop("version", None)
    base = built_in(keys.pop("base", "en"))
    language = keys.pop("language", base.language)
    return Words(language, {**base.entries, **keys}), files


def _read(
    name: str, kind: str, known: Collection[str], checks: Checks, encoding: str | None
) -> tuple[Keys, Files]:
    if not name.lower().endswith(".toml") and not os.path.isfile(name):
        raise unknown(kind, name, known, f"Give {', '.join(known)} or a .toml file.")
    text, stat = read_text(name, encoding)
    read = partial(_keys, checks=checks, example=EXAMPLES[kind])
    return checked(printable(name), read, text), (stat,)


def _keys(text: str, checks: Checks, example: str) -> Keys:
    """The checked value of each key. Keys may be in any letter case."""
    try:
        table = tomllib.loads("\n".join(text.splitlines()))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{error}. Write one key a line, as in {example}.") from None
    keys = {}
    for typed, value in table.items():
        key = typed.lower()
        if key not in checks:
            raise unknown("key", typed, checks)
        if key in keys:
            raise InputError(f"the key {key} is there twice. Keep one.")
        keys[key] = checked(key, checks[key], value)
    return keys


def _theme_checks(disks: int) -> Checks:
    colours = ("background", "text", "muted", "warning", "error", "keyword", "literal")
    switches = ("frame", "pegs", "labels", "total", "caption", "progress", "marks")
    return {
        "base": values.one_of("theme", THEMES),
        **dict.fromkeys((*colours, "peg", "panel", "highlight"), read_colour),
        **dict.fromkeys(switches, values.flag),
        "palette": partial(read_palette, disks=disks),
        "edge": lambda value: read_colour(value) if value else "",
        "roundness": _share,
        "align": values.one_of("alignment", ("left", "center")),
        "font": str,
    }


def _share(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise InputError(f"{quoted(value)} is not a number from 0 to 1.")
    return value


def _language_checks() -> Checks:
    entries = {key: partial(_entry, english=each) for key, each in built_in().entries.items()}
    base = values.one_of("language", LANGUAGES)
    return {"version": _version, "base": base, "language": _tag, **entries}


def _version(value: Any) -> int:
    if values.whole(1)(value) > VERSION:
        raise InputError(f"this release reads up to version {VERSION}. Upgrade hanoi-render.")
    return VERSION


def _tag(value: Any) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(str(value).replace("_", "-"), sep="-")).replace("_", "-")
    except (UnknownLocaleError, ValueError):
        raise InputError(f"{quoted(value)} is no known language. Give a tag such as pt.") from None


def _entry(value: Any, english: Translation) -> Translation:
    """A text with the fields that the English one has, or plural forms of such a text."""
    fields = FIELD.findall(english if isinstance(english, str) else english["other"])
    if not isinstance(value, dict) or "count" not in fields:
        return _text(value, fields)
    forms = {name.lower(): _text(form, fields) for name, form in value.items()}
    for name in forms:
        if name not in CATEGORIES and not name.isdecimal():
            raise unknown("plural form", name, CATEGORIES)
    if "other" not in forms:
        raise InputError("the plural form 'other' is missing. Add it.")
    return forms


def _text(value: Any, fields: list[str]) -> str:
    if not isinstance(value, str):
        example = EXAMPLES["language"]
        raise InputError(f"{quoted(value)} is not a text. Put it in quotes, as in {example}.")
    for field in FIELD.findall(value):
        if field not in fields:
            raise unknown("field", field, fields, "" if fields else "This text has no fields.")
    return values.text(value)

"""Checks of plain values: arguments, options and the keys of a puzzle."""

import os
from collections.abc import Callable, Collection

from netforge.core.errors import Fault, InputError


def check_whole(
    name: str, number: object, least: int, most: int, error: Callable[[str], Exception] = InputError
) -> int:
    if type(number) is not int or not least <= number <= most:
        raise error(f"{name} must be a whole number from {least} to {most}, not {number!r:.40}")
    return number


def check_choice(
    name: str,
    value: object,
    choices: Collection[str],
    error: Callable[[str], Exception] = InputError,
) -> str:
    if type(value) is not str or value not in choices:
        raise error(f"{name} {value!r:.40} is not one of {', '.join(choices)}")
    return value


def shape_fault(reason: str) -> Fault:
    """Make the error that a check of a puzzle's key raises."""
    return Fault("shape", reason)


def checked_path(name: str, path: object) -> str:
    text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(text, str) or "\0" in text:
        raise InputError(f"{name} must be a path, not {path!r:.40}")
    if not text:
        raise InputError(f"{name} path is empty")
    try:
        os.fsencode(text)
    except UnicodeError:
        raise InputError(f"{name} is {text!r:.40}, which no file here can be called") from None
    return text


def checked_salt(salt: str | None) -> str:
    """Return the salt as a series takes it, which is empty only where none was given."""
    return "" if salt is None else checked_text("salt", salt)


def checked_text(name: str, text: str) -> str:
    """Return a seed or a salt, or raise an InputError if it will not do as one."""
    text = checked_utf8(name, text)
    if not text.strip():
        raise InputError(f"the {name} is empty, as when a secret or a variable is not set")
    return text


def checked_utf8(name: str, text: object) -> str:
    """Refuse text that UTF-8 cannot encode. No message quotes it, as it may be a secret."""
    if not isinstance(text, str):
        raise InputError(f"the {name} must be text")
    try:
        # An ASCII locale hands over UTF-8 arguments as escapes, which must give the same bytes.
        return text.encode("utf-8", "surrogateescape").decode("utf-8")
    except UnicodeError:
        raise InputError(f"the {name} is not valid UTF-8") from None

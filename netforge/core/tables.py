"""Checked reading of TOML files and their tables, with errors that say where the fault is."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from netforge.core.checks import check_whole
from netforge.core.errors import InputError, NetforgeError
from netforge.core.text import read_text

_SPACES = re.compile(r"[ \t\r\n]+")  # not the no-break ones


def load_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Start the message of any error with the place that it is about."""
    try:
        yield
    except NetforgeError as error:
        error.args = (f"{place}: {error}",)
        raise


def unknown(what: str, name: str, known: Collection[str]) -> InputError:
    close = get_close_matches(name.lower(), known, 1, 0.6)
    hint = f"did you mean `{close[0]}`?" if close else f"the choices are {', '.join(known)}"
    return InputError(f"unknown {what} `{name}`: {hint}")


def tidy(text: str) -> str:
    """Make text one line, and compose its accents, since a PDF does not place loose ones."""
    return _SPACES.sub(" ", unicodedata.normalize("NFC", text)).strip(" ")


class Table:
    def __init__(self, values: object, keys: Collection[str]) -> None:
        if not isinstance(values, Mapping):
            raise InputError(f"expected a table of keys, not {values!r}")
        for key in values:
            if key not in keys:
                raise unknown("key", str(key), keys)
        self.values: Mapping[str, object] = values
        self.keys = keys

    def require(self, *keys: str) -> None:
        for key in keys:
            if self.values.get(key) in (None, ""):
                raise InputError(f"`{key}` is missing")

    def verbatim(self, key: str, *, or_number: bool = False) -> str | None:
        value = self.values.get(key)
        if or_number and type(value) is int:
            return str(value)
        if value is not None and not isinstance(value, str):
            raise InputError(f"`{key}` must be text in quotes, not {value!r}")
        return value

    def line(self, key: str) -> str:
        return tidy(self.verbatim(key, or_number=True) or "")

    def whole(self, key: str, least: int, most: int) -> int | None:
        value = self.values.get(key)
        return None if value is None else check_whole(f"`{key}`", value, least, most)

    def flag(self, key: str, *, default: bool) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            raise InputError(f"`{key}` must be true or false, with no quotes, not {value!r}")
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        """Return the choice that the table names under this key, or else the first."""
        name = self.line(key).lower() or next(iter(choices))
        if name not in choices:
            raise unknown(key, name, choices)
        return name

    def paragraphs(self, key: str) -> list[str] | None:
        """Read paragraphs from a list, or from one text with blank lines between them."""
        value = self.values.get(key)
        if value is None:
            return None
        parts = re.split(r"\n\s*\n", value) if isinstance(value, str) else value
        if not isinstance(parts, list) or not all(isinstance(part, str) for part in parts):
            raise InputError(f"`{key}` must be text in quotes, or a list of texts")
        return [tidy(part) for part in parts if part.strip()]

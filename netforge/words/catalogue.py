"""One language's messages, and how they are filled in. messages.js does the same in the page."""

from __future__ import annotations

import datetime
import os
import re
import tomllib
import unicodedata
import warnings
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from netforge.core.errors import InputError, MissingMessage
from netforge.core.tables import load_toml, naming
from netforge.words.messages import (
    PLACEHOLDER,
    Message,
    check_translation,
    flattened,
    missing_forms,
    part_of,
    phrases_of,
)

LANGUAGES = ("en", "de", "fr", "es")
_FOLDER = Path(__file__).parent
SCRIPT = _FOLDER / "messages.js"
_STAND_IN = ".english."


class Catalogue:
    """Call a catalogue with a key and its arguments. Parts are read when first needed."""

    def __init__(
        self, language: str, own: dict[str, Message] | None = None, source: str = ""
    ) -> None:
        """`own` holds the messages of a user's file. Without it, the language is a shipped one."""
        self.language = language
        self._own = own
        self._source = source or f"the catalogue `{language}`"
        self._replacements: dict[str, Message] = {}
        self._warned: set[str] = set()
        self._plain: dict[str, str] = {}
        self._tables: dict[str, dict[str, Message]] = {}

    @property
    def is_shipped(self) -> bool:
        return self._own is None

    def own_contents(self) -> object:
        """Give all that sets this catalogue apart from others of its release, as plain values."""
        return self.language, self._own, self._replacements

    def __call__(self, key: str, /, **arguments: Any) -> str:
        if arguments:
            return self.fill(key, arguments)
        if key not in self._plain:  # each page of a site asks again
            self._plain[key] = self.fill(key, arguments)
        return self._plain[key]

    def __contains__(self, key: str) -> bool:
        return key in shipped("en", part_of(key))

    def fill(self, key: str, arguments: Mapping[str, Any]) -> str:
        def argument(name: str) -> Any:
            if name not in arguments:
                raise InputError(f"{self._source}: `{key}` has no argument {{{name}}}")
            return arguments[name]

        def placeholder(match: re.Match[str]) -> str:
            name, phrase, either = match.groups()
            phrase = phrase and f"{part_of(key)}.{phrase}"
            text = self._spelled(argument(name.lower()), phrase, "or" if either else "and")
            return text[:1].upper() + text[1:] if name[0].isupper() else text

        message = self._translation(key)
        if message is None:
            if key not in self:
                raise KeyError(key)
            self._warn([key])
            return ENGLISH.fill(key, arguments)
        while not isinstance(message, str):
            chooser = message.get("by", "count" if "count" in arguments else "value")
            message = self._form(message, argument(chooser))
        return PLACEHOLDER.sub(placeholder, message)

    def listed(self, items: Iterable[str], joint: str = "and") -> str:
        """Join items as `a, b and c`, or with the joint `or`."""
        *others, last = [*items] or [""]
        if not others:
            return last
        return self(f"common.list.{joint}", first=self("common.list.comma").join(others), last=last)

    def date(self, day: datetime.date, style: str = "long") -> str:
        """`style` is short, medium, long or full, or a CLDR skeleton such as yMMMM."""
        from babel.dates import format_date, format_skeleton

        locale = _locale("en-GB" if self.language == "en" else self.language)
        if style in ("short", "medium", "long", "full"):
            text = format_date(day, style, locale)
        else:
            midnight = datetime.datetime.combine(day, datetime.time())
            text = format_skeleton(style, midnight, locale=locale)
        # French writes the first of a month as an ordinal, which CLDR does not know.
        return re.sub(r"\b1(?=\s)", "1er", text) if locale.language == "fr" else text

    def messages(self, *prefixes: str) -> dict[str, Message]:
        """Give messages.js whole parts such as `page`, or tables such as `guide.net`, unfilled.

        The phrases that they go through come too.
        """
        found: dict[str, Message] = {}
        for prefix in (*prefixes, "common.list"):
            if prefix not in self._tables:  # each page of a site asks again
                self._tables[prefix] = self._gathered(prefix)
            found |= self._tables[prefix]
        return found

    def _gathered(self, prefix: str) -> dict[str, Message]:
        english = shipped("en", part_of(prefix))
        keys = [key for key in english if f"{key}.".startswith(f"{prefix}.")]
        found, missing = {}, []
        for key in keys:
            if key not in found:
                if (message := self._translation(key)) is None:
                    missing += [] if _STAND_IN in key else [key]
                    message = _standing_in(key)
                found[key] = message
                keys += sorted(phrases_of(key, message))
        self._warn(missing)
        return found

    def replacing(self, messages: Mapping[str, Message]) -> Catalogue:
        """Make a copy with these messages in place of its own. The caller has checked them."""
        copy = Catalogue(self.language, self._own, self._source)
        copy._replacements = {**self._replacements, **messages}
        copy._warned = self._warned
        return copy

    def _part(self, part: str) -> Mapping[str, Message]:
        return shipped(self.language, part) if self._own is None else self._own

    def _translation(self, key: str) -> Message | None:
        return self._replacements.get(key, self._part(part_of(key)).get(key))

    def _warn(self, missing: list[str]) -> None:
        if fresh := [key for key in missing if key not in self._warned]:
            self._warned.update(fresh)
            text = f"{self._source} has no {', '.join(fresh)}: English is used instead"
            warnings.warn(text, MissingMessage, stacklevel=2)

    def _form(self, forms: dict[str, Message], chooser: Any) -> Message:
        """Choose the form named for the value, or else for its plural category, or `other`."""
        if isinstance(chooser, list | tuple):
            chooser = len(chooser)
        name = str(chooser).lower() if isinstance(chooser, bool) else str(chooser)
        if name not in forms and type(chooser) in (int, float):
            if self.language == "en":  # spares English the import of Babel
                name = "one" if chooser == 1 else "other"
            else:
                name = _locale(self.language).plural_form(chooser)
        return forms.get(name, forms["other"])

    def _spelled(self, value: Any, phrase: str | None, joint: str) -> str:
        if isinstance(value, list | tuple):
            return self.listed([self._spelled(item, phrase, "and") for item in value], joint)
        if phrase:
            return self.fill(phrase, value if isinstance(value, dict) else {"value": value})
        return str(value)


Lang = Catalogue | str | os.PathLike[str] | None
ENGLISH = Catalogue("en")


def catalogue(lang: Lang = None) -> Catalogue:
    """Load what `--lang` names: a shipped language's code, or a catalogue file."""
    if isinstance(lang, Catalogue):
        return lang
    if lang is None:
        return ENGLISH
    if isinstance(lang, str) and lang.lower() in LANGUAGES:
        return Catalogue(lang.lower())
    if not isinstance(lang, str | os.PathLike) or not os.path.isfile(lang):
        raise InputError(
            f"language {str(lang)!r} is not one of {', '.join(LANGUAGES)}, nor a catalogue file"
        )
    return _read(Path(lang))


def catalogue_text(language: str = "en") -> str:
    """Print a shipped catalogue as one file, for a translator to start from."""
    if language not in LANGUAGES:
        raise InputError(f"language {language!r} is not one of {', '.join(LANGUAGES)}")
    pieces = [f'language = "{language}"  # decides the plural forms and how dates are written\n']
    for part in parts():
        path = _FOLDER / language / f"{part}.toml"
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        pieces.append(f"[{part}]\n" + re.sub(r"(?m)^\[(?=[\w.-]+\])", f"[{part}.", text))
    return "\n".join(pieces)


def parts() -> list[str]:
    return sorted(path.stem for path in (_FOLDER / "en").glob("*.toml"))


@cache
def shipped(language: str, part: str) -> dict[str, Message]:
    path = _FOLDER / language / f"{part}.toml"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return flattened(tomllib.loads(text), f"{part}.")


def _read(path: Path) -> Catalogue:
    values = load_toml(path)
    with naming(str(path)):
        language = str(values.pop("language", "en")).replace("_", "-")
        _locale(language)
        own = flattened(values)
        english = {key: message for part in parts() for key, message in shipped("en", part).items()}
        check_translation(own, english)
    if forms := missing_forms(own, english):
        text = f"{path} has no {', '.join(forms)}: the form `other` is used instead"
        warnings.warn(text, MissingMessage, stacklevel=2)
    return Catalogue(language, {key: _composed(own[key]) for key in own}, str(path))


@cache
def _locale(language: str) -> Any:
    from babel import Locale, UnknownLocaleError

    try:
        if re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", language):
            return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        pass
    raise InputError(f"`language` must be a code such as it or pt-BR, not {language!r}")


def _composed(message: Message) -> Message:
    """Join each accent to its letter, since a PDF does not place loose ones."""
    if isinstance(message, str):
        return unicodedata.normalize("NFC", message)
    return {name: _composed(form if name != "by" else str(form)) for name, form in message.items()}


def _standing_in(key: str) -> Message:
    """Give the English for a missing message, made to stay English in another language.

    It goes through English phrases, which are named `PART.english.PHRASE`. Its form `one` becomes
    `1`, since French counts 0 as `one` too, and Russian 21.
    """

    def adapted(message: Message) -> Message:
        if isinstance(message, str):
            return PLACEHOLDER.sub(lambda match: match[0].replace(":", ":english."), message)
        return {"1" if name == "one" else name: adapted(form) for name, form in message.items()}

    return adapted(shipped("en", part_of(key))[key.replace(_STAND_IN, ".")])

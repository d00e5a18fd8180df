"""A book's own words: its language's catalogue, and a recipe's [words] in their place."""

import re
from typing import Any

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.tables import Table
from netforge.engine.levels import LEVELS
from netforge.kinds import kind_named
from netforge.publish.pictures.caption import heading
from netforge.words import ENGLISH, Catalogue
from netforge.words.catalogue import shipped
from netforge.words.messages import Message, arguments_of, part_of

_NAME_TABLES = ("common.level", "common.kind", "common.word")


def message_keys() -> dict[str, str]:
    """Map each key of [words] to the catalogue's key."""
    names = (key for key in shipped("en", "common") if key.rpartition(".")[0] in _NAME_TABLES)
    return {key.rpartition(".")[2]: key for key in (*shipped("en", "book"), *names)}


class Words:
    def __init__(self, catalogue: Catalogue = ENGLISH, replacements: object = {}) -> None:
        self._keys = message_keys()
        table = Table(replacements, self._keys)
        self.own = {key: _checked(key, table.line(key), self._keys[key]) for key in table.values}
        self.catalogue = catalogue.replacing({self._keys[k]: text for k, text in self.own.items()})

    def __call__(self, key: str, /, **arguments: Any) -> str:
        return self.catalogue.fill(self._keys[key], arguments)

    def template(self, key: str) -> str:
        """Return a message with its placeholders left in."""
        message = _english(self._keys[key])
        text = self(key, **{name: f"{{{name}}}" for name in ("count", *arguments_of(message))})
        return self.level(key) if key in (*LEVELS, "ungraded") else text

    def level(self, level: str) -> str:
        """Name a level as a label, with a capital."""
        name = self(level)
        return name if level in self.own else name[:1].upper() + name[1:]

    def name(self, puzzle: Puzzle) -> str:
        """Name a puzzle's kind and variant, as in `Net (hex torus)`."""
        keys = kind_named(puzzle["kind"]).variant(puzzle)
        variant = " ".join(filter(None, map(self, keys)))
        return self(puzzle["kind"]) + (f" ({variant})" if variant else "")

    def heading(self, puzzle: Puzzle) -> str:
        return heading(puzzle, self.catalogue)


def _english(message_key: str) -> Message:
    return shipped("en", part_of(message_key))[message_key]


def _checked(key: str, text: str, message_key: str) -> str:
    english = _english(message_key)
    wanted = arguments_of(english)
    if set(re.findall(r"\{(\w*)\}", text)) != wanted or arguments_of(text) != wanted:
        names = " and ".join(f"{{{name}}}" for name in sorted(wanted))
        needs = f"{names} and nothing else" if wanted else "nothing"
        example = english if isinstance(english, str) else english["other"]
        raise InputError(f"`{key}` must hold {needs} in braces, as in {example!r}")
    return text

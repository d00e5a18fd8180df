"""Every word of a book that does not come from its recipe, each under a key that replaces it."""

import re
from collections.abc import Mapping

from netforge.book.tables import Table
from netforge.core.errors import InputError
from netforge.core.levels import LEVELS
from netforge.kinds import KINDS

_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_COMMON = {
    "copyright": "Copyright © {author}. All rights reserved.",
    "isbn": "ISBN {isbn}",
    "contents": "Contents",
    "about": "Every puzzle has exactly one solution, and reasoning alone will find it. Within a "
    "section the puzzles grow harder. Par is a time to aim at, in minutes and seconds: an "
    "estimate of what a quick solver needs.",
    "introduction": "Introduction",
    "guide": "How to solve {name}",
    "rules": "Rules",
    "tips": "Tips",
    "example": "Worked example",
    "example_start": "Here is a small puzzle, and its answer. Below, the numbers in black circles "
    "show where some of the steps happen.",
    "example_end": "The same reasoning gives the other marks, and then the rest of the answer.",
    "puzzle": "Puzzle {number}",
    "par": "Par {time}",
    "answer_page": "Answer on page {page}",
    "answers": "Answers",
    "puzzle_page": "p. {page}",
    **{level: level.capitalize() for level in LEVELS},
    "ungraded": "Ungraded",
}


def english() -> dict[str, str]:
    words = dict(_COMMON)
    for kind in KINDS.values():
        words |= {kind.name: kind.title, **kind.guide.WORDS}
    return words


def translated(values: object) -> dict[str, str]:
    """The English words with a recipe's [words] in their place."""
    words = english()
    table = Table(values, words)
    for key in table.values:
        text = table.line(key)
        wanted = _PLACEHOLDER.findall(words[key])
        if set(_PLACEHOLDER.findall(text)) != set(wanted):
            needs = f"{{{wanted[0]}}} and nothing else" if wanted else "nothing"
            raise InputError(f"`{key}` must hold {needs} in braces, as in {words[key]!r}")
        words[key] = text
    return words


def filled(words: Mapping[str, str], key: str, value: object) -> str:
    """A word with `value` for its placeholder."""
    return _PLACEHOLDER.sub(lambda _: str(value), words[key])

"""A recipe's `course`: which parts of the teaching a book has."""

from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.core.tables import Table

_PARTS = ("lessons", "openings", "marks")
_MOST_PRACTICE = 12


class Course(NamedTuple):
    lessons: bool
    openings: bool
    marks: bool
    practice: int  # puzzles after each lesson
    seed: str  # of those


def read_course(given: object, seed: str) -> Course:
    """`true` and `false` stand for all the parts and for none."""
    table = Table(
        dict.fromkeys(_PARTS, given) if isinstance(given, bool) else given, (*_PARTS, "practice")
    )
    lessons, openings, marks = (table.flag(part, default=True) for part in _PARTS)
    practice = table.whole("practice", 0, _MOST_PRACTICE) or 0
    if practice and not lessons:
        raise InputError("`practice` follows the lessons, so it needs `lessons = true`")
    return Course(lessons, openings, marks, practice, seed)

"""The mark of difficulty that a reader sees, which is finer than the four levels."""

import math

from netforge.book.words import Words
from netforge.core.puzzle import Puzzle

_SCORE_OF_MARK_1 = 25


def mark_of(puzzle: Puzzle) -> float | None:
    """Each whole point doubles the score, so marks compare from book to book."""
    score = puzzle["difficulty"].get("score")
    return round(1 + math.log2(max(1, score / _SCORE_OF_MARK_1)), 1) if score else None


def mark_text(mark: float | None, words: Words) -> str:
    if mark is None:
        return ""
    whole, tenth = f"{mark:.1f}".split(".")
    return words("mark", whole=whole, tenth=tenth)

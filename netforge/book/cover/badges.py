"""What a front says about the book beside its title: how many puzzles, and how hard."""

import re
from collections import Counter
from collections.abc import Sequence

from netforge.book.recipe import Recipe
from netforge.core.puzzle import Puzzle
from netforge.engine.levels import LEVELS

_REAL_SHARE = 10  # A level with less than this percentage of the puzzles is not advertised.


def count_badge(recipe: Recipe, count: int) -> tuple[str, str] | None:
    """Returns the number and its noun, unless the titles give that number."""
    titles = re.sub(r"(?<=\d)[,.'’\s](?=\d{3}\b)", "", _titles(recipe))
    if not recipe.cover.has_badge or str(count) in re.findall(r"\d+", titles):
        return None
    return str(count), recipe.words("cover_badge", count=count)


def flash(recipe: Recipe, puzzles: Sequence[Puzzle]) -> str:
    """Names the large print and the levels, where the titles do not."""
    if not recipe.cover.has_badge:
        return ""
    words, counts = recipe.words, Counter(puzzle["difficulty"]["level"] for puzzle in puzzles)
    levels = [words.level(one) for one in LEVELS if 100 * counts[one] >= _REAL_SHARE * len(puzzles)]
    parts = []
    if recipe.format.large_print and not _is_said(recipe, words("cover_large_print")):
        parts.append(words("cover_large_print"))
    # One level in a title, as in "Easy on the Eyes", does not tell a range.
    said = [name for name in map(words.level, LEVELS) if _is_said(recipe, name)]
    if levels and len(said) < 2 and said != levels:
        span = words("cover_levels", lowest=levels[0], highest=levels[-1])
        parts.append(span if len(levels) > 1 else levels[0])
    return " · ".join(parts)


def _titles(recipe: Recipe) -> str:
    return " / ".join(
        (" ".join(recipe.cover.title_lines) or recipe.matter.title, recipe.matter.subtitle)
    )


def _is_said(recipe: Recipe, phrase: str) -> bool:
    """A word may be inflected, as in "leichte" and "faciles"."""
    words = r"\W+".join(map(re.escape, re.findall(r"\w+", phrase.casefold())))
    endings = "(e[mnrs]?|s|ne|nes)?"
    return bool(words and re.search(rf"\b{words}{endings}\b", _titles(recipe).casefold()))

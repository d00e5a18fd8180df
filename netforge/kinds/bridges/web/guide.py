"""Web's rules, tips and worked examples."""

from netforge.core.puzzle import Puzzle
from netforge.engine.levels import up_to_level
from netforge.words import ENGLISH, Catalogue


def examples() -> list[Puzzle]:
    clues = [4, 2, 4, 4, 2, 1, 2, 3, 2, None, 2]
    return [{"kind": "web", "rings": 2, "spokes": 5, "clues": clues}]


def easy_examples() -> list[Puzzle]:
    return [examples()[0] | {"clues": [1, 2, 2, 2, 3, 4, 2, 4, None, 2, 2]}]


def rules(puzzle: Puzzle, words: Catalogue = ENGLISH) -> list[str]:
    return [words(f"guide.web.rules.{name}") for name in ("aim", "numbers", "frame", "joined")]


def tips(puzzle: Puzzle, words: Catalogue = ENGLISH, level: str = "expert") -> list[str]:
    names = up_to_level(level, ["fill", "full"], ["groups", "lifelines"], ["dead_ends", "what_if"])
    return [words(f"guide.web.tips.{name}") for name in names]


def on_paper(puzzle: Puzzle, words: Catalogue = ENGLISH) -> list[str]:
    return [words("guide.web.paper.marks")]

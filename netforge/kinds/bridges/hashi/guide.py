"""Hashi's rules, tips and worked examples."""

from collections.abc import Mapping

from netforge.core.puzzle import Puzzle
from netforge.engine.levels import up_to_level
from netforge.words import ENGLISH, Catalogue

_EXAMPLES = {  # by the most bridges to a line
    1: ("1.2..2", "......", "3.3..2", "......", "1.....", "..1..1"),
    2: ("..2...", "2....2", "......", "3.3..3", "......", "2.3..2"),
    3: ("1..1.3", "......", "4.8..8", "......", "1....3", "..3..."),
    4: ("...4..", "3....2", "......", ".1.6.3", "......", "5..5.3"),
}
_EASY_EXAMPLES = {
    1: ("2..3.1", "......", "...1..", "3....2", "......", "2..2.2"),
    2: ("3.2.1.", "......", "......", "5..3.1", "......", "2.2.1."),
    3: (".2.3.2", "......", "2.3..3", "......", "......", ".3.5.3"),
    4: (".2.6.6", "......", "......", "3.7..7", "......", ".1.2.2"),
}


def examples() -> list[Puzzle]:
    return _puzzles(_EXAMPLES)


def easy_examples() -> list[Puzzle]:
    return _puzzles(_EASY_EXAMPLES)


def _puzzles(boards: Mapping[int, tuple[str, ...]]) -> list[Puzzle]:
    return [
        {"kind": "hashi", "width": 6, "height": 6, "max_bridges": most, "islands": _islands(rows)}
        for most, rows in boards.items()
    ]


def _islands(rows: tuple[str, ...]) -> list[list[int]]:
    cells = ((x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row))
    return [[x, y, int(mark)] for x, y, mark in cells if mark != "."]


def rules(puzzle: Puzzle, words: Catalogue = ENGLISH) -> list[str]:
    names = ["aim", "numbers", "joined"]
    if any(number is None for _, _, number in puzzle["islands"]):
        names.append("hidden")
    return [words(f"guide.hashi.rules.{name}", count=puzzle["max_bridges"]) for name in names]


def tips(puzzle: Puzzle, words: Catalogue = ENGLISH, level: str = "expert") -> list[str]:
    most = puzzle["max_bridges"]
    paragraphs = [words("guide.hashi.tips.fill", two=2 * most, three=3 * most, four=4 * most)]
    if most > 1:
        paragraphs.append(words("guide.hashi.tips.one_short", two=2 * most - 1, three=3 * most - 1))
    names = up_to_level(level, ["full"], ["groups"], ["dead_ends", "what_if"])
    return paragraphs + [words(f"guide.hashi.tips.{name}") for name in names]


def on_paper(puzzle: Puzzle, words: Catalogue = ENGLISH) -> list[str]:
    return [words("guide.hashi.paper.marks")]

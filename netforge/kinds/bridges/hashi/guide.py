"""Hashi's rules, tips and worked examples."""

from collections.abc import Mapping, Sequence

from netforge.core.puzzle import Puzzle
from netforge.engine.levels import EASY, HARD, MEDIUM, up_to_level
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
_TECHNIQUES = {"fill": EASY, "full": EASY, "crossing": EASY, "island": MEDIUM, "lifeline": MEDIUM}
_TECHNIQUES |= dict.fromkeys(
    ("dead ends", "dead ends next door", "cutting off a region", "shared neighbours", "fencing in"),
    HARD,
)
_LESSON_BOARDS = {
    "fill": "2.2.2 ..... ..... 4.3.. ....1",
    "full": "4.2.2 ..... ..... ..... 4.3.3",
    "crossing": "2.3.2 ..... ..... 1...1 ..1..",
    "island": "2..3.3 ...... ..2..3 1..... ...... 1.3..2",
    "lifeline": "3..2... .1....2 4..2... .2....3 ....... .2.3..2 2......",
    "dead ends": "3.2..2 ...... 4....3 ..2... ...... 2.4..2",
    "dead ends next door": "1.4..4 ...... ..2... 2....3 ...... 3.2..1",
    "cutting off a region": ".1.3.3 ...... 3.2..3 ...... ...... 2..1.2",
    "shared neighbours": "2.....2 ....... 3.2.3.4 ....... 2.5...3 ....... 1.2...1",
    "fencing in": "2.3.4.2 ....... 2.4...2 ....... 1.3.3.. ....... ....2.2",
    "short what-if": "3.....2 ....... 2.3...2 ....... 2.2...3 ....... 4.4.3.2",
    "long what-if": "2.....1 ....... 4.3.1.. ....... 3...4.4 ....... 2.2.5.3",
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


def techniques(puzzles: Sequence[Puzzle]) -> dict[str, int]:
    return _TECHNIQUES


def lesson_board(technique: str) -> Puzzle:
    rows = tuple(_LESSON_BOARDS[technique].split())
    board = {"kind": "hashi", "width": len(rows[0]), "height": len(rows), "max_bridges": 2}
    return board | {"islands": _islands(rows)}


def suits_lesson_boards(puzzle: Puzzle) -> bool:
    return bool(puzzle["max_bridges"] == 2)


def small_board(like: Puzzle) -> dict[str, object]:
    size = f"{min(7, like['width'])}x{min(7, like['height'])}"
    return {"size": size, "layout": "dense", "bridges": like["max_bridges"]}

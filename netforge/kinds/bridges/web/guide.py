"""Web's rules, tips and worked examples."""

from collections.abc import Sequence

from netforge.core.puzzle import Puzzle
from netforge.engine.levels import EASY, HARD, MEDIUM, up_to_level
from netforge.words import ENGLISH, Catalogue

_TECHNIQUES = {"fill": EASY, "full": EASY, "island": MEDIUM, "lifeline": MEDIUM}
_TECHNIQUES |= dict.fromkeys(
    ("dead ends", "dead ends next door", "cutting off a region", "shared neighbours"), HARD
)
# Each has two rings, and gives its clues from the hub outward.
_LESSON_BOARDS = {
    "fill": "11322243344",
    "full": "32312333423",
    "island": "1?322232222",
    "lifeline": "53222342?24",
    "dead ends": "4421123233?",
    "dead ends next door": "1214?232332",
    "cutting off a region": "223111?3432",
    "shared neighbours": "413312?3422",
    "short what-if": "413312?3422",
    "long what-if": "534212333?323",
}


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


def techniques(puzzles: Sequence[Puzzle]) -> dict[str, int]:
    return _TECHNIQUES


def lesson_board(technique: str) -> Puzzle:
    clues = [None if mark == "?" else int(mark) for mark in _LESSON_BOARDS[technique]]
    return {"kind": "web", "rings": 2, "spokes": len(clues) // 2, "clues": clues}


def suits_lesson_boards(puzzle: Puzzle) -> bool:
    return True


def small_board(like: Puzzle) -> dict[str, object]:
    return {"size": f"{min(2, like['rings'])}x{min(6, like['spokes'])}"}

"""Net's rules, tips and worked examples."""

import math
from collections.abc import Mapping, Sequence

from netforge.core.puzzle import Puzzle
from netforge.engine.levels import EASY, HARD, MEDIUM, up_to_level
from netforge.kinds.net.examples import rowless_examples
from netforge.kinds.net.grids.tilings import TILINGS
from netforge.words import ENGLISH, Catalogue

# A 4×4 board of each variant: server, tiles and locks. Only an import can be hex and classic.
_EXAMPLES = {
    ("square", "bounded"): (10, (2, 14, 10, 8, 12, 13, 4, 1, 13, 11, 11, 7, 4, 8, 4, 2), ()),
    ("square", "torus"): (10, (10, 3, 4, 1, 1, 10, 14, 5, 3, 7, 11, 4, 7, 3, 8, 8), ()),
    ("square", "classic"): (4, (9, 8, 3, 3, 5, 4, 13, 12, 7, 13, 14, 1, 6, 13, 11, 8), (4, 8, 15)),
    ("hex", "bounded"): (10, (8, 5, 10, 32, 40, 60, 33, 8, 4, 12, 13, 29, 8, 6, 1, 2), ()),
    ("hex", "torus"): (10, (4, 16, 18, 32, 20, 57, 54, 32, 3, 10, 3, 33, 1, 16, 25, 1), ()),
    ("hex", "classic"): (10, (2, 8, 57, 4, 36, 5, 5, 4, 8, 15, 10, 1, 16, 35, 36, 48), ()),
}
_EASY_EXAMPLES = {
    ("square", "bounded"): (10, (8, 12, 6, 2, 12, 3, 3, 11, 6, 5, 13, 9, 8, 8, 14, 1), ()),
    ("square", "torus"): (10, (8, 12, 11, 5, 4, 2, 3, 10, 8, 5, 7, 12, 3, 11, 5, 4), ()),
    ("square", "classic"): (
        8,
        (1, 12, 4, 4, 5, 14, 13, 3, 3, 14, 7, 12, 1, 9, 8, 1),
        (3, 8, 13, 15),
    ),
    ("hex", "bounded"): (10, (32, 24, 12, 1, 14, 2, 21, 2, 6, 38, 18, 48, 32, 56, 10, 1), ()),
    ("hex", "torus"): (10, (42, 48, 34, 14, 8, 32, 18, 14, 8, 4, 42, 28, 16, 8, 24, 32), ()),
}
# The named techniques are in the order of how often they are met.
_TECHNIQUES = {"edge": EASY, "neighbour": EASY, "pair": EASY, "loop": MEDIUM, "island": MEDIUM}
_TECHNIQUES |= dict.fromkeys(
    ("forced loop", "forced dead end", "double join", "pincer", "double plug", "run of straights"),
    HARD,
)
_ON_LOOPS = ("loop", "forced loop", "double join")
# Each is a square board with a hex digit for each tile.
_LESSON_BOARDS = {
    "edge": "398c4e9a39974459",
    "neighbour": "398c4e9a39974459",
    "pair": "88a6521a37dc2ed2",
    "loop": "2bc149dc3e738318",
    "island": "223926bd76cc3b242e7415c93",
    "forced loop": "16c829ee6a23abe37d3a21948",
    "forced dead end": "275324c677ca7859693a46169",
    "double join": "268319d8798ae34cb7b6296c8",
    "pincer": "388c82517bb997697849cad63bd3b9838432",
    "double plug": "2c92c83dbdb1cb3a9c485788cbe9e91c9462",
    "run of straights": "16c4983d79ec6c2a521e7edc4a1d383b89a2",
    "short what-if": "16143c7a4a4ee3a9d1de19568",
    "long what-if": "468c18671b354dc3351a76b7cb7e75438884",
}


def examples() -> list[Puzzle]:
    return [*_puzzles(_EXAMPLES), *rowless_examples()]


def easy_examples() -> list[Puzzle]:
    return _puzzles(_EASY_EXAMPLES)


def _puzzles(
    boards: Mapping[tuple[str, str], tuple[int, Sequence[int], Sequence[int]]],
) -> list[Puzzle]:
    return [
        {"kind": "net", "grid": grid, "mode": mode, "width": 4, "height": 4}
        | {"server": server, "tiles": list(tiles), "locked": list(locked)}
        for (grid, mode), (server, tiles, locked) in boards.items()
    ]


def rules(puzzle: Puzzle, words: Catalogue = ENGLISH) -> list[str]:
    sides = {"square": 4, "hex": 6}.get(puzzle["grid"], 0)
    stated = {
        "ends": True,
        puzzle["mode"]: True,
        "locks": puzzle["mode"] == "classic" or puzzle.get("locked"),
        "walls": puzzle.get("walls"),
        "gaps": 0 in puzzle["tiles"],
    }
    aim = words("guide.net.rules.aim", count=sides)
    texts = [aim, *(words(f"guide.net.rules.{name}") for name in stated if stated[name])]
    if puzzle["mode"] == "torus":  # the page draws the seams as paper does
        seams = "square_seams" if puzzle["grid"] == "square" else "numbered_seams"
        texts.append(words(f"guide.net.paper.{seams}"))
    return texts


def tips(puzzle: Puzzle, words: Catalogue = ENGLISH, level: str = "expert") -> list[str]:
    mode, sides = puzzle["mode"], {len(cell.corners) for cell in TILINGS[puzzle["grid"]].cells}
    start = "torus" if mode == "torus" else "square_edge" if puzzle["grid"] == "square" else "edge"
    helps = {
        "locks": mode == "classic",
        "walls": puzzle.get("walls"),
        "triangles": 3 in sides,
        "loops": mode != "classic",
        "straights": 3 not in sides,
    }
    names = up_to_level(
        level,
        [start, "locks", "walls", "triangles", "pairs", "neighbours"],
        ["loops", "groups"],
        ["straights", "what_if"],
    )
    return [words(f"guide.net.tips.{name}") for name in names if helps.get(name, True)]


def on_paper(puzzle: Puzzle, words: Catalogue = ENGLISH) -> list[str]:
    return [words("guide.net.paper.marks")]


def techniques(puzzles: Sequence[Puzzle]) -> dict[str, int]:
    mode = puzzles[0]["mode"]
    has_edges = mode != "torus" or any(one.get("walls") or 0 in one["tiles"] for one in puzzles)
    return {
        name: level
        for name, level in _TECHNIQUES.items()
        if (name != "edge" or has_edges) and (name not in _ON_LOOPS or mode != "classic")
    }


def lesson_board(technique: str) -> Puzzle:
    tiles = [int(digit, 16) for digit in _LESSON_BOARDS[technique]]
    side = math.isqrt(len(tiles))
    board = {"kind": "net", "grid": "square", "mode": "bounded", "width": side, "height": side}
    return board | {"server": side // 2 * (side + 1), "tiles": tiles, "locked": []}


def suits_lesson_boards(puzzle: Puzzle) -> bool:
    return bool(puzzle["grid"] == "square")


def small_board(like: Puzzle) -> dict[str, object]:
    side = 6 if like["grid"] == "square" else 5
    size = f"{min(side, like['width'])}x{min(side, like['height'])}"
    return {"size": size, "grid": like["grid"], "mode": like["mode"]}

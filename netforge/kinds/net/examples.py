"""A small easy board of each grid that has no rows, for a book's worked example.

They are the first of their series, and so never change.
"""

from functools import cache

import orjson

from netforge.core.puzzle import Puzzle
from netforge.engine.levels import EASY, LevelRange

SIZES = {
    "triangular": "4x4",
    "octagonal": "3x3",
    "cube": "5x4",
    "trihexagonal": "5x4",
    "etrat": "4x3",
    "snubsquare": "5x5",
    "rhombitrihexagonal": "4x4",
}
_BOARD_KEYS = ("kind", "grid", "mode", "width", "height", "server", "tiles", "locked")


def rowless_examples() -> list[Puzzle]:
    """Only an import is classic. No easy rule forbids a loop, so the bounded board serves."""
    return [
        {key: puzzle[key] for key in _BOARD_KEYS} | {"mode": mode}
        for grid in SIZES
        for mode, made_as in (("bounded", "bounded"), ("torus", "torus"), ("classic", "bounded"))
        for puzzle in [orjson.loads(_first_board(grid, made_as))]
    ]


@cache
def _first_board(grid: str, mode: str) -> bytes:
    from netforge.engine.chunks import ChunkMaker
    from netforge.kinds.net.generator import maker_for

    options = {"size": SIZES[grid], "mode": mode, "grid": grid}
    makers = [maker_for(options, LevelRange(EASY, EASY))]
    return ChunkMaker(makers, 1, "net", [options], "example", "", False).make(0, 1).text

"""This package puts Hashi on the playable page."""

from pathlib import Path
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.coast import coast
from netforge.kinds.bridges.hashi.graph import graph_of
from netforge.kinds.bridges.player import SHARED_FILES

FILES = (*SHARED_FILES, Path(__file__).with_name("kind.js"))


def board(puzzle: Puzzle) -> dict[str, Any]:
    keys = ("width", "height", "max_bridges", "islands")
    return {key: puzzle[key] for key in keys} | {"lines": graph_of(puzzle).lines}


def layout(puzzle: Puzzle) -> dict[str, Any]:
    """Give the loops round a board's water, in cells. They outline its shape, or a rectangle."""
    return {"coast": [[(round(x, 2), round(y, 2)) for x, y in loop] for loop in coast(puzzle, 0.6)]}


def practices(puzzle: Puzzle) -> dict[str, Puzzle]:
    found = {"hashi": _practice([0, 0, 3], [2, 0, 4], [4, 0, 1], [0, 2, 1], [2, 2, 1])}
    if any(number is None for _, _, number in puzzle["islands"]):
        found["hashi_hidden"] = _practice([0, 0, 2], [2, 0, None], [4, 0, 1], [2, 2, 2])
    return found


def _practice(*islands: list[int | None]) -> Puzzle:
    return {"kind": "hashi", "width": 5, "height": 3, "max_bridges": 2, "islands": list(islands)}

"""This package puts Web on the playable page."""

from pathlib import Path
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.player import SHARED_FILES
from netforge.kinds.bridges.web.graph import graph_of

FILES = (*SHARED_FILES, Path(__file__).with_name("kind.js"))


def board(puzzle: Puzzle) -> dict[str, Any]:
    keys = ("rings", "spokes", "clues")
    return {key: puzzle[key] for key in keys} | {"lines": graph_of(puzzle).lines}


def layout(puzzle: Puzzle) -> None:
    return None


def practices(puzzle: Puzzle) -> dict[str, Puzzle]:
    found = {"web": _practice(2, 2, 2, 4, 3, 2)}
    if None in puzzle["clues"]:
        found["web_hidden"] = _practice(3, 4, None, 2, 3, 2)
    return found


def _practice(*clues: int | None) -> Puzzle:
    return {"kind": "web", "rings": 1, "spokes": 5, "clues": list(clues)}

"""This package puts Net on the playable page."""

from pathlib import Path
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.kinds.net.player.layout import layout

__all__ = ["FILES", "board", "layout", "practices"]

FILES = tuple(
    Path(__file__).with_name(name)
    for name in (
        *("board.js", "faults.js", "notes.js", "shift.js"),
        *("drawing.js", "argument.js", "view.js", "kind.js", "style.css"),
    )
)


def board(puzzle: Puzzle) -> dict[str, Any]:
    keys = ("grid", "mode", "width", "height", "server", "tiles")
    lists = {key: puzzle.get(key, []) for key in ("locked", "walls")}
    return {key: puzzle[key] for key in keys} | lists


def practices(puzzle: Puzzle) -> dict[str, Puzzle]:
    shape = {"kind": "net", "grid": "square", "mode": "bounded", "width": 3, "height": 2}
    return {"net": shape | {"server": 1, "tiles": [3, 14, 1, 1, 12, 8], "locked": []}}

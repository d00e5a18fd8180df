"""Net on the playable page."""

from pathlib import Path
from typing import Any

from netforge.core.puzzle import Puzzle

FILES = tuple(
    Path(__file__).with_name(name)
    for name in ("player_board.js", "player_view.js", "player.js", "player.css")
)


def board(puzzle: Puzzle) -> dict[str, Any]:
    keys = ("grid", "mode", "width", "height", "server", "tiles")
    lists = {key: puzzle.get(key, []) for key in ("locked", "walls")}
    return {key: puzzle[key] for key in keys} | lists


def practice() -> None:
    return None

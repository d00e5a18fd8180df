"""Hashi on the playable page."""

from pathlib import Path
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.graph import graph_of
from netforge.kinds.bridges.playing import SHARED_FILES

FILES = (*SHARED_FILES, Path(__file__).with_name("player.js"))


def board(puzzle: Puzzle) -> dict[str, Any]:
    keys = ("width", "height", "max_bridges", "islands")
    return {key: puzzle[key] for key in keys} | {"lines": graph_of(puzzle).lines}


def practice() -> None:
    return None

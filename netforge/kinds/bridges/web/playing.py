"""Web on the playable page."""

from pathlib import Path
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.playing import SHARED_FILES
from netforge.kinds.bridges.web.graph import graph_of
from netforge.kinds.bridges.web.practice import practice_web

FILES = (*SHARED_FILES, Path(__file__).with_name("player.js"))


def board(puzzle: Puzzle) -> dict[str, Any]:
    keys = ("rings", "spokes", "clues")
    return {key: puzzle[key] for key in keys} | {"lines": graph_of(puzzle).lines}


def practice() -> Puzzle:
    return practice_web()

"""A kind's `player`: what it brings to the playable page.

netforge/player/scripts/kinds.js says what its scripts must register.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any, Protocol

from netforge.core.puzzle import Puzzle


class Player(Protocol):
    FILES: tuple[Path, ...]  # its .js and .css files, in the order in which they load

    def board(self, puzzle: Puzzle) -> dict[str, Any]:
        """Give the script what it needs of a valid puzzle, but nothing of the answer.

        Saved games are found by its hash, so for a released puzzle it must never change.
        """

    def layout(self, puzzle: Puzzle) -> dict[str, Any] | None:
        """Give what else the script needs to draw a board. A page holds equal layouts once."""

    def practices(self, puzzle: Puzzle) -> dict[str, Puzzle]:
        """List the small puzzles that prepare a newcomer for this one, in order.

        Each is under the name of its table in the catalogue's `page.practice`.
        """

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
        """What the script needs of a valid puzzle. It gives nothing of the answer away.

        Saved games are found by its hash, so for a released puzzle it must never change.
        """

    def layout(self, puzzle: Puzzle) -> dict[str, Any] | None:
        """What else the script needs to draw it. The page holds equal layouts only once."""

    def practices(self, puzzle: Puzzle) -> dict[str, Puzzle]:
        """Small puzzles that prepare a newcomer for this one, in order.

        Each is under the name of its table in the catalogue's `page.practice`.
        """

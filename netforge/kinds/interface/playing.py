"""A kind's `playing` module: what it brings to the playable page.

netforge/player/scripts/kinds.js says what its scripts must register.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any, Protocol

from netforge.core.puzzle import Puzzle


class Playing(Protocol):
    FILES: tuple[Path, ...]  # its .js and .css files, in the order in which they load

    def board(self, puzzle: Puzzle) -> dict[str, Any]:
        """What the script needs of a valid puzzle. It gives nothing of the answer away."""

    def practice(self) -> Puzzle | None:
        """A small puzzle with which a first visit starts, if the kind has one."""

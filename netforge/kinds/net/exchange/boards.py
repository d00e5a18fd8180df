"""What Tatham's Net and hexapipes have in common: their bits, and no server, locks or loops."""

from __future__ import annotations

from functools import cache

from netforge.core.errors import WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.net.grid import SIDES, central_tile


def other_notation(grid: str, tiles: list[int]) -> list[int]:
    """Their masks as ours, or ours as theirs. Their bits run anticlockwise from the east."""
    table = _reflections(SIDES[grid])
    return [table[mask] for mask in tiles]


@cache
def _reflections(sides: int) -> list[int]:
    return [
        sum(1 << (1 - side) % sides for side in range(sides) if mask >> side & 1)
        for mask in range(1 << sides)
    ]


def imported_board(
    grid: str, width: int, height: int, their_tiles: list[int], wrap: bool, mode: str | None
) -> Puzzle:
    tiles = other_notation(grid, their_tiles)
    return {
        "grid": grid,
        "mode": "torus" if wrap else "classic" if mode == "classic" else "bounded",
        "width": width,
        "height": height,
        "server": central_tile(grid, width, height, tiles),
        "tiles": tiles,
        "locked": [],
    }


def check_plain(puzzle: Puzzle, target: str) -> None:
    if puzzle["mode"] == "classic":
        raise WorkError(f"{target} forbids loops, so it cannot hold a board in classic mode")
    if puzzle.get("locked"):
        raise WorkError(f"{target} cannot hold locked tiles")

"""Where a grid's tiles lie in the plane, in the whole numbers of its tiling."""

from __future__ import annotations

from functools import lru_cache
from math import atan2, tau
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.kinds.net.grids.grid import Grid, grid_of
from netforge.kinds.net.grids.tilings import Corner


def cells(puzzle: Puzzle) -> list[dict[str, Any]]:
    """Give each tile's polygon, and the [tile, side] that each of its sides meets, for a pack."""
    grid = grid_of(puzzle)
    beside, facing = list(grid.beside), list(grid.facing)
    return [
        {
            "corners": [list(corner) for corner in corners],
            "beside": [
                None if beside[slot] == grid.count else [beside[slot], facing[slot]]
                for slot in range(tile * grid.stride, tile * grid.stride + len(corners))
            ],
        }
        for tile, corners in enumerate(polygons(grid))
    ]


@lru_cache(maxsize=4)
def polygons(grid: Grid) -> list[list[Corner]]:
    """List each tile's corners. The least x and the least y are 0."""
    tiling, placed = grid.tiling, []
    for column, row, cell in map(grid.locate, range(grid.count)):
        if grid.is_slanted:  # what would lean out on the right is drawn on the left
            column = (column + row // 2) % grid.columns
        column -= row % 2 * tiling.cells[cell].lags
        right, below = column * tiling.across + row % 2 * tiling.stagger, row * tiling.down
        placed.append([(x + right, y + below) for x, y in tiling.cells[cell].corners])
    left, top, _, _ = bounds(placed)
    shared = {(x, y): (x - left, y - top) for corners in placed for x, y in corners}
    return [[shared[corner] for corner in corners] for corners in placed]


def bounds(outlines: list[list[Corner]]) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of some outlines."""
    across, down = zip(*(corner for corners in outlines for corner in corners), strict=True)
    return min(across), min(down), max(across), max(down)


def bearings(grid: Grid, tile: int) -> list[int]:
    """Say which way each side faces, to the nearest eighth of a turn: 0 is up, and 2 is right."""
    corners = grid.tiling.cells[grid.locate(tile)[2]].corners
    return [
        round(8 * atan2(next_y - y, next_x - x) / tau) % 8
        for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True)
    ]

"""The JSON boards of hexapipes, on all nine grids."""

from __future__ import annotations

from reprlib import repr as brief

import orjson

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.formats import Record, Said
from netforge.kinds.net.board import LARGEST_SIDE
from netforge.kinds.net.formats.boards import check_plain, check_size, imported_board, their_tiles
from netforge.kinds.net.grids.grid import Grid, grid_of, shared_grid
from netforge.kinds.net.grids.tilings import TILINGS

THEIR_GRIDS = {name: "hexagonal" if name == "hex" else name for name in TILINGS}
OUR_GRIDS = {theirs: ours for ours, theirs in THEIR_GRIDS.items()}
MIRRORED_BITS = {1: 4, 2: 2, 4: 1, 8: 32, 16: 16, 32: 8}  # NE, N, NW, SW, S and SE, for each other


def resembles(record: Record) -> bool:
    # One of our own puzzles that has lost its `kind` has other bits, and must not pass for this.
    return "tiles" in record and not record.keys() & {"server", "locked", "mode"}


def read(record: Record, said: Said) -> Puzzle:
    tiling = record.get("grid", "hexagonal")
    if not isinstance(tiling, str) or tiling not in OUR_GRIDS:
        raise InputError(f"its grid is {brief(tiling)}, not one of {', '.join(OUR_GRIDS)}")
    width, height, tiles = record.get("width"), record.get("height"), record["tiles"]
    if type(width) is not int or type(height) is not int:
        raise InputError("`width` and `height` must be whole numbers")
    if tiling == "etrat" and height == LARGEST_SIDE + 1:
        height = LARGEST_SIDE  # It has the same cells, and `write` gives it this height.
    check_size(width, height)
    mode = said.get("mode")
    wrap = record.get("wrap", mode == "torus")
    if type(wrap) is not bool:
        raise InputError(f"`wrap` is {brief(wrap)}, not true or false")
    grid = shared_grid(OUR_GRIDS[tiling], width, height, wrap)
    if type(tiles) is not list or len(tiles) != grid.count:
        raise InputError(f"`tiles` must list {grid.count} tiles, for {width}x{height}")
    board = imported_board(grid, tiles, mode)  # This names any bad tile by their number for it.
    if _twists_the_other_way(grid):
        return imported_board(grid, _mirrored(grid, tiles), mode)
    return board


def write(puzzle: Puzzle) -> str:
    check_plain(puzzle, "hexapipes")
    if puzzle.get("walls"):
        raise WorkError("hexapipes cannot hold walls")
    if min(puzzle["width"], puzzle["height"]) < 2:
        raise WorkError("hexapipes cannot hold a board with a side of 1")
    grid, tiles = grid_of(puzzle), their_tiles(puzzle)
    record = {
        "grid": THEIR_GRIDS[puzzle["grid"]],
        "width": puzzle["width"],
        "height": _their_height(grid, tiles),
        "wrap": puzzle["mode"] == "torus",
        "tiles": _mirrored(grid, tiles) if _twists_the_other_way(grid) else tiles,
    }
    return orjson.dumps(record).decode()


def _twists_the_other_way(grid: Grid) -> bool:
    """An odd number of staggered rows joins up half a unit aside: right here, and left there."""
    return grid.name == "trihexagonal" and grid.wraps and grid.rows % 2 == 1


def _mirrored(grid: Grid, tiles: list[int]) -> list[int]:
    """Mirror a trihexagonal torus, in hexapipes' bits, from left to right. Twice is no change."""
    mirrored = []
    for tile in range(grid.count):
        column, row, cell = grid.locate(tile)
        is_half_a_unit_right = (cell == 0) == (row % 2 == 1)
        twin = (-1 - column - is_half_a_unit_right) % grid.columns
        mask = tiles[3 * (row * grid.columns + twin) + cell]
        mirrored.append(sum(image for bit, image in MIRRORED_BITS.items() if mask & bit))
    return mirrored


def _their_height(grid: Grid, tiles: list[int]) -> int:
    """On a bounded etrat board, hexapipes empties the triangles along the top and the bottom.

    At an even height it also empties the last squares. One more has the same cells, and keeps them.
    """
    if grid.name != "etrat" or grid.wraps:
        return grid.height
    top, bottom = tiles[: 3 * grid.columns], tiles[-3 * grid.columns :]
    if any(top[0::3] + bottom[2::3]):
        raise WorkError("hexapipes cannot hold the top and bottom triangles of an etrat board")
    return grid.height | any(bottom[1::3])

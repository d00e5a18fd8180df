"""The JSON boards of hexapipes, on all nine grids."""

from __future__ import annotations

from reprlib import repr as brief

import orjson

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.formats import Record, Said
from netforge.kinds.net.formats.boards import check_plain, check_size, imported_board, their_tiles
from netforge.kinds.net.grids.grid import shared_grid
from netforge.kinds.net.grids.tilings import TILINGS

THEIR_GRIDS = {name: "hexagonal" if name == "hex" else name for name in TILINGS}
OUR_GRIDS = {theirs: ours for ours, theirs in THEIR_GRIDS.items()}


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
    check_size(width, height)
    mode = said.get("mode")
    wrap = record.get("wrap", mode == "torus")
    if type(wrap) is not bool:
        raise InputError(f"`wrap` is {brief(wrap)}, not true or false")
    grid = shared_grid(OUR_GRIDS[tiling], width, height, wrap)
    if type(tiles) is not list or len(tiles) != grid.count:
        raise InputError(f"`tiles` must list {grid.count} tiles, for {width}x{height}")
    return imported_board(grid, tiles, mode)


def write(puzzle: Puzzle) -> str:
    check_plain(puzzle, "hexapipes")
    if puzzle.get("walls"):
        raise WorkError("hexapipes cannot hold walls")
    if min(puzzle["width"], puzzle["height"]) < 2:
        raise WorkError("hexapipes cannot hold a board with a side of 1")
    record = {
        "grid": THEIR_GRIDS[puzzle["grid"]],
        "width": puzzle["width"],
        "height": puzzle["height"],
        "wrap": puzzle["mode"] == "torus",
        "tiles": their_tiles(puzzle),
    }
    return orjson.dumps(record).decode()

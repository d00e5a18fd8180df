"""The JSON boards of hexapipes, on its square and hexagonal grids."""

from __future__ import annotations

from reprlib import repr as brief

import orjson

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.exchange import Record, check_sides
from netforge.kinds.net.board import LARGEST_SIDE
from netforge.kinds.net.exchange.boards import check_plain, imported_board, other_notation
from netforge.kinds.net.grid import SIDES

THEIR_GRIDS = {"square": "square", "hex": "hexagonal"}
OUR_GRIDS = {theirs: ours for ours, theirs in THEIR_GRIDS.items()}


def resembles(record: Record) -> bool:
    # One of our own puzzles that has lost its `kind` has other bits, and must not pass for this.
    return "tiles" in record and not record.keys() & {"server", "locked", "mode"}


def read(record: Record, mode: str | None) -> Puzzle:
    tiling = record.get("grid", "hexagonal")
    if not isinstance(tiling, str) or tiling not in OUR_GRIDS:
        raise InputError(f"its grid is {brief(tiling)}: netforge reads only square and hexagonal")
    grid = OUR_GRIDS[tiling]
    width, height, tiles = record.get("width"), record.get("height"), record["tiles"]
    if type(width) is not int or type(height) is not int:
        raise InputError("`width` and `height` must be whole numbers")
    check_sides(width, height, 1, LARGEST_SIDE)
    if type(tiles) is not list or len(tiles) != width * height:
        raise InputError(f"`tiles` must list {width * height} tiles, for {width}x{height}")
    largest = (1 << SIDES[grid]) - 1
    for tile, mask in enumerate(tiles):
        if type(mask) is not int or not 0 <= mask <= largest:
            raise InputError(f"tile {tile} is {brief(mask)}, not a mask from 0 to {largest}")
    wrap = record.get("wrap", mode == "torus")
    if type(wrap) is not bool:
        raise InputError(f"`wrap` is {brief(wrap)}, not true or false")
    return imported_board(grid, width, height, tiles, wrap, mode)


def write(puzzle: Puzzle) -> str:
    check_plain(puzzle, "hexapipes")
    if puzzle.get("walls"):
        raise WorkError("hexapipes cannot hold walls")
    record = {
        "grid": THEIR_GRIDS[puzzle["grid"]],
        "width": puzzle["width"],
        "height": puzzle["height"],
        "wrap": puzzle["mode"] == "torus",
        "tiles": other_notation(puzzle["grid"], puzzle["tiles"]),
    }
    return orjson.dumps(record).decode()

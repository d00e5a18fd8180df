"""Game IDs of Simon Tatham's Net: a hex digit a tile, then `v` or `h` for a wall right or below."""

from __future__ import annotations

import re

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.game_ids import could_be_game_id, split_game_id
from netforge.kinds.interface.exchange import check_sides
from netforge.kinds.net.board import LARGEST_SIDE
from netforge.kinds.net.exchange.boards import check_plain, imported_board, other_notation
from netforge.kinds.net.grid import neighbours

OPTIONS = re.compile(r"(?:[wa]|b[0-9.]*)*", re.IGNORECASE)
TILE = re.compile(r"([0-9a-f])([vh]*)")
STRAY = re.compile(r"^[vh]|[^0-9a-fvh]")
WALL_SIDES = {"v": 1, "h": 2}


def resembles(code: str) -> bool:
    return could_be_game_id(code, "net", OPTIONS)


def read(code: str, mode: str | None) -> Puzzle:
    width, height, options, cells = split_game_id(code)
    check_sides(width, height, 1, LARGEST_SIDE)
    cells, wrap = cells.lower(), "w" in options.lower()
    if stray := STRAY.search(cells):
        raise InputError(f"character {stray.end()} after the colon, {stray[0]!r}, is not a tile")
    tiles = TILE.findall(cells)
    if len(tiles) != width * height:
        raise InputError(f"{width}x{height} needs {width * height} tiles, but it has {len(tiles)}")
    masks = [int(digit, 16) for digit, _ in tiles]
    board = imported_board("square", width, height, masks, wrap, mode)
    walls = [
        [tile, side]
        for tile, (_, marks) in enumerate(tiles)
        for mark, side in WALL_SIDES.items()
        if mark in marks
    ]
    return {**board, "walls": walls} if walls else board


def write(puzzle: Puzzle) -> str:
    check_plain(puzzle, "Tatham's Net")
    if puzzle["grid"] != "square":
        raise WorkError("Tatham's Net cannot hold a hex grid: use the hexapipes format")
    if len(puzzle["tiles"]) == 1:
        raise WorkError("Tatham's Net cannot hold a board of one tile")
    wrap = puzzle["mode"] == "torus"
    cells = [f"{mask:x}" for mask in other_notation("square", puzzle["tiles"])]
    walls = _walls_right_and_below(puzzle, wrap)
    for mark, wanted in WALL_SIDES.items():
        for tile, side in walls:
            if side == wanted:
                cells[tile] += mark
    return f"{puzzle['width']}x{puzzle['height']}{'w' if wrap else ''}:{''.join(cells)}"


def _walls_right_and_below(puzzle: Puzzle, wrap: bool) -> set[tuple[int, int]]:
    """A wall on a tile's top or left is named from the tile behind it."""
    if not puzzle.get("walls"):
        return set()
    beside = neighbours("square", puzzle["width"], puzzle["height"], wrap)
    return {
        (tile, side) if side in WALL_SIDES.values() else (beside[4 * tile + side], (side + 2) % 4)
        for tile, side in puzzle["walls"]
        if beside[4 * tile + side] >= 0
    }

"""From a puzzle's keys to a Board. Compiled code checks no bounds, so every key is checked here."""

from __future__ import annotations

from array import array
from typing import Any

from netforge.core.checks import check_choice, check_whole, shape_fault
from netforge.core.errors import Fault
from netforge.kinds.interface.solvers import Spares
from netforge.kinds.net.board import LARGEST_SIDE, MODES, Board
from netforge.kinds.net.grids.tilings import TILINGS

_boards = Spares(Board)


def load(puzzle: dict[str, Any], is_shared: bool = True) -> Board:
    """Check a puzzle and return its board. The next call may reuse a shared one."""
    grid = check_choice("`grid`", puzzle.get("grid"), TILINGS, shape_fault)
    mode = check_choice("`mode`", puzzle.get("mode"), MODES, shape_fault)
    width = _number(puzzle.get("width"), "`width`", 1, LARGEST_SIDE)
    height = _number(puzzle.get("height"), "`height`", 1, LARGEST_SIDE)
    set_up = _boards.get if is_shared else Board
    board = set_up(grid, mode, width, height)
    if read_masks(puzzle, "tiles", board, board.tiles):
        empty = tuple([tile for tile in range(board.count) if not board.tiles[tile]])
        if len(empty) == board.count:
            raise Fault("shape", "every one of its `tiles` is empty")
        board = set_up(grid, mode, width, height, empty)
        read_masks(puzzle, "tiles", board, board.tiles)
    board.clear_walls()
    if "walls" in puzzle:
        _add_walls(board, puzzle["walls"])
    server = _number(puzzle.get("server"), "`server`", 0, board.count - 1)
    if not board.tiles[server]:
        raise Fault("shape", f"`server` is on an empty cell, tile {server}")
    for tile in range(board.count):
        board.locked[tile] = 0
    locks = puzzle.get("locked", [])
    if type(locks) is not list:
        raise Fault("shape", "`locked` must be a list of tile numbers")
    for lock in locks:
        board.locked[_number(lock, "a tile in `locked`", 0, board.count - 1)] = 1
    return board


def read_masks(puzzle: dict[str, Any], key: str, board: Board, target: array[int]) -> int:
    """Copy a list of masks into `target`, and return how many are empty."""
    listed = puzzle.get(key)
    if type(listed) is not list or len(listed) != board.count:
        size = f"{board.grid.width}x{board.grid.height}"
        raise Fault("shape", f"`{key}` must be a list of {board.count} masks for a {size} board")
    masks, empty_cells = listed, 0
    for tile in range(board.count):
        entry, cross = masks[tile], board.cross[tile]
        try:
            mask = entry if type(entry) is int else -1
        except OverflowError:
            mask = -1
        if not 0 <= mask <= cross:
            raise Fault("shape", f"`{key}`[{tile}] is {entry!r:.40}, not a mask from 0 to {cross}")
        target[tile] = mask
        empty_cells += mask == 0
    return empty_cells


def _add_walls(board: Board, walls: object) -> None:
    for wall in walls if type(walls) is list else [None]:
        if type(wall) is not list or len(wall) != 2:
            raise Fault("shape", "`walls` must be a list of [tile, side] pairs")
        tile = _number(wall[0], "a tile in `walls`", 0, board.count - 1)
        board.set_wall(tile, _number(wall[1], "a side in `walls`", 0, board.sides[tile] - 1), True)


def _number(value: object, name: str, least: int, most: int) -> int:
    return check_whole(name, value, least, most, shape_fault)

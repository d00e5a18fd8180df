"""From a puzzle's keys to a Board. Compiled code checks no bounds, so every key is checked here."""

from __future__ import annotations

from array import array
from typing import Any

from netforge.core.errors import Fault
from netforge.kinds.interface.judging import Spares
from netforge.kinds.net.board import LARGEST_SIDE, MODES, Board
from netforge.kinds.net.grid import SIDES

_plain_boards = Spares(Board)


def load(puzzle: dict[str, Any], is_shared: bool = True) -> Board:
    """The puzzle's board. The next call may reuse a shared one."""
    grid, mode = puzzle.get("grid"), puzzle.get("mode")
    if type(grid) is not str or grid not in SIDES:
        raise Fault("shape", f"`grid` must be one of {', '.join(SIDES)}, not {grid!r:.40}")
    if type(mode) is not str or mode not in MODES:
        raise Fault("shape", f"`mode` must be one of {', '.join(MODES)}, not {mode!r:.40}")
    width = _number(puzzle.get("width"), "`width`", 1, LARGEST_SIDE)
    height = _number(puzzle.get("height"), "`height`", 1, LARGEST_SIDE)
    board = (_plain_boards.get if is_shared else Board)(grid, mode, width, height)

    empty_cells = read_masks(puzzle, "tiles", board, board.tiles)
    if empty_cells or "walls" in puzzle:
        board = _with_obstacles(board, puzzle.get("walls", []))
    if not board.filled:
        raise Fault("shape", "every one of its `tiles` is empty")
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
        size = f"{board.width}x{board.height}"
        raise Fault("shape", f"`{key}` must be a list of {board.count} masks for a {size} board")
    masks, cross, empty_cells = listed, board.shapes.cross, 0
    for tile in range(board.count):
        entry = masks[tile]
        try:
            mask = entry if type(entry) is int else -1
        except OverflowError:
            mask = -1
        if not 0 <= mask <= cross:
            raise Fault("shape", f"`{key}`[{tile}] is {entry!r:.40}, not a mask from 0 to {cross}")
        target[tile] = mask
        empty_cells += mask == 0
    return empty_cells


def _with_obstacles(plain: Board, walls: object) -> Board:
    board = Board(plain.grid, plain.mode, plain.width, plain.height)
    for wall in walls if type(walls) is list else [None]:
        if type(wall) is not list or len(wall) != 2:
            raise Fault("shape", "`walls` must be a list of [tile, side] pairs")
        walled = _number(wall[0], "a tile in `walls`", 0, board.count - 1)
        board.add_wall(walled, _number(wall[1], "a side in `walls`", 0, board.sides - 1))
    for tile in range(board.count):
        board.tiles[tile] = plain.tiles[tile]
        if not plain.tiles[tile]:
            board.add_empty_cell(tile)
    return board


def _number(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Fault("shape", f"{name} must be from {least} to {most}, not {value!r:.40}")
    return value

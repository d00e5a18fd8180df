"""What is true of every Net that the generator makes, beyond having one solution."""

from __future__ import annotations

from array import array
from functools import lru_cache
from typing import Any

from netforge.core.errors import Fault
from netforge.kinds.net.board import Board
from netforge.kinds.net.grids.grid import Grid
from netforge.kinds.net.grids.outline import central_tile, empty_cells


def check_promises(board: Board, puzzle: dict[str, Any], solution: array[int]) -> None:
    """Raise a Fault if the generator would never make this board. Options check their own parts."""
    locks = crosses = turnable = in_place = 0
    for tile in range(board.count):
        mask, cross = board.tiles[tile], board.cross[tile]
        can_move = (mask != cross) & board.is_filled[tile] & (1 - board.locked[tile])
        locks += board.locked[tile]
        crosses += (mask == cross) & (board.sides[tile] > 3)
        turnable += can_move
        in_place += can_move & (mask == solution[tile])
    if board.wall_count and not _asks_for(puzzle, "walls"):
        raise Fault("mode", "a board generated without `walls` has no walls")
    is_full = board.grid.has_rows and not board.empty
    if not (is_full or _asks_for(puzzle, "shape") or board.empty == empty_cells(board.grid, None)):
        raise Fault("mode", "a board generated without a `shape` has no empty cells of its own")
    if board.is_tree and (locks or crosses):
        raise Fault("mode", f"a {board.mode} board has no locks and no crosses")
    if board.is_tree and puzzle["server"] != _server(board.grid, board.empty):
        raise Fault("mode", f"the server of a {board.mode} board is in the centre")
    if in_place == turnable:
        raise Fault("deal", "it is dealt already solved")
    if 2 * in_place > turnable:
        raise Fault("deal", f"{in_place} of its {turnable} turnable tiles are dealt in place")


def _asks_for(puzzle: dict[str, Any], option: str) -> bool:
    origin = puzzle["origin"]
    options = origin.get("options") if type(origin) is dict else None
    return type(options) is dict and bool(options.get(option))


@lru_cache(maxsize=16)
def _server(grid: Grid, empty: tuple[int, ...]) -> int:
    is_filled = [1] * grid.count
    for tile in empty:
        is_filled[tile] = 0
    return central_tile(grid, is_filled)

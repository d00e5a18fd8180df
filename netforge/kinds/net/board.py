"""A Net board in flat arrays, which the generator, both solvers and the id all read."""

from netforge.core.buffers import ints
from netforge.kinds.net.grids.grid import shared_grid
from netforge.kinds.net.tiles import tables_for

MODES = ("bounded", "torus", "classic")
LARGEST_SIDE = 256


def walls_among(unused_borders: int, percent: int) -> int:
    return (unused_borders * percent + 50) // 100


class Board:
    """Side `side` of a tile is slot `tile * stride + side` of `beside` and `facing`.

    Whatever no cable can reach (off the edge, past a wall, an empty cell) is the extra tile
    `count`. That tile is always empty, so loops over neighbours need no special case.
    """

    def __init__(
        self, grid: str, mode: str, width: int, height: int, empty: tuple[int, ...] = ()
    ) -> None:
        self.grid = shared_grid(grid, width, height, mode == "torus")
        self.mode, self.is_tree = mode, mode != "classic"
        self.count, self.stride = self.grid.count, self.grid.stride
        self.sides, self.facing = self.grid.sides, self.grid.facing
        self.tables = tables_for(self.stride)
        self.empty, self.filled = empty, self.count - len(empty)
        self.tiles = ints(self.count + 1)
        self.locked = ints(self.count)
        self.walls = ints(self.count)  # a mask for each tile
        self.wall_count = 0
        self.inspector: object = None  # kept with the board, for as long as the board is reused
        self.cross = ints(self.count + 1)
        self.is_filled = ints(self.count + 1)
        for tile in range(self.count):
            self.cross[tile] = (1 << self.sides[tile]) - 1
            self.is_filled[tile] = 1
        for cell in empty:
            self.is_filled[cell] = 0
        self.beside = ints(self.count * self.stride)
        self.closed = ints(self.count)  # a mask of the sides that lead to the extra tile
        for tile in range(self.count):
            self._look_around(tile)

    def place(self, tile: int) -> str:
        return self.grid.place(tile)

    def around(self, tile: int) -> list[tuple[int, int, int]]:
        """List each side, with the tile beside it and the side of that tile which it meets."""
        first = tile * self.stride
        return [
            (side, self.beside[first + side], self.facing[first + side])
            for side in range(self.sides[tile])
        ]

    def positions(self, tile: int) -> list[int]:
        """List the masks that a tile may take, by turn."""
        piece = self.cross[tile] + self.tiles[tile]
        turns = 1 if self.locked[tile] else self.tables.positions[piece]
        return [self.tables.turned[8 * piece + turn] for turn in range(turns)]

    def set_wall(self, tile: int, side: int, is_there: int) -> None:
        """Put up or take down a wall. The edge of the board takes none."""
        slot = tile * self.stride + side
        other = self.grid.beside[slot]
        if other != self.count and self.walls[tile] >> side & 1 != is_there:
            self.wall_count += 1 if is_there else -1
            self.walls[tile] ^= 1 << side
            self.walls[other] ^= 1 << self.facing[slot]
            self._look_around(tile)
            self._look_around(other)

    def clear_walls(self) -> None:
        for tile in range(self.count if self.wall_count else 0):
            if self.walls[tile]:
                self.walls[tile] = 0
                self._look_around(tile)
        self.wall_count = 0

    def _look_around(self, tile: int) -> None:
        closed = 0
        for side in range(self.stride):
            other = self.grid.beside[tile * self.stride + side]
            is_open = self.is_filled[tile] & self.is_filled[other] & ~(self.walls[tile] >> side)
            self.beside[tile * self.stride + side] = other if is_open else self.count
            closed |= (1 - is_open) << side
        self.closed[tile] = closed & self.cross[tile]

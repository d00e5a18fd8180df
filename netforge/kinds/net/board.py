"""A Net board in flat arrays, which the grower, both solvers and the id all read."""

from netforge.core.buffers import ints, words
from netforge.kinds.net.grid import SIDES, neighbours
from netforge.kinds.net.shapes import shapes_with

MODES = ("bounded", "torus", "classic")
LARGEST_SIDE = 256


class Board:
    """Whatever no cable can reach, off the edge or past a wall, is the extra tile `count`.

    That tile is always empty, so loops over neighbours need no special case.
    """

    def __init__(self, grid: str, mode: str, width: int, height: int) -> None:
        self.grid, self.mode, self.width, self.height = grid, mode, width, height
        self.is_tree = mode != "classic"
        self.sides = SIDES[grid]
        self.shapes = shapes_with(self.sides)
        self.count = self.filled = width * height
        self.tiles = ints(self.count + 1)
        self.locked = ints(self.count)
        self.walls = ints(self.count)  # a mask for each tile
        self.has_walls = False
        self.inspector: object = None  # kept with the board, for as long as the board is reused
        self.beside = ints(self.count * self.sides)
        self.on_board = words(self.count)  # the masks with no end that points at nothing
        table = neighbours(grid, width, height, mode == "torus")
        for tile in range(self.count):
            self.on_board[tile] = self.shapes.with_end[0] | self.shapes.without_end[0]
            for side in range(self.sides):
                other = table[tile * self.sides + side]
                self.beside[tile * self.sides + side] = other
                if other < 0:
                    self._close(tile, side)

    def place(self, tile: int) -> str:
        return f"row {tile // self.width + 1}, column {tile % self.width + 1}"

    def add_wall(self, tile: int, side: int) -> None:
        """Walls go in before empty cells, which hide who is beside whom."""
        other = self.beside[tile * self.sides + side]
        if other != self.count:
            self.has_walls = True
            self.walls[tile] |= 1 << side
            self.walls[other] |= 1 << self.shapes.facing[side]
            self._separate(tile, side)

    def add_empty_cell(self, tile: int) -> None:
        self.filled -= 1
        for side in range(self.sides):
            self._separate(tile, side)

    def _separate(self, tile: int, side: int) -> None:
        other = self.beside[tile * self.sides + side]
        if other != self.count:
            self._close(tile, side)
            self._close(other, self.shapes.facing[side])

    def _close(self, tile: int, side: int) -> None:
        self.beside[tile * self.sides + side] = self.count
        self.on_board[tile] &= self.shapes.without_end[side]

"""A tiling cut to a size, as a table of which side meets which."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from netforge.core.buffers import ints
from netforge.kinds.net.grids.tilings import ROW_GRIDS, TILINGS, Joint, joints


class Grid:
    """Side `side` of a tile is slot `tile * stride + side` of each table.

    Off the edge lies the extra tile `count`. So does every slot that a tile has no side for.
    """

    def __init__(self, name: str, width: int, height: int, wraps: bool) -> None:
        self.name, self.width, self.height, self.wraps = name, width, height, wraps
        self.tiling = tiling = TILINGS[name]
        self.has_rows = name in ROW_GRIDS
        self.columns, self.rows = tiling.units(width, height, wraps)
        self.is_slanted = wraps and tiling.torus == "slanted"
        self.is_staggered = tiling.stagger != 0 and not self.is_slanted
        units, cells = self.columns * self.rows, len(tiling.cells)
        self.unit_step = 1 if tiling.is_numbered_by_cell else cells
        self.cell_step = units if tiling.is_numbered_by_cell else 1
        self.count = units * cells
        self.stride = max([len(cell.corners) for cell in tiling.cells])
        self.sides = ints(self.count)
        self.beside = ints(self.count * self.stride)
        self.facing = ints(self.count * self.stride)  # the side of the tile beside
        self.unwrapped = ints(self.count * self.stride)  # `beside`, if the board did not wrap
        for slot in range(self.count * self.stride):
            self.beside[slot] = self.unwrapped[slot] = self.count
        for cell, cell_joints in enumerate(joints(name)):
            for side, joint in enumerate(cell_joints):
                self._join(cell, side, joint)

    def locate(self, tile: int) -> tuple[int, int, int]:
        """Return the column and row of a tile's unit, and which cell of the unit it is."""
        unit = tile // self.unit_step % (self.columns * self.rows)
        cell = tile // self.cell_step % len(self.tiling.cells)
        return unit % self.columns, unit // self.columns, cell

    def around(self, tile: int) -> list[int]:
        """List the tiles that share a side with this one."""
        slots = range(tile * self.stride, (tile + 1) * self.stride)
        return [self.beside[slot] for slot in slots if self.beside[slot] != self.count]

    def place(self, tile: int) -> str:
        if self.has_rows:
            return f"row {tile // self.width + 1}, column {tile % self.width + 1}"
        return f"tile {tile}"

    def _join(self, cell: int, side: int, joint: Joint) -> None:
        """Fill in one side of one cell, in every unit."""
        along, down, other_cell, other_side = joint
        columns, rows = self.columns, self.rows
        twist = self.is_staggered * ((rows - (self.tiling.torus == "twisted")) >> 1)
        lag, other_lag = self.tiling.cells[cell].lags, self.tiling.cells[other_cell].lags
        for row in range(rows):
            laps = (row + down >= rows) - (row + down < 0)
            other_row = row + down - laps * rows
            # Steps down lean to the right, but staggered rows start again from the left.
            shift = along + laps * twist + self.is_staggered * ((other_row >> 1) - (row >> 1))
            shift += other_lag * (other_row & 1) - lag * (row & 1)
            for column in range(columns):
                tile = (row * columns + column) * self.unit_step + cell * self.cell_step
                other_unit = other_row * columns + (column + shift + 4 * columns) % columns
                other = other_unit * self.unit_step + other_cell * self.cell_step
                slot = tile * self.stride + side
                self.sides[tile] = side + 1
                self.facing[slot] = other_side
                if not laps and 0 <= column + shift < columns:
                    self.beside[slot] = self.unwrapped[slot] = other
                elif self.wraps:
                    self.beside[slot] = other


shared_grid = lru_cache(maxsize=16)(Grid)  # a grid never changes, so threads may share it


def grid_of(puzzle: dict[str, Any]) -> Grid:
    """Return the grid of a puzzle that is known to be valid."""
    return shared_grid(puzzle["grid"], puzzle["width"], puzzle["height"], puzzle["mode"] == "torus")

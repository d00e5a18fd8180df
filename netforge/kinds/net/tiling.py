"""Where a Net board's cells lie in a picture, and the lines between them."""

import math
from functools import cached_property

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Point, Run
from netforge.kinds.net.grid import SIDES, neighbours

_HEX_WIDTH = 1.25  # a hexagon is wider than a square cell, to leave as much room beside its mark


class Tiling:
    def __init__(self, puzzle: Puzzle) -> None:
        self.columns: int = puzzle["width"]
        self.rows: int = puzzle["height"]
        self.hexagonal: bool = puzzle["grid"] == "hex"
        self.wraps: bool = puzzle["mode"] == "torus"
        self.sides = SIDES[puzzle["grid"]]
        self.filled = [tile for tile, mask in enumerate(puzzle["tiles"]) if mask]
        self._puzzle = puzzle
        self._pitch = _HEX_WIDTH if self.hexagonal else 1.0
        self._corner_reach = self._pitch / 2 / math.cos(math.pi / self.sides)
        self._row_pitch = 1.5 * self._corner_reach if self.hexagonal else 1.0
        self._cell_height = 2 * self._corner_reach if self.hexagonal else 1.0
        self.width = self._pitch * (self.columns + (0.5 if self.hexagonal and self.rows > 1 else 0))
        self.height = self._cell_height + self._row_pitch * (self.rows - 1)

    @cached_property
    def beside(self) -> list[int]:
        return neighbours(self._puzzle["grid"], self.columns, self.rows, self.wraps)

    @cached_property
    def touching(self) -> list[int]:
        """As `beside`, but only the neighbours that touch in the picture."""
        return neighbours(self._puzzle["grid"], self.columns, self.rows, False)

    def facing(self, side: int) -> int:
        return (side + self.sides // 2) % self.sides

    def arms(self, mask: int) -> list[int]:
        return [side for side in range(self.sides) if mask >> side & 1]

    def walls(self) -> list[tuple[int, int]]:
        """Each wall as (tile, side), from both of its sides."""
        faces = set()
        for tile, side in self._puzzle.get("walls", ()):
            faces.add((tile, side))
            if (other := self.beside[tile * self.sides + side]) >= 0:
                faces.add((other, self.facing(side)))
        return sorted(faces)

    def centre(self, tile: int) -> Point:
        row, column = divmod(tile, self.columns)
        shift = 0.5 if self.hexagonal and row % 2 else 0
        return (column + shift + 0.5) * self._pitch, self._cell_height / 2 + row * self._row_pitch

    def toward(self, start: Point, side: float, distance: float) -> Point:
        """A step in the direction of a side. Half a side more or less points at a corner."""
        angle = math.tau * (side - 1) / self.sides  # side 1 is east on both grids
        return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)

    def middle(self, tile: int, side: int, beyond: float = 0) -> Point:
        return self.toward(self.centre(tile), side, self._pitch / 2 + beyond)

    def corner(self, tile: int, side: int, share: float = 1) -> Point:
        """The corner at which a side begins, going clockwise, or part of the way there."""
        return self.toward(self.centre(tile), side - 0.5, self._corner_reach * share)

    def border(self, tile: int, side: int) -> Run:
        return [self.corner(tile, side), self.corner(tile, side + 1)]

    def outline(self, tile: int) -> Run:
        return [self.corner(tile, side) for side in range(self.sides)]

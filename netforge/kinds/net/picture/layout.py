"""Where a Net board's cells lie in a picture, and the lines between them."""

import math
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Point, Run, between
from netforge.kinds.net.grids.geometry import bounds, polygons
from netforge.kinds.net.grids.grid import Grid, grid_of
from netforge.kinds.net.grids.outline import empty_cells, frame

Face = tuple[int, int]  # a tile, and one of its sides


class _Plane(NamedTuple):
    width: float
    height: float
    outlines: list[Run]
    centres: list[Point]


@lru_cache(maxsize=8)
def _plane(grid: Grid, box: tuple[int, int, int, int]) -> _Plane:
    left, top, right, bottom = box
    unit = grid.tiling.pencil_room
    # Tiles share their corners, which saves 20 MB on the largest board.
    points = {(x, y): ((x - left) / unit, (y - top) / unit) for x, y in chain(*polygons(grid))}
    outlines: list[Run] = [[points[corner] for corner in corners] for corners in polygons(grid)]
    centres = [
        (sum(x for x, _ in outline) / len(outline), sum(y for _, y in outline) / len(outline))
        for outline in outlines
    ]
    return _Plane((right - left) / unit, (bottom - top) / unit, outlines, centres)


class Layout:
    def __init__(self, puzzle: Puzzle, *, is_cropped: bool = False) -> None:
        """Unless it is cropped to its tiles, a shaped board takes the room of a full one."""
        self.grid = grid = grid_of(puzzle)
        self._puzzle = puzzle
        tiles = puzzle["tiles"]
        self.filled = [tile for tile, mask in enumerate(tiles) if mask]
        left, top, right, bottom = frame(grid)
        framed = [] if is_cropped else [[(left, top), (right, bottom)]]
        # An import may fill cells that the generator leaves out.
        others = self.filled if is_cropped else [t for t in empty_cells(grid, None) if tiles[t]]
        box = bounds(framed + [polygons(grid)[tile] for tile in others])
        self.width, self.height, self.outlines, self.centres = _plane(grid, box)

    def sides(self, tile: int) -> range:
        return range(self.grid.sides[tile])

    def arms(self, tile: int, mask: int) -> list[int]:
        return [side for side in self.sides(tile) if mask >> side & 1]

    def across(self, tile: int, side: int) -> Face | None:
        """Find the face that this one meets, if that is on a filled tile."""
        slot = tile * self.grid.stride + side
        other = self.grid.beside[slot]
        is_filled = other < self.grid.count and self._puzzle["tiles"][other]
        return (other, self.grid.facing[slot]) if is_filled else None

    def touches(self, face: Face, other: Face) -> bool:
        """Tell whether two faces that meet also do so in the picture, and not round a torus."""
        return not self.grid.wraps or self.border(*face)[1] == self.outlines[other[0]][other[1]]

    def walls(self) -> list[Face]:
        """List each wall from both of its sides."""
        faces = {(tile, side) for tile, side in self._puzzle.get("walls", ())}
        return sorted(faces | {other for face in faces if (other := self.across(*face))})

    def middle(self, tile: int, side: int, beyond: float = 0) -> Point:
        """Find the middle of a side, or a point so much further from the tile's centre."""
        middle = between(*self.border(tile, side))
        return toward(middle, self.centres[tile], -beyond) if beyond else middle

    def corner(self, tile: int, side: int, share: float = 1) -> Point:
        """Find the corner at which a side begins, going clockwise, or go part of the way there."""
        return between(self.centres[tile], self.outlines[tile][side], share)

    def border(self, tile: int, side: int) -> tuple[Point, Point]:
        outline = self.outlines[tile]
        return outline[side], outline[(side + 1) % len(outline)]


def toward(start: Point, goal: Point, distance: float) -> Point:
    return between(start, goal, distance / math.dist(start, goal))

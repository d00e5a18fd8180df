"""The turns and mirrors that map a grid onto itself, found from its table of neighbours alone.

Where one side of one tile lands, and whether the map mirrors, fixes where each neighbour lands,
and so the whole map. So it is enough to try each landing of one tile, and follow it outward.
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints
from netforge.kinds.net.grids.grid import Grid


def _wrapped(side: int, sides: int) -> int:
    """Bring a side into range from under one whole turn out. A division would double the time."""
    return side + sides * ((side < 0) - (side >= sides))


class Symmetry:
    """Side s of tile t lands on side `first_side[t] + sense * s` of tile `image[t]`."""

    def __init__(self, grid: Grid, is_present: array[int], sense: int) -> None:
        self.grid, self.is_present, self.sense = grid, is_present, sense
        self.image, self.first_side = ints(grid.count), ints(grid.count)
        for tile in range(self.grid.count):
            self.image[tile] = tile

    def follow(self, start: int, image: int, first_side: int) -> bool:
        """Map every tile as this landing of one demands, and say if the outline stays the same."""
        grid = self.grid
        queue, is_mapped = ints(grid.count), ints(grid.count)
        self.image[start], self.first_side[start] = image, first_side
        queue[0], is_mapped[start], done, length = start, 1, 0, 1
        while done < length:
            tile = queue[done]
            done += 1
            for side in range(grid.sides[tile]):
                slot, landing = tile * grid.stride + side, self._landing(tile, side)
                other, other_image = grid.unwrapped[slot], grid.unwrapped[landing]
                if self.is_present[other] != self.is_present[other_image]:
                    return False
                if self.is_present[other] and not is_mapped[other]:
                    if grid.sides[other] != grid.sides[other_image]:
                        return False
                    self.image[other] = other_image
                    first_side = grid.facing[landing] - self.sense * grid.facing[slot]
                    self.first_side[other] = _wrapped(first_side, grid.sides[other])
                    queue[length], is_mapped[other] = other, 1
                    length += 1
        for tile in range(grid.count):
            if self.is_present[tile] and not (is_mapped[tile] and self._keeps_neighbours(tile)):
                return False
        return True

    def _keeps_neighbours(self, tile: int) -> bool:
        """Say if a tile's neighbours land beside its image, across the seams of a torus too."""
        grid = self.grid
        for side in range(grid.sides[tile]):
            slot, landing = tile * grid.stride + side, self._landing(tile, side)
            other, met = grid.beside[slot], grid.beside[landing]
            if self.is_present[other] and (
                self._landing(other, grid.facing[slot]) != met * grid.stride + grid.facing[landing]
            ):
                return False
        return True

    def _landing(self, tile: int, side: int) -> int:
        lands = _wrapped(self.first_side[tile] + self.sense * side, self.grid.sides[tile])
        return self.image[tile] * self.grid.stride + lands


def symmetries(grid: Grid, is_present: array[int]) -> list[Symmetry]:
    """List the symmetries of the present cells, identity first. The other cells stay in place."""
    found = [Symmetry(grid, is_present, 1)]
    alike = _rarest_tiles(grid, is_present)
    for image in alike:
        for first_side in range(grid.sides[image]):
            for sense in (1, -1):
                if (image, first_side, sense) != (alike[0], 0, 1):
                    symmetry = Symmetry(grid, is_present, sense)
                    if symmetry.follow(alike[0], image, first_side):
                        found.append(symmetry)
    return found


def _rarest_tiles(grid: Grid, is_present: array[int]) -> list[int]:
    """List the smallest class of tiles that are alike in their sides and neighbours."""
    classes: dict[int, list[int]] = {}
    for tile in range(grid.count):
        if is_present[tile]:
            neighbours = 0
            for side in range(grid.sides[tile]):
                neighbours += is_present[grid.unwrapped[tile * grid.stride + side]]
            classes.setdefault(16 * grid.sides[tile] + neighbours, []).append(tile)
    return min(classes.values(), key=len)

"""What Tatham's Net and hexapipes have in common: their bits, and no server, locks or loops."""

from __future__ import annotations

from functools import cache, lru_cache
from reprlib import repr as brief

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.formats import check_sides
from netforge.kinds.net.board import LARGEST_SIDE
from netforge.kinds.net.grids.grid import Grid, grid_of
from netforge.kinds.net.grids.outline import central_tile

_HEXAGON, _DIAMOND = (2, 1, 32, 16, 8, 4), (2, 128, 32, 8)
_SQUARE, _POINTING_UP, _POINTING_DOWN = (2, 1, 8, 4), (1, 8, 4), (2, 1, 4)
# Their bit for each of our sides, for each cell of a grid's unit.
THEIR_BITS: dict[str, tuple[tuple[int, ...], ...]] = {
    "square": (_SQUARE,),
    "hex": (_HEXAGON,),
    "triangular": (_POINTING_UP, _POINTING_DOWN),
    "octagonal": ((4, 2, 1, 128, 64, 32, 16, 8), _DIAMOND),
    "cube": ((8, 4, 2, 1), (4, 2, 1, 8), (2, 1, 8, 4)),
    "trihexagonal": (_HEXAGON, (2, 32, 8), (1, 16, 4)),
    "etrat": (_POINTING_UP, _SQUARE, _POINTING_DOWN),
    "snubsquare": ((1, 8, 4, 2), (2, 1, 4), (1, 8, 4), (2, 1, 8, 4), (1, 4, 2), (1, 8, 4)),
    "rhombitrihexagonal": (
        (2, 1, 128, 32, 16, 8),
        (4, 1, 64, 16),
        (2, 64, 8),
        _DIAMOND,
        (4, 128, 32),
        _DIAMOND,
    ),
}


def check_size(width: int, height: int) -> None:
    check_sides(width, height, 1, LARGEST_SIDE)


@cache
def _their_masks(bits: tuple[int, ...]) -> list[int]:
    """List their mask for each of ours."""
    return [
        sum(bit for side, bit in enumerate(bits) if mask >> side & 1)
        for mask in range(1 << len(bits))
    ]


@cache
def _our_masks(bits: tuple[int, ...]) -> dict[int, int]:
    return {theirs: ours for ours, theirs in enumerate(_their_masks(bits))}


@lru_cache(maxsize=16)
def _bits_of_tiles(grid: Grid) -> list[tuple[int, ...]]:
    return [THEIR_BITS[grid.name][grid.locate(tile)[2]] for tile in range(grid.count)]


def their_tiles(puzzle: Puzzle) -> list[int]:
    pairs = zip(_bits_of_tiles(grid_of(puzzle)), puzzle["tiles"], strict=True)
    return [_their_masks(bits)[mask] for bits, mask in pairs]


def imported_board(grid: Grid, theirs: list[int], mode: str | None) -> Puzzle:
    """Build a board from one of their masks for each tile."""
    tiles = []
    for tile, (bits, mask) in enumerate(zip(_bits_of_tiles(grid), theirs, strict=True)):
        if type(mask) is not int or (ours := _our_masks(bits).get(mask)) is None:
            is_dense = sum(bits) < 1 << len(bits)
            wanted = f"from 0 to {sum(bits)}" if is_dense else f"of the bits {sorted(bits)}"
            raise InputError(f"tile {tile} is {brief(mask)}, not a mask {wanted}")
        tiles.append(ours)
    return {
        "grid": grid.name,
        "mode": "torus" if grid.wraps else "classic" if mode == "classic" else "bounded",
        "width": grid.width,
        "height": grid.height,
        "server": central_tile(grid, tiles),
        "tiles": tiles,
        "locked": [],
    }


def check_plain(puzzle: Puzzle, target: str) -> None:
    if puzzle["mode"] == "classic":
        raise WorkError(f"{target} forbids loops, so it cannot hold a board in classic mode")
    if puzzle.get("locked"):
        raise WorkError(f"{target} cannot hold locked tiles")

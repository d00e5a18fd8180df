"""Which of a grid's cells a generated board fills, and where its server stands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from netforge.core.errors import InputError
from netforge.kinds.net.grids.geometry import bounds, polygons
from netforge.kinds.net.grids.grid import Grid, shared_grid
from netforge.kinds.net.grids.tilings import Corner
from netforge.kinds.shapes import cells_inside, covers, largest_part, parts
from netforge.kinds.shapes.figures import FIGURES

FINE = 24  # centres are given in these parts of a length, which makes them whole on any tile
FEWEST_TILES = 3
LARGEST_CRUMB = 3  # tiles that a corner of a mask may leave adrift on a grid with no rows


@lru_cache(maxsize=16)
def empty_cells(grid: Grid, shape: str | None) -> tuple[int, ...]:
    """List the cells that have no tile, or raise an InputError if the rest are not in one part."""
    if shape is None:
        return () if grid.has_rows or grid.wraps else _unfilled(_trimmed(grid))
    if grid.has_rows and (grid.name == "square" or shape not in FIGURES):
        unwrapped = shared_grid(grid.name, grid.width, grid.height, False)
        is_filled = cells_inside(shape, grid.width, grid.height, unwrapped.around)
    else:
        is_filled = _under(shape, grid)
    if sum(is_filled) < FEWEST_TILES:
        raise InputError(
            f"at {grid.width}x{grid.height} the shape has fewer than {FEWEST_TILES} tiles: "
            "try a larger size"
        )
    return _unfilled(is_filled)


def _unfilled(is_filled: list[bool]) -> tuple[int, ...]:
    return tuple(tile for tile, filled in enumerate(is_filled) if not filled)


def _trimmed(grid: Grid) -> list[bool]:
    """Leave out the cells that stick out, unless the board is so small that all of them do."""
    least = [grid.tiling.cells[grid.locate(tile)[2]].least_neighbours for tile in range(grid.count)]
    is_filled, doubtful = [True] * grid.count, list(range(grid.count))
    for tile in doubtful:
        around = [other for other in grid.around(tile) if is_filled[other]]
        if is_filled[tile] and len(around) < least[tile]:
            is_filled[tile] = False
            doubtful += around
    is_whole = sum(is_filled) >= FEWEST_TILES and len(parts(is_filled, grid.around)) == 1
    return is_filled if is_whole else [True] * grid.count


def _under(shape: str, grid: Grid) -> list[bool]:
    """Mark the cells whose centres the shape covers."""
    if shape not in FIGURES:
        cells_inside(shape, grid.width, grid.height)
    left, top, right, bottom = _box_for_shape(grid)
    points = [(x - left, y - top) for x, y in centres(grid)]
    width, height = right - left, bottom - top
    is_inside = covers(shape, points, width, height)
    if shape in FIGURES and grid.name != "snubsquare":  # the one grid with no upright mirror line
        # The grid ends unevenly, so a cell at a figure's rim may lack its twin on the other side.
        twins = {(width - x, y) for x, y in points if y < height}
        is_inside = [inside and at in twins for inside, at in zip(is_inside, points, strict=True)]
    if shape in FIGURES:
        is_inside = _without_spikes(grid, is_inside)
    found = parts(is_inside, grid.around)
    if shape not in FIGURES and len(found) > 1 and len(found[1]) > LARGEST_CRUMB:
        x, y = points[found[1][0]]
        raise InputError(
            f"the shape falls apart on the {grid.name} grid, near row "
            f"{y * grid.height // height + 1}, column {x * grid.width // width + 1} of its mask: "
            "make its narrow places wider"
        )
    return largest_part(found, grid.count)


def _without_spikes(grid: Grid, is_inside: list[bool]) -> list[bool]:
    """Leave out each triangle that hangs on by one side, as it would only roughen an outline."""
    return [
        inside and (grid.sides[tile] > 3 or sum(is_inside[t] for t in grid.around(tile)) > 1)
        for tile, inside in enumerate(is_inside)
    ]


def _box_for_shape(grid: Grid) -> tuple[int, int, int, int]:
    """Find a box in the proportions of the board's size, centred on a mirror line of its rows."""
    left, top, right, bottom = (FINE * edge for edge in frame(grid))
    mirror_lines = {
        x
        for (x, _), corners in zip(centres(grid), polygons(grid), strict=True)
        if {(2 * x - FINE * across, down) for across, down in corners}
        == {(FINE * across, down) for across, down in corners}
    }
    x, y = (left + right) // 2, (top + bottom) // 2
    if grid.tiling.stagger:
        x = min(sorted(mirror_lines), key=lambda line: abs(line - x), default=x)
    room = min(min(x - left, right - x) * grid.height, (y - top) * grid.width)
    half_width, half_height = room // grid.height, room // grid.width
    return x - half_width, y - half_height, x + half_width, y + half_height


@lru_cache(maxsize=16)
def frame(grid: Grid) -> tuple[int, int, int, int]:
    """Return the bounds that the board would have with no shape."""
    empty = set(empty_cells(grid, None))
    return bounds([corners for tile, corners in enumerate(polygons(grid)) if tile not in empty])


def centres(grid: Grid) -> list[Corner]:
    return [
        (FINE * sum(across) // len(across), FINE * sum(down) // len(down))
        for across, down in (zip(*corners, strict=True) for corners in polygons(grid))
    ]


def central_tile(grid: Grid, is_filled: Sequence[int]) -> int:
    """Return the filled tile nearest the centre, and the first of several."""
    middle = grid.height // 2 * grid.width + grid.width // 2
    if grid.has_rows and is_filled[middle]:
        return middle
    left, top, right, bottom = frame(grid)

    def distance(tile: int) -> tuple[bool, int]:
        if not grid.has_rows:
            x, y = points[tile]
            across, down = 2 * x - FINE * (left + right), 2 * y - FINE * (top + bottom)
            return not is_filled[tile], across * across + down * down
        # In half tiles from the middle one. Rows of hexagons are only √3 halves apart.
        row, column = divmod(tile, grid.width)
        across, down = 2 * (column - grid.width // 2), row - grid.height // 2
        if grid.name == "hex":
            across += row % 2 - grid.height // 2 % 2
        return not is_filled[tile], across * across + (3 if grid.name == "hex" else 4) * down * down

    points = [] if grid.has_rows else centres(grid)
    return min(range(grid.count), key=distance)

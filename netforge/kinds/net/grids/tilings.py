"""The nine tilings, as data.

Corners are whole numbers, with y downward and an edge about 60 long. They go clockwise from the
top one (the left of two), and side i runs from corner i to the next. The order of cells and the
meaning of a size are those of hexapipes, so that boards pass between the two.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import ceil, floor, sqrt
from typing import Literal, NamedTuple

Corner = tuple[int, int]
Units = Callable[[int, int, bool], tuple[int, int]]


class Cell(NamedTuple):
    corners: tuple[Corner, ...]
    # With fewer neighbours it would stick out of a bounded board, and the generator leaves it out.
    least_neighbours: int = 0
    lags: bool = False  # in odd rows it lies one unit further left


class Tiling(NamedTuple):
    cells: tuple[Cell, ...]  # of one unit
    across: int  # from a unit to the next in its row
    down: int  # from a row to the next
    stagger: int  # how far right of the even rows the odd ones start
    units: Units  # across and down, for a board's width and height, and whether it wraps
    pencil_room: float  # the length that is one unit of a picture
    # Where a torus's top row comes round again below the bottom one. `straight`: directly below,
    # or half a unit to the right if the stagger needs it. `twisted`: the same, but a whole unit to
    # the right if it does not. `slanted`: half a unit to the right for each row, and each row is
    # numbered from half a unit further right than the one above.
    torus: Literal["straight", "slanted", "twisted"] = "twisted"
    is_numbered_by_cell: bool = False  # every unit's first cell, then every unit's second


class Joint(NamedTuple):
    """A side meets this side of this cell, in the unit so many steps away."""

    along: int  # steps of `across`, after those down
    down: int  # steps of `down`, each of which also goes `stagger` to the right
    cell: int
    side: int


def _cell(*numbers: int, least_neighbours: int = 0, lags: bool = False) -> Cell:
    return Cell(tuple(zip(numbers[::2], numbers[1::2], strict=True)), least_neighbours, lags)


def _triangle(*numbers: int, lags: bool = False) -> Cell:
    return _cell(*numbers, least_neighbours=2, lags=lags)


# These sizes are in floating point because hexapipes' are: 0.58 × 25 must round down, as it does
# there. IEEE 754 fixes the result of each operation, so they are the same on every machine.
def _scaled(width: int, height: int, factor: float, more: int = 0) -> tuple[int, int]:
    across, down = (max(1, floor(side * factor + 0.5)) + more for side in (width, height))
    return across, down


def _as_given(width: int, height: int, wraps: bool) -> tuple[int, int]:
    return width, height


def _rhombitrihexagonal_units(width: int, height: int, wraps: bool) -> tuple[int, int]:
    if wraps:
        return _scaled(width, height, 1 / sqrt(6))
    rim = (width + height) / (4 * width * height)
    factor = rim + sqrt(1 / 6 + rim * rim)
    return ceil(width * factor), ceil(height * factor)


_HEXAGON = _cell(0, -60, 52, -30, 52, 30, 0, 60, -52, 30, -52, -30)

TILINGS = {
    "square": Tiling((_cell(0, 0, 60, 0, 60, 60, 0, 60),), 60, 60, 0, _as_given, 60, "straight"),
    "hex": Tiling((_HEXAGON,), 104, 90, 52, _as_given, 83.2),
    "triangular": Tiling(
        (_triangle(60, 0, 90, 52, 30, 52), _triangle(0, 0, 60, 0, 30, 52)),
        across=60,
        down=52,
        stagger=30,
        units=lambda width, height, wraps: _scaled(width, height, 1 / sqrt(2), not wraps),
        pencil_room=36,
        torus="slanted",
    ),
    "octagonal": Tiling(
        (
            _cell(42, 0, 102, 0, 144, 42, 144, 102, 102, 144, 42, 144, 0, 102, 0, 42),
            _cell(144, 102, 186, 144, 144, 186, 102, 144, least_neighbours=4),
        ),
        across=144,
        down=144,
        stagger=0,
        units=_as_given,
        pencil_room=66,
        torus="straight",
        is_numbered_by_cell=True,
    ),
    "cube": Tiling(
        (
            _cell(52, -30, 52, 30, 0, 60, 0, 0),
            _cell(0, -60, 52, -30, 0, 0, -52, -30),
            _cell(-52, -30, 0, 0, 0, 60, -52, 30),
        ),
        across=104,
        down=90,
        stagger=52,
        units=lambda width, height, wraps: _scaled(width, height, 0.58 if wraps else 0.67),
        pencil_room=48,
    ),
    "trihexagonal": Tiling(
        (
            _cell(-30, -52, 30, -52, 60, 0, 30, 52, -30, 52, -60, 0),
            _triangle(30, -52, 90, -52, 60, 0, lags=True),
            _triangle(60, 0, 90, 52, 30, 52, lags=True),
        ),
        across=120,
        down=104,
        stagger=60,
        units=lambda width, height, wraps: _scaled(width, height, 1 / sqrt(3)),
        pencil_room=40,
        torus="straight",
    ),
    "etrat": Tiling(  # elongated triangular
        (
            _triangle(30, 0, 60, 52, 0, 52),
            _cell(0, 52, 60, 52, 60, 112, 0, 112),
            _triangle(0, 112, 60, 112, 30, 164),
        ),
        across=60,
        down=112,
        stagger=30,
        units=lambda width, height, wraps: (width, height // 2 + 1),
        pencil_room=40,
    ),
    "snubsquare": Tiling(
        (
            _cell(-16, -58, 0, 0, -58, 16, -74, -42),
            _triangle(-16, -58, 42, -42, 0, 0),
            _triangle(42, -42, 58, 16, 0, 0),
            _cell(0, 0, 58, 16, 42, 74, -16, 58),
            _triangle(0, 0, -16, 58, -58, 16),
            _triangle(-58, 16, -16, 58, -74, 74),
        ),
        across=116,
        down=116,
        stagger=0,
        units=lambda width, height, wraps: _scaled(width, height, 1 / sqrt(6)),
        pencil_room=40,
        torus="straight",
    ),
    "rhombitrihexagonal": Tiling(
        (
            _HEXAGON,
            _cell(52, -30, 112, -30, 112, 30, 52, 30, least_neighbours=3),
            _cell(82, -82, 112, -30, 52, -30, least_neighbours=3),
            _cell(30, -112, 82, -82, 52, -30, 0, -60, least_neighbours=3),
            _cell(-30, -112, 30, -112, 0, -60, least_neighbours=3),
            _cell(-30, -112, 0, -60, -52, -30, -82, -82, least_neighbours=3),
        ),
        across=164,
        down=142,
        stagger=82,
        units=_rhombitrihexagonal_units,
        pencil_room=40,
        torus="slanted",
    ),
}
# These have one tile for each row and column of their size, and pack format 1 knows no others.
ROW_GRIDS = ("square", "hex")


@cache
def joints(name: str) -> list[list[Joint]]:
    """Find what each side of each cell of the unit meets: the side that runs the other way."""
    tiling = TILINGS[name]
    sides = {}
    for along, down in ((along, down) for along in (-1, 0, 1) for down in (-1, 0, 1)):
        right, below = along * tiling.across + down * tiling.stagger, down * tiling.down
        for number, cell in enumerate(tiling.cells):
            moved = [(x + right, y + below) for x, y in cell.corners]
            for side, start in enumerate(moved):
                sides[start, moved[(side + 1) % len(moved)]] = Joint(along, down, number, side)
    return [
        [sides[corners[(side + 1) % len(corners)], start] for side, start in enumerate(corners)]
        for corners, *_ in tiling.cells
    ]

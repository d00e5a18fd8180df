"""These are Net's board options."""

from __future__ import annotations

from contextlib import suppress
from operator import itemgetter
from typing import TYPE_CHECKING

from netforge.core.errors import InputError
from netforge.core.puzzle import Options, Puzzle
from netforge.kinds.interface.options import (
    LEVEL,
    Option,
    deep_option,
    parse_size,
    same_as,
    size_option,
)
from netforge.kinds.interface.orders import USUAL_LEVELS, order_options, settled_levels
from netforge.kinds.net.board import LARGEST_SIDE, MODES, walls_among
from netforge.kinds.net.grids.grid import grid_of, shared_grid
from netforge.kinds.net.grids.outline import empty_cells
from netforge.kinds.net.grids.tilings import TILINGS
from netforge.kinds.shapes import is_settled, settle_shape, shape_option

if TYPE_CHECKING:
    from netforge.kinds.interface.solvers import Findings
SMALLEST_SIDE = 3
DEEP_BEHIND = 40  # percent
TILES_FOR_HARD = 81  # from here on, the usual levels take in `hard`

PLAIN_SIZE, SHAPED_SIDE = "7x7", 15


def _check_shape(puzzle: Puzzle, shape: str) -> str | None:
    empty = tuple(tile for tile, mask in enumerate(puzzle["tiles"]) if not mask)
    with suppress(InputError):
        if is_settled(shape) and empty == empty_cells(grid_of(puzzle), shape):
            return None
    return "its empty cells make another shape"


def _check_walls(puzzle: Puzzle, percent: int) -> str | None:
    from netforge.kinds.net.loading import load

    board = load(puzzle)
    sides = sum(board.sides) - sum(closed.bit_count() for closed in board.closed)
    unused = (sides - sum(mask.bit_count() for mask in puzzle["tiles"])) // 2 + board.wall_count
    if board.wall_count == walls_among(unused, percent):
        return None
    return f"it has walls on {board.wall_count} of its {unused} unused borders"


def _solve(puzzle: Puzzle, model: int) -> Findings:
    from netforge.kinds.net.solvers.judge import solve

    return solve(puzzle, model)


SIZE = size_option("Net", SMALLEST_SIDE, LARGEST_SIDE, "tiles", None)
OPTIONS = [
    SIZE,
    LEVEL,
    Option(
        "mode",
        str,
        "bounded (the default), torus or classic.",
        same_as(itemgetter("mode")),
        metavar="MODE",
        default="bounded",
        choices=MODES,
        is_always_stated=True,
        is_checked_by_row=True,
    ),
    Option(
        "grid",
        str,
        f"square (the default), {', '.join(list(TILINGS)[1:])}.",
        same_as(itemgetter("grid")),
        metavar="GRID",
        default="square",
        choices=tuple(TILINGS),
        is_always_stated=True,
        is_checked_by_row=True,
    ),
    shape_option(_check_shape),
    Option(
        "walls",
        int,
        "of the borders that the solution does not use.",
        _check_walls,
        metavar="PERCENT",
        default=0,
        limits=(0, 100),
    ),
    deep_option(DEEP_BEHIND, lambda net: len(net["tiles"]) - net["tiles"].count(0)),
    *order_options(("loop", "island"), _solve),
]


def settle(options: Options) -> Options:
    grid, mode = options["grid"], options["mode"]
    if mode == "classic" and grid != "square":
        raise InputError(f"classic mode is for the square grid: use bounded or torus with {grid}")
    if mode == "classic" and options["needs"] == "loop":
        raise InputError("classic mode allows loops, so it has no `loop` rule: try `island`")
    options = settle_shape(options, SIZE, plain=PLAIN_SIZE, shaped=SHAPED_SIDE)
    width, height = parse_size(options["size"])
    if options["shape"]:
        empty_cells(shared_grid(grid, width, height, mode == "torus"), options["shape"])
    usual = "easy..hard" if width * height >= TILES_FOR_HARD else USUAL_LEVELS
    return options | {"level": settled_levels(options, usual)}

"""This package makes Net boards."""

from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.engine.depth import MOST_WHAT_IF_PLACES
from netforge.engine.levels import EASY, MEDIUM, LevelRange
from netforge.engine.maker import Maker
from netforge.kinds.interface.options import parse_size
from netforge.kinds.net.board import Board, walls_among
from netforge.kinds.net.generator.maker import NetMaker
from netforge.kinds.net.grids.grid import shared_grid
from netforge.kinds.net.grids.outline import empty_cells


def maker_for(options: Options, levels: LevelRange) -> Maker:
    grid, mode, (width, height) = options["grid"], options["mode"], parse_size(options["size"])
    empty = empty_cells(shared_grid(grid, width, height, mode == "torus"), options.get("shape"))
    board = Board(grid, mode, width, height, empty)
    if (levels.highest if options.get("deep") else levels.lowest) > EASY:
        _check_room_for_doubt(board, options.get("walls", 0))
    maker_type = NetMaker
    if empty or not board.grid.has_rows:
        from netforge.kinds.net.generator.irregular import IrregularNetMaker

        maker_type = IrregularNetMaker
    maker = maker_type(board, levels.lowest, levels.highest, options.get("walls", 0))
    if not options.get("deep"):
        return maker
    if levels.lowest > MEDIUM and board.filled > MOST_WHAT_IF_PLACES:
        raise InputError(
            f"a deep Net above medium can have at most {MOST_WHAT_IF_PLACES:,} tiles, not "
            f"{board.filled:,}: try a smaller size, or the level medium"
        )
    return maker.deepened()


def _check_room_for_doubt(board: Board, percent: int) -> None:
    """Refuse a board on which every open border has a cable, as the edge rule alone finishes it."""
    filled = (tile for tile in range(board.count) if board.is_filled[tile])
    open_sides = sum(board.sides[tile] - board.closed[tile].bit_count() for tile in filled)
    unused = open_sides // 2 - (board.filled - 1)
    if not unused:
        raise InputError("this shape is one cell wide, so it can only be easy: ask for that level")
    if walls_among(unused, percent) == unused:
        raise InputError(
            f"walls {percent} closes every border that the solution does not use, so the board "
            "can only be easy: ask for that level, or for fewer walls"
        )


def advice(options: Options) -> str:
    if options.get("walls"):
        return "try fewer walls, which make a board easier, a larger size or another level"
    return "try a larger size, another level or another mode"

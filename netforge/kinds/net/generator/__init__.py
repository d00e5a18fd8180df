"""Making Net boards."""

from netforge.core.puzzle import Options
from netforge.engine.levels import LevelRange
from netforge.engine.maker import Maker
from netforge.kinds.interface.options import parse_size
from netforge.kinds.net.board import Board
from netforge.kinds.net.generator.maker import NetMaker
from netforge.kinds.net.grids.grid import shared_grid
from netforge.kinds.net.grids.outline import empty_cells


def maker_for(options: Options, levels: LevelRange) -> Maker:
    grid, mode, (width, height) = options["grid"], options["mode"], parse_size(options["size"])
    empty = empty_cells(shared_grid(grid, width, height, mode == "torus"), options.get("shape"))
    board = Board(grid, mode, width, height, empty)
    maker_type = NetMaker
    if empty or not board.grid.has_rows:
        from netforge.kinds.net.generator.irregular import IrregularNetMaker

        maker_type = IrregularNetMaker
    maker = maker_type(board, levels.lowest, levels.highest, options.get("walls", 0))
    if not options.get("deep"):
        return maker
    from netforge.kinds.net.generator.deep import DeepNetMaker

    return DeepNetMaker(maker)


def advice(options: Options) -> str:
    if options.get("walls"):
        return "try fewer walls, which make a board easier, a larger size or another level"
    return "try a larger size, another level or another mode"

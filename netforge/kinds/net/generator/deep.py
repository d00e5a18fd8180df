"""Deep Net boards: how the climb of engine/deepening.py is tuned for each grid."""

from netforge.core.errors import InputError
from netforge.engine.deepening import DeepMaker
from netforge.engine.depth import MOST_WHAT_IF_PLACES
from netforge.engine.levels import EXPERT, MEDIUM
from netforge.kinds.net.generator.maker import NetMaker
from netforge.kinds.net.options import DEEP_BEHIND


def deep_maker(maker: NetMaker) -> DeepMaker:
    board = maker.board
    if maker.lowest == EXPERT and board.grid.name == "octagonal":
        maker.climb_steeply()  # a long what-if is even rarer there than on the hex grid
    deep = DeepMaker(maker, maker.new_solver(), DEEP_BEHIND)
    if deep.lowest > MEDIUM and board.filled > MOST_WHAT_IF_PLACES:
        raise InputError(
            f"a deep Net above medium can have at most {MOST_WHAT_IF_PLACES:,} tiles, not "
            f"{board.filled:,}: try a smaller size, or the level medium"
        )
    if board.stride > 4 and deep.lowest > MEDIUM:
        # A tile with many sides tells so much that one round of what-ifs nearly always clears
        # a wide region. Pockets that outlast a round are built more cheaply in a small one.
        deep.widens_first, deep.pocket_height, deep.stall_height = False, 30, 20
        deep.patience, deep.focus_chance, deep.slip_chance, deep.skip_chance = 60, 70, 50, 50
    return deep

"""Deep Net boards: what the climb of engine/deepening.py needs to know of Net."""

from netforge.core.errors import InputError
from netforge.engine.deepening import DeepMaker
from netforge.engine.depth import MOST_WHAT_IF_PLACES
from netforge.engine.levels import EXPERT, MEDIUM
from netforge.kinds.net.generator.maker import STEEP_ATTEMPTS, NetMaker
from netforge.kinds.net.options import DEEP_BEHIND

WANDER = 2  # the most steps from a chosen tile, so that the stalled region can grow at its rim


class DeepNetMaker(DeepMaker):
    def __init__(self, maker: NetMaker) -> None:
        self.net = maker
        self.tree = self.net.tree
        DeepMaker.__init__(self, maker, maker.new_solver(), DEEP_BEHIND)
        if self.lowest > MEDIUM and self.net.board.filled > MOST_WHAT_IF_PLACES:
            raise InputError(
                f"a deep Net above medium can have at most {MOST_WHAT_IF_PLACES:,} tiles, not "
                f"{self.net.board.filled:,}: try a smaller size, or the level medium"
            )
        if self.net.board.stride > 4 and self.lowest > MEDIUM:
            # A tile with many sides tells so much that one round of what-ifs nearly always clears
            # a wide region. Pockets that outlast a round are built more cheaply in a small one.
            self.widens_first, self.pocket_height, self.stall_height = False, 30, 20
            self.patience, self.focus_chance, self.slip_chance, self.skip_chance = 60, 70, 50, 50
        if self.lowest == EXPERT and self.net.board.grid.name == "octagonal":
            # A long what-if is even rarer there than on the hex grid.
            self.net.is_steep = True
            self.attempt_limit = self.net.attempt_limit = STEEP_ATTEMPTS

    def any_place(self) -> int:
        return self.tree.random_tile()

    def change_at(self, tile: int) -> bool:
        for _ in range(self.random.below(WANDER + 1)):
            tile = self.tree.step_from(tile)
        return self.tree.regraft_near(tile)

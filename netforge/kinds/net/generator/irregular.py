"""This generator serves shaped boards, and grids that have no rows."""

from netforge.engine import levels
from netforge.kinds.net.generator.maker import NetMaker

MEDIUM = levels.MEDIUM
CLIMB_STEPS = 8  # at most, in a random walk from the centre of the hard spot
SHAKES, TILES_A_MOVE = 20, 6


class IrregularNetMaker(NetMaker):
    def draft(self) -> bool:
        """Where easy will not do, move cables all over the board until it is not easy.

        On most of these grids few changes make a medium spot, so a climb, which solves the board
        again after each one, is slow to find the first.
        """
        if not NetMaker.draft(self):
            return False
        for _ in range(SHAKES):
            if self.lowest < MEDIUM or self.grade.level >= MEDIUM:
                break
            for _ in range(self.board.filled // TILES_A_MOVE + 1):
                self.tree.regraft_near(self.tree.random_tile())
            if not (self.attempt() and self.repair()):
                return False
        return True

    def change_near_centre(self) -> bool:
        tile = self.centre
        for _ in range(self.random.below(CLIMB_STEPS + 1)):
            tile = self.tree.step_from(tile)
        return self.tree.regraft_near(tile)

"""Net's generator grows a tree, mends it until logic solves it, raises its level, and deals it."""

from netforge.core.buffers import ints, words
from netforge.core.encoder import Encoder
from netforge.core.splitmix import SplitMix
from netforge.engine import levels
from netforge.engine.maker import Maker
from netforge.kinds.net.board import Board
from netforge.kinds.net.generator.patch import patch_for
from netforge.kinds.net.generator.tree import Tree
from netforge.kinds.net.identity import Identity
from netforge.kinds.net.options import DEEP_BEHIND
from netforge.kinds.net.solvers.bitboards.solver import BitboardSolver
from netforge.kinds.net.solvers.logic import Solver

MEDIUM = levels.MEDIUM
MENDING_MOVES = 8  # tried at one spot, in one pass
PATCHED_TILES = 150  # on a smaller board, a patch costs about as much as the pass that it saves
SKETCHED_TILES = 2000  # on a smaller board, solving the last pass twice undoes a sketch's gain
STEEP_SIDE, STEEP_ATTEMPTS = 6, 10_000_000
CLIMB_REACH = 2  # rows and columns from the centre of the hard spot
WANDER = 2  # the most steps from a chosen tile, so that a stalled region can grow at its rim


class NetMaker(Maker):
    def __init__(self, board: Board, lowest: int, highest: int, wall_percent: int = 0) -> None:
        self.board = board
        random = SplitMix()
        self.tree = Tree(board, random, wall_percent, lowest)
        Maker.__init__(self, self.new_solver(), lowest, highest, 6_000_000 // (board.filled + 20))
        self.random, self.usual_places = random, board.filled
        self.sketcher: BitboardSolver | None = None
        if isinstance(self.reasoner, BitboardSolver) and board.filled >= SKETCHED_TILES:
            self.sketcher = self.reasoner
        # An assumed hexagon or octagon tells so many others that nearly every what-if is short.
        grid = board.grid
        has_room = min(grid.width, grid.height) >= STEEP_SIDE
        is_rare = grid.name == "hex" or (grid.name == "octagonal" and not grid.wraps)
        if is_rare and lowest == levels.EXPERT and has_room:
            self.is_steep, self.attempt_limit = True, STEEP_ATTEMPTS
        if board.filled >= PATCHED_TILES:
            self.patch = patch_for(board, wall_percent > 0)
        self.identity = Identity(board)
        self.dealt, self.draws = ints(board.count), words(board.count)
        self.heading = (
            f',"grid":"{grid.name}","mode":"{board.mode}"'
            f',"width":{grid.width},"height":{grid.height},"server":'
        ).encode()

    def deepened(self) -> Maker:
        from netforge.engine.deepening import DeepMaker

        if self.lowest == levels.EXPERT and self.board.grid.name == "octagonal":
            # A long what-if is even rarer there than on the hex grid.
            self.is_steep, self.attempt_limit = True, STEEP_ATTEMPTS
        deep = DeepMaker(self, self.new_solver(), DEEP_BEHIND)
        if self.board.stride > 4 and deep.lowest > MEDIUM:
            # A tile with many sides tells so much that one round of what-ifs nearly always clears
            # a wide region. Pockets that outlast a round are built more cheaply in a small one.
            deep.widens_first, deep.pocket_height, deep.stall_height = False, 30, 20
            deep.patience, deep.focus_chance, deep.slip_chance, deep.skip_chance = 60, 70, 50, 50
        return deep

    def new_solver(self) -> Solver:
        board, tree = self.board, self.tree
        if board.grid.name == "square" and board.is_tree and board.filled > 2:
            return BitboardSolver(board, tree.homeward, tree.parents)
        return Solver(board, tree.homeward)

    def draft(self) -> bool:
        return self.tree.grow() and self.repair()

    def is_solvable(self) -> bool:
        """A large board takes many passes, and only the last of them needs a grade."""
        is_sketching = self.reasoner.hurries
        highest = min(self.highest, MEDIUM)
        if self.sketcher is not None and is_sketching and not self.sketcher.sketch(highest):
            return self._what_ifs_finish()
        return Maker.is_solvable(self)

    def finish(self) -> bool:
        self.id = self.identity.value()
        return self._deal()

    def mend(self, tile: int, passes: int) -> None:
        """Move cables near a spot. The longer it has lasted, the more move, and the further off."""
        for _ in range(passes & 7 if passes >= 8 else 0):
            tile = self.tree.step_from(tile)
        if self.board.filled < PATCHED_TILES:
            self.tree.regraft_near(tile)
            return
        self._regraft_with_care(tile)
        if passes >= 2:
            self._regraft_with_care(self.tree.step_from(tile))

    def _regraft_with_care(self, tile: int) -> None:
        """Try moves near a tile, and keep the first that its patch approves of, or the last."""
        for move in range(1, MENDING_MOVES):
            if self.tree.regraft_near(tile):
                if self.patch.is_settled_around(self.tree.moved_tile):
                    return
                self.tree.undo_regraft()
            tile = tile if move & 1 else self.tree.step_from(tile)
        self.tree.regraft_near(tile)

    def choose_centre(self) -> None:
        self.centre = self.tree.random_tile()

    def change_near_centre(self) -> bool:
        width, height = self.board.grid.width, self.board.grid.height
        x = self._place_around(self.centre % width, width)
        return self.tree.regraft_near(x + width * self._place_around(self.centre // width, height))

    def any_place(self) -> int:
        return self.tree.random_tile()

    def change_at(self, tile: int) -> bool:
        for _ in range(self.random.below(WANDER + 1)):
            tile = self.tree.step_from(tile)
        return self.tree.regraft_near(tile)

    def undo_change(self) -> None:
        self.tree.undo_regraft()

    def _place_around(self, middle: int, length: int) -> int:
        reach = CLIMB_REACH + 1 if self.is_steep else CLIMB_REACH
        span = min(2 * reach + 1, length)
        return min(max(middle - reach, 0), length - span) + self.random.below(span)

    def _deal(self) -> bool:
        """Turn the free tiles, leaving at most half of those that can move in place."""
        board, tables, count = self.board, self.board.tables, self.board.count
        while True:
            turnable = in_place = moves = 0
            self.random.peek(self.draws, count)
            self.random.skip(count)
            for tile in range(count):
                mask, is_free = board.tiles[tile], 1 - board.locked[tile]
                piece = board.cross[tile] + mask
                turn = (self.draws[tile] >> 32) * board.sides[tile] >> 32
                dealt = tables.turned[8 * piece + is_free * turn]
                can_move = is_free & (tables.positions[piece] > 1)
                self.dealt[tile] = dealt
                turnable += can_move
                in_place += can_move & (dealt == mask)
                moves += tables.steps[256 * piece + dealt]
            if 2 * in_place <= turnable:
                self.moves = moves
                return turnable != 0

    def write_board(self, out: Encoder) -> None:
        board = self.board
        out.put(self.heading)
        out.put_number(self.tree.server)
        out.put(b',"tiles":')
        out.put_small_numbers(self.dealt, board.count)
        out.put(b',"locked":[')
        if not board.is_tree:
            separator = b""
            for tile in range(board.count):
                if board.locked[tile]:
                    out.put(separator)
                    out.put_number(tile)
                    separator = b","
        out.put(b"]")
        if self.tree.wall_percent:
            self._write_walls(out)

    def _write_walls(self, out: Encoder) -> None:
        """Encode each wall once, as a side of whichever of its two tiles comes first."""
        board, before = self.board, b"["
        out.put(b',"walls":[')
        for tile in range(board.count):
            for side in range(board.sides[tile]):
                slot = tile * board.stride + side
                is_first = slot < board.grid.beside[slot] * board.stride + board.facing[slot]
                if board.walls[tile] >> side & 1 and is_first:
                    out.put(before)
                    out.put_number(tile)
                    out.put(b",")
                    out.put_number(side)
                    out.put(b"]")
                    before = b",["
        out.put(b"]")

    def write_par(self, out: Encoder) -> None:
        Maker.write_par(self, out)
        out.put(b',"turns":')
        out.put_number(self.moves)

    def write_solution(self, out: Encoder) -> None:
        out.put_small_numbers(self.board.tiles, self.board.count)

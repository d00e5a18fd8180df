"""The easy and medium rules, block by block, in the same rounds as the general solver takes.

A round visits only the blocks that have news, so a large board costs what changes on it.
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints, words
from netforge.engine import levels
from netforge.engine.reasoner import Reasoner
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.bitboards.block import MOST_COLUMNS, Block
from netforge.kinds.net.solvers.bitboards.groups import BlockGroups
from netforge.kinds.net.solvers.logic import Solver
from netforge.kinds.net.solvers.neighbours import RULES

EDGE, NEIGHBOUR, PAIR = RULES.index("edge"), RULES.index("neighbour"), RULES.index("pair")
LOOP, ISLAND = RULES.index("loop"), RULES.index("island")
MEDIUM = levels.MEDIUM


def _best_stride(width: int, height: int) -> int:
    """Choose the width of block that needs the fewest blocks, and of those the squarest."""
    best, least = 0, 0
    for stride in range(2, min(width, MOST_COLUMNS) + 1):
        rows = 64 // stride
        blocks = (width + stride - 1) // stride * ((height + rows - 1) // rows)
        cost = 16 * blocks + (0 if stride == width else 1 + abs(stride - 8))
        if not best or cost < least:
            best, least = stride, cost
    return best


class BitboardSolver(Solver):
    """This solves a square-grid tree that stands solved. What-ifs take the general solver."""

    def __init__(self, board: Board, homeward: array[int], parents: array[int]) -> None:
        Solver.__init__(self, board, homeward)
        width, height = board.grid.width, board.grid.height
        self.stride = stride = _best_stride(width, height)
        self.rows, self.across = 64 // stride, (width + stride - 1) // stride
        self.word_count = (self.across * ((height + self.rows - 1) // self.rows) + 63) // 64
        self.stirred = words(2 * self.word_count)  # for even and odd rounds by turns
        self.touched = words(self.word_count)  # the blocks whose `open` is out of date
        self.parity = 0
        self.sketches = self.sees_rings = False
        self.blocks: list[Block] = []
        for top in range(0, height, self.rows):
            for left in range(0, width, stride):
                first = top * width + left
                self.blocks.append(Block(board, first, stride, len(self.blocks), self.stirred))
        self.homes = ints(board.count)  # 64 * the number of a tile's block + its bit's place
        self._list_homes()
        self.groups = BlockGroups(board, homeward, parents, stride)
        self.is_in_blocks, self.has_closed_sides = True, False
        self._join_blocks()

    def _list_homes(self) -> None:
        width = self.board.grid.width
        for tile in range(self.board.count):
            x, y = tile % width, tile // width
            number = y // self.rows * self.across + x // self.stride
            self.homes[tile] = 64 * number + y % self.rows * self.stride + x % self.stride

    def _join_blocks(self) -> None:
        blocks, count, across = self.blocks, len(self.blocks), self.across
        for block in blocks:
            number = block.number
            first = number - number % across
            block.lie_among(
                blocks[(number + count - across) % count],
                blocks[first + (number + 1) % across],
                blocks[(number + across) % count],
                blocks[first + (number + across - 1) % across],
            )

    def start(self) -> None:
        self.grade.reset(self.board.filled)
        self.sketches = False
        if self.board.wall_count or not self.has_closed_sides:
            self.has_closed_sides = not self.board.wall_count  # walls move
            for block in self.blocks:
                block.read_closed_sides()
        for word in range(2 * self.word_count):
            self.stirred[word] = 0
        for block in self.blocks:
            self.grade.used[EDGE] += block.apply_edge_rule()
        self.unsettled = self.what_if_work = offer = 0
        for block in self.blocks:
            self.grade.used[PAIR] += block.apply_pair_rule()
            offer += self._commit(block)
        self.is_in_blocks, self.groups.is_stale, self.broken = True, True, False
        self.grade.note_round(0, offer)

    def sketch(self, highest: int) -> bool:
        """Reach the same end as `start` and `advance`, in any order and so with no true grade.

        Each block is finished while it is at hand, instead of being visited in every round.
        """
        self.start()
        self.sketches, self.sees_rings = True, highest >= MEDIUM
        is_finished = self.advance(highest)
        self.sketches = False
        return is_finished

    def catch_up(self, leader: Reasoner) -> None:
        """Copy the leader's blocks, which hold its state until its first what-if takes effect."""
        assert isinstance(leader, BitboardSolver)
        twin = leader
        for block in self.blocks:
            block.copy(twin.blocks[block.number])
        for word in range(2 * self.word_count):
            self.stirred[word] = 0
        self.grade.reset(self.board.filled)
        self.unsettled, self.what_if_work, self.broken = twin.unsettled, 0, False
        self.is_in_blocks = self.groups.is_stale = self.sketches = self.sees_rings = True

    def follow_easy_rules(self) -> None:
        if not self.is_in_blocks:
            Solver.follow_easy_rules(self)
            return
        while self.sketches and self._sweep():
            pass  # a sweep can stir blocks that it has passed
        while offer := self._neighbour_round():
            self.grade.used[NEIGHBOUR] += offer
            self.grade.note_round(0, offer)
        for word in range(self.word_count):
            touched, self.touched[word] = self.touched[word], 0
            while touched:
                block = self.blocks[64 * word + self.groups.lowest(touched)]
                touched &= touched - 1
                self.unsettled += block.recount()

    def _neighbour_round(self) -> int:
        parity, offer = self.parity, 0
        self.parity = 1 - parity
        for word in range(self.word_count):
            stirred, self.stirred[2 * word + parity] = self.stirred[2 * word + parity], 0
            self.touched[word] |= stirred
            while stirred:
                block = self.blocks[64 * word + self.groups.lowest(stirred)]
                stirred &= stirred - 1
                offer += block.apply_neighbour_rule(parity)
        return offer

    def _sweep(self) -> bool:
        """Settle each block that has news, and say if there was one."""
        parity, has_worked = self.parity, False
        for word in range(self.word_count):
            at = 2 * word + parity
            while stirred := self.stirred[at]:
                self.stirred[at] = stirred & stirred - 1
                self.touched[word] |= stirred
                block = self.blocks[64 * word + self.groups.lowest(stirred)]
                block.settle(parity, self.sees_rings)
                has_worked = True
        return has_worked

    def network_round(self) -> int:
        if self.is_in_blocks and self.left_out >= 0:  # a block applies both rules at once
            self.update_links()
        if not self.is_in_blocks:
            return Solver.network_round(self)
        self.groups.find(self.blocks)
        offer = 0
        for block in self.blocks:
            if block.open:
                self.groups.compare(block)
                if block.apply_network_rules():
                    self.grade.used[LOOP] += block.loops
                    self.grade.used[ISLAND] += block.islands
                    offer += self._commit(block)
        return offer

    def _commit(self, block: Block) -> int:
        offer = block.commit(self.parity)
        self.unsettled += block.recount()
        return offer

    def list_open_places(self, places: array[int]) -> int:
        if not self.is_in_blocks:
            return Solver.list_open_places(self, places)
        count = 0
        if self.across == 1:
            for block in self.blocks:
                count = self.groups.list_tiles(block, block.open, places, count)
            return count
        for y in range(self.board.grid.height):
            first, shift = y // self.rows * self.across, y % self.rows * self.stride
            for number in range(first, first + self.across):
                block = self.blocks[number]
                strip = block.open & block.rim[0] << shift
                if strip:
                    count = self.groups.list_tiles(block, strip, places, count)
        return count

    def options_of(self, tile: int) -> int:
        if not self.is_in_blocks:
            return Solver.options_of(self, tile)
        return self._options_in_block(tile)

    def _options_in_block(self, tile: int) -> int:
        block, place, options = self.blocks[self.homes[tile] >> 6], self.homes[tile] & 63, 1
        for turn in range(1, 4):
            options |= (block.turns[turn] >> place & 1) << turn
        return options

    def rule_out(self, tile: int, options: int) -> None:
        if not self.is_in_blocks:
            Solver.rule_out(self, tile, options)
            return
        block, bit = self.blocks[self.homes[tile] >> 6], 1
        block.rule_out(bit << (self.homes[tile] & 63), options)
        self._commit(block)  # a round that comes here is of this one tile

    def commit(self) -> None:
        if not self.is_in_blocks:
            Solver.commit(self)

    def update_links(self) -> None:
        self._leave_blocks()
        Solver.update_links(self)

    def what_if_round(self, level: int) -> int:
        self._leave_blocks()
        return Solver.what_if_round(self, level)

    def doubtful_options(self, tile: int) -> int:
        self._leave_blocks()
        return Solver.doubtful_options(self, tile)

    def _leave_blocks(self) -> None:
        """Hand the state to the general solver, where the medium rules have nothing more."""
        if not self.is_in_blocks:
            return
        board, count = self.board, self.list_open_places(self.active)
        for tile in range(board.count):  # each as if settled, on a grid whose every cross is 15
            mask = self.cables[tile] = board.tiles[tile]
            self.state[tile] = 256 * (15 + mask) + 1
        for slot in range(count):
            tile = self.active[slot]
            state = self.state[tile] | self._options_in_block(tile)
            known = self.tables.known[state]
            self.state[tile] = self.after[tile] = state
            self.cables[tile], self.shared[tile], self.harmless[tile] = known & 255, known >> 8, 0
        self.is_in_blocks = False
        self.wave_count = self.narrowed_count = self.news_count = 0
        self.active_count = -1
        self.take_new_links()
        self.doubts_all = False

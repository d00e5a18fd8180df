"""The easy and medium rules, block by block, in the same rounds as the general solver takes.

stirred   a block that the last round narrowed, or that has news from one beside it
strip     one row of a block, or a whole block that is as wide as the board
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.bitboards.block import MOST_COLUMNS, Block
from netforge.kinds.net.solvers.bitboards.groups import BlockGroups
from netforge.kinds.net.solvers.logic import Solver

EDGE, NEIGHBOUR, PAIR, LOOP, ISLAND = range(5)


def _best_stride(width: int, height: int) -> int:
    """The width of block that needs the fewest, and of those the squarest."""
    best, least = 0, 0
    for stride in range(2, min(width, MOST_COLUMNS) + 1):
        rows = 64 // stride
        blocks = (width + stride - 1) // stride * ((height + rows - 1) // rows)
        cost = 16 * blocks + (0 if stride == width else 1 + abs(stride - 8))
        if not best or cost < least:
            best, least = stride, cost
    return best


class BitboardSolver(Solver):
    """For a tree on the square grid that stands solved. A what-if takes the general solver."""

    def __init__(self, board: Board, homeward: array[int], parents: array[int]) -> None:
        Solver.__init__(self, board, homeward)
        width, height = board.grid.width, board.grid.height
        self.stride = stride = _best_stride(width, height)
        self.rows, self.across = 64 // stride, (width + stride - 1) // stride
        self.blocks = []
        for top in range(0, height, self.rows):
            for left in range(0, width, stride):
                self.blocks.append(Block(board, top * width + left, stride))
        count = len(self.blocks)
        self.around = ints(4 * count)  # the number of the block on each side
        self.stirred, self.is_stirred, self.changed = ints(count + 1), ints(count), ints(count + 1)
        self.stirred_count = self.changed_count = 0
        self.groups = BlockGroups(board, homeward, parents, stride)
        self.is_in_blocks, self.has_closed_sides = True, False
        self._join_blocks()

    def _join_blocks(self) -> None:
        count, across = len(self.blocks), self.across
        for number in range(count):
            first = number - number % across
            above, below = (number + count - across) % count, (number + across) % count
            right, left = first + (number + 1) % across, first + (number + across - 1) % across
            self.around[4 * number], self.around[4 * number + 1] = above, right
            self.around[4 * number + 2], self.around[4 * number + 3] = below, left
            block = self.blocks[number]
            block.lie_among(
                self.blocks[above], self.blocks[right], self.blocks[below], self.blocks[left]
            )

    def start(self) -> None:
        self.grade.reset(self.board.filled)
        if self.board.wall_count or not self.has_closed_sides:
            self.has_closed_sides = not self.board.wall_count  # walls move
            for block in self.blocks:
                block.read_closed_sides()
        for block in self.blocks:
            self.grade.used[EDGE] += block.apply_edge_rule()
        for block in self.blocks:
            self.grade.used[PAIR] += block.apply_pair_rule()
        self.unsettled = self.what_if_work = 0
        self.is_in_blocks, self.groups.is_stale, self.broken = True, True, False
        self.changed_count = count = len(self.blocks)
        for number in range(count):
            self.changed[number] = number
        self.grade.note_round(0, self._commit_blocks())
        self.stirred_count = count
        for number in range(count):
            self.stirred[number], self.is_stirred[number] = number, 1

    def follow_easy_rules(self) -> None:
        if not self.is_in_blocks:
            Solver.follow_easy_rules(self)
            return
        while self.stirred_count:
            count = 0
            for slot in range(self.stirred_count):
                number = self.changed[count] = self.stirred[slot]
                self.is_stirred[number] = 0
                block = self.blocks[number]
                count += block.apply_neighbour_rule()
            self.changed_count, self.stirred_count = count, 0
            offer = self._commit_blocks()
            self.grade.used[NEIGHBOUR] += offer
            self.grade.note_round(0, offer)

    def network_round(self) -> int:
        if not self.is_in_blocks:
            return Solver.network_round(self)
        self.groups.find(self.blocks)
        for number in range(len(self.blocks)):
            block = self.blocks[number]
            if block.open:
                self.groups.compare(block)
                self.changed[self.changed_count] = number
                self.changed_count += block.apply_network_rules()
                self.grade.used[LOOP] += block.loops
                self.grade.used[ISLAND] += block.islands
        return self._commit_blocks()

    def _commit_blocks(self) -> int:
        """End a round, list the blocks that it stirs, and count the tiles that it narrowed."""
        offer, count = 0, self.stirred_count
        for slot in range(self.changed_count):
            number = self.changed[slot]
            block = self.blocks[number]
            self.unsettled -= block.open_count
            news = block.commit()
            self.unsettled += block.open_count
            offer += block.offer
            count = self._stir(count, number, 1)
            for side in range(4):
                count = self._stir(count, self.around[4 * number + side], news >> side & 1)
        self.stirred_count, self.changed_count = count, 0
        return offer

    def _stir(self, count: int, number: int, has_news: int) -> int:
        self.stirred[count] = number
        count += has_news & ~self.is_stirred[number]
        self.is_stirred[number] |= has_news
        return count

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
        block, bit, options = self.blocks[self._block_of(tile)], self._bit_of(tile), 1
        for turn in range(1, 4):
            options |= (block.turns[turn] & bit != 0) << turn
        return options

    def give_away(self, tile: int) -> bool:
        if self.options_of(tile) == 1:
            return False
        self.keep_only(tile, 0)
        return True

    def rule_out(self, tile: int, options: int) -> None:
        if not self.is_in_blocks:
            Solver.rule_out(self, tile, options)
            return
        number = self.changed[self.changed_count] = self._block_of(tile)
        block = self.blocks[number]
        was_listed = block.narrowed != 0
        block.rule_out(self._bit_of(tile), options)
        self.changed_count += (block.narrowed != 0) - was_listed

    def commit(self) -> None:
        if self.is_in_blocks:
            self._commit_blocks()
        else:
            Solver.commit(self)

    def update_links(self) -> None:
        self._leave_blocks()
        Solver.update_links(self)

    def what_if_round(self, level: int) -> int:
        self._leave_blocks()
        return Solver.what_if_round(self, level)

    def failing_options(self, tile: int, rounds: int) -> int:
        self._leave_blocks()
        return Solver.failing_options(self, tile, rounds)

    def _leave_blocks(self) -> None:
        """Hand the state to the general solver, where the medium rules have nothing more."""
        if not self.is_in_blocks:
            return
        self.active_count = self.list_open_places(self.active)
        for tile in range(self.board.count):
            self.take_options(tile, 1)
        for slot in range(self.active_count):
            tile = self.active[slot]
            self.take_options(tile, self.options_of(tile))
            self.harmless[tile] = 0
        self.is_in_blocks = False
        self.wave_count = self.narrowed_count = self.news_count = 0
        self.active_count = -1
        self.take_new_links()
        self.doubts_all = False

    def take_options(self, tile: int, options: int) -> None:
        state = 256 * (self.board.cross[tile] + self.board.tiles[tile]) + options
        known = self.tables.known[state]
        self.state[tile] = self.after[tile] = state
        self.cables[tile], self.shared[tile] = known & 255, known >> 8

    def _block_of(self, tile: int) -> int:
        width = self.board.grid.width
        return tile // width // self.rows * self.across + tile % width // self.stride

    def _bit_of(self, tile: int) -> int:
        width, bit = self.board.grid.width, 1
        return bit << tile // width % self.rows * self.stride + tile % width % self.stride

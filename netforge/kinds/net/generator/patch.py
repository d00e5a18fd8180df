"""A quick look at the few tiles around a mended spot, with the rest of the board given.

Where even that leaves the easy rules stuck, solving the whole board again would be a waste.
"""

from netforge.core.buffers import ints
from netforge.kinds.net.board import Board

REACH = 3  # steps from the middle tile


class Patch:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.tiles = ints(board.count + 1)
        self.options = ints(board.count + 1)  # 0 outside the patch

    def is_settled_around(self, middle: int) -> bool:
        """Whether the edge, pair and neighbour rules settle every tile of the patch."""
        count = self._gather(middle)
        has_narrowed = True
        while has_narrowed:
            has_narrowed = False
            for slot in range(count - 1, -1, -1):
                has_narrowed |= self._narrow(self.tiles[slot])
        doubt = 0
        for slot in range(count):
            tile = self.tiles[slot]
            doubt |= self.options[tile] & (self.options[tile] - 1)
            self.options[tile] = 0
        return not doubt

    def _gather(self, middle: int) -> int:
        """List the patch's tiles, nearest first, and give each its options. Return how many."""
        board = self.board
        self.tiles[0], done, count = middle, 0, 1
        self.options[middle] = self.options[board.count] = 1
        for _ in range(REACH):
            ring_end = count
            while done < ring_end:
                for side in range(board.stride):
                    other = self.tiles[count] = board.beside[self.tiles[done] * board.stride + side]
                    count += self.options[other] == 0
                    self.options[other] = 1
                done += 1
        self.options[board.count] = 0
        for slot in range(count):
            self.options[self.tiles[slot]] = self._first_options(self.tiles[slot])
        return count

    def _first_options(self, tile: int) -> int:
        """Those that match the solution on each side that leaves the patch or pairs computers."""
        board, tables = self.board, self.board.tables
        mask = board.tiles[tile]
        piece = board.cross[tile] + mask
        options = 1 if board.locked[tile] else tables.avoiding[256 * piece]
        for side in range(board.stride):
            other = board.beside[tile * board.stride + side]
            is_pair = (tables.ends[mask] == 1) & (tables.ends[board.tiles[other]] == 1)
            is_known = is_pair | (self.options[other] == 0)
            options &= tables.fitting[16 * piece + 2 * side + (mask >> side & 1)] | is_known - 1
        return options

    def _narrow(self, tile: int) -> bool:
        board, tables = self.board, self.board.tables
        options = before = self.options[tile]
        if not options & (options - 1):
            return False
        piece = board.cross[tile] + board.tiles[tile]
        for side in range(board.stride):
            slot = tile * board.stride + side
            other = board.beside[slot]
            known = tables.known[
                256 * (board.cross[other] + board.tiles[other]) + self.options[other]
            ]
            known >>= board.facing[slot]
            options &= tables.fitting[16 * piece + 2 * side + (known & 1)] | (known >> 8 & 1) - 1
        self.options[tile] = options
        return options != before

"""A quick look at the few tiles around a mended spot, with the rest of the board given.

Where even that leaves the easy rules stuck, solving the whole board again would be a waste.
"""

from netforge.core.buffers import ints, words
from netforge.kinds.net.board import Board

REACH = 3  # steps from the middle tile


class Patch:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.tiles = ints(1 + board.sides * REACH * (REACH + 1) // 2 + 1)
        self.options = words(board.count + 1)  # 0 outside the patch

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
                for side in range(board.sides):
                    other = self.tiles[count] = board.beside[self.tiles[done] * board.sides + side]
                    count += self.options[other] == 0
                    self.options[other] = 1
                done += 1
        self.options[board.count] = 0
        for slot in range(count):
            self.options[self.tiles[slot]] = self._first_options(self.tiles[slot])
        return count

    def _first_options(self, tile: int) -> int:
        board, shapes = self.board, self.board.shapes
        mask = board.tiles[tile]
        options = shapes.alone[mask] if board.locked[tile] else shapes.all_options[mask]
        for side in range(board.sides):
            other = board.beside[tile * board.sides + side]
            is_pair = (shapes.ends[mask] == 1) & (shapes.ends[board.tiles[other]] == 1)
            is_known = is_pair | (self.options[other] == 0)
            unlike = shapes.without_end[side] if mask >> side & 1 else shapes.with_end[side]
            options &= ~unlike if is_known else options
        return options

    def _narrow(self, tile: int) -> bool:
        board, shapes = self.board, self.board.shapes
        options = before = self.options[tile]
        if not options & (options - 1):
            return False
        for side in range(board.sides):
            theirs, back = (
                self.options[board.beside[tile * board.sides + side]],
                shapes.facing[side],
            )
            if theirs:
                options &= options if theirs & shapes.with_end[back] else ~shapes.with_end[side]
                options &= options if theirs & shapes.without_end[back] else shapes.with_end[side]
        self.options[tile] = options
        return options != before

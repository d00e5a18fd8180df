"""A quick look at the few tiles around a mended spot, with the rest of the board given.

Where even that leaves the easy rules stuck, solving the whole board again would be a waste.
"""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.bitboards.solver import BitboardSolver

REACH = 3  # steps from the middle tile
SPAN, EASY = 2 * REACH + 1, levels.EASY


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


class SquarePatch(Patch):
    """For a plain square board: the patch is copied to a board of one block, and solved there.

    The window's corners stay empty. That gives each side that leaves the patch as the answer has
    it, since the rules only ever compare a turn with the answer.
    """

    def __init__(self, board: Board) -> None:
        self.board, self.window = board, Board("square", "bounded", SPAN, SPAN)
        self.solver = BitboardSolver(self.window, ints(1), ints(1))
        self.columns = ints(SPAN)

    def is_settled_around(self, middle: int) -> bool:
        board, width = self.board, self.board.grid.width
        for x in range(SPAN):
            self.columns[x] = self._on_board(middle % width + x - REACH, width)
        for y in range(SPAN):
            first = width * self._on_board(middle // width + y - REACH, board.grid.height)
            indent = abs(y - REACH)
            for x in range(indent, SPAN - indent):
                tile = min(first + self.columns[x], board.count)
                self.window.tiles[SPAN * y + x] = board.tiles[tile]
        return self.solver.sketch(EASY)

    def _on_board(self, at: int, length: int) -> int:
        """Off the edge, a number that leads to the board's extra, empty tile."""
        if 0 <= at < length:
            return at
        return (at + length) % length if self.board.grid.wraps else self.board.count


def patch_for(board: Board, has_walls: bool) -> Patch:
    grid = board.grid
    is_plain = grid.name == "square" and board.is_tree and not (board.empty or has_walls)
    return SquarePatch(board) if is_plain and min(grid.width, grid.height) > SPAN else Patch(board)

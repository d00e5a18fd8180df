"""A patch is the few tiles around a mended spot, solved with the rest of the board given.

Where even that leaves the easy rules stuck, solving the whole board again would be a waste.
"""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.bitboards.solver import BitboardSolver
from netforge.kinds.net.solvers.neighbours import NeighbourSolver

REACH = 3  # steps from the middle tile
SPAN, EASY = 2 * REACH + 1, levels.EASY


class Patch:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.tiles = ints(board.count + 1)
        self.is_inside = ints(board.count + 1)
        self.rules = NeighbourSolver(board)

    def is_settled_around(self, middle: int) -> bool:
        """Say if the edge, pair and neighbour rules settle every tile of the patch."""
        rules, count = self.rules, self._gather(middle)
        for slot in range(count):
            self._take_up(slot)
        for slot in range(count):
            self.is_inside[self.tiles[slot]] = 0
        rules.grade.reset(count)
        rules.narrowed_count = rules.unsettled = count
        rules.end_round()
        rules.follow_easy_rules()
        return not rules.unsettled

    def _gather(self, middle: int) -> int:
        """List the patch's tiles, nearest first, and return how many there are."""
        board = self.board
        self.tiles[0], done, count = middle, 0, 1
        self.is_inside[middle] = self.is_inside[board.count] = 1
        for _ in range(REACH):
            ring_end = count
            while done < ring_end:
                for side in range(board.stride):
                    other = self.tiles[count] = board.beside[self.tiles[done] * board.stride + side]
                    count += 1 - self.is_inside[other]
                    self.is_inside[other] = 1
                done += 1
        self.is_inside[board.count] = 0
        return count

    def _take_up(self, slot: int) -> None:
        """Give the rules a tile, solved on each side that leaves the patch or pairs computers."""
        board, tables, tile = self.board, self.board.tables, self.tiles[slot]
        mask, outward = board.tiles[tile], 0
        piece = board.cross[tile] + mask
        options = 1 if board.locked[tile] else tables.avoiding[256 * piece]
        for side in range(board.stride):
            other = board.beside[tile * board.stride + side]
            is_pair = (tables.ends[mask] == 1) & (tables.ends[board.tiles[other]] == 1)
            outward |= (1 - self.is_inside[other]) << side
            is_known = is_pair | outward >> side
            options &= tables.fitting[16 * piece + 2 * side + (mask >> side & 1)] | is_known - 1
        self.rules.after[tile], self.rules.shared[tile] = 256 * piece + options, outward
        self.rules.narrowed[slot] = tile


class SquarePatch(Patch):
    """On a plain square board, the patch is copied to a board of one block, and solved there.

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
        """Wrap a column or row, or send one off the edge to the board's extra, empty tile."""
        if 0 <= at < length:
            return at
        return (at + length) % length if self.board.grid.wraps else self.board.count


def patch_for(board: Board, has_walls: bool) -> Patch:
    grid = board.grid
    is_plain = grid.name == "square" and board.is_tree and not (board.empty or has_walls)
    return SquarePatch(board) if is_plain and min(grid.width, grid.height) > SPAN else Patch(board)

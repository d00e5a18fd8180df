"""A solved board as a tree rooted at the server: growing it, and moving one cable of it."""

from netforge.core.buffers import ints
from netforge.core.splitmix import SplitMix
from netforge.kinds.net.board import Board

LOCK_CHANCE = 18  # percent


def extra_cable_chance(tiles: int) -> int:
    return 12 if tiles <= 25 else 8 if tiles <= 81 else 5 if tiles <= 225 else 3


class Tree:
    """It lives in the board's `tiles`. Classic mode's extra cables are there too, but stay put."""

    def __init__(self, board: Board, random: SplitMix) -> None:
        self.board = board
        self.random = random
        self.server = board.height // 2 * board.width + board.width // 2
        self.forbidden = board.shapes.cross if board.is_tree else -1
        self.extra_chance = extra_cable_chance(board.count)
        self.homeward = ints(board.count)  # the side on which each tile's parent lies
        self.outside = ints(board.count + 1)
        self.frontier = ints(board.count * board.sides + 1)  # as 8 * tile + side

    def grow(self) -> None:
        """Randomised Prim.

        The ban on crosses strands no tile: the tiles around it would have to form a ring.
        """
        board, shapes = self.board, self.board.shapes
        count, sides = board.count, board.sides
        if not board.is_tree:
            self.server = self.random.below(count)
        for tile in range(count):
            board.tiles[tile] = 0
            self.outside[tile] = 1
        newest, length = self.server, 0
        for _ in range(count - 1):
            self.outside[newest] = 0
            for side in range(sides):
                self.frontier[length] = 8 * newest + side
                length += self.outside[board.beside[newest * sides + side]]
            while True:
                word = self.random.word()
                slot = ((word >> 32) * length) >> 32
                tile, side = self.frontier[slot] >> 3, self.frontier[slot] & 7
                newest, back = board.beside[tile * sides + side], shapes.facing[side]
                mask = board.tiles[tile]
                usable = self.outside[newest] & (mask | 1 << side != self.forbidden)
                # An edge that would lengthen a straight run is put back half of the time.
                put_back = usable & (mask >> back) & word & 1
                self.frontier[slot] = self.frontier[slot if put_back else length - 1]
                length -= 1 - put_back
                if usable ^ put_back:
                    break
            board.tiles[tile] = mask | 1 << side
            board.tiles[newest] = 1 << back
            self.homeward[newest] = back
        if not board.is_tree:
            self._add_extras_and_locks()

    def regraft_near(self, tile: int) -> bool:
        """Give this tile another parent, or failing that a tile close by. Say if one got it."""
        board = self.board
        for _ in range(4):
            first = self.random.below(board.sides)
            for turn in range(board.sides):
                side = (first + turn) % board.sides
                if self._can_hang(tile, side):
                    self.moved_tile, self.moved_from = tile, self.homeward[tile]
                    self._hang(tile, side)
                    return True
            tile = self.step_from(tile)
        return False

    def undo_regraft(self) -> None:
        self._hang(self.moved_tile, self.moved_from)

    def step_from(self, tile: int) -> int:
        """A random neighbour, or the tile itself where that step would leave the board."""
        board = self.board
        other = board.beside[tile * board.sides + self.random.below(board.sides)]
        return tile if other == board.count else other

    def _can_hang(self, tile: int, side: int) -> bool:
        board = self.board
        parent = board.beside[tile * board.sides + side]
        if parent == board.count or board.tiles[tile] >> side & 1:
            return False
        if board.tiles[parent] | 1 << board.shapes.facing[side] == self.forbidden:
            return False
        while parent != self.server and parent != tile:
            parent = board.beside[parent * board.sides + self.homeward[parent]]
        return parent != tile  # no tile can hang from its own branch

    def _hang(self, tile: int, side: int) -> None:
        self._toggle_cable(tile, self.homeward[tile])
        self._toggle_cable(tile, side)
        self.homeward[tile] = side

    def _toggle_cable(self, tile: int, side: int) -> None:
        board = self.board
        board.tiles[tile] ^= 1 << side
        board.tiles[board.beside[tile * board.sides + side]] ^= 1 << board.shapes.facing[side]

    def _add_extras_and_locks(self) -> None:
        board = self.board
        for tile in range(board.count):
            for side in range(board.sides >> 1):
                is_border = board.beside[tile * board.sides + side] != board.count
                is_free = is_border and not board.tiles[tile] >> side & 1
                if is_free and self.random.chance(self.extra_chance):
                    self._toggle_cable(tile, side)
            board.locked[tile] = self.random.chance(LOCK_CHANCE)

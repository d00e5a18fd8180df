"""A solved board is a tree rooted at the server. It is grown, and changed a cable at a time."""

from netforge.core.buffers import ints, words
from netforge.core.errors import InputError
from netforge.core.splitmix import SplitMix
from netforge.kinds.net.board import Board, walls_among
from netforge.kinds.net.generator.reluctance import reluctance
from netforge.kinds.net.grids.outline import central_tile

LOCK_CHANCE = 18  # percent
NO_SIDE = 8
NO_BAN = 1 << NO_SIDE  # a side that no tile has always stays bare


def extra_cable_chance(tiles: int) -> int:
    return 12 if tiles <= 25 else 8 if tiles <= 81 else 5 if tiles <= 225 else 3


class Tree:
    """The tree lives in the board's `tiles`. Classic mode's extra cables there never move."""

    def __init__(self, board: Board, random: SplitMix, wall_percent: int, lowest: int) -> None:
        self.board = board
        self.random = random
        self.wall_percent = wall_percent
        self.stride, self.facing = board.stride, board.facing
        self.beside = board.grid.beside  # which sees through walls, since they can be moved
        self.server = central_tile(board.grid, board.is_filled)
        self.extra_chance = extra_cable_chance(board.filled)
        self.parents = ints(board.count)  # the server is its own
        self.homeward = ints(board.count)  # the side on which each tile's parent lies
        self.ports = ints(board.count * board.stride)  # of the tile beside, as 8 * tile + side
        self.outside, self.growing = bytearray(board.count + 1), ints(board.count)
        self.frontier = words(board.count * board.stride + 1)  # the two ports of each border
        self.borders = ints(board.count * board.stride + 1 if wall_percent else 1)
        self.visits, self.visit = words(board.count), 0
        self.filled_tiles = ints(board.count + 1)
        self.spare = ints(board.count)  # the sides of which at least one must stay bare
        self.reluctance = reluctance(board.grid, lowest)
        self._list_tiles()
        if board.empty:
            self._reserve_dead_ends()

    def _list_tiles(self) -> None:
        board, listed = self.board, 0
        for tile in range(board.count):
            self.filled_tiles[listed] = tile
            listed += board.is_filled[tile]
            is_banned = board.is_tree and board.sides[tile] > 3
            self.spare[tile] = board.cross[tile] if is_banned else NO_BAN
        for slot in range(board.count * self.stride):
            self.ports[slot] = 8 * self.beside[slot] + self.facing[slot]

    def _reserve_dead_ends(self) -> None:
        """The one way into a dead end of a shape must have a cable, so it is no spare side."""
        board = self.board
        ways = [board.cross[tile] ^ board.closed[tile] for tile in range(board.count)]
        tips = [tile for tile in range(board.count) if board.tables.ends[ways[tile]] == 1]
        for tip in tips:
            if ways[tip]:
                slot = tip * self.stride + board.tables.first_side[ways[tip]]
                stem, way = self.beside[slot], 1 << self.facing[slot]
                self.spare[tip] &= ~ways[tip]
                self.spare[stem] &= ~way
                ways[tip], ways[stem] = 0, ways[stem] ^ way
                if board.tables.ends[ways[stem]] == 1:
                    tips.append(stem)
        for tile in range(board.count):
            if not self.spare[tile]:
                raise InputError(
                    f"the cell at {board.place(tile)} would need a cable on every side, which "
                    "only classic mode allows: make the shape wider there"
                )

    def grow(self) -> bool:
        """Grow by randomised Prim, with crosses only in classic mode. Say if it reached every tile.

        It always does on a full square or hex board. Suppose that a region were left out. Each tile
        around it refused a cable, so has one on every other side, and is not on the board's edge.
        At most four cells meet at a corner, so along the region's outline each such tile is cabled
        to the next, directly or through the one cell between them. The outline cannot end at the
        board's edge, so it closes, and those cables form a ring, which a tree cannot have.

        Empty cells, or more cells at a corner, break that chain. There the tree is grown again.
        """
        board = self.board
        board.clear_walls()
        if not board.is_tree:
            self.server = self.random_tile()
        # A constant number of sides lets C unroll the loop over them.
        if not (self._span(4) if self.stride == 4 else self._span(self.stride)):
            return False
        if not board.is_tree:
            self._add_extras_and_locks()
        if self.wall_percent:
            self._add_walls()
        return True

    def _span(self, stride: int) -> bool:
        """One number in `growing` holds 4096 * a tile's piece + its spare sides that are bare.

        With that and with ports, a step touches less memory: a third quicker at 200×200.
        """
        board = self.board
        for tile in range(board.count):
            self.growing[tile] = board.cross[tile] << 12 | self.spare[tile]
            self.outside[tile] = board.is_filled[tile]
        newest, length = self.server, 0
        ahead = self.random.word()  # one is drawn early, to be ready after a mispredicted branch
        self.homeward[newest], self.parents[newest] = NO_SIDE, newest
        for _ in range(board.filled - 1):
            self.outside[newest] = 0
            for side in range(stride):
                far_port = self.ports[newest * stride + side]
                self.frontier[length] = far_port << 32 | 8 * newest + side
                length += self.outside[far_port >> 3]
            while True:
                if not length:
                    self.random.skip(-1)
                    return False
                word, ahead = ahead, self.random.word()
                pick = ((word >> 32) * length) >> 32
                border = self.frontier[pick]
                newest, tile, side = border >> 35, border >> 3 & 0x1FFFFFFF, border & 7
                is_usable = self.outside[newest] and self.growing[tile] & 511 & ~(1 << side) != 0
                if is_usable and word & self.reluctance[(self.growing[tile] >> 9) + side]:
                    continue
                length -= 1
                self.frontier[pick] = self.frontier[length]
                if is_usable:
                    break
            back = self.homeward[newest] = border >> 32 & 7
            self.parents[newest] = tile
            self.growing[tile] = (self.growing[tile] & ~(1 << side)) + (4096 << side)
            self.growing[newest] = (self.growing[newest] & ~(1 << back)) + (4096 << back)
        self.random.skip(-1)
        for tile in range(board.count):
            board.tiles[tile] = (self.growing[tile] >> 12) - board.cross[tile]
        return True

    def regraft_near(self, tile: int) -> bool:
        """Give this tile another parent, or failing that a tile close by. Say if one got it."""
        for _ in range(4):
            sides = self.board.sides[tile]
            first = self.random.below(sides)
            for turn in range(sides):
                side = (first + turn) % sides
                if self._can_hang(tile, side):
                    self.moved_tile, self.moved_from = tile, self.homeward[tile]
                    self._hang(tile, side)
                    return True
            tile = self.step_from(tile)
        return False

    def undo_regraft(self) -> None:
        self._hang(self.moved_tile, self.moved_from)

    def random_tile(self) -> int:
        return self.filled_tiles[self.random.below(self.board.filled)]

    def step_from(self, tile: int) -> int:
        """Pick a random neighbour, or the tile itself where that step would leave the board."""
        other = self.beside[tile * self.stride + self.random.below(self.board.sides[tile])]
        return other if self.board.is_filled[other] else tile

    def _can_hang(self, tile: int, side: int) -> bool:
        board, slot = self.board, tile * self.stride + side
        parent = self.beside[slot]
        if not board.is_filled[tile] & board.is_filled[parent] or board.tiles[tile] >> side & 1:
            return False
        if not self.spare[parent] & ~(board.tiles[parent] | 1 << self.facing[slot]):
            return False
        return not self._is_under(parent, tile)

    def _is_under(self, lower: int, tile: int) -> bool:
        """Say if `lower` hangs from `tile`, by walking home from both by turns until they meet."""
        self.visit = visit = self.visit + 2
        upper = tile
        while lower != tile:
            upper = self.parents[upper]
            if self.visits[upper] == visit + 1:
                return False
            self.visits[upper] = visit
            if self.visits[lower] == visit:
                return False
            self.visits[lower], lower = visit + 1, self.parents[lower]
        return True

    def _hang(self, tile: int, side: int) -> None:
        """A wall in the new cable's way changes places with it, so their number stays the same."""
        if self.board.walls[tile] >> side & 1:
            self.board.set_wall(tile, side, False)
            self.board.set_wall(tile, self.homeward[tile], True)
        self._toggle_cable(tile, self.homeward[tile])
        self._toggle_cable(tile, side)
        self.homeward[tile], self.parents[tile] = side, self.beside[tile * self.stride + side]

    def _toggle_cable(self, tile: int, side: int) -> None:
        board, slot = self.board, tile * self.stride + side
        board.tiles[tile] ^= 1 << side
        board.tiles[self.beside[slot]] ^= 1 << self.facing[slot]

    def _add_extras_and_locks(self) -> None:
        """Add classic mode's cables and locks. Each border is the top or right of just one tile."""
        board = self.board
        for tile in range(board.count):
            for side in range(2):
                is_free = not (board.closed[tile] | board.tiles[tile]) >> side & 1
                if is_free and self.random.chance(self.extra_chance):
                    self._toggle_cable(tile, side)
            board.locked[tile] = self.random.chance(LOCK_CHANCE) & board.is_filled[tile]

    def _add_walls(self) -> None:
        board, stride, unused = self.board, self.stride, 0
        for tile in range(board.count):
            for side in range(board.sides[tile]):
                slot = self.borders[unused] = tile * stride + side
                is_free = not (board.closed[tile] | board.tiles[tile]) >> side & 1
                unused += is_free & (slot < self.beside[slot] * stride + self.facing[slot])
        for _ in range(walls_among(unused, self.wall_percent)):
            pick = self.random.below(unused)
            board.set_wall(self.borders[pick] // stride, self.borders[pick] % stride, True)
            unused -= 1
            self.borders[pick] = self.borders[unused]

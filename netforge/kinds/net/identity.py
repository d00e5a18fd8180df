"""A board's id: a hash that neither the deal nor a turn or mirror of the board changes."""

from netforge.core.buffers import ints
from netforge.core.siphash import ID_KEY, SipHash
from netforge.kinds.net.board import Board
from netforge.kinds.net.grid import symmetries
from netforge.kinds.net.shapes import standard

FIXED = 64  # added to a mask that cannot turn: a locked tile's, or a tile's walls


class Identity:
    """The message is a heading, then a byte a tile, then another if the board has walls.

    Of the messages that the grid's symmetries give, the least is hashed.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.length = board.count * (2 if board.has_walls else 1)
        heading = f"net {board.grid} {board.mode} {board.width}x{board.height}\n".encode()
        self.heading_length = len(heading)
        self.message = bytearray(heading + bytes(self.length))
        self.hasher = SipHash(ID_KEY)
        self.codes = ints(self.length)
        views = symmetries(board.grid, board.width, board.height, board.mode == "torus")
        self.view_count = len(views)
        self.sources = ints(len(views) * self.length)
        self.recoded = ints(len(views) * 2 * FIXED)
        for view, (side_to, tile_to) in enumerate(views):
            self._add_view(view, side_to, tile_to)

    def value(self) -> int:
        board = self.board
        for tile in range(board.count):
            self.codes[tile] = board.tiles[tile] + FIXED * board.locked[tile]
        for tile in range(self.length - board.count):
            self.codes[board.count + tile] = board.walls[tile] + FIXED
        least = 0
        for view in range(1, self.view_count):
            place = 0
            while place < self.length - 1 and self._byte(view, place) == self._byte(least, place):
                place += 1
            if self._byte(view, place) < self._byte(least, place):
                least = view
        message, start, length = self.message, self.heading_length, self.length
        for place in range(length):
            message[start + place] = self._byte(least, place)
        return self.hasher.of_bytes(message, start + length)

    def _byte(self, view: int, place: int) -> int:
        return self.recoded[2 * FIXED * view + self.codes[self.sources[view * self.length + place]]]

    def _add_view(self, view: int, side_to: list[int], tile_to: list[int]) -> None:
        count, sides = self.board.count, self.board.sides
        for place in range(self.length):
            lands = place - place % count + tile_to[place % count]
            self.sources[view * self.length + lands] = place
        for mask in range(1 << sides):
            moved = 0
            for side in range(sides):
                moved |= (mask >> side & 1) << side_to[side]
            self.recoded[2 * FIXED * view + mask] = standard(moved, sides)
            self.recoded[2 * FIXED * view + FIXED + mask] = FIXED + moved

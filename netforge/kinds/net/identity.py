"""A board's id: a hash that neither the deal nor a turn or mirror of the board changes."""

from __future__ import annotations

from array import array
from functools import cache

from netforge.core.buffers import ints
from netforge.core.siphash import ID_KEY, SipHash
from netforge.kinds.net.board import Board
from netforge.kinds.net.grids.symmetry import Symmetry, symmetries
from netforge.kinds.net.tiles import SIDE_COUNTS, turned


class Identity:
    """The message is a heading, then a code for each tile, then another if the board has walls.

    Of the messages that the grid's symmetries give, the least is hashed.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        grid, count = board.grid, board.count
        heading = f"net {grid.name} {board.mode} {grid.width}x{grid.height}\n".encode()
        self.heading_length = len(heading)
        self.message = bytearray(heading + bytes(4 * count))
        self.hasher = SipHash(ID_KEY)
        self.codes = _codes(board.stride)
        self.entries = ints(2 * count)  # each tile, then each tile's walls, as `codes` has them
        # Other grids are cut out ragged, so only the outline of their filled cells has symmetry.
        whole = array("i", [1] * count + [0])
        views = symmetries(grid, whole if grid.has_rows else board.is_filled)
        self.view_count = len(views)
        self.sources, self.motions = ints(len(views) * 2 * count), ints(len(views) * 2 * count)
        for view, symmetry in enumerate(views):
            self._add_view(view, symmetry)

    def value(self) -> int:
        board, count = self.board, self.board.count
        length = 2 * count if board.wall_count else count
        for tile in range(count):
            self.entries[tile] = 32 * (board.cross[tile] + board.tiles[tile]) + board.locked[tile]
        for tile in range(length - count):
            self.entries[count + tile] = 32 * (board.cross[tile] + board.walls[tile]) + 1
        least = self._least_view(length)
        message, start = self.message, self.heading_length
        if board.stride <= 6:
            for place in range(length):
                message[start + place] = self._code(least + place)
            return self.hasher.of_bytes(message, start + length)
        for place in range(length):
            code = self._code(least + place)
            message[start + 2 * place], message[start + 2 * place + 1] = code >> 8, code & 255
        return self.hasher.of_bytes(message, start + 2 * length)

    def _least_view(self, length: int) -> int:
        """Return where the least message starts. Its first codes nearly always decide that."""
        least, least_opening = 0, self._opening(0)
        for view in range(1, self.view_count):
            first = 2 * self.board.count * view
            opening = self._opening(first)
            is_less = opening < least_opening
            if opening == least_opening:
                place = 0
                while place < length - 1 and self._code(first + place) == self._code(least + place):
                    place += 1
                is_less = self._code(first + place) < self._code(least + place)
            least += is_less * (first - least)
            least_opening = min(least_opening, opening)
        return least

    def _opening(self, first: int) -> int:
        """Pack a message's first codes into a number, which C compares with no branch."""
        opening = 0
        if self.board.count >= 6:
            for place in range(6):
                opening = opening << 9 | self._code(first + place)
        return opening

    def _code(self, at: int) -> int:
        return self.codes[self.entries[self.sources[at]] + self.motions[at]]

    def _add_view(self, view: int, symmetry: Symmetry) -> None:
        count = self.board.count
        for place in range(2 * count):
            tile = place % count
            lands = 2 * count * view + place - tile + symmetry.image[tile]
            self.sources[lands] = place
            self.motions[lands] = 16 * (symmetry.sense < 0) + 2 * symmetry.first_side[tile]


@cache
def _codes(most_sides: int) -> array[int]:
    """Tabulate each moved piece's code, at 32 * piece + 16 * is_mirrored + 2 * turn + is_fixed."""
    codes = ints(64 << most_sides)
    for sides in SIDE_COUNTS:
        for mask in range(1 << sides if sides <= most_sides else 0):
            _add_codes(codes, mask, sides, 64 if most_sides <= 6 else 256)
    return codes


def _add_codes(codes: array[int], mask: int, sides: int, fixed: int) -> None:
    """A free tile adds its least mask. A locked one, or a tile's walls, add `fixed` plus theirs."""
    first, mirror_image = 32 * ((1 << sides) - 1 + mask), 0
    for side in range(sides):
        mirror_image |= (mask >> side & 1) << (sides - side) % sides
    for is_mirrored in range(2):
        least = moved = mirror_image if is_mirrored else mask
        for turn in range(sides):
            least = min(least, turned(moved, turn, sides))
        for turn in range(sides):
            codes[first + 16 * is_mirrored + 2 * turn] = least
            codes[first + 16 * is_mirrored + 2 * turn + 1] = fixed + turned(moved, turn, sides)

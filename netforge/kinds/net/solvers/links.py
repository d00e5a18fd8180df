"""The second layer of the logic solver: which tiles are known to be joined.

link     a cable that every remaining position of both its tiles has
group    tiles that links join, named for one of them; its free ends are those in no link yet
active   a tile with a free end
doubted  a tile at which a new link may have given the loop or island rule something to say

Each tile holds its group's name, and a link renames the smaller group. The rules ask for a group
far more often than a link changes one, so that costs less than union-find's walks to a root.
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints, words
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.neighbours import RULES, NeighbourSolver

LOOP, ISLAND = RULES.index("loop"), RULES.index("island")


class LinkSolver(NeighbourSolver):
    """`size`, `free` and `end_sum` are right only at the tile that a group is named for."""

    def __init__(self, board: Board, homeward: array[int] | None) -> None:
        """A generator gives `homeward`: each tile's way home, in a board that stands solved."""
        NeighbourSolver.__init__(self, board)
        count = board.count
        self.tiles_are_solved = homeward is not None
        self.homeward = ints(1) if homeward is None else homeward
        self.linked = ints(count + 1)  # a mask of sides
        self.group, self.next_member = ints(count + 1), ints(count + 1)  # members form a circle
        self.size, self.free = ints(count + 1), ints(count + 1)
        self.end_sum = words(count + 1)  # of the tile of each free end
        self.whole_size = 0  # of a group that spans the board
        self.doubted, self.doubted_count, self.doubts_all = ints(count + 1), 0, True
        self.is_doubted = ints(count + 1)  # a tile in no group has 1, to keep it unlisted
        self.is_doubted[count] = 1
        self.new_links = ints(count * board.stride + 1)  # ports
        self.history, self.link_count = ints(3 * (count * board.stride // 2 + 1)), 0

    def update_links(self) -> None:
        self.take_new_links()
        self.doubts_all = True

    def take_new_links(self) -> None:
        board, tables = self.board, self.tables
        if self.active_count < 0:
            self.link_count, self.doubted_count, self.doubts_all = 0, 0, True
            if self.tiles_are_solved and board.is_tree:
                self._group_by_tree()
                return
            for tile in range(board.count):
                self.active[tile], self.linked[tile] = tile, 0
                self._enrol(tile, tile)
            self.active_count, self.whole_size = board.count, board.filled
        # Where there are rows, each border is in the first half of the sides of one of its tiles.
        sides = (1 << board.stride // 2) - 1 if board.grid.has_rows else 255
        self._join_all(self._find_links(self.active, self.active_count, sides))
        kept = 0
        for slot in range(self.active_count):
            tile = self.active[kept] = self.active[slot]
            kept += tables.ends[self.linked[tile]] != tables.ends[board.tiles[tile]]
        self.active_count = kept

    def link_wave(self) -> bool:
        """Take the links that the last round made, and say if there were any."""
        found = self._find_links(self.wave, self.wave_count, 255)
        self._join_all(found)
        return found != 0

    def _group_by_tree(self) -> None:
        """Group just the open tiles, when the easy rules first stall on a board that stands solved.

        Every link is then a cable of the tree, so two tiles are in one group if their walks home
        along links meet.
        """
        nobody = self.board.count
        for tile in range(nobody):
            self.group[tile], self.is_doubted[tile] = nobody, 1
        self.active_count = self.whole_size = self.list_open_places(self.active)
        for slot in range(self.active_count):
            walker = tile = self.active[slot]
            while self.group[tile] == nobody:
                self.group[tile] = walker
                side = self.homeward[tile]
                if self.cables[tile] >> side & 1:
                    tile = self.beside[8 * tile + side]
            self.linked[walker] = self.cables[walker]
            self._enrol(walker, self.group[self.group[tile]])

    def _enrol(self, tile: int, group: int) -> None:
        """Put a tile in a group, which may be a new one of its own name."""
        ends = self.tables.ends[self.board.tiles[tile]] - self.tables.ends[self.linked[tile]]
        self.size[tile] = self.free[tile] = self.end_sum[tile] = self.is_doubted[tile] = 0
        self.group[tile], self.next_member[tile] = group, tile
        self._splice(tile, group)
        self.size[group] += 1
        self.free[group] += ends
        self.end_sum[group] += ends * tile

    def _splice(self, one: int, other: int) -> None:
        """Make two circles of members one, or undo that."""
        following = self.next_member[one]
        self.next_member[one] = self.next_member[other]
        self.next_member[other] = following

    def _find_links(self, tiles: array[int], count: int, sides: int) -> int:
        """List in `new_links` the new links on these sides of these tiles, and count them."""
        found = 0
        for slot in range(count):
            tile = tiles[slot]
            unlinked = self.cables[tile] & ~self.linked[tile] & sides
            while unlinked:
                side = self.tables.first_side[unlinked]
                unlinked &= unlinked - 1
                port = self.new_links[found] = 8 * tile + side
                other, back = self.beside[port], self.facing[port]
                is_new = (self.cables[other] & ~self.linked[other]) >> back & 1
                self.linked[tile] |= is_new << side
                self.linked[other] |= is_new << back
                found += is_new
        return found

    def _join_all(self, found: int) -> None:
        """Join the groups of each new link. A ring, or a group sealed off, is a contradiction."""
        for slot in range(found):
            port = self.new_links[slot]
            tile, other = port >> 3, self.beside[port]
            is_ring = (self.group[tile] == self.group[other]) & self.board.is_tree
            group = self._join(tile, other)
            free = self.free[group]
            if is_ring or (free == 0 and self.size[group] < self.whole_size):
                self.broken = True
                if self.record is not None:
                    self.record.append((LOOP if is_ring else ISLAND, tile, 0))
                return
            # In a tree, the island rule needs a group whose free ends are all on the tile judged,
            # which is then their mean, or one whose only free end is beside that tile.
            if free == 1:
                self._doubt_around(self.end_sum[group])
            elif 1 < free < self.board.stride:
                self._doubt(self.end_sum[group] // free, 1)

    def _join(self, tile: int, other: int) -> int:
        """Spend a free end of each of two tiles, and return their joint group."""
        here, there = self.group[tile], self.group[other]
        kept = there if self.size[here] < self.size[there] else here
        lost, entry = here + there - kept, 3 * self.link_count
        self.history[entry], self.history[entry + 1] = kept, lost
        self.history[entry + 2] = tile + other
        self.link_count += 1
        if kept != lost:
            member = lost
            for _ in range(self.size[lost]):
                self.group[member] = kept
                self._doubt_around(member)  # a new loop passes through both groups
                member = self.next_member[member]
            self._splice(kept, lost)
            self.size[kept] += self.size[lost]
            self.free[kept] += self.free[lost]
            self.end_sum[kept] += self.end_sum[lost]
        self.free[kept] -= 2
        self.end_sum[kept] -= tile + other
        return kept

    def _doubt_around(self, tile: int) -> None:
        """Put a tile in doubt, with each tile that it may yet be linked to."""
        unlinked = (self.cables[tile] | ~self.shared[tile]) & ~self.linked[tile]
        if not unlinked & self.board.cross[tile]:  # as with most tiles that have just been joined
            return
        self._doubt(tile, 1)
        for side in range(4):  # apart, so that C unrolls it
            self._doubt(self.beside[8 * tile + side], unlinked >> side & 1)
        for side in range(4, self.board.stride):
            self._doubt(self.beside[8 * tile + side], unlinked >> side & 1)

    def _doubt(self, tile: int, is_in_doubt: int) -> None:
        self.doubted[self.doubted_count] = tile
        self.doubted_count += is_in_doubt & ~self.is_doubted[tile]
        self.is_doubted[tile] |= is_in_doubt

    def undo_joins(self, link_count: int) -> None:
        """Take the groups back to when there were this many links."""
        while self.link_count > link_count:
            self.link_count -= 1
            entry = 3 * self.link_count
            kept, lost = self.history[entry], self.history[entry + 1]
            self.free[kept] += 2
            self.end_sum[kept] += self.history[entry + 2]
            if kept != lost:
                self._splice(kept, lost)
                self.size[kept] -= self.size[lost]
                self.free[kept] -= self.free[lost]
                self.end_sum[kept] -= self.end_sum[lost]
                member = lost
                for _ in range(self.size[lost]):
                    self.group[member] = lost
                    member = self.next_member[member]

"""What planes cannot do, and is done tile by tile: listing open tiles, and finding their groups.

Every link is a cable of the generator's tree, so a group is a part of that tree. It is named for
its top: the tile nearest the server.
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.bitboards.block import Block


def _slot_of(bit: int) -> int:
    """Give each bit its own number below 64. No run of six bits is in the multiplier twice."""
    mask, de_bruijn = 0xFFFFFFFFFFFFFFFF, 0x03F79D71B4CB0A89
    return (bit * de_bruijn & mask) >> 58


class BlockGroups:
    def __init__(
        self, board: Board, homeward: array[int], parents: array[int], stride: int
    ) -> None:
        self.board, self.homeward, self.parents = board, homeward, parents
        self.offsets = [0] * 64  # from a block's first tile, by `_slot_of` the bit
        self.places = [0] * 64  # in the word, likewise
        self._list_offsets(stride)
        self.up = ints(board.count)  # an ancestor in the tile's group, or at its top, itself
        self.group, self.members = ints(board.count + 1), ints(board.count)  # the open members
        self.joined, self.joined_count = ints(board.count), 0  # the open tiles that have a link
        self.is_stale = True

    def _list_offsets(self, stride: int) -> None:
        bit, width = 1, self.board.grid.width
        for place in range(64):
            self.places[_slot_of(bit << place)] = place
            self.offsets[_slot_of(bit << place)] = place // stride * width + place % stride

    def lowest(self, bits: int) -> int:
        """Return the place in its word of the lowest bit that is set."""
        return self.places[_slot_of(bits & -bits)]

    def list_tiles(self, block: Block, plane: int, tiles: array[int], count: int) -> int:
        """Append a plane's tiles to a list of this length, and return its new length."""
        while plane:
            tiles[count] = block.first + self.offsets[_slot_of(plane & -plane)]
            plane &= plane - 1
            count += 1
        return count

    def find(self, blocks: list[Block]) -> None:
        """Mark the crowded tiles of each block, and name their groups."""
        if self.is_stale:
            self.is_stale = False
            for tile in range(self.board.count):
                self.up[tile] = self.parents[tile]
        self.joined_count = 0
        for block in blocks:
            if block.open:
                self._cut_at_tops(block)
        for slot in range(self.joined_count):
            tile = self.joined[slot]
            top = self.group[tile] = self._top_of(tile)
            self.members[top] = 0
        for slot in range(self.joined_count):
            self.members[self.group[self.joined[slot]]] += 1
        slot = 0
        for block in blocks:
            if block.open:
                slot = self._mark_crowded(block, slot)

    def compare(self, block: Block) -> None:
        """Tell a block which groups meet at each tile that may close a ring."""
        suspects = block.ring_suspects()
        for side in range(4):
            block.meets_own[side] = block.meets_next[side] = block.meets_opposite[side] = 0
        while suspects:
            bit = suspects & -suspects
            suspects ^= bit
            tile = block.first + self.offsets[_slot_of(bit)]
            own, around = self.group[tile], [0, 0, 0, 0]
            for side in range(4):
                around[side] = self.group[self.board.beside[4 * tile + side]]
            for side in range(4):
                block.meets_own[side] |= bit * (around[side] == own)
                block.meets_next[side] |= bit * (around[side] == around[side + 1 & 3])
            for side in range(2):
                block.meets_opposite[side] |= bit * (around[side] == around[side + 2])

    def _joined_in(self, block: Block) -> int:
        linked = 0
        for side in range(4):
            linked |= block.ends[side] & ~block.undecided[side]
        return linked & block.open

    def _cut_at_tops(self, block: Block) -> None:
        plane, count = self._joined_in(block), self.joined_count
        while plane:
            bit = plane & -plane
            plane ^= bit
            tile = self.joined[count] = block.first + self.offsets[_slot_of(bit)]
            count += 1
            is_top = block.undecided[self.homeward[tile] & 3] & bit != 0
            self.up[tile] += is_top * (tile - self.up[tile])
        self.joined_count = count

    def _top_of(self, tile: int) -> int:
        """A top is above itself, so two steps are always safe, and spare most of the branches."""
        top = self.up[self.up[tile]]
        while self.up[top] != top:
            above = self.up[top] = self.up[self.up[top]]
            top = above
        self.up[tile] = top
        return top

    def _mark_crowded(self, block: Block, slot: int) -> int:
        """Mark the crowded tiles, and undo the cuts, as those cables may be known next time."""
        plane, crowded = self._joined_in(block), 0
        while plane:
            bit = plane & -plane
            plane ^= bit
            tile = self.joined[slot]
            slot += 1
            top = self.group[tile]
            crowded |= bit * (self.members[top] > 1)
            self.up[top] = self.parents[top]
        block.mark_crowded(crowded)
        return slot

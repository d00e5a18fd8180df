"""A rectangle of up to 64 square tiles that stand solved, with each rule as operations on words.

plane      a word with one bit for each tile of the block, row after row
ends       for each side, the plane of the tiles that have a cable end there
turns      for each turn but 0, which is the answer, the plane of the tiles that may still take it
undecided  for each side, the plane of the tiles whose options disagree there
crowded    open, and in one group with another open tile
tip        with the only free end of its group
news       the sides that a round has decided, for the tiles beside them to hear in the next
stirred    with news waiting; a board has a bit for each of its blocks

News is kept twice over, for even and for odd rounds, so that all the blocks of one round see the
same state. C unrolls every loop over sides and turns.
"""

from __future__ import annotations

from array import array

from netforge.kinds.net.board import Board

MOST_COLUMNS = 16


def _count(plane: int) -> int:
    """Count the bits that are set, by summing them in pairs, then fours, then bytes."""
    mask, ones = 0xFFFFFFFFFFFFFFFF, 0x0101010101010101
    plane -= plane >> 1 & 0x55 * ones
    plane = (plane & 0x33 * ones) + (plane >> 2 & 0x33 * ones)
    return (((plane + (plane >> 4)) & 0x0F * ones) * ones & mask) >> 56


def _rotated(plane: int, steps: int) -> int:
    mask = 0xFFFFFFFFFFFFFFFF
    return plane << steps & mask | plane >> (-steps & 63)


def _just_one(north: int, east: int, south: int, west: int) -> int:
    return (north ^ east ^ south ^ west) & ~(north & east | south & west)


class Block:
    def __init__(
        self, board: Board, first: int, stride: int, number: int, stirred: array[int]
    ) -> None:
        """The block starts at tile `first`. A row has `stride` bits, even if it is cut short."""
        self.board, self.first, self.stride = board, first, stride
        self.number, self.stirred, self.width = number, stirred, board.grid.width
        self.columns = min(stride, self.width - first % self.width)
        self.rows = min(64 // stride, board.grid.height - first // self.width)
        self.ends, self.turns, self.undecided = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]
        self.passable, self.seen, self.rim = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]
        self.news = [0, 0, 0, 0, 0, 0, 0, 0]
        # For each side, the tiles whose neighbour there is in one group with the tile itself, with
        # its neighbour on the next side, or with the one opposite. Right only for crowded tiles.
        self.meets_own, self.meets_next = [0, 0, 0, 0], [0, 0, 0, 0]
        self.meets_opposite = [0, 0, 0, 0]
        self.computers = self.crowded = self.tips = self.open = self.narrowed = 0
        self.open_count = self.loops = self.islands = 0
        for _ in range(self.rows):
            self.rim[3] = self.rim[3] << stride | 1
        self.rim[0], self.rim[1] = (1 << self.columns) - 1, self.rim[3] << self.columns - 1
        self.rim[2] = self.rim[0] << (self.rows - 1) * stride

    def lie_among(self, above: Block, right: Block, below: Block, left: Block) -> None:
        """Blocks wrap round on a bounded board too, where no rule looks across the edge."""
        self.above, self.right, self.below, self.left = above, right, below, left
        wraps = self.board.grid.wraps
        self.is_stacked, self.is_flanked = wraps or above is not self, wraps or left is not self
        # These rotations, by side, bring each tile the bit of its neighbour there: from within
        # the block, and from the block beyond.
        self.inner_steps = [self.stride, 63, 64 - self.stride, 1]
        self.outer_steps = [
            (1 - above.rows) * self.stride & 63,
            self.columns - 1,
            (self.rows - 1) * self.stride,
            1 - left.columns & 63,
        ]
        self.stir_words, self.stir_bits = [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]
        self._locate(0, above)
        self._locate(1, right)
        self._locate(2, below)
        self._locate(3, left)
        self._locate(4, self)

    def read_closed_sides(self) -> None:
        self._read(self.board.closed)
        for side in range(4):
            self.passable[side] = self.rim[0] * self.rim[3] & ~self.seen[side]

    def apply_edge_rule(self) -> int:
        """Take up the tiles as they are now, apply the edge rule, and count those narrowed."""
        self._read(self.board.tiles)
        for side in range(4):
            self.ends[side], self.undecided[side] = self.seen[side], self.passable[side]
            self.news[side] = self.news[4 + side] = 0
        north, east, south, west = self.ends[0], self.ends[1], self.ends[2], self.ends[3]
        self.turns[2] = self.turns[3] = (north ^ south) | (east ^ west)
        self.turns[1] = self.turns[2] | (north ^ east)
        self.computers, self.open_count = _just_one(north, east, south, west), 0
        self.narrowed = self._decide(
            ~self.passable[0], ~self.passable[1], ~self.passable[2], ~self.passable[3]
        )
        return _count(self.narrowed)

    def copy(self, other: Block) -> None:
        """Take on the state of the same block of another solver, which has no news waiting."""
        for side in range(4):
            self.ends[side], self.undecided[side] = other.ends[side], other.undecided[side]
            self.turns[side] = other.turns[side]
            self.news[side] = self.news[4 + side] = 0
        self.open, self.open_count = other.open, other.open_count

    def apply_pair_rule(self) -> int:
        own = self.computers
        narrowed = self._decide(
            own & self._across(0, own, self.above.computers),
            own & self._across(1, own, self.right.computers),
            own & self._across(2, own, self.below.computers),
            own & self._across(3, own, self.left.computers),
        )
        self.narrowed |= narrowed
        return _count(narrowed)

    def apply_neighbour_rule(self, parity: int) -> int:
        """Take a whole round with the news of this parity, and count the tiles narrowed."""
        first = 4 * parity
        north, east = self.news[first], self.news[first + 1]
        south, west = self.news[first + 2], self.news[first + 3]
        for side in range(4):
            self.news[first + side] = 0
        narrowed = self._decide(north, east, south, west)
        self._tell(1 - parity, north, east, south, west)
        return _count(narrowed)

    def settle(self, parity: int, sees_rings: bool) -> None:
        """Follow the news to its end within the block, and only then tell the blocks beside it.

        `sees_rings`: also keep any four tiles that meet at a corner from closing a ring.
        """
        first, stride = 4 * parity, self.stride
        north, east = self.news[first], self.news[first + 1]
        south, west = self.news[first + 2], self.news[first + 3]
        for side in range(4):
            self.news[first + side], self.seen[side] = 0, self.undecided[side]
        inner_east, inner_south = ~self.rim[1], ~self.rim[2]
        while True:
            self._decide(north, east, south, west)
            for side in range(4):
                self.undecided[side] = self._undecided(side)
            # Each border within the block, at the tile to its left or above it.
            across = self.undecided[1] & self.undecided[3] >> 1
            down = self.undecided[2] & self.undecided[0] >> stride
            if sees_rings:  # of the four borders at a corner, three links close the fourth
                linked_across, linked_down = self.ends[1] & ~across, self.ends[2] & ~down
                corners = inner_east & inner_south
                upright = linked_down & linked_down >> 1 & corners
                level = linked_across & linked_across >> stride & corners
                across &= ~(upright & linked_across >> stride | (upright & linked_across) << stride)
                down &= ~(level & linked_down >> 1 | (level & linked_down) << 1)
            north = self.undecided[0] & ~(down << stride | self.rim[0])
            east = self.undecided[1] & ~across & inner_east
            south = self.undecided[2] & ~down & inner_south
            west = self.undecided[3] & ~(across << 1 | self.rim[3])
            if not north | east | south | west:
                break
        north, east = self.seen[0] ^ self.undecided[0], self.seen[1] ^ self.undecided[1]
        south, west = self.seen[2] ^ self.undecided[2], self.seen[3] ^ self.undecided[3]
        self._tell_beyond(parity, north, east, south, west)

    def mark_crowded(self, crowded: int) -> None:
        self.crowded = crowded
        for side in range(4):
            self.seen[side] = self.ends[side] & self.undecided[side]
        self.tips = _just_one(self.seen[0], self.seen[1], self.seen[2], self.seen[3]) & ~crowded

    def ring_suspects(self) -> int:
        """Find the tiles with two crowded ones among themselves and those they may link to."""
        once = own = self.crowded
        self.seen[0] = self.undecided[0] & self._across(0, own, self.above.crowded)
        self.seen[1] = self.undecided[1] & self._across(1, own, self.right.crowded)
        self.seen[2] = self.undecided[2] & self._across(2, own, self.below.crowded)
        self.seen[3] = self.undecided[3] & self._across(3, own, self.left.crowded)
        twice = 0
        for side in range(4):
            twice |= once & self.seen[side]
            once |= self.seen[side]
        return twice

    def apply_network_rules(self) -> bool:
        """Apply loop and island, once the groups of `ring_suspects` have been compared.

        With no ring, a turn makes an island if its tile is not crowded and each new end meets a
        tip. That is never the whole board: the answer's new ends would meet the same tiles.
        """
        own = self.tips
        north = self.undecided[0] & ~self._across(0, own, self.above.tips)
        east = self.undecided[1] & ~self._across(1, own, self.right.tips)
        south = self.undecided[2] & ~self._across(2, own, self.below.tips)
        west = self.undecided[3] & ~self._across(3, own, self.left.tips)
        self.loops = self.islands = 0
        for turn in range(1, 4):
            roomy = self.crowded | north & self._end(0, turn) | east & self._end(1, turn)
            roomy |= south & self._end(2, turn) | west & self._end(3, turn)
            ringing, sealing = self.turns[turn] & self._ringing(turn), self.turns[turn] & ~roomy
            self.loops += _count(ringing)
            self.islands += _count(sealing)
            self.turns[turn] &= ~(ringing | sealing)
            self.narrowed |= ringing | sealing
        return self.narrowed != 0

    def rule_out(self, bit: int, options: int) -> None:
        for turn in range(1, 4):
            lost = self.turns[turn] & bit * (options >> turn & 1)
            self.turns[turn] ^= lost
            self.narrowed |= lost

    def commit(self, parity: int) -> int:
        """End a round of any other rule, and count the tiles narrowed."""
        self._tell(parity, 0, 0, 0, 0)
        narrowed, self.narrowed = self.narrowed, 0
        return _count(narrowed)

    def recount(self) -> int:
        """Bring `open` up to date, and return by how many tiles it has grown."""
        self.open, before = self.turns[1] | self.turns[2] | self.turns[3], self.open_count
        self.open_count = _count(self.open)
        return self.open_count - before

    def _tell(self, parity: int, north: int, east: int, south: int, west: int) -> None:
        """Pass on the sides just decided, but not these, which came from the tiles beside."""
        north, east = self._newly_decided(0) & ~north, self._newly_decided(1) & ~east
        south, west = self._newly_decided(2) & ~south, self._newly_decided(3) & ~west
        first = 4 * parity
        inner_north, inner_south = north & ~self.rim[0], south & ~self.rim[2]
        inner_east, inner_west = east & ~self.rim[1], west & ~self.rim[3]
        stride = self.stride
        self.news[first] |= inner_south << stride
        self.news[first + 1] |= inner_west >> 1
        self.news[first + 2] |= inner_north >> stride
        self.news[first + 3] |= inner_east << 1
        self._stir(parity, 4, inner_north | inner_east | inner_south | inner_west)
        self._tell_beyond(parity, north, east, south, west)

    def _tell_beyond(self, parity: int, north: int, east: int, south: int, west: int) -> None:
        if self.is_stacked:
            self._send_out(parity, 0, north, self.above)
            self._send_out(parity, 2, south, self.below)
        if self.is_flanked:
            self._send_out(parity, 1, east, self.right)
            self._send_out(parity, 3, west, self.left)

    def _send_out(self, parity: int, side: int, news: int, beyond: Block) -> None:
        facing = side ^ 2
        outer = _rotated(news & self.rim[side], beyond.outer_steps[facing])
        outer &= beyond.undecided[facing]
        beyond.news[4 * parity + facing] |= outer
        self._stir(parity, side, outer)

    def _newly_decided(self, side: int) -> int:
        before, self.undecided[side] = self.undecided[side], self._undecided(side)
        return before ^ self.undecided[side]

    def _undecided(self, side: int) -> int:
        undecided = 0
        for turn in range(1, 4):
            undecided |= self.turns[turn] & self._differing(side, turn)
        return undecided

    def _stir(self, parity: int, side: int, news: int) -> None:
        self.stirred[self.stir_words[side] + parity] |= self.stir_bits[side] * (news != 0)

    def _locate(self, side: int, block: Block) -> None:
        bit = 1
        self.stir_words[side], self.stir_bits[side] = (
            block.number // 64 * 2,
            bit << block.number % 64,
        )

    def _read(self, masks: array[int]) -> None:
        """Set `seen` to the planes of these masks. A row's four are built in one word."""
        spread, lanes = 0x0000200040008001, 0x0001000100010001  # bit s goes to bit 16 * s
        self.seen = [0, 0, 0, 0]
        for row in range(self.rows):
            first, sides = self.first + row * self.width, 0
            for tile in range(first + self.columns - 1, first - 1, -1):
                sides = 2 * sides + (masks[tile] * spread & lanes)
            for side in range(4):
                self.seen[side] |= (sides >> 16 * side & 0xFFFF) << row * self.stride

    def _decide(self, north: int, east: int, south: int, west: int) -> int:
        """Fix these sides as the answer has them. Return the plane of the tiles narrowed."""
        narrowed = 0
        for turn in range(1, 4):
            wrong = north & self._differing(0, turn) | east & self._differing(1, turn)
            wrong |= south & self._differing(2, turn) | west & self._differing(3, turn)
            narrowed |= self.turns[turn] & wrong
            self.turns[turn] &= ~wrong
        return narrowed

    def _ringing(self, turn: int) -> int:
        ringing = 0
        for side in range(4):
            meeting = self.crowded & self.meets_own[side]
            meeting |= self._reaching(side + 1 & 3, turn) & self.meets_next[side]
            meeting |= self._reaching(side + 2 & 3, turn) & self.meets_opposite[side]
            ringing |= self._reaching(side, turn) & meeting
        return ringing

    def _reaching(self, side: int, turn: int) -> int:
        """Find the tiles that this turn would newly link to a crowded one on this side."""
        return self._end(side, turn) & self.seen[side]

    def _end(self, side: int, turn: int) -> int:
        return self.ends[side - turn & 3]

    def _differing(self, side: int, turn: int) -> int:
        return self.ends[side] ^ self._end(side, turn)

    def _across(self, side: int, own: int, beyond: int) -> int:
        """Bring each tile the bit of the tile on this side of it, in this block or the next."""
        inner = _rotated(own, self.inner_steps[side]) & ~self.rim[side]
        return inner | _rotated(beyond, self.outer_steps[side]) & self.rim[side]

"""The first layer of the logic solver: the edge, pair and neighbour rules, which are the easy ones.

options  the turns that a tile may still take; turn 0 is the position in which it stands
state    256 * piece + options, which is also the tile's index in the tables
round    every rule in play reads `state` and narrows `after`; then the changes are committed
wave     the tiles whose options changed in the last round
port     one side of one tile, as 8 * tile + side
news     the ports that the last round decided, and that the tile beside has yet to hear of

The inner loops count and append by arithmetic, since a branch there would be mispredicted about
half of the time.
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints
from netforge.engine.reasoner import Reasoner
from netforge.kinds.net.board import Board

RULES = ("edge", "neighbour", "pair", "loop", "island")
EDGE, NEIGHBOUR, PAIR = range(3)


def _is_open(state: int) -> bool:
    return state & (state - 1) & 255 != 0


class NeighbourSolver(Reasoner):
    """The record gets (rule, tile, options left)."""

    def __init__(self, board: Board) -> None:
        Reasoner.__init__(self, RULES, board.count)
        self.board = board
        self.tables = board.tables
        count = board.count
        self.state, self.after = ints(count + 1), ints(count + 1)
        self.cables = ints(count + 1)  # the sides on which every option has an end
        self.shared = ints(count + 1)  # the sides that can bring the tile beside no more news
        self.wave, self.narrowed = ints(count + 1), ints(count + 1)
        self.before = ints(count + 1)  # for each tile of the wave, its state a round ago
        self.news = ints(count * board.stride + 4)
        self.is_computer = ints(count + 1)
        # These are the grid's tables, which see through walls, indexed by port.
        self.beside, self.facing = ints(8 * count), bytearray(8 * count)
        self._list_ports()

    def _list_ports(self) -> None:
        grid = self.board.grid
        for tile in range(grid.count):
            for side in range(grid.stride):
                slot = tile * grid.stride + side
                self.beside[8 * tile + side] = grid.beside[slot]
                self.facing[8 * tile + side] = grid.facing[slot]

    def start(self) -> None:
        """Take up the board as it is now, and apply the edge and pair rules."""
        board, count = self.board, self.board.count
        self.grade.reset(board.filled)
        computers = self._apply_edge_rule()
        if board.filled > 2:
            # A constant number of sides lets C unroll the loop over them.
            if board.stride == 4:
                self._apply_pair_rule(computers, 4)
            else:
                self._apply_pair_rule(computers, board.stride)
        offer = listed = 0
        for tile in range(count):
            state = self.after[tile]
            has_changed = state != self.state[tile]
            offer += has_changed
            self.narrowed[listed] = tile
            listed += has_changed | (not _is_open(state))
        self.narrowed_count, self.unsettled, self.broken = listed, count, False
        self._take_wave()
        self.active_count = -1  # groups are set up only if the easy rules stall
        self.what_if_work = 0
        self.grade.note_round(0, offer)
        if self.record is not None:
            for tile in range(count):
                inside = self.tables.avoiding[(self.state[tile] & ~255) + board.closed[tile]]
                inside &= 1 if board.locked[tile] else inside
                self.record += [(EDGE, tile, inside), (PAIR, tile, self.options_of(tile))]

    def _apply_edge_rule(self) -> int:
        """Give each tile its first state. List the computers in `wave`, and return how many."""
        board, tables = self.board, self.tables
        narrowed = computers = 0
        for tile in range(board.count):
            mask, closed = board.tiles[tile], board.closed[tile]
            row = 256 * (board.cross[tile] + mask)
            given = tables.avoiding[row] & (1 if board.locked[tile] else 255)
            inside = given & tables.avoiding[row + closed]
            is_computer = tables.ends[mask] == 1
            self.state[tile], self.after[tile] = row + given, row + inside
            self.cables[tile], self.shared[tile] = 0, closed
            self.is_computer[tile] = is_computer
            self.wave[computers] = tile
            computers += is_computer
            narrowed += inside != given
        self.grade.used[EDGE] = narrowed
        return computers

    def _apply_pair_rule(self, computers: int, stride: int) -> None:
        narrowed = 0
        for slot in range(computers):
            tile, partners = self.wave[slot], 0
            for side in range(stride):
                partners |= self.is_computer[self.board.beside[tile * stride + side]] << side
            before = self.after[tile]
            row = before & ~255
            left = self.after[tile] = before & (row | self.tables.avoiding[row + partners])
            narrowed += left != before
        self.grade.used[PAIR] = narrowed

    def follow_easy_rules(self) -> None:
        while self.wave_count and not self.broken:
            self.pass_news()
            self.end_round()
            self.grade.used[NEIGHBOUR] += self.wave_count
            self.grade.note_round(0, self.wave_count)

    def pass_news(self) -> None:
        """Apply the neighbour rule: narrow the tile beside each piece of news to what fits it.

        A side on which all of a tile's options agree binds the tile beside it. Only sides that
        have just been decided are news, so each border is crossed about once in a solve.
        """
        tables, listed = self.tables, self.narrowed_count
        for slot in range(self.news_count):
            port = self.news[slot]
            has_cable = self.cables[port >> 3] >> (port & 7) & 1
            other, side = self.beside[port], self.facing[port]
            before = self.after[other]
            left = before & tables.fitting[16 * (before >> 8) + 2 * side + has_cable]
            is_first_loss = (left != before) & (before == self.state[other])
            self.after[other] = left
            self.shared[other] |= 1 << side
            self.narrowed[listed] = other
            listed += is_first_loss
        self.narrowed_count = listed

    def options_of(self, tile: int) -> int:
        return self.state[tile] & 255

    def list_open_places(self, places: array[int]) -> int:
        found, is_listed = 0, self.active_count >= 0
        for slot in range(self.active_count if is_listed else self.board.count):
            tile = places[found] = self.active[slot] if is_listed else slot
            found += _is_open(self.state[tile])
        return found

    def rule_out(self, tile: int, options: int) -> None:
        """Drop these options after this round. A tile is listed when it first loses any."""
        before = self.after[tile]
        left = self.after[tile] = before & ~(options & 255)
        self.narrowed[self.narrowed_count] = tile
        self.narrowed_count += (left != before) & (before == self.state[tile])

    def commit(self) -> None:
        self.end_round()

    def empties_a_tile(self) -> bool:
        """Say if the round in hand leaves some tile no option."""
        is_emptied = False
        for slot in range(self.narrowed_count):
            is_emptied |= self.after[self.narrowed[slot]] & 255 == 0
        return is_emptied

    def forget_round(self) -> None:
        """Drop what the round in hand has narrowed, instead of committing it."""
        for slot in range(self.narrowed_count):
            tile = self.narrowed[slot]
            state = self.after[tile] = self.state[tile]
            self.shared[tile] = self.tables.known[state] >> 8
        self.narrowed_count = 0

    def end_round(self) -> None:
        self._take_wave()
        if self.record is not None:
            # What another rule took is already on record, so the rest is the neighbour rule's.
            for slot in range(self.wave_count):
                self.record.append((NEIGHBOUR, self.wave[slot], self.options_of(self.wave[slot])))

    def _take_wave(self) -> None:
        """Make the narrowed tiles the wave, and list their news."""
        if self.board.stride > 4:  # a constant argument lets C make a loop for each case
            self._list_news(True)
        else:
            self._list_news(False)

    def _list_news(self, has_many_sides: bool) -> None:
        settled = news_count = 0
        emptied = False
        for slot in range(self.narrowed_count):
            tile = self.narrowed[slot]
            state, shared = self.after[tile], self.shared[tile]
            known = self.tables.known[state]
            self.wave[slot], self.before[slot] = tile, self.state[tile]
            self.state[tile], self.cables[tile] = state, known & 255
            self.shared[tile] = known >> 8
            settled += not _is_open(state)
            emptied |= state & 255 == 0
            sides = known >> 8 & ~shared
            news_count = self._add_ports(news_count, tile, sides & 15, 0)
            if has_many_sides:
                news_count = self._add_ports(news_count, tile, sides >> 4, 4)
        self.wave_count, self.narrowed_count = self.narrowed_count, 0
        self.news_count = news_count
        self.unsettled -= settled
        self.broken |= emptied

    def _add_ports(self, length: int, tile: int, sides: int, offset: int) -> int:
        """Append up to four sides, counted from `offset`, to `news`. Return its new length.

        Four are written whatever their number, which C does in one vector store with no branch.
        """
        row, port, count = 4 * sides, 8 * tile + offset, self.tables.ends[sides]
        first, second = self.tables.sides_in[row], self.tables.sides_in[row + 1]
        third, fourth = self.tables.sides_in[row + 2], self.tables.sides_in[row + 3]
        self.news[length], self.news[length + 1] = port + first, port + second
        self.news[length + 2], self.news[length + 3] = port + third, port + fourth
        return length + count

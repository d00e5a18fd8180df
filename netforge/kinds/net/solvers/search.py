"""A search that counts a board's solutions. It shares no rule with the logic solver.

It decides borders, each a cable or a gap, and backs up when a tile cannot match its borders, a
ring closes or a part is sealed off.
"""

from netforge.core.buffers import ints
from netforge.engine.counter import Counter
from netforge.engine.groups import Groups
from netforge.kinds.net.board import Board

# A tile's state has three fields: sides known to be cables, sides known to be gaps, and turns
# of the dealt mask that the search has ruled out.
GAPS, BANS = 8, 16
FIELD = 255  # all eight sides or turns; the sides that a tile lacks count as gaps


class NetCounter(Counter):
    def __init__(self, board: Board) -> None:
        count, sides = board.count, board.stride
        Counter.__init__(self, count, sides * count)
        self.board = board
        self.tables = board.tables
        self.places = count
        self.state = ints(count + 1)
        self.groups = Groups(count, count * sides // 2)
        # A tile's state changes at most once for each side and each turn.
        self.trail = ints(2 * 2 * sides * count)
        self.pending = ints((sides + 2) * count)
        self.guesses = ints(3 * sides * count)  # each one's turn, trail length and links
        self.clashes = ints(8 * self.tables.pieces)  # at 8 * piece + turn: what rules that turn out
        for at in range(8 * self.tables.pieces):
            mask = self.tables.turned[at]
            self.clashes[at] = FIELD ^ mask | mask << GAPS | 1 << (BANS + (at & 7))

    def count(self) -> int:
        board = self.board
        ends = 0
        for tile in range(board.count):
            ends += self.tables.ends[board.tiles[tile]]
        if ends & 1 or not board.filled or (board.is_tree and ends != 2 * board.filled - 2):
            return 0
        return self.search(2000 + 10 * board.count, 10_000_000 + 1000 * board.count)

    def guess(self, tile: int, depth: int) -> bool:
        turn = 0
        while not self._is_possible(tile, turn):
            turn += 1
        self.guesses[3 * depth] = turn
        self.guesses[3 * depth + 1] = self.trail_length
        self.guesses[3 * depth + 2] = self.groups.links
        return self._ban(tile, FIELD ^ 1 << turn)

    def guess_otherwise(self, tile: int, depth: int) -> bool:
        self._undo(self.guesses[3 * depth + 1], self.guesses[3 * depth + 2])
        return self._ban(tile, 1 << self.guesses[3 * depth])

    def start(self) -> bool:
        board = self.board
        self.groups.reset(board.count)
        self.trail_length, self.pending_count = 0, 0
        for tile in range(board.count):
            gaps = board.closed[tile] | (FIELD ^ board.cross[tile])
            # Turns that repeat a mask are banned, or a straight would count twice.
            piece = board.cross[tile] + board.tiles[tile]
            turns = 1 if board.locked[tile] else self.tables.positions[piece]
            self.state[tile] = gaps << GAPS | (FIELD >> turns << turns) << BANS
            self.groups.free[tile] = self.tables.ends[board.tiles[tile]]
            self.pending[self.pending_count] = tile
            self.pending_count += (board.closed[tile] != 0) | (turns == 1)
        return self._spread()

    def _spread(self) -> bool:
        """Decide every border on which a pending tile's possible turns agree."""
        board, tables = self.board, self.tables
        while self.pending_count:
            self.pending_count -= 1
            self.work_left -= 1
            tile = self.pending[self.pending_count]
            state, piece = self.state[tile], board.cross[tile] + board.tiles[tile]
            always, ever = -1, 0
            for turn in range(board.stride):
                mask = tables.turned[8 * piece + turn]
                fits = 0 if state & self.clashes[8 * piece + turn] else -1
                always &= mask | ~fits
                ever |= mask & fits
            if always < 0:
                return False
            news = (always | (FIELD ^ ever)) & ~(state | state >> GAPS)
            while news:
                side = tables.first_side[news]
                news &= news - 1
                if not self._decide(tile, side, always >> side & 1):
                    return False
        return True

    def _decide(self, tile: int, side: int, is_cable: int) -> bool:
        board, groups = self.board, self.groups
        slot = tile * board.stride + side
        other, back = board.beside[slot], board.facing[slot]
        if other == tile and self.state[tile] & (1 | 1 << GAPS) << side:
            return True  # on a one-wide torus, decided just now from its other side
        field = 0 if is_cable else GAPS
        self._add(tile, 1 << (field + side))
        self._add(other, 1 << (field + back))
        self.pending[self.pending_count] = other
        self.pending_count += 1
        if not is_cable:
            return True
        here, there = groups.root(tile), groups.root(other)
        if here == there and board.is_tree:
            return False
        group = groups.link(here, there, 1)
        return groups.free[group] > 0 or groups.size[group] == board.filled

    def _ban(self, tile: int, turns: int) -> bool:
        self._add(tile, turns << BANS)
        self.pending[0] = tile
        self.pending_count = 1
        return self._spread()

    def look_ahead(self) -> bool:
        """Try every turn of every tile, banning those that fail at once, until none does.

        It also picks `most_telling`: the tile whose least telling turn decides the most.
        """
        board = self.board
        has_banned = True
        while has_banned and self.may_go_on():
            has_banned = False
            self.most_telling, most = board.count, 0
            tile = self.first_undecided(0)
            while tile < board.count and self.may_go_on():
                least = 1 << 30
                for turn in range(board.stride):
                    if not self._is_possible(tile, turn):
                        continue
                    trail_length, links = self.trail_length, self.groups.links
                    survives = self._ban(tile, FIELD ^ 1 << turn)
                    least = min(least, self.trail_length - trail_length)
                    self._undo(trail_length, links)
                    if not survives:
                        has_banned = True
                        if not self._ban(tile, 1 << turn):
                            return False
                if least > most:
                    self.most_telling, most = tile, least
                tile = self.first_undecided(tile + 1)
        return True

    def first_undecided(self, tile: int) -> int:
        count, first = self.board.count, tile
        while tile < count and (self.state[tile] | self.state[tile] >> GAPS) & FIELD == FIELD:
            tile += 1
        self.work_left -= (tile - first) >> 5
        return tile

    def _is_possible(self, tile: int, turn: int) -> bool:
        piece = self.board.cross[tile] + self.board.tiles[tile]
        return not self.state[tile] & self.clashes[8 * piece + turn]

    def _add(self, tile: int, facts: int) -> None:
        self.trail[self.trail_length] = tile
        self.trail[self.trail_length + 1] = self.state[tile]
        self.trail_length += 2
        self.state[tile] |= facts

    def _undo(self, trail_length: int, links: int) -> None:
        while self.trail_length > trail_length:
            self.trail_length -= 2
            self.state[self.trail[self.trail_length]] = self.trail[self.trail_length + 1]
        self.groups.undo(links)

    def keep_solution(self, number: int) -> None:
        kept = self.second if number else self.first
        for tile in range(self.board.count):
            kept[tile] = self.state[tile] & FIELD

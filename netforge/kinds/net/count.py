"""A search that counts a board's solutions. It shares no rule with the logic solver.

It decides borders, each a cable or a gap, and backs up when a tile cannot match its borders, a
ring closes or a part is sealed off.
"""

from netforge.core.buffers import ints
from netforge.core.groups import Groups
from netforge.kinds.net.board import Board

GAVE_UP = -1
# A tile's state has three fields: sides known to be cables, sides known to be gaps, and turns
# of the dealt mask that the search has ruled out.
GAPS, BANS = 6, 12


class Counter:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.shapes = board.shapes
        count, sides = board.count, board.sides
        self.state = ints(count + 1)
        self.groups = Groups(count, count * sides // 2)
        # A tile's state changes at most once for each side and each turn.
        self.trail = ints(2 * 2 * sides * count)
        self.pending = ints((sides + 2) * count)
        self.guesses = ints(4 * sides * count)
        self.solutions = ints(2 * count)  # the first, then the second
        self.clashes = ints(8 << sides)  # at 8 * mask + turn: the facts that rule that turn out
        for dealt in range(1 << sides):
            for turn in range(sides):
                mask = self.shapes.turned[8 * dealt + turn]
                clashes = self.shapes.cross ^ mask | mask << GAPS | 1 << (BANS + turn)
                self.clashes[8 * dealt + turn] = clashes

    def count(self) -> int:
        """0, 1, 2 for more than one, or GAVE_UP."""
        board = self.board
        ends = 0
        for tile in range(board.count):
            ends += self.shapes.ends[board.tiles[tile]]
        if ends & 1 or not board.filled or (board.is_tree and ends != 2 * board.filled - 2):
            return 0
        # Looking ahead costs more than it saves on most boards, but the rest are lost without it.
        found = self._search(False, 2000 + 10 * board.count)
        return found if found != GAVE_UP else self._search(True, 10_000_000 + 1000 * board.count)

    def _search(self, looks_ahead: bool, work_limit: int) -> int:
        self.work_left = work_limit
        found = depth = tile = 0
        is_alive = self._start()
        while self.work_left > 0:
            if is_alive and looks_ahead:
                is_alive = self._ban_failing_turns()
                tile = self.most_telling
            elif is_alive:
                tile = self._first_undecided(tile)
            if is_alive and tile < self.board.count:
                turn = 0
                while not self._is_possible(tile, turn):
                    turn += 1
                guess = 4 * depth
                self.guesses[guess], self.guesses[guess + 1] = tile, turn
                self.guesses[guess + 2] = self.trail_length
                self.guesses[guess + 3] = self.groups.links
                depth += 1
                is_alive = self._ban(tile, self.shapes.cross ^ 1 << turn)
                continue
            if self.work_left <= 0:
                break
            if is_alive:
                self._keep_solution(found)
                found += 1
            if found == 2 or not depth:
                return found
            depth -= 1
            guess = 4 * depth
            self._undo(self.guesses[guess + 2], self.guesses[guess + 3])
            tile = self.guesses[guess]
            is_alive = self._ban(tile, 1 << self.guesses[guess + 1])
        return GAVE_UP

    def _start(self) -> bool:
        board = self.board
        self.groups.reset(board.count)
        self.trail_length, self.pending_count = 0, 0
        for tile in range(board.count):
            gaps = 0
            for side in range(board.sides):
                gaps |= (board.beside[tile * board.sides + side] == board.count) << side
            # Turns that repeat a mask are banned, or a straight would count twice.
            turns = 1 if board.locked[tile] else self.shapes.positions[board.tiles[tile]]
            self.state[tile] = gaps << GAPS | (self.shapes.cross >> turns << turns) << BANS
            self.groups.free[tile] = self.shapes.ends[board.tiles[tile]]
            self.pending[self.pending_count] = tile
            self.pending_count += (gaps != 0) | (turns == 1)
        return self._spread()

    def _spread(self) -> bool:
        """Decide every border on which a pending tile's possible turns agree."""
        board, shapes = self.board, self.shapes
        cross = shapes.cross
        while self.pending_count:
            self.pending_count -= 1
            self.work_left -= 1
            tile = self.pending[self.pending_count]
            state, dealt = self.state[tile], board.tiles[tile]
            always, ever = -1, 0
            for turn in range(board.sides):
                mask = shapes.turned[8 * dealt + turn]
                fits = 0 if state & self.clashes[8 * dealt + turn] else -1
                always &= mask | ~fits
                ever |= mask & fits
            if always < 0:
                return False
            news = (always | (cross ^ ever)) & ~(state | state >> GAPS)
            while news:
                side = shapes.first_side[news]
                news &= news - 1
                if not self._decide(tile, side, always >> side & 1):
                    return False
        return True

    def _decide(self, tile: int, side: int, is_cable: int) -> bool:
        board, groups = self.board, self.groups
        other, back = board.beside[tile * board.sides + side], self.shapes.facing[side]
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

    def _ban_failing_turns(self) -> bool:
        """Try every turn of every tile, banning those that fail at once, until none does.

        It also picks `most_telling`: the tile whose least telling turn decides the most.
        """
        board = self.board
        has_banned = True
        while has_banned and self.work_left > 0:
            has_banned = False
            self.most_telling, most = board.count, 0
            tile = self._first_undecided(0)
            while tile < board.count and self.work_left > 0:
                least = 1 << 30
                for turn in range(board.sides):
                    if not self._is_possible(tile, turn):
                        continue
                    trail_length, links = self.trail_length, self.groups.links
                    survives = self._ban(tile, self.shapes.cross ^ 1 << turn)
                    least = min(least, self.trail_length - trail_length)
                    self._undo(trail_length, links)
                    if not survives:
                        has_banned = True
                        if not self._ban(tile, 1 << turn):
                            return False
                if least > most:
                    self.most_telling, most = tile, least
                tile = self._first_undecided(tile + 1)
        return True

    def _first_undecided(self, tile: int) -> int:
        cross, count, first = self.shapes.cross, self.board.count, tile
        while tile < count and (self.state[tile] | self.state[tile] >> GAPS) & cross == cross:
            tile += 1
        self.work_left -= (tile - first) >> 5
        return tile

    def _is_possible(self, tile: int, turn: int) -> bool:
        return not self.state[tile] & self.clashes[8 * self.board.tiles[tile] + turn]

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

    def _keep_solution(self, number: int) -> None:
        count = self.board.count
        for tile in range(count):
            self.solutions[number * count + tile] = self.state[tile] & self.shapes.cross

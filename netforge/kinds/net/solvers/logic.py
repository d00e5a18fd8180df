"""The logic solver: Net's rules, applied as a person would apply them.

It has three layers. neighbours.py has the easy rules, and links.py the groups; they explain the
terms. Here are the loop and island rules, and what-ifs.
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.links import LinkSolver
from netforge.kinds.net.solvers.neighbours import RULES

LOOP, ISLAND, NO_OBJECTION = RULES.index("loop"), RULES.index("island"), -1


def _bit_of(group: int, is_set: int) -> int:
    return is_set << (group & 31)


class Solver(LinkSolver):
    def __init__(self, board: Board, homeward: array[int] | None = None) -> None:
        """With `homeward` the tiles stand solved, so no what-if is wasted on their positions."""
        LinkSolver.__init__(self, board, homeward)
        self.joined = ints(board.stride + 1)  # groups
        self.reaching = ints(board.count + 1)  # for each group, a tile's options that reach it
        # A what-if's changes, each as a tile with its state and links. Each costs it an option.
        self.trail = ints(3 * board.stride * board.count)

    def _is_open(self, tile: int) -> bool:
        return self.state[tile] & (self.state[tile] - 1) & 255 != 0

    def give_away(self, tile: int) -> bool:
        if self.options_of(tile) == 1:  # only the position in which it stands
            return False
        self.keep_only(tile, 0)
        return True

    def network_round(self) -> int:
        self.take_new_links()
        if not self.broken:
            self._judge_positions(True)
            self.end_round()
        if not self.wave_count:  # what-ifs may follow
            for slot in range(self.active_count):
                self.harmless[self.active[slot]] = 0
        return self.wave_count

    def doubtful_options(self, tile: int) -> int:
        return self.state[tile] & (255 - self.tiles_are_solved) if self._is_open(tile) else 0

    def objection(self, tile: int, turn: int) -> int:
        """Return LOOP or ISLAND if that rule forbids this position, or else NO_OBJECTION."""
        board = self.board
        home = self.joined[0] = self.group[tile]
        joined_count, size, free = 1, self.size[home], self.free[home]
        new_ends = self.tables.turned[8 * (self.state[tile] >> 8) + turn] & ~self.linked[tile]
        while new_ends:
            side = self.tables.first_side[new_ends]
            new_ends &= new_ends - 1
            group = self.group[self.beside[8 * tile + side]]
            is_joined = False
            for slot in range(joined_count):
                is_joined |= self.joined[slot] == group
            if not is_joined:
                self.joined[joined_count] = group
                joined_count += 1
                size += self.size[group]
                free += self.free[group]
            elif board.is_tree and self.left_out != LOOP:
                return LOOP
            free -= 2
        is_sealed = free <= 0 and size < self.whole_size
        return ISLAND if is_sealed and self.left_out != ISLAND else NO_OBJECTION

    def rounds_to_refute(self, tile: int, turn: int, limit: int) -> int:
        """A trail of the changes takes them back, so a what-if costs only what it touches."""
        link_count, unsettled, doubts_all = self.link_count, self.unsettled, self.doubts_all
        self.rule_out(tile, 255 ^ 1 << turn)
        length = rounds = 0
        while rounds < limit and self.narrowed_count and not self.broken:
            rounds += 1
            self.end_round()
            length = self._extend_trail(length)
            has_linked = self.link_wave()
            if not self.broken:
                if has_linked or self.doubts_all:
                    self._judge_positions(False)
                self.pass_news()
                self.broken = self.empties_a_tile()
        refuted = self.broken

        if self.record is not None and self.narrowed_count:  # the last round goes on record too
            self.end_round()
            length = self._extend_trail(length)
        elif not (refuted or self.narrowed_count):
            self._note_harmless(length)
        self.forget_round()
        self._undo_trail(length)
        self.undo_joins(link_count)
        self.unsettled, self.doubts_all, self.broken = unsettled, doubts_all, False
        self.wave_count = self.news_count = 0
        self.note_what_if(rounds)
        return rounds if refuted else 0

    def _extend_trail(self, length: int) -> int:
        for slot in range(self.wave_count):
            tile = self.trail[length] = self.wave[slot]
            self.trail[length + 1], self.trail[length + 2] = self.before[slot], self.linked[tile]
            length += 3
        return length

    def _note_harmless(self, length: int) -> None:
        """A what-if has come to rest, and so would one from any tile that it settled."""
        for entry in range(length // 3):
            tile = self.trail[3 * entry]
            self.harmless[tile] |= self.state[tile] * (not self._is_open(tile))

    def _undo_trail(self, length: int) -> None:
        while length:
            length -= 3
            tile, state = self.trail[length], self.trail[length + 1]
            known = self.tables.known[state]
            self.state[tile] = self.after[tile] = state
            self.cables[tile], self.shared[tile] = known & 255, known >> 8
            self.linked[tile] = self.trail[length + 2]

    def _judge_positions(self, counts: bool) -> None:
        """Apply loop and island. `counts`: this is no what-if, so the grade hears of it."""
        self._list_doubted()
        count, self.doubted_count = self.doubted_count, 0
        for slot in range(count):
            tile = self.doubted[slot]
            self.is_doubted[tile] = 0
            # A constant number of sides lets C unroll the loops over them.
            if self.board.stride == 4:
                suspects = self._suspects(tile, 4)
            else:
                suspects = self._suspects(tile, self.board.sides[tile])
            if suspects:
                self._judge(tile, suspects >> 8, suspects & 255, counts)

    def _list_doubted(self) -> None:
        """Put every active tile in doubt, where the doubts that new links raise are not enough.

        Those do not cover the islands that rings make, where rings are allowed. And a record also
        names what another rule removes in that round.
        """
        allows_rings = not self.board.is_tree or self.left_out == LOOP
        if self.doubts_all or allows_rings or self.record is not None:
            for slot in range(self.doubted_count):
                self.is_doubted[self.doubted[slot]] = 0
            for slot in range(self.active_count):
                self.doubted[slot] = self.active[slot]
            self.doubted_count, self.doubts_all = self.active_count, False

    def _suspects(self, tile: int, sides: int) -> int:
        """Return 256 * the options that close a ring + those that may make an island with none.

        A ring needs two new ends that reach one group, or one that reaches the tile's own. Such an
        island needs each group that is joined to have no other free end.
        """
        state, linked, home = self.state[tile], self.linked[tile], self.group[tile]
        loose_ends = self.tables.ends[self.board.tiles[tile]] - self.tables.ends[linked]
        if not loose_ends:
            return 0
        known = self.tables.known[state]
        unlinked = (known | ~known >> 8) & ~linked & self.board.cross[tile]
        # A bit for each group, modulo 32. Their sum is their union only if all are different.
        total = union = _bit_of(home, 1)
        roomy = 0  # the sides that lead to a group with other free ends
        for side in range(sides):
            group = self.group[self.beside[8 * tile + side]]
            bit = _bit_of(group, unlinked >> side & 1)
            total += bit
            union |= bit
            roomy |= (self.free[group] > 1) << side
        sealing = state & self.tables.avoiding[(state & ~255) + (roomy & unlinked)]
        sealing *= self.free[home] == loose_ends
        return sealing if total == union else self._ringing(tile, unlinked, sides) << 8 | sealing

    def _ringing(self, tile: int, unlinked: int, sides: int) -> int:
        state, ringing = self.state[tile], 0
        self.reaching[self.group[tile]] = 255
        for side in range(sides):
            pointing = self.tables.with_end[8 * (state >> 8) + side] * (unlinked >> side & 1)
            group = self.joined[side] = self.group[self.beside[8 * tile + side]]
            ringing |= pointing & self.reaching[group]
            self.reaching[group] |= pointing
        self.reaching[self.group[tile]] = 0
        for side in range(sides):
            self.reaching[self.joined[side]] = 0
        return ringing & state

    def _judge(self, tile: int, ringing: int, sealing: int, counts: bool) -> None:
        suspects = ringing | sealing
        loops = ringing * (self.board.is_tree & (self.left_out != LOOP))
        while suspects:
            turn = self.tables.first_side[suspects]
            suspects &= suspects - 1
            rule = LOOP if loops >> turn & 1 else self.objection(tile, turn)
            if rule != NO_OBJECTION:
                self.rule_out(tile, 1 << turn)
                self.grade.used[rule] += counts
                if self.record is not None:
                    self.record.append((rule, tile, self.after[tile] & 255))

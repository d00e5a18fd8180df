"""The logic solver: Net's rules, applied as a person would apply them.

round    every rule in play reads `options` and narrows `after`; then the changes are committed
wave     the tiles whose options changed in the last round, and so have news for their neighbours
link     a cable that every remaining position of both its tiles has
active   a tile with an end that is not yet a link
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints, words
from netforge.core.groups import Groups
from netforge.core.reasoner import Reasoner
from netforge.kinds.net.board import Board

RULES = ("edge", "neighbour", "pair", "loop", "island")
EDGE, NEIGHBOUR, PAIR, LOOP, ISLAND = range(len(RULES))
NO_OBJECTION = -1


class Solver(Reasoner):
    """The record gets (rule, tile, options left)."""

    def __init__(self, board: Board, tiles_are_solved: bool) -> None:
        """If the board's tiles are known to stand solved, no what-if is wasted on them."""
        Reasoner.__init__(self, RULES, board.count)
        self.board = board
        self.shapes = board.shapes
        self.tiles_are_solved = tiles_are_solved
        count, sides = board.count, board.sides
        self.options, self.after = words(count + 1), words(count + 1)
        self.wave, self.narrowed = ints(count + 1), ints(count + 1)
        self.is_computer = words(count + 1)
        self.linked, self.new_links = ints(count + 1), ints(count * sides + 2)
        self.groups = Groups(count, count * sides // 2)
        self.joined, self.pointing = ints(sides + 1), words(sides)
        self.saved_options, self.saved_linked = words(count), ints(count)
        # At 4 * side + (1 if a tile may have an end there) + (2 if it may have none): what the
        # tile beside it may still be.
        self.matching = words(4 * sides)
        for side in range(sides):
            back = self.shapes.facing[side]
            self.matching[4 * side + 1] = self.shapes.with_end[back]
            self.matching[4 * side + 2] = self.shapes.without_end[back]
            self.matching[4 * side + 3] = self.shapes.with_end[back] | self.shapes.without_end[back]

    def start(self) -> None:
        """Take up the board as it is now, and apply the edge and pair rules."""
        if self.board.sides == 4:  # a constant lets C unroll the loops over sides
            self._start(4)
        else:
            self._start(6)

    def _start(self, sides: int) -> None:
        board, shapes, count = self.board, self.shapes, self.board.count
        self.grade.reset(board.filled)
        spares_pairs = board.filled <= 2
        for tile in range(count):
            self.is_computer[tile] = (shapes.ends[board.tiles[tile]] == 1) & (not spares_pairs)
        edges = pairs = offer = wave_count = unsettled = emptied = 0
        for tile in range(count):
            mask = board.tiles[tile]
            given = shapes.alone[mask] if board.locked[tile] else shapes.all_options[mask]
            inside = given & board.on_board[tile]
            paired = 0  # only a computer has these masks, so other tiles need no test
            for side in range(sides):
                paired |= self.is_computer[board.beside[tile * sides + side]] << (1 << side)
            options = inside & ~paired
            self.options[tile] = self.after[tile] = options
            edges += inside != given
            pairs += options != inside
            offer += options != given
            emptied += options == 0
            is_open = options & (options - 1) != 0
            unsettled += is_open
            self.wave[wave_count] = tile
            wave_count += (options != given) | (not is_open)
            if self.record is not None:
                self.record += [(EDGE, tile, inside), (PAIR, tile, options)]
        self.wave_count, self.narrowed_count, self.unsettled = wave_count, 0, unsettled
        self.active_count = -1  # groups are set up only if the easy rules stall
        self.what_if_work = 0
        self.broken = emptied != 0
        self.grade.used[EDGE], self.grade.used[PAIR] = edges, pairs
        self.grade.note_round(0, offer)

    def follow_easy_rules(self) -> None:
        while self.wave_count and not self.broken:
            self._bind_neighbours()
            self._commit()
            self.grade.used[NEIGHBOUR] += self.wave_count
            self.grade.note_round(0, self.wave_count)

    def is_open(self, tile: int) -> bool:
        return self.options[tile] & (self.options[tile] - 1) != 0

    def list_open_places(self, places: array[int]) -> int:
        found = 0
        for tile in range(self.board.count):
            places[found] = tile
            found += self.is_open(tile)
        return found

    def give_away(self, tile: int) -> bool:
        if not self.is_open(tile):
            return False
        self.keep_only(tile, self.board.tiles[tile])
        return True

    def network_round(self) -> int:
        self.update_links()
        if not self.broken:
            self._judge_positions(True)
            self._commit()
        return self.wave_count

    def failing_options(self, tile: int, rounds: int) -> int:
        given, shapes = self.board.tiles[tile], self.shapes
        failing = 0
        if self.is_open(tile):
            for steps in range(self.tiles_are_solved, shapes.positions[given]):
                mask = shapes.turned[8 * given + steps]
                if self.options[tile] >> mask & 1 and self.rounds_to_refute(tile, mask, rounds):
                    failing |= shapes.alone[mask]
        return failing

    def rule_out(self, tile: int, options: int) -> None:
        self._narrow(tile, ~options)

    def commit(self) -> None:
        self._commit()

    def update_links(self) -> None:
        board = self.board
        if self.active_count < 0:
            self.groups.reset(board.count)
            for tile in range(board.count):
                self.groups.free[tile] = self.shapes.ends[board.tiles[tile]]
                self.linked[tile] = 0
                self.active[tile] = tile
            self.active_count = board.count
        if board.sides == 4:
            self._link(self._find_known_cables(self.active, self.active_count, 4, 2))
        else:
            self._link(self._find_known_cables(self.active, self.active_count, 6, 3))
        kept = 0
        for slot in range(self.active_count):
            tile = self.active[kept] = self.active[slot]
            kept += self.shapes.ends[self.linked[tile]] != self.shapes.ends[board.tiles[tile]]
        self.active_count = kept

    def objection(self, tile: int, mask: int) -> int:
        """LOOP or ISLAND if that rule forbids this position, or else NO_OBJECTION."""
        board, groups = self.board, self.groups
        home = self.joined[0] = self._group(tile)
        joined_count, size, free = 1, groups.size[home], groups.free[home]
        new_ends = mask & ~self.linked[tile]
        for side in range(board.sides):
            if new_ends >> side & 1:
                group = self._group(board.beside[tile * board.sides + side])
                is_joined = False
                for slot in range(joined_count):
                    is_joined |= self.joined[slot] == group
                if not is_joined:
                    self.joined[joined_count] = group
                    joined_count += 1
                    size += groups.size[group]
                    free += groups.free[group]
                elif board.is_tree:
                    return LOOP
                free -= 2
        return ISLAND if free <= 0 and size < board.filled else NO_OBJECTION

    def rounds_to_refute(self, tile: int, mask: int, limit: int) -> int:
        links, unsettled, sides = self.groups.links, self.unsettled, self.board.sides
        for slot in range(self.active_count):
            self.saved_options[slot] = self.options[self.active[slot]]
            self.saved_linked[slot] = self.linked[self.active[slot]]

        self.keep_only(tile, mask)
        rounds = 0
        while rounds < limit and self.wave_count and not self.broken:
            rounds += 1
            self._link(self._find_known_cables(self.wave, self.wave_count, sides, sides))
            if not self.broken:
                self._judge_positions(False)
                self._bind_neighbours()
                self._commit()
        refuted = self.broken

        # Only active tiles can have changed: the rest already agree with all their neighbours.
        for slot in range(self.active_count):
            other = self.active[slot]
            self.options[other] = self.after[other] = self.saved_options[slot]
            self.linked[other] = self.saved_linked[slot]
        self.groups.undo(links)
        self.unsettled, self.wave_count, self.broken = unsettled, 0, False
        self.note_what_if(rounds)
        return rounds if refuted else 0

    def _bind_neighbours(self) -> None:
        if self.board.sides == 4:
            self._bind_sides(4)
        else:
            self._bind_sides(6)

    def _bind_sides(self, sides: int) -> None:
        """The neighbour rule. It has no branches, since they would be guessed wrong."""
        board, shapes, narrowed_count = self.board, self.shapes, self.narrowed_count
        for slot in range(self.wave_count):
            tile = self.wave[slot]
            options = self.options[tile]
            for side in range(sides):
                other = board.beside[tile * sides + side]
                may_have = options & shapes.with_end[side] != 0
                may_lack = options & shapes.without_end[side] != 0
                before = self.after[other]
                left = self.after[other] = (
                    before & self.matching[4 * side + may_have + 2 * may_lack]
                )
                self.narrowed[narrowed_count] = other
                narrowed_count += (left != before) & (before == self.options[other])
        self.narrowed_count = narrowed_count

    def _find_known_cables(self, tiles: array[int], count: int, sides: int, looks: int) -> int:
        """List the new ones on so many sides: half will do if the tiles beside are listed too."""
        board, shapes = self.board, self.shapes
        found = 0
        for slot in range(count):
            tile = tiles[slot]
            options, linked = self.options[tile], self.linked[tile]
            for side in range(looks):
                other, back = board.beside[tile * sides + side], (side + sides // 2) % sides
                doubt = options & shapes.without_end[side]
                doubt |= self.options[other] & shapes.without_end[back]
                is_new = (doubt == 0) & ~(linked >> side)
                self.linked[other] |= is_new << back
                linked = self.linked[tile] = self.linked[tile] | is_new << side
                self.new_links[2 * found], self.new_links[2 * found + 1] = tile, other
                found += is_new
        return found

    def _link(self, found: int) -> None:
        board, groups = self.board, self.groups
        for slot in range(found):
            tile = self.new_links[2 * slot]
            here, there = self._group(tile), self._group(self.new_links[2 * slot + 1])
            group = groups.link(here, there, 1)
            is_ring = (here == there) & board.is_tree
            if is_ring or (groups.free[group] == 0 and groups.size[group] < board.filled):
                self.broken = True
                if self.record is not None:
                    self.record.append((LOOP if is_ring else ISLAND, tile, 0))
                return

    def _judge_positions(self, counts: bool) -> None:
        """The loop and island rules."""
        board, shapes = self.board, self.shapes
        for slot in range(self.active_count):
            tile = self.active[slot]
            suspects = self._suspects(tile)
            if not suspects:
                continue
            for steps in range(shapes.positions[board.tiles[tile]]):
                mask = shapes.turned[8 * board.tiles[tile] + steps]
                rule = self.objection(tile, mask) if suspects >> mask & 1 else NO_OBJECTION
                if rule != NO_OBJECTION:
                    self._narrow(tile, self.after[tile] ^ shapes.alone[mask])
                    self.grade.used[rule] += counts
                    if self.record is not None:
                        self.record.append((rule, tile, self.after[tile]))

    def _suspects(self, tile: int) -> int:
        """The options worth an `objection`: they meet a group twice, or only dead ends."""
        board, shapes, groups = self.board, self.shapes, self.groups
        options, linked = self.options[tile], self.linked[tile]
        loose_ends = shapes.ends[board.tiles[tile]] - shapes.ends[linked]
        if not loose_ends:
            return 0
        home = self._group(tile)
        sealing = options if groups.free[home] == loose_ends else 0
        meeting_twice = known = 0
        unlinked = shapes.cross ^ linked
        while unlinked:
            side = shapes.first_side[unlinked]
            unlinked &= unlinked - 1
            pointing = options & shapes.with_end[side]
            if pointing:
                group = self._group(board.beside[tile * board.sides + side])
                sealing &= ~pointing if groups.free[group] > 1 else sealing
                meeting_twice |= pointing if group == home else 0
                for slot in range(known):
                    same = self.pointing[slot] if self.joined[slot] == group else 0
                    meeting_twice |= pointing & same
                self.joined[known], self.pointing[known] = group, pointing
                known += 1
        return sealing | meeting_twice

    def _group(self, tile: int) -> int:
        """`groups.root`, which C cannot inline from another module."""
        while self.groups.parent[tile] != tile:
            tile = self.groups.parent[tile]
        return tile

    def _narrow(self, tile: int, options: int) -> None:
        before = self.after[tile]
        self.after[tile] = before & options
        if before & options != before and before == self.options[tile]:
            self.narrowed[self.narrowed_count] = tile
            self.narrowed_count += 1

    def _commit(self) -> None:
        settled = emptied = 0
        for slot in range(self.narrowed_count):
            tile = self.wave[slot] = self.narrowed[slot]
            options = self.options[tile] = self.after[tile]
            settled += options & (options - 1) == 0
            emptied += options == 0
        self.wave_count, self.narrowed_count = self.narrowed_count, 0
        self.unsettled -= settled
        self.broken |= emptied != 0
        if self.record is not None:
            # What another rule took is already on record, so the rest is the neighbour rule's.
            for slot in range(self.wave_count):
                self.record.append((NEIGHBOUR, self.wave[slot], self.options[self.wave[slot]]))

"""The lower half of the logic solver: each line's options, and the easy rules.

round    every rule in play reads `options` and narrows `after`; then the changes are committed
trail    the lines that have changed, in order, each with its options before
wave     the end of the trail: the lines that changed in the last round
stirred  the nodes at those lines, which alone can have anything new to say
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints, words
from netforge.engine.reasoner import Reasoner
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.solvers.slack import Slack
from netforge.kinds.bridges.solvers.verdicts import Verdicts

FILL, FULL, CROSSING = terms.FILL, terms.FULL, terms.CROSSING
UNNUMBERED, BROKEN = terms.UNNUMBERED, terms.BROKEN
FILLS_AT, FULLS_AT, FIRST_AT = terms.FILLS_AT, terms.FULLS_AT, terms.FIRST_AT
NEED_AT, HASH_SHIFT = terms.NEED_AT, 64 - terms.CACHE_BITS


class EasySolver(Reasoner):
    """The record gets (rule, cause, line, options allowed).

    The cause is a node, or for crossing a line. NO_LINE marks a contradiction.
    """

    def __init__(self, graph: Graph) -> None:
        Reasoner.__init__(self, terms.RULES, graph.line_room)
        self.graph = graph
        nodes, lines = graph.node_room, graph.line_room
        changes = (terms.MOST_BRIDGES + 1) * lines + 1
        self.options, self.after = ints(lines), ints(lines)
        self.trail, self.trail_options = ints(changes), ints(changes)
        self.stirred, self.is_stirred = ints(nodes + 2 * changes), ints(nodes)
        self.busy = ints(nodes + 1)
        self.drops = words(nodes + 1)  # the verdict of each busy node
        self.views = words(nodes)
        self.ones = words(graph.stride + 1)  # by degree: a view with 1 in each field
        for degree in range(graph.stride):
            self.ones[degree + 1] = self.ones[degree] << self.graph.field_bits | 1
        self.verdicts = Verdicts(graph)
        self.slack = Slack(graph)

    def start(self) -> None:
        """Take up the graph as it is now."""
        graph = self.graph
        self.grade.reset(graph.line_count)
        every_count = (2 << graph.most) - 1
        for line in range(graph.line_count):
            self.options[line] = self.after[line] = every_count
        for node in range(graph.node_count):
            need = graph.need[node] & 0xFFF  # a web's may be -1
            self.views[node] = self.ones[graph.degree[node]] * every_count | need << NEED_AT
            self.stirred[node] = node
        self.stirred_count, self.unsettled = graph.node_count, graph.line_count
        self.wave_count = self.narrowed_count = self.trail_count = 0
        self.active_count = -1  # groups are set up only if the easy rules stall
        self.what_if_work = 0
        self.broken = False

    def catch_up(self, leader: Reasoner) -> None:
        self.start()
        for line in range(self.graph.line_count):
            self._set_options(line, leader.options_of(line))
            self.trail[line] = line  # for the groups
        self.trail_count, self.stirred_count = self.graph.line_count, 0
        self.unsettled = leader.unsettled

    def follow_easy_rules(self) -> None:
        if not self.measures_chains:
            if self.stirred_count and not self.trail_count and self.slack.fits():
                self._take_up_slack()
            else:
                self._rush()
        while self.stirred_count and not self.broken:
            self.apply_easy_rules(True)
            self.end_round()
            self.grade.note_round(0, self.wave_count)

    def options_of(self, line: int) -> int:
        return self.options[line]

    def list_open_places(self, places: array[int]) -> int:
        found = 0
        for line in range(self.graph.line_count):
            places[found] = line
            found += self.options[line] & (self.options[line] - 1) != 0
        return found

    def give_away(self, line: int) -> bool:
        if not self.options[line] & (self.options[line] - 1):
            return False
        self.keep_only(line, self.graph.counts[line])
        return True

    def rule_out(self, line: int, options: int) -> None:
        self.narrow(line, ~options & 0xFF)

    def commit(self) -> None:
        self.end_round()

    def apply_easy_rules(self, counts: bool) -> None:
        graph = self.graph
        if self.record is not None:
            self._record_verdicts()
        for slot in range(self._find_busy_nodes(counts)):
            node, drops = self.busy[slot], self.drops[slot]
            first = graph.stride * node
            # Fields past the node's lines are empty, and a loop of one length is predicted well.
            for entry in range(first, first + max(graph.degree[node], 4)):
                self.narrow(graph.incident[entry], ~(drops & graph.field_mask))
                drops >>= graph.field_bits
        if not self.broken:
            self._apply_crossing_rule(self.trail_count - self.wave_count, counts)

    def _apply_crossing_rule(self, first: int, counts: bool) -> None:
        """Close the lines across each that is sure of a bridge, from this slot of the trail on."""
        graph = self.graph
        for slot in range(first, self.trail_count if graph.crossing_count else 0):
            line = self.trail[slot]
            entry = -1 if self.options[line] & 1 else graph.first_crossing[line]
            while entry >= 0:
                across = graph.crosser[entry]
                self.grade.used[CROSSING] += counts & (self.options[across] != 1)
                self.narrow(across, 1)
                if self.record is not None:
                    self.record.append((CROSSING, line, across, 1))
                entry = graph.next_crossing[entry]

    def end_round(self) -> None:
        graph, stirred_count = self.graph, 0
        first = self.trail_count
        for slot in range(first, first + self.narrowed_count):
            line = self.trail[slot]
            self.trail_options[slot] = self.options[line]
            left = self.after[line]
            self._set_options(line, left)
            self.unsettled -= left & (left - 1) == 0
            self.broken |= left == 0
            stirred_count = self._stir(graph.one_end[line], stirred_count)
            stirred_count = self._stir(graph.other_end[line], stirred_count)
        for slot in range(stirred_count):
            self.is_stirred[self.stirred[slot]] = 0
        self.stirred_count = stirred_count
        self.trail_count += self.narrowed_count
        self.wave_count, self.narrowed_count = self.narrowed_count, 0

    def empties_a_line(self) -> bool:
        """Say if the round in hand leaves some line no option."""
        is_emptied = False
        for slot in range(self.trail_count, self.trail_count + self.narrowed_count):
            is_emptied |= self.after[self.trail[slot]] == 0
        return is_emptied

    def forget_round(self) -> None:
        """Drop what the round in hand has narrowed, instead of committing it."""
        for slot in range(self.trail_count, self.trail_count + self.narrowed_count):
            self.after[self.trail[slot]] = self.options[self.trail[slot]]
        self.narrowed_count = 0

    def undo(self, trail_count: int) -> None:
        """Put the options back as they were when the trail was this long."""
        for slot in range(self.trail_count - 1, trail_count - 1, -1):
            self._set_options(self.trail[slot], self.trail_options[slot])
        self.trail_count = trail_count
        self.wave_count = self.stirred_count = 0

    def contradict(self, rule: int, node: int) -> None:
        self.broken = True
        if self.record is not None:
            self.record.append((rule, node, terms.NO_LINE, 0))

    def _take_up_slack(self) -> None:
        """Do the work of `_rush` in two words, from the start of a small board."""
        graph, slack = self.graph, self.slack
        slack.solve()
        self.stirred_count = self.unsettled = 0
        if not slack.up | slack.down:  # it is solved, so no rule will read the views or the trail
            for line in range(graph.line_count):
                self.options[line] = 1 << graph.counts[line]
            return
        for line in range(graph.line_count):
            left = slack.options(line)
            self.trail[self.trail_count] = line
            self.trail_count += left != self.options[line]
            self._set_options(line, left)
            self.unsettled += left & (left - 1) != 0

    def _rush(self) -> None:
        """Go to the end of the easy rules without rounds, for a solve whose score nobody reads.

        Each narrowing takes effect at once, which more than halves the work. The end is the same,
        as the rules are monotone. The board must have a solution, as a generator's does.
        """
        graph = self.graph
        crossed = self.trail_count - self.wave_count
        while self.stirred_count and self.unsettled:
            judged, count = 0, self.stirred_count
            while judged < count and self.unsettled:
                node = self.stirred[judged]
                judged += 1
                verdict = self._verdict(node)
                if verdict:
                    slot = verdict >> FIRST_AT
                    drops = verdict >> graph.field_bits * slot & graph.field_mask
                    line = graph.incident[graph.stride * node + slot]
                    count = self._drop_at_once(line, drops, count)  # which stirs it for the rest
            if self.unsettled:
                self._apply_crossing_rule(crossed, False)
                self.end_round()
                crossed = self.trail_count
        self.wave_count = self.stirred_count = 0

    def _drop_at_once(self, line: int, drops: int, count: int) -> int:
        """Narrow a line and add its ends to so many `stirred` nodes. Return their new count."""
        left = self.options[line] & ~drops
        self.trail[self.trail_count] = line  # for the groups; no what-if is undone this far back
        self.trail_count += 1
        self._set_options(line, left)
        self.unsettled -= left & (left - 1) == 0
        self.stirred[count] = self.graph.one_end[line]
        self.stirred[count + 1] = self.graph.other_end[line]
        return count + 2

    def _find_busy_nodes(self, counts: bool) -> int:
        """List the stirred nodes that narrow a line, up to any contradiction. Count them."""
        verdicts = self.verdicts
        busy = fills = fulls = 0
        for slot in range(self.stirred_count):
            node = self.stirred[slot]
            verdict = self._verdict(node)
            if verdict >> FIRST_AT == BROKEN:
                self.contradict(FILL if verdicts.spare(node, self.views[node]) < 0 else FULL, node)
                break
            self.busy[busy], self.drops[busy] = node, verdict
            busy += verdict != 0
            fills += verdict >> FILLS_AT & 31
            fulls += verdict >> FULLS_AT & 31
        if counts and not self.broken:
            self.grade.used[FILL] += fills
            self.grade.used[FULL] += fulls
        return busy

    def _verdict(self, node: int) -> int:
        view = self.views[node]
        mask, golden = 0xFFFFFFFFFFFFFFFF, 0x9E3779B97F4A7C15  # Fibonacci hashing
        entry = 2 * ((view * golden & mask) >> HASH_SHIFT)
        if self.verdicts.cache[entry] != view:
            self.verdicts.cache[entry] = view
            self.verdicts.cache[entry + 1] = self.verdicts.work_out(node, view)
        return self.verdicts.cache[entry + 1]

    def _record_verdicts(self) -> None:
        verdicts, record = self.verdicts, self.record
        for slot in range(self.stirred_count):
            node = self.stirred[slot]
            spare, room = (
                verdicts.spare(node, self.views[node]),
                verdicts.room(node, self.views[node]),
            )
            if self.graph.need[node] == UNNUMBERED or not spare | room:
                continue
            if record is None or spare < 0 or room < 0:
                return
            for line in self.graph.lines_at(node):
                record.append((FILL, node, line, ~verdicts.too_few(self.options[line], spare)))
                record.append((FULL, node, line, ~verdicts.too_many(self.options[line], room)))

    def narrow(self, line: int, options: int) -> None:
        """Keep only these options after this round. A branch here would often be mispredicted."""
        before = self.after[line]
        left = self.after[line] = before & options
        self.trail[self.trail_count + self.narrowed_count] = line
        self.narrowed_count += (left != before) & (before == self.options[line])

    def _set_options(self, line: int, options: int) -> None:
        """Give a line these options, in the views at both of its ends too."""
        change = self.options[line] ^ options
        self.options[line] = self.after[line] = options
        self.views[self.graph.one_end[line]] ^= change << self.graph.one_field[line]
        self.views[self.graph.other_end[line]] ^= change << self.graph.other_field[line]

    def _stir(self, node: int, count: int) -> int:
        """Put a node on the list for the next round, once. Return the list's new length."""
        self.stirred[count] = node
        count += 1 - self.is_stirred[node]
        self.is_stirred[node] = 1
        return count

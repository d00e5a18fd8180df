"""The logic solver for Web and Hashi. terms.py has the words.

round    every rule in play reads `options` and narrows `after`; then the changes are committed
wave     the lines whose options changed in the last round
linked   how many of a line's sure bridges the groups have counted
active   a line that is open, or has sure bridges that are not linked yet
"""

from __future__ import annotations

from array import array

from netforge.core.buffers import ints
from netforge.core.groups import Groups
from netforge.core.reasoner import Reasoner
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.lifelines import Lifelines

FILL, FULL, CROSSING = terms.FILL, terms.FULL, terms.CROSSING
ISLAND, LIFELINE = terms.ISLAND, terms.LIFELINE
UNNUMBERED = terms.UNNUMBERED


class Solver(Reasoner):
    """The record gets (rule, cause, line, options allowed).

    The cause is a node, or for crossing a line. NO_LINE marks a contradiction.
    """

    def __init__(self, graph: Graph, counts_are_solved: bool) -> None:
        """If the graph's counts are known to be a solution, no what-if is wasted on them."""
        Reasoner.__init__(self, terms.RULES, graph.line_room)
        self.graph = graph
        self.counts_are_solved = counts_are_solved
        nodes, lines = graph.node_room, graph.line_room
        self.options, self.after = ints(lines), ints(lines)
        self.wave, self.narrowed = ints(lines + 1), ints(lines + 1)
        self.stirred, self.is_stirred = ints(nodes + 1), ints(nodes)
        self.linked = ints(lines)
        self.saved_options, self.saved_linked = ints(lines), ints(lines)
        self.groups = Groups(nodes, terms.MOST_BRIDGES * lines)
        self.lifelines = Lifelines(nodes, lines)
        masks = 2 << terms.MOST_BRIDGES
        self.low, self.high = ints(masks), ints(masks)
        # At 8 * options + slack: the counts too far below the highest, and above the lowest.
        self.too_few, self.too_many = ints(8 * masks), ints(8 * masks)
        for options in range(1, masks):
            self.low[options] = (options & -options).bit_length() - 1
            self.high[options] = options.bit_length() - 1
            for slack in range(8):
                below = (1 << self.high[options]) - 1
                self.too_few[8 * options + slack] = options & below >> slack
                self.too_many[8 * options + slack] = options & -(2 << self.low[options] + slack)

    def start(self) -> None:
        """Take up the graph as it is now."""
        graph = self.graph
        self.grade.reset(graph.line_count)
        for line in range(graph.line_count):
            self.options[line] = self.after[line] = (2 << graph.most) - 1
        for node in range(graph.node_count):
            self.stirred[node] = node
        self.stirred_count, self.unsettled = graph.node_count, graph.line_count
        self.wave_count = self.narrowed_count = 0
        self.active_count = -1  # groups are set up only if the easy rules stall
        self.what_if_work = 0
        self.broken = False

    def follow_easy_rules(self) -> None:
        while self.stirred_count and not self.broken:
            self._apply_easy_rules(True)
            self._commit()
            self.grade.note_round(0, self.wave_count)

    def is_open(self, line: int) -> bool:
        return self.options[line] & (self.options[line] - 1) != 0

    def list_open_places(self, places: array[int]) -> int:
        found = 0
        for line in range(self.graph.line_count):
            places[found] = line
            found += self.is_open(line)
        return found

    def give_away(self, line: int) -> bool:
        if not self.is_open(line):
            return False
        self.keep_only(line, self.graph.counts[line])
        return True

    def network_round(self) -> int:
        self.update_links()
        if not self.broken:
            self._apply_network_rules(True)
            self._commit()
        return self.wave_count

    def failing_options(self, line: int, rounds: int) -> int:
        failing = 0
        for count in range(self.graph.most + 1):
            is_true = self.counts_are_solved and count == self.graph.counts[line]
            if self.options[line] >> count & 1 and not is_true:
                failing |= (self.rounds_to_refute(line, count, rounds) != 0) << count
        return failing

    def rule_out(self, line: int, options: int) -> None:
        self._narrow(line, ~options & 0xFF)

    def commit(self) -> None:
        self._commit()

    def update_links(self) -> None:
        graph = self.graph
        if self.active_count < 0:
            self.groups.reset(graph.node_count)
            for node in range(graph.node_count):
                self.groups.free[node] = graph.need[node]
            for line in range(graph.line_count):
                self.linked[line] = 0
                self.active[line] = line
            self.active_count = graph.line_count
        self._link_sure_bridges()
        kept = 0
        for slot in range(self.active_count):
            line = self.active[kept] = self.active[slot]
            kept += self.is_open(line)
        self.active_count = kept

    def try_network_rules(self) -> None:
        """Put on record what the medium rules would do, and leave it undone."""
        self._apply_network_rules(False)
        for slot in range(self.narrowed_count):
            self.after[self.narrowed[slot]] = self.options[self.narrowed[slot]]
        self.narrowed_count = 0

    def rounds_to_refute(self, line: int, count: int, limit: int) -> int:
        links, unsettled = self.groups.links, self.unsettled
        for slot in range(self.active_count):
            self.saved_options[slot] = self.options[self.active[slot]]
            self.saved_linked[slot] = self.linked[self.active[slot]]

        self.keep_only(line, count)
        rounds = 0
        while rounds < limit and self.wave_count and not self.broken:
            rounds += 1
            self._apply_easy_rules(False)
            if not self.broken:
                self._link_sure_bridges()
            if not self.broken:
                self._apply_network_rules(False)
            self._commit()
        refuted = self.broken

        for slot in range(self.active_count):
            other = self.active[slot]
            self.options[other] = self.after[other] = self.saved_options[slot]
            self.linked[other] = self.saved_linked[slot]
        self.groups.undo(links)
        self.unsettled, self.broken = unsettled, False
        self.wave_count = self.stirred_count = 0
        self.note_what_if(rounds)
        return rounds if refuted else 0

    def _apply_easy_rules(self, counts: bool) -> None:
        graph = self.graph
        fills = fulls = crossings = 0
        for slot in range(self.stirred_count):
            node = self.stirred[slot]
            need, first = graph.need[node], graph.stride * node
            last = first + graph.degree[node]
            spare, room = -need, need
            for entry in range(first, last):
                options = self.options[graph.incident[entry]]
                spare += self.high[options]
                room -= self.low[options]
            if need == UNNUMBERED or not spare | room:
                continue
            if spare < 0 or room < 0:
                self._contradict(FILL if spare < 0 else FULL, node)
                return
            spare, room = min(spare, 7), min(room, 7)
            for entry in range(first, last):
                line = graph.incident[entry]
                too_few = self.too_few[8 * self.options[line] + spare]
                too_many = self.too_many[8 * self.options[line] + room]
                fills += too_few != 0
                fulls += too_many != 0
                self._narrow(line, ~(too_few | too_many))
                if self.record is not None:
                    self.record += [(FILL, node, line, ~too_few), (FULL, node, line, ~too_many)]
        for slot in range(self.wave_count if graph.crossing_count else 0):
            line = self.wave[slot]
            entry = -1 if self.options[line] & 1 else graph.first_crossing[line]
            while entry >= 0:
                across = graph.crosser[entry]
                crossings += self.options[across] != 1
                self._narrow(across, 1)
                if self.record is not None:
                    self.record.append((CROSSING, line, across, 1))
                entry = graph.next_crossing[entry]
        if counts:
            self.grade.used[FILL] += fills
            self.grade.used[FULL] += fulls
            self.grade.used[CROSSING] += crossings

    def _link_sure_bridges(self) -> None:
        graph, groups = self.graph, self.groups
        for slot in range(self.active_count):
            line = self.active[slot]
            bridges = self.low[self.options[line]] - self.linked[line]
            if bridges:
                self.linked[line] += bridges
                one, other = groups.root(graph.one_end[line]), groups.root(graph.other_end[line])
                group = groups.link(one, other, bridges)
                if groups.free[group] == 0 and groups.size[group] < graph.node_count:
                    self._contradict(ISLAND, graph.one_end[line])
                    return

    def _apply_network_rules(self, counts: bool) -> None:
        """Island and lifeline. Each group stands as one node, so the work is in the open lines."""
        graph, groups, lifelines = self.graph, self.groups, self.lifelines
        for slot in range(self.active_count):
            line = self.active[slot]
            if not self.is_open(line):
                continue
            one, other = groups.root(graph.one_end[line]), groups.root(graph.other_end[line])
            size, free = groups.size[one], groups.free[one]
            if one != other:
                size += groups.size[other]
                free += groups.free[other]
                lifelines.add(line, one, other)
            sealing = self.linked[line] + (free >> 1)
            if size < graph.node_count and not free & 1 and 0 < sealing <= graph.most:
                self.grade.used[ISLAND] += counts & (self.options[line] >> sealing)
                self._narrow(line, ~(1 << sealing))
                if self.record is not None:
                    self.record.append((ISLAND, graph.one_end[line], line, ~(1 << sealing)))
        lifelines.search(groups.root(0))
        reached = 0
        for slot in range(lifelines.reached_count):
            reached += groups.size[lifelines.reached[slot]]
        if reached < graph.node_count:
            self._contradict(LIFELINE, 0)
            return
        self.grade.used[LIFELINE] += counts * lifelines.found_count
        for slot in range(lifelines.found_count):
            self._narrow(lifelines.found[slot], ~1)
            if self.record is not None:
                self.record.append((LIFELINE, 0, lifelines.found[slot], ~1))

    def _contradict(self, rule: int, node: int) -> None:
        self.broken = True
        if self.record is not None:
            self.record.append((rule, node, terms.NO_LINE, 0))

    def _narrow(self, line: int, options: int) -> None:
        """It has no branches, since they would be guessed wrong."""
        before = self.after[line]
        left = self.after[line] = before & options
        self.narrowed[self.narrowed_count] = line
        self.narrowed_count += (left != before) & (before == self.options[line])

    def _commit(self) -> None:
        graph = self.graph
        settled = emptied = stirred_count = 0
        for slot in range(self.narrowed_count):
            line = self.wave[slot] = self.narrowed[slot]
            options = self.options[line] = self.after[line]
            settled += options & (options - 1) == 0
            emptied += options == 0
            stirred_count = self._stir(graph.one_end[line], stirred_count)
            stirred_count = self._stir(graph.other_end[line], stirred_count)
        for slot in range(stirred_count):
            self.is_stirred[self.stirred[slot]] = 0
        self.stirred_count = stirred_count
        self.wave_count, self.narrowed_count = self.narrowed_count, 0
        self.unsettled -= settled
        self.broken |= emptied != 0

    def _stir(self, node: int, count: int) -> int:
        """Put a node on the list for the next round, once. Return the list's new length."""
        self.stirred[count] = node
        count += 1 - self.is_stirred[node]
        self.is_stirred[node] = 1
        return count

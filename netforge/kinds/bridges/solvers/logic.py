"""The logic solver for Web and Hashi: the medium rules and what-ifs, on top of easy.py.

terms.py and easy.py have the other words.

linked   how many of a line's sure bridges the groups have counted
active   a line that was open at the last `update_links`
"""

from netforge.core.buffers import ints
from netforge.engine.groups import Groups
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.solvers.easy import EasySolver
from netforge.kinds.bridges.solvers.lifelines import Lifelines

ISLAND, LIFELINE = terms.ISLAND, terms.LIFELINE


class Solver(EasySolver):
    def __init__(self, graph: Graph, counts_are_solved: bool) -> None:
        """If the graph's counts are known to be a solution, no what-if is wasted on them."""
        EasySolver.__init__(self, graph)
        self.counts_are_solved = counts_are_solved
        nodes, lines = graph.node_room, graph.line_room
        self.linked = ints(lines)
        self.linked_trail = 0  # how much of the trail the groups have heard of
        self.may_have_lifelines = True
        self.groups = Groups(nodes, terms.MOST_BRIDGES * lines)
        self.lifelines = Lifelines(nodes, lines)
        self.low = ints(2 << terms.MOST_BRIDGES)  # the lowest count of each mask of options
        for options in range(1, len(self.low)):
            self.low[options] = self.verdicts.lowest(options)

    def network_round(self) -> int:
        self.update_links()
        if not self.broken:
            self._apply_network_rules(True)
            self.end_round()
        return self.wave_count

    def failing_options(self, line: int, rounds: int) -> int:
        failing = 0
        for count in range(self.graph.most + 1):
            is_true = self.counts_are_solved and count == self.graph.counts[line]
            if self.options[line] >> count & 1 and not is_true:
                failing |= (self.rounds_to_refute(line, count, rounds) != 0) << count
        return failing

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
            self.linked_trail, self.may_have_lifelines = 0, True
        self._link_sure_bridges()
        kept = 0
        for slot in range(self.active_count):
            line = self.active[kept] = self.active[slot]
            kept += self._is_open(line)
        self.active_count = kept

    def try_network_rules(self) -> None:
        """Put on record what the medium rules would do, and leave it undone."""
        self.may_have_lifelines = True
        self._apply_network_rules(False)
        self.forget_round()
        self.may_have_lifelines = True

    def rounds_to_refute(self, line: int, count: int, limit: int) -> int:
        self._link_sure_bridges()
        links, unsettled, trail_count = self.groups.links, self.unsettled, self.trail_count
        may_have_lifelines = self.may_have_lifelines

        self.keep_only(line, count)
        rounds = 0
        while rounds < limit and self.wave_count and not self.broken:
            rounds += 1
            self.apply_easy_rules(False)
            if not self.broken:
                self._link_sure_bridges()
            if not self.broken:
                self._apply_network_rules(False)
            self.end_round()
        refuted = self.broken

        self.undo(trail_count)
        for slot in range(trail_count, self.linked_trail):
            self.linked[self.trail[slot]] = self.low[self.options[self.trail[slot]]]
        self.groups.undo(links)
        self.linked_trail, self.may_have_lifelines = trail_count, may_have_lifelines
        self.unsettled, self.broken = unsettled, False
        self.note_what_if(rounds)
        return rounds if refuted else 0

    def _is_open(self, line: int) -> bool:
        return self.options[line] & (self.options[line] - 1) != 0

    def _link_sure_bridges(self) -> None:
        graph, groups = self.graph, self.groups
        while self.linked_trail < self.trail_count:
            line = self.trail[self.linked_trail]
            self.linked_trail += 1
            self.may_have_lifelines |= self.options[line] == 1  # only a closed line can make one
            bridges = self.low[self.options[line]] - self.linked[line]
            if bridges:
                self.linked[line] += bridges
                one, other = groups.root(graph.one_end[line]), groups.root(graph.other_end[line])
                group = groups.link(one, other, bridges)
                if groups.free[group] == 0 and groups.size[group] < graph.node_count:
                    self.contradict(ISLAND, graph.one_end[line])
                    return

    def _apply_network_rules(self, counts: bool) -> None:
        """Island and lifeline. Each group stands as one node, so the work is in the open lines."""
        graph, groups = self.graph, self.groups
        self.may_have_lifelines &= self.left_out != LIFELINE
        whole_size = 0 if self.left_out == ISLAND else graph.node_count  # no group is under 0
        for slot in range(self.active_count):
            line = self.active[slot]
            if not self._is_open(line):
                continue
            one, other = groups.root(graph.one_end[line]), groups.root(graph.other_end[line])
            size, free = groups.size[one], groups.free[one]
            if one != other:
                size += groups.size[other]
                free += groups.free[other]
                if self.may_have_lifelines:
                    self.lifelines.add(line, one, other)
            sealing = self.linked[line] + (free >> 1)
            if (size < whole_size) & ~free & (sealing > 0) & (sealing <= graph.most):
                self.grade.used[ISLAND] += counts & (self.options[line] >> sealing)
                self.rule_out(line, 1 << sealing)
                if self.record is not None:
                    self.record.append((ISLAND, graph.one_end[line], line, ~(1 << sealing)))
        if self.may_have_lifelines:
            self._apply_lifeline(counts)

    def _apply_lifeline(self, counts: bool) -> None:
        groups, lifelines = self.groups, self.lifelines
        self.may_have_lifelines = False
        lifelines.search(groups.root(0))
        reached = 0
        for slot in range(lifelines.reached_count):
            reached += groups.size[lifelines.reached[slot]]
        if reached < self.graph.node_count:
            self.contradict(LIFELINE, 0)
            return
        self.grade.used[LIFELINE] += counts * lifelines.found_count
        for slot in range(lifelines.found_count):
            self.rule_out(lifelines.found[slot], 1)
            if self.record is not None:
                self.record.append((LIFELINE, 0, lifelines.found[slot], ~1))

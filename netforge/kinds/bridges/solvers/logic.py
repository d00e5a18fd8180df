"""The logic solver for Web and Hashi: the medium rules and what-ifs, on top of easy.py.

terms.py and easy.py have the other words.

linked  how many of a line's sure bridges the groups have counted
room    how much of a node's need those leave
active  a line that was open when the groups were last brought up to date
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
        self.linked, self.room = ints(lines), ints(nodes)
        self.linked_trail = 0  # how much of the trail the groups have heard of
        self.judged_links = 0  # how many links the island rule has heard of
        self.doubts_all = self.may_have_lifelines = True
        self.groups = Groups(nodes, terms.MOST_BRIDGES * lines)
        self.lifelines = Lifelines(nodes, lines)
        self.low = ints(2 << terms.MOST_BRIDGES)  # the lowest count of each mask of options
        for options in range(1, len(self.low)):
            self.low[options] = self.verdicts.lowest(options)

    def network_round(self) -> int:
        self._take_new_links()
        if not self.broken:
            self._apply_network_rules(True)
            self.end_round()
        if not self.wave_count:  # what-ifs may follow
            for slot in range(self.active_count):
                self.harmless[self.active[slot]] = 0
        return self.wave_count

    def doubtful_options(self, line: int) -> int:
        answer = self.counts_are_solved << self.graph.counts[line]
        return self.options[line] & ~answer if self._is_open(line) else 0

    def update_links(self) -> None:
        self._take_new_links()
        self.doubts_all = True

    def try_network_rules(self) -> None:
        """Put on record what the medium rules would do, and leave it undone."""
        self.may_have_lifelines = True
        self._apply_network_rules(False)
        self.forget_round()
        self.doubts_all = self.may_have_lifelines = True
        self.lifelines.knows_loops = False

    def rounds_to_refute(self, line: int, count: int, limit: int) -> int:
        if self.linked_trail < self.trail_count:
            self._take_new_links()
        links, unsettled, trail_count = self.groups.links, self.unsettled, self.trail_count
        judged_links, doubts_all = self.judged_links, self.doubts_all
        may_have_lifelines = self.may_have_lifelines
        self.lifelines.save(self.options)

        self.narrow(line, 1 << count)
        rounds = 0
        while rounds < limit and self.narrowed_count and not self.broken:
            rounds += 1
            self.end_round()
            self.apply_easy_rules(False)
            if not self.broken:
                self._link_sure_bridges()
            if not self.broken:
                self._apply_network_rules(False)
            self.broken |= self.empties_a_line()
        refuted = self.broken

        if not (refuted or self.narrowed_count):
            self._note_harmless(trail_count)
        self.forget_round()
        self.undo(trail_count)
        self._unlink(trail_count, links)
        self.judged_links, self.doubts_all = judged_links, doubts_all
        self.may_have_lifelines, self.unsettled, self.broken = may_have_lifelines, unsettled, False
        self.note_what_if(rounds)
        return rounds if refuted else 0

    def _note_harmless(self, first: int) -> None:
        """A what-if has come to rest, and so would one from any line that it settled."""
        for slot in range(first, self.trail_count):
            line = self.trail[slot]
            self.harmless[line] |= self.options[line] * (not self._is_open(line))

    def _is_open(self, line: int) -> bool:
        return self.options[line] & (self.options[line] - 1) != 0

    def _take_new_links(self) -> None:
        graph = self.graph
        if self.active_count < 0:
            self.groups.reset(graph.node_count)
            for node in range(graph.node_count):
                self.groups.free[node] = self.room[node] = graph.need[node]
            for line in range(graph.line_count):
                self.linked[line] = 0
                self.active[line] = line
            self.active_count, self.linked_trail = graph.line_count, 0
            self.doubts_all = self.may_have_lifelines = True
            self.lifelines.knows_loops = False
        self._link_sure_bridges()
        self.lifelines.is_saved = False
        kept = 0
        for slot in range(self.active_count):
            line = self.active[kept] = self.active[slot]
            kept += self._is_open(line)
        self.active_count = kept

    def _link_sure_bridges(self) -> None:
        graph, groups = self.graph, self.groups
        while self.linked_trail < self.trail_count:
            line = self.trail[self.linked_trail]
            self.linked_trail += 1
            if self.options[line] == 1:  # only a closed line can make a lifeline
                self.may_have_lifelines = True
                if self.lifelines.knows_loops:
                    self.lifelines.close(line)
            elif bridges := self._relink(line):
                one, other = groups.root(graph.one_end[line]), groups.root(graph.other_end[line])
                group = groups.link(one, other, bridges)
                if groups.free[group] == 0 and groups.size[group] < graph.node_count:
                    self.contradict(ISLAND, graph.one_end[line])
                    return

    def _unlink(self, trail_count: int, links: int) -> None:
        """Take the groups and the loops back to the start of a what-if."""
        for slot in range(trail_count, self.linked_trail):
            self._relink(self.trail[slot])
        self.linked_trail = trail_count
        self.groups.undo(links)
        self.lifelines.restore()

    def _relink(self, line: int) -> int:
        """Make `linked` and `room` agree with a line's options. Return the bridges gained."""
        bridges = self.low[self.options[line]] - self.linked[line]
        self.linked[line] += bridges
        self.room[self.graph.one_end[line]] -= bridges
        self.room[self.graph.other_end[line]] -= bridges
        return bridges

    def _apply_network_rules(self, counts: bool) -> None:
        """Apply island and lifeline. `counts`: this is no what-if, so the grade hears of it."""
        if self.left_out != ISLAND:
            self._apply_island(counts)
        if self.may_have_lifelines and self.left_out != LIFELINE:
            self._apply_lifeline(counts)

    def _apply_island(self, counts: bool) -> None:
        """Judge only the lines at which the island rule can say more than the rule full does.

        Such a line's ends have the same room, and no other node of their groups has any. One of
        those groups must have changed since it was last judged. But a record wants every line, as
        it also names what another rule removes in that round.
        """
        graph, groups = self.graph, self.groups
        is_recording = self.record is not None
        if self.doubts_all or is_recording:
            for slot in range(self.active_count):
                line = self.active[slot]
                is_even = self.room[graph.one_end[line]] == self.room[graph.other_end[line]]
                if self._is_open(line) & (is_even | is_recording):
                    self._judge_line(line, counts)
        else:
            for link in range(self.judged_links, groups.links):
                group = groups.history[3 * link]
                if (groups.free[group] <= 2 * graph.most) & (groups.parent[group] == group):
                    self._judge_group(group, counts)
        self.judged_links, self.doubts_all = groups.links, False

    def _judge_group(self, group: int, counts: bool) -> None:
        """Find any node with room. Unless it has all or half of the group's, no line seals it."""
        graph, node = self.graph, group
        for _ in range(self.groups.size[group]):
            if self.room[node]:
                break
            node = self.groups.next_member[node]
        room, free = self.room[node], self.groups.free[group]
        if (room == free) | (2 * room == free):
            for entry in range(graph.stride * node, graph.stride * node + graph.degree[node]):
                line = graph.incident[entry]
                other = graph.one_end[line] + graph.other_end[line] - node
                if self._is_open(line) & (self.room[other] == room):
                    self._judge_line(line, counts)

    def _judge_line(self, line: int, counts: bool) -> None:
        """The island rule: no count may use up all the room of a group that is not the whole."""
        graph, groups = self.graph, self.groups
        one, other = groups.root(graph.one_end[line]), groups.root(graph.other_end[line])
        size, free = groups.size[one], groups.free[one]
        if one != other:
            size += groups.size[other]
            free += groups.free[other]
        sealing = self.linked[line] + (free >> 1)
        if (size < graph.node_count) & ~free & (sealing > 0) & (sealing <= graph.most):
            self.grade.used[ISLAND] += counts & (self.after[line] >> sealing)
            self.narrow(line, ~(1 << sealing))
            if self.record is not None:
                self.record.append((ISLAND, graph.one_end[line], line, ~(1 << sealing)))

    def _apply_lifeline(self, counts: bool) -> None:
        lifelines = self.lifelines
        self.may_have_lifelines = False
        if lifelines.knows_loops and self.record is None:  # a record keeps the search's order
            lifelines.collect()
        else:
            self._search_for_lifelines()
        if lifelines.is_cut:
            self.contradict(LIFELINE, 0)
            return
        for slot in range(lifelines.found_count):
            line = lifelines.found[slot]
            self.grade.used[LIFELINE] += counts & self.options[line]
            self.narrow(line, ~1)
            if self.record is not None:
                self.record.append((LIFELINE, 0, line, ~1))

    def _search_for_lifelines(self) -> None:
        """Each group stands as one node, so the work is in the open lines."""
        graph, groups, lifelines = self.graph, self.groups, self.lifelines
        for slot in range(self.active_count):
            line = self.active[slot]
            if self.options[line] & (self.options[line] > 1):
                one, other = groups.root(graph.one_end[line]), groups.root(graph.other_end[line])
                if one != other:
                    lifelines.add(line, one, other)
        lifelines.search(groups.root(0))
        reached = 0
        for slot in range(lifelines.reached_count):
            reached += groups.size[lifelines.reached[slot]]
        lifelines.is_cut = reached < graph.node_count

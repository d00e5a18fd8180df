"""The solution of a dense Hashi is a spanning tree of short bridges, with hardly a loop.

Published boards are like that, and it is what gives the rule of one group so much to decide.
"""

from netforge.core.buffers import ints
from netforge.core.splitmix import SplitMix
from netforge.engine.groups import Groups
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.generator.weave import Weave
from netforge.kinds.bridges.hashi.graph import HashiGraph

NO_LINE = terms.NO_LINE
SHORT, LONG = 3, 5  # lines up to the one length count as equally short, and from the other as long
MOVE_CHANCE = 50  # percent: that a change moves a line's bridges, and does not just recount them
LOOP_CHANCE = 15  # that a change fills a short empty line


class Tree(Weave):
    def __init__(self, graph: HashiGraph, random: SplitMix) -> None:
        Weave.__init__(self, graph, random)
        self.hashi = graph
        self.groups = Groups(graph.node_room, graph.node_room)
        self.shuffled, self.order = ints(graph.line_room), ints(graph.line_room + 1)
        self.side, self.is_on_side = ints(graph.node_room), ints(graph.node_room)
        self.is_fixed = ints(graph.line_room)  # a line that no change touches
        self.moved_to = NO_LINE

    def span(self) -> bool:
        """Add single bridges to those in the graph, and say if all islands are then one group.

        Where bridges shut a group in, a line is forced through them, and the rest joined again.
        """
        self._order_lines()
        if self._add_bridges():
            return True
        for slot in range(self.usable_count):
            if self._joins_groups(self.order[slot]):
                self._force(self.order[slot])
        return self._add_bridges()

    def largest_group(self) -> int:
        """Give the root of the largest group that `span` left."""
        largest = 0
        for island in range(self.graph.node_count):
            if self.groups.size[island] > self.groups.size[largest]:
                largest = island
        return largest

    def change(self, line: int) -> bool:
        self.moved_to = NO_LINE
        if self.is_fixed[line]:
            return False
        if not self.graph.counts[line]:
            is_wanted = self.hashi.length(line) <= SHORT and self.random.chance(LOOP_CHANCE)
            return is_wanted and self.is_free(line) and self.recount(line, self.new_count())
        if self.graph.most > 1 and not self.random.chance(MOVE_CHANCE):
            return self.recount(line, self.other_count(line))
        self.recount(line, 0)
        if self._rejoin(line):
            return True
        self.undo_change()
        return False

    def undo_change(self) -> None:
        if self.moved_to != NO_LINE:
            self.set_count(self.moved_to, 0)
        Weave.undo_change(self)

    def _add_bridges(self) -> bool:
        """Run Kruskal's algorithm, in which a bridge here also blocks the lines across it."""
        graph = self.graph
        self.groups.reset(graph.node_count)
        for line in range(graph.line_count):
            graph.counts[line] = graph.counts[line] and self._joins_groups(line)
        for slot in range(self.usable_count):
            line = self.order[slot]
            if self.is_free(line) and self._joins_groups(line):
                graph.counts[line] = 1
        return self.groups.links == graph.node_count - 1

    def _order_lines(self) -> None:
        """Fill `order` with the usable lines, short ones first and else at random."""
        graph, count = self.hashi, 0
        for line in range(graph.line_count):
            pick = self.random.below(line + 1)
            self.shuffled[line] = self.shuffled[pick]
            self.shuffled[pick] = line
        for length in range(SHORT, LONG + 1):
            for slot in range(graph.line_count):
                line = self.order[count] = self.shuffled[slot]
                is_next = min(max(graph.length(line), SHORT), LONG) == length
                count += is_next and not self.is_barred[line]
        self.usable_count = count

    def _joins_groups(self, line: int) -> bool:
        """Link the groups at a line's ends, and say if they were two."""
        one = self.groups.root(self.graph.one_end[line])
        other = self.groups.root(self.graph.other_end[line])
        if one != other:
            self.groups.link(one, other, 0)
        return one != other

    def _force(self, line: int) -> None:
        graph = self.graph
        while graph.used_across(line) >= 0:
            graph.counts[graph.used_across(line)] = 0
        graph.counts[line] = 1

    def _rejoin(self, emptied: int) -> bool:
        """If emptying a line split the islands, bridge the gap nearby. Say if they are one."""
        graph = self.hashi
        start, goal = graph.one_end[emptied], graph.other_end[emptied]
        if self.random.below(2):
            start, goal = goal, start
        size = self._list_side(start)
        is_joined = self.is_on_side[goal] != 0
        if not is_joined:
            self.moved_to = self._way_out(size, emptied)
        for slot in range(size):
            self.is_on_side[self.side[slot]] = 0
        if self.moved_to != NO_LINE:
            self.set_count(self.moved_to, self.new_count())
        return is_joined or self.moved_to != NO_LINE

    def _list_side(self, start: int) -> int:
        """Fill `side` with the islands that bridges lead to from this one, nearest first."""
        graph = self.graph
        self.side[0], self.is_on_side[start] = start, 1
        done, size = 0, 1
        while done < size:
            island = self.side[done]
            done += 1
            for entry in range(4 * island, 4 * island + graph.degree[island]):
                line = graph.incident[entry]
                other = graph.one_end[line] + graph.other_end[line] - island
                if graph.counts[line] and not self.is_on_side[other]:
                    self.side[size], self.is_on_side[other] = other, 1
                    size += 1
        return size

    def _way_out(self, size: int, emptied: int) -> int:
        """Find a free line that leaves `side`, most likely a near and short one, or NO_LINE."""
        graph = self.hashi
        for slot in range(size):
            island = self.side[slot]
            for entry in range(4 * island, 4 * island + graph.degree[island]):
                line = graph.incident[entry]
                other = graph.one_end[line] + graph.other_end[line] - island
                if line != emptied and not self.is_on_side[other] and self.is_free(line):
                    excess = max(graph.length(line) - SHORT, 0)
                    if self.random.below(3 + 8 * excess * excess) < 2:
                        return line
        return NO_LINE

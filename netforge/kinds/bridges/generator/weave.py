"""A weave is a solution in the making, which stays one as each line's count changes."""

from netforge.core.buffers import ints
from netforge.core.splitmix import SplitMix
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph

UNNUMBERED = terms.UNNUMBERED
DOUBLE_CHANCE = 40  # percent, where a line can take two
MORE_CHANCE = 55  # of each bridge after the first, where a line can take more than two
DROP_CHANCE = 30  # that a change takes all of such a line's bridges, where it lies on a loop
THREAD_CHANCE = 60  # that a change fills an empty single line, or webs would drift to dense
LOOP_REACH = 40  # nodes looked at for another way round a line


class Weave:
    """A weave lives in the graph's `counts`, and keeps the needs in step with them."""

    def __init__(self, graph: Graph, random: SplitMix) -> None:
        self.graph = graph
        self.random = random
        self.queue = ints(LOOP_REACH + graph.stride)
        self.is_queued = ints(graph.node_room)
        self.is_barred = ints(graph.line_room)  # a line that the solution may not use

    def add_loops(self, chance: int) -> None:
        """Finish a tree: give each free line a bridge with this chance, and number the nodes."""
        graph = self.graph
        for node in range(graph.node_count):
            graph.need[node] = 0
        for line in range(graph.line_count):
            count = graph.counts[line]
            if count or (self.random.chance(chance) and self.is_free(line)):
                count = self.new_count()
            graph.counts[line] = count
            graph.need[graph.one_end[line]] += count
            graph.need[graph.other_end[line]] += count

    def change_near(self, line: int) -> bool:
        """Give this line another count, or failing that a line close by. Say if one got it."""
        for _ in range(8):
            if self.change(line):
                return True
            line = self.step_from(line)
        return False

    def change(self, line: int) -> bool:
        return self.recount(line, self._changed_count(line))

    def recount(self, line: int, count: int) -> bool:
        """Set a line's count so that it can be undone, and say if that is a change."""
        self.changed_line, self.changed_from = line, self.graph.counts[line]
        self.set_count(line, count)
        return count != self.changed_from

    def undo_change(self) -> None:
        self.set_count(self.changed_line, self.changed_from)

    def step_from(self, line: int) -> int:
        """Pick a random line at either end of this one."""
        graph = self.graph
        return self.line_at(graph.one_end[line] if self.random.below(2) else graph.other_end[line])

    def line_at(self, node: int) -> int:
        graph = self.graph
        return graph.incident[graph.stride * node + self.random.below(graph.degree[node])]

    def is_free(self, line: int) -> bool:
        """Say if the solution could use this line."""
        return not self.is_barred[line] and self.graph.used_across(line) < 0

    def new_count(self) -> int:
        most, count = self.graph.most, 1
        while count < most and self.random.chance(DOUBLE_CHANCE if most == 2 else MORE_CHANCE):
            count += 1
        return count

    def other_count(self, line: int) -> int:
        """Draw a count for a line in use. It may be the old one, so doubles keep their share."""
        if self.graph.most != 2:
            return self.new_count()
        if self.graph.counts[line] == 2:
            return 1
        return 2 if self.random.below(100 - DOUBLE_CHANCE) < DOUBLE_CHANCE else 1

    def _changed_count(self, line: int) -> int:
        """Draw a line's next count, which is the old one where the line cannot change."""
        graph = self.graph
        if not graph.counts[line]:
            is_wanted = graph.most > 1 or self.random.chance(THREAD_CHANCE)
            return self.new_count() if is_wanted and self.is_free(line) else 0
        if (graph.most == 1 or self.random.chance(DROP_CHANCE)) and self._is_on_loop(line):
            return 0
        return self.other_count(line)

    def set_count(self, line: int, count: int) -> None:
        graph = self.graph
        more = count - graph.counts[line]
        graph.counts[line] = count
        one, other = graph.one_end[line], graph.other_end[line]
        graph.need[one] += more * (graph.need[one] != UNNUMBERED)
        graph.need[other] += more * (graph.need[other] != UNNUMBERED)

    def _is_on_loop(self, line: int) -> bool:
        """Look for another way round a line, but only nearby. A miss just keeps the line."""
        graph = self.graph
        goal = graph.other_end[line]
        self.queue[0] = graph.one_end[line]
        self.is_queued[graph.one_end[line]] = 1
        done, length = 0, 1
        while done < length < LOOP_REACH and not self.is_queued[goal]:
            node = self.queue[done]
            done += 1
            for entry in range(graph.stride * node, graph.stride * node + graph.degree[node]):
                way = graph.incident[entry]
                other = graph.one_end[way] + graph.other_end[way] - node
                is_new = (way != line) & (graph.counts[way] != 0) & (self.is_queued[other] == 0)
                self.queue[length] = other  # and kept only if new, which needs no branch
                self.is_queued[other] |= is_new
                length += is_new
        is_found = self.is_queued[goal] != 0
        for slot in range(length):
            self.is_queued[self.queue[slot]] = 0
        return is_found

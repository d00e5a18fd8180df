"""A solution in the making: changing one line's count at a time, so that it stays a solution."""

from netforge.core.buffers import ints
from netforge.core.splitmix import SplitMix
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph

UNNUMBERED = terms.UNNUMBERED
DOUBLE_CHANCE = 40  # percent, where a line can take two
DROP_CHANCE = 30  # that a change takes all of such a line's bridges, where it lies on a loop
THREAD_CHANCE = 60  # that a change fills an empty single line, or webs would drift to dense
LOOP_REACH = 40  # nodes looked at for another way round a line


class Weave:
    """It lives in the graph's `counts`, and keeps the needs in step with them."""

    def __init__(self, graph: Graph, random: SplitMix) -> None:
        self.graph = graph
        self.random = random
        self.queue = ints(LOOP_REACH + graph.stride)
        self.is_queued = ints(graph.node_room)

    def add_loops(self, chance: int) -> None:
        """Finish a tree: give each free line a bridge with this chance, and number the nodes."""
        graph = self.graph
        for node in range(graph.node_count):
            graph.need[node] = 0
        for line in range(graph.line_count):
            count = graph.counts[line]
            if count or (self.random.chance(chance) and graph.used_across(line) < 0):
                count = self._new_count()
            graph.counts[line] = count
            graph.need[graph.one_end[line]] += count
            graph.need[graph.other_end[line]] += count

    def change_near(self, line: int) -> bool:
        """Give this line another count, or failing that a line close by. Say if one got it."""
        for _ in range(8):
            old, new = self.graph.counts[line], self._changed_count(line)
            if new != old:
                self.changed_line, self.changed_from = line, old
                self._set(line, new)
                return True
            line = self.step_from(line)
        return False

    def undo_change(self) -> None:
        self._set(self.changed_line, self.changed_from)

    def step_from(self, line: int) -> int:
        """A random line at either end of this one."""
        graph = self.graph
        return self.line_at(graph.one_end[line] if self.random.below(2) else graph.other_end[line])

    def line_at(self, node: int) -> int:
        graph = self.graph
        return graph.incident[graph.stride * node + self.random.below(graph.degree[node])]

    def _new_count(self) -> int:
        return 2 if self.graph.most > 1 and self.random.chance(DOUBLE_CHANCE) else 1

    def _changed_count(self, line: int) -> int:
        """It is the old count where the line cannot change, and at times to keep doubles rare."""
        graph = self.graph
        if not graph.counts[line] and graph.most == 1:
            return 1 if self.random.chance(THREAD_CHANCE) else 0
        if not graph.counts[line]:
            return self._new_count() if graph.used_across(line) < 0 else 0
        if (graph.most == 1 or self.random.chance(DROP_CHANCE)) and self._is_on_loop(line):
            return 0
        if graph.most == 1 or graph.counts[line] == 2:
            return 1
        return 2 if self.random.below(100 - DOUBLE_CHANCE) < DOUBLE_CHANCE else 1

    def _set(self, line: int, count: int) -> None:
        graph = self.graph
        more = count - graph.counts[line]
        graph.counts[line] = count
        one, other = graph.one_end[line], graph.other_end[line]
        graph.need[one] += more * (graph.need[one] != UNNUMBERED)
        graph.need[other] += more * (graph.need[other] != UNNUMBERED)

    def _is_on_loop(self, line: int) -> bool:
        """A loop that is out of reach counts as none, which only keeps a line that could go."""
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
                if way != line and graph.counts[way] and not self.is_queued[other]:
                    self.queue[length] = other
                    self.is_queued[other] = 1
                    length += 1
        is_found = self.is_queued[goal] != 0
        for slot in range(length):
            self.is_queued[self.queue[slot]] = 0
        return is_found

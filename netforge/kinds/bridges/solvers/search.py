"""A search that counts a graph's solutions. It shares no rule with the logic solver.

It keeps two bounds on each line's count, splits them, and backs up when a node cannot meet its
need or the lines that are left do not reach every node.
"""

from netforge.core.buffers import ints
from netforge.engine.counter import Counter
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph

UNNUMBERED = terms.UNNUMBERED


class BridgesCounter(Counter):
    def __init__(self, graph: Graph) -> None:
        nodes, lines = graph.node_room, graph.line_room
        changes = terms.MOST_BRIDGES * lines  # each brings one line's bounds closer
        Counter.__init__(self, lines, changes)
        self.graph = graph
        self.least, self.most = ints(lines), ints(lines)
        self.trail = ints(3 * changes)
        self.guesses = ints(2 * changes)  # each one's lower bound, and the trail's length
        self.queue, self.visits = ints(nodes), ints(nodes)

    def count(self) -> int:
        nodes, self.places = self.graph.node_count, self.graph.line_count
        # Past these limits, the SAT solver is the quicker way.
        plain_work = min(10_000 + 50 * nodes + nodes * nodes // 2, 100_000_000)
        return self.search(plain_work, 10_000_000 + 2_000 * nodes)

    def guess(self, line: int, depth: int) -> bool:
        self.guesses[2 * depth], self.guesses[2 * depth + 1] = self.least[line], self.trail_length
        return self._assume(line, self.least[line] + 1, self.graph.most)

    def guess_otherwise(self, line: int, depth: int) -> bool:
        self._undo(self.guesses[2 * depth + 1])
        return self._assume(line, self.guesses[2 * depth], self.guesses[2 * depth])

    def start(self) -> bool:
        graph = self.graph
        self.trail_length = self.visit = 0
        for line in range(graph.line_count):
            self.least[line], self.most[line] = 0, graph.most
        total = unnumbered = 0
        for node in range(graph.node_count):
            self.visits[node] = 0
            total += graph.need[node]
            unnumbered += graph.need[node] == UNNUMBERED
            if not self._balance(node):
                return False
        # Every bridge has two ends. No local test would ever see that the total is odd.
        return (unnumbered != 0 or total & 1 == 0) and self._spread(0) and self._is_whole()

    def _assume(self, line: int, least: int, most: int) -> bool:
        since = self.trail_length
        if not (self._tighten(line, least, most) and self._spread(since)):
            return False
        for entry in range(since, self.trail_length, 3):
            if not self.most[self.trail[entry]]:
                return self._is_whole()
        return True

    def _spread(self, entry: int) -> bool:
        """Follow up each change on the trail from this entry on, and those that it leads to."""
        graph = self.graph
        while entry < self.trail_length:
            line = self.trail[entry]
            entry += 3
            self.work_left -= 4
            if not (self._balance(graph.one_end[line]) and self._balance(graph.other_end[line])):
                return False
            crossing = graph.first_crossing[line] if self.least[line] else -1
            while crossing >= 0:
                if not self._tighten(graph.crosser[crossing], 0, 0):
                    return False
                crossing = graph.next_crossing[crossing]
        return True

    def _balance(self, node: int) -> bool:
        graph = self.graph
        if graph.need[node] == UNNUMBERED:
            return True
        first = graph.stride * node
        above = below = graph.need[node]
        for entry in range(first, first + graph.degree[node]):
            above -= self.least[graph.incident[entry]]
            below -= self.most[graph.incident[entry]]
        if above < 0 or below > 0:
            return False
        if above != below:
            for entry in range(first, first + graph.degree[node]):
                line = graph.incident[entry]
                self._tighten(line, self.most[line] + below, self.least[line] + above)
        return True

    def _tighten(self, line: int, least: int, most: int) -> bool:
        least, most = max(least, self.least[line]), min(most, self.most[line])
        if least > most:
            return False
        if least != self.least[line] or most != self.most[line]:
            self.trail[self.trail_length] = line
            self.trail[self.trail_length + 1] = self.least[line]
            self.trail[self.trail_length + 2] = self.most[line]
            self.trail_length += 3
            self.least[line], self.most[line] = least, most
        return True

    def _is_whole(self) -> bool:
        graph = self.graph
        self.visit += 1
        self.queue[0], self.visits[0] = 0, self.visit
        done, length = 0, 1
        while done < length:
            node = self.queue[done]
            done += 1
            for entry in range(graph.stride * node, graph.stride * node + graph.degree[node]):
                line = graph.incident[entry]
                other = graph.one_end[line] + graph.other_end[line] - node
                if self.most[line] and self.visits[other] != self.visit:
                    self.queue[length], self.visits[other] = other, self.visit
                    length += 1
        self.work_left -= length
        return length == graph.node_count

    def look_ahead(self) -> bool:
        """Try each line at each of its bounds, moving those that fail at once, until none does.

        It also picks `most_telling`: the line whose less telling bound decides the most.
        """
        graph = self.graph
        has_moved = True
        while has_moved and self.may_go_on():
            has_moved = False
            self.most_telling, best = graph.line_count, 0
            line = self.first_undecided(0)
            while line < graph.line_count and self.may_go_on():
                least, most = self.least[line], self.most[line]
                low_news, high_news = self._news_from(line, least), self._news_from(line, most)
                if low_news and high_news:
                    if min(low_news, high_news) > best:
                        self.most_telling, best = line, min(low_news, high_news)
                elif self._assume(line, least + (low_news == 0), most - (high_news == 0)):
                    has_moved = True
                else:
                    return False
                line = self.first_undecided(line + 1)
        return True

    def _news_from(self, line: int, count: int) -> int:
        """Return how much follows from this count, or 0 if it fails."""
        since = self.trail_length
        news = self.trail_length - since if self._assume(line, count, count) else 0
        self._undo(since)
        return news

    def first_undecided(self, line: int) -> int:
        first = line
        while line < self.graph.line_count and self.least[line] == self.most[line]:
            line += 1
        self.work_left -= (line - first) >> 4
        return line

    def _undo(self, trail_length: int) -> None:
        while self.trail_length > trail_length:
            self.trail_length -= 3
            line = self.trail[self.trail_length]
            self.least[line] = self.trail[self.trail_length + 1]
            self.most[line] = self.trail[self.trail_length + 2]

    def keep_solution(self, number: int) -> None:
        kept = self.second if number else self.first
        for line in range(self.graph.line_count):
            kept[line] = self.least[line]

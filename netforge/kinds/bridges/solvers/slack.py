"""The easy rules on a small board whose solution is known, with all of its lines in two words.

up, down   how far a line's count may still lie above, or below, its count in the solution

Each word has two bits a line: 00, 01 and 11 for a slack of 0, 1 and 2. A node's total is fixed, so
one line can go down only as far as the others can go up. That is fill, and the reverse is full.
No step branches, so sweeping over every node costs less than keeping a list of those to look at:
it mispredicts under half as many branches as `EasySolver._rush`.

easy.py states the rules readably, and tests/bridges/test_quick_paths.py holds these to them.
"""

from netforge.core.buffers import words
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph

UNNUMBERED = terms.UNNUMBERED
MOST_LINES = 32


class Slack:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.fields = words(min(graph.node_room, MOST_LINES + 1))  # of each node's lines
        self.up = self.down = 0

    def fits(self) -> bool:
        graph = self.graph
        return graph.most == 2 and graph.node_count - 1 <= graph.line_count <= MOST_LINES

    def solve(self) -> None:
        """Go from the bare puzzle to the end of the easy rules."""
        self._start()
        graph, up, down = self.graph, self.up, self.down
        whole_down, field = down, 3
        node, step = 0, 1
        while up | down:
            up_before, down_before = up, down
            for _ in range(graph.node_count):
                fields = self.fields[node]
                lost_down = self._unmatched(up & fields, fields)
                up &= ~self._unmatched(down & fields, fields)
                down &= ~lost_down
                node += step
            node, step = node - step, -step  # to and fro, as news must travel both ways
            for entry in range(graph.crossing_count):
                # A line that has lost some of its way down to 0 is sure to have a bridge.
                is_used = (down ^ whole_down) >> 2 * graph.crosser[entry ^ 1] & 3 != 0
                up &= ~(is_used * field << 2 * graph.crosser[entry])
            if up == up_before and down == down_before:
                break
        self.up, self.down = up, down

    def options(self, line: int) -> int:
        """Return a line's options: its count in the solution, and those within its slack."""
        count = self.graph.counts[line]
        up, down = self.up >> 2 * line & 3, self.down >> 2 * line & 3
        return (up << 1 | 1) << count | (down & 1) << count >> 1 | down >> 1

    def _start(self) -> None:
        graph, field = self.graph, 3
        up = down = 0
        for node in range(graph.node_count):
            self.fields[node] = 0
        for line in range(graph.line_count):
            self.fields[graph.one_end[line]] |= field << 2 * line
            self.fields[graph.other_end[line]] |= field << 2 * line
            up |= field >> graph.counts[line] << 2 * line
            down |= field >> 2 - graph.counts[line] << 2 * line
        for node in range(graph.node_count):  # a `?` has nothing to say
            self.fields[node] &= -(graph.need[node] != UNNUMBERED)
        self.up, self.down = up, down

    def _unmatched(self, slack: int, fields: int) -> int:
        """Work out the slack that a node's lines lose one way, given what they have the other.

        With none, they lose all. With a total of 1, none can move by 2, and the line that has the 1
        cannot move at all.
        """
        high_bits = 0xAAAAAAAAAAAAAAAA
        is_none, is_little = slack == 0, slack & (slack - 1) == 0
        return fields & (high_bits | slack | -is_none) & -is_little

"""Which lines lie on no loop, by Tarjan's search. It keeps its own stack, as boards can be deep."""

from netforge.core.buffers import ints


class Lifelines:
    """Lines are added in a pair of directions: `entry ^ 1` is the way back along `entry`."""

    def __init__(self, node_room: int, line_room: int) -> None:
        self.first = ints(node_room)  # one past a node's first entry that is yet to be followed
        self.next, self.target = ints(2 * line_room), ints(2 * line_room)
        self.lines, self.found = ints(line_room), ints(line_room)
        self.order, self.earliest = ints(node_room), ints(node_room)
        self.came_by = ints(node_room)
        self.reached = ints(node_room)
        self.entry_count = self.found_count = self.reached_count = 0

    def add(self, line: int, one: int, other: int) -> None:
        entry = self.entry_count
        self.entry_count += 2
        self.lines[entry >> 1] = line
        self.target[entry], self.target[entry + 1] = other, one
        self.next[entry], self.next[entry + 1] = self.first[one], self.first[other]
        self.first[one], self.first[other] = entry + 1, entry + 2

    def search(self, start: int) -> None:
        """Fill `found` with the lifelines and `reached` with the nodes, and forget the lines."""
        self.found_count = self.reached_count = 0
        node = start
        self._enter(node, -1)
        while True:
            entry = self.first[node] - 1
            if entry >= 0:
                self.first[node] = self.next[entry]
                other = self.target[entry]
                if not self.order[other]:
                    node = other
                    self._enter(node, entry)
                elif entry ^ 1 != self.came_by[node]:
                    self.earliest[node] = min(self.earliest[node], self.order[other])
            elif node == start:
                break
            else:
                entry = self.came_by[node]
                self.found[self.found_count] = self.lines[entry >> 1]
                self.found_count += self.earliest[node] == self.order[node]
                parent = self.target[entry ^ 1]
                self.earliest[parent] = min(self.earliest[parent], self.earliest[node])
                node = parent
        self.order[start] = 0
        for entry in range(self.entry_count):
            self.first[self.target[entry]] = self.order[self.target[entry]] = 0
        self.entry_count = 0

    def _enter(self, node: int, entry: int) -> None:
        self.reached[self.reached_count] = node
        self.reached_count += 1
        self.order[node] = self.earliest[node] = self.reached_count
        self.came_by[node] = entry

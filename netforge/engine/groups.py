"""Union-find that can be undone, and that counts each group's free ends."""

from netforge.core.buffers import ints


class Groups:
    """`size` and `free` are right for a group's root only."""

    def __init__(self, nodes: int, links: int) -> None:
        """Make room for this many nodes, and this many links at a time."""
        self.parent = ints(nodes)
        self.size = ints(nodes)
        self.free = ints(nodes)
        self.next_member = ints(nodes)  # a group's members form a circle
        self.history = ints(3 * links)
        self.links = 0

    def reset(self, nodes: int) -> None:
        """Put each node in a group of its own. The caller then fills in `free`."""
        for node in range(nodes):
            self.parent[node] = self.next_member[node] = node
            self.size[node] = 1
        self.links = 0

    def root(self, node: int) -> int:
        # No path compression: it could not be undone, and joining by size keeps paths short.
        # A root is its own parent, so two steps are safe, and make the loop's end easy to predict.
        node = self.parent[self.parent[node]]
        while self.parent[node] != node:
            node = self.parent[node]
        return node

    def link(self, one: int, other: int, strands: int) -> int:
        """Spend free ends of each of two roots, which may be the same. Return the joint root."""
        if self.size[one] < self.size[other]:
            one, other = other, one
        self.history[3 * self.links] = one
        self.history[3 * self.links + 1] = other
        self.history[3 * self.links + 2] = strands
        self.links += 1
        if one != other:
            self.parent[other] = one
            self.size[one] += self.size[other]
            self.free[one] += self.free[other]
            self._splice(one, other)
        self.free[one] -= 2 * strands
        return one

    def undo(self, links: int) -> None:
        """Go back to when there were this many links."""
        while self.links > links:
            self.links -= 1
            one = self.history[3 * self.links]
            other = self.history[3 * self.links + 1]
            self.free[one] += 2 * self.history[3 * self.links + 2]
            if one != other:
                self.parent[other] = other
                self.size[one] -= self.size[other]
                self.free[one] -= self.free[other]
                self._splice(one, other)

    def _splice(self, one: int, other: int) -> None:
        """Make two circles of members one, or undo that."""
        following = self.next_member[one]
        self.next_member[one] = self.next_member[other]
        self.next_member[other] = following

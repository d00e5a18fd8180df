"""The rules fill and full at one node, worked out once for each state that a node is met in.

view      a node's need and its lines' options, packed into a word with a field for each line
verdict   what the two rules make of a view

A generator solves each board dozens of times, and meets the same views throughout. So verdicts are
kept in a direct-mapped cache, and a node that has nothing to say costs the solver one look-up.
"""

from netforge.core.buffers import words
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph

UNNUMBERED, BROKEN = terms.UNNUMBERED, terms.BROKEN
FILLS_AT, FULLS_AT, FIRST_AT = terms.FILLS_AT, terms.FULLS_AT, terms.FIRST_AT


class Verdicts:
    """An entry of `cache` is two words, a view and its verdict, which one memory access fetches.

    A verdict has the options to drop, in the fields of the view. Above them are the counts of lines
    that fill and full narrow, and at FIRST_AT the first such slot, or BROKEN. It is 0 if quiet.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.cache = words(2 << terms.CACHE_BITS)

    def work_out(self, node: int, view: int) -> int:
        verdict, one, first = 0, 1, BROKEN
        if self.graph.need[node] == UNNUMBERED:
            return verdict
        spare, room = self.spare(node, view), self.room(node, view)
        if spare < 0 or room < 0:
            return first << FIRST_AT
        first = 0
        for slot in range(self.graph.degree[node] - 1, -1, -1):
            options = self._options(view, slot)
            too_few, too_many = self.too_few(options, spare), self.too_many(options, room)
            verdict += one * (too_few | too_many) << self.graph.field_bits * slot
            verdict += (one * (too_few != 0) << FILLS_AT) + (one * (too_many != 0) << FULLS_AT)
            first = slot if too_few | too_many else first
        return verdict | first << FIRST_AT

    def spare(self, node: int, view: int) -> int:
        """Count how many more than its need the node's lines could take."""
        total = 0
        for slot in range(self.graph.degree[node]):
            total += self.highest(self._options(view, slot))
        return total - self.graph.need[node]

    def room(self, node: int, view: int) -> int:
        """Count how much of its need the node's lines are not yet sure to take."""
        total = 0
        for slot in range(self.graph.degree[node]):
            total += self.lowest(self._options(view, slot))
        return self.graph.need[node] - total

    def too_few(self, options: int, spare: int) -> int:
        """Apply fill: return the counts that are too low for the node's other lines to make up."""
        return options & ((1 << max(self.highest(options) - spare, 0)) - 1)

    def too_many(self, options: int, room: int) -> int:
        """Apply full: return the counts that are too high for the room that the node has."""
        return options & -(2 << min(self.lowest(options) + room, self.graph.most))

    def lowest(self, options: int) -> int:
        return self.highest(options & -options)

    def highest(self, options: int) -> int:
        return (options >= 2) + (options >= 4) + (options >= 8) + (options >= 16)

    def _options(self, view: int, slot: int) -> int:
        return view >> self.graph.field_bits * slot & self.graph.field_mask

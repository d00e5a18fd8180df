"""Web's generator: spin a web, then hide numbers for as long as the rules still finish it."""

from netforge.core import levels
from netforge.core.buffers import ints
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.maker import BridgesMaker
from netforge.kinds.bridges.web.graph import WebGraph

EASY = levels.EASY
UNNUMBERED = terms.UNNUMBERED
LOOP_CHANCE = 20  # percent
USUAL_HIDDEN = -1
KNOTS_TO_A_HIDDEN = 8  # at the least, unless the user says how many
HIDING_TRIES = 60  # for each knot of the web


class WebMaker(BridgesMaker):
    def __init__(self, graph: WebGraph, hidden: int, lowest: int, highest: int) -> None:
        BridgesMaker.__init__(self, graph, graph.node_count, lowest, highest)
        self.hidden = hidden
        self.is_outside = ints(graph.node_count)
        self.frontier = ints(graph.line_count)

    def grow(self) -> bool:
        """Randomised Prim."""
        graph = self.graph
        for line in range(graph.line_count):
            graph.counts[line] = 0
        for knot in range(graph.node_count):
            self.is_outside[knot] = 1
        newest, length = self.random.below(graph.node_count), 0
        for _ in range(graph.node_count - 1):
            self.is_outside[newest] = 0
            for entry in range(graph.stride * newest, graph.stride * newest + graph.degree[newest]):
                if self.is_outside[graph.beyond(graph.incident[entry], newest)]:
                    self.frontier[length] = graph.incident[entry]
                    length += 1
            while not self.is_outside[newest]:
                slot = self.random.below(length)
                line = self.frontier[slot]
                length -= 1
                self.frontier[slot] = self.frontier[length]
                one = graph.one_end[line]
                newest = one if self.is_outside[one] else graph.other_end[line]
                graph.counts[line] = self.is_outside[newest]
        self.weave.add_loops(LOOP_CHANCE)
        return True

    def hide_numbers(self) -> bool:
        """Where a number cannot go as the web stands, it may once a thread beside it changes."""
        graph, wanted = self.graph, self.hidden
        if wanted == USUAL_HIDDEN:
            if self.lowest == EASY and self.grade.level == EASY:
                return True
            wanted = 1 + self.random.below(max(1, graph.node_count // KNOTS_TO_A_HIDDEN))
        for _ in range(HIDING_TRIES * graph.node_count):
            if not wanted or not self.attempt():
                break
            knot = self.random.below(graph.node_count)
            if graph.need[knot] == UNNUMBERED:
                continue
            graph.need[knot] = UNNUMBERED
            if self.is_solvable() or self._is_mended_at(knot):
                wanted -= 1
            else:
                graph.need[knot] = graph.total_at(knot)
                self._is_mended_at(self.random.below(graph.node_count))  # so as not to get stuck
        return not wanted

    def _is_mended_at(self, knot: int) -> bool:
        """Change a thread at this knot, and keep the change if the rules then finish the web."""
        if not self.weave.change_near(self.weave.line_at(knot)):
            return False
        if self.is_solvable():
            return True
        self.weave.undo_change()
        return False

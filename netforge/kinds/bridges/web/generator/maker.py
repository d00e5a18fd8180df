"""Web's generator: spin a web, then hide numbers for as long as the rules still finish it."""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.kinds.bridges.generator.maker import BridgesMaker
from netforge.kinds.bridges.web.graph import WebGraph

EASY = levels.EASY
LOOP_CHANCE = 20  # percent
USUAL_HIDDEN = -1
KNOTS_TO_A_HIDDEN = 8  # at the least, unless the user says how many


class WebMaker(BridgesMaker):
    def __init__(self, graph: WebGraph, hidden: int, lowest: int, highest: int) -> None:
        BridgesMaker.__init__(self, graph, graph.node_count, lowest, highest)
        self.hidden, self.usual_places = hidden, graph.line_count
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
        graph, wanted = self.graph, self.hidden
        if wanted == USUAL_HIDDEN:
            if self.lowest == EASY and self.grade.level == EASY:
                return True
            wanted = 1 + self.random.below(max(1, graph.node_count // KNOTS_TO_A_HIDDEN))
        return self.hide(wanted)

"""Web's generator spins a web, and then hides numbers for as long as the rules still finish it."""

from netforge.core.buffers import ints
from netforge.engine import levels
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.generator.maker import BridgesMaker
from netforge.kinds.bridges.web.graph import WebGraph

EASY, UNNUMBERED = levels.EASY, terms.UNNUMBERED
LOOP_CHANCE = 20  # percent
USUAL_HIDDEN = -1
KNOTS_TO_A_HIDDEN = 8  # at the least, unless the user says how many
SWITCH_CHANCE = 15  # that a change to a web made to order hides or shows a number
NO_KNOT = -1


class WebMaker(BridgesMaker):
    def __init__(self, graph: WebGraph, hidden: int, lowest: int, highest: int) -> None:
        BridgesMaker.__init__(self, graph, graph.node_count, lowest, highest)
        self.hidden, self.usual_places = hidden, graph.line_count
        self.usually_hidden = max(1, graph.node_count // KNOTS_TO_A_HIDDEN)  # at most
        self.fewest_hidden = self.most_hidden = 0  # in a web made to order
        self.switched = NO_KNOT
        self.is_outside = ints(graph.node_count)
        self.frontier = ints(graph.line_count)

    def grow(self) -> bool:
        """Spin a spanning tree by randomised Prim, and add some loops."""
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
        wanted = self.hidden
        if wanted == USUAL_HIDDEN:
            if self.lowest == EASY and self.grade.level == EASY:
                return True
            wanted = 1 + self.random.below(self.usually_hidden)
        return self.hide(wanted)

    def take_character(self, character: int) -> None:
        """A web with character hides about as many numbers as an ordinary one."""
        if self.hidden != USUAL_HIDDEN:
            return
        self.fewest_hidden, self.most_hidden = 0, self.graph.node_count - 1
        if character:
            self.fewest_hidden = self.lowest > EASY
            self.most_hidden = self.fewest_hidden * (self.usually_hidden + 1)

    def change_at(self, line: int) -> bool:
        if self.most_hidden and self.random.chance(SWITCH_CHANCE):
            graph = self.graph
            knot = graph.one_end[line] if self.random.below(2) else graph.other_end[line]
            hidden = 0
            for other in range(graph.node_count):
                hidden += (graph.need[other] == UNNUMBERED) != (other == knot)
            if self.fewest_hidden <= hidden <= self.most_hidden:
                self._switch(knot)
                self.switched = knot
                return True
        return BridgesMaker.change_at(self, line)

    def change_near_centre(self) -> bool:
        self.switched = NO_KNOT
        return BridgesMaker.change_near_centre(self)

    def undo_change(self) -> None:
        if self.switched == NO_KNOT:
            BridgesMaker.undo_change(self)
        else:
            self._switch(self.switched)

    def _switch(self, knot: int) -> None:
        """Hide the knot's number, or show it again."""
        graph = self.graph
        graph.need[knot] = graph.total_at(knot) if graph.need[knot] == UNNUMBERED else UNNUMBERED

"""Both layouts of Hashi share the shape, the `?` islands, and a mix of bridges."""

from netforge.core.buffers import ints
from netforge.engine.levels import LevelRange
from netforge.kinds.bridges.generator.maker import BridgesMaker
from netforge.kinds.bridges.hashi.graph import HashiGraph
from netforge.kinds.bridges.hashi.plan import IslandPlan

MIXED_ISLANDS = 8  # from this many on, a board has both a single bridge and a full line


class HashiMaker(BridgesMaker):
    def __init__(self, plan: IslandPlan, levels: LevelRange) -> None:
        self.hashi = HashiGraph(plan.width, plan.height, plan.bridges)
        self.wanted = plan.islands
        BridgesMaker.__init__(self, self.hashi, self.wanted, levels.lowest, levels.highest)
        # A row or a column of n islands has n - 1 lines.
        self.usual_places = max(2 * self.wanted - plan.width - plan.height, self.wanted)
        self.hidden = plan.hidden
        self.is_shaped = plan.is_shaped
        self.is_inside = ints(plan.width * plan.height)
        for x, y in plan.cells:
            self.is_inside[y * plan.width + x] = 1

    def bar_lines(self) -> None:
        """Keep the solution off the lines that leave the shape.

        They stay in the graph, so the puzzle has its one solution and its level under the
        ordinary rules, in a program that knows nothing of the shape.
        """
        graph = self.hashi
        for line in range(graph.line_count if self.is_shaped else 0):
            start = graph.cell(graph.one_end[line])
            step = graph.width if graph.is_upright(line) else 1
            self.weave.is_barred[line] = 0
            for distance in range(1, graph.length(line)):
                self.weave.is_barred[line] |= not self.is_inside[start + distance * step]

    def hide_numbers(self) -> bool:
        return self.hide(self.hidden)

    def finish(self) -> bool:
        graph, counts_met = self.graph, 0  # a bit for each count
        for line in range(graph.line_count):
            counts_met |= 1 << graph.counts[line]
        is_mixed = counts_met >> 1 & counts_met >> graph.most & 1 != 0
        return (is_mixed or self.wanted < MIXED_ISLANDS) and BridgesMaker.finish(self)

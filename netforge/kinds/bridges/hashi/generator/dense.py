"""The dense layout places all the islands first, and then finds bridges that join them."""

from netforge.core.buffers import ints
from netforge.engine.levels import LevelRange
from netforge.kinds.bridges.hashi.generator.archipelago import Archipelago
from netforge.kinds.bridges.hashi.generator.maker import HashiMaker
from netforge.kinds.bridges.hashi.generator.tree import Tree
from netforge.kinds.bridges.hashi.plan import IslandPlan

LAYOUT_COST = 10  # in attempts, since a layout takes as long as about this many solves
JOINING_ROUNDS = 100  # and more on a large board
LOOP_CHANCE = 3  # percent
HUB_CHANCE = 30  # that an island with bridges on all four sides gets the highest number, or near it
HUB_BOARDS, HUB_ISLANDS = 20, 20  # so many in 100 made to order have a hub, from so many islands on


class DenseMaker(HashiMaker):
    def __init__(self, plan: IslandPlan, levels: LevelRange) -> None:
        HashiMaker.__init__(self, plan, levels)
        self.archipelago = Archipelago(plan, self.random)
        self.weave = self.tree = Tree(self.hashi, self.random)
        self.least_crossings = plan.least_crossings
        self.wants_hub = False
        self.bridge_lengths = ints(2 * plan.width * plan.height)

    def grow(self) -> bool:
        self.attempts += LAYOUT_COST
        if not (self.archipelago.scatter() and self._join_islands()):
            return False
        if not (self.is_shaped or self.hashi.reaches_every_edge()):
            return False
        if self.graph.crossing_count < 2 * self.least_crossings:
            return False
        self.tree.add_loops(LOOP_CHANCE)
        self._raise_hubs()
        return True

    def _join_islands(self) -> bool:
        """Move about one island of each group that cannot be joined, until there is no such group.

        A large board is almost sure to have some, so starting afresh would never end. Nor would
        moving whole groups, which cuts off as many new ones.
        """
        graph, tree = self.hashi, self.tree
        self.archipelago.copy_to(graph)
        for line in range(graph.line_count):
            graph.counts[line] = 0
        self.bar_lines()
        for _ in range(JOINING_ROUNDS + self.wanted // 4):
            if tree.span():
                return True
            self.attempts += LAYOUT_COST
            mainland = tree.largest_group()
            for island in range(graph.node_count):
                group = tree.groups.root(island)
                if group != mainland and not self.random.below(tree.groups.size[group]):
                    self.archipelago.remove(graph.column[island], graph.row[island])
            for line in range(graph.line_count):
                if graph.counts[line] and tree.groups.root(graph.one_end[line]) == mainland:
                    self.archipelago.mark_bridge(graph, line)
            if not (self.archipelago.refill() and self.attempt()):
                break
            self._renew_graph()
        return False

    def _renew_graph(self) -> None:
        """Take up the islands as they are now, with each bridge that still has both of its own."""
        graph = self.hashi
        for slot in range(len(self.bridge_lengths)):
            self.bridge_lengths[slot] = 0
        for line in range(graph.line_count):
            self.bridge_lengths[self._slot(line)] = graph.counts[line] * graph.length(line)
        self.archipelago.copy_to(graph)
        for line in range(graph.line_count):
            graph.counts[line] = self.bridge_lengths[self._slot(line)] == graph.length(line)
        self.bar_lines()

    def _slot(self, line: int) -> int:
        """Name a line by its first cell and its direction, which outlast its number."""
        return 2 * self.hashi.cell(self.graph.one_end[line]) + self.hashi.is_upright(line)

    def take_character(self, character: int) -> None:
        has_room = self.wanted >= HUB_ISLANDS
        self.wants_hub = has_room and character != 0 and (character >> 32) % 100 < HUB_BOARDS

    def has_character(self) -> bool:
        has_hub = False
        for line in range(self.graph.line_count):
            has_hub |= self.tree.is_fixed[line] != 0
        return has_hub or not self.wants_hub

    def _raise_hubs(self) -> None:
        """Give some islands a 7 or an 8, which counts drawn one by one would hardly ever do.

        A hub gives much away, so a climb would wear it down unless its lines were fixed.
        """
        graph = self.graph
        for line in range(graph.line_count):
            self.tree.is_fixed[line] = 0
        for island in range(graph.node_count):
            sides = 0
            for slot in range(graph.degree[island]):
                sides += graph.counts[graph.incident[4 * island + slot]] != 0
            if sides == 4 and self.random.chance(HUB_CHANCE):
                spared = self.random.below(8)  # half of the time, one side has a bridge less
                for slot in range(4):
                    line = graph.incident[4 * island + slot]
                    if not self.tree.is_fixed[line]:
                        self.tree.set_count(line, max(graph.most - (slot == spared), 1))
                        self.tree.is_fixed[line] = 1

"""The generators of Web and Hashi mend a solution, and make it harder, in the same way."""

from netforge.core.encoder import Encoder
from netforge.engine import levels
from netforge.engine.maker import Maker
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.generator.weave import Weave
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.solvers.logic import Solver

MEDIUM, UNNUMBERED = levels.MEDIUM, terms.UNNUMBERED
CLIMB_WANDER = 2  # steps from the centre of the hard spot
HIDING_TRIES = 60  # for each node


class BridgesMaker(Maker):
    def __init__(self, graph: Graph, nodes: int, lowest: int, highest: int) -> None:
        self.graph = graph
        Maker.__init__(self, Solver(graph, True), lowest, highest, 3_000_000 // (nodes + 20))
        self.weave = Weave(graph, self.random)

    def deepened(self) -> Maker:
        from netforge.engine.deepening import DeepMaker

        return DeepMaker(self, Solver(self.graph, True), terms.DEEP_BEHIND)

    def draft(self) -> bool:
        return self.grow() and self.repair() and self.hide_numbers()

    def finish(self) -> bool:
        if self.grade.level <= MEDIUM:
            self.regrade()  # the solver has rushed through the easy rules, without counting them
        self.id = self.graph.identify()
        self.moves = self.graph.bridges()
        return True

    def grow(self) -> bool:
        """Put a solution and its numbers in the graph, or say that there was no room for one."""
        raise NotImplementedError

    def hide_numbers(self) -> bool:
        """Add any `?`, and leave the solver at the end of the result."""
        return True

    def hide(self, wanted: int) -> bool:
        """Hide so many numbers, and say if it worked. Where one cannot go, change a line by it."""
        graph = self.graph
        for _ in range(HIDING_TRIES * graph.node_count):
            if not wanted or not self.attempt():
                break
            node = self.random.below(graph.node_count)
            if graph.need[node] == UNNUMBERED:
                continue
            graph.need[node] = UNNUMBERED
            if self.is_solvable() or self._is_mended_at(node):
                wanted -= 1
            else:
                graph.need[node] = graph.total_at(node)
                self._is_mended_at(self.random.below(graph.node_count))  # so as not to get stuck
        return not wanted

    def _is_mended_at(self, node: int) -> bool:
        """Change a line at this node, and keep the change if the rules then finish the board."""
        if not self.weave.change_near(self.weave.line_at(node)):
            return False
        if self.is_solvable():
            return True
        self.weave.undo_change()
        return False

    def mend(self, line: int, passes: int) -> None:
        self.weave.change_near(line)

    def choose_centre(self) -> None:
        self.centre = self.random.below(self.graph.line_count)

    def change_near_centre(self) -> bool:
        line = self.centre
        for _ in range(CLIMB_WANDER):
            line = self.weave.step_from(line)
        return self.weave.change_near(line)

    def undo_change(self) -> None:
        self.weave.undo_change()

    def write_board(self, out: Encoder) -> None:
        self.graph.write_board(out)

    def write_solution(self, out: Encoder) -> None:
        self.graph.write_solution(out)

"""What the generators of Web and Hashi share: mending a solution, and making it harder."""

from netforge.core.encoder import Encoder
from netforge.core.maker import Maker
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.rules import Solver
from netforge.kinds.bridges.weave import Weave

CLIMB_WANDER = 2  # steps from the centre of the hard spot


class BridgesMaker(Maker):
    def __init__(self, graph: Graph, nodes: int, lowest: int, highest: int) -> None:
        self.graph = graph
        Maker.__init__(self, Solver(graph, True), lowest, highest, 3_000_000 // (nodes + 20))
        self.weave = Weave(graph, self.random)

    def draft(self) -> bool:
        return self.grow() and self.repair() and self.hide_numbers()

    def finish(self) -> bool:
        self.id = self.graph.identify()
        self.moves = self.graph.bridges()
        return True

    def grow(self) -> bool:
        """Put a solution and its numbers in the graph, or say that there was no room for one."""
        raise NotImplementedError

    def hide_numbers(self) -> bool:
        """Add any `?`, and leave the solver at the end of the result."""
        return True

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

"""What the generators of Web and Hashi share: mending a solution, and making it harder."""

from netforge.core import levels
from netforge.core.buffers import ints
from netforge.core.encoder import Encoder
from netforge.core.maker import Maker
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.rules import Solver
from netforge.kinds.bridges.weave import Weave

EASY = levels.EASY
REPAIR_PASSES = 200
CLIMB_WANDER = 6  # steps from the centre of the hard spot


class BridgesMaker(Maker):
    def __init__(self, graph: Graph, nodes: int, lowest: int, highest: int) -> None:
        self.graph = graph
        self.solver = Solver(graph, True)
        Maker.__init__(self, self.solver, lowest, highest, 3_000_000 // (nodes + 20))
        self.weave = Weave(graph, self.random)
        self.spots = ints(graph.line_room)

    def draft(self) -> bool:
        return self.grow() and self._repair() and self.hide_numbers()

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

    def _repair(self) -> bool:
        """Change a line at each spot where the rules stall, until they finish the board.

        A pass finds all the spots at once, by giving away a line at each and carrying on.
        """
        graph, solver = self.graph, self.solver
        for _ in range(REPAIR_PASSES + graph.node_count // 4):
            if self.is_solvable():
                return True
            if not self.attempt():
                return False
            spot_count = 0
            line = self.random.below(graph.line_count)
            while solver.unsettled:
                line = line + 1 if line + 1 < graph.line_count else 0
                if solver.options[line] != 1 << graph.counts[line]:
                    self.spots[spot_count] = line
                    spot_count += 1
                    solver.keep_only(line, graph.counts[line])
                    solver.advance(EASY)
            for slot in range(spot_count):
                self.weave.change_near(self.spots[slot])
        return False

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

"""A graph's part in inspecting a puzzle: its solutions, and their flaws."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Any

from netforge.kinds.bridges import terms
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.solvers.logic import Solver
from netforge.kinds.bridges.solvers.search import BridgesCounter
from netforge.kinds.inspector import Inspector

if TYPE_CHECKING:
    from netforge.engine.sat import Formula

UNNUMBERED = terms.UNNUMBERED


class BridgesInspector(Inspector):
    def __init__(self, graph: Graph) -> None:
        Inspector.__init__(self, BridgesCounter(graph), Solver(graph, True))
        self.graph = graph

    def id_number(self) -> int:
        return self.graph.identify()

    def formula(self) -> Formula:
        from netforge.kinds.bridges.solvers.clauses import formula_of

        return formula_of(self.graph)

    def place_name(self, place: int) -> str:
        return self.graph.line_place(place)

    def as_solution(self, values: array[int]) -> list[Any]:
        return self.graph.rows_of(values)

    def stated_solution(self, puzzle: dict[str, Any]) -> array[int]:
        return self.graph.counts  # loading has read it

    def flaw_in_stated_solution(self) -> str:
        graph = self.graph
        for line in range(graph.line_count):
            across = graph.used_across(line)
            if graph.counts[line] and across >= 0:
                return f"{graph.line_place(line)} crosses {graph.line_place(across)}"
        for node in range(graph.node_count):
            surplus = graph.total_at(node) - graph.need[node]
            if surplus and graph.need[node] != UNNUMBERED:
                way = "many" if surplus > 0 else "few"
                return f"{graph.name(node)} has too {way} {graph.noun}s"
        reached = graph.group_of(0, list(graph.counts))
        for node in range(graph.node_count):
            if node not in reached:
                return f"{graph.name(node)} is cut off from {graph.name(0)}"
        return ""

    def check_promises(self, puzzle: dict[str, Any]) -> None:
        self.graph.check_promises()

    def adopt_solution(self) -> None:
        for line in range(self.graph.line_count):
            self.graph.counts[line] = self.counter.first[line]

    def moves(self) -> int:
        return self.graph.bridges()

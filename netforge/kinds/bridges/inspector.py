"""Everything that can be found out about a loaded graph, and the checklist for a stated puzzle."""

from __future__ import annotations

from typing import Any

from netforge.core import levels
from netforge.core.errors import Fault, WorkError
from netforge.kinds.bridges import terms
from netforge.kinds.bridges.count import Counter
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.rules import Solver
from netforge.kinds.interface.judging import Findings, check_id, uniqueness_fault

EXPERT = levels.EXPERT
UNNUMBERED = terms.UNNUMBERED


class Inspector:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.counter = Counter(graph)
        self.solver = Solver(graph, True)

    def identify(self, puzzle: dict[str, Any]) -> str:
        self.graph.load(puzzle)
        return f"{self.graph.identify():016x}"

    def findings(self, puzzle: dict[str, Any]) -> Findings:
        graph, first, second = self.graph, self.counter.first, self.counter.second
        graph.load(puzzle)
        found = self.counter.count()
        if found == 2:
            lines = [line for line in range(graph.line_count) if first[line] != second[line]]
            examples = (graph.rows_of(first), graph.rows_of(second))
            return Findings(2, examples=examples, differences=tuple(map(graph.line_place, lines)))
        if found != 1:
            return Findings(0 if found == 0 else None)
        try:
            finished = self._grade()
        except WorkError:
            return Findings(None)
        grade = self.solver.grade
        par = {"seconds": grade.seconds(graph.bridges())}
        return Findings(1, graph.rows_of(first), grade.difficulty(finished), par)

    def check(self, puzzle: dict[str, Any]) -> None:
        graph = self.graph
        graph.load(puzzle)
        found = self.counter.count()
        if "solution" in puzzle:
            self._check_solution(found)
        if found != 1:
            raise uniqueness_fault(found)
        is_generated = "origin" in puzzle
        if is_generated:
            graph.check_promises()
        if is_generated or "difficulty" in puzzle or "par" in puzzle:
            try:
                finished = self._grade()
            except WorkError as error:
                raise Fault("level", str(error)) from None
            self.solver.grade.check(puzzle, finished, graph.bridges())
        check_id(puzzle, f"{graph.identify():016x}")

    def _check_solution(self, found: int) -> None:
        """Only a solution that the search did not find needs a closer look."""
        differences = 0
        for line in range(self.graph.line_count):
            differences |= self.graph.counts[line] ^ self.counter.first[line]
        if found < 1 or differences:
            reason = self._flaw_in_stated_solution()
            if reason or found == 0 or found == 1:
                raise Fault("solution", reason or "it is not the one that the search found")

    def _flaw_in_stated_solution(self) -> str:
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

    def _grade(self) -> bool:
        """The search's solution takes the place of any stated one."""
        for line in range(self.graph.line_count):
            self.graph.counts[line] = self.counter.first[line]
        self.solver.start()
        return self.solver.advance(EXPERT)

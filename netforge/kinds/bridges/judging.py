"""Checking and solving, for any kind that has a graph."""

from collections.abc import Callable

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.inspector import Inspector
from netforge.kinds.interface.judging import Findings, Spares


class Judge:
    def __init__(
        self, graph_type: Callable[[int, int], Graph], size_of: Callable[[Puzzle], tuple[int, int]]
    ) -> None:
        self.size_of = size_of
        self.inspectors = Spares(lambda *size: Inspector(graph_type(*size)))

    def validate(self, puzzle: Puzzle) -> None:
        self._inspector(puzzle).graph.load(puzzle)

    def identify(self, puzzle: Puzzle) -> str:
        return self._inspector(puzzle).identify(puzzle)

    def check(self, puzzle: Puzzle) -> None:
        self._inspector(puzzle).check(puzzle)

    def solve(self, puzzle: Puzzle) -> Findings:
        return self._inspector(puzzle).findings(puzzle)

    def _inspector(self, puzzle: Puzzle) -> Inspector:
        return self.inspectors.get(*self.size_of(puzzle))

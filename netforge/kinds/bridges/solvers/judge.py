"""Checking, solving and explaining, for any kind that has a graph."""

from collections.abc import Callable, Iterator

from netforge.core.puzzle import Puzzle, Step
from netforge.core.versions import MODEL
from netforge.engine.bare_step import BareStep
from netforge.kinds.bridges.graph import Graph
from netforge.kinds.bridges.solvers.explainer import BridgesExplainer
from netforge.kinds.bridges.solvers.inspector import BridgesInspector
from netforge.kinds.bridges.solvers.techniques import NEEDS_CROSSINGS, TECHNIQUE_OF
from netforge.kinds.interface.solvers import Findings, Spares
from netforge.words import ENGLISH, Catalogue
from netforge.words.steps import told


class Judge:
    def __init__(
        self,
        graph_type: Callable[[int, int], Graph],
        size_of: Callable[[Puzzle], tuple[int, int]],
        *,
        lines_cross: bool = True,
    ) -> None:
        self.graph_type = graph_type
        self.size_of = size_of
        self.lines_cross = lines_cross
        self.inspectors = Spares(lambda *size: BridgesInspector(graph_type(*size)))

    def validate(self, puzzle: Puzzle) -> None:
        self._loaded(puzzle)

    def identify(self, puzzle: Puzzle) -> str:
        return self._loaded(puzzle).identify()

    def check(self, puzzle: Puzzle) -> None:
        self._loaded(puzzle).check(puzzle)

    def solve(self, puzzle: Puzzle, model: int = MODEL) -> Findings:
        return self._loaded(puzzle).findings(model)

    def explain(self, puzzle: Puzzle, words: Catalogue = ENGLISH) -> Iterator[Step]:
        graph = self.graph_type(*self.size_of(puzzle))  # its own, as the steps come one by one
        graph.load(puzzle)
        return told(BridgesExplainer(graph), words)

    def hint_steps(self, puzzle: Puzzle) -> list[BareStep]:
        return BridgesExplainer(self._loaded(puzzle).graph).hint_steps()

    def techniques(self) -> list[str]:
        names = dict.fromkeys(TECHNIQUE_OF.values())
        return [name for name in names if self.lines_cross or name != NEEDS_CROSSINGS]

    def _loaded(self, puzzle: Puzzle) -> BridgesInspector:
        inspector = self.inspectors.get(*self.size_of(puzzle))
        inspector.graph.load(puzzle)
        return inspector

"""The way through a Hashi."""

from collections.abc import Iterator

from netforge.core.puzzle import Puzzle, Step
from netforge.kinds.bridges.explaining import BridgesExplainer
from netforge.kinds.bridges.hashi.graph import graph_of


def explain(puzzle: Puzzle) -> Iterator[Step]:
    return BridgesExplainer(graph_of(puzzle)).steps()

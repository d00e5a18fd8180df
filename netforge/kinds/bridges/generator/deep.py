"""Deep Web and Hashi boards: what the climb of engine/deepening.py needs to know of them."""

from netforge.engine.deepening import DeepMaker
from netforge.kinds.bridges.generator.maker import BridgesMaker
from netforge.kinds.bridges.solvers.logic import Solver
from netforge.kinds.bridges.terms import DEEP_BEHIND


class DeepBridgesMaker(DeepMaker):
    def __init__(self, maker: BridgesMaker) -> None:
        DeepMaker.__init__(self, maker, Solver(maker.graph, True), DEEP_BEHIND)

"""An explanation works with sets of masks, and the logic solver with sets of turns.

A set of masks has bit `mask` for each. For an octagon that is up to 256 bits, so it is never
handed to compiled code.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from netforge.engine.reasoner import Reasoner
from netforge.kinds.net.board import Board
from netforge.kinds.net.solvers.logic import Solver
from netforge.kinds.net.solvers.neighbours import RULES

Result = TypeVar("Result")


class MaskSolver(Reasoner):
    """This translates as much of the logic solver as an explainer uses."""

    def __init__(self, board: Board) -> None:
        super().__init__(RULES, 0)
        self._solver = Solver(board)
        self._masks = [board.positions(tile) for tile in range(board.count)]
        self._sets = [_sets_by_turns(*masks) for masks in self._masks]

    def first_options(self) -> list[int]:
        return [sets[-1] for sets in self._sets]

    def start(self) -> None:
        self._relay(self._solver.start)

    def advance(self, highest: int) -> bool:
        return self._relay(self._solver.advance, highest)

    def update_links(self) -> None:
        self._relay(self._solver.update_links)

    def commit(self) -> None:
        self._relay(self._solver.commit)

    def active_places(self) -> list[int]:
        return self._solver.active_places()

    def objection(self, tile: int, mask: int) -> int:
        return self._solver.objection(tile, self._masks[tile].index(mask))

    def rounds_to_refute(self, tile: int, mask: int, limit: int) -> int:
        turn = self._masks[tile].index(mask)
        return self._relay(self._solver.rounds_to_refute, tile, turn, limit)

    def rule_out(self, tile: int, options: int) -> None:
        masks = self._masks[tile]
        turns = sum(1 << turn for turn, mask in enumerate(masks) if options >> mask & 1)
        self._solver.rule_out(tile, turns)

    def _relay(self, step: Callable[..., Result], *arguments: int) -> Result:
        """Take a step of the solver, and pass on what it records and whether it broke."""
        heard: list[tuple[int, int, int]] = []
        self._solver.record = None if self.record is None else heard
        result = step(*arguments)
        self.broken = self._solver.broken
        if self.record is not None:
            self.record += [(rule, tile, self._sets[tile][turns]) for rule, tile, turns in heard]
        return result


@cache
def _sets_by_turns(*masks: int) -> list[int]:
    """List the set of masks for each set of turns."""
    sets = [0]
    for mask in masks:
        sets += [options | 1 << mask for options in sets]
    return sets

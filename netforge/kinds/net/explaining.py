"""The way through a Net puzzle."""

from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from operator import or_

from netforge.core.explainer import Explainer, Told, values_in
from netforge.core.levels import level_of_rules
from netforge.core.puzzle import Puzzle, Step
from netforge.kinds.net.board import Board
from netforge.kinds.net.loading import load
from netforge.kinds.net.rules import RULES, Solver
from netforge.kinds.net.wording import Wording

LEVEL_OF = level_of_rules(RULES, easy=3)


def explain(puzzle: Puzzle) -> Iterator[Step]:
    return _NetExplainer(load(puzzle, False), puzzle["server"]).steps()


class _NetExplainer(Explainer):
    def __init__(self, board: Board, server: int) -> None:
        self.board = board
        self.wording = Wording(board, server)
        self.solver = Solver(board, False)
        options = [
            (board.shapes.alone if board.locked[tile] else board.shapes.all_options)[mask]
            for tile, mask in enumerate(list(board.tiles)[: board.count])
        ]
        super().__init__(self.solver, options)

    def address(self, place: int) -> int:
        return place

    def network_step(self) -> Told | None:
        for tile in self.open_places():
            masks = values_in(self.options[tile])
            verdicts = [self.solver.objection(tile, mask) for mask in masks]
            if (rule := max(verdicts)) >= 0:
                left = sum(1 << m for m, v in zip(masks, verdicts, strict=True) if v != rule)
                return self._tell(RULES[rule], tile, left, with_grounds=False)
        return None

    def what_if(self, rule: str, place: int, value: int, chain: list[Step]) -> Step:
        reason = self.wording.what_if(place, value, len(chain), chain[-1]["changes"][0]["at"])
        return self._step(rule, place, ~(1 << value), reason)

    def tell(self, entries: list[tuple[int, int, int]], with_grounds: bool) -> Iterator[Told]:
        for (number, tile), run in groupby(entries, key=lambda entry: entry[:2]):
            kept = list(run)[-1][2]
            causes = [(RULES[number], kept)]
            if LEVEL_OF[RULES[number]] == "medium":
                # In a what-if all rules act at once. Where two agree, give the simpler reason.
                clashing = reduce(or_, (fact[0] for fact in self._facts(tile)), 0)
                causes.insert(0, ("neighbour", kept | ~clashing))
            for rule, left in causes:
                if self.options[tile] & ~left:
                    yield self._tell(rule, tile, left, with_grounds)

    def _tell(self, rule: str, tile: int, left: int, with_grounds: bool) -> Told:
        removed = values_in(self.options[tile] & ~left)
        grounds = {tile}
        if rule == "edge":
            nothing = sum(1 << s for s, other in self._around(tile) if other == self.board.count)
            reason = self.wording.edge(tile, nothing)
        elif rule == "pair":
            reason = self.wording.pair(tile, sum(removed))
        elif rule == "neighbour":
            cables, gaps = self._binding_sides(tile, removed)
            grounds |= {other for side, other in self._around(tile) if (cables | gaps) >> side & 1}
            reason = self.wording.neighbour(tile, cables, gaps)
        else:
            reason = (self.wording.loop if rule == "loop" else self.wording.island)(tile, removed)
            if with_grounds:
                grounds = grounds.union(*(self._network(tile, m, rule == "loop") for m in removed))
        return Told(self._step(rule, tile, left, reason), {tile}, grounds)

    def _step(self, rule: str, tile: int, left: int, reason: str) -> Step:
        change = self.change(tile, left)
        step = {
            "rule": rule,
            "level": LEVEL_OF[rule],
            "place": self.board.place(tile),
            "reason": f"{reason} {self.wording.conclusion(change['left'])}",
            "changes": [change],
        }
        return step if change["left"] else step | {"contradiction": True}

    def _around(self, tile: int) -> list[tuple[int, int]]:
        sides = self.board.sides
        return [(side, self.board.beside[tile * sides + side]) for side in range(sides)]

    def _is_sure(self, tile: int, side: int) -> bool:
        return not self.options[tile] & self.board.shapes.without_end[side]

    def _facts(self, tile: int) -> list[tuple[int, int, int]]:
        """For each side that a neighbour binds: the masks that clash, a cable's bit, a gap's."""
        shapes = self.board.shapes
        facts = []
        for side, other in self._around(tile):
            if other < self.board.count:
                if self._is_sure(other, shapes.facing[side]):
                    facts.append((shapes.without_end[side], 1 << side, 0))
                elif not self.options[other] & shapes.with_end[shapes.facing[side]]:
                    facts.append((shapes.with_end[side], 0, 1 << side))
        return facts

    def _binding_sides(self, tile: int, removed: list[int]) -> tuple[int, int]:
        """As few sides as will rule these masks out: those that must have a cable, and none."""
        facts = self._facts(tile)
        unexplained, cables, gaps = sum(1 << mask for mask in removed), 0, 0
        while unexplained:
            best = max(facts, key=lambda fact: (fact[0] & unexplained).bit_count())
            facts.remove(best)
            unexplained, cables, gaps = unexplained & ~best[0], cables | best[1], gaps | best[2]
        return cables, gaps

    def _network(self, tile: int, mask: int, ring_only: bool) -> set[int]:
        """The tiles that known cables would join to this position, or just those on its ring."""
        facing = self.board.shapes.facing

        def is_cable(here: int, side: int, other: int) -> bool:
            if tile in (here, other):
                return bool(mask >> (side if here == tile else facing[side]) & 1)
            return self._is_sure(here, side) and self._is_sure(other, facing[side])

        joined: dict[int, list[int]] = {}
        queue = [tile]
        for here in queue:
            if here not in joined:
                joined[here] = [
                    other
                    for side, other in self._around(here)
                    if other < self.board.count and is_cable(here, side, other)
                ]
                queue += joined[here]
        twigs = [here for here in joined if ring_only and len(joined[here]) == 1]
        for twig in twigs:
            for other in joined.pop(twig):
                joined[other].remove(twig)
                if len(joined[other]) == 1:
                    twigs.append(other)
        return set(joined)

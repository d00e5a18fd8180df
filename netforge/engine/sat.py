"""Count solutions with a SAT solver, where the backtracking search has given up.

A kind states its local rules as clauses. That the network is in one part is checked on each
answer instead, and an answer that fails adds the clauses that rule its flaws out.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from typing import NamedTuple

from pysat.solvers import Solver

SOLVER = "minisat22"
# Effort is counted in the solver's propagations, so that the verdict is the same on any machine.
EFFORT = 20_000_000
EFFORT_A_LINK = 10  # what checking an answer is charged
SECONDS_BETWEEN_SIGNALS = 0.05

Clause = list[int]
Unary = Sequence[int]  # a number, as the variables "at least 1", "at least 2" ...


class Link(NamedTuple):
    one: int
    other: int
    is_used: int  # a variable


class Formula:
    """Fill in `values`, `nodes` and `links`, add the clauses, and then `count`."""

    def __init__(self, is_tree: bool = False) -> None:
        self.is_tree = is_tree
        # For each place, its values with their variables. It takes the last whose variable is true,
        # or else 0.
        self.values: list[dict[int, int]] = []
        self.nodes: list[int] = []
        self.links: list[Link] = []
        self._solver = Solver(name=SOLVER)
        self._variables = 0
        self._effort_left = EFFORT
        self._is_impossible = False

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def unary(self, most: int) -> Unary:
        number = [self.variable() for _ in range(most)]
        for lower, higher in pairwise(number):
            self.add([lower, -higher])
        return number

    def add(self, clause: Clause) -> None:
        self._is_impossible |= not clause
        self._solver.add_clause(clause)

    def add_total(self, numbers: Sequence[Unary], total: int) -> None:
        half = len(numbers) // 2
        left, right = self._sum(numbers[:half]), self._sum(numbers[half:])
        if total > len(left) + len(right):
            self.add([])
        for part in range(len(left) + 1):
            if part <= total + 1 <= part + len(right):
                self.add(_below(left, part) + _below(right, total + 1 - part))
            if part <= total - 1 <= part + len(right):
                self.add(_above(left, part) + _above(right, total - 1 - part))

    def _sum(self, numbers: Sequence[Unary]) -> Unary:
        """Add up unary numbers with the totalizer of Bailleux and Boufkhad."""
        if len(numbers) < 2:
            return numbers[0] if numbers else []
        half = len(numbers) // 2
        left, right = self._sum(numbers[:half]), self._sum(numbers[half:])
        both = self.unary(len(left) + len(right))
        for one in range(len(left) + 1):
            for other in range(len(right) + 1):
                if one + other:
                    self.add([*_below(left, one), *_below(right, other), both[one + other - 1]])
                if one + other < len(both):
                    self.add([*_above(left, one), *_above(right, other), -both[one + other]])
        return both

    def count(self, first: array[int], second: array[int]) -> int | None:
        """Return 0, 1, 2 for more, or None past the effort. The solutions go into the arrays."""
        try:
            self._solver.set_phases([link.is_used for link in self.links])
            for found, kept in enumerate((first, second)):
                true = self._connected_answer()
                if true is None:
                    return found if self._is_impossible else None
                for place, values in enumerate(self.values):
                    taken = [value for value, variable in values.items() if variable in true]
                    kept[place] = taken[-1] if taken else 0
                variables = (variable for values in self.values for variable in values.values())
                self.add([-variable if variable in true else variable for variable in variables])
            return 2
        finally:
            self._solver.delete()

    def _connected_answer(self) -> set[int] | None:
        """Return a solution's true variables, or None if there is none or no effort is left."""
        while not self._is_impossible and self._effort_left > 0:
            is_met = self._solve()
            self._is_impossible = is_met is False
            if is_met:
                self._effort_left -= EFFORT_A_LINK * len(self.links)
                true = {literal for literal in self._solver.get_model() if literal > 0}
                cuts = list(self._cuts(true))
                if not cuts:
                    return true
                for cut in cuts:
                    self.add(cut)
        return None

    def _solve(self) -> bool | None:
        """The solver runs in a thread, so that this one is free to handle Ctrl-C."""
        solver = self._solver
        before = solver.accum_stats()["propagations"]
        solver.prop_budget(self._effort_left)
        with ThreadPoolExecutor(1) as thread:
            try:
                run = thread.submit(solver.solve_limited, expect_interrupt=True)
                while not wait([run], SECONDS_BETWEEN_SIGNALS).done:
                    pass
            except BaseException:
                solver.interrupt()
                raise
        self._effort_left -= 1 + solver.accum_stats()["propagations"] - before
        is_met: bool | None = run.result()
        return is_met

    def _cuts(self, true: set[int]) -> Iterator[Clause]:
        """Some link must leave each part. In a tree, some link of each ring must go."""
        used: dict[int, list[tuple[int, int]]] = {node: [] for node in self.nodes}
        for one, other, variable in self.links:
            if variable in true:
                used[one].append((other, variable))
                used[other].append((one, variable))
        part_of: dict[int, int] = {}
        way_back: dict[int, tuple[int, int]] = {}
        for root in self.nodes:
            queue = [] if root in part_of else [root]
            part_of.setdefault(root, root)
            for node in queue:
                for other, variable in used[node]:
                    if other not in part_of:
                        part_of[other], way_back[other] = root, (node, variable)
                        queue.append(other)
        exits: dict[int, Clause] = {part: [] for part in part_of.values()}
        if len(exits) == 1:
            return
        spanning = {variable for _, variable in way_back.values()}
        for one, other, variable in self.links:
            if part_of[one] != part_of[other]:
                exits[part_of[one]].append(variable)
                exits[part_of[other]].append(variable)
            elif self.is_tree and variable in true and variable not in spanning:
                ring = set(_way_to_root(one, way_back)) ^ set(_way_to_root(other, way_back))
                yield [-variable, *(-link for link in sorted(ring))]
        yield from exits.values()


def _way_to_root(node: int, way_back: dict[int, tuple[int, int]]) -> Iterable[int]:
    while node in way_back:
        node, variable = way_back[node]
        yield variable


def _below(number: Unary, bound: int) -> Clause:
    return [-number[bound - 1]] if bound else []


def _above(number: Unary, bound: int) -> Clause:
    return [number[bound]] if bound < len(number) else []

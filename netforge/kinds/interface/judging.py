"""A kind's `judging` and `explaining` modules: what is true of a puzzle, whoever made it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from threading import local
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from netforge.core.errors import Fault
from netforge.core.puzzle import Puzzle, Step

Kept = TypeVar("Kept")


class Findings(NamedTuple):
    solutions: int | None  # 0, 1, 2 for more than one, or None if the search gave up
    # With exactly one solution, the pack's keys. `level` is None where no level's rules finish it.
    solution: list[Any] | None = None
    difficulty: dict[str, Any] | None = None
    par: dict[str, int] | None = None
    # With more, two of them, and the places where they differ, as `row 2, column 3`.
    examples: tuple[list[Any], ...] = ()
    differences: tuple[str, ...] = ()


class Judging(Protocol):
    """Each function but `describe` checks the shape first, so it is safe on any dict."""

    def validate(self, puzzle: Puzzle) -> None:
        """Raise Fault("shape") unless the kind's own keys, and any `solution`, are well formed."""

    def describe(self, puzzle: Puzzle) -> tuple[str, str]:
        """A valid puzzle's size, as `9x9`, and its variant, as `torus`, `hex classic` or ``."""

    def identify(self, puzzle: Puzzle) -> str:
        """The `id` that the puzzle should have."""

    def check(self, puzzle: Puzzle) -> None:
        """Raise a Fault for the first rule broken, trusting nothing that the puzzle states.

        It covers the kind's own keys, `id`, `solution` (if there), uniqueness, `difficulty` and
        `par`. A puzzle with an `origin` must also keep the generator's promises. One without
        may lack both `difficulty` and `par`.
        """

    def solve(self, puzzle: Puzzle) -> Findings:
        """Count the solutions, with bounded effort, and grade the puzzle if it has one."""


class Explaining(Protocol):
    def explain(self, puzzle: Puzzle) -> Iterator[Step]:
        """The logic solver's steps, easiest first, for as far as the rules go.

        A step has `rule`, `level`, `place` (in words), `reason` (sentences that end in the
        conclusion) and `changes`, a list of `{"at", "removed", "left"}`. `at` is a tile's number
        or a line's `[a, b]`, and the lists hold masks or counts. A what-if also has `assume`,
        `{"at", "value"}`, and `chain`, the steps from there to the contradiction. A step that
        is a contradiction has `"contradiction": true`, and is the last of its chain or of all.
        """


class Spares(local, Generic[Kept]):
    """Setting a board up costs more than checking it, so each thread keeps its last few."""

    def __init__(self, set_up: Callable[..., Kept]) -> None:
        self.get: Callable[..., Kept] = lru_cache(maxsize=16)(set_up)


def uniqueness_fault(found: int) -> Fault:
    """For a search that found 0 solutions, 2, or gave up."""
    reasons = {0: "it has no solution", 2: "it has more than one solution"}
    gave_up = "the search gave up before it could count the solutions"
    return Fault("uniqueness", reasons.get(found, gave_up))


def check_id(puzzle: Puzzle, true_id: str) -> None:
    if puzzle.get("id") != true_id:
        raise Fault("id", f"its id is {true_id}, but it states {puzzle.get('id')!r:.40}")

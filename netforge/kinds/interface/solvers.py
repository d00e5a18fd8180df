"""A kind's `solvers`: what is true of a puzzle, whoever made it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from threading import local
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from netforge.core.puzzle import Puzzle, Step
from netforge.core.versions import MODEL

if TYPE_CHECKING:
    from netforge.engine.bare_step import BareStep
    from netforge.words import Catalogue

Kept = TypeVar("Kept")

NO_SOLUTION = "it has no solution"  # the reason of that Fault


class Findings(NamedTuple):
    solutions: int | None  # 0, 1, 2 for more than one, or None if the search gave up
    # With exactly one solution, the pack's keys. `level` is None where no level's rules finish it.
    solution: list[Any] | None = None
    difficulty: dict[str, Any] | None = None
    par: dict[str, int] | None = None
    # With more, two of them, and the places where they differ, as `row 2, column 3`.
    examples: tuple[list[Any], ...] = ()
    differences: tuple[str, ...] = ()
    ungraded: str | None = None  # why a puzzle with one solution has no `difficulty` and `par`
    # With a level: the rounds of the longest what-if that it cannot do without, or 0.
    lookahead: int | None = None
    needs: list[str] | None = None  # of a medium puzzle, the medium rules that it cannot do without


class Solvers(Protocol):
    """Each function checks the shape first, so it is safe on any dict."""

    def validate(self, puzzle: Puzzle) -> None:
        """Raise Fault("shape") unless the kind's own keys, and any `solution`, are well formed."""

    def identify(self, puzzle: Puzzle) -> str:
        """Work out the `id` that the puzzle should have."""

    def check(self, puzzle: Puzzle) -> None:
        """Raise a Fault for the first rule broken, trusting nothing that the puzzle states.

        It covers the kind's own keys, `id`, `solution` (if there), uniqueness, `difficulty` and
        `par`. A puzzle with an `origin` must also keep the generator's promises. One without
        may lack both `difficulty` and `par`.
        """

    def solve(self, puzzle: Puzzle, model: int = MODEL) -> Findings:
        """Count the solutions, with bounded effort, and grade the puzzle if it has one."""

    def explain(self, puzzle: Puzzle, words: Catalogue = ...) -> Iterator[Step]:
        """Yield the logic solver's steps, easiest first, for as far as the rules go.

        docs/solving.md lists a step's keys. Its sentences are English by default.
        """

    def hint_steps(self, puzzle: Puzzle) -> list[BareStep]:
        """List only the steps that hints need, up to the limit of effort, with no sentences."""

    def techniques(self) -> list[str]:
        """List the names that a step's `pattern` may have, the simplest first."""


class Lookalikes(Protocol):
    """This quickly checks lines of JSON with the size, variant and options of a sound puzzle."""

    id: int  # of the last line that was sound

    def level_of(self, line: bytes) -> int:
        """Return the level's number if the line is sure to pass `Solvers.check`, or else -1."""


class Spares(local, Generic[Kept]):
    """Setting a board up costs more than checking it, so each thread keeps its last few."""

    def __init__(self, set_up: Callable[..., Kept]) -> None:
        self.get: Callable[..., Kept] = lru_cache(maxsize=16)(set_up)

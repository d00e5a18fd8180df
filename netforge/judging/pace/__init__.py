"""A pace: par in seconds as one audience's times give it, in place of the model's estimate.

A paced puzzle keeps that estimate, and the weights that were applied to it. So `verify` needs no
other file: it checks the estimate against the model, and par against the weights.
"""

from __future__ import annotations

from collections.abc import Mapping
from math import isqrt
from typing import NamedTuple

from netforge.core.errors import Fault, InputError
from netforge.core.puzzle import Puzzle
from netforge.kinds import kind_named

Weights = Mapping[str, int]  # milliseconds for each unit of a term

TERMS = ("start", "estimate", "score", "turns", "cells", "length")
HEAVIEST = 10**8


class Pace(NamedTuple):
    model: int  # whose estimates and scores the weights go with
    kinds: Mapping[str, Weights]

    def applied_to(self, puzzle: Puzzle) -> Puzzle:
        """A puzzle with no par, or of a kind that was not fitted, stays as it is."""
        weights = self.kinds.get(puzzle["kind"])
        if weights is None or "par" not in puzzle or "difficulty" not in puzzle:
            return puzzle
        self.check_model(puzzle["difficulty"].get("model"))
        plain = unpaced(puzzle)
        added = {"estimate": plain["par"]["seconds"], "pace": dict(weights)}
        return puzzle | {
            "par": plain["par"] | {"seconds": par_of(terms_of(plain), weights)} | added
        }

    def check_model(self, model: object) -> None:
        if model != self.model:
            raise InputError(
                f"the pace is for model {self.model}, and the puzzles have model {model!r:.20}: "
                f"calibrate again with --model {model!r:.20}"
            )


def terms_of(puzzle: Puzzle) -> tuple[int, ...]:
    """Work out each of TERMS, for a graded puzzle with the model's own par."""
    across, down = kind_named(puzzle["kind"]).size(puzzle)
    estimate, turns = puzzle["par"]["seconds"], puzzle["par"].get("turns", 0)
    length = isqrt(estimate**3) // 10  # a long puzzle may take players more than its share
    return 1, estimate, puzzle["difficulty"]["score"], turns, across * down, length


def par_of(terms: tuple[int, ...], weights: Weights) -> int:
    milliseconds = sum(weights.get(name, 0) * term for name, term in zip(TERMS, terms, strict=True))
    return max((milliseconds + 500) // 1000, 1)


def are_weights(given: object) -> bool:
    return (
        type(given) is dict
        and all(name in TERMS for name in given)
        and all(type(weight) is int and 0 <= weight <= HEAVIEST for weight in given.values())
        and any(given.values())
    )


def unpaced(puzzle: Puzzle) -> Puzzle:
    """Give a puzzle back the model's own par."""
    par = puzzle.get("par")
    if type(par) is not dict or "pace" not in par:
        return puzzle
    if not are_weights(par["pace"]) or type(par.get("estimate")) is not int:
        raise Fault(
            "par",
            f"a paced par needs a whole `estimate`, and in `pace` weights for {', '.join(TERMS)}",
        )
    own = {key: par[key] for key in par if key not in ("estimate", "pace")}
    return puzzle | {"par": own | {"seconds": par["estimate"]}}


def check_paced(puzzle: Puzzle, plain: Puzzle) -> None:
    """`plain` is the same puzzle unpaced, which has passed its own check."""
    stated, true = puzzle["par"].get("seconds"), par_of(terms_of(plain), puzzle["par"]["pace"])
    if type(stated) is not int or stated != true:
        raise Fault("par", f"at its pace, par is {true} seconds, but it states {stated!r:.40}")

"""Fitting weights so that a third of the solves of any puzzle beat its par.

It is quantile regression. A slow solve counts as one that missed par, whether by a second or an
hour, so it cannot drag the fit as it would a mean. No weight is negative, so that par stays
sensible for boards far larger or smaller than any that were played.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from statistics import median
from typing import NamedTuple

from netforge.judging.pace import HEAVIEST, TERMS, Weights

SHARE = 1 / 3
ROUNDS = 25
SAMPLE = 48  # solves of one puzzle at most, so that a popular one does not decide the fit alone
PUZZLES_FOR_ALL_TERMS = 20  # with fewer, the terms after `estimate` would fit only noise
IDLE = 6  # times the usual time
SMOOTHING = 0.01  # misses under this share of par count as this much
ESTIMATE = TERMS.index("estimate")

Vector = list[float]


class Played(NamedTuple):
    terms: tuple[int, ...]
    times: list[float]  # in order

    @property
    def estimate(self) -> int:
        return max(self.terms[ESTIMATE], 1)


def without_idlers(puzzles: Sequence[Played]) -> list[Played]:
    """Leave out the times of players who walked away, and any puzzle that then has none."""
    usual = median(time / puzzle.estimate for puzzle in puzzles for time in _sample(puzzle.times))
    kept = []
    for puzzle in puzzles:
        # A puzzle that is slow for everyone is no sign of idling.
        own = median(puzzle.times) if len(puzzle.times) >= 5 else 0
        longest = IDLE * max(usual * puzzle.estimate, own, 1)
        if times := [time for time in puzzle.times if time <= longest]:
            kept.append(puzzle._replace(times=times))
    return kept


def fit(puzzles: Sequence[Played]) -> Weights:
    samples = [puzzle._replace(times=_sample(puzzle.times)) for puzzle in puzzles]
    used = len(TERMS) if len(puzzles) >= PUZZLES_FOR_ALL_TERMS else ESTIMATE + 1
    weights = _scaled([float(term == ESTIMATE) for term in range(used)], samples)
    for _ in range(ROUNDS):
        weights = _least_squares(*_reweighted(weights, samples)) or weights
    milliseconds = [min(round(1000 * weight), HEAVIEST) for weight in _scaled(weights, samples)]
    return {name: ms for name, ms in zip(TERMS, milliseconds, strict=False) if ms} or {"start": 1}


def _sample(times: list[float]) -> list[float]:
    """Thin out the times evenly, so that they keep their quantiles."""
    if len(times) <= SAMPLE:
        return times
    return [times[(2 * step + 1) * len(times) // (2 * SAMPLE)] for step in range(SAMPLE)]


def _par(weights: Vector, puzzle: Played) -> float:
    return max(sum(w * term for w, term in zip(weights, puzzle.terms, strict=False)), 0.001)


def _scaled(weights: Vector, puzzles: Sequence[Played]) -> Vector:
    """Scale the weights alike, until a third of these solves beat par."""
    pars = [_par(weights, puzzle) for puzzle in puzzles]
    ratios = sorted(t / par for one, par in zip(puzzles, pars, strict=True) for t in one.times)
    return [weight * max(ratios[int(SHARE * len(ratios))], 0.001) for weight in weights]


def _reweighted(weights: Vector, puzzles: Sequence[Played]) -> tuple[list[Vector], Vector]:
    """Build the normal equations of the squared loss that touches the quantile loss here."""
    used = range(len(weights))
    matrix, target = [[0.0 for _ in used] for _ in used], [0.0 for _ in used]
    for puzzle in puzzles:
        par, terms = _par(weights, puzzle), puzzle.terms
        pull = pulled_to = 0.0
        for time in puzzle.times:
            side = SHARE if time >= par else 1 - SHARE
            strength = side / (max(abs(time - par), SMOOTHING * par) * puzzle.estimate)
            pull += strength
            pulled_to += strength * time
        for row in used:
            target[row] += pulled_to * terms[row]
            for column in used:
                matrix[row][column] += pull * terms[row] * terms[column]
    return matrix, target


def _least_squares(matrix: list[Vector], target: Vector) -> Vector | None:
    """Find the best weights with none negative, by trying each set of the few terms."""
    best, best_gain = None, 0.0
    # A term that is the same for every puzzle fits as well as `start`, which is tried first.
    for count in range(1, len(target) + 1):
        for chosen in combinations(range(len(target)), count):
            found = _solve([[*(matrix[r][c] for c in chosen), target[r]] for r in chosen])
            if found is not None and min(found) >= 0:
                weights = dict(zip(chosen, found, strict=True))
                gain = sum(weight * target[term] for term, weight in weights.items())
                if gain > best_gain * (1 + 1e-9):
                    best, best_gain = [weights.get(t, 0.0) for t in range(len(target))], gain
    return best


def _solve(rows: list[Vector]) -> Vector | None:
    """Solve a symmetric system by Gauss-Jordan, or give None if a term follows from others."""
    diagonal = [row[at] for at, row in enumerate(rows)]
    for at in range(len(rows)):
        pivot = rows[at][at]
        if pivot <= 1e-9 * diagonal[at]:
            return None
        rows[at] = [value / pivot for value in rows[at]]
        for other, row in enumerate(rows):
            if other != at:
                rows[other] = [a - row[at] * b for a, b in zip(row, rows[at], strict=True)]
    return [row[-1] for row in rows]

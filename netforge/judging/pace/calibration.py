"""From puzzles and their times to a pace, with a report of how well it does on unseen puzzles."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.judging.pace import Pace, Weights, par_of, terms_of
from netforge.judging.pace.fitting import Played, fit, without_idlers
from netforge.judging.pace.times import Solve
from netforge.judging.solving import solved

LEAST_PUZZLES, LEAST_SOLVES = 10, 100  # of one kind
FOLDS = 5
ABSURD = 15  # No audience is this many times slower or quicker than the estimate.
# Each slip makes the times so many times too long.
SLIPS = {
    1 / 86_400: "they are fractions of a day, as a spreadsheet stores a time",
    1 / 3600: "they are in hours",
    1 / 60: "they are in minutes",
    60: "a spreadsheet took minutes and seconds, as in 1:14, for hours and minutes, as in 01:14:00",
    1000: "they are in milliseconds",
    10**7: "they are dates or clock readings, and not durations",
}


class Fit(NamedTuple):
    kind: str
    puzzles: int
    solves: int
    idle: int  # solves left out of the fit as far too slow. The shares count them.
    beat_estimate: float  # the share of solves under the model's own par
    beat_held_out: float  # the share under the par of a fit that never saw their puzzle
    weights: Weights


class Calibration(NamedTuple):
    pace: Pace
    fits: list[Fit]
    warnings: list[str]

    def __str__(self) -> str:
        lines = [f"{'kind':<6} puzzles    solves   idle  beat the estimate  beat par, held out"]
        lines += [
            f"{one.kind:<6} {one.puzzles:>7,} {one.solves:>9,} {one.idle:>6,}"
            f" {one.beat_estimate:>18.1%} {one.beat_held_out:>19.1%}"
            for one in self.fits
        ]
        return "\n".join(lines)


def calibration_of(puzzles: Iterable[Puzzle], solves: Iterable[Solve], model: int) -> Calibration:
    times = _by_puzzle(solves)
    kinds: dict[str, list[Played]] = defaultdict(list)
    for puzzle in puzzles:
        if puzzle["id"] in times:
            graded = solved(puzzle, model=model)  # whatever model or pace its pack has
            if "par" in graded:
                kinds[puzzle["kind"]].append(Played(terms_of(graded), times.pop(puzzle["id"])))
    warnings = list(_unmatched(times))
    fits = []
    for kind, played in kinds.items():
        kept = without_idlers(played)
        if len(kept) >= LEAST_PUZZLES and _count(kept) >= LEAST_SOLVES:
            _refuse_absurd(kind, played)
            fits.append(_fit_kind(kind, played, kept))
        else:
            warnings.append(
                f"{kind} is not fitted: it needs {LEAST_SOLVES} solves of {LEAST_PUZZLES} puzzles, "
                f"and has {_count(kept):,} of {len(kept):,}"
            )
    if not fits:
        raise InputError(f"too little data: {'; '.join(warnings) or 'there are no times'}")
    return Calibration(Pace(model, {one.kind: one.weights for one in fits}), fits, warnings)


def _by_puzzle(solves: Iterable[Solve]) -> dict[str, list[float]]:
    times = defaultdict(list)
    for number, solve in enumerate(solves, 1):
        try:
            puzzle, seconds = solve
        except (TypeError, ValueError):
            raise InputError(f"solve {number}: {solve!r:.40} is not an id and seconds") from None
        if not isinstance(puzzle, str):
            raise InputError(f"solve {number}: {puzzle!r:.40} is not a puzzle's id")
        if not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
            raise InputError(f"solve {number}: {seconds!r:.40} is not a number of seconds")
        times[puzzle].append(seconds)
    return {puzzle: sorted(found) for puzzle, found in times.items()}


def _unmatched(times: dict[str, list[float]]) -> Iterator[str]:
    if times:
        yield (
            "solves left out as no graded puzzle of the input has their id: "
            f"{sum(map(len, times.values())):,}, such as {next(iter(times))!r:.40}"
        )


def _refuse_absurd(kind: str, played: list[Played]) -> None:
    ratio = median(time / puzzle.estimate for puzzle in played for time in puzzle.times)
    if 1 / ABSURD <= ratio <= ABSURD:
        return
    if not ratio:
        raise InputError(f"most times for {kind} are 0: leave out the games that nobody finished")
    slip = min(SLIPS, key=lambda factor: abs(math.log(ratio / factor)))
    how = f"{ratio:,.0f} times longer" if ratio > 1 else f"{1 / ratio:,.0f} times shorter"
    raise InputError(
        f"the times for {kind} are {how} than the estimate. Most likely {SLIPS[slip]}: "
        "give them in seconds"
    )


def _fit_kind(kind: str, played: list[Played], kept: list[Played]) -> Fit:
    """Each puzzle is held out once, with a fifth of the others that spans the same range."""
    played = sorted(played)
    held_out = 0
    for fold in range(FOLDS):
        others = [puzzle for number, puzzle in enumerate(played) if number % FOLDS != fold]
        weights = fit(without_idlers(others))
        held_out += _beating(played[fold::FOLDS], weights)
    solves = _count(played)
    before = _beating(played, {"estimate": 1000})
    idle = solves - _count(kept)
    return Fit(
        kind, len(played), solves, idle, before / solves, held_out / solves, fit(sorted(kept))
    )


def _beating(puzzles: Sequence[Played], weights: Weights) -> int:
    return sum(bisect_left(one.times, par_of(one.terms, weights)) for one in puzzles)


def _count(puzzles: Sequence[Played]) -> int:
    return sum(len(puzzle.times) for puzzle in puzzles)

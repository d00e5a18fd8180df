"""A solved puzzle's findings, in words."""

from __future__ import annotations

from collections import Counter

from netforge.core.puzzle import Puzzle

PLACES_SHOWN = 8
OUTCOMES = {1: "with one solution", 2: "with several", 0: "with none", None: "given up on"}


def verdict(puzzle: Puzzle) -> str:
    """Tell in one sentence what `solving.solved` found."""
    count = puzzle["solutions"]
    if count is None:
        return "the search gave up at its limit of effort, so the number of solutions is unknown"
    if count == 0:
        rules = puzzle.get("other_reading")
        return f"no solution, but {rules}" if rules else "no solution"
    if count > 1:
        places = puzzle["differences"]
        more = f"; and {len(places) - PLACES_SHOWN} more" * (len(places) > PLACES_SHOWN)
        return f"several solutions; two of them differ at {'; '.join(places[:PLACES_SHOWN])}{more}"
    if "ungraded" in puzzle:
        return f"one solution, no level ({puzzle['ungraded']})"
    level, par = puzzle["difficulty"]["level"], puzzle["par"]
    grade = f"level {level}" if level else "no level (the rules of logic alone do not finish it)"
    turns = f"{_counted(par['turns'], 'turn')} and " if "turns" in par else ""
    score = puzzle["difficulty"]["score"]
    depth = puzzle["difficulty"].get("depth")
    if depth and depth["stalls"]:
        stalls = _counted(depth["stalls"], "stall")
        grade += f", {stalls} with {depth['behind']}% still open at the first"
    if puzzle.get("lookahead"):
        grade += f", lookahead {puzzle['lookahead']}"
    if puzzle.get("needs"):
        grade += f", needs {' and '.join(puzzle['needs'])}"
    return f"one solution, {grade}, score {score}, par {turns}{par['seconds']} seconds"


def summary(counts: Counter[int | None]) -> str:
    """Tell how many puzzles had each number of solutions."""
    parts = [f"{counts[count]:,} {words}" for count, words in OUTCOMES.items() if counts[count]]
    return f"{counts.total():,} puzzles: {', '.join(parts)}"


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"

"""A solved puzzle's findings and steps, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from textwrap import fill

from netforge.core.explainer import counted
from netforge.core.puzzle import Puzzle, Step

WIDTH = 100
PLACES_SHOWN = 8
OUTCOMES = {1: "with one solution", 2: "with several", 0: "with none", None: "given up on"}


def verdict(puzzle: Puzzle) -> str:
    """One sentence on a puzzle from `solving.solved`."""
    count = puzzle["solutions"]
    if count is None:
        return "the search gave up at its limit of effort, so the number of solutions is unknown"
    if count == 0:
        return "no solution"
    if count > 1:
        places = puzzle["differences"]
        more = f"; and {len(places) - PLACES_SHOWN} more" * (len(places) > PLACES_SHOWN)
        return f"several solutions; two of them differ at {'; '.join(places[:PLACES_SHOWN])}{more}"
    level, par = puzzle["difficulty"]["level"], puzzle["par"]
    grade = f"level {level}" if level else "no level (the rules of logic alone do not finish it)"
    turns = f"{counted(par['turns'], 'turn')} and " if "turns" in par else ""
    score = puzzle["difficulty"]["score"]
    return f"one solution, {grade}, score {score}, par {turns}{par['seconds']} seconds"


def summary(counts: Counter[int | None]) -> str:
    """How many puzzles had each number of solutions."""
    parts = [f"{counts[count]:,} {words}" for count, words in OUTCOMES.items() if counts[count]]
    return f"{counts.total():,} puzzles: {', '.join(parts)}"


def explanation(puzzle: Puzzle) -> Iterator[str]:
    """A paragraph for each of the puzzle's `steps`, and one on how they end."""
    steps = puzzle["steps"]
    digits = len(str(len(steps)))
    for number, step in enumerate(steps, 1):
        yield _paragraph(f"{number:{digits}}. ", step)
        for link in step.get("chain", ()):
            yield _paragraph(" " * (digits + 4) + "- ", link)
    if "steps_stopped" in puzzle:
        yield f"The explanation stops here: {puzzle['steps_stopped']}."
    elif steps and steps[-1].get("contradiction"):
        yield "That is a contradiction, so there is no solution."
    elif puzzle["solutions"] == 1 and puzzle["difficulty"]["level"]:
        yield "That solves it."
    else:
        yield "The rules go no further."


def _paragraph(label: str, step: Step) -> str:
    text = f"[{step['rule']}] {step['place']}: {step['reason']}"
    return fill(
        text,
        WIDTH,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )

"""Solve puzzles of any kind, and put the findings in the pack's keys."""

from __future__ import annotations

from collections.abc import Iterable

from netforge.core.errors import WorkError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import MODEL
from netforge.engine.models import checked_model
from netforge.judging.readings import other_reading
from netforge.kinds import kind_named
from netforge.kinds.interface.solvers import Findings
from netforge.words import ENGLISH, Catalogue

ANSWER_KEYS = ("difficulty", "par", "solution")
COUNT_KEYS = ("solutions", "examples", "differences", "ungraded", "other_reading")
ORDER_KEYS = ("lookahead", "needs")
FINDING_KEYS = (*COUNT_KEYS, *ORDER_KEYS, "steps", "steps_stopped")


def solved(
    puzzle: Puzzle, *, explain: bool = False, model: int = MODEL, words: Catalogue = ENGLISH
) -> Puzzle:
    """Put what a fresh solve finds in place of anything that the puzzle stated."""
    kind = kind_named(puzzle["kind"])
    result = {key: puzzle[key] for key in puzzle if key not in ANSWER_KEYS + FINDING_KEYS}
    result["id"] = kind.solvers.identify(result)
    findings = kind.solvers.solve(result, checked_model(model))
    result |= _found(findings, (*ANSWER_KEYS, *ORDER_KEYS, "ungraded"))
    result["solutions"] = findings.solutions
    if findings.solutions == 0 and (rules := other_reading(kind, result)):
        result["other_reading"] = rules
    if findings.examples:
        result |= {"examples": list(findings.examples), "differences": list(findings.differences)}
    if explain:
        result["steps"] = []
        try:
            result["steps"].extend(kind.solvers.explain(puzzle, words))
        except WorkError as error:  # the steps so far still hold
            result["steps_stopped"] = str(error)
    return result


def completed(puzzle: Puzzle, model: int = MODEL) -> Puzzle:
    """Fill in any missing `solution`, `par` and `difficulty`, if there is just one solution."""
    missing = [key for key in ANSWER_KEYS if key not in puzzle]
    # `solved` has tried already, and a search that gives up is the slowest of all.
    if not missing or puzzle.get("solutions", 1) != 1 or "ungraded" in puzzle:
        return puzzle
    findings = kind_named(puzzle["kind"]).solvers.solve(puzzle, checked_model(model))
    return puzzle | _found(findings, missing)


def _found(findings: Findings, keys: Iterable[str]) -> Puzzle:
    return {key: value for key in keys if (value := getattr(findings, key)) is not None}

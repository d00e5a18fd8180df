"""Solve puzzles of any kind, and put the findings in the pack's keys."""

from __future__ import annotations

from netforge.core.errors import WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds import kind_named

ANSWER_KEYS = ("difficulty", "par", "solution")
FINDING_KEYS = ("solutions", "examples", "differences", "steps", "steps_stopped")


def solved(puzzle: Puzzle, *, explain: bool = False) -> Puzzle:
    """The puzzle with what a fresh solve finds, in place of anything that it stated."""
    kind = kind_named(puzzle["kind"])
    result = {key: puzzle[key] for key in puzzle if key not in ANSWER_KEYS + FINDING_KEYS}
    result["id"] = kind.judging.identify(result)
    findings = kind.judging.solve(result)
    if findings.solutions == 1:
        result |= {key: getattr(findings, key) for key in ANSWER_KEYS}
    result["solutions"] = findings.solutions
    if findings.examples:
        result |= {"examples": list(findings.examples), "differences": list(findings.differences)}
    if explain:
        result["steps"] = []
        try:
            result["steps"].extend(kind.explaining.explain(puzzle))
        except WorkError as error:  # the steps so far still hold
            result["steps_stopped"] = str(error)
    return result


def completed(puzzle: Puzzle) -> Puzzle:
    """With any missing `solution`, `par` and `difficulty`, if it has exactly one solution."""
    missing = [key for key in ANSWER_KEYS if key not in puzzle]
    if not missing:
        return puzzle
    findings = kind_named(puzzle["kind"]).judging.solve(puzzle)
    if findings.solutions != 1:
        return puzzle
    return puzzle | {key: getattr(findings, key) for key in missing}

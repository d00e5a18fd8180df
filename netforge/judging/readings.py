"""A board with no solution may have been read under the wrong rules."""

from __future__ import annotations

from netforge.core.puzzle import Puzzle
from netforge.kinds import Kind


def other_reading(kind: Kind, puzzle: Puzzle) -> str | None:
    """Say under which other rules a valid puzzle with no solution would have one."""
    board = {key: value for key, value in puzzle.items() if key != "solution"}
    for changes, rules in kind.formats.other_readings(board) if kind.formats else ():
        count = kind.solvers.solve(board | changes).solutions
        if count:
            return f"it has {'one' if count == 1 else 'several'} {rules}"
    return None

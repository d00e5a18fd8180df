"""Checking and solving Net puzzles."""

from netforge.core.buffers import ints
from netforge.core.errors import Fault
from netforge.core.puzzle import Puzzle
from netforge.core.versions import MODEL
from netforge.kinds.interface.solvers import Findings
from netforge.kinds.net.grids.geometry import cells
from netforge.kinds.net.loading import load, read_masks
from netforge.kinds.net.solvers.explainer import explain, hint_steps
from netforge.kinds.net.solvers.inspector import inspector_of
from netforge.kinds.net.solvers.techniques import TECHNIQUE_OF

__all__ = ["check", "explain", "hint_steps", "identify", "solve", "techniques", "validate"]


def validate(puzzle: Puzzle) -> None:
    board = load(puzzle)
    if "solution" in puzzle:
        read_masks(puzzle, "solution", board, ints(board.count))


def identify(puzzle: Puzzle) -> str:
    return inspector_of(load(puzzle)).identify()


def check(puzzle: Puzzle) -> None:
    inspector_of(load(puzzle)).check(puzzle)
    if "cells" in puzzle and puzzle["cells"] != cells(puzzle):
        raise Fault("shape", "its `cells` are not those of its grid")


def solve(puzzle: Puzzle, model: int = MODEL) -> Findings:
    return inspector_of(load(puzzle)).findings(model)


def techniques() -> list[str]:
    return list(dict.fromkeys(TECHNIQUE_OF.values()))

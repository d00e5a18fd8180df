"""Checking and solving Net puzzles."""

from netforge.core.buffers import ints
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.judging import Findings
from netforge.kinds.net.inspector import inspector_of
from netforge.kinds.net.loading import load, read_masks


def validate(puzzle: Puzzle) -> None:
    board = load(puzzle)
    if "solution" in puzzle:
        read_masks(puzzle, "solution", board, ints(board.count))


def describe(puzzle: Puzzle) -> tuple[str, str]:
    variant = puzzle["mode"] if puzzle["grid"] == "square" else f"hex {puzzle['mode']}"
    return f"{puzzle['width']}x{puzzle['height']}", variant


def identify(puzzle: Puzzle) -> str:
    return inspector_of(load(puzzle)).identify()


def check(puzzle: Puzzle) -> None:
    inspector_of(load(puzzle)).check(puzzle)


def solve(puzzle: Puzzle) -> Findings:
    return inspector_of(load(puzzle)).findings()

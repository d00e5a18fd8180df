"""Checking and solving Net puzzles."""

from threading import local

from netforge.core.buffers import ints
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.judging import Findings
from netforge.kinds.net.board import Board
from netforge.kinds.net.inspector import inspector_of
from netforge.kinds.net.loading import load, read_masks


class _Spares(local):
    """Setting a board up costs more than checking it, so each thread keeps its last few."""

    def __init__(self) -> None:
        self.boards: dict[tuple[str, str, int, int], Board] = {}


_spares = _Spares()


def validate(puzzle: Puzzle) -> None:
    board = load(puzzle, _spares.boards)
    if "solution" in puzzle:
        read_masks(puzzle, "solution", board, ints(board.count))


def describe(puzzle: Puzzle) -> tuple[str, str]:
    variant = puzzle["mode"] if puzzle["grid"] == "square" else f"hex {puzzle['mode']}"
    return f"{puzzle['width']}x{puzzle['height']}", variant


def identify(puzzle: Puzzle) -> str:
    return inspector_of(load(puzzle, _spares.boards)).identify()


def check(puzzle: Puzzle) -> None:
    inspector_of(load(puzzle, _spares.boards)).check(puzzle)


def solve(puzzle: Puzzle) -> Findings:
    return inspector_of(load(puzzle, _spares.boards)).findings()

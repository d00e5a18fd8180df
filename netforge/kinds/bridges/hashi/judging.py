"""What is true of a Hashi puzzle, whoever made it."""

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.graph import graph_of


def validate(puzzle: Puzzle) -> None:
    graph_of(puzzle)


def describe(puzzle: Puzzle) -> tuple[str, str]:
    return f"{puzzle['width']}x{puzzle['height']}", ""


def identify(puzzle: Puzzle) -> str:
    return f"{graph_of(puzzle).identify():016x}"

"""What is true of a Web puzzle, whoever made it."""

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.web.graph import graph_of


def validate(puzzle: Puzzle) -> None:
    graph_of(puzzle)


def describe(puzzle: Puzzle) -> tuple[str, str]:
    return f"{puzzle['rings']}x{puzzle['spokes']}", ""


def identify(puzzle: Puzzle) -> str:
    return f"{graph_of(puzzle).identify():016x}"

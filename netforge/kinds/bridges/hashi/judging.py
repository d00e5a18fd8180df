"""What is true of a Hashi puzzle, whoever made it."""

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.graph import HashiGraph, size_of
from netforge.kinds.bridges.judging import Judge

_judge = Judge(HashiGraph, size_of)
validate, identify, check, solve = _judge.validate, _judge.identify, _judge.check, _judge.solve


def describe(puzzle: Puzzle) -> tuple[str, str]:
    return f"{puzzle['width']}x{puzzle['height']}", ""

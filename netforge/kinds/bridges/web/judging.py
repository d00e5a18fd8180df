"""What is true of a Web puzzle, whoever made it."""

from netforge.core.errors import Fault
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.judging import Judge
from netforge.kinds.bridges.web.graph import WebGraph, size_of

_judge = Judge(WebGraph, size_of)
validate, identify, solve = _judge.validate, _judge.identify, _judge.solve


def describe(puzzle: Puzzle) -> tuple[str, str]:
    return f"{puzzle['rings']}x{puzzle['spokes']}", ""


def check(puzzle: Puzzle) -> None:
    _judge.check(puzzle)
    origin = puzzle.get("origin")
    if type(origin) is dict and type(origin.get("options")) is dict:
        asked, hidden = origin["options"].get("hidden"), puzzle["clues"].count(None)
        if asked is not None and asked != hidden:
            raise Fault("origin", f"it hides {hidden} numbers, not {asked!r:.40} as asked")

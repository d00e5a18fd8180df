"""Publishing puzzles that already exist, which may be imports and may come from the output."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.factory.pools.dispatch import Crew
from netforge.judging.solving import completed
from netforge.packs.writing import encoded
from netforge.publish.delivery import deliver
from netforge.publish.output import EXCHANGE_FORMATS, Output

# What `solve` adds gives the answer away too.
TELLING_KEYS = frozenset(("solution", "examples", "steps", "hints"))


def render(puzzles: Iterable[Puzzle], output: Output, crew: Crew) -> None:
    deliver(encoded(ready(puzzles, output)), output, crew)


def ready(puzzles: Iterable[Puzzle], output: Output) -> Iterator[Puzzle]:
    """With an import's answer and grade filled in where they are shown, or else withheld."""
    remaining = iter(puzzles)
    first = next(remaining, None)  # now, so that a wrong input is met before a folder is made
    if first is None:
        raise InputError("there are no puzzles to write")
    return (_ready(puzzle, output) for puzzle in chain([first], remaining))


def _ready(puzzle: Puzzle, output: Output) -> Puzzle:
    # A graded puzzle without a solution had it left out on purpose.
    if "difficulty" not in puzzle and (output.is_folder or output.format not in EXCHANGE_FORMATS):
        puzzle = completed(puzzle, output.model)
    if output.solutions:
        return puzzle
    return {key: value for key, value in puzzle.items() if key not in TELLING_KEYS}

"""Getting puzzles that already exist ready to publish. They may be imports."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from netforge.core.errors import InputError
from netforge.core.puzzle import TELLING_KEYS, Puzzle, without
from netforge.judging.solving import completed
from netforge.publish.output import Output


def ready(puzzles: Iterable[Puzzle], output: Output) -> Iterator[Puzzle]:
    """Yield the puzzles, with an import's answer and grade filled in, or the answers withheld."""
    options, puzzle = output.options, None
    for puzzle in puzzles:
        # A graded puzzle without a solution had it left out on purpose.
        if "difficulty" not in puzzle and (output.record or output.format.needs_grade):
            puzzle = completed(puzzle, options.model)
        elif output.record and not ({"solution", "solutions"} & {*puzzle, *options.given}):
            output.record.settings["solutions"] = False
        yield puzzle if options.solutions else without(puzzle, TELLING_KEYS)
    if puzzle is None:
        raise InputError("there are no puzzles to write")

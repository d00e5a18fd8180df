"""Reading, checking, solving and explaining puzzles, wherever they come from."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from netforge.api.arguments import Reading, each_input, taking_options
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle, Step
from netforge.judging.pace.file import GivenPace
from netforge.judging.report import UNREADABLE, Problem, Report, Row
from netforge.judging.solving import solved
from netforge.judging.verifier import Verifier
from netforge.kinds import all_input_options, kind_named
from netforge.packs.sources import Input
from netforge.publish.built_pages import page_problems
from netforge.publish.options import Options
from netforge.words import Lang, catalogue

__all__ = ["Problem", "Report", "Row", "explain", "read", "solve", "verify"]

taking_input_options = taking_options(["kind", *all_input_options()])


@taking_input_options
def read(*inputs: Input | Iterable[Input], **said: Any) -> Iterator[Puzzle]:
    """Yield the puzzles in files, folders, game IDs, URLs or dicts, one at a time.

    `kind`, and options such as `mode` and `bridges`, supply what a format leaves open.
    The first that is broken raises an InputError that names its place.
    """
    return Reading(inputs, said)


@taking_input_options
def verify(*inputs: Input | Iterable[Input], **said: Any) -> Report:
    """Check everything that the puzzles state. What is wrong is reported, not raised."""
    problems: list[Problem] = []
    return Report(problems, verify_each(inputs, said, problems.append))


def verify_each(
    inputs: Sequence[Input | Iterable[Input]],
    said: dict[str, Any],
    tell: Callable[[Problem], object],
    advance: Callable[[int], object] = lambda count: None,
) -> list[Row]:
    """Verify, telling each problem as it is found. `advance` hears of the progress."""
    folders: list[Path] = []

    def noted() -> Iterator[Input]:
        for given in each_input(*inputs):
            if not isinstance(given, dict) and os.path.isdir(given):
                folders.append(Path(given))
            yield given

    verifier, has_told = Verifier(**said), False
    of_pages = (problem for folder in folders for problem in page_problems(folder))
    for problem in chain(verifier.problems(noted(), advance), of_pages):
        tell(problem)
        has_told = True
    if not (rows := verifier.rows()) and not has_told:  # such as an iterator that was used up
        tell(Problem("the input", UNREADABLE, "it holds no puzzles"))
    return rows


@taking_input_options
def solve(
    puzzle: Input,
    *,
    explain: bool = False,
    model: int | None = None,
    pace: GivenPace | None = None,
    lang: Lang = None,
    **said: Any,
) -> Puzzle:
    """Return one puzzle with `solutions` added: 0, 1, 2 for more, or None if the search gave up.

    With exactly one it has `solution`, `difficulty` and `par`, and with `explain` it has `steps`.
    """
    options = Options({"model": model, "pace": pace, "lang": lang})
    only = _only(puzzle, said)
    result = solved(only, explain=explain, model=options.model, words=options.lang)
    return options.pace.applied_to(result) if options.pace else result


@taking_input_options
def explain(puzzle: Input, *, lang: Lang = None, **said: Any) -> list[Step]:
    """Return the steps through one puzzle, easiest first, for as far as the rules go."""
    only = _only(puzzle, said)
    return list(kind_named(only["kind"]).solvers.explain(only, catalogue(lang)))


def _only(given: Input, said: dict[str, Any]) -> Puzzle:
    puzzles = read(given, **said)
    first = next(puzzles, None)
    if first is None or next(puzzles, None):
        raise InputError("this takes exactly one puzzle: for more, call it on each from `read`")
    return first

"""Reading, checking, solving and explaining puzzles, wherever they come from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from netforge.api.arguments import each_input
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle, Step
from netforge.factory.solving import solved
from netforge.factory.verifying import Verifier
from netforge.factory.verifying_report import UNREADABLE, Problem, Report, Row
from netforge.kinds import kind_named
from netforge.packs.reading import read_puzzles
from netforge.packs.sources import Input

__all__ = ["Problem", "Report", "Row", "explain", "read", "solve", "verify"]


def read(
    *inputs: Input | Iterable[Input], mode: str | None = None, kind: str | None = None
) -> Iterator[Puzzle]:
    """The puzzles in files, folders, game IDs, URLs or dicts, one at a time.

    The first that is broken raises an InputError that names its place.
    """
    return read_puzzles(each_input(*inputs), mode=mode, kind=kind)


def verify(
    *inputs: Input | Iterable[Input], mode: str | None = None, kind: str | None = None
) -> Report:
    """Check everything that the puzzles state. What is wrong is reported, not raised."""
    verifier = Verifier(mode, kind)
    problems = list(verifier.problems(each_input(*inputs)))
    rows = verifier.rows()
    if not problems and not rows:  # such as an iterator that was already used up
        problems.append(Problem("the input", UNREADABLE, "it holds no puzzles"))
    return Report(problems, rows)


def solve(
    puzzle: Input, *, explain: bool = False, mode: str | None = None, kind: str | None = None
) -> Puzzle:
    """One puzzle with `solutions` added: 0, 1, 2 for more, or None if the search gave up.

    With exactly one it has `solution`, `difficulty` and `par`, and with `explain` it has `steps`.
    """
    return solved(_only(puzzle, mode, kind), explain=explain)


def explain(puzzle: Input, *, mode: str | None = None, kind: str | None = None) -> list[Step]:
    """The steps through one puzzle, easiest first, for as far as the rules go."""
    only = _only(puzzle, mode, kind)
    return list(kind_named(only["kind"]).explaining.explain(only))


def _only(given: Input, mode: str | None, kind: str | None) -> Puzzle:
    puzzles = read(given, mode=mode, kind=kind)
    first = next(puzzles, None)
    if first is None or next(puzzles, None):
        raise InputError("this takes exactly one puzzle: for more, call it on each from `read`")
    return first

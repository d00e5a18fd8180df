"""A lesson on one rule or named technique: a real position, and the solver's own step from it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from netforge.book.words import Words
from netforge.core.errors import NetforgeError
from netforge.core.puzzle import Puzzle, Step
from netforge.engine.levels import EXPERT, HARD, LEVELS
from netforge.factory.series import Run, series_of
from netforge.kinds import kind_named
from netforge.packs.writing import decoded
from netforge.words.steps import technique_name

WHAT_IFS = {"short what-if": HARD, "long what-if": EXPERT}
_BOARDS_SEARCHED, _BOARDS_COMPARED = 10, 2


class Lesson(NamedTuple):
    technique: str
    title: str
    idea: str  # in general terms
    puzzle: Puzzle
    before: list[Step]  # These lead to the position.
    step: Step


def syllabus(puzzles: Sequence[Puzzle]) -> dict[str, int]:
    """Gives the level of each technique that puzzles of one variant can use, in teaching order.

    A named what-if is one short argument, so those come before the what-if in general.
    """
    kind = kind_named(puzzles[0]["kind"])
    return {**kind.guide.techniques(puzzles), **WHAT_IFS}


def technique_of(step: Step) -> str:
    return str(step.get("pattern") or step["rule"])


def techniques_used(puzzle: Puzzle) -> set[str]:
    """Names all that the solver uses on its way through, the rules inside a what-if included."""
    steps = kind_named(puzzle["kind"]).solvers.explain(puzzle)
    return {technique_of(part) for step in steps for part in (step, *step.get("chain", ()))}


def techniques_relied_on(puzzle: Puzzle) -> set[str]:
    """Names only those that some move rests on, which is quicker."""
    return {
        step.pattern or step.rule for step in kind_named(puzzle["kind"]).solvers.hint_steps(puzzle)
    }


def lesson_on(
    technique: str, level: int, like: Puzzle, words: Words, printed: Collection[str]
) -> Lesson:
    """The board has the grid and the rules of `like`, if a short search finds such a one.

    It is none of the `printed` ids, as the diagram would give part of that answer away.
    """
    kind = kind_named(like["kind"])
    found = None
    if not kind.guide.suits_lesson_boards(like) and level < EXPERT:
        spare = (one for one in _small_boards(like, level) if one["id"] not in printed)
        showing = (one for one in spare if technique in techniques_relied_on(one))
        found = _clearest(technique, islice(showing, _BOARDS_COMPARED), words)
    found = found or _clearest(technique, [kind.guide.lesson_board(technique)], words)
    assert found, f"the lesson board for {technique} no longer shows it"
    puzzle, before, step = found
    key = re.sub(r"\W", "_", technique)
    if "pattern" in step:
        title = technique_name(technique, words.catalogue)
    else:
        title = words.catalogue(f"book.title_{key}")
    # A rule is put in its kind's own words, and what-ifs in words that serve for any.
    idea = words.catalogue(
        f"book.idea_{key}" if "assume" in step else f"book.idea_{kind.name}_{key}"
    )
    if kind.guide.suits_lesson_boards(puzzle) and not kind.guide.suits_lesson_boards(like):
        idea += " " + words("lesson_elsewhere")
    return Lesson(technique, title, idea, puzzle, before, step)


def _small_boards(like: Puzzle, level: int) -> Iterator[Puzzle]:
    request = {**kind_named(like["kind"]).guide.small_board(like), "level": LEVELS[level]}
    request.pop("mode", None)  # The seams of a torus would only clutter a diagram.
    with suppress(NetforgeError):  # An imported board may be of a sort that cannot be made.
        run = Run(series_of(like["kind"], request, "lessons"), 0, _BOARDS_SEARCHED)
        yield from decoded(run.blocks())


def _clearest(
    technique: str, puzzles: Iterable[Puzzle], words: Words
) -> tuple[Puzzle, list[Step], Step] | None:
    uses = []
    for puzzle in puzzles:
        kind = kind_named(puzzle["kind"])
        steps = list(kind.solvers.explain(puzzle, words.catalogue))
        uses += [
            (puzzle, steps[:index], step)
            for index, step in enumerate(steps)
            if technique_of(step) == technique and kind.picture.shows(puzzle, steps[:index], step)
        ]
    return min(uses, key=lambda use: obscurity(use[2]), default=None)


def obscurity(step: Step) -> int:
    """A clear step is short and leaves marks. An easy one rests on few steps before it."""
    size = len(step["places"]) + 2 * len(step.get("chain", ())) + len(step["grounds"])
    earlier: int = sum("step" in ground for ground in step["grounds"]) * (step["level"] == "easy")
    return abs(size - 4) + 3 * earlier + 6 * ("move" not in step) + 4 * (len(step["changes"]) == 1)

"""A book's puzzles: made to its recipe's orders, or sorted out of existing packs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from netforge.book.lessons import Lesson
from netforge.book.recipe import Recipe, per_page_of
from netforge.core.errors import Fault, InputError, WorkError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.engine.levels import LEVELS
from netforge.factory.orders import MOST_PUZZLES, fill_orders
from netforge.factory.pools.dispatch import crew_of
from netforge.factory.smooth import smooth_chapters
from netforge.judging.solving import completed
from netforge.kinds import KINDS, kind_named

Numbered = list[tuple[int, Puzzle]]


class Section(NamedTuple):
    """Puzzles of one kind and variant, in the order of their numbers."""

    title: str
    puzzles: list[Puzzle]
    per_page: int | None
    lessons: Mapping[int, Sequence[Lesson]] = {}  # by the index of the puzzle that follows them
    practice: Collection[str] = ()  # the ids of the puzzles that belong to those lessons

    @property
    def own_puzzles(self) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle["id"] not in self.practice]


def made_sections(recipe: Recipe, excluded: set[str], salt: str, jobs: int | None) -> list[Section]:
    crew = crew_of(jobs, None)
    if recipe.orders[0].curve == "smooth":
        filled = smooth_chapters(recipe.orders, excluded, salt, crew)
    else:
        unsorted = fill_orders(recipe.orders, excluded, salt, crew)
        filled = [sorted(puzzles, key=_hardness) for puzzles in unsorted]
    return [
        _section(recipe, puzzles, order.title, per_page_of(order, recipe))
        for order, puzzles in zip(recipe.orders, filled, strict=True)
    ]


def gathered_sections(
    recipe: Recipe, puzzles: Iterable[Puzzle], excluded: set[str]
) -> tuple[list[Section], int]:
    """Make a section for each kind, variant and size, and count the puzzles left out."""
    taken = set(excluded)
    groups: dict[tuple[int, tuple[str, ...], int, int], list[Puzzle]] = {}
    number = kept = 0
    with progress_bar(None, "puzzles") as progress:
        for number, given in enumerate(puzzles, 1):
            puzzle = _checked(given, number)
            progress.update(1)
            if puzzle["id"] in taken:
                continue
            taken.add(puzzle["id"])
            if (kept := kept + 1) > MOST_PUZZLES:
                raise InputError(f"a book holds at most {MOST_PUZZLES:,} puzzles")
            kind = kind_named(puzzle["kind"])
            rank = list(KINDS).index(kind.name)
            key = (rank, kind.variant(puzzle), *kind.size(puzzle))
            groups.setdefault(key, []).append(puzzle)
    if not groups:
        raise InputError(
            "there are no puzzles for the book" + (": all are excluded" * bool(number))
        )
    in_order = (sorted(groups[key], key=_hardness) for key in sorted(groups))
    return [_section(recipe, puzzles, "", None) for puzzles in in_order], number - kept


def _checked(puzzle: Puzzle, number: int) -> Puzzle:
    """Add the answer and the grade. A mistake in print cannot be mended, so nothing is trusted."""
    solvers = kind_named(puzzle.get("kind")).solvers
    try:
        whole = completed(puzzle)
        solvers.check(whole)
    except Fault as fault:
        raise WorkError(f"puzzle {number} cannot go in a book: {fault}") from None
    if "difficulty" not in whole:
        raise WorkError(f"puzzle {number} cannot go in a book: it is too large to grade")
    return whole


def runs_of_one_size(numbered: Numbered) -> list[Numbered]:
    runs = groupby(numbered, lambda pair: kind_named(pair[1]["kind"]).size(pair[1]))
    return [list(run) for _, run in runs]


def level_key(puzzle: Puzzle) -> str:
    return str(puzzle["difficulty"]["level"] or "ungraded")


def level_number(puzzle: Puzzle) -> int:
    """A puzzle that no level's rules finish comes after the experts."""
    level = puzzle["difficulty"]["level"]
    return LEVELS.index(level) if level else len(LEVELS)


def _hardness(puzzle: Puzzle) -> tuple[tuple[int, int], int, int]:
    size = kind_named(puzzle["kind"]).size(puzzle)
    return size, level_number(puzzle), puzzle["difficulty"].get("score") or 0


def _section(recipe: Recipe, puzzles: list[Puzzle], title: str, per_page: int | None) -> Section:
    if not title:
        title = recipe.words.heading(puzzles[0])
        kind = kind_named(puzzles[0]["kind"])
        first, last = ("{}×{}".format(*pick(map(kind.size, puzzles))) for pick in (min, max))
        if first != last:
            title = title.replace(first, f"{first}–{last}")
        if len(set(map(level_key, puzzles))) == 1:
            title += f": {recipe.words.level(level_key(puzzles[0]))}"
    return Section(title, puzzles, per_page or recipe.per_page)

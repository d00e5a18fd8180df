"""A book's puzzles: made to its recipe's orders, or sorted out of existing packs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from netforge.book.recipe import MOST_PUZZLES, Order, Recipe
from netforge.book.tables import naming
from netforge.core.errors import Fault, InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.factory.progress import progress_bar
from netforge.factory.series import generate
from netforge.factory.solving import completed
from netforge.kinds import KINDS, kind_named
from netforge.publish.pictures_caption import heading


class Section(NamedTuple):
    """Puzzles of one kind, size and variant, from the easiest to the hardest."""

    title: str
    puzzles: list[Puzzle]
    per_page: int | None


def first_of(order: Order, recipe: Recipe) -> Puzzle:
    """A sample, to see that the order's boards fit the page before all of them are made."""
    kind, request, generator = order.kind, order.request, recipe.generator
    return next(generate(kind, request, count=1, seed=order.seed, generator=generator))


def made_sections(recipe: Recipe, excluded: set[str], salt: str, jobs: int | None) -> list[Section]:
    """A section's series depends on its seed and board options alone. Repeats are passed over."""
    taken = set(excluded)
    sections = []
    with progress_bar(sum(order.puzzles for order in recipe.orders), "puzzles") as progress:
        for order in recipe.orders:
            puzzles = []
            with naming(order.place):
                for puzzle in generate(
                    order.kind,
                    order.request,
                    count=order.puzzles,
                    seed=order.seed,
                    salt=salt,
                    generator=recipe.generator,
                    exclude=taken,
                    jobs=jobs,
                ):
                    puzzles.append(puzzle)
                    progress.update(1)
            taken.update(puzzle["id"] for puzzle in puzzles)
            sections.append(_section(recipe, puzzles, order.title, order.per_page))
    return sections


def shared_series_warnings(orders: Sequence[Order]) -> list[str]:
    first: dict[object, Order] = {}
    return [
        f"{order.place} has the board options of {earlier.place}, so it carries on the same "
        "series: give it a `seed` of its own to make it independent"
        for order in orders
        if (earlier := first.setdefault((order.kind, order.request, order.seed), order)) != order
    ]


def gathered_sections(
    recipe: Recipe, puzzles: Iterable[Puzzle], excluded: set[str]
) -> tuple[list[Section], int]:
    """A section for each kind, variant and size, and how many puzzles were left out."""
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
            key = (rank, kind.guide.variant(puzzle), *kind.showing.size(puzzle))
            groups.setdefault(key, []).append(puzzle)
    if not groups:
        raise InputError(
            "there are no puzzles for the book" + (": all are excluded" * bool(number))
        )
    return [_section(recipe, groups[key], "", None) for key in sorted(groups)], number - kept


def _checked(puzzle: Puzzle, number: int) -> Puzzle:
    """With its answer and grade. A mistake in print cannot be mended, so nothing is trusted."""
    judging = kind_named(puzzle.get("kind")).judging
    try:
        whole = completed(puzzle)
        judging.check(whole)
    except Fault as fault:
        raise WorkError(f"puzzle {number} cannot go in a book: {fault}") from None
    return whole


def level_key(puzzle: Puzzle) -> str:
    return str(puzzle["difficulty"]["level"] or "ungraded")


def _section(recipe: Recipe, puzzles: list[Puzzle], title: str, per_page: int | None) -> Section:
    puzzles.sort(key=lambda p: (level_key(p) == "ungraded", p["difficulty"].get("score") or 0))
    if not title:
        title = heading(puzzles[0], recipe.words)
        if len(set(map(level_key, puzzles))) == 1:
            title += f": {recipe.words[level_key(puzzles[0])]}"
    return Section(title, puzzles, per_page or recipe.per_page)

"""From a recipe to a PDF, and what the printer will ask about it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from netforge.book.lessons import example_ids
from netforge.book.page import Frame
from netforge.book.plan import Plan, plan_book
from netforge.book.press import PAPERS, isbn_warning, page_count_warning
from netforge.book.puzzle_pages import Fitting
from netforge.book.recipe import Recipe
from netforge.book.sections import (
    first_of,
    gathered_sections,
    made_sections,
    shared_series_warnings,
)
from netforge.book.tables import naming
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.drawing.pdf import to_pdf
from netforge.drawing.shapes import Picture
from netforge.factory.progress import progress_bar


class Book(NamedTuple):
    pdf: bytes
    puzzles: list[Puzzle]  # in the order of their numbers
    pages: int
    trim: str
    paper: str
    spine_inches: float
    warnings: list[str]


def build_book(
    recipe: Recipe, puzzles: Iterable[Puzzle] | None, exclude: set[str], salt: str, jobs: int | None
) -> Book:
    """A book of the given puzzles, or with None, of those that the recipe's sections order."""
    excluded = exclude | example_ids()
    if puzzles is None:
        _check_orders(recipe)
        sections = made_sections(recipe, excluded, salt, jobs)
        warnings = shared_series_warnings(recipe.orders)
    elif recipe.orders:
        raise InputError("give either a recipe with sections or packs of puzzles, not both")
    else:
        sections, left_out = gathered_sections(recipe, puzzles, excluded)
        warnings = [f"puzzles left out as repeated or excluded: {left_out}"] if left_out else []
    plan = plan_book(recipe, sections)
    pages = len(plan.pages)
    doubts = (page_count_warning(pages, recipe.trim), recipe.isbn and isbn_warning(recipe.isbn))
    return Book(
        pdf=to_pdf(_drawn(plan), recipe.typeface, title=recipe.title, author=recipe.author),
        puzzles=[puzzle for section in sections for puzzle in section.puzzles],
        pages=pages,
        trim=recipe.trim.name,
        paper=recipe.paper,
        spine_inches=pages * PAPERS[recipe.paper],
        warnings=[*warnings, *filter(None, doubts)],
    )


def _check_orders(recipe: Recipe) -> None:
    if not recipe.orders:
        raise InputError("the recipe has no [[section]], and no packs were given")
    frame = Frame(recipe.trim, recipe.typeface)
    for order in recipe.orders:
        with naming(order.place):
            fitting = Fitting(frame, first_of(order, recipe))
            fitting.best(order.puzzles, order.per_page or recipe.per_page)


def _drawn(plan: Plan) -> Iterator[Picture]:
    with progress_bar(len(plan.pages), "pages") as progress:
        for page in plan.drawn():
            yield page
            progress.update(1)

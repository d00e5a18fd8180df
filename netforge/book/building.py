"""From a recipe to a book's files, and what the printer will ask about it."""

import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from netforge.book.cover.wrap import Cover
from netforge.book.front_pages import logo_size
from netforge.book.lessons import example_ids
from netforge.book.page import Frame
from netforge.book.plan import BookPlan, plan_book
from netforge.book.press import isbn_warning, resolution_warning
from netforge.book.puzzle_pages import check_fit
from netforge.book.recipe import Recipe, per_page_of
from netforge.book.sections import Section, gathered_sections, made_sections
from netforge.core.errors import InputError, MissingMessage
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.core.tables import naming
from netforge.drawing.lengths import INCH
from netforge.drawing.pdf import PdfX, to_pdf
from netforge.drawing.shapes import Picture
from netforge.factory.orders import shared_series_warnings

COVER_FILES = {"cover": Cover.pdf, "proof": Cover.proof, "front": Cover.front_png}


class Book(NamedTuple):
    pdf: bytes
    puzzles: list[Puzzle]  # in the order of their numbers
    pages: int
    trim: str
    paper: str
    spine_inches: float | None  # None if the printer has no formula and the recipe no `spine`
    warnings: list[str]


def build_book(
    recipe: Recipe,
    puzzles: Iterable[Puzzle] | None,
    exclude: set[str],
    salt: str,
    jobs: int | None,
    cover_files: Collection[str] = (),
) -> tuple[Book, dict[str, bytes]]:
    """A book of the given puzzles, or with None, of those that the recipe's sections order.

    With it come those of the COVER_FILES that are asked for.
    """
    matter, format = recipe.matter, recipe.format
    if cover_files and not (recipe.spine or format.printer.spine_inches):
        raise InputError(
            f"a cover for {format.printer.title} needs `spine`: make the book alone, get that "
            'printer\'s template for its page count, and copy the width, as in spine = "0.42in"'
        )
    with _noting_missing_messages() as untranslated:
        sections, doubts = _sections(recipe, puzzles, exclude | example_ids(), salt, jobs)
        plan = _planned(recipe, sections)
        pages, spine = len(plan.pages), _spine_inches(recipe, len(plan.pages))
        doubts += filter(None, _doubts(recipe, plan))
        files = {}
        if cover_files:
            if not spine:
                raise InputError(
                    f"`spine` has no width for {pages} pages: get the printer's template for them, "
                    f'and add its width, as in {pages} = "0.42in"'
                )
            cover = Cover(recipe, sections, pages, spine * INCH)
            files = {name: COVER_FILES[name](cover) for name in cover_files}
            doubts += cover.warnings
        pdf = to_pdf(
            _drawn(plan),
            format.typeface,
            title=matter.title,
            author=matter.author,
            language=recipe.words.catalogue.language,
            pdf_x=PdfX(recipe.press) if recipe.press else None,
        )
    printed = [puzzle for section in sections for puzzle in section.puzzles]
    book = Book(pdf, printed, pages, format.trim.name, recipe.paper, spine, doubts + untranslated)
    return book, files


def _sections(
    recipe: Recipe, puzzles: Iterable[Puzzle] | None, exclude: set[str], salt: str, jobs: int | None
) -> tuple[list[Section], list[str]]:
    """And any warnings about them."""
    if puzzles is None:
        _check_orders(recipe)
        return made_sections(recipe, exclude, salt, jobs), shared_series_warnings(recipe.orders)
    if recipe.orders:
        raise InputError("give either a recipe with sections or packs of puzzles, not both")
    sections, left_out = gathered_sections(recipe, puzzles, exclude)
    return sections, [f"puzzles left out as repeated or excluded: {left_out}"] if left_out else []


def _check_orders(recipe: Recipe) -> None:
    if not recipe.orders:
        raise InputError("the recipe has no [[section]], and no packs were given")
    frame = Frame(recipe.format)
    for order in recipe.orders:
        # A sample shows whether the boards fit the page before all of them are made.
        sample, per_page = next(order.made(1)), per_page_of(order, recipe)
        with naming(order.place):
            check_fit(frame, recipe, sample, per_page)


def _planned(recipe: Recipe, sections: list[Section]) -> BookPlan:
    """An inner margin that was never checked may earn a warning, but not refuse a book."""
    try:
        return plan_book(recipe, sections)
    except InputError:
        printer = recipe.format.printer.with_checked_margins()
        if printer == recipe.format.printer:
            raise
        return plan_book(recipe._replace(format=recipe.format._replace(printer=printer)), sections)


def _spine_inches(recipe: Recipe, pages: int) -> float | None:
    if given := recipe.spine.get(pages) if isinstance(recipe.spine, dict) else recipe.spine:
        return given / INCH
    formula = recipe.format.printer.spine_inches
    return formula(pages, recipe.paper) if formula else None


def _doubts(recipe: Recipe, plan: BookPlan) -> Iterator[str | None]:
    printer, trim = recipe.format.printer, recipe.format.trim
    yield printer.trim_warning(trim)
    yield printer.page_count_warning(len(plan.pages), trim, recipe.paper)
    yield printer.margin_warning(len(plan.pages), plan.frame.inner)
    if recipe.matter.isbn:
        yield isbn_warning(recipe.matter.isbn)
    if logo := recipe.theme.logo:
        yield resolution_warning(str(logo.path), logo.width, logo_size(plan.frame, logo)[0])


@contextmanager
def _noting_missing_messages() -> Iterator[list[str]]:
    """What is left in English belongs with the book's other warnings."""
    missing: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", MissingMessage)
        yield missing
    for warning in caught:
        if warning.category is MissingMessage:
            missing.append(str(warning.message))
        else:
            warnings.warn(warning.message, stacklevel=1)


def _drawn(plan: BookPlan) -> Iterator[Picture]:
    with progress_bar(len(plan.pages), "pages") as progress:
        for page in plan.drawn():
            yield page
            progress.update(1)

"""From a recipe to a book's files, and what the printer will ask about it."""

import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from netforge.book.course import Teacher
from netforge.book.cover.wrap import Cover
from netforge.book.front_pages import logo_size
from netforge.book.page import Frame
from netforge.book.plan import BookPlan, plan_book
from netforge.book.press import isbn_warning, resolution_warning
from netforge.book.primers import example_ids
from netforge.book.puzzle_pages import check_fit
from netforge.book.recipe import Recipe, per_page_of
from netforge.book.sections import Section, gathered_sections, made_sections
from netforge.book.volumes import volume_recipe
from netforge.core.errors import InputError, MissingMessage
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.core.tables import naming
from netforge.drawing.lengths import INCH
from netforge.drawing.pdf import PdfX, to_pdf
from netforge.drawing.shapes import Picture
from netforge.factory.orders import shared_series_warnings
from netforge.factory.smooth import curve_notes

COVER_FILES = {"cover": Cover.pdf, "proof": Cover.proof, "front": Cover.front_png}


class Book(NamedTuple):
    pdf: bytes
    puzzles: list[Puzzle]  # in the order of their numbers
    pages: int
    trim: str
    paper: str
    spine_inches: float | None  # None if the printer has no formula and the recipe no `spine`
    warnings: list[str]
    volume: int | None = None
    files: tuple[str, ...] = ()  # those that were written, with the interior first
    later_volumes: tuple["Book", ...] = ()


def build_books(
    recipe: Recipe,
    puzzles: Iterable[Puzzle] | None,
    exclude: set[str],
    salt: str,
    jobs: int | None,
    cover_files: Collection[str] = (),
) -> list[tuple[Book, dict[str, bytes]]]:
    """Makes the book, or each volume that is asked for, with those of the COVER_FILES named.

    With None for `puzzles`, they are those that the recipe's sections order.
    """
    printer = recipe.format.printer
    if cover_files and not (recipe.spine or printer.spine_inches):
        raise InputError(
            f"a cover for {printer.title} needs `spine`: make the book alone, get that "
            'printer\'s template for its page count, and copy the width, as in spine = "0.42in"'
        )
    built = []
    with _noting_missing_messages() as untranslated:
        for own, sections, doubts in _contents(recipe, puzzles, exclude, salt, jobs):
            with naming(f"volume {own.volume}") if own.volume else nullcontext():
                built.append(_built(own, sections, doubts, cover_files))
    books = [book for book, _ in built]
    books[0].warnings.extend([*_series_doubts(recipe, books), *untranslated])
    return built


def _contents(
    recipe: Recipe, puzzles: Iterable[Puzzle] | None, exclude: set[str], salt: str, jobs: int | None
) -> Iterator[tuple[Recipe, list[Section], list[str]]]:
    """Yields each book's own recipe, its sections, and any warnings about them."""
    taken = exclude | example_ids()
    if puzzles is not None:
        if recipe.orders:
            raise InputError("give either a recipe with sections or packs of puzzles, not both")
        if recipe.volumes and not recipe.volume:
            raise InputError("packs make one volume at a time: say which, as in `volume = 2`")
        own = volume_recipe(recipe, recipe.volume) if recipe.volume else recipe
        sections, left_out = gathered_sections(own, puzzles, taken)
        doubt = f"puzzles left out as repeated or excluded: {left_out}"
        sections, doubts = _taught(own, sections, taken, salt)
        yield own, sections, [doubt] * bool(left_out) + doubts
        return
    _check_orders(recipe)
    # A volume on its own still needs the puzzles of those before it, to keep clear of them.
    numbers = range(1, (recipe.volume or recipe.volumes) + 1)
    for own in [volume_recipe(recipe, number) for number in numbers] or [recipe]:
        sections = made_sections(own, taken, salt, jobs)
        notes = list(curve_notes(own.orders, [section.puzzles for section in sections]))
        sections, doubts = _taught(own, sections, taken, salt)
        if recipe.volume in (None, own.volume):
            yield own, sections, notes + doubts


def _taught(
    recipe: Recipe, sections: list[Section], taken: set[str], salt: str
) -> tuple[list[Section], list[str]]:
    """Adds any lessons and practice to the sections, and all their puzzles to `taken`."""
    taken.update(puzzle["id"] for section in sections for puzzle in section.puzzles)
    if not recipe.course.lessons:
        return sections, []
    teacher = Teacher(recipe, sections, taken, salt)
    return [teacher.with_lessons(section) for section in sections], teacher.warnings


def _built(
    recipe: Recipe, sections: list[Section], doubts: list[str], cover_files: Collection[str]
) -> tuple[Book, dict[str, bytes]]:
    plan, format = _planned(recipe, sections), recipe.format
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
        title=recipe.full_title,
        author=recipe.matter.author,
        language=recipe.words.catalogue.language,
        pdf_x=PdfX(recipe.press) if recipe.press else None,
    )
    printed = [puzzle for section in sections for puzzle in section.puzzles]
    book = Book(pdf, printed, pages, format.trim.name, recipe.paper, spine, doubts, recipe.volume)
    return book, files


def _series_doubts(recipe: Recipe, books: Sequence[Book]) -> Iterator[str]:
    yield from shared_series_warnings(recipe.orders)
    counts = sorted({book.pages for book in books})
    if len(counts) > 1 and isinstance(recipe.spine, float):
        table = ", ".join(f'{count} = "…"' for count in counts)
        yield f"the volumes differ in pages but share one `spine`: write spine = {{ {table} }}"
    isbns = recipe.matter.isbns
    bare = [str(n) for book in books if (n := book.volume) and not any(isbns[n - 1 : n])]
    if bare and any(isbns):
        yield f"there is no ISBN for volume {', '.join(bare)}: make `isbn` a list of them all"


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

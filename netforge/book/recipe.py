"""A book's recipe. Its keys are a published format: add to them, but never change or drop one."""

import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from netforge.book.course_recipe import Course, read_course
from netforge.book.cover.recipe import CoverRecipe, read_cover
from netforge.book.matter import MATTER_KEYS, Matter, read_matter
from netforge.book.page import LARGE_PRINT, Format
from netforge.book.press import PAPERS, PRINTERS, SMALLEST_TYPE, parse_trim
from netforge.book.primers import Rewording, read_rewordings
from netforge.book.words import Words
from netforge.core.errors import InputError
from netforge.core.tables import Table, load_toml, naming
from netforge.drawing.lengths import INCH, parse_length
from netforge.drawing.separation import SHIPPED_PROFILE, Separation
from netforge.drawing.theme import Theme, load_theme, restyled
from netforge.factory.orders import Order, read_orders
from netforge.judging.pace import Pace
from netforge.judging.pace.file import load_pace
from netforge.words import LANGUAGES, catalogue

_MOST_PER_PAGE = 100
_MOST_VOLUMES = 99
_LARGEST_TYPE = 28
_THICKEST_SPINE = 4 * INCH
BOOK_KEYS = (
    *MATTER_KEYS,
    *("trim", "paper", "printer", "spine", "colour_profile", "large_print", "type_size"),
    *("theme", "font", "bold_font", "logo", "per_page", "answers_per_page", "par", "pace"),
    *("seed", "generator", "model", "curve", "section", "lang", "words", "guide", "cover"),
    *("breather", "volumes", "volume", "course"),
)
SECTION_KEYS = ("per_page",)  # beside those that say what to make


class Recipe(NamedTuple):
    matter: Matter
    format: Format
    paper: str
    spine: float | dict[int, float] | None  # in place of the printer's figure; or by page count
    press: Separation | None  # Without one, the files are ordinary PDFs and the cover is RGB.
    theme: Theme
    per_page: int | None
    answers_per_page: int | None
    shows_par: bool
    pace: Pace | None
    orders: list[Order]
    words: Words
    rewordings: dict[str, Rewording]
    course: Course
    cover: CoverRecipe
    volumes: int  # It is 0 for a book that is in no series.
    volume: int | None  # With None, all of them are made.
    files: list[Path]  # all that it names, which the run must not overwrite

    @property
    def full_title(self) -> str:
        title = self.matter.title
        return self.words("volume_title", title=title, number=self.volume) if self.volume else title


def load_recipe(path: Path, changes: Mapping[str, object]) -> Recipe:
    """Read a recipe with `changes` to its top-level keys. Its files are found from its folder."""
    values = load_toml(path)
    with naming(str(path)):
        return read_recipe({**values, **changes}, path.parent)


def read_recipe(values: Mapping[str, object], folder: Path = Path()) -> Recipe:
    table = Table(values, BOOK_KEYS)
    matter = read_matter(table, folder)
    house = load_theme(_beside(folder, values.get("theme")))
    theme = restyled(house, table, folder)
    lang = _beside(folder, values.get("lang"), LANGUAGES)
    language = catalogue(lang)
    pace = _beside(folder, values.get("pace"))
    if not isinstance(pace, PathLike | Pace | None):
        raise InputError(f"`pace` must name a file, not {pace!r}")
    with naming("[words]"):
        words = Words(language, values.get("words", {}))
    with naming("[cover]"):
        cover = read_cover(values.get("cover", {}), theme, folder)
    orders = read_orders(table, folder, SECTION_KEYS)
    # Fail before the puzzles are made. The PDF writer checks each line again, in its weight.
    for text in (*matter.texts(), *(order.title for order in orders)):
        theme.typeface.font().require(text)
    files = [*house.files, *theme.files, *matter.files, *cover.files]
    files += (Path(file) for order in orders for file in order.files)
    volumes = table.whole("volumes", 1, _MOST_VOLUMES)
    volume = table.whole("volume", 1, volumes or _MOST_VOLUMES)
    if len(matter.isbns) > 1 and not (volumes or volume):
        raise InputError("a list of ISBNs is for a series: set `volumes`, or give one ISBN")
    if volume and not volumes and not isinstance(values.get("isbn"), list):
        matter = matter._replace(isbns=[""] * (volume - 1) + matter.isbns)
    rewordings = read_rewordings(values.get("guide", {}))
    # A recipe that words the examples itself may be in a language that the course does not speak.
    has_own_steps = any("steps" in own for own in rewordings.values())
    with naming("[course]"):
        course = read_course(values.get("course", not has_own_steps), table.line("seed"))
    format, profile = _format(table, theme), table.verbatim("colour_profile")
    profile_path = folder / profile if profile else SHIPPED_PROFILE
    return Recipe(
        matter=matter,
        format=format,
        paper=table.choice("paper", PAPERS),
        spine=_spines(values.get("spine")),
        press=Separation(profile_path) if profile or format.printer.wants_pdf_x else None,
        theme=theme,
        per_page=table.whole("per_page", 1, _MOST_PER_PAGE),
        answers_per_page=table.whole("answers_per_page", 1, _MOST_PER_PAGE),
        shows_par=table.flag("par", default="par" in words.own or pace is not None),
        pace=None if pace is None else load_pace(pace),
        orders=orders,
        words=words,
        rewordings=rewordings,
        course=course,
        cover=cover,
        volumes=volumes or volume or 0,
        volume=volume,
        files=files
        + [Path(file) for file in (lang, pace, profile_path) if isinstance(file, PathLike)],
    )


def per_page_of(order: Order, recipe: Recipe) -> int | None:
    with naming(order.place):
        return order.table.whole("per_page", 1, _MOST_PER_PAGE) or recipe.per_page


def _beside(folder: Path, given: object, names: tuple[str, ...] = ()) -> Any:
    """Find the file that a text names, unless the text is one of `names`."""
    return folder / given if isinstance(given, str) and given.lower() not in names else given


def _format(table: Table, theme: Theme) -> Format:
    large_print = table.flag("large_print", default=False)
    size, least = table.values.get("type_size"), LARGE_PRINT if large_print else SMALLEST_TYPE
    if not (size is None or (isinstance(size, int | float) and least <= size <= _LARGEST_TYPE)):
        raise InputError(
            f"`type_size` must be a number of points from {least:g} to {_LARGEST_TYPE}"
            f"{' in large print' * large_print}, not {size!r}"
        )
    trim = parse_trim(table.line("trim") or "6x9")
    printer = PRINTERS[table.choice("printer", PRINTERS)]
    return Format(trim, printer, theme.typeface, size, large_print)


def _spines(given: object) -> float | dict[int, float] | None:
    if not isinstance(given, Mapping):
        return None if given is None else _spine(given)
    for pages in given:
        if not re.fullmatch("[0-9]{1,5}", str(pages)):
            raise InputError(
                f'a table of spines has page counts for keys, as in 120 = "0.27in", not `{pages}`'
            )
    return {int(pages): _spine(width) for pages, width in given.items()}


def _spine(given: object) -> float:
    width = parse_length("`spine`", f"{given}in" if type(given) in (int, float) else given)
    if width > _THICKEST_SPINE:
        raise InputError(
            f"a `spine` of {width / INCH:g} inches is thicker than any paperback: "
            'for millimetres, write it as "12mm"'
        )
    return width

"""A book's recipe. Its keys are a published format: add to them, but never change or drop one."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from netforge.book.lessons import Rewording, read_rewordings
from netforge.book.press import PAPERS, Trim, parse_trim
from netforge.book.tables import Table, naming, unknown
from netforge.book.words import translated
from netforge.core.errors import InputError
from netforge.core.versions import DEFAULT_GENERATOR
from netforge.drawing.typeface import Typeface, bundled
from netforge.factory.series import series_of
from netforge.kinds import KINDS
from netforge.kinds.interface.making import BoardRequest

MOST_PUZZLES = 20_000  # more than the thickest book holds
_MOST_PER_PAGE = 100
_BOOK_KEYS = (
    *("title", "subtitle", "author", "isbn", "copyright", "introduction"),
    *("trim", "paper", "font", "bold_font", "per_page"),
    *("seed", "generator", "section", "words", "guide"),
)
_SECTION_KEYS = ("kind", "count", "title", "per_page", "seed", *BoardRequest._fields)


class Order(NamedTuple):
    """A [[section]]: the puzzles to make."""

    place: str  # where it stands, for messages
    kind: str
    request: BoardRequest  # resolved
    puzzles: int
    seed: str
    title: str
    per_page: int | None


class Recipe(NamedTuple):
    title: str
    subtitle: str
    author: str
    isbn: str
    copyright: list[str] | None
    introduction: list[str]
    trim: Trim
    paper: str
    typeface: Typeface
    per_page: int | None
    generator: int
    orders: list[Order]
    words: dict[str, str]
    rewordings: dict[str, Rewording]


def load_recipe(path: Path, changes: Mapping[str, object]) -> Recipe:
    """A recipe file, with `changes` to its top-level keys. Its fonts are found from its folder."""
    try:
        data = path.read_bytes()
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        values = tomllib.loads(data.decode(encoding))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}: line {line} is not UTF-8: save the file as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    with naming(str(path)):
        return read_recipe({**values, **changes}, path.parent)


def read_recipe(values: Mapping[str, object], folder: Path = Path()) -> Recipe:
    table = Table(values, _BOOK_KEYS)
    if not table.line("title"):
        raise InputError("`title` is missing")
    paper = table.line("paper").lower() or "white"
    if paper not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    generator = table.whole("generator", 1, 999) or DEFAULT_GENERATOR
    with naming("[words]"):
        words = translated(values.get("words", {}))
    recipe = Recipe(
        title=table.line("title"),
        subtitle=table.line("subtitle"),
        author=table.line("author"),
        isbn=table.line("isbn"),
        copyright=table.paragraphs("copyright"),
        introduction=table.paragraphs("introduction") or [],
        trim=parse_trim(table.line("trim") or "6x9"),
        paper=paper,
        typeface=_typeface(table, folder),
        per_page=table.whole("per_page", 1, _MOST_PER_PAGE),
        generator=generator,
        orders=_orders(table, generator),
        words=words,
        rewordings=read_rewordings(values.get("guide", {})),
    )
    _require_glyphs(recipe)
    return recipe


def _typeface(table: Table, folder: Path) -> Typeface:
    regular, bold = table.verbatim("font"), table.verbatim("bold_font")
    if regular:
        return Typeface(folder / regular, folder / (bold or regular))
    if bold:
        raise InputError("`bold_font` needs a `font` to go with it")
    return bundled()


def _orders(book: Table, generator: int) -> list[Order]:
    sections = book.values.get("section", [])
    if not isinstance(sections, list):
        raise InputError("start each section with [[section]], in double brackets")
    if sections:
        book.require("seed")
    seed = book.verbatim("seed", or_number=True) or ""
    orders = []
    for number, values in enumerate(sections, 1):
        with naming(place := f"section {number}"):
            orders.append(_order(place, values, seed, generator))
    if (total := sum(order.puzzles for order in orders)) > MOST_PUZZLES:
        raise InputError(f"a book holds at most {MOST_PUZZLES:,} puzzles, not {total:,}")
    return orders


def _order(place: str, values: object, book_seed: str, generator: int) -> Order:
    if isinstance(values, Mapping):
        for key in values:
            if key in _BOOK_KEYS and key not in _SECTION_KEYS:
                raise InputError(f"`{key}` is a key of the book: move it above the first section")
    table = Table(values, _SECTION_KEYS)
    table.require("kind", "count")
    kind = table.line("kind").lower()
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS)
    given: dict[str, Any] = {
        "size": table.verbatim("size", or_number=True),
        **{key: table.verbatim(key) for key in ("level", "mode", "grid")},
        **{key: table.whole(key, 0, 999) for key in ("hidden", "density")},
    }
    seed = table.verbatim("seed", or_number=True) or book_seed
    series = series_of(kind, BoardRequest(**given), seed, generator=generator)
    return Order(
        place=place,
        kind=kind,
        request=BoardRequest(**series.options),
        puzzles=table.whole("count", 1, MOST_PUZZLES) or 0,
        seed=seed,
        title=table.line("title"),
        per_page=table.whole("per_page", 1, _MOST_PER_PAGE),
    )


def _require_glyphs(recipe: Recipe) -> None:
    """Fail before the puzzles are made. The PDF writer checks each line again, in its weight."""
    texts = [
        *(recipe.title, recipe.subtitle, recipe.author, recipe.isbn),
        *(recipe.copyright or ()),
        *recipe.introduction,
        *(order.title for order in recipe.orders),
    ]
    for text in texts:
        recipe.typeface.font().require(text)

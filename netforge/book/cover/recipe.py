"""A recipe's [cover] table."""

from pathlib import Path
from typing import NamedTuple

from netforge.book.cover.designs import DESIGNS, Design, with_image
from netforge.book.cover.sheet import Palette
from netforge.book.markdown import Prose, read_prose
from netforge.core.errors import InputError
from netforge.core.tables import Table, tidy
from netforge.drawing.bitmaps import Bitmap, load_bitmap
from netforge.drawing.theme import Theme, restyled
from netforge.drawing.typeface import HEAVY, REGULAR, Typeface, typeface_of

_KEYS = (
    *("design", "title", "headline", "blurb", "badge", "image", "lettering"),
    *("colours", "colors", "font", "bold_font", "logo"),
)


class CoverRecipe(NamedTuple):
    design: Design
    palette: Palette
    typeface: Typeface
    title_lines: list[str]  # as the author broke them; empty for the book's title
    headline: str
    blurb: Prose | None
    has_badge: bool
    image: Bitmap | None
    logo: Bitmap | None
    files: list[Path]


def read_cover(values: object, book_theme: Theme, folder: Path) -> CoverRecipe:
    table = Table(values, _KEYS)
    theme = restyled(book_theme, table, folder)
    design = DESIGNS[table.choice("design", DESIGNS)]
    name, has_lettering = table.verbatim("image"), table.flag("lettering", default=True)
    image = load_bitmap(folder / name) if name else None
    if image:
        design = with_image(design, image, has_lettering)
    elif not has_lettering:
        raise InputError("`lettering = false` needs an `image` that shows the title")
    cover = CoverRecipe(
        design=design,
        palette=design.palette.restyled(theme.colours),
        typeface=typeface_of(theme.font or REGULAR, theme.bold_font or HEAVY),
        title_lines=[*filter(None, map(tidy, (table.verbatim("title") or "").splitlines()))],
        headline=table.line("headline"),
        blurb=read_prose(table, "blurb"),
        has_badge=table.flag("badge", default=True),
        image=image,
        logo=theme.logo,
        files=[*theme.files, *([image.path] if image else [])],
    )
    for text in (*cover.title_lines, cover.headline, *(p.words for p in cover.blurb or ())):
        cover.typeface.require(text)
    return cover

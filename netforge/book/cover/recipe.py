"""A recipe's [cover] table."""

from pathlib import Path
from typing import NamedTuple

from netforge.book.cover.designs import DESIGNS, Design, with_image
from netforge.book.cover.sheet import Palette
from netforge.book.markdown import Prose, read_prose
from netforge.core.errors import InputError
from netforge.core.tables import Table, tidy
from netforge.drawing.bitmaps import Bitmap, load_bitmap
from netforge.drawing.colours import Colour, hue, parse_colour, turned
from netforge.drawing.theme import Theme, restyled
from netforge.drawing.typeface import HEAVY, REGULAR, Typeface, typeface_of

_KEYS = (
    *("design", "title", "headline", "blurb", "badge", "image", "lettering"),
    *("colours", "colors", "volume_colours", "font", "bold_font", "logo"),
)


# By the golden section of a turn, neighbours on a shelf are far apart and no hue comes twice.
_HUE_STEP = 0.382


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
    volume_colours: list[Colour]
    files: list[Path]

    def of_volume(self, number: int) -> "CoverRecipe":
        """The first volume has the palette as it is, and each later one another hue."""
        palette, key = self.palette, self.design.series_colour
        own: Colour = getattr(palette, key)
        if self.volume_colours:
            colour = self.volume_colours[(number - 1) % len(self.volume_colours)]
        else:
            colour = turned(own, (number - 1) * _HUE_STEP) if number > 1 else own
        changed = {key: colour}
        if self.design.ground == "ink":  # The spine has it, so it follows the series' colour.
            changed["ink"] = turned(palette.ink, hue(colour) - hue(own))
        return self._replace(palette=palette._replace(**changed)) if colour != own else self


def read_cover(values: object, book_theme: Theme, folder: Path) -> CoverRecipe:
    table = Table(values, _KEYS)
    theme = restyled(book_theme, table, folder)
    design = DESIGNS[table.choice("design", DESIGNS)]
    name, has_lettering = table.verbatim("image"), table.flag("lettering", default=True)
    image = load_bitmap(folder / name, theme.fonts) if name else None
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
        volume_colours=[parse_colour(text) for text in table.paragraphs("volume_colours") or ()],
        files=[*theme.files, *([image.path] if image else [])],
    )
    for text in (*cover.title_lines, cover.headline, *(p.words for p in cover.blurb or ())):
        cover.typeface.require(text)
    return cover

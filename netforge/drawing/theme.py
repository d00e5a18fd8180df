"""A publisher's theme: the colours, font and logo of pages, pictures, columns and covers."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from netforge.core.errors import InputError
from netforge.core.tables import Table, load_toml, naming
from netforge.drawing.bitmaps import Bitmap, load_bitmap
from netforge.drawing.colours import Colour, contrast, parse_colour

if TYPE_CHECKING:
    from netforge.drawing.typeface import Typeface

COLOURS = ("paper", "ink", "accent", "highlight", "card", "good", "bad", "hint")
_KEYS = ("font", "bold_font", "logo", "colours", "colors", "dark")
_LEAST_CONTRAST = 3  # WCAG's floor for large text and drawings
_LOGO_PIXELS = (1050, 360)  # No logo prints larger than 1.75 by 0.6 inches, and this is 600 dpi.


class Theme(NamedTuple):
    """A theme holds only what the publisher gave. Each product has defaults for the rest."""

    colours: Mapping[str, Colour] = {}
    dark: Mapping[str, Colour] = {}  # for the page on a device in dark mode
    font: Path | None = None
    bold_font: Path | None = None  # set whenever `font` is
    logo: Bitmap | None = None
    path: Path | None = None

    @property
    def typeface(self) -> Typeface:
        from netforge.drawing.typeface import BOLD, REGULAR, typeface_of

        return typeface_of(self.font or REGULAR, self.bold_font or BOLD)

    @property
    def fonts(self) -> list[Path]:
        return [path for path in (self.font, self.bold_font) if path]

    @property
    def files(self) -> list[Path]:
        """List every file that the theme was read from, which a run must not overwrite."""
        paths = (self.path, *self.fonts, self.logo and self.logo.path)
        return list(dict.fromkeys(path for path in paths if path))


PLAIN = Theme()


def load_theme(given: Theme | Mapping[str, object] | str | os.PathLike[str] | None) -> Theme:
    """Read a theme from its keys, or from a TOML file beside which its fonts and logo lie."""
    if given is None:
        return PLAIN
    if isinstance(given, Theme):
        return given
    if isinstance(given, Mapping):
        with naming("theme"):
            return restyled(PLAIN, Table(given, _KEYS), Path())
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"a theme is a TOML file or a table of its keys, not {given!r}")
    path = Path(given)
    values = load_toml(path)
    with naming(str(path)):
        return restyled(Theme(path=path), Table(values, _KEYS), path.parent)


def restyled(theme: Theme, table: Table, folder: Path) -> Theme:
    """Put a table's font, logo and colours in place of the theme's own."""
    regular, bold = table.verbatim("font"), table.verbatim("bold_font")
    if regular:
        theme = theme._replace(font=folder / regular, bold_font=folder / (bold or regular))
        theme.typeface.require("0123456789")
    elif bold:
        raise InputError("`bold_font` needs a `font` to go with it")
    if logo := table.verbatim("logo"):
        theme = theme._replace(logo=load_bitmap(folder / logo, theme.fonts, _LOGO_PIXELS))
    return theme._replace(
        colours=_palette(_palette(theme.colours, table, "colors"), table, "colours"),
        dark=_palette(theme.dark, table, "dark"),
    )


def _palette(inherited: Mapping[str, Colour], owner: Table, key: str) -> dict[str, Colour]:
    colours = dict(inherited)
    with naming(f"[{key}]"):
        table = Table(owner.values.get(key, {}), COLOURS)
        for name in table.values:
            text = table.verbatim(name) or ""
            with naming(f"`{name}`"):
                colours[name] = parse_colour(text)
        if "ink" in colours and "paper" in colours:
            ratio = contrast(colours["ink"], colours["paper"])
            if ratio < _LEAST_CONTRAST:
                raise InputError(
                    f"`ink` cannot be read on `paper`: their contrast is {ratio:.1f} to 1, "
                    f"and must be at least {_LEAST_CONTRAST}"
                )
    return colours

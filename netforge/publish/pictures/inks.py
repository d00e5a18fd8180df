"""A picture drawn in greys, in a theme's colours or in a newspaper's pure black."""

from netforge.drawing.colours import Shade, as_colour, mixed, readable_on
from netforge.drawing.effects import flat, recoloured, reshaped, thickened
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    PALE,
    TINT,
    WHITE,
    Circles,
    Lines,
    Picture,
    Polygons,
    Shape,
    Text,
)
from netforge.drawing.theme import Theme


def paper_of(theme: Theme) -> Shade:
    if "ink" in theme.colours and "paper" not in theme.colours:
        return readable_on(theme.colours["ink"], WHITE, least=3)
    return theme.colours.get("paper", WHITE)


def accent_of(theme: Theme) -> Shade:
    """Choose a heading's colour. BLACK, like any grey, becomes the theme's ink."""
    accent = theme.colours.get("accent")
    is_legible = accent and readable_on(paper_of(theme), accent, least=3) is accent
    return accent if accent and is_legible else BLACK


def themed(picture: Picture, theme: Theme) -> Picture:
    """Black becomes the theme's ink, white its paper, and each grey a mix of the two."""
    if not theme.colours.keys() & {"ink", "paper"}:
        return picture
    paper = paper_of(theme)
    ink = theme.colours.get("ink", readable_on(paper, BLACK))
    return recoloured(picture, lambda s: s if isinstance(s, tuple) else mixed(ink, paper, s))


def pure_black(picture: Picture, thinnest: float) -> Picture:
    """Newsprint turns a grey into a screen of dots, so lightness becomes thinness instead."""

    def solid(shade: Shade) -> float:
        return WHITE if as_colour(shade).red >= TINT else BLACK

    def change(shape: Shape) -> Shape:
        match shape:
            case Lines(_, width, shade, dashes) if DARK < as_colour(shade).red < WHITE:
                grey = as_colour(shade).red
                dots = (0.01, 3 * thinnest) if grey >= PALE and width < 2 * thinnest else ()
                return Lines(shape.runs, width * (1 - grey), BLACK, dashes or dots)
            case Circles(centres, radius, fill, 0) if DARK < as_colour(fill).red < TINT:
                return Circles(centres, radius * (1 - as_colour(fill).red) ** 0.5, BLACK)
            case Lines() | Text():
                return shape._replace(shade=solid(shape.shade))
            case Polygons() | Circles():
                return shape._replace(fill=solid(shape.fill), edge_shade=solid(shape.edge_shade))
        return shape

    return thickened(reshaped(flat(picture), change), thinnest)

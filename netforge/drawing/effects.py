"""Changes to a whole picture: other inks, thicker lines, text as shapes, a tilt."""

import math
from collections.abc import Callable, Iterator

from netforge.drawing.colours import Shade
from netforge.drawing.shapes import (
    Circles,
    Clipped,
    Lines,
    Picture,
    Placed,
    Point,
    Polygons,
    Run,
    Shape,
    Text,
    flattened,
)
from netforge.drawing.typeface import SLANT, Font, Typeface


def reshaped(picture: Picture, change: Callable[[Shape], Shape]) -> Picture:
    """Change each shape of a picture where it stands, in its own units."""
    shapes: list[Shape | Placed] = []
    for shape in picture.shapes:
        if isinstance(shape, Placed):
            shapes.append(shape._replace(picture=reshaped(shape.picture, change)))
        elif isinstance(shape, Clipped):
            shapes.append(
                shape._replace(shapes=reshaped(Picture(0, 0, shape.shapes), change).shapes)
            )
        else:
            shapes.append(change(shape))
    return picture._replace(shapes=shapes)


def recoloured(picture: Picture, ink: Callable[[Shade], Shade]) -> Picture:
    def change(shape: Shape) -> Shape:
        if isinstance(shape, Lines | Text):
            return shape._replace(shade=ink(shape.shade))
        if isinstance(shape, Polygons | Circles):
            return shape._replace(fill=ink(shape.fill), edge_shade=ink(shape.edge_shade))
        return shape

    return reshaped(picture, change)


def flat(picture: Picture) -> Picture:
    return picture._replace(shapes=list(flattened(picture)))


def thickened(picture: Picture, least: float) -> Picture:
    def change(shape: Shape) -> Shape:
        if isinstance(shape, Lines):
            return shape._replace(width=max(least, shape.width))
        if isinstance(shape, Polygons | Circles) and shape.edge:
            return shape._replace(edge=max(least, shape.edge))
        return shape

    return reshaped(flat(picture), change)


def letters(text: Text, font: Font) -> Iterator[tuple[str, float]]:
    """Give each letter, and how far along the baseline from the text's anchor it starts."""
    along = font.offset(text)
    for letter, gap in zip(text.words, font.gaps(text.words, text.tracking), strict=True):
        yield letter, along
        along += font.width(letter, text.size) + gap * text.size


def outlined(text: Text, typeface: Typeface) -> Polygons:
    font, lean = typeface.font(text.bold), SLANT * text.slanted
    font.require(text.words)

    def placed(along: float, down: float) -> Point:
        return (text.x - down, text.y + along) if text.downward else (text.x + along, text.y + down)

    outlines = [
        [placed(start + (x - lean * y) * text.size, y * text.size) for x, y in outline]
        for letter, start in letters(text, font)
        for outline in font.glyphs.outlines(letter)
    ]
    return Polygons(outlines, text.shade)


def tilted(picture: Picture, degrees: float, typeface: Typeface) -> Picture:
    """Turn a picture clockwise about its middle. Its text becomes shapes, which may overhang."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    across, down = picture.width / 2, picture.height / 2

    def turned(run: Run) -> Run:
        offsets = ((x - across, y - down) for x, y in run)
        return [(across + x * cos - y * sin, down + x * sin + y * cos) for x, y in offsets]

    def change(shape: Shape) -> Shape:
        match shape:
            case Text():
                return change(outlined(shape, typeface))
            case Lines(runs):
                return shape._replace(runs=[turned(run) for run in runs])
            case Polygons(outlines):
                return shape._replace(outlines=[turned(outline) for outline in outlines])
            case Circles(centres):
                return shape._replace(centres=turned(centres))
        raise TypeError(f"{type(shape).__name__} cannot be tilted")

    return picture._replace(shapes=[change(shape) for shape in flattened(picture)])

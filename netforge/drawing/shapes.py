"""The shapes that every picture is made of. y grows downward. Boards are drawn in greys."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from netforge.drawing.colours import Shade

if TYPE_CHECKING:
    from netforge.drawing.bitmaps import Bitmap

Point = tuple[float, float]
Run = Sequence[Point]
Align = Literal["left", "centre", "right"]

BLACK, DARK, GREY, PALE, TINT, WHITE = 0.0, 0.3, 0.55, 0.72, 0.87, 1.0
DIGIT_HEIGHT = 0.72  # of the type size, in the bundled font and in the usual fallbacks


class Lines(NamedTuple):
    """Each run is an open chain of straight lines, with round ends and corners."""

    runs: Sequence[Run]
    width: float
    shade: Shade = BLACK
    dashes: tuple[float, ...] = ()  # ink, gap


class Polygons(NamedTuple):
    outlines: Sequence[Run]
    fill: Shade
    edge: float = 0  # the width of the outline
    edge_shade: Shade = BLACK


class Circles(NamedTuple):
    centres: Sequence[Point]
    radius: float
    fill: Shade
    edge: float = 0
    edge_shade: Shade = BLACK


class Text(NamedTuple):
    x: float
    y: float  # the baseline
    words: str
    size: float
    bold: bool = False
    align: Align = "left"
    shade: Shade = BLACK
    slanted: bool = False
    tracking: float | None = None  # display type: kerned, with this many ems between letters
    downward: bool = False  # a quarter turn clockwise about (x, y), as on a spine


class Image(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    bitmap: Bitmap


class Clipped(NamedTuple):
    """These shapes show only inside the outline."""

    outline: Run
    shapes: Sequence[Shape | Placed]


class Picture(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape | Placed]  # later ones cover earlier ones


class Placed(NamedTuple):
    """One picture stands inside another, with its top left corner at x, y."""

    picture: Picture
    x: float
    y: float
    scale: float = 1


Shape = Lines | Polygons | Circles | Text | Image | Clipped


def label(centre: Point, words: str, size: float, shade: Shade = BLACK, bold: bool = True) -> Text:
    """Centre some digits on a point."""
    return Text(centre[0], centre[1] + size * DIGIT_HEIGHT / 2, words, size, bold, "centre", shade)


def box(x: float, y: float, width: float, height: float) -> Run:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def box_around(centre: Point, width: float, height: float) -> Run:
    return box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def rounded_box(x: float, y: float, width: float, height: float, radius: float) -> Run:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    return [
        around(corner, radius, (quarter + step / 10) / 4)
        for quarter, corner in enumerate(corners)
        for step in range(11)
    ]


def around(centre: Point, radius: float, turns: float) -> Point:
    """Find the point of a circle that is so many turns clockwise from its right."""
    angle = math.tau * turns
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def padded(picture: Picture, margin: float) -> Picture:
    inside = Placed(picture, margin, margin)
    return Picture(picture.width + 2 * margin, picture.height + 2 * margin, [inside])


def flattened(picture: Picture, x: float = 0, y: float = 0, scale: float = 1) -> Iterator[Shape]:
    """Yield every shape that holds ink, at its final place and size."""

    def moved(run: Run) -> Run:
        return [(x + across * scale, y + down * scale) for across, down in run]

    for shape in picture.shapes:
        match shape:
            case Placed(inner, left, top, factor):
                yield from flattened(inner, x + left * scale, y + top * scale, scale * factor)
            case Lines(runs, width, shade, dashes) if runs:
                pattern = tuple(length * scale for length in dashes)
                yield Lines([moved(run) for run in runs], width * scale, shade, pattern)
            case Polygons(outlines, fill, edge, pen) if outlines:
                yield Polygons([moved(outline) for outline in outlines], fill, edge * scale, pen)
            case Circles(centres, radius, fill, edge, pen) if centres:
                yield Circles(moved(centres), radius * scale, fill, edge * scale, pen)
            case Text(left, baseline, words, size) if words:
                yield shape._replace(x=x + left * scale, y=y + baseline * scale, size=size * scale)
            case Image(left, top, width, height, bitmap):
                yield Image(
                    x + left * scale, y + top * scale, width * scale, height * scale, bitmap
                )
            case Clipped(outline, shapes):
                yield Clipped(moved(outline), list(flattened(Picture(0, 0, shapes), x, y, scale)))


def smallest_type(picture: Picture) -> float:
    """Find the size of a picture's smallest text, or infinity if it has none."""
    sizes = (
        shape.size if isinstance(shape, Text) else shape.scale * smallest_type(shape.picture)
        for shape in picture.shapes
        if isinstance(shape, Placed) or (isinstance(shape, Text) and shape.words)
    )
    return min(sizes, default=math.inf)

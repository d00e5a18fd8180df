"""The shapes that every picture is made of. y grows downward, and all ink is a shade of grey."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Run = Sequence[Point]
Align = Literal["left", "centre", "right"]

BLACK, DARK, GREY, PALE, TINT, WHITE = 0.0, 0.3, 0.55, 0.72, 0.87, 1.0
DIGIT_HEIGHT = 0.72  # of the type size, in the bundled font and in the usual fallbacks


class Lines(NamedTuple):
    """Open runs of straight lines, with round ends and corners."""

    runs: Sequence[Run]
    width: float
    shade: float = BLACK
    dashes: tuple[float, ...] = ()  # ink, gap


class Polygons(NamedTuple):
    outlines: Sequence[Run]
    fill: float
    edge: float = 0  # the width of a black outline


class Circles(NamedTuple):
    centres: Sequence[Point]
    radius: float
    fill: float
    edge: float = 0


class Text(NamedTuple):
    x: float
    y: float  # the baseline
    words: str
    size: float
    bold: bool = False
    align: Align = "left"
    shade: float = BLACK


class Picture(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape | Placed]  # later ones cover earlier ones


class Placed(NamedTuple):
    """A picture inside another, with its top left corner at x, y."""

    picture: Picture
    x: float
    y: float
    scale: float = 1


Shape = Lines | Polygons | Circles | Text


def label(centre: Point, words: str, size: float, shade: float = BLACK, bold: bool = True) -> Text:
    """Digits centred on a point."""
    return Text(centre[0], centre[1] + size * DIGIT_HEIGHT / 2, words, size, bold, "centre", shade)


def box(x: float, y: float, width: float, height: float) -> Run:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def box_around(centre: Point, width: float, height: float) -> Run:
    return box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def padded(picture: Picture, margin: float) -> Picture:
    inside = Placed(picture, margin, margin)
    return Picture(picture.width + 2 * margin, picture.height + 2 * margin, [inside])


def flattened(picture: Picture, x: float = 0, y: float = 0, scale: float = 1) -> Iterator[Shape]:
    """Every shape that holds ink, at its final place and size."""

    def moved(run: Run) -> Run:
        return [(x + across * scale, y + down * scale) for across, down in run]

    for shape in picture.shapes:
        match shape:
            case Placed(inner, left, top, factor):
                yield from flattened(inner, x + left * scale, y + top * scale, scale * factor)
            case Lines(runs, width, shade, dashes) if runs:
                pattern = tuple(length * scale for length in dashes)
                yield Lines([moved(run) for run in runs], width * scale, shade, pattern)
            case Polygons(outlines, fill, edge) if outlines:
                yield Polygons([moved(outline) for outline in outlines], fill, edge * scale)
            case Circles(centres, radius, fill, edge) if centres:
                yield Circles(moved(centres), radius * scale, fill, edge * scale)
            case Text(left, baseline, words, size) if words:
                yield shape._replace(x=x + left * scale, y=y + baseline * scale, size=size * scale)

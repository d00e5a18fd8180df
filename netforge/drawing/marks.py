"""The notes that a worked example adds to any kind of board, in units of one cell."""

import math
from collections.abc import Iterable, Mapping

from netforge.drawing.shapes import BLACK, DARK, WHITE, Circles, Lines, Point, Shape, label

NOTE_SIZE = 0.36
NOTE_MARGIN = 0.6  # the room that a board leaves around itself for notes


def crosses(centres: Iterable[Point], reach: float = 0.09, shade: float = BLACK) -> Lines:
    strokes = [
        [(x - reach, y - slant), (x + reach, y + slant)]
        for x, y in centres
        for slant in (reach, -reach)
    ]
    return Lines(strokes, 0.04, shade)


def numbering(places: Iterable[Point]) -> list[Shape]:
    """1, 2, 3 and so on, as beside the rows of a board."""
    return [
        label(place, str(number), NOTE_SIZE, DARK, bold=False)
        for number, place in enumerate(places, 1)
    ]


def badges(places: Mapping[int, Point]) -> list[Shape]:
    """The numbers of steps, white on black so that nobody takes one for a clue."""
    centres: list[Point] = []
    for x, y in places.values():
        while any(math.dist((x, y), other) < 0.5 for other in centres):  # it would hide that one
            x += 0.1
        centres.append((x, y))
    return [
        Circles(centres, 0.27, WHITE),
        Circles(centres, 0.23, BLACK),
        *(
            label(place, str(number), NOTE_SIZE, WHITE)
            for number, place in zip(places, centres, strict=True)
        ),
    ]

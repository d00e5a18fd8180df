"""The notes that a worked example adds to any kind of board, in units of one cell."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from netforge.drawing.shapes import (
    BLACK,
    DARK,
    WHITE,
    Circles,
    Lines,
    Point,
    Run,
    Shape,
    between,
    label,
)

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
    """Label these places 1, 2, 3 and so on, as beside the rows of a board."""
    return [
        label(place, str(number), NOTE_SIZE, DARK, bold=False)
        for number, place in enumerate(places, 1)
    ]


def badges(
    spots: Mapping[int, Sequence[Point]], drawn: Iterable[Shape], scale: float = 1
) -> list[Shape]:
    """Number the steps, white on black so that nobody takes one for a clue.

    Each takes the first of its spots that is clear of the others and of what is drawn.
    """
    blots = [blot for shape in drawn for blot in _blots(shape)]

    def room(spot: Point) -> float:
        return round(min([0.3, *(math.dist(spot, centre) - reach for centre, reach in blots)]), 2)

    centres: list[Point] = []
    for own in spots.values():
        centres.append(max(own, key=room))
        blots.append((centres[-1], 0.45))
    return [
        Circles(centres, 0.27 * scale, WHITE),
        Circles(centres, 0.23 * scale, BLACK),
        *(
            label(place, str(number), NOTE_SIZE * scale, WHITE)
            for number, place in zip(spots, centres, strict=True)
        ),
    ]


def _blots(shape: Shape) -> Iterator[tuple[Point, float]]:
    """Yield discs that roughly cover a shape's ink."""
    if isinstance(shape, Circles):
        yield from ((centre, shape.radius) for centre in shape.centres)
    elif isinstance(shape, Lines):
        for start, end in (pair for run in shape.runs for pair in pairwise(run)):
            parts = 1 + int(4 * math.dist(start, end))
            yield from ((between(start, end, n / parts), 0) for n in range(parts + 1))


def supposed_crosses(centres: Sequence[Point]) -> list[Shape]:
    """A ring tells a cross that is only supposed from one that is known."""
    return [Circles(centres, 0.16, WHITE, 0.025), crosses(centres, 0.075)]


def supposed_lines(runs: Sequence[Run], width: float) -> Lines:
    return Lines(runs, width, BLACK, (0.06, 0.06 + 1.3 * width))

"""The cables and devices on a Net board, and the marks that stand for them on paper."""

import math
from collections.abc import Container, Mapping

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import (
    BLACK,
    GREY,
    TINT,
    WHITE,
    Circles,
    Lines,
    Picture,
    Polygons,
    Run,
    Shape,
    box_around,
    padded,
)
from netforge.kinds.net.picture.background import board, server
from netforge.kinds.net.picture.layout import Layout, toward
from netforge.kinds.net.tiles import standard

_MARK_WIDTH = 0.1


def framed(layout: Layout, shapes: list[Shape], room: float) -> Picture:
    return padded(Picture(layout.width, layout.height, shapes), room)


def cables_of(
    layout: Layout, masks: Mapping[int, int], among: Mapping[int, int] | None = None
) -> list[Run]:
    """An end that meets no other stops short, so that it is not taken for the next tile's."""

    def cable(tile: int, side: int) -> Run:
        other = layout.across(tile, side)
        met = other and (among or masks).get(other[0], 0) >> other[1] & 1
        return [layout.centres[tile], layout.middle(tile, side, 0 if met else -0.06)]

    return [cable(tile, side) for tile, mask in masks.items() for side in layout.arms(tile, mask)]


def devices(puzzle: Puzzle, layout: Layout, masks: Mapping[int, int]) -> list[Shape]:
    computers = [layout.centres[tile] for tile in _computers(puzzle, masks)]
    return [
        Lines(cables_of(layout, masks), 0.11),
        Polygons([box_around(centre, 0.44, 0.36) for centre in computers], WHITE, 0.06),
        Polygons([box_around(centre, 0.26, 0.18) for centre in computers], TINT),
        *server(layout.centres[puzzle["server"]], 0.54),
    ]


def network(puzzle: Puzzle, layout: Layout, masks: Mapping[int, int], width: float) -> list[Shape]:
    """Draw cables as a pencil would."""
    shapes: list[Shape] = [
        Lines(cables_of(layout, masks), width),
        Circles([layout.centres[tile] for tile in _computers(puzzle, masks)], 1.25 * width, BLACK),
    ]
    if puzzle["server"] in masks:
        shapes += server(layout.centres[puzzle["server"]], 3.6 * width)
    return shapes


def _computers(puzzle: Puzzle, masks: Mapping[int, int]) -> list[int]:
    return [t for t, mask in masks.items() if mask.bit_count() == 1 and t != puzzle["server"]]


def blank(
    puzzle: Puzzle, layout: Layout, mark_shade: float = GREY, settled: Container[int] = ()
) -> list[Shape]:
    """Draw the pencil board. A free tile shows only its shape, so no deal or answer leaks."""
    tiles = puzzle["tiles"]
    locked = {tile: tiles[tile] for tile in puzzle.get("locked", ())}
    free = [tile for tile in layout.filled if tile not in locked]
    marks = [_mark(layout, tile, tiles[tile]) for tile in free if tile not in settled]
    shapes = [
        *board(puzzle, layout, GREY),
        Lines([[hub, end] for hub, *ends in marks for end in ends], _MARK_WIDTH, mark_shade),
        Circles([hub for hub, *ends in marks if len(ends) == 1], 1.4 * _MARK_WIDTH, mark_shade),
        *network(puzzle, layout, locked, 0.11),
    ]
    if puzzle["server"] in free:
        shapes += server(layout.centres[puzzle["server"]], 0.26)
    return shapes


def _mark(layout: Layout, tile: int, mask: int) -> Run:
    """List the hub and then the ends of a piece, in its standard position.

    Its ends point at corners. So it can be large, and still is neither taken for a cable nor
    hidden by one that is drawn over it, and the corners show how many sides lie between two ends.
    """
    centre, corners = layout.centres[tile], layout.outlines[tile]
    near, next_near = (math.dist(centre, corner) for corner in corners[:2])
    reach = min(0.26 * (near + next_near), 0.68 * min(near, next_near))
    arms = layout.arms(tile, standard(mask, len(corners)))
    return [centre, *(toward(centre, corners[side], reach) for side in arms)]

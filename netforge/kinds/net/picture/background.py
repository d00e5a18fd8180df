"""The part of a Net picture that never turns: cells, locks, walls and edges."""

import math
from itertools import combinations

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    GREY,
    TINT,
    WHITE,
    Circles,
    Lines,
    Point,
    Polygons,
    Run,
    Shape,
    between,
    box_around,
    label,
)
from netforge.kinds.net.picture.layout import Face, Layout, toward

_EDGE_WIDTH = 0.055
_WALL_WIDTH = 0.17
_DASHES = ((0.15, 0.35), (0.65, 0.85))  # along a side that wraps
SEAM_TYPE = 0.33
_LARGEST_SEAM_TYPE = 0.55


def board(puzzle: Puzzle, layout: Layout, grid_shade: float) -> list[Shape]:
    """An empty cell is not drawn at all, so the outline is that of the filled ones."""
    inner: list[Run] = []
    closed: list[Run] = []
    dashes: list[Run] = []
    for tile in layout.filled:
        for side in layout.sides(tile):
            border, other = layout.border(tile, side), layout.across(tile, side)
            if other is None:
                closed.append(border)
            elif not layout.touches((tile, side), other):
                dashes += [[between(*border, share) for share in dash] for dash in _DASHES]
            elif tile < other[0]:
                inner.append(border)
    walls = [layout.border(*face) for face in layout.walls()]
    return [
        Polygons([layout.outlines[tile] for tile in puzzle.get("locked", ())], TINT),
        Lines(inner, 0.025, grid_shade),
        Lines(closed, _EDGE_WIDTH),
        Lines(dashes, _EDGE_WIDTH),
        Lines(walls, _WALL_WIDTH),
        Lines(walls, _WALL_WIDTH / 3, WHITE),  # hollow, so that a wall is not taken for a cable
    ]


def wrap_signs(layout: Layout) -> list[Shape]:
    """Draw arrows out of a square torus. Others join up askew, so their seams are numbered."""
    faces = [face for seam in seams(layout) for face in seam]
    if layout.grid.name == "square":
        tips = [(layout.middle(*face, 0.24), layout.border(*face)) for face in faces]
        arrows = [
            [toward(tip, one, 0.15), tip, toward(tip, other, 0.15)] for tip, (one, other) in tips
        ]
        return [Lines(arrows, 0.04, GREY)]
    size = _seam_type(layout)
    return [
        label(place, str(number // 2 + 1), size, DARK, bold=False)
        for number, place in enumerate(label_places(layout, faces, size))
    ]


def margin(layout: Layout) -> float:
    """Measure the room that the board's outline and its `wrap_signs` need outside it."""
    if not layout.grid.wraps:
        return 0.09
    return 0.27 if layout.grid.name == "square" else 1.69 * _seam_type(layout)


def _seam_type(layout: Layout) -> float:
    """Boards without rows are wide: for large print, their numbers take all that a side allows."""
    if layout.grid.has_rows:
        return SEAM_TYPE
    return min(_LARGEST_SEAM_TYPE, 0.52 * math.dist(*layout.border(0, 0)))


def label_places(layout: Layout, faces: list[Face], size: float = SEAM_TYPE) -> list[Point]:
    """Place a label just outside each face. Two that would crowd a notch slide out of it."""
    shares = dict.fromkeys(faces, 0.5)
    at_corner: dict[Point, list[tuple[Face, int]]] = {}
    for face in faces:
        for away, corner in zip((1, -1), layout.border(*face), strict=True):
            at_corner.setdefault(corner, []).append((face, away))

    def place(face: Face) -> Point:
        (x, y), (next_x, next_y) = border = layout.border(*face)
        out, along = 0.82 * size / math.dist(*border), between(*border, shares[face])
        return along[0] + out * (next_y - y), along[1] - out * (next_x - x)

    for meeting in at_corner.values():
        for (one, one_away), (other, other_away) in combinations(meeting, 2):
            for _ in range(12):
                if math.dist(place(one), place(other)) < 1.45 * size:
                    shares[one] += 0.04 * one_away
                    shares[other] += 0.04 * other_away
    return [place(face) for face in faces]


def seams(layout: Layout) -> list[tuple[Face, Face]]:
    """Pair the faces that meet across the board's edge, along the top and then down the left."""
    found = [
        (face, other)
        for tile in (layout.filled if layout.grid.wraps else ())
        for face in ((tile, side) for side in layout.sides(tile))
        if (other := layout.across(*face)) and face < other and not layout.touches(face, other)
    ]

    def order(seam: tuple[Face, Face]) -> tuple[bool, float]:
        (x, y), (other_x, other_y) = sorted(layout.middle(*face) for face in seam)
        if abs(y - other_y) > layout.height / 2:
            return False, x if y < other_y else other_x
        return True, y

    return sorted(found, key=order)


def padlocks(puzzle: Puzzle, layout: Layout) -> list[Shape]:
    places = [layout.corner(tile, 0, 0.65) for tile in puzzle.get("locked", ())]
    return [
        Circles([(x, y - 0.04) for x, y in places], 0.055, TINT, 0.03),
        Polygons([box_around((x, y + 0.035), 0.19, 0.14) for x, y in places], BLACK),
    ]


def server(centre: Point, size: float) -> list[Shape]:
    """Draw the server as a black cabinet with two slots."""
    x, y = centre
    slots = [box_around((x, y + drop * size), 0.56 * size, 0.12 * size) for drop in (-0.16, 0.16)]
    return [Polygons([box_around(centre, size, size)], BLACK), Polygons(slots, WHITE)]

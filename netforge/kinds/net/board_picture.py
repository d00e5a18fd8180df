"""The part of a Net picture that never turns: cells, locks, walls and edges."""

from netforge.core.puzzle import Puzzle
from netforge.drawing.marks import crosses
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    GREY,
    PALE,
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
from netforge.kinds.net.tiling import Tiling

_EDGE_WIDTH = 0.055
_WALL_WIDTH = 0.17


def board(puzzle: Puzzle, tiling: Tiling, grid_shade: float) -> list[Shape]:
    tiles = puzzle["tiles"]
    inner: list[Run] = []
    closed: list[Run] = []
    for tile in tiling.filled:
        for side in range(tiling.sides):
            other = tiling.beside[tile * tiling.sides + side]
            if other < 0 or not tiles[other]:
                closed.append(tiling.border(tile, side))
            elif tile < tiling.touching[tile * tiling.sides + side]:
                inner.append(tiling.border(tile, side))
    wrapped = [tiling.border(*face) for faces in _seams(puzzle, tiling) for face in faces]
    dashes = [
        [between(start, end, share), between(start, end, share + 0.2)]
        for start, end in wrapped
        for share in (0.15, 0.65)
    ]
    walls = [tiling.border(*face) for face in tiling.walls()]
    empty = [tiling.centre(tile) for tile, mask in enumerate(tiles) if not mask]
    return [
        Polygons([tiling.outline(tile) for tile in puzzle.get("locked", ())], TINT),
        crosses(empty, 0.12, PALE),
        Lines(inner, 0.025, grid_shade),
        Lines(closed, _EDGE_WIDTH),
        Lines(dashes, _EDGE_WIDTH),
        Lines(walls, _WALL_WIDTH),
        Lines(walls, _WALL_WIDTH / 3, WHITE),  # hollow, so that a wall is not taken for a cable
    ]


def wrap_signs(puzzle: Puzzle, tiling: Tiling) -> list[Shape]:
    """Arrows out of a square torus. A hex torus joins up askew, so its seams are numbered."""
    seams = _seams(puzzle, tiling)
    if tiling.hexagonal:
        return [
            label(_seam_label(tiling, *face), str(number), 0.29, DARK, bold=False)
            for number, faces in enumerate(seams, 1)
            for face in faces
        ]
    tips = [(tiling.middle(tile, side, 0.24), side) for faces in seams for tile, side in faces]
    arrows = [
        [tiling.toward(tip, side + 1.5, 0.15), tip, tiling.toward(tip, side - 1.5, 0.15)]
        for tip, side in tips
    ]
    return [Lines(arrows, 0.04, GREY)]


def _seam_label(tiling: Tiling, tile: int, side: int) -> Point:
    """Along the top and bottom the numbers stand straight off their sides, to stay evenly apart."""
    (x, y), row = tiling.middle(tile, side), tile // tiling.columns
    rise = tiling.centre(tile)[1] - y
    if (row == 0 and rise > 0.1) or (row == tiling.rows - 1 and rise < -0.1):
        return x, y - 0.6 * rise
    return tiling.middle(tile, side, 0.23)


def _seams(puzzle: Puzzle, tiling: Tiling) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """The pairs of (tile, side) that meet across the board's edge: top first, then the left."""
    seams = []
    for tile in tiling.filled:
        for side in reversed(range(tiling.sides)):
            other = tiling.beside[tile * tiling.sides + side]
            apart = other >= 0 and tiling.touching[tile * tiling.sides + side] < 0
            if apart and puzzle["tiles"][other] and (tile, side) < (other, tiling.facing(side)):
                seams.append(((tile, side), (other, tiling.facing(side))))
    return seams


def padlocks(puzzle: Puzzle, tiling: Tiling) -> list[Shape]:
    places = [tiling.corner(tile, 0, 0.65) for tile in puzzle.get("locked", ())]
    return [
        Circles([(x, y - 0.04) for x, y in places], 0.055, TINT, 0.03),
        Polygons([box_around((x, y + 0.035), 0.19, 0.14) for x, y in places], BLACK),
    ]


def server(centre: Point, size: float) -> list[Shape]:
    """A black cabinet with two slots."""
    x, y = centre
    slots = [box_around((x, y + drop * size), 0.56 * size, 0.12 * size) for drop in (-0.16, 0.16)]
    return [Polygons([box_around(centre, size, size)], BLACK), Polygons(slots, WHITE)]

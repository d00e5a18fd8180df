"""Net as shapes: dealt, ready for a pencil, part-way, or solved."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import and_, or_

from netforge.core.puzzle import Puzzle, Step
from netforge.drawing.marks import NOTE_MARGIN, badges, crosses, numbering
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    GREY,
    PALE,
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
from netforge.kinds.interface.showing import Style
from netforge.kinds.net.board_picture import board, padlocks, server, wrap_signs
from netforge.kinds.net.shapes import standard
from netforge.kinds.net.tiling import Tiling

_LEGEND = {"computer": 1, "straight": 5, "bend": 3, "branch": 7}


def picture(puzzle: Puzzle, style: Style, *, solved: bool) -> Picture:
    tiling = Tiling(puzzle)
    masks = dict(enumerate(puzzle["solution" if solved else "tiles"]))
    if style == "key":
        shapes = [*board(puzzle, tiling, PALE), *_network(puzzle, tiling, masks, 0.17)]
        return _framed(tiling, shapes, 0.09)
    if style == "screen":
        shapes = [*board(puzzle, tiling, PALE), *_devices(puzzle, tiling, masks)]
    elif solved:
        shapes = [*board(puzzle, tiling, GREY), *_network(puzzle, tiling, masks, 0.11)]
    else:
        shapes = _blank(puzzle, tiling)
    shapes += [*padlocks(puzzle, tiling), *wrap_signs(puzzle, tiling)]
    return _framed(tiling, shapes, _margin(tiling))


def working(puzzle: Puzzle, steps: Sequence[Step], marked: Mapping[int, Step]) -> Picture:
    tiling = Tiling(puzzle)
    left = {change["at"]: change["left"] for step in steps for change in step["changes"]}
    certain = {tile: reduce(and_, masks) for tile, masks in left.items()}
    settled = [tile for tile, masks in left.items() if len(masks) == 1]
    bare = [
        tiling.middle(tile, side)
        for tile, masks in left.items()
        for side in tiling.arms(~reduce(or_, masks))
        if tiling.beside[tile * tiling.sides + side] >= 0
    ]
    places = {
        number: tiling.corner(step["changes"][0]["at"], tiling.sides // 2, 0.68)
        for number, step in marked.items()
    }
    out = _margin(tiling) + 0.2
    shapes = [
        *_blank(puzzle, tiling),
        Lines(_cables(tiling, certain), 0.11, DARK),
        Circles([tiling.centre(t) for t in settled if certain[t].bit_count() == 1], 0.13, DARK),
        *server(tiling.centre(puzzle["server"]), 0.26),
        crosses(bare),
        *padlocks(puzzle, tiling),
        *wrap_signs(puzzle, tiling),
        *numbering((tiling.centre(column)[0], -out) for column in range(tiling.columns)),
        *numbering((-out, tiling.centre(row * tiling.columns)[1]) for row in range(tiling.rows)),
        *badges(places),
    ]
    return _framed(tiling, shapes, max(NOTE_MARGIN, out + 0.2))


def legend(puzzle: Puzzle) -> dict[str, Picture]:
    """One cell for each sign. The pieces of the hex grid are too many to name."""

    def cell(mask: int, **keys: object) -> Picture:
        lone = {"grid": puzzle["grid"], "mode": "bounded", "width": 1, "height": 1, "server": -1}
        return picture({**lone, "tiles": [mask], **keys}, "pencil", solved=False)

    pieces = {"computer": 1} if puzzle["grid"] == "hex" else _LEGEND
    signs = {name: cell(mask) for name, mask in pieces.items()}
    signs["server"] = cell(_LEGEND["branch"], server=0)
    if puzzle.get("locked"):
        signs["locked"] = cell(2 * _LEGEND["bend"], locked=[0])
    return signs


def _margin(tiling: Tiling) -> float:
    if not tiling.wraps:
        return 0.09
    return 0.42 if tiling.hexagonal else 0.27


def _framed(tiling: Tiling, shapes: list[Shape], margin: float) -> Picture:
    return padded(Picture(tiling.width, tiling.height, shapes), margin)


def _cables(tiling: Tiling, masks: Mapping[int, int]) -> list[Run]:
    """An end that meets no other stops short, so that it is not taken for the next tile's."""

    def cable(tile: int, side: int) -> Run:
        other = tiling.beside[tile * tiling.sides + side]
        met = masks.get(other, 0) >> tiling.facing(side) & 1
        return [tiling.centre(tile), tiling.middle(tile, side, 0 if met else -0.06)]

    return [cable(tile, side) for tile, mask in masks.items() for side in tiling.arms(mask)]


def _devices(puzzle: Puzzle, tiling: Tiling, masks: Mapping[int, int]) -> list[Shape]:
    computers = [tiling.centre(tile) for tile in _computers(puzzle, masks)]
    return [
        Lines(_cables(tiling, masks), 0.11),
        Polygons([box_around(centre, 0.44, 0.36) for centre in computers], WHITE, 0.06),
        Polygons([box_around(centre, 0.26, 0.18) for centre in computers], TINT),
        *server(tiling.centre(puzzle["server"]), 0.54),
    ]


def _network(puzzle: Puzzle, tiling: Tiling, masks: Mapping[int, int], width: float) -> list[Shape]:
    """Cables as a pencil would draw them."""
    shapes: list[Shape] = [
        Lines(_cables(tiling, masks), width),
        Circles([tiling.centre(tile) for tile in _computers(puzzle, masks)], 1.25 * width, BLACK),
    ]
    if puzzle["server"] in masks:
        shapes += server(tiling.centre(puzzle["server"]), 3.6 * width)
    return shapes


def _computers(puzzle: Puzzle, masks: Mapping[int, int]) -> list[int]:
    return [t for t, mask in masks.items() if mask.bit_count() == 1 and t != puzzle["server"]]


def _blank(puzzle: Puzzle, tiling: Tiling) -> list[Shape]:
    """The pencil board. A free tile shows only its shape, so neither deal nor answer leaks."""
    tiles = puzzle["tiles"]
    locked = {tile: tiles[tile] for tile in puzzle.get("locked", ())}
    free = [tile for tile in tiling.filled if tile not in locked]
    marks = [_mark(tiling, tile, tiles[tile]) for tile in free]
    shapes = [
        *board(puzzle, tiling, GREY),
        Circles([tiling.centre(tile) for tile in free], 0.035, GREY),
        Lines([[hub, end] for hub, *ends in marks for end in ends], 0.05),
        Circles([hub for hub, *ends in marks if len(ends) == 1], 0.065, BLACK),
        *_network(puzzle, tiling, locked, 0.11),
    ]
    if puzzle["server"] in free:
        shapes += server(tiling.centre(puzzle["server"]), 0.26)
    return shapes


def _mark(tiling: Tiling, tile: int, mask: int) -> Run:
    """The hub and then the ends of a small piece, in its standard position, in a cell's corner."""
    arms = tiling.arms(standard(mask, tiling.sides))
    reach = 0.19 if tiling.hexagonal or mask.bit_count() == 1 else 0.15
    points = [(0.0, 0.0), *(tiling.toward((0, 0), side, reach) for side in arms)]
    across, down = zip(*points, strict=True)
    x, y = tiling.corner(tile, 0, 0.48 if tiling.hexagonal else 0.52)
    x, y = x - (min(across) + max(across)) / 2, y - (min(down) + max(down)) / 2
    return [(x + right, y + below) for right, below in points]

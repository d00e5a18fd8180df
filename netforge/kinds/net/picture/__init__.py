"""Net as shapes: dealt, ready for a pencil, part-way, or solved."""

import math
from collections.abc import Container, Mapping, Sequence
from functools import reduce
from operator import and_, or_

from netforge.core.puzzle import Puzzle, Step
from netforge.drawing.marks import (
    NOTE_MARGIN,
    NOTE_SIZE,
    badges,
    crosses,
    numbering,
    supposed_crosses,
    supposed_lines,
)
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
    Point,
    Polygons,
    Run,
    Shape,
    box_around,
    label,
    padded,
)
from netforge.kinds.interface.picture import Style
from netforge.kinds.net.grids.grid import grid_of
from netforge.kinds.net.picture.background import board, margin, padlocks, server, wrap_signs
from netforge.kinds.net.picture.layout import Face, Layout, toward
from netforge.kinds.net.picture.terminal import text
from netforge.kinds.net.tiles import standard

__all__ = ["diagram", "legend", "picture", "shows", "text", "working"]

_LEGEND = {"computer": 1, "straight": 5, "bend": 3, "branch": 7}
_MARK_WIDTH = 0.1


def picture(puzzle: Puzzle, style: Style, *, solved: bool) -> Picture:
    layout = Layout(puzzle)
    masks = dict(enumerate(puzzle["solution" if solved else "tiles"]))
    if style == "key":
        shapes = [*board(puzzle, layout, PALE), *_network(puzzle, layout, masks, 0.17)]
        return _framed(layout, shapes, 0.09)
    if style == "screen":
        shapes = [*board(puzzle, layout, PALE), *_devices(puzzle, layout, masks)]
    elif solved:
        shapes = [*board(puzzle, layout, GREY), *_network(puzzle, layout, masks, 0.11)]
    else:
        shapes = _blank(puzzle, layout)
    shapes += [*padlocks(puzzle, layout), *wrap_signs(layout)]
    return _framed(layout, shapes, margin(layout))


def working(puzzle: Puzzle, steps: Sequence[Step], marked: Mapping[int, Step]) -> Picture:
    layout = Layout(puzzle)
    certain, bare = _certain(steps), _bare(layout, steps)
    tiles = {number: step["changes"][0]["at"] for number, step in marked.items()}
    spots = {number: _corners(layout, tile) for number, tile in tiles.items()}
    dead_ends = [tile for step in marked.values() if "assume" in step for tile in step["places"]]
    out = margin(layout) + 0.2
    shapes = [
        *_blank(puzzle, layout, PALE),
        Lines(_cables(layout, certain), 0.11, DARK),
        Circles([layout.centres[tile] for tile in _turned_computers(puzzle, certain)], 0.13, DARK),
        *server(layout.centres[puzzle["server"]], 0.26),
        crosses(bare.values()),
        *padlocks(puzzle, layout),
        *wrap_signs(layout),
        *_place_names(layout, out, {*tiles.values(), *dead_ends}),
        *badges(spots, []),
    ]
    return _framed(layout, shapes, max(NOTE_MARGIN, out + 0.2))


def diagram(puzzle: Puzzle, before: Sequence[Step], step: Step) -> Picture:
    layout, parts = Layout(puzzle), [step, *step.get("chain", ())]
    after = [*before, _supposed(puzzle, layout, before, step) if "assume" in step else step]
    old, new, old_bare = _certain(before), _certain(after), _bare(layout, before)
    cables = _cables(layout, {tile: mask & ~old.get(tile, 0) for tile, mask in new.items()}, new)
    # A cross is drawn only where the step's own tiles meet, since more would bury it.
    named = [part["places"][0] for part in parts]
    fresh = [
        middle
        for sides, middle in _bare(layout, after).items()
        if sides not in old_bare and any(tile in named for tile, _ in sides)
    ]
    spots = {number: _corners(layout, tile, 0.62) for number, tile in enumerate(named, 1)}
    out = margin(layout) + 0.2
    shapes = [
        Polygons([layout.outlines[tile] for tile in step["places"]], 0.91),
        *_blank(puzzle, layout, PALE, {t for t, masks in _left(before).items() if len(masks) == 1}),
        Lines(_cables(layout, old, new), 0.11, 0.42),
        crosses(old_bare.values(), shade=0.42),
        Circles([layout.centres[tile] for tile in _turned_computers(puzzle, new)], 0.13, 0.42),
        *(
            [supposed_lines(cables, 0.09), *supposed_crosses(fresh)]
            if "assume" in step
            else [Lines(cables, 0.14), crosses(fresh, 0.1)._replace(width=0.07)]
        ),
        *server(layout.centres[puzzle["server"]], 0.26),
        *padlocks(puzzle, layout),
        *wrap_signs(layout),
        *_place_names(layout, out, {*step["places"], *named}),
        *badges(spots, [], scale=0.8),
    ]
    return _framed(layout, shapes, max(NOTE_MARGIN, out + 0.2))


def shows(puzzle: Puzzle, before: Sequence[Step], step: Step) -> bool:
    """A diagram marks only sides, so a tile's remaining positions must follow from those."""
    layout, grounds = Layout(puzzle), (one for one in step["grounds"] if "left" in one)
    return all(_fitting(puzzle, layout, before, one["at"]) <= {*one["left"]} for one in grounds)


def _fitting(puzzle: Puzzle, layout: Layout, steps: Sequence[Step], tile: int) -> set[int]:
    """Gives the positions of a tile that agree with the cables and crosses after these steps."""
    certain, crossed = _certain(steps), {face for faces in _bare(layout, steps) for face in faces}
    cables, gaps = certain.get(tile, 0), 0
    for side in layout.sides(tile):
        other = layout.across(tile, side)
        if not other or (tile, side) in crossed:
            gaps |= 1 << side
        elif certain.get(other[0], 0) >> other[1] & 1:
            cables |= 1 << side
    sides, mask = len(layout.sides(tile)), puzzle["tiles"][tile]
    turns = ((mask << turn | mask >> sides - turn) & ~(-1 << sides) for turn in range(sides))
    return {one for one in turns if one & cables == cables and not one & gaps}


def _supposed(puzzle: Puzzle, layout: Layout, before: Sequence[Step], step: Step) -> Step:
    """Gathers a what-if's assumption and all that it forces into one step."""
    assumed, stuck = step["assume"], step["chain"][-1]["places"][0]
    changes = [{"at": assumed["at"], "left": assumed["values"]}]
    changes += [one for link in step["chain"] for one in link["changes"] if one["left"]]
    # Where the last tile is stuck by a loop or a sealed group, its cables show that.
    if last := _fitting(puzzle, layout, [*before, {"changes": changes}], stuck):
        changes.append({"at": stuck, "left": sorted(last)})
    return {"changes": changes}


def _left(steps: Sequence[Step]) -> dict[int, list[int]]:
    return {change["at"]: change["left"] for step in steps for change in step["changes"]}


def _certain(steps: Sequence[Step]) -> dict[int, int]:
    """Gives each tile's cables that all its remaining positions have."""
    return {tile: reduce(and_, masks) for tile, masks in _left(steps).items()}


def _bare(layout: Layout, steps: Sequence[Step]) -> dict[frozenset[Face], Point]:
    """Gives the middle of each border between two tiles that no cable can cross."""
    return {
        frozenset([(tile, side), other]): layout.middle(tile, side)
        for tile, masks in _left(steps).items()
        for side in layout.arms(tile, ~reduce(or_, masks))
        if (other := layout.across(tile, side))
    }


def _turned_computers(puzzle: Puzzle, certain: Mapping[int, int]) -> list[int]:
    return [t for t, mask in certain.items() if mask and puzzle["tiles"][t].bit_count() == 1]


def _corners(layout: Layout, tile: int, share: float = 0.68) -> list[Point]:
    sides = len(layout.sides(tile))
    return [layout.corner(tile, (sides // 2 + turn) % sides, share) for turn in range(sides)]


def _place_names(layout: Layout, out: float, named: set[int]) -> list[Shape]:
    """Rows and columns are numbered in the margin. Where there are none, the named tiles are."""
    grid = layout.grid
    if not grid.has_rows:
        corners = {t: layout.corner(t, len(layout.sides(t)) - 1, 0.62) for t in sorted(named)}
        return [label(place, str(tile), NOTE_SIZE) for tile, place in corners.items()]
    return [
        *numbering((x, -out) for x, _ in layout.centres[: grid.width]),
        *numbering((-out, y) for _, y in layout.centres[:: grid.width]),
    ]


def legend(puzzle: Puzzle) -> dict[str, Picture]:
    """Draw a cell for each sign. Only the square grid's pieces are few enough to name."""
    board = {"grid": puzzle["grid"], "mode": "bounded", "width": 1, "height": 1, "server": -1}
    others = [0] * (grid_of(board).count - 1)

    def cell(mask: int, **keys: object) -> Picture:
        lone = {**board, "tiles": [mask, *others], **keys}
        layout = Layout(lone, is_cropped=True)
        return _framed(layout, [*_blank(lone, layout), *padlocks(lone, layout)], margin(layout))

    pieces = _LEGEND if puzzle["grid"] == "square" else {"computer": 1}
    signs = {name: cell(mask) for name, mask in pieces.items()}
    signs["server"] = cell(_LEGEND["branch"], server=0)
    if puzzle.get("locked"):
        signs["locked"] = cell(2 * _LEGEND["bend"], locked=[0])
    if puzzle.get("walls"):
        signs["wall"] = cell(_LEGEND["bend"], walls=[[0, 1]])
    return signs


def _framed(layout: Layout, shapes: list[Shape], room: float) -> Picture:
    return padded(Picture(layout.width, layout.height, shapes), room)


def _cables(
    layout: Layout, masks: Mapping[int, int], among: Mapping[int, int] | None = None
) -> list[Run]:
    """An end that meets no other stops short, so that it is not taken for the next tile's."""

    def cable(tile: int, side: int) -> Run:
        other = layout.across(tile, side)
        met = other and (among or masks).get(other[0], 0) >> other[1] & 1
        return [layout.centres[tile], layout.middle(tile, side, 0 if met else -0.06)]

    return [cable(tile, side) for tile, mask in masks.items() for side in layout.arms(tile, mask)]


def _devices(puzzle: Puzzle, layout: Layout, masks: Mapping[int, int]) -> list[Shape]:
    computers = [layout.centres[tile] for tile in _computers(puzzle, masks)]
    return [
        Lines(_cables(layout, masks), 0.11),
        Polygons([box_around(centre, 0.44, 0.36) for centre in computers], WHITE, 0.06),
        Polygons([box_around(centre, 0.26, 0.18) for centre in computers], TINT),
        *server(layout.centres[puzzle["server"]], 0.54),
    ]


def _network(puzzle: Puzzle, layout: Layout, masks: Mapping[int, int], width: float) -> list[Shape]:
    """Draw cables as a pencil would."""
    shapes: list[Shape] = [
        Lines(_cables(layout, masks), width),
        Circles([layout.centres[tile] for tile in _computers(puzzle, masks)], 1.25 * width, BLACK),
    ]
    if puzzle["server"] in masks:
        shapes += server(layout.centres[puzzle["server"]], 3.6 * width)
    return shapes


def _computers(puzzle: Puzzle, masks: Mapping[int, int]) -> list[int]:
    return [t for t, mask in masks.items() if mask.bit_count() == 1 and t != puzzle["server"]]


def _blank(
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
        *_network(puzzle, layout, locked, 0.11),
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

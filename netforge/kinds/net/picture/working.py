"""A Net board part-way through, as a worked example or a lesson shows it."""

from collections.abc import Mapping, Sequence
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
    DARK,
    PALE,
    Circles,
    Lines,
    Picture,
    Point,
    Polygons,
    Shape,
    label,
)
from netforge.kinds.net.picture.background import margin, padlocks, server, wrap_signs
from netforge.kinds.net.picture.layout import Face, Layout
from netforge.kinds.net.picture.pieces import blank, cables_of, framed


def working(puzzle: Puzzle, steps: Sequence[Step], marked: Mapping[int, Step]) -> Picture:
    layout = Layout(puzzle)
    certain, bare = _certain(steps), _bare(layout, steps)
    tiles = {number: step["changes"][0]["at"] for number, step in marked.items()}
    spots = {number: _corners(layout, tile) for number, tile in tiles.items()}
    dead_ends = [tile for step in marked.values() if "assume" in step for tile in step["places"]]
    out = margin(layout) + 0.2
    shapes = [
        *blank(puzzle, layout, PALE),
        Lines(cables_of(layout, certain), 0.11, DARK),
        Circles([layout.centres[tile] for tile in _turned_computers(puzzle, certain)], 0.13, DARK),
        *server(layout.centres[puzzle["server"]], 0.26),
        crosses(bare.values()),
        *padlocks(puzzle, layout),
        *wrap_signs(layout),
        *_place_names(layout, out, {*tiles.values(), *dead_ends}),
        *badges(spots, []),
    ]
    return framed(layout, shapes, max(NOTE_MARGIN, out + 0.2))


def diagram(puzzle: Puzzle, before: Sequence[Step], step: Step) -> Picture:
    layout, parts = Layout(puzzle), [step, *step.get("chain", ())]
    after = [*before, _supposed(puzzle, layout, before, step) if "assume" in step else step]
    old, new, old_bare = _certain(before), _certain(after), _bare(layout, before)
    cables = cables_of(layout, {tile: mask & ~old.get(tile, 0) for tile, mask in new.items()}, new)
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
        *blank(puzzle, layout, PALE, {t for t, masks in _left(before).items() if len(masks) == 1}),
        Lines(cables_of(layout, old, new), 0.11, 0.42),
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
    return framed(layout, shapes, max(NOTE_MARGIN, out + 0.2))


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

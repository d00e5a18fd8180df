"""The outline of a Hashi: its rectangle, or the shape that its `origin` names.

The shape is only for the eye. The puzzle itself is an ordinary one, so it is drawn as a rectangle
if its `origin` is lost, or does not fit its islands.
"""

from typing import NamedTuple

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Point, between
from netforge.kinds.bridges.hashi.plan import Cell, cells_of, stated_cells

Step = tuple[int, int]
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # clockwise, as y grows downward
LONGEST_STAIR = 3  # cells. A longer step of a staircase is meant as a corner.


class Corner(NamedTuple):
    point: Point
    is_notch: bool  # or else a cape
    side: int  # the length of the side that ends here


def waters(puzzle: Puzzle) -> frozenset[Cell]:
    """The cells inside the outline."""
    cells = stated_cells(puzzle)
    if cells and all((x, y) in cells for x, y, _ in puzzle["islands"]):
        return cells
    return frozenset(cells_of(None, puzzle["width"], puzzle["height"]))


def coast(puzzle: Puzzle, margin: float) -> list[list[Point]]:
    """Closed loops, the outer one first, that keep `margin` from the middle of every cell."""
    cells = waters(puzzle)
    # A shore is a cell, and the way to walk so that the open side is on the left.
    shores = [
        ((x, y), (dx, dy))
        for y, x in sorted((y, x) for x, y in cells)
        for dx, dy in STEPS
        if (x + dy, y - dx) not in cells
    ]
    unwalked = set(shores)
    loops: list[list[Point]] = []
    for cell, step in shores:
        if (cell, step) in unwalked:
            loops.append(_smoothed(_walk(cells, unwalked, cell, step, margin), bool(loops)))
    return loops


def _walk(
    cells: frozenset[Cell], unwalked: set[tuple[Cell, Step]], cell: Cell, step: Step, margin: float
) -> list[Corner]:
    """One loop, from the corner before this shore."""
    corners, length, (x, y), (dx, dy) = [], 0, cell, step
    while ((x, y), (dx, dy)) in unwalked:
        unwalked.remove(((x, y), (dx, dy)))
        length += 1
        is_cape = (x + dx, y + dy) not in cells
        is_notch = not is_cape and (x + dx + dy, y + dy - dx) in cells
        if is_cape or is_notch:
            ahead = margin if is_cape else 1 - margin
            point = x + ahead * dx + margin * dy, y + ahead * dy - margin * dx
            corners.append(Corner(point, is_notch, length))
            length = 0
        if is_cape:
            dx, dy = -dy, dx
        elif is_notch:
            x, y, dx, dy = x + dx + dy, y + dy - dx, dy, -dx
        else:
            x, y = x + dx, y + dy
    corners[0] = corners[0]._replace(side=corners[0].side + length)  # it began part-way along
    return corners[-1:] + corners[:-1]


def _smoothed(corners: list[Corner], is_hole: bool) -> list[Point]:
    """Fill in the notches of a staircase, so that it becomes a slope. No cell loses any room."""
    points = []
    for place, corner in enumerate(corners):
        last, following = corners[place - 1], corners[(place + 1) % len(corners)]
        if not corner.is_notch or min(corner.side, following.side) > 1:
            points.append(corner.point)
            continue
        width = corner.side if last.is_notch else following.side
        if is_hole and last.is_notch != following.is_notch and width == 1:
            continue  # the end of a bay one cell wide, which would be a spike on a round hole
        for other, side in ((last, corner.side), (following, following.side)):
            if other.is_notch or side > LONGEST_STAIR:  # otherwise the slope runs to that cape
                points.append(between(corner.point, other.point, 1 / max(side, 2)))
    return points

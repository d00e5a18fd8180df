"""The page draws a Net board's cells as its picture does, in units of about one finger."""

from functools import lru_cache
from itertools import pairwise
from math import dist, sqrt
from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Point, Run, between
from netforge.kinds.net.grids.geometry import bearings
from netforge.kinds.net.picture.background import SEAM_TYPE, label_places, seams
from netforge.kinds.net.picture.layout import Face, Layout

_MARGIN, _SEAM_MARGIN = 0.08, 0.42  # the second is in the picture's units


def layout(puzzle: Puzzle) -> dict[str, Any]:
    """`shapes` are polygons about their centres. A cell is [shape, x, y, beside], or 0 if empty.

    `beside` has for each side 0, or the [tile, side] that it meets, and if they meet round the back
    of a torus, then also the number of that seam and the point at which to write it.
    """
    frame = tuple((key, puzzle[key]) for key in ("grid", "mode", "width", "height"))
    return _layout(frame, tuple(map(bool, puzzle["tiles"])))


@lru_cache(maxsize=8)
def _layout(frame: tuple[tuple[str, Any], ...], is_filled: tuple[bool, ...]) -> dict[str, Any]:
    plan = Layout({**dict(frame), "tiles": is_filled}, is_cropped=True)
    unit = sqrt(sum(_area(plan.outlines[tile]) for tile in plan.filled) / len(plan.filled))
    numbers = _seam_numbers(plan, unit)
    margin = _MARGIN + (_SEAM_MARGIN / unit if numbers else 0)
    shapes: dict[str, dict[str, Any]] = {}
    cells: list[Any] = [0] * len(is_filled)
    for tile in plan.filled:
        shape, (x, y) = plan.grid.locate(tile)[2], plan.centres[tile]
        if str(shape) not in shapes:
            corners = [((at_x - x) / unit, (at_y - y) / unit) for at_x, at_y in plan.outlines[tile]]
            shapes[str(shape)] = _shape(corners) | {"bearings": bearings(plan.grid, tile)}
        beside = [
            [*met, *numbers.get((tile, side), ())] if (met := plan.across(tile, side)) else 0
            for side in plan.sides(tile)
        ]
        cells[tile] = [shape, *_rounded(x / unit + margin, y / unit + margin), beside]
    width, height = _rounded(plan.width / unit + 2 * margin, plan.height / unit + 2 * margin)
    return {
        "width": width,
        "height": height,
        "shapes": shapes,
        "cells": cells,
        "hasRows": plan.grid.has_rows,
        # On the square grid it is plain which sides meet, so they are not numbered.
        "seamType": plan.grid.name != "square" and round(SEAM_TYPE / unit, 3),
    }


def _seam_numbers(plan: Layout, unit: float) -> dict[Face, tuple[int, list[float]]]:
    faces = [face for seam in seams(plan) for face in seam]
    numbers = {}
    for index, (face, (x, y)) in enumerate(zip(faces, label_places(plan, faces), strict=True)):
        centre_x, centre_y = plan.centres[face[0]]
        numbers[face] = index // 2 + 1, _rounded((x - centre_x) / unit, (y - centre_y) / unit)
    return numbers


def _shape(corners: Run) -> dict[str, Any]:
    """`reach` is the radius of the circle that fits inside. Only a regular polygon can spin."""
    radii = [dist(corner, (0, 0)) for corner in corners]
    return {
        "corners": [_rounded(*corner) for corner in corners],
        "middles": [_rounded(*between(*side)) for side in _sides(corners)],
        "reach": round(2 * _area(corners) / sum(dist(*side) for side in _sides(corners)), 3),
        "regular": max(radii) < 1.05 * min(radii),
    }


def _sides(corners: Run) -> list[tuple[Point, Point]]:
    return list(pairwise([*corners, corners[0]]))


def _area(corners: Run) -> float:
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in _sides(corners)) / 2


def _rounded(x: float, y: float) -> list[float]:
    """Adding 0.0 turns -0.0 into 0.0, so that the last bit of a sum cannot change the page."""
    return [round(x, 3) + 0.0, round(y, 3) + 0.0]

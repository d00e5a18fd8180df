"""Where a web's knots lie and which lines join them, in the whole numbers of a pack."""

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.web.graph import WebGraph, size_of
from netforge.kinds.bridges.web.picture.layout import SPACING, Layout

SCALE = 60 / SPACING  # the nearest knots are as far apart as an edge of Net's is long


def geometry(puzzle: Puzzle) -> dict[str, list[list[int]]]:
    layout, graph = Layout(puzzle), WebGraph(*size_of(puzzle))
    left, top = (min(map(_whole, along)) for along in zip(*layout.anchors, strict=True))
    knots, anchors = (
        [[_whole(x) - left, _whole(y) - top] for x, y in points]
        for points in (layout.knots, layout.anchors)
    )
    return {"knots": knots, "anchors": anchors, "lines": list(map(list, graph.lines))}


def _whole(length: float) -> int:
    """Round twice, so that the last bit of a machine's sine cannot tip an exact half."""
    return round(round(length * SCALE, 6))

"""How a web looks: knots and threads, hung in a frame."""

from collections.abc import Iterable, Mapping, Sequence

from netforge.core.puzzle import Puzzle, Step
from netforge.drawing.marks import NOTE_MARGIN, badges, crosses, numbering
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    GREY,
    PALE,
    Circles,
    Lines,
    Picture,
    Placed,
    Point,
    Shape,
)
from netforge.kinds.bridges.picture import Line, answer, known, marked_lines, nodes
from netforge.kinds.bridges.web.graph import graph_of
from netforge.kinds.bridges.web.picture.layout import Layout
from netforge.kinds.bridges.web.picture.terminal import text
from netforge.kinds.interface.picture import Style

__all__ = ["legend", "picture", "text", "working"]

_KNOT_RADIUS = 0.31


def picture(puzzle: Puzzle, style: Style, *, solved: bool) -> Picture:
    layout = Layout(puzzle)
    threads = answer(puzzle, solved)
    if style == "key":
        shapes = [
            *_spun(layout, threads, 0.13, BLACK),
            *nodes(layout.knots, puzzle["clues"], 0.47, is_small=True),
        ]
    else:
        shapes = [
            _possible(puzzle, layout),
            *_spun(layout, threads, 0.085, BLACK),
            *nodes(layout.knots, puzzle["clues"], _KNOT_RADIUS),
        ]
    return _framed(layout, shapes, 0.14)


def working(puzzle: Puzzle, steps: Sequence[Step], marked: Mapping[int, Step]) -> Picture:
    layout = Layout(puzzle)
    used, ruled_out = known(steps)
    drawn = [
        *_spun(layout, used, 0.085, DARK),
        crosses(map(layout.middle, ruled_out), 0.11),
        *nodes(layout.knots, puzzle["clues"], _KNOT_RADIUS),
    ]
    spots = {number: _beside(layout, line) for number, line in marked_lines(marked).items()}
    shapes = [
        _possible(puzzle, layout),
        *drawn,
        *numbering(layout.ring(layout.frame_radius + 0.4)),
        *badges(spots, drawn),
    ]
    return _framed(layout, shapes, NOTE_MARGIN)


def legend(puzzle: Puzzle) -> dict[str, Picture]:
    return {}


def _beside(layout: Layout, line: Line) -> list[Point]:
    (x, y), (left, top), (right, bottom) = layout.middle(line), *(layout.knots[k] for k in line)
    aside = 0.36 / ((right - left) ** 2 + (bottom - top) ** 2) ** 0.5
    return [(x + (bottom - top) * way, y - (right - left) * way) for way in (aside, -aside)]


def _possible(puzzle: Puzzle, layout: Layout) -> Lines:
    return Lines([layout.course(line) for line in graph_of(puzzle).lines], 0.04, GREY, (0.07, 0.11))


def _spun(layout: Layout, threads: Iterable[Line], width: float, shade: float) -> list[Shape]:
    return [
        Lines(layout.frame_sides(), 0.17, PALE),
        Lines(layout.frame_threads(), width),
        Circles(layout.anchors, 0.11, BLACK),
        Lines([layout.course(line) for line in threads], width, shade),
    ]


def _framed(layout: Layout, shapes: list[Shape], margin: float) -> Picture:
    across, down = zip(*layout.anchors, strict=True)
    left, top = min(across) - margin, min(down) - margin
    web = Placed(Picture(0, 0, shapes), -left, -top)
    return Picture(max(across) + margin - left, max(down) + margin - top, [web])

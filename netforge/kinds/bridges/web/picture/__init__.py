"""How a web looks: knots and threads, hung in a frame."""

from collections.abc import Iterable, Mapping, Sequence

from netforge.core.puzzle import Puzzle, Step
from netforge.drawing.marks import (
    NOTE_MARGIN,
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
    Circles,
    Lines,
    Picture,
    Placed,
    Point,
    Shape,
)
from netforge.kinds.bridges.picture import (
    Line,
    answer,
    known,
    marked_lines,
    marks_of,
    node_spots,
    nodes,
    subjects,
)
from netforge.kinds.bridges.web.graph import graph_of
from netforge.kinds.bridges.web.picture.layout import Layout
from netforge.kinds.bridges.web.picture.terminal import text
from netforge.kinds.interface.picture import Style

__all__ = ["diagram", "legend", "picture", "shows", "text", "working"]

_KNOT_RADIUS = 0.31


def picture(puzzle: Puzzle, style: Style, *, solved: bool) -> Picture:
    layout = Layout(puzzle)
    threads = answer(puzzle, solved)
    if style == "key":
        shapes = [
            *_spun(layout, threads, 0.13, BLACK),
            *nodes(layout.knots, puzzle["clues"], 0.42, is_small=True),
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


def diagram(puzzle: Puzzle, before: Sequence[Step], step: Step) -> Picture:
    layout, (old, new) = Layout(puzzle), marks_of(before, step)
    threads = [layout.course(line) for line in new.used if line not in old.used]
    fresh = [layout.middle(line) for line in new.ruled_out if line not in old.ruled_out]
    drawn: list[Shape] = [
        *_spun(layout, old.used, 0.085, GREY, frame_shade=GREY),
        crosses(map(layout.middle, old.ruled_out), 0.11, GREY),
        *(
            [supposed_lines(threads, 0.09), *supposed_crosses(fresh)]
            if "assume" in step
            else [Lines(threads, 0.11), crosses(fresh, 0.13)._replace(width=0.07)]
        ),
        *nodes(layout.knots, puzzle["clues"], _KNOT_RADIUS),
    ]
    # Dotted lines would pass for supposed ones, so here the possible lines are only faint.
    possible = _possible(puzzle, layout)._replace(width=0.02, shade=PALE, dashes=())
    spots = {n: node_spots(layout.knots[knot], 0.55) for n, knot in subjects(step).items()}
    shapes = [
        Circles([layout.knots[knot] for knot in step["places"]], 0.5, 0.84),
        possible,
        *drawn,
        *numbering(layout.ring(layout.frame_radius + 0.4)),
        *badges(spots, [*drawn, possible]),
    ]
    return _framed(layout, shapes, NOTE_MARGIN)


def shows(puzzle: Puzzle, before: Sequence[Step], step: Step) -> bool:
    return True  # A line has a thread or none, and each has its mark.


def legend(puzzle: Puzzle) -> dict[str, Picture]:
    return {}


def _beside(layout: Layout, line: Line) -> list[Point]:
    (x, y), (left, top), (right, bottom) = layout.middle(line), *(layout.knots[k] for k in line)
    aside = 0.36 / ((right - left) ** 2 + (bottom - top) ** 2) ** 0.5
    return [(x + (bottom - top) * way, y - (right - left) * way) for way in (aside, -aside)]


def _possible(puzzle: Puzzle, layout: Layout) -> Lines:
    return Lines([layout.course(line) for line in graph_of(puzzle).lines], 0.04, GREY, (0.07, 0.11))


def _spun(
    layout: Layout, threads: Iterable[Line], width: float, shade: float, frame_shade: float = BLACK
) -> list[Shape]:
    return [
        Lines(layout.frame_sides(), 0.17, PALE),
        Lines(layout.frame_threads(), width, frame_shade),
        Circles(layout.anchors, 0.11, frame_shade),
        Lines([layout.course(line) for line in threads], width, shade),
    ]


def _framed(layout: Layout, shapes: list[Shape], margin: float) -> Picture:
    across, down = zip(*layout.anchors, strict=True)
    left, top = min(across) - margin, min(down) - margin
    web = Placed(Picture(0, 0, shapes), -left, -top)
    return Picture(max(across) + margin - left, max(down) + margin - top, [web])

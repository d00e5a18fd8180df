"""A web in characters: dots for the possible lines, and strokes for the threads."""

import math
from collections.abc import Iterator

from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import Point, Run, between
from netforge.drawing.terminal import Characters
from netforge.kinds.bridges.picture import answer, clue_text
from netforge.kinds.bridges.web.graph import graph_of
from netforge.kinds.bridges.web.picture.layout import SPACING, Layout
from netforge.words import ENGLISH, Catalogue

_ROWS = 4 / SPACING  # to a unit of the layout
_COLUMNS = 2 * _ROWS  # a character is about twice as high as it is wide


def text(puzzle: Puzzle, *, solved: bool, words: Catalogue = ENGLISH) -> str:
    layout = Layout(puzzle)
    sheet = Characters()
    for a, b in [] if solved else graph_of(puzzle).lines:
        for column, row, _ in _cells([layout.knots[a], layout.knots[b]], sparse=True):
            sheet.put(column, row, "·")
    threads = [[layout.knots[a], layout.knots[b]] for a, b in answer(puzzle, solved)]
    anchors = layout.ring(layout.radii[-1] + 2 / _ROWS)
    for ends in [*threads, *zip(layout.knots[-layout.spokes :], anchors, strict=True)]:
        for column, row, stroke in _cells(ends, sparse=False):
            sheet.put(column, row, stroke)
    for anchor in anchors:
        sheet.put(*_cell(anchor), "#")
    for knot, clue in zip(layout.knots, puzzle["clues"], strict=True):
        column, row = _cell(knot)
        sheet.put(column - 1, row, f"({clue_text(clue)})")
    lines = "" if solved else f"  · {words('captions.text.line')}"
    return f"{sheet}\n# {words('captions.text.frame')}{lines}"


def _cell(point: Point) -> tuple[int, int]:
    # Rounding twice settles ties alike on every platform.
    return round(round(point[0] * _COLUMNS, 6)), round(round(point[1] * _ROWS, 6))


def _cells(ends: Run, *, sparse: bool) -> Iterator[tuple[int, int, str]]:
    """List the characters that a straight line passes through, each with its stroke."""
    start, end = map(_cell, ends)
    across, down = end[0] - start[0], end[1] - start[1]
    steep = abs(across) <= 2 * abs(down)
    count = abs(down) if steep or (sparse and abs(across) <= 4 * abs(down)) else abs(across)
    for step in range(1, count, 3 if sparse and count > abs(down) else 1):
        x, y = between(start, end, step / count)
        row = math.floor(y + 0.5)
        if not steep:
            stroke = "'-."[int((y + 0.5 - row) * 3)] if down else "─"
        elif 2 * abs(across) < abs(down):
            stroke = "│"
        else:
            stroke = "╲" if across * down > 0 else "╱"
        yield math.floor(x + 0.5), row, stroke

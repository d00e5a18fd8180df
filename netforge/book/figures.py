"""A board that is being explained, with its numbered sentences beside it or under it."""

from collections.abc import Sequence

from netforge.book.page import Frame
from netforge.core.errors import InputError
from netforge.drawing.effects import flat, reshaped
from netforge.drawing.paragraphs import Block, Column, Type, stacked, tied
from netforge.drawing.shapes import (
    BLACK,
    DIGIT_HEIGHT,
    WHITE,
    Circles,
    Picture,
    Placed,
    Shape,
    Text,
    label,
)

GAP = 16
MOST_ENLARGEMENT = 1.35  # of the numbers on a board, before they touch what is beside them


class Figures:
    """The measures for boards like one sample, which take about a `share` of the page's width."""

    def __init__(
        self, frame: Frame, sample: Picture, share: float = 0.36, least_cell: float = 0
    ) -> None:
        self.frame, self.cell = frame, _cell(frame, sample, share, least_cell)
        beside = frame.width - sample.width * self.cell - GAP
        self._is_beside = beside >= max(0.41 * frame.width, 14 * frame.smaller(1))
        self.column = Column(frame.typeface, beside if self._is_beside else frame.width)

    def with_text(self, board: Picture, text: Sequence[Block]) -> list[Block]:
        frame, space = self.frame, self.frame.smaller(1)
        shown = sized(frame, board, self.cell)
        if self._is_beside and stacked(text).height <= frame.height:
            return [Block(_side_by_side(frame, shown, stacked(text)), space)]
        return [*tied([Block(centred(frame, [shown]), space), *text[:-1]]), *text[-1:]]


def check_example_fits(frame: Frame, title: str, board: Picture) -> None:
    def fits(frame: Frame) -> bool:
        return _largest_cell(frame, board) * MOST_ENLARGEMENT >= least

    least = frame.legible_scale(board, 0)
    if not fits(frame):
        raise InputError(
            f"the example in {title!r} does not fit a {frame.trim.name} page with numbers "
            f"of {frame.least_type:g} pt: use {frame.roomier_trim(fits) or 'smaller type'}"
        )


def _largest_cell(frame: Frame, board: Picture) -> float:
    return min(frame.width / board.width, 0.9 * frame.height / board.height)


def _cell(frame: Frame, board: Picture, share: float, least_cell: float) -> float:
    least = frame.legible_scale(board, 0)
    usual = share * min(frame.width, max(0.61 * frame.height, 0.83 * frame.width)) / board.width
    # A board that leaves room for its steps on the page is worth slightly crowded numbers.
    modest = max(least / MOST_ENLARGEMENT, min(least, 0.42 * frame.height / board.height))
    return min(_largest_cell(frame, board), max(usual, modest, least_cell))


def sized(frame: Frame, board: Picture, cell: float) -> Picture:
    """Scale a board to points, and enlarge any number that would be too small."""

    def legible(shape: Shape) -> Shape:
        if not isinstance(shape, Text) or shape.size >= frame.least_type:
            return shape
        drop = (frame.least_type - shape.size) * DIGIT_HEIGHT / 2
        return shape._replace(y=shape.y + drop, size=frame.least_type)

    scaled = Picture(board.width * cell, board.height * cell, [Placed(board, 0, 0, cell)])
    return reshaped(flat(scaled), legible)


def centred(frame: Frame, boards: Sequence[Picture]) -> Picture:
    pitch = boards[0].width + 2 * GAP
    left = (frame.width - len(boards) * pitch) / 2 + GAP
    shapes = [Placed(board, left + place * pitch, 0) for place, board in enumerate(boards)]
    return Picture(frame.width, boards[0].height, shapes)


def _side_by_side(frame: Frame, board: Picture, text: Picture) -> Picture:
    height = max(text.height, board.height)
    shapes = [
        Placed(board, 0, (height - board.height) / 2),
        Placed(text, frame.width - text.width, (height - text.height) / 2),
    ]
    return Picture(frame.width, height, shapes)


def numbered_step(frame: Frame, column: Column, number: int, text: str) -> list[Block]:
    style = Type(frame.smaller(1))
    size = max(frame.least_type, style.size - 1.5)
    radius = 0.63 * size
    centre = (radius, 0.65 * style.size)
    badge: list[Shape] = [Circles([centre], radius, BLACK), label(centre, str(number), size, WHITE)]
    return column.paragraph(text, style, indent=3 * radius, marker=badge)

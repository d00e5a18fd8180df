"""The pages that teach a kind: rules, signs, tips, and an example worked in stages."""

import math
from collections.abc import Sequence

from netforge.book.breaks import text_pages
from netforge.book.markdown import BULLET, plain, set_prose
from netforge.book.page import Frame, Page
from netforge.book.primers import Primer
from netforge.book.words import Words
from netforge.core.errors import InputError
from netforge.drawing.effects import flat, reshaped
from netforge.drawing.paragraphs import LOOSE, Block, Column, Type, stacked, tied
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
from netforge.kinds import kind_named

_STEPS_TO_A_BOARD = 3
_GAP = 16
_MOST_ENLARGEMENT = 1.35  # of the numbers on a board, before they touch what is beside them


def primer_pages(frame: Frame, words: Words, primer: Primer) -> list[Page]:
    column, style = Column(frame.typeface, frame.width), Type(frame.body_size)
    heading = Type(style.size + 2, bold=True)
    tips = [tip._replace(depth=1, marker=BULLET) for tip in plain(*primer.tips)]
    blocks: list[Block] = []
    for key, part in (
        ("rules", set_prose(column, plain(*primer.rules), style) + _legend(frame, words, primer)),
        ("tips", set_prose(column, tips, style)),
        ("example", _example(frame, words, primer)),
    ):
        if part:
            blocks += [*tied(column.paragraph(words(key), heading, space=1.3 * style.size)), *part]
    return text_pages(frame, primer.title, blocks)


def _legend(frame: Frame, words: Words, primer: Primer) -> list[Block]:
    signs = primer.signs
    if not signs:
        return []
    size = frame.smaller(2)
    cell = 3 * size
    pitch = max(frame.measure(words(key), size) + 10 for key in signs)
    pitch = max(pitch, *(sign.width * cell + 10 for sign in signs.values()))
    pitch = max(pitch, min(2 * cell, frame.width / len(signs) - 0.01))
    columns = max(1, min(len(signs), int(frame.width / pitch)))
    height = cell * max(sign.height for sign in signs.values()) + 1.5 * size
    shapes: list[Text | Placed] = []
    for place, (key, sign) in enumerate(signs.items()):
        row, column = divmod(place, columns)
        middle, baseline = (
            frame.width / 2 + (column - (columns - 1) / 2) * pitch,
            (row + 1) * height,
        )
        shapes += [
            Placed(sign, middle - sign.width * cell / 2, row * height, cell),
            Text(middle, baseline - size / 2, words(key), size, False, "centre", frame.quiet),
        ]
    return [Block(Picture(frame.width, (row + 1) * height, shapes), size)]


def _example(frame: Frame, words: Words, primer: Primer) -> list[Block]:
    """The puzzle beside its answer, and then the board after each few steps, beside their words."""
    example, style = primer.example, Type(frame.smaller(1))
    pictures, steps = kind_named(example["kind"]).picture, example["steps"]
    noted = pictures.working(example, [], {1: steps[0]})  # it has each size of type
    cell = _cell(frame, primer, noted)
    whole = Column(frame.typeface, frame.width)
    beside = Column(frame.typeface, frame.width - noted.width * cell - _GAP)
    column = beside if beside.width >= max(0.5 * frame.width, 16 * style.size) else whole

    ends = [pictures.picture(example, "pencil", solved=solved) for solved in (False, True)]
    least = frame.legible_scale(ends[0], 0.6 * cell)
    side_by_side = (frame.width / 2 - _GAP) / ends[0].width
    crowded = max(0.6 * cell, least / _MOST_ENLARGEMENT)
    rows = [ends] if side_by_side >= crowded else [ends[:1], ends[1:]]
    end_cell = min(cell, side_by_side if len(rows) == 1 else least)
    blocks = tied(whole.paragraph(words("example_start"), style))
    blocks += [Block(_centred(frame, [_sized(frame, b, end_cell) for b in row]), 8) for row in rows]
    numbered = list(enumerate(primer.quoted, 1))
    to_a_board = math.ceil(len(numbered) / math.ceil(len(numbered) / _STEPS_TO_A_BOARD))
    for start in range(0, len(numbered), to_a_board):
        stage = dict(numbered[start : start + to_a_board])
        text = [b for n in stage for b in _step(frame, column, n, primer.steps[n - 1], style)]
        marked = {number: steps[index] for number, index in stage.items()}
        working = pictures.working(example, steps[: max(stage.values()) + 1], marked)
        board = _sized(frame, working, cell)
        if column is beside and stacked(text).height <= frame.height:
            blocks.append(Block(_side_by_side(frame, board, stacked(text)), style.size))
        else:
            blocks += [*tied([Block(_centred(frame, [board]), style.size), *text[:-1]]), *text[-1:]]
    closing = whole.paragraph(words("example_end"), style._replace(shade=frame.quiet))
    return tied(blocks[:-1], LOOSE) + tied(blocks[-1:] + closing)


def _cell(frame: Frame, primer: Primer, board: Picture) -> float:
    def most(frame: Frame) -> float:
        return min(frame.width / board.width, 0.9 * frame.height / board.height)

    def fits(frame: Frame) -> bool:
        return most(frame) * _MOST_ENLARGEMENT >= least

    least = frame.legible_scale(board, 0)
    if not fits(frame):
        raise InputError(
            f"the example in {primer.title!r} does not fit a {frame.trim.name} page with numbers "
            f"of {frame.least_type:g} pt: use {frame.roomier_trim(fits) or 'smaller type'}"
        )
    usual = min(0.36 * frame.width, max(0.22 * frame.height, 0.3 * frame.width)) / board.width
    # A board that leaves room for its steps on the page is worth slightly crowded numbers.
    modest = max(least / _MOST_ENLARGEMENT, min(least, 0.42 * frame.height / board.height))
    return min(most(frame), max(usual, modest))


def _sized(frame: Frame, board: Picture, cell: float) -> Picture:
    """In points, with any number that would be too small enlarged about its middle."""

    def legible(shape: Shape) -> Shape:
        if not isinstance(shape, Text) or shape.size >= frame.least_type:
            return shape
        drop = (frame.least_type - shape.size) * DIGIT_HEIGHT / 2
        return shape._replace(y=shape.y + drop, size=frame.least_type)

    scaled = Picture(board.width * cell, board.height * cell, [Placed(board, 0, 0, cell)])
    return reshaped(flat(scaled), legible)


def _centred(frame: Frame, boards: Sequence[Picture]) -> Picture:
    pitch = boards[0].width + 2 * _GAP
    left = (frame.width - len(boards) * pitch) / 2 + _GAP
    shapes = [Placed(board, left + place * pitch, 0) for place, board in enumerate(boards)]
    return Picture(frame.width, boards[0].height, shapes)


def _side_by_side(frame: Frame, board: Picture, text: Picture) -> Picture:
    height = max(text.height, board.height)
    shapes = [
        Placed(board, 0, (height - board.height) / 2),
        Placed(text, frame.width - text.width, (height - text.height) / 2),
    ]
    return Picture(frame.width, height, shapes)


def _step(frame: Frame, column: Column, number: int, text: str, style: Type) -> list[Block]:
    size = max(frame.least_type, style.size - 1.5)
    radius = 0.63 * size
    centre = (radius, 0.65 * style.size)
    badge: list[Shape] = [Circles([centre], radius, BLACK), label(centre, str(number), size, WHITE)]
    return column.paragraph(text, style, indent=3 * radius, marker=badge)

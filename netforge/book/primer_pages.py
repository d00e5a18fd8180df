"""The pages that teach a kind: rules, signs, tips, and an example worked in stages."""

import math

from netforge.book.breaks import text_pages
from netforge.book.figures import (
    GAP,
    MOST_ENLARGEMENT,
    Figures,
    centred,
    check_example_fits,
    numbered_step,
    sized,
)
from netforge.book.markdown import BULLET, plain, set_prose
from netforge.book.page import Frame, Page
from netforge.book.primers import Primer
from netforge.book.words import Words
from netforge.drawing.paragraphs import LOOSE, Block, Column, Type, tied
from netforge.drawing.shapes import (
    Picture,
    Placed,
    Text,
)
from netforge.kinds import kind_named

_STEPS_TO_A_BOARD = 3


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
    """Set the puzzle beside its answer, and then the board after each few steps."""
    example, style = primer.example, Type(frame.smaller(1))
    pictures, steps = kind_named(example["kind"]).picture, example["steps"]
    noted = pictures.working(example, [], {1: steps[0]})  # it has each size of type
    check_example_fits(frame, primer.title, noted)
    figures, whole = Figures(frame, noted), Column(frame.typeface, frame.width)
    cell, column = figures.cell, figures.column

    ends = [pictures.picture(example, "pencil", solved=solved) for solved in (False, True)]
    least = frame.legible_scale(ends[0], 0.6 * cell)
    side_by_side = (frame.width / 2 - GAP) / ends[0].width
    crowded = max(0.6 * cell, least / MOST_ENLARGEMENT)
    rows = [ends] if side_by_side >= crowded else [ends[:1], ends[1:]]
    end_cell = min(cell, side_by_side if len(rows) == 1 else least)
    blocks = tied(whole.paragraph(words("example_start"), style))
    blocks += [Block(centred(frame, [sized(frame, b, end_cell) for b in row]), 8) for row in rows]
    numbered = list(enumerate(primer.quoted, 1))
    to_a_board = math.ceil(len(numbered) / math.ceil(len(numbered) / _STEPS_TO_A_BOARD))
    for start in range(0, len(numbered), to_a_board):
        stage = dict(numbered[start : start + to_a_board])
        text = [b for n in stage for b in numbered_step(frame, column, n, primer.steps[n - 1])]
        marked = {number: steps[index] for number, index in stage.items()}
        working = pictures.working(example, steps[: max(stage.values()) + 1], marked)
        blocks += figures.with_text(working, text)
    closing = whole.paragraph(words("example_end"), style._replace(shade=frame.quiet))
    return tied(blocks[:-1], LOOSE) + tied(blocks[-1:] + closing)

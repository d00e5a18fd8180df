"""The pages that teach a kind: rules, signs, tips, and an example worked in stages."""

from collections.abc import Mapping, Sequence

from netforge.book.lessons import Lesson
from netforge.book.page import Frame, Page, legible_scale
from netforge.book.prose import Block, Type, body_type, kept, paragraph, stacked, text_pages
from netforge.drawing.shapes import (
    BLACK,
    DARK,
    WHITE,
    Circles,
    Picture,
    Placed,
    Text,
    label,
)
from netforge.kinds import kind_named

_STEPS_TO_A_BOARD = 3
_GAP = 16


def lesson_pages(frame: Frame, words: Mapping[str, str], lesson: Lesson) -> list[Page]:
    style = body_type(frame)
    heading = Type(style.size + 2, bold=True)
    bullet = [Circles([(0.35 * style.size, 0.7 * style.size)], 0.15 * style.size, BLACK)]
    rules = [block for text in lesson.rules for block in paragraph(frame, text, style)]
    tips = [
        block
        for text in lesson.tips
        for block in paragraph(frame, text, style, indent=1.3 * style.size, marker=bullet)
    ]
    blocks = []
    for key, part in (
        ("rules", rules + _legend(frame, words, lesson)),
        ("tips", tips),
        ("example", _example(frame, words, lesson)),
    ):
        if part:
            blocks += [*kept(paragraph(frame, words[key], heading, space=1.3 * style.size)), *part]
    return text_pages(frame, lesson.title, blocks)


def _legend(frame: Frame, words: Mapping[str, str], lesson: Lesson) -> list[Block]:
    signs = kind_named(lesson.example["kind"]).showing.legend(lesson.example)
    if not signs:
        return []
    size = body_type(frame).size - 2
    cell = 3 * size
    pitch = max(2 * cell, *(frame.measure(words[key], size) + 10 for key in signs))
    columns = max(1, min(len(signs), int(frame.width / pitch)))
    height = cell * max(sign.height for sign in signs.values()) + 1.5 * size
    shapes: list[Text | Placed] = []
    for place, (key, sign) in enumerate(signs.items()):
        row, column = divmod(place, columns)
        middle = frame.width / 2 + (column - (columns - 1) / 2) * pitch
        shapes += [
            Placed(sign, middle - sign.width * cell / 2, row * height, cell),
            Text(middle, (row + 1) * height - size / 2, words[key], size, False, "centre", DARK),
        ]
    return [Block(Picture(frame.width, (row + 1) * height, shapes), size)]


def _example(frame: Frame, words: Mapping[str, str], lesson: Lesson) -> list[Block]:
    """The blank board, the board after each few steps, and the answer, each beside its words."""
    example, style = lesson.example, body_type(frame)
    showing, steps = kind_named(example["kind"]).showing, example["steps"]
    blank = showing.working(example, [], {})
    cell = legible_scale(blank, min(0.38 * frame.width, 0.21 * frame.height) / blank.width)
    width = frame.width - blank.width * cell - _GAP

    def row(board: Picture, text: Sequence[Block]) -> Block:
        column = stacked(text)
        height = max(column.height, blank.height * cell)
        inset = (blank.width - board.width) * cell / 2
        shapes = [
            Placed(board, inset, (height - board.height * cell) / 2, cell),
            Placed(column, frame.width - width, (height - column.height) / 2),
        ]
        return Block(Picture(frame.width, height, shapes), 0.8 * style.size)

    def remark(key: str, shade: float = BLACK) -> list[Block]:
        return paragraph(frame, words[key], style._replace(shade=shade), width=width)

    rows = [row(blank, remark("example_start"))]
    numbered, done = list(enumerate(lesson.quoted, 1)), 0
    for start in range(0, len(numbered), _STEPS_TO_A_BOARD):
        stage = dict(numbered[start : start + _STEPS_TO_A_BOARD])
        text = [b for n in stage for b in _step(frame, n, lesson.steps[n - 1], style, width)]
        before, done = done, max(stage.values()) + 1
        if done - before > len(stage):
            text += remark("example_more", DARK)
        marked = {number: steps[index] for number, index in stage.items()}
        rows.append(row(showing.working(example, steps[:done], marked), text))
    rows.append(row(showing.picture(example, "pencil", solved=True), remark("example_end")))
    return rows


def _step(frame: Frame, number: int, text: str, style: Type, width: float) -> list[Block]:
    radius = 0.55 * style.size
    centre = (radius, 0.65 * style.size)
    badge = [Circles([centre], radius, BLACK), label(centre, str(number), style.size - 2, WHITE)]
    return paragraph(frame, text, style, width=width, indent=3 * radius, marker=badge)

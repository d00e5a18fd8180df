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
    Shape,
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
    """The puzzle beside its answer, and then the board after each few steps, beside their words."""
    example, style = lesson.example, Type(body_type(frame).size - 1)
    showing, steps = kind_named(example["kind"]).showing, example["steps"]
    blank = showing.working(example, [], {})
    cell = legible_scale(blank, min(0.36 * frame.width, 0.22 * frame.height) / blank.width)
    width = frame.width - blank.width * cell - _GAP
    is_beside = width >= 0.5 * frame.width
    width = width if is_beside else frame.width

    ends = [showing.picture(example, "pencil", solved=solved) for solved in (False, True)]
    blocks = paragraph(frame, words["example_start"], style)
    fits = 2 * (ends[0].width * cell + _GAP) <= frame.width
    rows = [ends] if fits else [ends[:1], ends[1:]]
    blocks += [Block(_centred(frame, row, cell), 8) for row in rows]
    numbered = list(enumerate(lesson.quoted, 1))
    for start in range(0, len(numbered), _STEPS_TO_A_BOARD):
        stage = dict(numbered[start : start + _STEPS_TO_A_BOARD])
        text = [b for n in stage for b in _step(frame, n, lesson.steps[n - 1], style, width)]
        marked = {number: steps[index] for number, index in stage.items()}
        board = showing.working(example, steps[: max(stage.values()) + 1], marked)
        if is_beside:
            blocks.append(Block(_side_by_side(frame, board, cell, stacked(text)), style.size))
        else:
            blocks += [Block(_centred(frame, [board], cell), style.size), *text]
    return kept(blocks) + paragraph(frame, words["example_end"], style._replace(shade=DARK))


def _centred(frame: Frame, boards: Sequence[Picture], cell: float) -> Picture:
    pitch = boards[0].width * cell + 2 * _GAP
    left = (frame.width - len(boards) * pitch) / 2 + _GAP
    shapes = [Placed(board, left + place * pitch, 0, cell) for place, board in enumerate(boards)]
    return Picture(frame.width, boards[0].height * cell, shapes)


def _side_by_side(frame: Frame, board: Picture, cell: float, text: Picture) -> Picture:
    height = max(text.height, board.height * cell)
    shapes = [
        Placed(board, 0, (height - board.height * cell) / 2, cell),
        Placed(text, frame.width - text.width, (height - text.height) / 2),
    ]
    return Picture(frame.width, height, shapes)


def _step(frame: Frame, number: int, text: str, style: Type, width: float) -> list[Block]:
    radius = 0.55 * style.size
    centre = (radius, 0.65 * style.size)
    badge: list[Shape] = [
        Circles([centre], radius, BLACK),
        label(centre, str(number), style.size - 1.5, WHITE),
    ]
    return paragraph(frame, text, style, width=width, indent=3 * radius, marker=badge)

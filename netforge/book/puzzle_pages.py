"""The pages of puzzles: as many to a page as leave room for a pencil, or one in large print."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from netforge.book.breaks import Part, page_of
from netforge.book.difficulty import mark_of, mark_text
from netforge.book.fitting import Fitting, Grid, Needs, board_of, finest_board
from netforge.book.page import BLANK, Folios, Frame, Page
from netforge.book.par import pencil_par
from netforge.book.recipe import Recipe
from netforge.book.sections import Numbered, Section, level_key
from netforge.core.puzzle import Puzzle
from netforge.drawing.lengths import MM
from netforge.drawing.paragraphs import Block, stacked
from netforge.drawing.shapes import BLACK, WHITE, Circles, Picture, Placed, Shape, Text
from netforge.engine.levels import LEVELS
from netforge.publish.pictures.caption import clock

SMALLEST_CELL, _LARGEST_CELL = 7 * MM, 16 * MM
_GAP = 15
_WIDEST_PAGE_NUMBER = 888


class _Caption(NamedTuple):
    number: str
    level: str
    par: str
    answer: str
    pips: int


class _Cards:
    """Boards with a line of caption above and below."""

    def __init__(self, frame: Frame, recipe: Recipe, puzzles: Mapping[int, Puzzle]) -> None:
        self.frame, self.recipe, self.puzzles = frame, recipe, puzzles
        self.number_size, self.note_size = frame.size(10.5), frame.size(7.5)
        self.above, self.below = self.number_size * 10 / 7, self.note_size * 1.6
        self.least_width = max(map(self._caption_width, puzzles))

    def fitted(self, count: int, per_page: int | None) -> tuple[Fitting, Grid]:
        puzzles, format = list(self.puzzles.values()), self.frame.format
        needs = Needs("per_page", SMALLEST_CELL, _GAP, self.least_width, self.above + self.below)
        name, board = self.recipe.words.heading(puzzles[0]), finest_board(puzzles, "pencil")
        fitting = Fitting(self.frame, name, board, needs)
        if format.large_print:
            return fitting, fitting.best(count, per_page or 1)
        largest = math.inf if format.type_size and per_page else _LARGEST_CELL
        return fitting, fitting.best(count, per_page, largest)

    def card(self, number: int, cell: float, answer_page: int) -> Picture:
        board, caption = (
            board_of(self.puzzles[number], "pencil"),
            self._caption(number, answer_page),
        )
        width = max(board.width * cell, self.least_width)
        height = self.above + board.height * cell + self.below
        left, right = (1.5, width - 1.5) if width > self.least_width + 3 else (0, width)
        top, note = self.number_size, self.note_size
        bottom, pip = height - note / 3, 0.87 * note
        shapes: list[Shape | Placed] = [Text(left, top, caption.number, top, bold=True)]
        level, spare = caption.level, width - self.least_width
        puzzle, level_end = self.puzzles[number], right
        if mark := self.recipe.course.marks and mark_text(mark_of(puzzle), self.recipe.words):
            shapes.append(Text(right, top, mark, note, bold=True, align="right"))
            taken = self.frame.measure(mark, note, bold=True) + 0.45 * note
            level_end, spare = right - taken, right - left - self._top_width(caption) - taken
            level = level if spare >= 0 else ""  # The mark must not widen the card.
        if caption.pips and spare >= 5 * pip:
            places = reversed(range(len(LEVELS)))
            pips = [(level_end - pip * (place + 0.4), top - 0.36 * note) for place in places]
            radius = 0.28 * note
            shapes += [
                Circles(pips, radius, WHITE, 0.75),
                Circles(pips[: caption.pips], radius, BLACK),
            ]
            level_end -= pip * (len(LEVELS) + 0.3)
        shapes += [
            Text(level_end, top, level, note, align="right"),
            Placed(board, (width - board.width * cell) / 2, self.above, cell),
            Text(left, bottom, caption.par, note),
            Text(right, bottom, caption.answer, note, align="right", shade=self.frame.quiet),
        ]
        return Picture(width, height, shapes)

    def _caption(self, number: int, answer_page: int) -> _Caption:
        words, puzzle = self.recipe.words, self.puzzles[number]
        level, seconds = (
            level_key(puzzle),
            self.recipe.shows_par and pencil_par(puzzle, self.recipe.pace),
        )
        return _Caption(
            words("puzzle", number=number),
            words.level(level),
            words("par", time=clock(seconds)) if seconds else "",
            words("answer_page", page=answer_page),
            LEVELS.index(level) + 1 if level in LEVELS else 0,
        )

    def _caption_width(self, number: int) -> float:
        caption = self._caption(number, _WIDEST_PAGE_NUMBER)
        below = self.frame.measure(caption.par + caption.answer, self.note_size)
        return max(self._top_width(caption), below + 0.8 * self.note_size)

    def _top_width(self, caption: _Caption) -> float:
        number = self.frame.measure(caption.number, self.number_size, bold=True)
        return number + self.frame.measure(caption.level, self.note_size) + 0.8 * self.note_size


def check_fit(frame: Frame, recipe: Recipe, sample: Puzzle, per_page: int | None) -> None:
    _Cards(frame, recipe, {1: sample}).fitted(1, per_page)


def practice_rows(frame: Frame, recipe: Recipe, numbered: Numbered) -> list[Part]:
    """Practice puzzles run on under their lesson, a row at a time."""
    cards = _Cards(frame, recipe, dict(numbered))
    fitting, _ = cards.fitted(1, 1)
    board, cell = fitting.board, max(fitting.least_cell, 0.8 * frame.body_size * MM)
    most = int((frame.width + _GAP) / (max(cards.least_width, board.width * cell) + _GAP))
    rows = math.ceil(len(numbered) / max(1, most))
    columns = math.ceil(len(numbered) / rows)
    width, height = fitting.slot(frame, columns, 1)
    cell = min(1.3 * cell, width / board.width, (height - cards.above - cards.below) / board.height)
    blank = Picture(frame.width, cards.above + board.height * cell + cards.below, ())

    def row(numbers: list[int], folios: Folios) -> list[Placed]:
        drawn = (cards.card(number, cell, folios.answers[number]) for number in numbers)
        return [
            Placed(card, column * (width + _GAP) + (width - card.width) / 2, 0)
            for column, card in enumerate(drawn)
        ]

    numbers = list(cards.puzzles)
    batches = (numbers[at : at + columns] for at in range(0, len(numbers), columns))
    return [Part(Block(blank, _GAP / 2), partial(row, batch), batch) for batch in batches]


def puzzle_pages(
    frame: Frame, recipe: Recipe, section: Section, numbered: Numbered, lead: Sequence[Part] = ()
) -> list[Page]:
    """Sets puzzles of one size. The `lead` comes first, and shares its page if a row still fits."""
    cards = _Cards(frame, recipe, dict(numbered))
    numbers = list(cards.puzzles)
    fitting, grid = cards.fitted(len(numbers), section.per_page)
    width, height = fitting.slot(frame, grid.columns, grid.rows)

    def body(on_page: list[int], first_row: int, above: Page, folios: Folios) -> Picture:
        shapes = [Placed(above.body(folios), 0, 0)]
        for slot, number in enumerate(on_page, first_row * grid.columns):
            card = cards.card(number, grid.cell, folios.answers[number])
            row, column = divmod(slot, grid.columns)
            # Spare width goes between the columns, so that the outer ones meet the margins.
            share = column / (grid.columns - 1) if grid.columns > 1 else 0.5
            if card.width < 0.8 * width:
                share = 0.5
            left = column * (width + _GAP) + (width - card.width) * share
            shapes.append(Placed(card, left, row * (height + _GAP) + (height - card.height) * 0.4))
        return Picture(frame.width, frame.height, shapes)

    pages = []
    if lead:
        above, used = page_of(section.title, lead), stacked([part.block for part in lead]).height
        rows = grid.rows if section.per_page else math.ceil((used + _GAP) / (height + _GAP))
        count = max(0, grid.rows - rows) * grid.columns
        shared, numbers = numbers[:count], numbers[count:]
        on_page = [*above.puzzles, *shared]
        pages.append(above._replace(body=partial(body, shared, rows, above), puzzles=on_page))
    batches = (numbers[at : at + grid.per_page] for at in range(0, len(numbers), grid.per_page))
    return pages + [Page(section.title, partial(body, batch, 0, BLANK), batch) for batch in batches]

"""The pages of puzzles: as many to a page as leave room for a pencil, or one in large print."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from netforge.book.fitting import Fitting, Grid, Needs, board_of, finest_board
from netforge.book.page import Folios, Frame, Page
from netforge.book.par import pencil_par
from netforge.book.recipe import Recipe
from netforge.book.sections import Section, level_key
from netforge.core.puzzle import Puzzle
from netforge.drawing.lengths import MM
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
        level_end = right
        if caption.pips and width >= self.least_width + 5 * pip:
            places = reversed(range(len(LEVELS)))
            pips = [(right - pip * (place + 0.4), top - 0.36 * note) for place in places]
            radius = 0.28 * note
            shapes += [
                Circles(pips, radius, WHITE, 0.75),
                Circles(pips[: caption.pips], radius, BLACK),
            ]
            level_end -= pip * (len(LEVELS) + 0.3)
        shapes += [
            Text(level_end, top, caption.level, note, align="right"),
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
        caption, measure = self._caption(number, _WIDEST_PAGE_NUMBER), self.frame.measure
        above = measure(caption.number, self.number_size, True)
        above += measure(caption.level, self.note_size)
        below = measure(caption.par + caption.answer, self.note_size)
        return 0.8 * self.note_size + max(above, below)


def check_fit(frame: Frame, recipe: Recipe, sample: Puzzle, per_page: int | None) -> None:
    _Cards(frame, recipe, {1: sample}).fitted(1, per_page)


def puzzle_pages(frame: Frame, recipe: Recipe, section: Section, first: int) -> list[Page]:
    """A section's pages, with its puzzles numbered from `first`."""
    cards = _Cards(frame, recipe, dict(enumerate(section.puzzles, first)))
    numbers = list(cards.puzzles)
    fitting, grid = cards.fitted(len(numbers), section.per_page)
    width, height = fitting.slot(frame, grid.columns, grid.rows)

    def body(on_page: list[int], folios: Folios) -> Picture:
        shapes = []
        for slot, number in enumerate(on_page):
            card = cards.card(number, grid.cell, folios.answers[number])
            row, column = divmod(slot, grid.columns)
            # Spare width goes between the columns, so that the outer ones meet the margins.
            share = column / (grid.columns - 1) if grid.columns > 1 else 0.5
            if card.width < 0.8 * width:
                share = 0.5
            left = column * (width + _GAP) + (width - card.width) * share
            shapes.append(Placed(card, left, row * (height + _GAP) + (height - card.height) * 0.4))
        return Picture(frame.width, frame.height, shapes)

    batches = (numbers[at : at + grid.per_page] for at in range(0, len(numbers), grid.per_page))
    return [Page(section.title, partial(body, batch), puzzles=batch) for batch in batches]

"""The answer key: rows of small solved boards, one section running on from the last."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from netforge.book.breaks import Part, page_of, paginated
from netforge.book.fitting import Fitting, Needs, board_of, finest_board
from netforge.book.page import Folios, Frame, Page
from netforge.book.press import SMALLEST_TYPE
from netforge.book.recipe import Recipe
from netforge.book.sections import Numbered, Section, runs_of_one_size
from netforge.book.words import Words
from netforge.core.puzzle import Puzzle
from netforge.drawing.lengths import MM
from netforge.drawing.paragraphs import Block, Column, Type, stacked, tied
from netforge.drawing.shapes import Picture, Placed, Shape, Text

_SMALLEST_CELL = 3 * MM  # beside the smallest type; it grows with the book's
_PLAIN_CELL = 5.5 * MM  # Beyond this, only the numbers on a board make it grow.
_MOST_STRETCH = 1.35  # how far a board may grow to fill its column


class _Row(NamedTuple):
    puzzles: dict[int, Puzzle]
    cell: float
    width: float  # of one answer, with its caption
    lefts: list[float]


def answer_pages(frame: Frame, recipe: Recipe, sections: Sequence[Section]) -> list[Page]:
    """With `answers_per_page`, each section starts a page and each page names its section."""
    key = _Key(frame, recipe.words, recipe.answers_per_page)
    batches: list[list[Part]] = []
    first = 1
    for section in sections:
        batches += key.batches(section, first)
        first += len(section.puzzles)
    if not recipe.answers_per_page:
        batches = paginated(frame, [part for batch in batches for part in batch], "an answer")
    return [page_of(recipe.words("answers"), batch) for batch in batches]


class _Key:
    def __init__(self, frame: Frame, words: Words, per_page: int | None) -> None:
        self.frame, self.words, self.per_page = frame, words, per_page
        self.size = frame.size(7.5)
        self.gap, self.caption = 1.2 * self.size, 1.4 * self.size

    def batches(self, section: Section, first: int) -> Iterator[list[Part]]:
        """Yield the section's title and rows, all at once or for each page of `per_page`."""
        frame, numbered = self.frame, list(enumerate(section.puzzles, first))
        style = Type(frame.size(9.5), bold=True, leading=1.2)
        title = tied(Column(frame.typeface, frame.width).paragraph(section.title, style, space=14))
        title_height = stacked(title).height + self.gap
        for run in runs_of_one_size(numbered):
            for number, batch in enumerate(self._batches(run, title_height)):
                is_titled = self.per_page or (run[0] == numbered[0] and not number)
                yield [Part(line) for line in title if is_titled] + batch

    def _batches(self, numbered: Numbered, title_height: float) -> Iterator[list[Part]]:
        frame = self.frame
        fitting = self._fitting(numbered, title_height)
        board, caption = fitting.board, fitting.needs.caption_width
        grid = fitting.best(1, self.per_page)
        columns, cell = (grid.columns, grid.cell) if self.per_page else self._packed(fitting)
        width = max(caption, board.width * cell)
        shares = [place / (columns - 1) for place in range(columns)] if columns > 1 else [0.5]
        lefts = [(frame.width - width) * share for share in shares]
        blank = Picture(frame.width, self.caption + board.height * cell, ())
        step = self.per_page or len(numbered)
        for start in range(0, len(numbered), step):
            batch = numbered[start : start + step]
            rows = [dict(batch[at : at + columns]) for at in range(0, len(batch), columns)]
            yield [
                Part(
                    Block(blank, self.gap),
                    partial(self._row, _Row(row, cell, width, lefts)),
                    answers=list(row),
                )
                for at, row in enumerate(rows)
            ]

    def _packed(self, fitting: Fitting) -> tuple[int, float]:
        """Returns the columns and the cell that put most on a page, and then fill it best."""
        frame, board, least, gap = self.frame, fitting.board, fitting.least_cell, self.gap
        narrowest = max(fitting.needs.caption_width, board.width * least)
        columns = int((frame.width + gap) / (narrowest + gap))
        # Most pages have no title, so it gets room only if that costs no row.
        rows = int((frame.height + gap) / (self.caption + board.height * least + gap))
        wide, high = fitting.slot(frame, columns, rows)
        tall = (high - self.caption) / board.height
        return columns, max(least, min(least * _MOST_STRETCH, wide / board.width, tall))

    def _fitting(self, numbered: Numbered, title_height: float) -> Fitting:
        frame, words = self.frame, self.words
        last, puzzles = numbered[-1][0], [puzzle for _, puzzle in numbered]
        caption = frame.measure(words("puzzle", number=last), self.size, bold=True)
        caption += frame.measure(words("puzzle_page", page=888), self.size) + 0.55 * self.size
        least = min(_SMALLEST_CELL * frame.least_type / SMALLEST_TYPE, _PLAIN_CELL)
        needs = Needs("answers_per_page", least, self.gap, caption, self.caption, title_height)
        name = f"the answer to {words.heading(puzzles[0])}"
        return Fitting(frame, name, finest_board(puzzles, "key"), needs)

    def _row(self, row: _Row, folios: Folios) -> list[Shape | Placed]:
        shapes: list[Shape | Placed] = []
        size = self.size
        for left, (number, puzzle) in zip(row.lefts, row.puzzles.items(), strict=False):
            board = board_of(puzzle, "key")
            page = self.words("puzzle_page", page=folios.puzzles[number])
            shapes += [
                Text(left, size, self.words("puzzle", number=number), size, bold=True),
                Text(left + row.width, size, page, size, align="right", shade=self.frame.quiet),
                Placed(
                    board, left + (row.width - board.width * row.cell) / 2, self.caption, row.cell
                ),
            ]
        return shapes

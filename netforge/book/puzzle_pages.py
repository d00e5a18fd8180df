"""The pages of puzzles: as many to a page as leave room for a pencil."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from netforge.book.page import Folios, Frame, Page, legible_scale
from netforge.book.press import MM, USUAL_TRIMS
from netforge.book.sections import Section, level_key
from netforge.book.words import filled
from netforge.core.errors import InputError
from netforge.core.levels import LEVELS
from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import BLACK, DARK, WHITE, Circles, Picture, Placed, Shape, Text
from netforge.kinds import kind_named
from netforge.publish.pictures_caption import clock, heading

SMALLEST_CELL, _LARGEST_CELL = 7 * MM, 16 * MM
_GAP = 15
_ABOVE, _BELOW = 15, 12  # the room for a board's two lines of caption
_NUMBER_SIZE, _NOTE_SIZE = 10.5, 7.5
_PIP = 6.5  # from one dot of the level to the next


class Grid(NamedTuple):
    per_page: int
    cell: float
    columns: int
    rows: int


class Fitting:
    """The ways in which boards like this one go on a page."""

    def __init__(self, frame: Frame, puzzle: Puzzle) -> None:
        self.frame = frame
        self.puzzle = puzzle
        self.board = _board(puzzle)
        self.least_cell = legible_scale(self.board, SMALLEST_CELL)

    def best(self, count: int, per_page: int | None, caption: float = 0) -> Grid:
        """The grid with the largest cells for `per_page`, or else for as many as will go."""
        grids = list(self._grids(self.frame, caption))
        most = max((grid.per_page for grid in grids), default=0)
        if most < (per_page or 1):
            raise self._refusal(most, per_page or 1, caption)
        wanted = per_page or min(most, count)
        roomy = (grid for grid in grids if grid.per_page >= wanted)
        best = max(roomy, key=lambda grid: (grid.cell, -grid.per_page, grid.rows))
        return best._replace(per_page=wanted)

    def _grids(self, frame: Frame, caption: float) -> Iterator[Grid]:
        for columns in range(1, 11):
            for rows in range(1, 11):
                width, height = _slot(frame, columns, rows)
                cell = min(width / self.board.width, (height - _ABOVE - _BELOW) / self.board.height)
                if cell >= self.least_cell and width >= caption:
                    yield Grid(columns * rows, min(cell, _LARGEST_CELL), columns, rows)

    def _refusal(self, most: int, wanted: int, caption: float) -> InputError:
        frame = self.frame
        if caption > frame.width:
            return InputError(f"the [words] around a puzzle are too long for {frame.trim.name}")
        remedies = [f"per_page = {most}"] if most else []
        for trim in USUAL_TRIMS:
            grids = self._grids(Frame(trim, frame.typeface, frame.pages), caption)
            if any(grid.per_page >= wanted for grid in grids):
                remedies.append(f'trim = "{trim.name}"')
                break
        remedy = " or ".join(remedies) or "a smaller size, since no usual trim is large enough"
        boards = heading(self.puzzle) + (f", {wanted} to a page," if wanted > 1 else "")
        return InputError(
            f"{boards} does not fit a {frame.trim.name} page with cells of "
            f"{SMALLEST_CELL / MM:.0f} mm to write in: use {remedy}"
        )


def puzzle_pages(
    frame: Frame, words: Mapping[str, str], section: Section, first: int
) -> list[Page]:
    """A section's pages, with its puzzles numbered from `first`."""
    puzzles = dict(enumerate(section.puzzles, first))
    caption = max(_caption_width(frame, words, *numbered) for numbered in puzzles.items())
    grid = Fitting(frame, section.puzzles[0]).best(len(puzzles), section.per_page, caption)
    numbers = list(puzzles)

    def body(on_page: list[int], folios: Folios) -> Picture:
        width, height = _slot(frame, grid.columns, grid.rows)
        shapes = []
        for slot, number in enumerate(on_page):
            board = Placed(_board(puzzles[number]), 0, _ABOVE, grid.cell)
            notes = _Caption.of(words, number, puzzles[number], folios.answers[number])
            card = _card(board, notes, caption)
            row, column = divmod(slot, grid.columns)
            # Spare width goes between the columns, so that the outer ones meet the margins.
            share = column / (grid.columns - 1) if grid.columns > 1 else 0.5
            if card.width < 0.8 * width:
                share = 0.5
            left = column * (width + _GAP) + (width - card.width) * share
            shapes.append(Placed(card, left, row * (height + _GAP) + (height - card.height) * 0.4))
        return Picture(frame.width, frame.height, shapes)

    pages = range(math.ceil(len(numbers) / grid.per_page))
    batches = (numbers[page * grid.per_page : (page + 1) * grid.per_page] for page in pages)
    return [Page(section.title, partial(body, batch), puzzles=batch) for batch in batches]


class _Caption(NamedTuple):
    number: str
    level: str
    par: str
    answer: str
    pips: int

    @classmethod
    def of(cls, words: Mapping[str, str], number: int, puzzle: Puzzle, page: int) -> "_Caption":
        level, seconds = level_key(puzzle), puzzle["par"].get("seconds")
        return cls(
            filled(words, "puzzle", number),
            words[level],
            "" if seconds is None else filled(words, "par", clock(seconds)),
            filled(words, "answer_page", page),
            LEVELS.index(level) + 1 if level in LEVELS else 0,
        )


def _caption_width(frame: Frame, words: Mapping[str, str], number: int, puzzle: Puzzle) -> float:
    caption = _Caption.of(words, number, puzzle, 888)
    above = frame.measure(caption.number, _NUMBER_SIZE, True)
    above += frame.measure(caption.level, _NOTE_SIZE)
    return 6 + max(above, frame.measure(caption.par + caption.answer, _NOTE_SIZE))


def _card(board: Placed, caption: _Caption, least_width: float) -> Picture:
    board_width = board.picture.width * board.scale
    width = max(board_width, least_width)
    height = _ABOVE + board.picture.height * board.scale + _BELOW
    left, right = (1.5, width - 1.5) if width > least_width + 3 else (0, width)
    top, bottom = _NUMBER_SIZE, height - 2.5
    shapes: list[Shape | Placed] = [Text(left, top, caption.number, _NUMBER_SIZE, bold=True)]
    level_end = right
    if caption.pips and width >= least_width + 5 * _PIP:
        pips = [(right - 2.6 - _PIP * place, top - 2.7) for place in reversed(range(len(LEVELS)))]
        shapes += [Circles(pips, 2.1, WHITE, 0.75), Circles(pips[: caption.pips], 2.1, BLACK)]
        level_end -= _PIP * len(LEVELS) + 2
    shapes += [
        Text(level_end, top, caption.level, _NOTE_SIZE, align="right"),
        board._replace(x=(width - board_width) / 2),
        Text(left, bottom, caption.par, _NOTE_SIZE),
        Text(right, bottom, caption.answer, _NOTE_SIZE, align="right", shade=DARK),
    ]
    return Picture(width, height, shapes)


def _board(puzzle: Puzzle) -> Picture:
    return kind_named(puzzle["kind"]).showing.picture(puzzle, "pencil", solved=False)


def _slot(frame: Frame, columns: int, rows: int) -> tuple[float, float]:
    return (frame.width + _GAP) / columns - _GAP, (frame.height + _GAP) / rows - _GAP

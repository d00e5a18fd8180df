"""The answer key: rows of small solved boards, one section running on from the last."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from netforge.book.page import Folios, Frame, Page, legible_scale
from netforge.book.press import MM
from netforge.book.prose import Block, paginate, stacked
from netforge.book.sections import Section
from netforge.book.words import filled
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.drawing.shapes import DARK, Picture, Placed, Shape, Text
from netforge.kinds import kind_named

_SMALLEST_CELL = 3 * MM
_MOST_STRETCH = 1.35  # how far a board may grow to fill its column
_GAP, _CAPTION, _TYPE_SIZE = 9, 10.5, 7.5


class _Row(NamedTuple):
    puzzles: dict[int, Puzzle]
    cell: float
    width: float  # of one answer, with its caption
    pitch: float


def answer_pages(frame: Frame, words: Mapping[str, str], sections: Sequence[Section]) -> list[Page]:
    """Blank blocks hold the rows' places, since a row cannot be drawn before pages are numbered."""
    blocks: list[Block] = []
    rows: dict[int, _Row] = {}  # by the index of its block
    first = 1
    for section in sections:
        title = Picture(frame.width, 10, [frame.one_line(section.title, 8, 9.5)])
        blocks.append(Block(title, 16, keep=True))
        sample = _board(section.puzzles[0])
        for number, row in enumerate(_rows(frame, words, section, first, sample)):
            rows[len(blocks)] = row
            room = Picture(frame.width, _CAPTION + sample.height * row.cell, ())
            blocks.append(Block(room, _GAP if number else 5))
        first += len(section.puzzles)

    def body(indices: range, folios: Folios) -> Picture:
        def drawn(index: int) -> Block:
            block = blocks[index]
            if index not in rows:
                return block
            shapes = _row_shapes(words, rows[index], folios)
            return block._replace(picture=block.picture._replace(shapes=shapes))

        return stacked([drawn(index) for index in indices])

    pages, start = [], 0
    for on_page in paginate(frame, blocks, "an answer"):
        indices = range(start, start := start + len(on_page))
        numbers = [number for index in indices if index in rows for number in rows[index].puzzles]
        pages.append(Page(words["answers"], partial(body, indices), answers=numbers))
    return pages


def _rows(
    frame: Frame, words: Mapping[str, str], section: Section, first: int, sample: Picture
) -> list[_Row]:
    numbered = list(enumerate(section.puzzles, first))
    caption = 4 + frame.measure(filled(words, "puzzle", numbered[-1][0]), _TYPE_SIZE, bold=True)
    caption += frame.measure(filled(words, "puzzle_page", 888), _TYPE_SIZE)
    least = max(legible_scale(_board(puzzle), _SMALLEST_CELL) for puzzle in section.puzzles)
    columns = int((frame.width + _GAP) / (max(caption, sample.width * least) + _GAP))
    if not columns:
        raise InputError(f"the [words] around an answer are too long for {frame.trim.name}")
    room = (frame.width + _GAP) / columns - _GAP
    cell = min(room / sample.width, least * _MOST_STRETCH)
    width = max(caption, sample.width * cell)
    pitch = (frame.width - width) / max(1, columns - 1)
    starts = range(0, len(numbered), columns)
    return [_Row(dict(numbered[at : at + columns]), cell, width, pitch) for at in starts]


def _row_shapes(words: Mapping[str, str], row: _Row, folios: Folios) -> list[Shape | Placed]:
    shapes: list[Shape | Placed] = []
    for column, (number, puzzle) in enumerate(row.puzzles.items()):
        left, board = column * row.pitch, _board(puzzle)
        page = filled(words, "puzzle_page", folios.puzzles[number])
        shapes += [
            Text(left, _TYPE_SIZE, filled(words, "puzzle", number), _TYPE_SIZE, bold=True),
            Text(left + row.width, _TYPE_SIZE, page, _TYPE_SIZE, align="right", shade=DARK),
            Placed(board, left + (row.width - board.width * row.cell) / 2, _CAPTION, row.cell),
        ]
    return shapes


def _board(puzzle: Puzzle) -> Picture:
    return kind_named(puzzle["kind"]).showing.picture(puzzle, "key", solved=True)

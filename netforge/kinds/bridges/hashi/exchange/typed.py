"""Hashi typed as a grid of digits, or saved from a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from reprlib import repr as brief
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.exchange.boards import check_size, imported_board
from netforge.kinds.bridges.hashi.graph import SHORTEST_SIDE
from netforge.kinds.interface.exchange import LineError, Passage, Placed

WATER = frozenset((".", "-", "0", "_", "·", "–", "—", ""))
DELIMITER = re.compile(r"[,;\t|]")
NUMBER = re.compile(r"[0-9]{1,2}")
SIZE = re.compile(r"([0-9]{1,20})(?:(?: *[x×] *|[ ,;\t]+)([0-9]{1,20}))?", re.IGNORECASE)
PADDING = " ,;\t|"


class Row(NamedTuple):
    line: int
    cells: list[str]


class Size(NamedTuple):
    line: int
    sides: tuple[int, int]


def resembles(passage: Passage) -> bool:
    rows = (_cells(text) for _, text in passage)
    return any(cells and all(map(_is_cell, cells)) for cells in rows)


def read(passage: Passage, mode: str | None) -> Placed:
    return [
        (grid[0].line, _board(grid))
        for size, rows in _sections(_without_rulers(_with_commas_for_tabs(passage)))
        for grid in _grids(size, _without_padding(rows))
    ]


def _is_cell(cell: str) -> bool:
    return cell in WATER or cell == "?" or bool(NUMBER.fullmatch(cell))


def _cells(text: str) -> list[str]:
    text = text.replace('"', "").replace("…", "...")  # as spreadsheets and word processors leave it
    if DELIMITER.search(text.strip()):
        return [cell.strip() for cell in DELIMITER.split(text)]
    words = text.split()
    return words if len(words) != 1 else list(words[0])


def _with_commas_for_tabs(passage: Passage) -> Passage:
    """Where tabs split the cells, those at a row's ends are cells too, and not stray space."""
    texts = [text.strip() for _, text in passage]
    is_one_column = all(map(_is_cell, texts[1:]))  # the first line may give the size
    if is_one_column or any("\t" in text for text in texts):
        return [(line, text.replace("\t", ",")) for line, text in passage]
    return passage


def _without_rulers(passage: Passage) -> Passage:
    """A line of dashes is a row of water only where the grid uses dashes, or has no other mark."""
    others = [(line, text) for line, text in passage if set(text.strip()) != {"-"}]
    marks = {mark for _, text in others for mark in text}
    return others if "-" not in marks and marks & {".", "0"} else passage


def _sections(passage: Passage) -> Iterator[tuple[Size | None, list[Row]]]:
    """The rows under each line that gives a size."""
    size: Size | None = None
    rows: list[Row] = []
    for (line, text), (_, below) in pairwise([*passage, (0, "")]):
        if sides := _stated_sides(text, below, not rows):
            if rows or size:
                yield size, rows
            size, rows = Size(line, sides), []
        elif cells := _cells(text):
            rows.append(Row(line, cells))
    if rows or size:
        yield size, rows


def _stated_sides(text: str, below: str, at_top: bool) -> tuple[int, int] | None:
    """`7`, `7x9` or `7 9`, or `7 9 15` with the number of islands. A row has at least 3 cells."""
    cells, row_below = _cells(text), _cells(below)
    is_three_numbers = len(cells) == 3 and all(map(NUMBER.fullmatch, cells))
    if at_top and is_three_numbers and len(row_below) > 3 and str(len(row_below)) in cells[:2]:
        text = " ".join(cells[:2])
    match = SIZE.fullmatch(text.replace('"', "").strip().rstrip(PADDING))
    if not match or (not match[2] and len(match[1]) >= SHORTEST_SIDE):
        return None
    # A spreadsheet pads a size to the grid's width, and a row whose water is empty looks the same.
    if len(cells) >= SHORTEST_SIDE and "" in cells and not (at_top and match[2] and cells[1]):
        return None
    return int(match[1]), int(match[2] or match[1])


def _without_padding(rows: list[Row]) -> list[Row]:
    """Where water has a mark, empty cells at the ends of a row are only a spreadsheet's padding."""
    if not any(cell and cell in WATER for row in rows for cell in row.cells):
        return rows
    filled = [[place for place, cell in enumerate(row.cells) if cell] for row in rows]
    left = min(places[0] for places in filled if places)
    return [
        Row(row.line, row.cells[left : places[-1] + 1])
        for row, places in zip(rows, filled, strict=True)
        if places
    ]


def _grids(size: Size | None, rows: list[Row]) -> list[list[Row]]:
    blocks = _blocks(rows)
    if size is None:
        return [
            grid
            for _, alike in groupby(blocks, key=lambda block: len(block[0].cells))
            for grid in _told_apart(list(alike))
        ]
    _check_size_at(size.line, *size.sides)
    # Some write the rows first and some the columns. The grid itself shows which.
    for grids in ([rows], blocks):
        if rows and all(sorted(_sides(grid)) == sorted(size.sides) for grid in grids):
            return grids
    found = "the grid below is {}x{}".format(*_sides(rows)) if rows else "no grid follows"
    raise LineError(size.line, "the size is given as {}x{}, but {}".format(*size.sides, found))


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """Rows split at blank lines. In double-spaced text it takes more than one to split them."""
    spacing = min((below.line - above.line for above, below in pairwise(rows)), default=1)
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or row.line - blocks[-1][-1].line > spacing:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _told_apart(blocks: list[list[Row]]) -> list[list[Row]]:
    """Blocks of one width are several grids, or one with stray blank lines."""
    width, joined = len(blocks[0][0].cells), [row for block in blocks for row in block]
    if all(len(block) == width for block in blocks):
        return blocks
    if len(joined) == width or sum(len(block) >= SHORTEST_SIDE for block in blocks) < 2:
        return [joined]
    raise LineError(
        blocks[1][0].line,
        "the blank line above may start a new grid or lie inside one: "
        "put a line such as 10x7, with its size, above each grid",
    )


def _sides(grid: list[Row]) -> tuple[int, int]:
    widths = [len(row.cells) for row in grid]
    width = max(dict.fromkeys(widths), key=widths.count)
    for line, cells in grid:
        if len(cells) != width:
            raise LineError(line, f"this row has {len(cells)} cells, but others have {width}")
    return width, len(grid)


def _check_size_at(line: int, width: int, height: int) -> None:
    try:
        check_size(width, height)
    except InputError as error:
        raise LineError(line, str(error)) from None


def _board(grid: list[Row]) -> Puzzle:
    for line, cells in grid:
        for column, cell in enumerate(cells, 1):
            if not _is_cell(cell):
                raise LineError(
                    line, f"column {column} holds {brief(cell)}, not a number, `?` or water (. - 0)"
                )
    width, height = _sides(grid)
    _check_size_at(grid[0].line, width, height)
    islands = {
        place: None if cell == "?" else int(cell)
        for place, cell in enumerate(cell for row in grid for cell in row.cells)
        if cell not in WATER
    }
    return imported_board(width, height, islands)

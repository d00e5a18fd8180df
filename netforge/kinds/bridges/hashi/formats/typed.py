"""Hashi typed as a grid of digits, or saved from a spreadsheet."""

from __future__ import annotations

import re
from itertools import dropwhile
from reprlib import repr as brief

from netforge.core.errors import InputWarning
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.formats.boards import (
    LETTERS,
    check_size,
    edge_warning,
    imported_board,
)
from netforge.kinds.bridges.terms import USUAL_BRIDGES
from netforge.kinds.interface.formats import LineError, Passage, Placed, Said
from netforge.kinds.text_grids import (
    DELIMITER,
    FEWEST_CELLS,
    PADDING,
    GridLine,
    Size,
    cells_in,
    check_at,
    grids,
    sections,
    sides_of,
)

WATER = frozenset((*".-0_·–—•∙⋅・□", ""))
LONE_WATER = frozenset("*~xX")  # water only in a grid with no other, where it can mean nothing else
NUMBER = re.compile(r"[0-9]{1,2}")
SPREADSHEET_ERROR = re.compile(r"\s*#[A-Z/0]+[!?]?[,;\t]")  # such as #REF!, which is no comment
LEADING_CELLS = re.compile(r"\s*((?:[0-9?.] ?){3,}+)\s*(#|//)?")


def is_row(text: str, said: Said) -> bool:
    """Say whether a line that looks like a title or comment is a row, even a damaged one."""
    if text.lstrip().startswith(("#", "//")) and not SPREADSHEET_ERROR.match(text):
        return False
    if _is_row_with_remark(text):
        return True
    cells = cells_in(text)
    if DELIMITER.search(text):
        clear = sum(cell in (".", "-", "?") or bool(NUMBER.fullmatch(cell)) for cell in cells)
        return len(cells) > 3 and clear > 1
    if len(cells) < 3 or not all(map(_is_cell, cells)):
        return False
    if not any(cell in LETTERS for cell in cells):
        return "x" in text.lower()
    if not (text.islower() or text.isupper()):
        return False
    return cells.count(".") > 1 or (_takes_letters(said) and not text.strip().isalpha())


def _is_row_with_remark(text: str) -> bool:
    """`2..3. top` and `2.3 # top` are rows with remarks, but `2.3 Easy` is a heading."""
    match = LEADING_CELLS.match(text)
    cells = match[1].replace(" ", "") if match else ""
    return bool(match and "." in cells and (match[2] or (".." in cells and cells.strip("."))))


def resembles(passage: Passage) -> bool:
    rows = (cells_in(text) for _, text in passage)
    has_row = any(cells and all(map(_is_cell, cells)) for cells in rows)
    return has_row and any(mark.isalnum() or mark == "?" for _, text in passage for mark in text)


def read(passage: Passage, said: Said) -> Placed:
    passage = list(dropwhile(lambda line: not line[1].strip(PADDING), passage))
    texts = dict(passage)
    placed: Placed = []
    for size, rows in sections(_without_rulers(_with_commas_for_tabs(passage)), cells_in):
        if size:
            check_at(size.line, check_size, *size.sides)
        for grid in grids(size, _without_padding(rows, size)):
            if not size:
                _refuse_column_numbers(grid[0])
            puzzle = board_in(grid, said)
            counted = cells_in(texts[size.line])[2:] if size else []
            if counted != [str(len(puzzle["islands"]))]:  # Only a Hashi has islands to count.
                placed += _dry_warning(grid[0].line, puzzle, said)
            if not size and any("" in row.cells for row in grid):
                placed += edge_warning(grid[0].line, puzzle)
            placed.append((grid[0].line, puzzle))
    return placed


def board_in(grid: list[GridLine], said: Said) -> Puzzle:
    marks = {cell for row in grid for cell in row.cells}
    water = WATER
    if not marks & WATER and len(marks & LONE_WATER) == 1:
        water = LONE_WATER
    numbers = [
        None if cell in water else _number(cell, line, column, said)
        for line, cells in grid
        for column, cell in enumerate(cells, 1)
    ]
    width, height = sides_of(grid)
    check_at(grid[0].line, check_size, width, height)
    cells = (cell for row in grid for cell in row.cells)
    islands = {at: numbers[at] for at, cell in enumerate(cells) if cell not in water}
    return imported_board(width, height, islands, said)


def _dry_warning(line: int, board: Puzzle, said: Said) -> Placed:
    """Net is often stored as a table of its tiles' types or turns, where few cells hold a 0."""
    numbers = [number or 0 for _, _, number in board["islands"]]
    if 3 * len(numbers) <= 2 * board["width"] * board["height"] or said.get("kind") == "hashi":
        return []
    net = "Net is not read from tables of digits: give a game ID, or box-drawing characters"
    if said.get("kind"):
        raise LineError(line, net)
    doubt = f"this grid has hardly any water, so it may not be a Hashi. {net}"
    if max(numbers) > 4 * board["max_bridges"]:
        raise LineError(line, f"no island can be {max(numbers)}, and {doubt}")
    return [(line, InputWarning(doubt))]


def _refuse_column_numbers(top: GridLine) -> None:
    """A data frame numbers its columns, which would pass for a row of islands."""
    labels = top.cells[top.cells[0] == "" :]
    counts = ([str(first + n) for n in range(len(labels))] for first in (0, 1))
    if len(top.cells) > FEWEST_CELLS and labels in counts:
        raise LineError(
            top.line,
            "this row counts up as column numbers do: delete it and any row numbers, "
            "or, if these are islands, put the grid's size above it, such as 10x7",
        )


def _number(cell: str, line: int, column: int, said: Said) -> int | None:
    if cell == "?":
        return None
    if NUMBER.fullmatch(cell):
        return int(cell)
    if cell not in LETTERS:
        reason = "not a number, `?` or water (. - 0)"
    elif _takes_letters(said):
        return LETTERS[cell]
    else:
        reason = f"which is an island of {LETTERS[cell]} only with --bridges 3 or 4"
    raise LineError(line, f"column {column} holds {brief(cell)}, {reason}")


def _takes_letters(said: Said) -> bool:
    return bool(said.get("bridges", USUAL_BRIDGES) > USUAL_BRIDGES)


def _is_cell(cell: str) -> bool:
    is_mark = cell in WATER or cell in LONE_WATER or cell in LETTERS or cell == "?"
    return is_mark or bool(NUMBER.fullmatch(cell))


def _with_commas_for_tabs(passage: Passage) -> Passage:
    """Where tabs split the cells, those at a row's ends are cells too, and not stray space."""
    texts = [text.strip() for _, text in passage]
    is_one_column = all(map(_is_cell, texts[1:]))  # the first line may give the size
    if is_one_column or any("\t" in text for text in texts):
        return [(line, text.replace("\t", ",")) for line, text in passage]
    return passage


def _without_rulers(passage: Passage) -> Passage:
    """A line of dashes is a row of water only where the grid uses dashes, or has no other mark."""
    others = [(line, text) for line, text in passage if not text.strip() or text.strip().strip("-")]
    marks = set("".join(text for _, text in others))
    return others if "-" not in marks and marks & {".", "0", *"*~"} else passage


def _without_padding(rows: list[GridLine], size: Size | None) -> list[GridLine]:
    """Drop the empty cells that a spreadsheet adds round a grid, where they cannot be water."""
    filled = [[place for place, cell in enumerate(row.cells) if cell] for row in rows]
    if not any(filled):
        return rows
    left = min(places[0] for places in filled if places)
    if any(cell and cell in WATER for row in rows for cell in row.cells):
        return [
            GridLine(row.line, row.cells[left : places[-1] + 1])
            for row, places in zip(rows, filled, strict=True)
            if places
        ]
    if size is None or any(len(row.cells) != len(rows[0].cells) for row in rows):
        return rows
    # Empty cells are water here, so only the size line can say where the grid ends.
    right = max(places[-1] for places in filled if places) + 1
    used = [at for at, places in enumerate(filled) if places]
    top, bottom = used[0], used[-1] + 1
    if sorted(size.sides) == sorted((len(rows[0].cells), len(rows))):
        return rows
    for x, y in ((0, 0), (left, top)):
        for width, height in (size.sides, size.sides[::-1]):
            if right <= x + width <= len(rows[0].cells) and bottom <= y + height <= len(rows):
                return [
                    GridLine(line, cells[x : x + width]) for line, cells in rows[y : y + height]
                ]
    return rows

"""Net typed in box-drawing characters, one a tile."""

from __future__ import annotations

import re
from reprlib import repr as brief

from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.formats import LineError, Passage, Placed, Said
from netforge.kinds.net.formats.boards import check_size, imported_board
from netforge.kinds.net.grids.grid import shared_grid
from netforge.kinds.text_grids import (
    DELIMITER,
    PADDING,
    GridLine,
    cells_in,
    check_at,
    grids,
    sections,
    sides_of,
)

# Light, heavy, double and rounded lines. A character's place is its mask, in Tatham's bits.
STYLES = (".╶╵└╴─┘┴╷┌│├┐┬┤┼", "·╺╹┗╸━┛┻╻┏┃┣┓┳┫╋", "...╚.═╝╩.╔║╠╗╦╣╬", "...╰..╯..╭..╮...")
MASKS = {mark: mask for style in STYLES for mask, mark in enumerate(style)} | {".": 0, "": 0}
COMPUTER = re.compile("[╴-╻]")
TILE = re.compile("[─-╿]")
# The frames and rulers that decorate a file are made of these lines.
FRAME = re.compile(r"[─━═\s,;]*|[│┃║\s]*|\s*[─-╿]?(?:[─━═]{2,}+[─-╿]?)+[\s,;]*")
CLOSED_FRAME = re.compile("[┌┏╔╭].*[┘┛╝╯]", re.DOTALL)


def resembles(passage: Passage) -> bool:
    """A board with loops may have no computer, and then only its rows tell it from a frame."""
    rows = [text for _, text in passage if TILE.search(text)]
    if any(map(COMPUTER.search, rows)):
        return True
    is_all_tiles = len(rows) > 1 and not any(mark.isalnum() for text in rows for mark in text)
    is_frame = all(map(FRAME.fullmatch, rows))
    return is_all_tiles and (not is_frame or bool(CLOSED_FRAME.fullmatch("".join(rows).strip())))


def read(passage: Passage, said: Said) -> Placed:
    drawn = [text.rstrip() for _, text in passage if TILE.search(text)]
    indent = min(len(text) - len(text.lstrip()) for text in drawn)
    # Were every other column empty, no tile could reach the one beside it.
    step = 1 if any(text[indent + 1 :: 2].strip() for text in drawn) else 2
    has_gaps = any(" " in text[indent::step] for text in drawn)
    width = max(len(text[indent::step]) for text in drawn)

    def split(text: str) -> list[str]:
        if DELIMITER.search(text.strip()):
            return cells_in(text)
        cells = text.rstrip()[indent::step]
        return [cell.strip() for cell in (cells.ljust(width) if has_gaps else cells)]

    return [
        (grid[0].line, _board(grid, said))
        for size, rows in sections([row for row in passage if row[1].strip(PADDING)], split)
        for grid in grids(size, rows)
    ]


def _board(grid: list[GridLine], said: Said) -> Puzzle:
    for line, cells in grid:
        for column, cell in enumerate(cells, 1):
            if cell not in MASKS:
                reason = f"column {column} holds {brief(cell)}, not a tile such as ╶ ─ └ ├ or `.`"
                raise LineError(line, reason)
    width, height = sides_of(grid)
    check_at(grid[0].line, check_size, width, height)
    masks = [MASKS[cell] for row in grid for cell in row.cells]
    mode = said.get("mode")
    return imported_board(shared_grid("square", width, height, mode == "torus"), masks, mode)

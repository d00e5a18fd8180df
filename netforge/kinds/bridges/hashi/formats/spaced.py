"""Hashi typed with a space for water, so that each character is a cell."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from netforge.kinds.bridges.hashi.formats.boards import check_size, edge_warning
from netforge.kinds.bridges.hashi.formats.typed import board_in
from netforge.kinds.interface.formats import LineError, Passage, Placed, Said
from netforge.kinds.text_grids import SIZE_COMMENT, GridLine, Size, check_at, size_in

ROW = re.compile(r"[1-9a-gA-G? \xa0]*")
GAP = re.compile(r"\S\s{2,}\S|^\s+\S")
CLEAR_SIZE = re.compile(rf"\s*[0-9]+ *[xX×] *[0-9]+\s*|{SIZE_COMMENT.pattern}")


def resembles(passage: Passage) -> bool:
    """Spaces are water, unless they only stand between the cells of a full grid."""
    texts = [text for _, text in passage if not CLEAR_SIZE.fullmatch(text)]
    while texts and (not texts[0].strip() or (size_in(texts[0]) and "0" in texts[0])):
        del texts[0]
    if not all(map(ROW.fullmatch, texts)) or not any(map(str.strip, texts)):
        return False
    while not texts[-1].strip():
        del texts[-1]
    if len(texts[0]) > 2 and " " * len(texts[0]) in texts and len(set(map(len, texts))) == 1:
        return True
    rows = [text for text in texts if text.strip()]
    rows = rows[1:] if size_in(rows[0]) else rows
    columns = {tuple(word.end() for word in re.finditer(r"\S+", row)) for row in rows}
    counts = set(map(len, columns))
    is_staggered = len({ends[0] for ends in columns}) > 1 or any(map(GAP.search, rows))
    return len(counts) > 1 and is_staggered


def read(passage: Passage, said: Said) -> Placed:
    placed: Placed = []
    for size, lines in _sections(passage):
        for grid in [_fitted(size, lines)] if size else _rectangles(lines):
            rows = [GridLine(line, [cell.strip() for cell in text]) for line, text in grid]
            puzzle = board_in(rows, said)
            if not size:
                placed += edge_warning(rows[0].line, puzzle)
            placed.append((rows[0].line, puzzle))
    return placed


def _sections(passage: Passage) -> Iterator[tuple[Size | None, Passage]]:
    """`7 9` could be a row, so it is a size only at the top, and above rows of another length."""
    filled = [(line, text) for line, text in passage if text.strip()]
    is_even = len({len(text) for _, text in filled}) == 1
    size: Size | None = None
    lines: Passage = []
    for line, text in passage:
        may_be_size = CLEAR_SIZE.fullmatch(text) or (line == filled[0][0] and not is_even)
        if may_be_size and (sides := size_in(text)) and not GAP.search(text.lstrip()):
            if size or any(text.strip() for _, text in lines):
                yield size, lines
            size, lines = Size(line, sides), []
        else:
            lines.append((line, text))
    yield size, lines


def _fitted(size: Size, lines: Passage) -> Passage:
    """Editors strip the spaces from the ends of lines, and the size puts them back."""
    check_at(size.line, check_size, *size.sides)
    used = [at for at, (_, text) in enumerate(lines) if text.strip()]
    if not used:
        raise size.mismatch("no grid follows")
    right, bottom = max(len(text.rstrip()) for _, text in lines), used[-1] + 1
    for width, height in (size.sides, size.sides[::-1]):
        top = max(0, bottom - height)
        if right <= width and top <= used[0]:
            rows = [*lines[top:bottom], *[(size.line, "")] * (top + height - bottom)]
            return [(line, text.rstrip().ljust(width)) for line, text in rows]
    raise size.mismatch(f"with a space for water the grid below is {right}x{bottom - used[0]}")


def _rectangles(lines: Passage) -> list[Passage]:
    """With no size, rows must be written out in full, or an empty line could be a row or a gap."""
    runs = [list(run) for _, run in groupby(lines, key=lambda line: len(line[1]))]
    grids = [run for run in runs if any(text.strip() for _, text in run)]
    has_full_blank_row = any(not text.strip() for grid in grids for _, text in grid)
    if any(len(grid) < 3 for grid in grids) or (len(grids) > 1 and not has_full_blank_row):
        raise LineError(
            grids[0][0][0],
            "its water seems to be spaces, but its rows differ in length: "
            "put a line such as 10x7, with its size, above each grid",
        )
    return grids

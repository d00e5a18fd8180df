"""Where the grids are in a passage of text, whatever their cells hold: size lines, rows, gaps."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from netforge.core.errors import InputError
from netforge.kinds.interface.formats import LineError, Passage

FEWEST_CELLS = 3  # a shorter line of numbers is a size, and fewer rows are no grid of their own
MOST_ROWS = 256
DELIMITER = re.compile(r"[,;\t|]")
PADDING = " \xa0,;\t|"
SIZE = re.compile(r"([0-9]{1,20})(?:(?: *[x×] *|[ ,;\t]+)([0-9]{1,20}))?", re.IGNORECASE)
SIZE_COMMENT = re.compile(r"\s*#\s*([0-9]{1,20}):([0-9]{1,20}) *\((xy|plain)\)[\s,;]*")
WHOLE_WITH_POINT = re.compile(r"(?<![0-9.])([0-9]+)(?:\.0+|(?:\.0+)?[eE]\+00)(?![0-9.eE])")
BRACKETED = re.compile(r"\s*[\[(]++([^\[\]()]*+)[\])]++[,;]?\s*")  # A program prints a row so.
COUNT = re.compile(r"[0-9]{1,5}")

Splitter = Callable[[str], list[str]]


class GridLine(NamedTuple):
    line: int
    cells: list[str]


class Size(NamedTuple):
    """A size may give the rows first or the columns. The grid itself shows which."""

    line: int
    sides: tuple[int, int]

    def mismatch(self, found: str) -> LineError:
        return LineError(self.line, "the size is given as {}x{}, but {}".format(*self.sides, found))


def cells_in(text: str) -> list[str]:
    text = text.replace('"', "").replace("…", "...")  # as spreadsheets and word processors leave it
    if bracketed := BRACKETED.fullmatch(text):
        text = bracketed[1].replace("'", "")
    if DELIMITER.search(text.strip()):
        return [cell.strip() for cell in DELIMITER.split(_without_points(text))]
    words = text.split()
    return _without_points(text).split() if len(words) != 1 else list(words[0])


def _without_points(text: str) -> str:
    """For 2, a data frame may write 2.0, NumPy 2.000e+00, and a spreadsheet 2E+00."""
    return WHOLE_WITH_POINT.sub(r"\1", text) if ".0" in text or "+00" in text else text


def size_in(text: str) -> tuple[int, int] | None:
    """Read the sides that a line would give as a size: `7`, `7x9`, `7 9` or `# 7:9 (plain)`."""
    text = text.replace('"', "").strip()
    match = SIZE_COMMENT.fullmatch(text) or SIZE.fullmatch(text.rstrip(PADDING))
    return (int(match[1]), int(match[2] or match[1])) if match else None


def sections(passage: Passage, split: Splitter) -> Iterator[tuple[Size | None, list[GridLine]]]:
    """Yield each line that gives a size, with the rows under it."""
    lines = [(line, text) for line, text in passage if text.strip()]
    size: Size | None = None
    rows: list[GridLine] = []
    lacks_a_side, run = False, 0
    for at, (line, text) in enumerate(lines):
        below = [text for _, text in lines[at + 1 : at + 3]]
        if sides := _stated_sides(text, below, not rows):
            is_one_number = text.strip(PADDING + '"').isdigit()
            if size and lacks_a_side and is_one_number and not rows:
                size, lacks_a_side = Size(size.line, (size.sides[0], sides[0])), False
                continue
            if rows or size:
                yield size, rows
            size, rows, lacks_a_side = Size(line, sides), [], is_one_number
        else:
            rows.append(GridLine(line, split(text)))
            follows = len(rows) > 1 and rows[-2].line == line - 1
            run = run * follows + 1 if text.strip(PADDING) else 0
            if run > MOST_ROWS:
                raise LineError(line, f"this grid is past the limit of {MOST_ROWS} rows")
    if rows or size:
        yield size, rows


def _stated_sides(text: str, below: list[str], at_top: bool) -> tuple[int, int] | None:
    """A size may also count the clues, as `7 9 15`, where the row below shows it is no row."""
    cells = cells_in(text)
    if at_top and len(cells) == FEWEST_CELLS and all(map(COUNT.fullmatch, cells)):
        widths = [len(cells_in(row)) for row in below]
        if text.strip().isdigit():  # a side of 100 or more
            return size_in(text) if max(widths, default=0) >= 100 else None
        if widths and widths[0] > FEWEST_CELLS and str(widths[0]) in cells[:2]:
            return int(cells[0]), int(cells[1])
    if len(cells) >= FEWEST_CELLS and text.strip(PADDING + '"').isdigit():
        return None
    # A spreadsheet pads a size to the grid's width, and a row of empty cells looks the same.
    if len(cells) >= FEWEST_CELLS and "" in cells and not (at_top and cells[0]):
        return None
    if "" in cells[:2] and cells[0].isdigit() and len(cells) >= FEWEST_CELLS:
        return None
    return size_in(text)


def grids(size: Size | None, rows: list[GridLine]) -> list[list[GridLine]]:
    """Cut a section's rows into one grid or several."""
    blocks = _blocks(rows)
    if size is None:
        return [
            grid
            for _, alike in groupby(blocks, key=lambda block: len(block[0].cells))
            for grid in _told_apart(list(alike))
        ]
    for found in ([rows], blocks):
        if rows and all(sorted(sides_of(grid)) == sorted(size.sides) for grid in found):
            return found
    raise size.mismatch(
        "the grid below is {}x{}".format(*sides_of(rows)) if rows else "no grid follows"
    )


def _blocks(rows: list[GridLine]) -> list[list[GridLine]]:
    """Split rows at blank lines. In double-spaced text it takes more than one to split them."""
    spacing = min((below.line - above.line for above, below in pairwise(rows)), default=1)
    blocks: list[list[GridLine]] = []
    for row in rows:
        if not blocks or row.line - blocks[-1][-1].line > spacing:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _told_apart(blocks: list[list[GridLine]]) -> list[list[GridLine]]:
    """Blocks of one width are several grids, or one with stray blank lines."""
    width, joined = len(blocks[0][0].cells), [row for block in blocks for row in block]
    if all(len(block) == width for block in blocks):
        return blocks
    if len(joined) == width or sum(len(block) >= FEWEST_CELLS for block in blocks) < 2:
        return [joined]
    raise LineError(
        blocks[1][0].line,
        "the blank line above may start a new grid or lie inside one: "
        "put a line such as 10x7, with its size, above each grid",
    )


def sides_of(grid: list[GridLine]) -> tuple[int, int]:
    widths = [len(row.cells) for row in grid]
    width = max(dict.fromkeys(widths), key=widths.count)
    for line, cells in grid:
        if len(cells) != width:
            raise LineError(line, f"this row has {len(cells)} cells, but others have {width}")
    return width, len(grid)


def check_at(line: int, check: Callable[[int, int], None], width: int, height: int) -> None:
    """Run a kind's check of a size, and blame this line."""
    try:
        check(width, height)
    except InputError as error:
        raise LineError(line, str(error)) from None

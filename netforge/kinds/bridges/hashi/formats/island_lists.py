"""Hashi as a list of islands, one `x,y,number` a line."""

from __future__ import annotations

import re
from typing import NamedTuple

from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.formats.boards import check_size, edge_warning, imported_board
from netforge.kinds.bridges.terms import SHORTEST_SIDE
from netforge.kinds.interface.formats import LineError, Passage, Placed, Said
from netforge.kinds.text_grids import (
    DELIMITER,
    PADDING,
    SIZE_COMMENT,
    Size,
    cells_in,
    check_at,
    size_in,
)

ISLAND = re.compile(r"([0-9]{1,9}),([0-9]{1,9}),([0-9]{1,9}|\?)")
ACROSS, DOWN = ("x", "col", "column"), ("y", "row")
NUMBER = ("number", "num", "n", "value", "clue", "bridges", "count")
NO_NUMBER = re.compile(r"nan|inf|null|none|n/a|#.*", re.IGNORECASE)


class Columns(NamedTuple):
    used: tuple[int, int, int]  # where x, y and the number stand in a line
    total: int


class Island(NamedTuple):
    x: int
    y: int
    number: int | None
    line: int


def claims_line(text: str) -> bool:
    """A heading is no title, and nor is an island with a word for one of its numbers."""
    fields = _fields(text)
    if len(fields) == 3 and DELIMITER.search(text) and sum(map(str.isdigit, fields)) == 2:
        return fields[0].isdigit() or bool(NO_NUMBER.fullmatch(fields[0]))
    return _heading(text) is not None


def _fields(text: str) -> list[str]:
    text = text.lstrip().rstrip(PADDING).strip("()[]").rstrip(PADDING)
    return cells_in(text) if DELIMITER.search(text) else text.split()


def _heading(text: str) -> Columns | None:
    names = _fields(text.lower().lstrip("# "))
    across, down, number = (
        [at for at, name in enumerate(names) if name in known] for known in (ACROSS, DOWN, NUMBER)
    )
    if len(across) != 1 or len(down) != 1:
        return None
    if len(names) == 3:
        number = [3 - across[0] - down[0]]
    return Columns((across[0], down[0], number[0]), len(names)) if len(number) == 1 else None


def _island(text: str, columns: Columns | None = None) -> re.Match[str] | None:
    fields = _fields(text)
    if columns and max(columns.used) < len(fields) <= columns.total:
        fields = [fields[at] for at in columns.used]
    return ISLAND.fullmatch(",".join(fields))


def is_announced(passage: Passage) -> bool:
    """Say whether a heading calls this passage a list of islands."""
    return any(
        _heading(text) or ("(xy)" in text and SIZE_COMMENT.fullmatch(text))
        for _, text in passage[:4]
    )


def resembles(passage: Passage) -> bool:
    """A list with no heading must be well formed, as a grid three wide looks much the same."""
    if is_announced(passage):
        return True
    places: set[tuple[str, str]] = set()
    for _, text in passage:
        if match := _island(text):
            if match[3] == "0" or (match[1], match[2]) in places:
                return False
            places.add((match[1], match[2]))
        elif text.strip(PADDING) and (places or not size_in(text)):
            return False
    return len(places) > 1


def read(passage: Passage, said: Said) -> Placed:
    size: Size | None = None
    islands: list[Island] = []
    placed: Placed = []
    columns: Columns | None = None
    for line, text in passage:
        if match := _island(text, columns):
            number = None if match[3] == "?" else int(match[3])
            islands.append(Island(int(match[1]), int(match[2]), number, line))
        elif text.strip(PADDING):
            heading, sides = _heading(text), size_in(text)
            if not heading and not sides:
                raise LineError(line, "in a list of islands, each line must be x,y,number")
            if islands:
                placed += _board(size, islands, said)
                size, islands = None, []
            size = Size(line, sides) if sides else size
            columns = heading or columns
    if not islands:
        raise LineError(passage[-1][0], "no islands follow")
    return placed + _board(size, islands, said)


def _board(size: Size | None, islands: list[Island], said: Said) -> Placed:
    first, *others = islands
    # `7 9 15` above 15 islands: as an island it would share no row or column with any other.
    is_beyond = all(island.x < first.x and island.y < first.y for island in others)
    if others and not size and first.number == len(others) and is_beyond:
        size, islands = Size(first.line, (first.x, first.y)), others
    line = islands[0].line
    width, height, origin = _frame(size, islands)
    check_at(size.line if size else line, check_size, width, height)
    numbers: dict[int, int | None] = {}
    for x, y, number, at in sorted(islands, key=lambda island: (island.y, island.x, island.line)):
        cell = (y - origin) * width + x - origin
        if cell in numbers:
            raise LineError(at, f"there is already an island at {x},{y}")
        numbers[cell] = number
    puzzle: Puzzle = imported_board(width, height, numbers, said)
    return [*([] if size else edge_warning(line, puzzle)), (line, puzzle)]


def _frame(size: Size | None, islands: list[Island]) -> tuple[int, int, int]:
    """Work out the width, the height, and the number of the first row and column."""
    right, bottom = max(island.x for island in islands), max(island.y for island in islands)
    if size is None:
        return max(right + 1, SHORTEST_SIDE), max(bottom + 1, SHORTEST_SIDE), 0
    may_count_from_one = all(island.x and island.y for island in islands)
    for origin in range(1 + may_count_from_one):
        for width, height in (size.sides, size.sides[::-1]):
            if right < width + origin and bottom < height + origin:
                return width, height, origin
    raise size.mismatch(f"the islands reach as far as {right},{bottom}")

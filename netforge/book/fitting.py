"""How many boards go on a page, in what rows and columns, and at what size."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from netforge.book.page import Frame
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.drawing.lengths import MM
from netforge.drawing.shapes import Picture, smallest_type
from netforge.kinds import kind_named
from netforge.kinds.interface.picture import Style

_MOST_EACH_WAY = 10


class Grid(NamedTuple):
    per_page: int
    cell: float
    columns: int
    rows: int


class Needs(NamedTuple):
    """The room that one board takes beside its picture."""

    key: str  # the recipe's, for how many go on a page
    least_cell: float
    gap: float
    caption_width: float
    caption_height: float
    heading_height: float = 0  # once on a page


class Fitting:
    """The ways in which boards of one size go on a page."""

    def __init__(self, frame: Frame, name: str, board: Picture, needs: Needs) -> None:
        self.frame, self.name, self.board, self.needs = frame, name, board, needs
        self.least_cell = frame.legible_scale(board, needs.least_cell)

    def best(self, count: int, per_page: int | None, largest_cell: float = math.inf) -> Grid:
        """Choose the grid with the largest cells for `per_page`, or else for as many as will go."""
        grids = [g._replace(cell=min(g.cell, largest_cell)) for g in self._grids(self.frame)]
        most = max((grid.per_page for grid in grids), default=0)
        if most < (per_page or 1):
            raise self._refusal(most, per_page or 1)
        wanted = per_page or min(most, count)
        roomy = (grid for grid in grids if grid.per_page >= wanted)
        best = max(roomy, key=lambda grid: (grid.cell, -grid.per_page, grid.rows))
        return best._replace(per_page=wanted, cell=max(best.cell, self.least_cell))

    def slot(self, frame: Frame, columns: int, rows: int) -> tuple[float, float]:
        gap, height = self.needs.gap, frame.height - self.needs.heading_height
        return (frame.width + gap) / columns - gap, (height + gap) / rows - gap

    def _grids(self, frame: Frame) -> Iterator[Grid]:
        for columns in range(1, _MOST_EACH_WAY + 1):
            for rows in range(1, _MOST_EACH_WAY + 1):
                width, height = self.slot(frame, columns, rows)
                height -= self.needs.caption_height
                cell = min(width / self.board.width, height / self.board.height)
                if cell >= self.least_cell and width >= self.needs.caption_width:
                    yield Grid(columns * rows, cell, columns, rows)

    def _refusal(self, most: int, wanted: int) -> InputError:
        frame, needs = self.frame, self.needs
        trim = frame.roomier_trim(lambda f: any(g.per_page >= wanted for g in self._grids(f)))
        remedy = " or ".join(filter(None, (f"{needs.key} = {most}" if most else None, trim)))
        if needs.caption_width > frame.width:
            return InputError(
                f"the [words] around a board are too long for {frame.trim.name}: "
                f"shorten them{f', or use {trim}' if trim else ''}"
            )
        boards = self.name + (f", {wanted} to a page," if wanted > 1 else "")
        need = f"cells of {needs.least_cell / MM:.0f} mm"
        if self.least_cell > needs.least_cell:
            need = f"numbers of {frame.least_type:g} pt"
        return InputError(
            f"{boards} does not fit a {frame.trim.name} page with {need}: "
            f"use {remedy or 'a smaller size, since no usual trim is large enough'}"
        )


def board_of(puzzle: Puzzle, style: Style) -> Picture:
    return kind_named(puzzle["kind"]).picture.picture(puzzle, style, solved=style == "key")


def finest_board(puzzles: Sequence[Puzzle], style: Style) -> Picture:
    """Draw the board with the smallest numbers, which a two-digit clue makes smaller."""
    first = board_of(puzzles[0], style)
    if smallest_type(first) == math.inf:
        return first
    return min((board_of(puzzle, style) for puzzle in puzzles), key=smallest_type)

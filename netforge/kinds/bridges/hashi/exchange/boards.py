"""What Hashi's outside formats share: cells in reading order, with letters for runs of water."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from netforge.core.errors import InputError, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.graph import LONGEST_IMPORTED_SIDE, SHORTEST_SIDE
from netforge.kinds.bridges.terms import USUAL_BRIDGES
from netforge.kinds.interface.exchange import check_sides

Islands = Mapping[int, int | None]  # each island's number by its cell, in reading order


def check_size(width: int, height: int) -> None:
    check_sides(width, height, SHORTEST_SIDE, LONGEST_IMPORTED_SIDE)


def imported_board(
    width: int, height: int, islands: Islands, max_bridges: int = USUAL_BRIDGES
) -> Puzzle:
    return {
        "width": width,
        "height": height,
        "max_bridges": max_bridges,
        "islands": [[cell % width, cell // width, number] for cell, number in islands.items()],
    }


class Alphabet(NamedTuple):
    program: str
    numbers: Mapping[str, int | None]
    runs: str  # the letters for 1, 2, 3... cells of water

    def decode(self, text: str, width: int, height: int, whole: bool) -> Islands:
        """Unless it must be `whole`, the text may leave out the last run of water."""
        islands, cell = {}, 0
        for place, letter in enumerate(text, 1):
            if letter in self.numbers:
                islands[cell] = self.numbers[letter]
                cell += 1
            elif letter in self.runs:
                cell += 1 + self.runs.index(letter)
            else:
                raise InputError(
                    f"character {place} of its cells, {letter!r}, is neither an island nor water"
                )
        if cell > width * height or (whole and cell < width * height):
            raise InputError(f"{width}x{height} needs {width * height} cells, but it has {cell}")
        return islands

    def encode(self, puzzle: Puzzle) -> str:
        letters = {number: letter for letter, number in self.numbers.items()}
        parts, cell = [], 0
        for x, y, number in puzzle["islands"]:
            if number not in letters:
                clue = "?" if number is None else number
                raise WorkError(f"{self.program} cannot hold an island marked {clue}")
            here = y * puzzle["width"] + x
            parts += [self._water(here - cell), letters[number]]
            cell = here + 1
        return "".join(parts) + self._water(puzzle["width"] * puzzle["height"] - cell)

    def _water(self, cells: int) -> str:
        full_runs, rest = divmod(cells, len(self.runs))
        return self.runs[-1] * full_runs + (self.runs[rest - 1] if rest else "")

"""What Hashi's outside formats share: cells in reading order, with letters for runs of water."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from netforge.core.errors import InputError, InputWarning, WorkError
from netforge.core.puzzle import Puzzle
from netforge.kinds.bridges.hashi.graph import LONGEST_IMPORTED_SIDE
from netforge.kinds.bridges.terms import SHORTEST_SIDE, USUAL_BRIDGES
from netforge.kinds.interface.formats import Placed, Said, check_sides

Islands = Mapping[int, int | None]  # each island's number by its cell, in reading order

LETTERS = {letter: int(letter, 17) for letter in "abcdefgABCDEFG"}  # for the islands above 9


def check_size(width: int, height: int) -> None:
    check_sides(width, height, SHORTEST_SIDE, LONGEST_IMPORTED_SIDE)


def imported_board(width: int, height: int, islands: Islands, said: Said) -> Puzzle:
    return {
        "width": width,
        "height": height,
        "max_bridges": said.get("bridges", USUAL_BRIDGES),
        "islands": [[cell % width, cell // width, number] for cell, number in islands.items()],
    }


def edge_warning(line: int, board: Puzzle) -> Placed:
    """Warn of empty edges, on a board with no stated size and no mark for its water."""
    columns, rows = ({island[axis] for island in board["islands"]} for axis in (0, 1))
    width, height = board["width"], board["height"]
    edges = {
        "left": 0 in columns,
        "right": width - 1 in columns,
        "top": 0 in rows,
        "bottom": height - 1 in rows,
    }
    empty = [edge for edge, is_reached in edges.items() if not is_reached]
    if not empty or not columns:
        return []
    which = f"{' and '.join(empty)} {'edges are' if empty[1:] else 'edge is'}"
    span = (max(max(used) - min(used) + 1, SHORTEST_SIDE) for used in (columns, rows))
    reason = f"it is read as {width}x{height}, but its {which} empty: "
    return [(line, InputWarning(reason + "a size line such as {}x{} settles it".format(*span)))]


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

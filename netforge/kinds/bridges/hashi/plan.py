"""Hashi's options come to a plan of where islands may stand, and how many there must be."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

from netforge.core.errors import InputError
from netforge.core.puzzle import Options, Puzzle
from netforge.kinds.bridges.terms import USUAL_BRIDGES
from netforge.kinds.interface.options import parse_size
from netforge.kinds.shapes import cells_inside, is_settled

Cell = tuple[int, int]  # x, y

SYMMETRIES = ("turn", "mirror")
FEWEST_ISLANDS = 3  # two could not reach all four edges
MOST_SPARSE_DENSITY = 30  # islands that are scattered one by one run out of room at about 32
# From this side and density on, a dense rectangle has a crossing pair for every two islands.
CROSSED_SIDE, CROSSED_DENSITY = 9, 30


class IslandPlan(NamedTuple):
    width: int
    height: int
    cells: Sequence[Cell]  # those that an island or a bridge may use, in reading order
    is_shaped: bool
    density: int
    symmetry: str | None
    bridges: int
    hidden: int

    @property
    def islands(self) -> int:
        """Count the islands, to which a symmetry may add one to complete a pair."""
        return islands_for(len(self.cells), self.density)

    @property
    def least_crossings(self) -> int:
        return 0 if self.is_shaped else least_crossings(self.width, self.height, self.density)

    def image(self, x: int, y: int) -> Cell:
        return image(self.symmetry, self.width, self.height, x, y)


def plan_of(options: Options) -> IslandPlan:
    width, height = parse_size(options["size"])
    return IslandPlan(
        width,
        height,
        cells_of(options.get("shape"), width, height),
        options.get("shape") is not None,
        options["density"],
        options.get("symmetry"),
        options.get("bridges", USUAL_BRIDGES),
        options.get("hidden", 0),
    )


@lru_cache(maxsize=8)
def cells_of(shape: str | None, width: int, height: int) -> Sequence[Cell]:
    cells = [(x, y) for y in range(height) for x in range(width)]
    return cells if shape is None else list(compress(cells, cells_inside(shape, width, height)))


def stated_cells(puzzle: Puzzle) -> frozenset[Cell] | None:
    """Give the cells of the shape that a valid puzzle's `origin` names, if that shape exists."""
    shape = options_in(puzzle.get("origin")).get("shape")
    if type(shape) is not str or not is_settled(shape):
        return None
    try:
        return frozenset(cells_of(shape, puzzle["width"], puzzle["height"]))
    except InputError:
        return None


def options_in(origin: Any) -> Options:
    """Give the options that a puzzle's `origin` states, which may be missing or hold anything."""
    options = origin.get("options") if type(origin) is dict else None
    return options if type(options) is dict else {}


def islands_for(cells: int, density: int) -> int:
    return max(FEWEST_ISLANDS, (cells * density + 50) // 100)


def least_crossings(width: int, height: int, density: int) -> int:
    has_room = min(width, height) >= CROSSED_SIDE and density >= CROSSED_DENSITY
    return islands_for(width * height, density) // 2 if has_room else 0


def image(symmetry: str | None, width: int, height: int, x: int, y: int) -> Cell:
    """Give the cell to which a half turn, or a mirror that swaps left and right, takes this one."""
    return width - 1 - x if symmetry else x, height - 1 - y if symmetry == "turn" else y

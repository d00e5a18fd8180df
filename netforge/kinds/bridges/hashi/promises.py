"""`verify` runs these checks of Hashi's options. Each says what is true instead, or None.

They get a sound puzzle with an `origin`, whose other options may still hold anything.
"""

from __future__ import annotations

from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import MODEL
from netforge.kinds.bridges.hashi import plan
from netforge.kinds.interface.options import parse_span

if TYPE_CHECKING:
    from netforge.kinds.bridges.graph import Graph
    from netforge.kinds.interface.solvers import Findings


def check_density(puzzle: Puzzle, density: int | str) -> str | None:
    cells, islands = _count_cells(puzzle), len(puzzle["islands"])
    spare = "symmetry" in puzzle["origin"]["options"]
    counts = (plan.islands_for(cells, one) for one in _densities(density))
    is_met = any(count <= islands <= count + spare for count in counts)
    return None if is_met else f"its density is {100 * islands / cells:.3g}"


def check_layout(puzzle: Puzzle, layout: str) -> str | None:
    stated, islands = puzzle["origin"]["options"], len(puzzle["islands"])
    if layout != "dense":
        most = plan.islands_for(_count_cells(puzzle), plan.MOST_SPARSE_DENSITY)
        return None if layout == "sparse" and islands <= most else f"it has {islands} islands"
    densities = _densities(stated.get("density"))
    if "shape" in stated or not densities:
        return None
    crossings = _graph_of(puzzle).crossing_count // 2
    is_met = crossings >= plan.least_crossings(puzzle["width"], puzzle["height"], densities[0])
    return None if is_met else f"it is sparse, with {crossings} crossings for {islands} islands"


def check_symmetry(puzzle: Puzzle, symmetry: str) -> str | None:
    if symmetry not in plan.SYMMETRIES:
        return f"the symmetries are {' and '.join(plan.SYMMETRIES)}"
    cells = {(x, y) for x, y, _ in puzzle["islands"]}
    for x, y, _ in puzzle["islands"]:
        if plan.image(symmetry, puzzle["width"], puzzle["height"], x, y) not in cells:
            return f"the island at row {y + 1}, column {x + 1} has no twin"
    return None


def check_shape(puzzle: Puzzle, shape: str) -> str | None:
    cells, islands = plan.stated_cells(puzzle), puzzle["islands"]
    if cells is None:
        return "a shape is a built-in one, or a mask in one part"
    for one, other, _ in puzzle.get("solution") or solve(puzzle).solution or []:
        (left, top, _), (right, bottom, _) = islands[one], islands[other]
        for x, y in product(range(left, right + 1), range(top, bottom + 1)):
            if (x, y) not in cells:
                return f"it leaves the shape at row {y + 1}, column {x + 1}"
    return None


def count_hidden(puzzle: Puzzle) -> int:
    return sum(number is None for _, _, number in puzzle["islands"])


def count_lines(puzzle: Puzzle) -> int:
    return _graph_of(puzzle).line_count


def solve(puzzle: Puzzle, model: int = MODEL) -> Findings:
    from netforge.kinds.bridges.hashi.graph import HashiGraph, size_of
    from netforge.kinds.bridges.solvers.judge import Judge

    return Judge(HashiGraph, size_of).solve(puzzle, model)


def _densities(stated: object) -> range:
    """List the percentages that a stated `density` allows, if it is a number or a range."""
    with suppress(InputError):
        span = parse_span("density", stated)
        if span[-1] <= 100 and (len(span) > 1 or type(stated) is int):
            return span
    return range(0)


def _count_cells(puzzle: Puzzle) -> int:
    return len(plan.stated_cells(puzzle) or ()) or puzzle["width"] * puzzle["height"]


def _graph_of(puzzle: Puzzle) -> Graph:
    from netforge.kinds.bridges.hashi.graph import graph_of

    return graph_of(puzzle)

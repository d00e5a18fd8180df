"""These are Web's board options."""

from __future__ import annotations

from typing import TYPE_CHECKING

from netforge.core.errors import InputError
from netforge.core.puzzle import Options, Puzzle
from netforge.kinds.bridges.terms import (
    DEEP_BEHIND,
    FEWEST_SPOKES,
    MEDIUM_RULES,
    MOST_RINGS,
    MOST_SPOKES,
)
from netforge.kinds.interface.options import (
    LEVEL,
    Option,
    deep_option,
    parse_size,
    same_as,
)
from netforge.kinds.interface.orders import order_options, settled_levels

if TYPE_CHECKING:
    from netforge.kinds.interface.solvers import Findings


def _read_size(given: str | int) -> str:
    rings, spokes = parse_size(given)
    if not (1 <= rings <= MOST_RINGS and FEWEST_SPOKES <= spokes <= MOST_SPOKES):
        raise InputError(
            f"size {rings}x{spokes} is past Web's limit of 1 to {MOST_RINGS} rings "
            f"by {FEWEST_SPOKES} to {MOST_SPOKES} spokes"
        )
    return f"{rings}x{spokes}"


def _solve(puzzle: Puzzle, model: int) -> Findings:
    from netforge.kinds.bridges.solvers.judge import Judge
    from netforge.kinds.bridges.web.graph import WebGraph, size_of

    return Judge(WebGraph, size_of).solve(puzzle, model)


OPTIONS = [
    Option(
        "size",
        str,
        "rings x spokes.",
        same_as(lambda web: f"{web['rings']}x{web['spokes']}"),
        metavar="SIZE",
        default="3x6",
        read=_read_size,
        is_always_stated=True,
    ),
    LEVEL,
    Option(
        "hidden",
        int,
        "how many knots show ?.",
        same_as(lambda web: web["clues"].count(None), "it hides {} numbers"),
        metavar="N",
        is_always_stated=True,
        in_daily="same board",
    ),
    deep_option(DEEP_BEHIND, lambda web: 2 * web["rings"] * web["spokes"]),
    *order_options(MEDIUM_RULES, _solve),
]


def _most_hidden(rings: int, spokes: int) -> int:
    """A loop of `?` knots could have or lack its last thread, so those knots must form a forest.

    A forest has fewer lines than knots. The web has twice `rings * spokes` lines, and a numbered
    knot keeps at most 4 out of the forest, or the hub `spokes`.
    """
    fewest_numbered = (rings * spokes - max(spokes, 4) + 6) // 3
    return rings * spokes + 1 - fewest_numbered


def settle(options: Options) -> Options:
    rings, spokes = parse_size(options["size"])
    hidden, most = options["hidden"], _most_hidden(rings, spokes)
    if hidden is not None and not 0 <= hidden <= most:
        raise InputError(
            f"hidden {hidden!r} is past the limit of 0 to {most}: with more, no web of "
            f"{rings * spokes + 1} knots has just one solution"
        )
    return options | {"level": settled_levels(options)}

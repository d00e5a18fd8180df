"""Hashi's board options."""

from netforge.core.checks import check_whole
from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.kinds.bridges.hashi import promises
from netforge.kinds.bridges.hashi.plan import MOST_SPARSE_DENSITY, SYMMETRIES, IslandPlan, plan_of
from netforge.kinds.bridges.terms import (
    DEEP_BEHIND,
    LONGEST_SIDE,
    MOST_BRIDGES,
    SHORTEST_SIDE,
    USUAL_BRIDGES,
)
from netforge.kinds.interface.options import (
    LEVEL,
    Option,
    deep_option,
    parse_size,
    same_as,
    size_option,
    usual_levels,
)
from netforge.kinds.shapes import settle_shape, shape_option

SPARSE_DENSITY, DENSE_DENSITY = 25, 34  # the defaults
LEAST_DENSITY, MOST_DENSITY = 5, 40
FEWEST_CELLS = 5  # of a shape: three islands, and water between them
SHAPED_SIDE = 19  # the default. It is odd, so that a shape has an axis for a mirror.

SIZE = size_option("Hashi", SHORTEST_SIDE, LONGEST_SIDE, "cells", None)
OPTIONS = [
    SIZE,
    LEVEL,
    Option(
        "density",
        int,
        f"cells with an island: up to {MOST_SPARSE_DENSITY}, or {MOST_DENSITY} if dense.",
        promises.check_density,
        metavar="PERCENT",
        is_always_stated=True,
    ),
    Option(
        "layout",
        str,
        "sparse, or dense like published boards.",
        promises.check_layout,
        metavar="LAYOUT",
        choices=("sparse", "dense"),
    ),
    Option(
        "symmetry",
        str,
        "turn or mirror, of the islands' places. The layout is then dense.",
        promises.check_symmetry,
        metavar="SYMMETRY",
        choices=SYMMETRIES,
    ),
    shape_option(promises.check_shape),
    Option(
        "bridges",
        int,
        f"the most bridges between two islands, 1 to {MOST_BRIDGES}.",
        same_as(lambda puzzle: puzzle["max_bridges"], "it allows {} bridges"),
        metavar="N",
        default=USUAL_BRIDGES,
        limits=(1, MOST_BRIDGES),
    ),
    Option(
        "hidden",
        int,
        "how many islands show ?.",
        same_as(promises.count_hidden, "it hides {} numbers"),
        metavar="N",
        default=0,
        in_daily="same board",
    ),
    deep_option(DEEP_BEHIND, promises.count_lines),
]


def settle(options: Options) -> Options:
    options = settle_shape(options, SIZE, plain="10x10", shaped=SHAPED_SIDE)
    is_dense = _is_dense(options)
    settled: Options = options | {
        "level": usual_levels(options),
        "layout": "dense" if is_dense else None,  # `sparse` is the series that has no such option
        "density": _density(options, is_dense),
    }
    _check_plan(plan_of(settled))
    return settled


def _check_plan(plan: IslandPlan) -> None:
    if not 0 <= plan.hidden < plan.islands:
        limit = f"0 to {plan.islands - 1}: this board has {plan.islands} islands"
        raise InputError(f"hidden {plan.hidden} is past the limit of {limit}")
    if not plan.is_shaped:
        return
    if len(plan.cells) < FEWEST_CELLS:
        raise InputError(f"a shape needs {FEWEST_CELLS} cells, and this has {len(plan.cells)}")
    cells = set(plan.cells)
    for x, y in plan.cells:
        if plan.image(x, y) not in cells:
            raise InputError(
                f"the shape has no `{plan.symmetry}` symmetry: "
                f"its cell at row {y + 1}, column {x + 1} has no twin"
            )


def _is_dense(options: Options) -> bool:
    for name in ("deep", "symmetry"):
        if options[name] and options["layout"] == "sparse":
            raise InputError(f"`{name}` needs the dense layout, so leave out `layout`")
    return bool(options["layout"] == "dense" or options["deep"] or options["symmetry"])


def _density(options: Options, is_dense: bool) -> int:
    density, (width, _) = options["density"], parse_size(options["size"])
    if density is None and options["symmetry"] == "mirror" and width % 2 == 0:
        return DENSE_DENSITY * (width - 2) // width  # the middle two columns must stay empty
    if density is None:
        return DENSE_DENSITY if is_dense else SPARSE_DENSITY
    if not is_dense and MOST_SPARSE_DENSITY < density <= MOST_DENSITY:
        raise InputError(
            f"density {density} is past the sparse layout's limit of {LEAST_DENSITY} to "
            f"{MOST_SPARSE_DENSITY}: the dense layout goes up to {MOST_DENSITY}"
        )
    most = MOST_DENSITY if is_dense else MOST_SPARSE_DENSITY
    return check_whole("density", density, LEAST_DENSITY, most)

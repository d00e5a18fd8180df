"""These are Hashi's board options."""

from netforge.core.checks import check_whole
from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.kinds.bridges.hashi import promises
from netforge.kinds.bridges.hashi.plan import MOST_SPARSE_DENSITY, SYMMETRIES, IslandPlan, plan_of
from netforge.kinds.bridges.terms import (
    DEEP_BEHIND,
    LONGEST_SIDE,
    MEDIUM_RULES,
    MOST_BRIDGES,
    SHORTEST_SIDE,
    USUAL_BRIDGES,
)
from netforge.kinds.interface.options import (
    LEVEL,
    Option,
    deep_option,
    parse_size,
    parse_span,
    same_as,
    size_option,
)
from netforge.kinds.interface.orders import order_options, settled_levels
from netforge.kinds.shapes import settle_shape, shape_option

SPARSE_DENSITY, DENSE_DENSITY = 25, 34  # the defaults
LEAST_DENSITY, MOST_DENSITY = 5, 40
FEWEST_CELLS = 5  # of a shape: three islands, and water between them
SHAPED_SIDE = 19  # the default. It is odd, so that a shape has an axis for a mirror.


def _read_density(given: object) -> int | str:
    span = parse_span("density", given)
    return span[0] if len(span) == 1 else f"{span[0]}..{span[-1]}"


SIZE = size_option("Hashi", SHORTEST_SIDE, LONGEST_SIDE, "cells", None)
OPTIONS = [
    SIZE,
    LEVEL,
    Option(
        "density",
        str,
        f"cells with an island: up to {MOST_SPARSE_DENSITY}, or {MOST_DENSITY} if dense. "
        "Each puzzle draws its own from a range, 30..40.",
        promises.check_density,
        metavar="PERCENT",
        read=_read_density,
        is_always_stated=True,
        may_be_span=True,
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
    *order_options(MEDIUM_RULES, promises.solve),
]


def settle(options: Options) -> Options:
    options = settle_shape(options, SIZE, plain="10x10", shaped=SHAPED_SIDE)
    is_dense = _is_dense(options)
    settled: Options = options | {
        "level": settled_levels(options),
        "layout": "dense" if is_dense else None,  # `sparse` is the series that has no such option
        "density": _density(options, is_dense),
    }
    _check_plan(plan_of(settled | {"density": parse_span("density", settled["density"])[0]}))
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
    reasons = [name for name in ("deep", "symmetry", "score") if options[name]]
    if reasons and options["layout"] == "sparse":
        raise InputError(f"`{reasons[0]}` needs the dense layout, so leave out `layout`")
    return bool(reasons) or options["layout"] == "dense"


def _density(options: Options, is_dense: bool) -> int | str:
    density, (width, _) = options["density"], parse_size(options["size"])
    if density is None and options["symmetry"] == "mirror" and width % 2 == 0:
        return DENSE_DENSITY * (width - 2) // width  # the middle two columns must stay empty
    if density is None:
        return DENSE_DENSITY if is_dense else SPARSE_DENSITY
    span = parse_span("density", density)
    if not is_dense and MOST_SPARSE_DENSITY < span[-1] <= MOST_DENSITY:
        raise InputError(
            f"density {density} is past the sparse layout's limit of {LEAST_DENSITY} to "
            f"{MOST_SPARSE_DENSITY}: the dense layout goes up to {MOST_DENSITY}"
        )
    most = MOST_DENSITY if is_dense else MOST_SPARSE_DENSITY
    for end in span[0], span[-1]:
        check_whole("density", end, LEAST_DENSITY, most)
    return _read_density(density)

"""Web's board options."""

from netforge.core.errors import InputError
from netforge.core.levels import LevelRange, spell_levels
from netforge.core.maker import Maker
from netforge.core.puzzle import Options
from netforge.kinds.bridges.web.graph import FEWEST_SPOKES, MOST_RINGS, MOST_SPOKES, WebGraph
from netforge.kinds.bridges.web.maker import USUAL_HIDDEN, WebMaker
from netforge.kinds.interface.making import USUAL_LEVELS, BoardRequest, parse_size


def resolve(request: BoardRequest) -> Options:
    request.allow_only("Web", "size", "level", "hidden")
    rings, spokes = parse_size("3x6" if request.size is None else request.size)
    if not (1 <= rings <= MOST_RINGS and FEWEST_SPOKES <= spokes <= MOST_SPOKES):
        raise InputError(
            f"size {rings}x{spokes} is past Web's limit of 1 to {MOST_RINGS} rings "
            f"by {FEWEST_SPOKES} to {MOST_SPOKES} spokes"
        )
    hidden, most = request.hidden, rings * spokes
    if hidden is not None and (type(hidden) is not int or not 0 <= hidden <= most):
        raise InputError(
            f"hidden {hidden!r} is past the limit of 0 to {most}: this web has {most + 1} knots"
        )
    level = spell_levels(USUAL_LEVELS if request.level is None else request.level)
    return {"size": f"{rings}x{spokes}", "level": level, "hidden": hidden}


def maker(options: Options, levels: LevelRange) -> Maker:
    hidden = USUAL_HIDDEN if options["hidden"] is None else options["hidden"]
    return WebMaker(WebGraph(*parse_size(options["size"])), hidden, levels.lowest, levels.highest)


def advice(options: Options) -> str:
    fewer = "fewer hidden knots, " if options["hidden"] else ""
    return f"try {fewer}a larger size or another level"

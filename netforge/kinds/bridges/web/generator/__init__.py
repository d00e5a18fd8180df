"""This package makes webs."""

from netforge.core.puzzle import Options
from netforge.engine.levels import LevelRange
from netforge.engine.maker import Maker
from netforge.kinds.bridges.web.generator.maker import USUAL_HIDDEN, WebMaker
from netforge.kinds.bridges.web.graph import WebGraph
from netforge.kinds.interface.options import parse_size


def maker_for(options: Options, levels: LevelRange) -> Maker:
    hidden = USUAL_HIDDEN if options["hidden"] is None else options["hidden"]
    maker = WebMaker(WebGraph(*parse_size(options["size"])), hidden, levels.lowest, levels.highest)
    return maker.deepened() if options.get("deep") else maker


def advice(options: Options) -> str:
    fewer = "fewer hidden knots, " if options["hidden"] else ""
    return f"try {fewer}a larger size or another level"

"""This package makes Hashi boards."""

from netforge.core.puzzle import Options
from netforge.engine.levels import LevelRange
from netforge.engine.maker import Maker
from netforge.kinds.bridges.hashi.generator.sparse import SparseMaker
from netforge.kinds.bridges.hashi.plan import plan_of


def maker_for(options: Options, levels: LevelRange) -> Maker:
    if "layout" not in options:
        return SparseMaker(plan_of(options), levels)
    from netforge.kinds.bridges.hashi.generator.dense import DenseMaker

    maker = DenseMaker(plan_of(options), levels)
    return maker.deepened() if "deep" in options else maker


def advice(options: Options) -> str:
    fewer = "fewer hidden numbers, " if "hidden" in options else ""
    more = "more bridges, " if options.get("bridges") == 1 else ""
    density = "a lower density" if "layout" in options else "another density"
    return f"try {fewer}{more}a larger size, another level or {density}"

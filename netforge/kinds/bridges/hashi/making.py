"""Hashi's board options."""

from netforge.core.errors import InputError
from netforge.core.levels import LevelRange, spell_levels
from netforge.core.maker import Maker
from netforge.core.puzzle import Options
from netforge.kinds.bridges.hashi.graph import LONGEST_SIDE, SHORTEST_SIDE, HashiGraph
from netforge.kinds.bridges.hashi.maker import HashiMaker
from netforge.kinds.interface.making import USUAL_LEVELS, BoardRequest, parse_size, sides_within

USUAL_DENSITY = 25
LEAST_DENSITY, MOST_DENSITY = 5, 30  # islands that never touch run out of room at about 32


def resolve(request: BoardRequest) -> Options:
    request.allow_only("Hashi", "size", "level", "density")
    size = 10 if request.size is None else request.size
    width, height = sides_within("Hashi", size, SHORTEST_SIDE, LONGEST_SIDE, "cells")
    density = USUAL_DENSITY if request.density is None else request.density
    if type(density) is not int or not LEAST_DENSITY <= density <= MOST_DENSITY:
        raise InputError(
            f"density {density!r} is past the limit of {LEAST_DENSITY} to {MOST_DENSITY} percent"
        )
    level = spell_levels(USUAL_LEVELS if request.level is None else request.level)
    return {"size": f"{width}x{height}", "level": level, "density": density}


def maker(options: Options, levels: LevelRange) -> Maker:
    graph = HashiGraph(*parse_size(options["size"]))
    return HashiMaker(graph, options["density"], levels.lowest, levels.highest)


def advice(options: Options) -> str:
    return "try a larger size, another level or another density"

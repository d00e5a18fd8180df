"""A series' board options lead to a maker for each of its turns."""

from __future__ import annotations

from math import lcm

from netforge.core.puzzle import Options
from netforge.engine.levels import LevelRange, parse_levels
from netforge.engine.maker import Maker
from netforge.kinds import Kind
from netforge.kinds.interface.options import parse_span
from netforge.kinds.interface.orders import is_ordered


def turns_of(options: Options) -> list[tuple[LevelRange, Options]]:
    """Lists of levels and of scores take their values in turn. A turn has just its own score."""
    levels = parse_levels(options["level"])
    if "score" not in options:
        return [(one, options) for one in levels]
    scores = options["score"].split(",")
    return [
        (levels[turn % len(levels)], options | {"score": scores[turn % len(scores)]})
        for turn in range(lcm(len(levels), len(scores)))
    ]


def maker_of(kind: Kind, options: Options, levels: LevelRange, model: int) -> Maker:
    """Set up one turn's maker. A module that only some options need is imported here."""
    if span := drawn_span(kind, options):
        from netforge.engine.wrappers import Lottery

        name, values = span
        return Lottery(
            lambda number: maker_of(kind, options | {name: values[number]}, levels, model),
            len(values),
        )
    if is_ordered(options):
        from netforge.factory.tailoring import tailored_maker

        return tailored_maker(kind, options, levels, model)
    maker = kind.generator.maker_for(options, levels)
    maker.grade.use_model(model)
    return maker


def drawn_span(kind: Kind, options: Options) -> tuple[str, range] | None:
    """Find an option of which each puzzle draws its own value, with the values."""
    for option in kind.options.OPTIONS:
        if option.may_be_span and type(options.get(option.name)) is str:
            return option.name, parse_span(option.name, options[option.name])
    return None

"""Which levels to try for an order, in which order, and with how much effort."""

from __future__ import annotations

from netforge.core.puzzle import Options
from netforge.engine.levels import EASY, EXPERT, HARD, MEDIUM, SHORT_WHAT_IF, LevelRange
from netforge.engine.models import MODELS, Model
from netforge.engine.tailor import Relay, Tailor
from netforge.engine.windows import Window, parse_windows
from netforge.kinds import Kind
from netforge.kinds.interface.orders import allowed_levels

ATTEMPTS = 1_000_000
NO_WINDOW = Window(0, 0)
SHORTEST_CHAINS = {HARD: 2, EXPERT: SHORT_WHAT_IF + 1}


def relay_for(kind: Kind, options: Options, levels: LevelRange, model: int) -> Relay:
    levels = allowed_levels(options, levels)
    if "score" not in options:
        tailor = tailor_for(kind, options, levels, NO_WINDOW, model)
        attempts = max(tailor.attempt_limit, ATTEMPTS)
        return Relay([tailor], attempts, attempts)
    (window,) = parse_windows(options["score"])

    def at(level: int) -> Tailor:
        return tailor_for(kind, options, LevelRange(level, level), window, model)

    lowest = at(levels.lowest)
    tried = _levels_to_try(levels, window, lowest.usual_places, MODELS[model])
    tailors = [lowest if level == levels.lowest else at(level) for level in tried]
    attempts = max(ATTEMPTS, tailors[0].attempt_limit)
    return Relay(tailors, attempts, attempts // len(tailors))


def tailor_for(
    kind: Kind, options: Options, levels: LevelRange, window: Window, model: int
) -> Tailor:
    tailor = Tailor(kind.generator.maker_for(options, levels), *window)
    tailor.grade.use_model(model)
    tailor.maker.demand(options.get("lookahead", 0), options.get("needs"))
    return tailor


def _levels_to_try(levels: LevelRange, window: Window, places: int, model: Model) -> list[int]:
    every = range(levels.lowest, levels.highest + 1)
    possible = [one for one in every if _floor(one, places, model) * 9 // 10 <= window.most]
    possible = possible or [levels.lowest]
    fair = next(
        (one for one in possible if window.least <= _fair(one, places, model)), possible[-1]
    )
    return [one for one in possible if one >= fair] + [one for one in possible if one == fair - 1]


def _floor(level: int, places: int, model: Model) -> int:
    one_round = model.rounds[level] + model.chain * SHORTEST_CHAINS.get(level, 0) ** 2
    return places * model.place[level] + one_round


def _fair(level: int, places: int, model: Model) -> int:
    if level in (EASY, MEDIUM):
        return _floor(level + 1, places, model) * 21 // 20 + 10
    return _floor(level, places, model) * 5

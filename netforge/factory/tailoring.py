"""An order's plan says which levels to try, for how many stalls, and with how much effort."""

from __future__ import annotations

from contextlib import suppress

from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.engine.deepening import DeepMaker
from netforge.engine.estimates import Estimate
from netforge.engine.levels import EXPERT, LevelRange
from netforge.engine.maker import Maker
from netforge.engine.models import MODELS
from netforge.engine.relay import Relay
from netforge.engine.tailor import Tailor
from netforge.engine.windows import Window, bands_of, parse_windows
from netforge.engine.wrappers import Lottery, Preference
from netforge.kinds import Kind
from netforge.kinds.interface.orders import allowed_levels

ANY_SCORE = Window(0, 0)
ATTEMPTS = 500_000  # for one index of a small board: about a second
BAND_ATTEMPTS = 100_000  # for a part of a wide window, before all of it will do
VAIN_ATTEMPTS = 1000  # where the estimates leave no hope
HEAD_STARTS = (10_000, 20_000, 200_000, 200_000)  # by level, before another level has a turn
PLACES_A_BUDGET, MOST_BUDGETS = 150, 4  # a larger board gets several times those attempts
FEWEST_GATHERED, MOST_GATHERED = 3, 30  # stalls; fewer come by themselves
OPEN_A_STALL = 8  # places open at the first stall, so that the stalls do not crowd into a corner


def tailored_maker(kind: Kind, options: Options, levels: LevelRange, model: int) -> Maker:
    """Set up the maker for one turn of a series. It spreads its boards over what is allowed."""
    lowest, highest = levels = allowed_levels(options, levels)
    if "score" in options:
        return _spread_over_scores(kind, options, levels, model)
    if lowest == highest or "deep" in options:
        return relay_for(kind, options, levels, model)
    return Lottery(
        lambda step: relay_for(kind, options, LevelRange(lowest + step, lowest + step), model),
        highest - lowest + 1,
    )


def _spread_over_scores(kind: Kind, options: Options, levels: LevelRange, model: int) -> Maker:
    """A climb stops at the edge of its window, so each board first tries a part of a wide one."""
    whole = relay_for(kind, options, levels, model)
    (window,) = parse_windows(options["score"])
    estimate = Estimate(MODELS[model], whole.usual_places)
    least = max(window.least, estimate.cheap_scores(levels.lowest, "deep" in options).least)
    most = min(window.most, estimate.cheap_scores(levels.highest, "deep" in options).most)
    bands = bands_of(Window(least, most))
    if len(bands) < 2:
        return whole

    def aiming_at(number: int) -> Maker:
        relay = relay_for(kind, options | {"score": str(bands[number])}, levels, model)
        relay.limit_to(min(relay.attempt_limit, BAND_ATTEMPTS))
        return Preference(relay, whole)

    return Lottery(aiming_at, len(bands))


def relay_for(kind: Kind, options: Options, levels: LevelRange, model: int) -> Relay:
    """Set up the maker of one order. With no score, it keeps to the lowest of the levels."""
    levels = allowed_levels(options, levels)
    (window,) = parse_windows(options["score"]) if "score" in options else (ANY_SCORE,)
    lowest = tailor_for(kind, options, levels.lowest, window, model)
    estimate = Estimate(MODELS[model], lowest.usual_places)
    tailors = []
    for level in [levels.lowest] if window == ANY_SCORE else _levels_for(window, levels, estimate):
        with suppress(InputError):  # some boards can only be easy, and some are too large for deep
            is_lowest = level == levels.lowest
            tailors.append(lowest if is_lowest else tailor_for(kind, options, level, window, model))
    if not tailors:
        return Relay([lowest], VAIN_ATTEMPTS, 0)
    budgets = min(1 + estimate.places // PLACES_A_BUDGET, MOST_BUDGETS)
    attempts = budgets * ATTEMPTS
    if window == ANY_SCORE or "deep" in options or tailors[0].maker.is_steep:
        attempts = max(attempts, tailors[0].attempt_limit)  # what such a board gets in any case
    return Relay(tailors, attempts, budgets * HEAD_STARTS[tailors[0].lowest])


def tailor_for(kind: Kind, options: Options, level: int, window: Window, model: int) -> Tailor:
    maker = kind.generator.maker_for(options, LevelRange(level, level))
    deepener = maker if isinstance(maker, DeepMaker) else maker.deepened()
    deepener.maker.demand(options.get("lookahead", 0), options.get("needs"))
    tailor = Tailor(deepener, "deep" in options, *window)
    tailor.grade.use_model(model)
    estimate = Estimate(MODELS[model], tailor.usual_places, options.get("lookahead"))
    stalls = min(estimate.stalls(level, window.least), MOST_GATHERED)
    if stalls >= FEWEST_GATHERED:
        tailor.wanted_stalls = stalls
        tailor.wanted_open = min(OPEN_A_STALL * stalls, estimate.places // 2)
    return tailor


def _levels_for(window: Window, levels: LevelRange, estimate: Estimate) -> list[int]:
    """List the lowest level that reaches the window at a fair cost, and then those beside it."""
    smaller = estimate._replace(places=estimate.places * 4 // 5)  # a Hashi's lines vary
    possible = [
        level
        for level in range(levels.lowest, levels.highest + 1)
        if smaller.floor(level) <= window.most
        and window.least <= estimate.ceiling(level) * (3 if level == EXPERT else 2)
    ]
    fair = [level for level in possible if estimate.is_fair(level, window.least)] or possible[-1:]
    return [level + step for level in fair[:1] for step in (0, 1, -1) if level + step in possible]

"""Climbing shows which scores a board reaches, and so what to advise for one that it does not."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.engine.estimates import Estimate
from netforge.engine.levels import HARD, parse_levels
from netforge.engine.models import MODELS
from netforge.engine.tailor import Tailor
from netforge.engine.windows import HIGHEST_SCORE, Window, parse_windows, window_around
from netforge.factory.makers import drawn_span
from netforge.factory.tailoring import relay_for, tailor_for
from netforge.kinds import Kind
from netforge.kinds.interface.options import parse_size
from netforge.kinds.interface.orders import allowed_levels, settled_levels

FEWEST_CLIMBS, MOST_CLIMBS = 3, 20  # each way, at each level
SHORT_CLIMB, LONG_CLIMB = 15_000, 60_000  # attempts; the long one is for what-ifs and for depth
SIZES_TRIED, SIZE_ATTEMPTS, LONGEST_SIDE = 4, 200_000, 256


def reach_of(kind: Kind, options: Options, model: int) -> dict[int, Window]:
    """Give the scores that come at a fair cost, for each allowed level that has any.

    The options are resolved ones, whose own `score` is ignored. The result is the same on every
    machine, so a plan may depend on it.
    """
    ranges = (allowed_levels(options, levels) for levels in parse_levels(options["level"]))
    levels = sorted({level for low, high in ranges for level in range(low, high + 1)})
    board = _middling(kind, options) | {"score": None, "level": None}
    reached = {level: _reach_at(kind, tuple(board.items()), level, model) for level in levels}
    return {level: window for level, window in reached.items() if window}


def joined(windows: list[Window]) -> list[Window]:
    """Merge windows that overlap, or between which every score is within the tolerance of one."""
    merged: list[Window] = []
    for least, most in sorted(windows):
        if merged and window_around(least).least <= window_around(merged[-1].most).most:
            merged[-1] = Window(merged[-1].least, max(most, merged[-1].most))
        else:
            merged.append(Window(least, most))
    return merged


def advice_on_score(kind: Kind, options: Options, model: int) -> str:
    """Say what these options reach, and name a size that meets their one window."""
    (window,) = parse_windows(options["score"])
    reach = reach_of(kind, options, model)
    if not reach:
        return kind.generator.advice(options)
    spans = joined(list(reach.values()))
    told = ", and ".join(f"{least:,} to {most:,}" for least, most in spans)
    told = f"this board reaches scores of about {told}"
    if any(least <= window.least and window.most <= most for least, most in spans):
        return f"{told}, but not every one: try a wider range"
    sizes = _sizes_to_try(kind, options, window, max(reach), model)
    size = next((one for one in sizes if _is_met(kind, options | {"size": one}, model)), None)
    has_level: bool = options["level"] != settled_levels(options | {"level": None})
    if size:
        return f"{told}. Size {size} would do" + ", and so might another level" * has_level
    return f"{told}. No other size that was tried would do" + ": try another level" * has_level


def _middling(kind: Kind, options: Options) -> Options:
    """Settle an option that each puzzle would draw on the middle of its range."""
    span = drawn_span(kind, options)
    return options | {span[0]: span[1][len(span[1]) // 2]} if span else options


@lru_cache(maxsize=256)
def _reach_at(
    kind: Kind, board: tuple[tuple[str, Any], ...], level: int, model: int
) -> Window | None:
    options, ends = dict(board), []
    for goal in 1, HIGHEST_SCORE:
        try:
            tailor = tailor_for(kind, options, level, Window(goal, goal), model)
        except InputError:  # the board cannot have this level
            return None
        is_long = level >= HARD and (goal > 1 or "deep" in options)
        scores = sorted(_climbed(tailor, LONG_CLIMB if is_long else SHORT_CLIMB), reverse=goal > 1)
        if not scores:
            break
        ends.append(scores[:2][-1])  # the very best may have been luck
        if goal > 1 and level >= HARD:
            ends[-1] = min(ends[-1], Estimate(MODELS[model], tailor.usual_places).ceiling(level))
    return Window(min(ends), max(ends)) if ends else None


def _climbed(tailor: Tailor, attempts: int) -> Iterator[int]:
    """Yield the best score of each climb, for as long as a few whole climbs would take."""
    spent = 0
    for seed in range(MOST_CLIMBS):
        tailor.take_turn(0, seed, attempts)
        if tailor.nearest:
            yield tailor.nearest
        spent += tailor.attempts
        if spent >= FEWEST_CLIMBS * attempts:
            return


def _sizes_to_try(
    kind: Kind, options: Options, window: Window, highest: int, model: int
) -> Iterator[str]:
    """Yield the nearest sizes in the same proportions at which the window looks easy to meet."""
    lowest = allowed_levels(options, parse_levels(options["level"])[0]).lowest
    levels = range(lowest, max(min(highest, HARD), lowest) + 1)
    width, height = parse_size(options["size"])
    longer = max(width, height)

    def size(side: int) -> str:
        return "x".join(str((2 * side * one + longer) // (2 * longer)) for one in (width, height))

    def looks_easy(places: int) -> bool:
        estimate = Estimate(MODELS[model], places)
        cheap = (estimate.cheap_scores(level, "deep" in options) for level in levels)
        return any(least <= window.most and window.least <= most for least, most in cheap)

    # Places grow about as the area does, so each size that is measured corrects the next guess.
    sides = sorted(range(1, LONGEST_SIDE + 1), key=lambda side: abs(side - longer))
    side = longer
    for _ in range(SIZES_TRIED + 1):
        sides.remove(side)
        with suppress(InputError):
            sized = _middling(kind, kind.resolve(options | {"size": size(side)}))
            places, area = tailor_for(kind, sized, lowest, window, model).usual_places, side * side
            if side != longer and looks_easy(places):
                yield size(side)
        side = next((one for one in sides if looks_easy(places * one * one // area)), 0)
        if not side:
            return


def _is_met(kind: Kind, options: Options, model: int) -> bool:
    with suppress(InputError):
        options = _middling(kind, kind.resolve(options))
        (levels,) = parse_levels(options["level"])
        return relay_for(kind, options, levels, model).finds_one(SIZE_ATTEMPTS)
    return False

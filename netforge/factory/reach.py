"""The scores that a board reaches, found by climbing, and what to say of one that it does not."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import isqrt
from typing import Any

from netforge.core.errors import InputError
from netforge.core.puzzle import Options
from netforge.engine.levels import LevelRange, parse_levels
from netforge.engine.windows import HIGHEST_SCORE, Window, parse_windows, window_around
from netforge.factory.makers import drawn_span
from netforge.factory.tailoring import relay_for, tailor_for
from netforge.kinds import Kind
from netforge.kinds.interface.options import parse_size
from netforge.kinds.interface.orders import allowed_levels

CLIMBS = 3  # each way at each level, of which the middle one counts
CLIMB_ATTEMPTS = 100_000
SIZES_TRIED, SIZE_ATTEMPTS = 4, 200_000


def reach_of(kind: Kind, options: Options, model: int) -> dict[int, Window]:
    """Give the scores that come at a fair cost, for each allowed level that has any.

    The options are resolved ones, whose own `score` is ignored. The result is the same on every
    machine, so a plan may depend on it.
    """
    every = (allowed_levels(options, levels) for levels in parse_levels(options["level"]))
    board = tuple(
        (name, value)
        for name, value in _middling(kind, options).items()
        if name != "score" and name != "level"
    )
    reached = {
        level: _reach_at(kind, board, level, model)
        for level in sorted({level for low, high in every for level in range(low, high + 1)})
    }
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
    told = " and ".join(f"{least:,} to {most:,}" for least, most in spans)
    levels = (
        ""
        if len(parse_levels(options["level"])) == 1 and "easy.." in options["level"]
        else f" at level {options['level']}"
    )
    size = next(
        (
            one
            for one in _sizes_near(options, window, spans)
            if _is_met(kind, options | {"size": one}, model)
        ),
        None,
    )
    advice = f"size {size} would do" if size else "no size near it does better"
    return f"this board reaches scores of about {told}{levels}, and {advice}"


def _middling(kind: Kind, options: Options) -> Options:
    span = drawn_span(kind, options)
    return options | {span[0]: span[1][len(span[1]) // 2]} if span else options


@lru_cache(maxsize=256)
def _reach_at(
    kind: Kind, board: tuple[tuple[str, Any], ...], level: int, model: int
) -> Window | None:
    ends = []
    for goal in 1, HIGHEST_SCORE:
        tailor = tailor_for(kind, dict(board), LevelRange(level, level), Window(goal, goal), model)
        scores = []
        for seed in range(CLIMBS):
            tailor.take_turn(seed, seed + CLIMBS, CLIMB_ATTEMPTS)
            scores += [tailor.nearest] if tailor.nearest else []
        if not scores:
            return None
        ends.append(sorted(scores)[len(scores) // 2])
    return Window(min(ends), max(ends))


def _sizes_near(options: Options, window: Window, spans: list[Window]) -> Iterator[str]:
    """Guess from the nearest score that is reached, as scores grow with the area."""
    width, height = parse_size(options["size"])
    ends = [end for span in spans for end in span]
    nearest = min(ends, key=lambda end: max(window.least - end, end - window.most))
    step = 1 if nearest < window.least else -1
    goal = window.least if step > 0 else window.most
    guess = isqrt(width * width * goal // nearest) + (step > 0)
    for tried in range(SIZES_TRIED):
        side = guess + step * tried * (1 + guess // 8)
        yield f"{max(side, 1)}x{max((2 * side * height + width) // (2 * width), 1)}"


def _is_met(kind: Kind, options: Options, model: int) -> bool:
    with suppress(InputError):
        options = _middling(kind, kind.resolve(options))
        (levels,) = parse_levels(options["level"])
        relay = relay_for(kind, options, levels, model)
        return relay.finds_one(SIZE_ATTEMPTS)
    return False

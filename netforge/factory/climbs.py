"""Planning a smooth curve: a board, a level and a window of scores for each puzzle.

Each puzzle has a floor and a ceiling, which are the scores that its boards can have. The curve is a
string pulled taut between them, on a logarithmic scale. No other path has a lower steepest step.

The plan decides the boards, so a height is a whole number and no floating point is used.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context
from functools import cache
from itertools import accumulate, groupby, pairwise, product
from typing import NamedTuple, TypeAlias

from netforge.engine.windows import Window

MOST_STEP = 7  # percent, from one puzzle to the next
# A height is the logarithm of a score in millionths, so a rise of 10,000 is about 1%.
HEIGHT_UNIT = 1_000_000
GENTLE_RISE = 35_000  # the steepest that the curve gets unless its boards force it
ROOM = 65_000  # for a step and the windows at both its ends
LEAST_LEEWAY, MOST_LEEWAY = 10_000, 20_000  # from a window's middle to its end
BREATHER_DROP, LEAST_BREATHER_DROP = 290_000, 160_000  # to 75%, and to 85%
# These weigh a target beyond a stage's reach against sizes and levels that come unevenly.
LENIENT, STRICT = 2, 200
_DECIMALS = Context(prec=20)


class Stage(NamedTuple):
    """One of a chapter's sizes at one level, with the scores that it can have."""

    size: int  # counted from the chapter's smallest
    level: int
    lowest: int
    highest: int

    def distance(self, wanted: int) -> int:
        """Measure how far a height lies beyond this stage's reach."""
        return max(height(self.lowest) - wanted, wanted - height(self.highest), 0)


class Target(NamedTuple):
    stage: Stage
    window: Window


Choices = Sequence[Stage]  # those that one puzzle may have
_Way: TypeAlias = "tuple[Stage, _Way] | None"  # stages as a linked list, with the latest first


@cache
def height(score: int) -> int:
    return int(_DECIMALS.multiply(_DECIMALS.ln(score), HEIGHT_UNIT))


def score_at(wanted: int, rounding: str = ROUND_HALF_EVEN) -> int:
    return int(_DECIMALS.exp(_DECIMALS.divide(wanted, HEIGHT_UNIT)).to_integral_value(rounding))


def plan(chapters: Sequence[Sequence[Choices]], gap_weight: int = STRICT) -> list[list[Target]]:
    """Give a target for each puzzle of each chapter.

    A first curve through all that each puzzle may have settles the stages. A second goes through
    those stages alone, and so steps over any gap between two of them.
    """
    rough = iter(_curve([_reach(choices) for chapter in chapters for choices in chapter]))
    stages = [
        (number, stage)
        for number, chapter in enumerate(chapters)
        for stage in _stages_along([next(rough) for _ in chapter], chapter, gap_weight)
    ]
    heights = _curve([_reach([stage]) for _, stage in stages])
    targets: list[list[Target]] = [[] for _ in chapters]
    for (number, stage), places in groupby(range(len(stages)), stages.__getitem__):
        targets[number] += _windows(stage, list(places), heights)
    return targets


def breather(after: Target, own: Choices, easier: Choices) -> Target:
    """Aim well below a target, on the nearest board that goes so low.

    The `easier` stages are of lower levels than the chapter's `own`, and are the last resort.
    """
    wanted = height(after.window.least) - BREATHER_DROP
    slack = BREATHER_DROP - LEAST_BREATHER_DROP
    stage = min(
        (*own, *easier),
        key=lambda one: (
            max(one.distance(wanted) - slack, 0),
            one not in own,
            abs(one.size - after.stage.size),
            one.distance(wanted),
            -one.level,
        ),
    )
    floor, ceiling = _reach([stage])
    middle = _clamped(wanted, floor + MOST_LEEWAY, ceiling - MOST_LEEWAY)
    return Target(stage, Window(score_at(middle - MOST_LEEWAY), score_at(middle + MOST_LEEWAY)))


def _reach(choices: Choices) -> tuple[int, int]:
    return height(min(one.lowest for one in choices)), height(max(one.highest for one in choices))


def _curve(reaches: Sequence[tuple[int, int]]) -> list[int]:
    """Give each puzzle a height. A new climb starts at any that cannot keep up with the last."""
    starts, floor = [0], 0
    for place, (lowest, highest) in enumerate(reaches):
        if highest < floor:
            starts.append(place)
            floor = 0
        floor = max(floor, lowest)
    return [
        one
        for start, end in pairwise([*starts, len(reaches)])
        for one in _climb(reaches[start:end])
    ]


def _climb(reaches: Sequence[tuple[int, int]]) -> list[int]:
    floors = list(accumulate((lowest for lowest, _ in reaches), max))
    ceilings = list(accumulate((highest for _, highest in reversed(reaches)), min))[::-1]
    # It starts as low and ends as high as it can without being steep for that reason.
    start = floors[-1] + GENTLE_RISE
    for floor, ceiling in zip(floors[::-1], ceilings[::-1], strict=True):
        start = _clamped(start - GENTLE_RISE, floor, ceiling)
    end = start - GENTLE_RISE
    for floor, ceiling in zip(floors, ceilings, strict=True):
        end = _clamped(end + GENTLE_RISE, floor, ceiling)

    heights = [start] * (len(reaches) - 1) + [end]
    slack_spans = [(0, len(reaches) - 1)]
    while slack_spans:
        first, last = slack_spans.pop()
        between = range(first + 1, last)
        rise = heights[last] - heights[first]
        for at in between:
            heights[at] = heights[first] + rise * (at - first) // (last - first)
        excesses = (
            (max(floors[at] - heights[at], heights[at] - ceilings[at]), at) for at in between
        )
        excess, pin = max(excesses, default=(0, 0))
        if excess > 0:
            heights[pin] = _clamped(heights[pin], floors[pin], ceilings[pin])
            slack_spans += [(first, pin), (pin, last)]
    return heights


def _stages_along(
    heights: Sequence[int], chapter: Sequence[Choices], gap_weight: int
) -> list[Stage]:
    """Find the stages that suit a chapter's heights best, where no size or level ever falls."""
    if not chapter:
        return []
    last = chapter[-1]
    sizes = 1 + max(stage.size for stage in last)
    grid = list(product(range(sizes), range(1 + max(stage.level for stage in last))))
    # For each size and level: the cheapest way so far that has passed neither.
    ways: dict[tuple[int, int], tuple[int, _Way]] = dict.fromkeys(grid, (0, None))
    for place, (wanted, choices) in enumerate(zip(heights, chapter, strict=True)):
        even_size = HEIGHT_UNIT * (2 * place + 1) // (2 * len(chapter))
        ending: dict[tuple[int, int], tuple[int, _Way]] = {}
        for stage in choices:
            if before := ways.get((stage.size, stage.level)):
                off_size = HEIGHT_UNIT * (2 * stage.size + 1) // (2 * sizes) - even_size
                cost = before[0] + _misfit(stage, wanted, gap_weight) + 4 * off_size**2
                ending[stage.size, stage.level] = cost, (stage, before[1])
        ways = {}
        for size, level in grid:
            found = (
                ending.get((size, level)),
                ways.get((size - 1, level)),
                ways.get((size, level - 1)),
            )
            if any(found):
                ways[size, level] = min(filter(None, found), key=lambda way: way[0])
    stages, way = [], ways[grid[-1]][1]
    while way:
        stages.append(way[0])
        way = way[1]
    return stages[::-1]


def _misfit(stage: Stage, wanted: int, gap_weight: int) -> int:
    """A score near the middle of a stage's reach is the most typical of it, and the cheapest."""
    floor, ceiling = _reach([stage])
    return (wanted - (floor + ceiling) // 2) ** 2 + (gap_weight * stage.distance(wanted)) ** 2


def _windows(stage: Stage, places: Sequence[int], heights: Sequence[int]) -> Iterator[Target]:
    """Give the targets of a stretch of one stage, whose puzzles are to be sorted by score.

    Its windows overlap each other, but not those of the stretches beside it.
    """
    first, last = places[0], places[-1]
    least, most = stage.lowest, stage.highest
    if first > 0 and heights[first - 1] <= heights[first]:
        least = max(least, score_at((heights[first - 1] + heights[first]) // 2))
    if last + 1 < len(heights) and heights[last] <= heights[last + 1]:
        most = min(most, score_at((heights[last] + heights[last + 1]) // 2))
    for at in places:
        nearby = heights[max(at - 1, 0) : at + 2]
        step = max((after - before for before, after in pairwise(nearby)), default=0)
        leeway = _clamped((ROOM - step) // 2, LEAST_LEEWAY, MOST_LEEWAY)
        # The ends are rounded inward, since one point is a large share of a low score.
        low = score_at(heights[at] - leeway, ROUND_CEILING)
        high = score_at(heights[at] + leeway, ROUND_FLOOR)
        if low > high:
            low = high = score_at(heights[at])
        low, high = _clamped(low, least, most), _clamped(high, least, most)
        yield Target(stage, Window(low, high))


def _clamped(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))

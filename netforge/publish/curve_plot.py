"""The scores of a pack or a book in their order: as a picture, and as lines for a terminal."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.drawing.colours import Colour
from netforge.drawing.shapes import DARK, GREY, TINT, WHITE, Circles, Lines, Picture, Shape, Text
from netforge.drawing.theme import load_theme
from netforge.engine.levels import LEVELS
from netforge.kinds import kind_named

ENDINGS = (".svg", ".png")
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 960, 520, 56, 940, 44, 456
# The colours grow darker with the level, so they can be told apart without their hues.
INKS = (Colour(0.9, 0.62, 0), Colour(0, 0.62, 0.45), Colour(0, 0.35, 0.7), Colour(0.4, 0, 0.3))
BARS, MOST_BARS = "▁▂▃▄▅▆▇█", 60


def curve_summary(puzzles: Sequence[Puzzle]) -> str:
    """Draw the scores as one line of bars, on a logarithmic scale."""
    heights = [math.log(_score(one)) for one in puzzles if not one.get("breather")]
    count, lowest, span = min(len(heights), MOST_BARS), min(heights), max(heights) - min(heights)
    shown = (heights[bar * (len(heights) - 1) // max(count - 1, 1)] for bar in range(count))
    bars = "".join(BARS[round((len(BARS) - 1) * (one - lowest) / (span or 1))] for one in shown)
    steepest = max((after - before for before, after in pairwise(heights)), default=0)
    ends = [round(math.exp(heights[end])) for end in (0, -1)]
    return f"{ends[0]} {bars} {ends[1]}, with a largest step of {math.expm1(steepest):.1%}"


def checked_plot_name(given: object) -> str:
    if not (path := checked_path("the plot", given)).lower().endswith(ENDINGS):
        raise InputError(f"a plot cannot be named {path}: end the name in {' or '.join(ENDINGS)}")
    return path


def curve_plot(puzzles: Sequence[Puzzle], path: str) -> bytes:
    """Draw a dot for each puzzle, in the format that the file's name asks for."""
    from netforge.drawing.png import to_png
    from netforge.drawing.svg import to_svg

    picture, typeface = (
        Picture(WIDTH, HEIGHT, list(_Plot(puzzles).shapes())),
        load_theme(None).typeface,
    )
    if path.lower().endswith(".png"):
        return to_png(picture, 150, typeface)
    return to_svg(picture, "The score of each puzzle", typeface).encode()


class _Plot:
    def __init__(self, puzzles: Sequence[Puzzle]) -> None:
        self.puzzles = puzzles
        self.least, self.most = min(map(_score, puzzles)) / 1.1, max(map(_score, puzzles)) * 1.1

    def x(self, number: float) -> float:
        return LEFT + (RIGHT - LEFT) * (number - 0.5) / len(self.puzzles)

    def y(self, score: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * math.log(score / self.least, self.most / self.least)

    def shapes(self) -> Iterator[Shape]:
        yield Text(LEFT, 26, "Score", 15, bold=True)
        yield from self._scale()
        yield from self._stretches()
        radius = 2 if len(self.puzzles) > 200 else 3.5
        for rank, (level, ink) in enumerate(zip(LEVELS, INKS, strict=True)):
            yield Circles([(560 + 76 * rank, 22)], 4, ink)
            yield Text(569 + 76 * rank, 26, level, 12)
            for is_breather in (True, False):
                dots = [
                    (self.x(number), self.y(_score(one)))
                    for number, one in enumerate(self.puzzles, 1)
                    if (one["difficulty"]["level"], "breather" in one) == (level, is_breather)
                ]
                yield Circles(dots, radius, WHITE if is_breather else ink, 1, ink)
        if any("breather" in one for one in self.puzzles):
            yield Circles([(864, 22)], 4, WHITE, 1, DARK)
            yield Text(873, 26, "breather", 12)

    def _scale(self) -> Iterator[Shape]:
        leads = (
            (10, 20, 50) if self.most > 8 * self.least else (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
        )
        for score in (lead * 10**power for power in range(7) for lead in leads):
            if self.least <= score <= self.most:
                y = self.y(score)
                yield Lines([[(LEFT, y), (RIGHT, y)]], 1, TINT)
                yield Text(LEFT - 8, y + 4, f"{score:,}", 12, align="right", shade=DARK)

    def _stretches(self) -> Iterator[Shape]:
        """Mark where each chapter or board begins, with labels wherever there is room."""
        climbing = [pair for pair in enumerate(self.puzzles, 1) if "breather" not in pair[1]]
        stretches = groupby(climbing, lambda pair: (pair[1].get("chapter"), _board(pair[1])))
        starts = [next(pairs) for _, pairs in stretches]
        ends = [*(number for number, _ in starts[1:]), len(self.puzzles) + 1]
        for (number, puzzle), end in zip(starts, ends, strict=True):
            left, right = self.x(number - 0.5), self.x(end - 0.5)
            if right - left > 8:
                yield Lines([[(left, TOP), (left, BOTTOM + 6)]], 0.75, GREY, (2, 3))
            for row, words in enumerate((f"{number:,}", *_board(puzzle))):
                if right - left > 6 * len(words) + 2:
                    yield Text(left + 2, BOTTOM + 18 + 15 * row, words, 11, shade=DARK)


def _board(puzzle: Puzzle) -> tuple[str, str]:
    kind = kind_named(puzzle["kind"])
    variant = " ".join(word for word in kind.variant(puzzle) if word != "bounded")
    return kind.size_text(puzzle), variant or kind.title


def _score(puzzle: Puzzle) -> int:
    return max(1, int(puzzle["difficulty"]["score"]))

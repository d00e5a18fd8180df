"""What each section of a recipe can offer to a smooth curve: its boards, and their scores."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from netforge.core.errors import InputError, WorkError
from netforge.core.tables import naming
from netforge.engine.levels import EASY, LEVELS, LevelRange, parse_levels
from netforge.engine.windows import Window, parse_windows
from netforge.factory.climbs import Choices, Stage
from netforge.factory.orders import Order
from netforge.factory.reach import reach_of
from netforge.factory.series import Series
from netforge.factory.tailoring import relay_for
from netforge.kinds import kind_named

BREATHING_ROOM = 12  # percent, which a climb leaves below it if its breathers have no lower level
STRETCH, STRETCH_ATTEMPTS = 4, 500_000  # percent at a time, and the effort for each


class Board(NamedTuple):
    """One size of a section, at one level."""

    size: int
    level: int
    series: Series

    def scoring(self, window: Window) -> Series:
        options = self.series.options | {"score": str(window)}
        return self.series._replace(options=options)

    def stage(self) -> Stage | None:
        """Measure the scores that come at a fair cost, if any puzzle does."""
        kind = kind_named(self.series.kind)
        reach = reach_of(kind, self.series.options, self.series.model).get(self.level)
        return Stage(self.size, self.level, *reach) if reach else None

    def stretched(self, end: int, goal: int) -> int:
        """Go from one end of the board's reach toward a score, for as long as puzzles are found."""
        kind, level = kind_named(self.series.kind), LevelRange(self.level, self.level)
        while end != goal:
            step = max(2, end * STRETCH // 100)
            further = min(end + step, goal) if goal > end else max(end - step, goal)
            window = Window(further, further + step) if goal > end else Window(1, further)
            relay = relay_for(kind, self.scoring(window).options, level, self.series.model)
            if not relay.finds_one(STRETCH_ATTEMPTS):
                break
            end = further
        return end


class Offer:
    """A section's boards, and once they are measured, its stages. Both are by size and level."""

    def __init__(self, order: Order) -> None:
        self.order = order
        listed = parse_levels(order.series[0].options["level"])
        self.levels = {level for low, high in listed for level in range(low, high + 1)}
        self.boards = {(board.size, board.level): board for board in self._boards()}
        self.stages: dict[tuple[int, int], Stage] = {}
        self._at_limit: set[tuple[tuple[int, int], str]] = set()

    def choices(self) -> list[Choices]:
        """List the stages that each puzzle of the climb may have. It spans the section's sizes."""
        count = self.order.puzzles - len(self.order.breathers)
        every = sorted(self._for_the_climb())
        if not every:
            with naming(self.order.place):
                raise WorkError(self._why_none())
        every = [stage for stage in every if stage.level >= every[0].level]  # No level falls.
        first = [stage for stage in every if stage.size == every[0].size]
        last = [stage for stage in every if stage.size == every[-1].size]
        if "level" in self.order.request:  # Otherwise it has the levels that the curve needs.
            first, last = first[:1], last[-1:]
        choices: list[Choices] = [first, *[every] * (count - 2), last]
        return choices[-count:] if count else []

    def stretch(self, stage: Stage, end: Literal["lowest", "highest"], goal: int) -> int:
        """Move one end of a stage's reach out toward a goal, and give the score that it gets to."""
        key = stage.size, stage.level
        score: int = getattr(self.stages[key], end)
        if (goal < score if end == "lowest" else goal > score) and (key, end) not in self._at_limit:
            score = self.boards[key].stretched(score, goal)
            self.stages[key] = self.stages[key]._replace(**{end: score})
            if score != goal:
                self._at_limit.add((key, end))
        return score

    def own(self) -> list[Stage]:
        return [stage for stage in self.stages.values() if stage.level in self.levels]

    def easier(self) -> list[Stage]:
        return [stage for stage in self.stages.values() if stage.level not in self.levels]

    def _boards(self) -> Iterator[Board]:
        """Include the level below the section's, on which a breather may have to fall back."""
        spare = {max(min(self.levels) - 1, EASY)} if self.order.breathers else set()
        for size, series in enumerate(self.order.series):
            for level in sorted(self.levels | spare):
                with suppress(InputError):  # another option may rule the level out
                    asked = series.options | {"level": LEVELS[level]}
                    options = kind_named(series.kind).resolve(asked)
                    yield Board(size, level, series._replace(options=options))

    def _for_the_climb(self) -> Iterator[Stage]:
        windows = parse_windows(self.order.series[0].options["score"])
        least, most = min(one.least for one in windows), max(one.most for one in windows)
        bottom = min((level for _, level in self.stages), default=EASY)
        for stage in self.own():
            room = BREATHING_ROOM if self.order.breathers and stage.level == bottom else 0
            lowest = min(stage.lowest * (100 + room) // 100, stage.highest)
            if (lowest := max(lowest, least)) <= (highest := min(stage.highest, most)):
                yield stage._replace(lowest=lowest, highest=highest)

    def _why_none(self) -> str:
        if not (stages := self.own()):
            series = self.order.series[-1]
            advice = kind_named(series.kind).generator.advice(series.options)
            return f"found no {series.options['level']} puzzle at its size: {advice}"
        lowest, highest = min(one.lowest for one in stages), max(one.highest for one in stages)
        return (
            f"its boards score about {lowest:,} to {highest:,}, and none has the score "
            f"{self.order.request['score']}: change that, its size or its level"
        )

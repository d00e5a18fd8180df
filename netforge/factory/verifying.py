"""Check packs, taking nothing in them on trust, and carry on past whatever is wrong."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from reprlib import repr as brief
from typing import Any

from netforge.core.errors import Fault, InputError
from netforge.core.levels import LEVELS, parse_levels
from netforge.core.puzzle import Puzzle
from netforge.factory.seen import SeenIds
from netforge.factory.verifying_days import day_problems
from netforge.factory.verifying_report import UNREADABLE, Problem, Row
from netforge.packs.envelope import check_date, check_origin, kind_of
from netforge.packs.importing import Importer
from netforge.packs.sources import Input, Source, sources_of, without_indexes

RowKey = tuple[str, tuple[str, str], str | None]  # kind, size with variant, and level

PROGRESS_STEP = 64  # puzzles


class Verifier:
    def __init__(self, mode: str | None = None, kind: str | None = None) -> None:
        self._importer = Importer(mode, kind)
        self._has_claims = bool(mode or kind)
        self._sound: dict[RowKey, int] = {}
        self._faulty: dict[RowKey, int] = {}
        # A puzzle's position counts through all the sources, so one number says where it was.
        self._count = 0
        self._sources: list[Source] = []
        self._starts: list[int] = []
        self._seen = SeenIds()
        self._dated: dict[tuple[str, str], int] = {}
        self._dates: dict[int, str] = {}

    def problems(
        self, inputs: Iterable[Input], advance: Callable[[int], object] = lambda count: None
    ) -> Iterator[Problem]:
        """Check each puzzle as it is read. `advance` hears how many more have been checked."""
        for given in without_indexes(inputs):
            for source in sources_of(given, self._importer):
                yield from self._source_problems(source, advance)
            if not isinstance(given, dict) and os.path.isdir(given):
                yield from day_problems(Path(given))

    def rows(self) -> list[Row]:
        """The table of what has been checked so far."""
        rows = []
        for key in self._sound.keys() | self._faulty.keys():
            kind, (size, variant), level = key
            counts = self._sound.get(key, 0), self._faulty.get(key, 0)
            rows.append(Row(kind, size, variant, level, *counts))
        return sorted(rows, key=Row.order)

    def _source_problems(
        self, source: Source, advance: Callable[[int], object]
    ) -> Iterator[Problem]:
        self._sources.append(source)
        self._starts.append(self._count)
        sound, day, number = self._sound, source.day, 0
        for line, puzzle in source.entries():
            number += 1
            if not number % PROGRESS_STEP:
                advance(PROGRESS_STEP)
            try:
                if isinstance(puzzle, InputError):
                    raise puzzle
                row, repeat = self._check(puzzle, self._count + number - 1, day)
            except Fault as fault:
                row = _stated_row(puzzle)
                self._faulty[row] = self._faulty.get(row, 0) + 1
                yield Problem(source.place(line, number), fault.rule, fault.reason)
            except InputError as error:
                yield Problem(source.place(line, 0 if line else number), UNREADABLE, str(error))
            else:
                sound[row] = sound.get(row, 0) + 1
                if repeat:
                    yield Problem(source.place(line, number), "repeat", repeat, is_warning=True)
        self._count += number
        advance(number % PROGRESS_STEP)

    def _check(self, puzzle: Puzzle, position: int, day: str | None) -> tuple[RowKey, str | None]:
        """The puzzle's row in the table, and what it repeats on another date. Run per puzzle."""
        kind = kind_of(puzzle)
        if self._has_claims:
            self._importer.check_agrees(puzzle)
        judging = kind.judging
        judging.check(puzzle)
        described = judging.describe(puzzle)
        difficulty = puzzle.get("difficulty")
        level = difficulty["level"] if difficulty else None
        earlier = self._seen.add(int(puzzle["id"], 16), position)
        repeat = None
        if "date" in puzzle:
            repeat = self._check_daily(puzzle, position, earlier, day)
        elif earlier >= 0:
            raise Fault("duplicate", f"it is the same puzzle as {self._place_of(earlier)}")
        if "origin" in puzzle:
            origin = puzzle["origin"]
            check_origin(origin)
            asked = origin["options"]
            if asked.get("size", described[0]) != described[0]:
                raise Fault("origin", f"it is {described[0]}, not {brief(asked['size'])} as asked")
            levels = asked.get("level", level)
            if type(levels) is not str or level not in _levels_in(levels):
                raise Fault("origin", f"it is {level}, not {brief(levels)} as asked")
        return (kind.name, described, level), repeat

    def _check_daily(
        self, puzzle: Puzzle, position: int, earlier: int, day: str | None
    ) -> str | None:
        date = puzzle["date"]
        check_date(date)
        self._dates[position] = date
        if day and date != day:
            raise Fault("date", f"it is dated {date}, in the pack of {day}")
        first_that_day = self._dated.setdefault((puzzle["id"], date), position)
        if earlier < 0:
            return None
        if first_that_day == position and earlier in self._dates:
            return f"it was also a puzzle of {self._dates[earlier]}"
        twin = earlier if first_that_day == position else first_that_day
        raise Fault("duplicate", f"it is the same puzzle as {self._place_of(twin)}")

    def _place_of(self, position: int) -> str:
        index = bisect_right(self._starts, position) - 1
        return self._sources[index].place(0, position - self._starts[index] + 1)


@lru_cache(maxsize=64)
def _levels_in(text: str) -> frozenset[str]:
    try:
        ranges = parse_levels(text)
    except InputError:
        return frozenset()
    return frozenset(name for low, high in ranges for name in LEVELS[low : high + 1])


def _stated_row(puzzle: Any) -> RowKey:
    """Where a faulty puzzle goes in the table, as far as its keys can be read."""
    name, described = "?", ("?", "")
    try:
        kind = kind_of(puzzle)
        name = kind.name
        kind.judging.validate(puzzle)
        described = kind.judging.describe(puzzle)
    except Fault:
        pass
    difficulty = puzzle.get("difficulty")
    level = difficulty.get("level") if type(difficulty) is dict else None
    return name, described, level if level in LEVELS else None

"""Making the puzzles of a run of days."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Collection, Generator, Iterable
from contextlib import closing
from datetime import date, timedelta
from math import lcm
from typing import NamedTuple

import orjson

from netforge.core.errors import InputError, InputWarning, WorkError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.engine.maker import Maker
from netforge.factory.calendars import (
    RISING_MODEL,
    WEEKDAYS,
    Board,
    Calendar,
    boards_on,
    day_before,
    is_off,
    is_rising,
)
from netforge.factory.pools.dispatch import ALONE, Crew, ordered_chunks
from netforge.factory.series import Run, Series, series_of
from netforge.packs.writing import encoded


class Dailies(NamedTuple):
    """A run of days. Each puzzle is the first of the series whose seed is its date.

    If an earlier row of the calendar has that puzzle, it is the next.
    """

    first: date
    days: int
    calendar: Calendar
    salt: str
    generator: int
    solutions: bool
    model: int

    def __repr__(self) -> str:
        return f"<dailies from {self.first}>"  # without the salt, like a Series

    def check(self) -> None:
        """Raise InputError now for options that any of the days would refuse."""
        if self.model != RISING_MODEL and is_rising(self.calendar):
            raise InputError(
                f"the rising calendar is made from the scores of model {RISING_MODEL}, not "
                f"{self.model}: give --model {RISING_MODEL}"
            )
        turns = max(lcm(*map(len, row.lists().values())) for row in self.calendar)
        for day in map(self.day, range(min(self.days, len(WEEKDAYS) * turns))):
            for board in boards_on(day, self.calendar):
                self._series(day, board, warns=True)
        if all(is_off(self.day(offset), self.calendar) for offset in range(self.days)):
            span = f" to {self.day(self.days - 1)}" * (self.days > 1)
            raise InputError(f"the calendar has no puzzle for {self.first}{span}")

    def block_before(self) -> bytes:
        """That of the last day with puzzles in the year before the run, or else an empty one."""
        day = day_before(self.first, self.calendar)
        return self._replace(first=day, days=1).prepare()(0, 1)[0] if day else b""

    def prepare(self) -> Callable[[int, int], list[bytes]]:
        block = self._day_maker()
        return lambda start, count: [block(self.day(start + offset), ()) for offset in range(count)]

    def blocks(
        self,
        crew: Crew = ALONE,
        bar: bool = False,
        no_repeats: bool = False,
        earlier: Iterable[str] = (),
    ) -> Generator[bytes, None, None]:
        """A block of JSONL for each day, which is empty on a day off.

        `earlier` has the ids of the days before the run. Workers make each day on its own, and the
        rare day that repeats a puzzle is made again here.
        """
        seen, repeats, remake = set(earlier), [], self._day_maker()
        days = map(self.day, range(self.days))
        chunks = ordered_chunks(self, self.prepare(), 0, lambda: self.days, crew)
        with closing(chunks), progress_bar(self.days, "days", hidden=not bar) as progress:
            for chunk in chunks:
                progress.update(len(chunk))
                for block, day in zip(chunk, days, strict=False):
                    passed_over: set[str] = set()
                    while (again := seen.intersection(ids_in(block))) and no_repeats:
                        passed_over |= again
                        block = remake(day, passed_over)
                    repeats += [day] * len(again)
                    seen.update(ids_in(block))
                    yield block
        if repeats:
            more = f", and {len(repeats) - 1:,} more puzzles are repeats too" * (len(repeats) > 1)
            message = f"{repeats[0]} repeats an earlier day's puzzle{more}: --no-repeats avoids it"
            warnings.warn(message, InputWarning, stacklevel=2)

    def _day_maker(self) -> Callable[[date, Collection[str]], bytes]:
        prepared: dict[str, tuple[Series, list[Maker]]] = {}  # days differ only in their seed

        def block(day: date, passed_over: Collection[str]) -> bytes:
            puzzles: list[Puzzle] = []
            for board in boards_on(day, self.calendar):
                if (name := repr(board)) not in prepared:
                    series = self._series(day, board)
                    prepared[name] = series, series.makers()
                series, makers = prepared[name]
                taken = [*passed_over, *(puzzle["id"] for puzzle in puzzles)]
                run = Run(series._replace(seed=str(day)), 0, 1, taken, makers)
                puzzles.append(_dated(run, bool(passed_over)))
            return b"".join(encoded(puzzles))

        return block

    def day(self, offset: int) -> date:
        return self.first + timedelta(offset)

    def _series(self, day: date, board: Board, warns: bool = False) -> Series:
        kind, request = board
        settings = self.salt, self.generator, self.solutions, self.model
        return series_of(kind, request, str(day), *settings, warns=warns)


def ids_in(pack: bytes) -> list[str]:
    """The ids in a block or a pack, found without decoding it."""
    return [id.decode() for id in re.findall(rb'"id": ?"([0-9a-f]{16})"', pack)]


def _dated(run: Run, avoids_repeats: bool) -> Puzzle:
    day = run.series.seed
    try:
        puzzle: Puzzle = orjson.loads(b"".join(run.blocks()))
    except WorkError as error:
        cause = "every puzzle has been used on an earlier day, so netforge " * avoids_repeats
        raise WorkError(f"{day}: {cause}{error}") from None
    head = {key: puzzle[key] for key in ("version", "kind", "id", "origin")}
    return head | {"date": day} | puzzle

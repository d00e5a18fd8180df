"""Making the puzzles of a run of days."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from datetime import date, timedelta
from typing import NamedTuple

import orjson

from netforge.core.errors import InputError, WorkError
from netforge.core.progress import progress_bar
from netforge.core.puzzle import Puzzle
from netforge.engine.levels import parse_levels
from netforge.engine.maker import Maker
from netforge.factory.calendars import WEEKDAYS, Board, Calendar, boards_on, day_before, is_off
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
        turns = max(len(parse_levels(row.request["level"])) for row in self.calendar)
        for day in map(self.day, range(min(self.days, len(WEEKDAYS) * turns))):
            for board in boards_on(day, self.calendar):
                self._series(day, board)
        if all(is_off(self.day(offset), self.calendar) for offset in range(self.days)):
            span = f" to {self.day(self.days - 1)}" * (self.days > 1)
            raise InputError(f"the calendar has no puzzle for {self.first}{span}")

    def block_before(self) -> bytes:
        """That of the last day with puzzles in the year before the run, or else an empty one."""
        day = day_before(self.first, self.calendar)
        return self._replace(first=day, days=1).prepare()(0, 1)[0] if day else b""

    def prepare(self) -> Callable[[int, int], list[bytes]]:
        prepared: dict[str, tuple[Series, list[Maker]]] = {}  # days differ only in their seed

        def block(day: date) -> bytes:
            puzzles: list[Puzzle] = []
            for board in boards_on(day, self.calendar):
                if (name := repr(board)) not in prepared:
                    series = self._series(day, board)
                    prepared[name] = series, series.makers()
                series, makers = prepared[name]
                taken = [puzzle["id"] for puzzle in puzzles]
                puzzles.append(_dated(Run(series._replace(seed=str(day)), 0, 1, taken, makers)))
            return b"".join(encoded(puzzles))

        return lambda start, count: [block(self.day(start + offset)) for offset in range(count)]

    def blocks(self, crew: Crew = ALONE, *, bar: bool = False) -> Generator[bytes, None, None]:
        """A block of JSONL for each day, which is empty on a day off."""
        chunks = ordered_chunks(self, self.prepare(), 0, lambda: self.days, crew)
        with closing(chunks), progress_bar(self.days, "days", hidden=not bar) as progress:
            for chunk in chunks:
                progress.update(len(chunk))
                yield from chunk

    def day(self, offset: int) -> date:
        return self.first + timedelta(offset)

    def _series(self, day: date, board: Board) -> Series:
        return series_of(*board, str(day), self.salt, self.generator, self.solutions, self.model)


def _dated(run: Run) -> Puzzle:
    day = run.series.seed
    try:
        puzzle: Puzzle = orjson.loads(b"".join(run.blocks()))
    except WorkError as error:
        raise WorkError(f"{day}: {error}") from None
    head = {key: puzzle[key] for key in ("version", "kind", "id", "origin")}
    return head | {"date": day} | puzzle

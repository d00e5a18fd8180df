"""The daily set. This is the one module above kinds/ that knows which kinds there are."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from datetime import date, timedelta
from typing import NamedTuple

import orjson

from netforge.core.errors import WorkError
from netforge.core.levels import parse_levels
from netforge.core.maker import Maker
from netforge.factory.dispatch import ALONE, Crew, ordered_chunks
from netforge.factory.progress import progress_bar
from netforge.factory.series import Run, Series, series_of
from netforge.kinds import kind_named
from netforge.kinds.interface.making import BoardRequest

Board = tuple[str, BoardRequest]  # a kind, and what is asked of it

USUAL_KIND = "net"
USUAL_LEVEL = "medium"  # for any board that is not in the set


def _set(small_net: str, large_net: str, web_size: str, web: str) -> tuple[Board, ...]:
    return (
        ("net", BoardRequest("5x5", small_net)),
        ("net", BoardRequest("7x7", "medium")),
        ("net", BoardRequest("9x9", large_net)),
        ("web", BoardRequest(web_size, web)),
    )


WEEK = (
    _set("easy", "medium", "3x6", "easy"),  # Monday
    *[_set("easy", "medium", "3x6", "medium")] * 3,
    *[_set("medium", "hard", "3x6", "hard")] * 2,
    _set("medium", "hard", "4x6", "hard"),
)


def boards_of(day: date, kind: str | None, request: BoardRequest) -> list[Board]:
    """The day's set, or one kind's part of it, or the one board that any board option asks for."""
    whole_set = WEEK[day.weekday()]
    plain = request == BoardRequest()
    if plain and kind is None:
        return list(whole_set)
    kind = USUAL_KIND if kind is None else kind
    rows = [row for name, row in whole_set if name == kind]
    if plain and rows:
        return [(kind, row) for row in rows]
    if request.size is None and len(rows) == 1:
        request = request._replace(size=rows[0].size)
    return [(kind, request._replace(level=_level_of(day, kind, request, rows)))]


def _level_of(day: date, kind: str, request: BoardRequest, rows: list[BoardRequest]) -> str:
    if request.level is not None:
        turns = parse_levels(request.level)
        return str(turns[(day.toordinal() - 1) % len(turns)])  # a list of seven starts on Monday
    resolve = kind_named(kind).making.resolve
    board = resolve(request._replace(level=USUAL_LEVEL, hidden=None))
    same = (row.level for row in rows if resolve(row._replace(level=USUAL_LEVEL)) == board)
    return next(same, None) or USUAL_LEVEL


class Dailies(NamedTuple):
    """A run of days. Each puzzle is the first of the series whose seed is its date."""

    first: date
    days: int
    kind: str | None
    request: BoardRequest
    salt: str
    generator: int
    solutions: bool

    def __repr__(self) -> str:
        return f"<dailies from {self.first}>"  # without the salt, like a Series

    def check(self) -> None:
        """Raise InputError now for options that any of the days would refuse."""
        turns = 1 if self.request.level is None else len(parse_levels(self.request.level))
        for offset in range(min(self.days, len(WEEK) * turns)):
            self._series(offset)

    def prepare(self) -> Callable[[int, int], list[bytes]]:
        makers: dict[str, list[Maker]] = {}

        def line(series: Series) -> bytes:
            options = series.describe()
            if options not in makers:
                makers[options] = series.makers()
            return _dated_line(Run(series, 0, 1, makers=makers[options]))

        return lambda start, count: [
            b"".join(map(line, self._series(offset))) for offset in range(start, start + count)
        ]

    def blocks(self, crew: Crew = ALONE, *, bar: bool = False) -> Generator[bytes, None, None]:
        """A block of JSONL for each day."""
        chunks = ordered_chunks(self, self.prepare(), 0, lambda: self.days, crew)
        with closing(chunks), progress_bar(self.days, "days", hidden=not bar) as progress:
            for chunk in chunks:
                progress.update(len(chunk))
                yield from chunk

    def day(self, offset: int) -> date:
        return self.first + timedelta(offset)

    def _series(self, offset: int) -> list[Series]:
        day = self.day(offset)
        return [
            series_of(kind, request, str(day), self.salt, self.generator, self.solutions)
            for kind, request in boards_of(day, self.kind, self.request)
        ]


def _dated_line(run: Run) -> bytes:
    day = run.series.seed
    try:
        puzzle = orjson.loads(b"".join(run.blocks()))
    except WorkError as error:
        raise WorkError(f"{day}: {error}") from None
    head = {key: puzzle[key] for key in ("version", "kind", "id", "origin")}
    return orjson.dumps(head | {"date": day} | puzzle, option=orjson.OPT_APPEND_NEWLINE)

"""Making puzzles."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator
from typing import Any

from netforge.api.arguments import ids_of
from netforge.core.puzzle import Puzzle
from netforge.core.versions import DEFAULT_GENERATOR
from netforge.factory import series
from netforge.factory.checks import checked_salt, checked_utf8
from netforge.factory.daily import Dailies
from netforge.factory.dates import day_range
from netforge.factory.dispatch import crew_of
from netforge.kinds.interface.making import BoardRequest
from netforge.packs.writing import decoded


def generate(
    kind: str,
    *,
    count: int = 1,
    seed: str | None = None,
    start: int = 0,
    salt: str | None = None,
    size: str | int | None = None,
    level: str | None = None,
    mode: str | None = None,
    grid: str | None = None,
    hidden: int | None = None,
    density: int | None = None,
    generator: int = DEFAULT_GENERATOR,
    solutions: bool = True,
    exclude: Iterable[str | Puzzle] = (),
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Iterator[Puzzle]:
    """`count` distinct puzzles, as `netforge generate` makes them.

    `exclude` lists ids or puzzles to pass over, and `jobs=None` uses every core. The call checks
    its arguments, and the puzzles are made as they are asked for.
    """
    return series.generate(
        kind,
        _request(size, level, mode, grid, hidden, density),
        count=count,
        seed=seed,
        start=start,
        salt=checked_salt(salt),
        generator=generator,
        solutions=solutions,
        exclude=ids_of(exclude),
        jobs=jobs,
        scheduler=scheduler,
    )


def daily(
    date: datetime.date | str | None = None,
    *,
    to: datetime.date | str | None = None,
    days: int | None = None,
    tz: str | None = None,
    salt: str | None = None,
    kind: str | None = None,
    size: str | int | None = None,
    level: str | None = None,
    mode: str | None = None,
    grid: str | None = None,
    hidden: int | None = None,
    density: int | None = None,
    generator: int = DEFAULT_GENERATOR,
    solutions: bool = True,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Iterator[Puzzle]:
    """The puzzles for `date`, by default today, and on up to `to` or for `days` days."""
    first, days = day_range(date, to, days, tz)
    request = _request(size, level, mode, grid, hidden, density)
    dailies = Dailies(first, days, kind, request, checked_salt(salt), generator, solutions)
    dailies.check()
    return decoded(dailies.blocks(crew_of(jobs, scheduler)))


def _request(size: str | int | None, level: str | None, *others: Any) -> BoardRequest:
    return BoardRequest(size, None if level is None else checked_utf8("level", level), *others)

"""Making puzzles."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, Unpack

from netforge.api.arguments import ids_of, taking_board_options
from netforge.core.checks import checked_salt
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import DEFAULT_GENERATOR, MODEL
from netforge.factory.calendars import Calendar, calendar_for, days_off
from netforge.factory.daily import Dailies
from netforge.factory.dates import day_range
from netforge.factory.pools.dispatch import crew_of
from netforge.factory.series import Run, series_of
from netforge.kinds import files_named_in
from netforge.kinds.interface.options import Request
from netforge.packs.writing import OfOneVersion, decoded
from netforge.publish.delivery import deliver, deliver_days
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate
from netforge.publish.output import COLUMN_ENDINGS, Output, OutputOptions, output_to, pace_and_model

if TYPE_CHECKING:
    from netforge.judging.pace import Pace
    from netforge.judging.pace.file import GivenPace


@taking_board_options
def generate(
    kind: str,
    *,
    count: int = 1,
    seed: str | None = None,
    start: int = 0,
    salt: str | None = None,
    generator: int = DEFAULT_GENERATOR,
    model: int | None = None,
    pace: GivenPace | None = None,
    solutions: bool = True,
    exclude: Iterable[str | Puzzle] = (),
    jobs: int | None = 1,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[Puzzle]:
    """`count` distinct puzzles, as `netforge generate` makes them.

    `exclude` lists ids or puzzles to pass over, and `jobs=None` uses every core. The call checks
    its arguments, and the puzzles are made as they are asked for.
    """
    fitted, model = pace_and_model(pace, model)
    series = series_of(
        kind, options, seed, checked_salt(salt), generator, solutions, _or_newest(model)
    )
    run = Run(series, start, count, ids_of(exclude))
    return _paced(decoded(run.blocks(crew_of(jobs, scheduler))), fitted)


@taking_board_options
def daily(
    date: datetime.date | str | None = None,
    *,
    to: datetime.date | str | None = None,
    days: int | None = None,
    tz: str | None = None,
    salt: str | None = None,
    kind: str | None = None,
    calendar: FilePath | Mapping[str, object] | None = None,
    generator: int = DEFAULT_GENERATOR,
    model: int | None = None,
    pace: GivenPace | None = None,
    solutions: bool = True,
    jobs: int | None = 1,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[Puzzle]:
    """The puzzles for `date`, by default today, and on up to `to` or for `days` days."""
    fitted, model = pace_and_model(pace, model)
    span, rows = day_range(date, to, days, tz), _calendar(calendar, kind, options, Gate())
    dailies = Dailies(*span, rows, checked_salt(salt), generator, solutions, _or_newest(model))
    dailies.check()
    return _paced(decoded(dailies.blocks(crew_of(jobs, scheduler))), fitted)


def write_generated(
    kind: str,
    request: Request,
    path: FilePath | None,
    format: str | None,
    *,
    count: int,
    seed: str | None,
    start: int,
    salt: str | None,
    generator: int,
    exclude: Iterable[str | Puzzle],
    resume: bool,
    jobs: int | None,
    scheduler: str | None,
    **options: Unpack[OutputOptions],
) -> Run:
    """`generate` and `write` in one, without decoding a puzzle. It gives the finished run."""
    from netforge.publish.resuming import recorded_choices, write_resumable

    crew, gate = crew_of(jobs, scheduler), Gate(files_named_in(request))
    excluded = ids_of(exclude, gate)
    output = output_to(path, format, gate, **options)
    resumable = output.path if output.is_file and output.format == "jsonl" else None
    model = output.chosen_model
    if resume:
        if not resumable:
            raise InputError("--resume needs a JSONL file: give -o FILE.jsonl")
        earlier_seed, earlier_model = recorded_choices(resumable)
        seed = earlier_seed if seed is None else seed
        model = model or earlier_model
    model = _or_newest(model)
    series = series_of(kind, request, seed, checked_salt(salt), generator, output.solutions, model)
    run = Run(series, start, count, excluded)
    if resumable:
        write_resumable(run, output, resume, crew)
    else:
        with closing(run.blocks(crew, bar=not output.on_terminal)) as blocks:
            deliver(OfOneVersion(blocks), output, crew)
    return run


def write_daily(
    span: tuple[datetime.date, int],
    request: Request,
    path: FilePath | None,
    format: str | None,
    *,
    kind: str | None,
    calendar: FilePath | None,
    salt: str | None,
    generator: int,
    force: bool,
    jobs: int | None,
    scheduler: str | None,
    **options: Unpack[OutputOptions],
) -> Output:
    """`daily` and `write` in one, for the first day and the number of days in `span`."""
    crew, gate = crew_of(jobs, scheduler), Gate(files_named_in(request))
    rows = _calendar(calendar, kind, request, gate)
    output = output_to(path, format, gate, **options)
    dailies = Dailies(*span, rows, checked_salt(salt), generator, output.solutions, output.model)
    dailies.check()
    before = dailies.block_before() if output.format in COLUMN_ENDINGS else b""
    off = days_off(dailies.first, dailies.day(dailies.days - 1), rows) if calendar else []
    with closing(dailies.blocks(crew, bar=not output.on_terminal)) as blocks:
        deliver_days(blocks, output, crew, force, off, before)
    return output


def _calendar(
    given: FilePath | Mapping[str, object] | None, kind: str | None, request: Request, gate: Gate
) -> Calendar:
    if given is None:
        return calendar_for(None, kind, request)
    from netforge.factory.calendar_files import load_calendar

    rows, files = load_calendar(given)
    gate.protect(*files)
    return calendar_for(rows, kind, request)


def _paced(puzzles: Iterator[Puzzle], pace: Pace | None) -> Iterator[Puzzle]:
    return puzzles if pace is None else (pace.applied_to(puzzle) for puzzle in puzzles)


def _or_newest(model: int | None) -> int:
    return MODEL if model is None else model

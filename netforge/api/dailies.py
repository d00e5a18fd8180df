"""Making dailies."""

from __future__ import annotations

import datetime
import os
import warnings
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from netforge.api.arguments import given_over, output_keys, taking_board_options
from netforge.core.checks import checked_salt
from netforge.core.errors import InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.core.versions import DEFAULT_GENERATOR
from netforge.factory.calendars import Calendar, boards_on, calendar_for, days_off
from netforge.factory.daily import Dailies, ids_in
from netforge.factory.dates import day_range, parse_date
from netforge.factory.pools.dispatch import crew_of
from netforge.kinds import files_named_in, kind_named
from netforge.kinds.interface.options import Request
from netforge.packs.writing import decoded
from netforge.publish.delivery import deliver_days
from netforge.publish.drafts import FilePath
from netforge.publish.formats import format_if_fitting
from netforge.publish.gate import Gate
from netforge.publish.options import OUTPUT_OPTIONS, Options
from netforge.publish.output import holding_folder, output_to

if TYPE_CHECKING:
    from netforge.judging.pace.file import GivenPace
    from netforge.publish.record import Record

GivenCalendar = FilePath | Mapping[str, object]
RUN_KEYS = ("output", "format", "from", "days", "tz", "no_repeats")
LASTING_KEYS = ("tz", "no_repeats")  # A folder records these beside its output options.


class Week(NamedTuple):
    """A user's calendar gives these rows, output options and values of RUN_KEYS."""

    rows: Calendar | None = None
    options: Mapping[str, Any] = {}
    run: Mapping[str, Any] = {}


@taking_board_options
def daily(
    date: datetime.date | str | None = None,
    *,
    to: datetime.date | str | None = None,
    days: int | None = None,
    tz: str | None = None,
    salt: str | None = None,
    kind: str | None = None,
    calendar: GivenCalendar | None = None,
    no_repeats: bool | None = None,
    generator: int = DEFAULT_GENERATOR,
    model: int | None = None,
    pace: GivenPace | None = None,
    solutions: bool = True,
    jobs: int | None = 1,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[Puzzle]:
    """Yield the puzzles for `date`, by default today, and on up to `to` or for `days` days.

    With `no_repeats`, a day passes over the puzzles of the earlier days.
    """
    week = week_of(calendar, Gate())
    pinned = {key: week.options.get(key) for key in ("model", "pace")}
    estimates = Options({"model": model, "pace": pace}, given_over({}, pinned))
    span, rows = day_range(date, to, days, tz), calendar_for(week.rows, kind, options)
    solutions = solutions and week.options.get("solutions", True)
    dailies = Dailies(*span, rows, checked_salt(salt), generator, solutions, estimates.model)
    dailies.check()
    no_repeats = week.run.get("no_repeats") if no_repeats is None else no_repeats
    blocks = dailies.blocks(crew_of(jobs, scheduler), no_repeats=bool(no_repeats))
    return decoded(estimates.finished(blocks))


def write_daily(
    request: Request,
    run: Mapping[str, Any],
    *,
    kind: str | None,
    calendar: FilePath | None,
    salt: str | None,
    generator: int,
    force: bool,
    jobs: int | None,
    scheduler: str | None,
    **given: Any,
) -> tuple[str | None, Dailies]:
    """Make and write dailies as the command does, and return where they went and what they were.

    `run` has `date`, `to` and the RUN_KEYS, each of which may be None.
    """
    crew, gate = crew_of(jobs, scheduler), Gate()
    week = week_of(calendar, gate)
    boards = given_over({**request, "kind": kind, "calendar": calendar}, {})
    path = run["output"] if run["output"] is not None else week.run.get("output")
    with holding_folder(path, gate) as record:
        lasting = {key: record.settings.get(key) for key in LASTING_KEYS} if record else {}
        first, days = _span(run, given_over(week.run, lasting))
        earlier, notes = [], {}
        if record:
            from netforge.publish.settings import boards_note, earlier_boards, refuse_mixed_boards

            if not boards:
                refuse_mixed_boards(record, str(first), str(first + datetime.timedelta(days - 1)))
                boards = earlier_boards(record, str(first))
                week = week_of(boards.get("calendar"), gate)
            notes = {"boards": boards_note(record, boards)}
            packs = record.packs_before(str(first))
            earlier = [id for pack in packs for id in ids_in(pack.read_bytes())]
        format = run["format"] or week.run.get("format")
        if not (run["format"] or record) and run["output"] and format:
            format = format_if_fitting(run["output"], format)
        run = given_over(run, given_over(week.run, lasting))
        output = output_to(path, format, gate, given, record, week.options)
        if record:
            record.settings |= {key: run[key] for key in LASTING_KEYS if key in run}
        request = {name: boards[name] for name in boards if name not in ("kind", "calendar")}
        gate.protect(*files_named_in(request))
        rows, chosen = calendar_for(week.rows, boards.get("kind"), request), output.options
        dailies = Dailies(
            first, days, rows, checked_salt(salt), generator, chosen.solutions, chosen.model
        )
        dailies.check()
        if record and not boards:
            _warn_of_other_boards(record, dailies)
        before = dailies.block_before() if output.format.layout == "column" else b""
        off = days_off(first, dailies.day(days - 1), rows) if week.rows else []
        blocks = dailies.blocks(crew, not output.on_terminal, bool(run.get("no_repeats")), earlier)
        with closing(blocks):
            deliver_days(blocks, output, crew, force, off, before, **notes)
    return output.path, dailies


def _warn_of_other_boards(record: Record, dailies: Dailies) -> None:
    """Warn if the day before has no record of its boards, and they were not the usual set."""
    last = max(record.packs_before(str(dailies.first)), default=None)
    if last is None or "boards" in (record.entry(last.name) or {}):
        return
    from netforge.packs.reading import read_puzzles

    with suppress(InputError):
        made = [one.get("origin", {}).get("options") for one in read_puzzles([last])]
        usual = boards_on(parse_date(last.stem), dailies.calendar)
        if made != [kind_named(kind).resolve(request) for kind, request in usual]:
            warnings.warn(
                f"{last} has other boards than the usual set, which this run makes. To go on with "
                "them, give their options or calendar once more, with --force",
                InputWarning,
                stacklevel=2,
            )


def week_of(calendar: GivenCalendar | None, gate: Gate) -> Week:
    if calendar is None:
        return Week()
    from netforge.core.tables import naming
    from netforge.factory.calendar_files import load_calendar

    loaded = load_calendar(calendar, (*RUN_KEYS, *OUTPUT_OPTIONS))
    gate.protect(*loaded.files)
    table = loaded.settings
    with naming("the calendar" if isinstance(calendar, Mapping) else str(calendar)):
        run = {key: table.values[key] for key in RUN_KEYS if key in table.values}
        if path := table.verbatim("output"):
            beside = os.path.join(loaded.folder, os.path.expanduser(path)).removeprefix("./")
            run["output"] = path if path == "-" else beside or "./"
        if "no_repeats" in run:
            table.flag("no_repeats", default=False)
        return Week(loaded.rows, output_keys(table, loaded.folder), run)


def _span(run: Mapping[str, Any], calendar: Mapping[str, Any]) -> tuple[datetime.date, int]:
    """Return the first day and the number of days, from the run or else from the calendar."""
    date, since, to, days = (run[key] for key in ("date", "from", "to", "days"))
    if date is not None and since is not None:
        raise InputError("give DATE or --from, not both")
    if to is None and days is None and since is None:
        days = calendar.get("days")
    if date is None and since is None:
        since = calendar.get("from")
    zone = run["tz"] or calendar.get("tz")
    return day_range(date if since is None else since, to, days, zone, to_today=bool(since))

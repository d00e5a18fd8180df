"""Making dailies."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

from netforge.api.arguments import given_over, output_keys, taking_board_options
from netforge.core.checks import checked_salt
from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import DEFAULT_GENERATOR
from netforge.factory.calendars import Calendar, calendar_for, days_off
from netforge.factory.daily import Dailies, ids_in
from netforge.factory.dates import day_range
from netforge.factory.pools.dispatch import crew_of
from netforge.kinds import files_named_in
from netforge.kinds.interface.options import Request
from netforge.packs.writing import decoded
from netforge.publish.delivery import deliver_days
from netforge.publish.drafts import FilePath
from netforge.publish.gate import Gate
from netforge.publish.options import OUTPUT_OPTIONS, Options
from netforge.publish.output import writing_to

if TYPE_CHECKING:
    from netforge.judging.pace.file import GivenPace

GivenCalendar = FilePath | Mapping[str, object]
RUN_KEYS = ("output", "format", "from", "days", "tz", "no_repeats")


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
    first, days = _span(run, week.run)
    run = given_over(run, week.run)
    options = given_over(given, week.options)
    with writing_to(run.get("output"), run.get("format"), gate, options) as output:
        boards = given_over({**request, "kind": kind, "calendar": calendar}, {})
        no_repeats, earlier, notes = run.get("no_repeats"), [], {}
        if record := output.record:
            from netforge.publish.settings import boards_note, earlier_boards

            if not boards:
                boards = earlier_boards(record, str(first))
                week = week_of(boards.get("calendar"), gate)
            notes = {"boards": boards_note(record, boards)}
            if no_repeats is not None:
                record.settings["no_repeats"] = no_repeats
            no_repeats = record.settings.get("no_repeats")
            packs = record.packs_before(str(first))
            earlier = [id for pack in packs for id in ids_in(pack.read_bytes())]
        request = {name: boards[name] for name in boards if name not in ("kind", "calendar")}
        gate.protect(*files_named_in(request))
        rows, chosen = calendar_for(week.rows, boards.get("kind"), request), output.options
        dailies = Dailies(
            first, days, rows, checked_salt(salt), generator, chosen.solutions, chosen.model
        )
        dailies.check()
        before = dailies.block_before() if output.format.layout == "column" else b""
        off = days_off(first, dailies.day(days - 1), rows) if week.rows else []
        blocks = dailies.blocks(crew, not output.on_terminal, bool(no_repeats), earlier)
        with closing(blocks):
            deliver_days(blocks, output, crew, force, off, before, **notes)
    return output.path, dailies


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
            # A Path would drop the slash that makes it a folder.
            run["output"] = (
                path if path == "-" else f"{loaded.folder / path}{'/' * path.endswith('/')}"
            )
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

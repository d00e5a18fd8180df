"""Reading a user's calendar. Its keys are a published format: add to them, but never drop one."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from netforge.core.checks import checked_path
from netforge.core.errors import InputError
from netforge.core.tables import Table, load_toml, naming, unknown
from netforge.factory.calendars import NAMED_CALENDARS, WEEKDAYS, DailySlot, row_options
from netforge.factory.dates import parse_date
from netforge.factory.orders import read_board
from netforge.kinds import all_board_options, files_named_in, kind_named

MOST_ROWS = 10_000
LEAP_YEAR = 2000  # in which every day of any year exists
FULL_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class CalendarFile(NamedTuple):
    rows: list[DailySlot]
    files: list[str | os.PathLike[str]]  # all that it was read from
    settings: Table  # its top-level keys
    folder: Path  # in which the files that it names are found


def load_calendar(
    given: str | os.PathLike[str] | Mapping[str, object], settings: Collection[str] = ()
) -> CalendarFile:
    """Read a calendar's name, a TOML file or a dict, which may have these `settings` at its top."""
    keys = ["calendar", "puzzle", *settings]
    if isinstance(given, str) and given.lower() in NAMED_CALENDARS:
        given = {"calendar": given}
    if isinstance(given, Mapping):
        return _read(Table(given, keys), Path(), [])
    path = Path(checked_path("the calendar", given))
    if not path.suffix and not path.exists():
        names = ", ".join(NAMED_CALENDARS)
        raise InputError(f"there is no calendar {str(path)!r}: give {names} or a TOML file")
    values = load_toml(path)
    with naming(str(path)):
        return _read(Table(values, keys), path.parent, [path])


def _read(top: Table, folder: Path, files: list[str | os.PathLike[str]]) -> CalendarFile:
    rows: list[DailySlot] = []
    if top.line("calendar"):
        rows += NAMED_CALENDARS[top.choice("calendar", NAMED_CALENDARS)]
    tables = top.values.get("puzzle", [])
    if not isinstance(tables, list) or not (tables or rows):
        raise InputError("start each of the calendar's puzzles with [[puzzle]], in double brackets")
    if len(tables) > MOST_ROWS:
        raise InputError(f"a calendar has at most {MOST_ROWS:,} rows, not {len(tables):,}")
    for number, keys in enumerate(tables, 1):
        with naming(f"puzzle {number}"):
            table = Table(keys, ["kind", "days", "dates", *all_board_options()])
            kind, request = read_board(table, folder)
            files += files_named_in(request)
            options = row_options(kind_named(kind), request)
            rows.append(DailySlot(kind, options, _days(table)))
    return CalendarFile(rows, files, top, folder)


def _days(table: Table) -> frozenset[str]:
    if "days" in table.values and "dates" in table.values:
        raise InputError("give `days` or `dates`, not both")
    for key, spelt in (("days", _weekday), ("dates", _date)):
        if key in table.values:
            given = table.values[key]
            if given == []:
                raise InputError(f"`{key}` is empty, so this puzzle would never come")
            return frozenset(map(spelt, given if isinstance(given, list) else [given]))
    return frozenset(WEEKDAYS)


def _weekday(given: object) -> str:
    name = str(given).strip().lower()
    if name not in (*WEEKDAYS, *FULL_NAMES):
        raise unknown("day", str(given), WEEKDAYS)
    return name[:3]


def _date(given: object) -> str:
    if not (yearly := re.fullmatch(r"\s*([0-9]{1,2})-([0-9]{1,2})\s*", str(given))):
        return parse_date(given if isinstance(given, date) else str(given)).isoformat()
    try:
        return f"{date(LEAP_YEAR, int(yearly[1]), int(yearly[2])):%m-%d}"
    except ValueError:
        raise InputError(f"there is no day {given} in a year: write month-day, as 02-14") from None
